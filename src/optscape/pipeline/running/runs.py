"""Lets other processes see a run: it lists its jobs in its results folder, and holds a lock there."""

import os
import socket
import time
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from optscape.core import locks
from optscape.core.atomic import read_json, write_json
from optscape.core.errors import InputError
from optscape.pipeline.running import failures
from optscape.pipeline.running.runner import LOCK, USAGE
from optscape.pipeline.store import DATA, STORE
from optscape.pipeline.store.records import RECORD

MANIFEST = ".run.json"
#: Names the results/ of each project that has run in the store, which several may share through links.
PROJECTS = STORE / "projects.json"
#: The file that the rules name under `benchmark:`.
BENCHMARK = "benchmark.jsonl"

JobState = Literal["done", "running", "failed", "left"]


@dataclass(frozen=True)
class Manifest:
    """The latest run that had work to do for one results folder."""

    folder: Path
    overrides: list[str]
    host: str
    pid: int
    started: float
    #: The file that appears when its whole report is published.
    receipt: str
    #: As `<stage>/<label>-<hash>`: the jobs that were done when it started, and those that it had to do.
    reused: list[str]
    pending: list[str]

    @property
    def alive(self) -> bool:
        """Whether the run is still under way."""
        return locks.held(self.folder / LOCK)

    def states(self) -> dict[str, JobState]:
        """The present state of each of its jobs."""
        return {job: state_of(STORE / job) for job in (*self.reused, *self.pending)}

    def __str__(self) -> str:
        return f"the run '{self.folder.name}' (process {self.pid} on {self.host})"


def manifests(results: Path = STORE.parent) -> list[Manifest]:
    """The latest run of each folder in results/."""
    found = {path.parent: read_json(path) for path in sorted(results.glob(f"*/{MANIFEST}"))}
    return [Manifest(folder, **content) for folder, content in found.items() if content]


def state_of(folder: Path) -> JobState:
    """The state of the job that has this folder. Its artefact is not verified."""
    if (folder / RECORD).exists() and (folder / DATA).exists():
        return "done"
    return "running" if locks.held(folder / LOCK) else "failed" if failures.reason(folder) else "left"


def usage_of(folder: Path) -> dict[str, Any]:
    """The job's `host`, `device` and `started`, and once it has finished its `cpu_seconds` and `peak_mb`."""
    benchmark, names = read_json(folder / BENCHMARK), {"cpu_seconds": "cpu_time", "peak_mb": "max_rss"}
    # Snakemake's own benchmark, which other executors write, has "NA" for a job that ends at once.
    used = {ours: benchmark[key] for ours, key in names.items() if isinstance(benchmark.get(key), float)}
    return used | read_json(folder / USAGE)


def lock_store() -> ExitStack:
    """Take the lock that is held for a moment by whatever starts a run or deletes from the store."""
    return locks.acquire(STORE / LOCK)


def register(receipt: Path, overrides: list[str], reused: list[str], pending: list[str]) -> ExitStack:
    """Announce a run, which lasts until the result is closed.

    Raises InputError if a live run has the same results folder, or has yet to finish one of `pending`.
    """
    folder = receipt.parent
    with lock_store():
        for other in (other for other in manifests() if other.alive):
            if other.folder == folder:
                raise InputError(f"{other} is writing to {folder}: wait for it, or choose another name=")
            if shared := [job for job in {*pending} & {*other.pending} if state_of(STORE / job) != "done"]:
                raise InputError(
                    f"{other} has yet to finish {len(shared)} jobs that this one needs, such as "
                    f"{min(shared)}: start again once `optscape status` shows them done"
                )
        write_json(PROJECTS, read_json(PROJECTS) | {str(STORE.parent.resolve()): time.time()})
        own = {"host": socket.gethostname(), "pid": os.getpid(), "started": time.time()}
        jobs = {"receipt": receipt.name, "reused": reused, "pending": pending}
        write_json(folder / MANIFEST, {"overrides": overrides} | own | jobs)
        return locks.acquire(folder / LOCK)
