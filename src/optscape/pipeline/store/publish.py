"""Copies a report from the store to `results/<name>/`, and moves the one before it to `earlier/<n>/`."""

import sys
from pathlib import Path

from optscape.core import own_files
from optscape.core.errors import InputError
from optscape.core.provenance import reads
from optscape.core.provenance.fingerprint import sha256
from optscape.pipeline.running import failures
from optscape.pipeline.store import DATA, STORE, job, records

#: Starts the name of the file that says which report a results folder holds, and lists its files.
RECEIPT = ".report-"

_USUAL_FILES = (
    *("config.yaml", "report.html", "tables.tex"),
    *("scores.csv", "choices.csv", "costs.csv", "functions.csv", "paired_tests.csv"),
)
_ADVICE = "choose another name="


def earlier_reports(folder: Path) -> list[Path]:
    """The folders of a study's earlier reports, the latest first."""
    numbered = (path for path in folder.glob("earlier/*/") if path.name.isdecimal())
    return sorted(numbered, key=lambda path: -int(path.name))


def stored_report(receipt: Path) -> Path:
    """The folder in the store of the report that a receipt names. It may not exist."""
    report = receipt.stem.removeprefix(RECEIPT)
    return next(STORE.glob(f"report/*-{report}"), STORE / "report" / report)


def is_published(artefact: Path, receipt: Path) -> bool:
    """Whether the results folder has every file of this report. A file that the user has edited counts."""
    return receipt.exists() and not _unpublished(artefact.parent, receipt.parent)


def check(receipt: Path) -> None:
    """Raise an `InputError` if publishing this report would replace a file of the user's."""
    folder, report, expected = receipt.parent, stored_report(receipt), set(_USUAL_FILES)
    for previous in folder.glob(f"{RECEIPT}*"):
        expected.update(names := _listed(previous))
        recorded = records.file_digests(stored_report(previous))
        # Release 0.3.0 kept no ledger. Its files are known by their records, or else taken as they are.
        for path in (folder / name for name in names):
            if path.is_file() and not own_files.versions(path):
                own_files.claim(path, recorded.get(path.name) or sha256(path))
    wanted = _unpublished(report, folder) if (report / DATA).exists() else expected
    archive = [] if (folder / "earlier").is_dir() else ["earlier"]
    own_files.require_free((folder / name for name in (*wanted, *archive)), _ADVICE)


def publish(artefact: Path, receipt: Path) -> None:
    """Put a report's files beside the receipt, and write that last. Other files are left alone."""
    records.require(report := artefact.parent)
    if mixed := reads.Logs(job.READS).mixed(list(map(records.job_hash, job.lineage([report])))):
        raise InputError(f"jobs read different versions of {mixed[0]}: run the same command again")
    check(receipt)
    for previous in sorted(receipt.parent.glob(f"{RECEIPT}*")):
        if previous.stem != receipt.name:
            _archive(previous)
    for name in _unpublished(report, receipt.parent):
        own_files.copy(report / name, receipt.with_name(name), _ADVICE)
    # Snakemake may delete the receipt, which is its rule's output, but not the copy.
    for path in (receipt.with_suffix(".copy"), receipt):
        path.write_text("\n".join(sorted(records.file_digests(report).keys() - {DATA})), encoding="utf-8")


def _listed(receipt: Path) -> list[str]:
    return [Path(name).name for name in receipt.read_text(encoding="utf-8").splitlines()]


def _unpublished(report: Path, folder: Path) -> list[str]:
    """The names of the report's files that the folder lacks, or that were last written with other bytes."""
    files = {folder / name: digest for name, digest in records.file_digests(report).items() if name != DATA}
    return [p.name for p, digest in files.items() if not p.exists() or own_files.versions(p)[-1:] != [digest]]


def _archive(receipt: Path) -> None:
    """Move a report to a folder of its own. A file that the user has edited stays where it is."""
    folder, earlier = receipt.parent, earlier_reports(receipt.parent)
    new = folder / "earlier" / str(int(earlier[0].name) + 1 if earlier else 1)
    archive = next((path for path in earlier if (path / receipt.stem).exists()), new)
    archive.mkdir(parents=True, exist_ok=True)
    (archive / receipt.stem).write_bytes(receipt.read_bytes())
    for name in _listed(receipt):
        ours = own_files.is_ours(folder / name)
        source = folder / name if ours else stored_report(receipt) / name
        if source.exists() and not (archive / name).exists():
            own_files.copy(source, archive / name, _ADVICE)
        if ours:
            source.unlink()
    receipt.unlink()


if __name__ == "__main__":
    with failures.exit_with_message():
        publish(Path(sys.argv[1]).with_name(DATA), Path(sys.argv[2]))
