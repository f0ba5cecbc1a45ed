"""Finds and removes the artefacts that no current result uses."""

import re
import shutil
from pathlib import Path

from optscape.core import locks
from optscape.core.atomic import read_json
from optscape.core.errors import InputError
from optscape.pipeline.running import runs
from optscape.pipeline.running.runner import LOCK
from optscape.pipeline.store import STORE
from optscape.pipeline.store.job import SPEC, input_folders
from optscape.pipeline.store.publish import RECEIPT


def unused() -> list[Path]:
    """Those behind no report in results/, and needed by no run that is under way or was left unfinished."""
    folders = [path for path in STORE.glob("*/*") if re.fullmatch(r".*-[0-9a-f]{16}", path.name)]
    published = {
        receipt.name.removeprefix(RECEIPT)
        for top in STORE.parent.glob("*/")
        if top != STORE
        for receipt in top.rglob(f"{RECEIPT}*")
    }
    pending = [folder for folder in folders if folder.name[-16:] in published]
    pending += [STORE / job for run in runs.manifests() for job in (*run.reused, *run.pending)]
    used = set()
    while pending:
        if (folder := pending.pop()) not in used:
            used.add(folder)
            if not (spec := read_json(folder / SPEC)) and (folder / SPEC).exists():
                raise InputError(f"{folder / SPEC} is damaged, so what it uses is unknown: delete its folder")
            pending += input_folders(spec) if spec else []
    return sorted(folder for folder in folders if folder not in used and not locks.held(folder / LOCK))


def size(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())


def remove_unused() -> dict[Path, int]:
    """Gives what was removed, with its size in bytes."""
    if not STORE.is_dir():
        return {}
    with runs.lock_store():
        sizes = {folder: size(folder) for folder in unused()}
        for folder in sizes:
            folder.unlink() if folder.is_symlink() else shutil.rmtree(folder)
    return sizes
