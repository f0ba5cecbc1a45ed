"""Finds and removes the artefacts that no result uses."""

import shutil
from pathlib import Path

from optscape.core import locks
from optscape.core.atomic import read_json
from optscape.pipeline.running import runs
from optscape.pipeline.running.runner import LOCK
from optscape.pipeline.store import STORE, publish
from optscape.pipeline.store.job import lineage


def unused(earlier: bool = False) -> dict[Path, int]:
    """The size in bytes of each artefact that no report uses, nor a run that is under way or unfinished.

    With `earlier`, the reports that later runs have replaced do not count.
    """
    projects = [STORE.parent, *map(Path, read_json(runs.PROJECTS))]
    sharing = [results for results in projects if (results / STORE.name).resolve() == STORE.resolve()]
    tops = [top for results in sharing for top in results.glob("*/") if top.name != STORE.name]
    receipts = (receipt for top in tops for receipt in top.rglob(f"{publish.RECEIPT}*"))
    used = [publish.stored_report(r) for r in receipts if not earlier or r.parents[1].name != "earlier"]
    for results in sharing:
        used += [STORE / job for run in runs.manifests(results) for job in (*run.reused, *run.pending)]
    folders = set(STORE.glob("*/*-" + "[0-9a-f]" * 16)) - lineage(used)
    idle = (folder for folder in sorted(folders) if not locks.held(folder / LOCK))
    return {folder: sum(path.lstat().st_size for path in folder.rglob("*")) for folder in idle}


def remove_unused(earlier: bool = False) -> dict[Path, int]:
    """Remove the artefacts that `unused` finds, and return them with their sizes."""
    if not STORE.is_dir():
        return {}
    with runs.lock_store():
        for folder in (sizes := unused(earlier)):
            folder.unlink() if folder.is_symlink() else shutil.rmtree(folder)
    return sizes
