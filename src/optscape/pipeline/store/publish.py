"""Copies a report out of the store: `python -m optscape.pipeline.store.publish FILE RECEIPT`."""

import shutil
import sys
from pathlib import Path

from optscape.pipeline import store
from optscape.pipeline.running import failures
from optscape.pipeline.store import records

#: Starts the name of the file that says which report a results folder holds, and lists its files.
RECEIPT = ".report-"


def publish(artefact: Path, receipt: Path) -> None:
    """Replace the files of the folder's previous report, and leave any others alone."""
    records.require(artefact.parent)
    folder, names = receipt.parent, store.load(artefact)["files"].tolist()
    for previous in folder.glob(f"{RECEIPT}*"):
        for name in previous.read_text(encoding="utf-8").splitlines():
            (folder / Path(name).name).unlink(missing_ok=True)
        previous.unlink()
    for name in names:
        with store.replacing(folder / name) as partial:
            shutil.copyfile(artefact.with_name(name), partial)
    with store.replacing(receipt) as partial:
        partial.write_text("\n".join(names), encoding="utf-8")


if __name__ == "__main__":
    with failures.exit_with_message():
        publish(Path(sys.argv[1]).with_name(store.DATA), Path(sys.argv[2]))
