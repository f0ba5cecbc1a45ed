"""Runs as other processes see them: each names its jobs in its results folder, and holds a lock there."""

import os
import socket
import time
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from optscape.core import locks
from optscape.core.atomic import read_json, write_json
from optscape.core.errors import InputError
from optscape.pipeline.running import failures
from optscape.pipeline.running.runner import LOCK
from optscape.pipeline.store import DATA, STORE
from optscape.pipeline.store.records import RECORD

MANIFEST = ".run.json"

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
        return locks.held(self.folder / LOCK)

    def states(self) -> dict[str, JobState]:
        return {job: state_of(STORE / job) for job in (*self.reused, *self.pending)}

    def __str__(self) -> str:
        return f"'{self.folder.name}' (process {self.pid} on {self.host})"


def manifests() -> list[Manifest]:
    found = {path.parent: read_json(path) for path in sorted(STORE.parent.glob(f"*/{MANIFEST}"))}
    return [Manifest(folder, **content) for folder, content in found.items() if content]


def state_of(folder: Path) -> JobState:
    if (folder / RECORD).exists() and (folder / DATA).exists():
        return "done"
    return "running" if locks.held(folder / LOCK) else "failed" if failures.reason(folder) else "left"


def turn() -> ExitStack:
    """Held for a moment by whatever starts a run or deletes from the store."""
    return locks.acquire(STORE / LOCK)


def claim(receipt: Path, overrides: list[str], reused: Iterable[str], pending: Iterable[str]) -> ExitStack:
    """Announce a run, which lasts until the file is closed. Runs that share no unfinished job can overlap."""
    folder, pending = receipt.parent, list(pending)
    with turn():
        others = [other for other in manifests() if other.alive]
        if not (lock := locks.attempt(folder / LOCK, seconds=1)):
            holder = next((str(other) for other in others if other.folder == folder), "another")
            raise InputError(f"the run {holder} is writing to {folder}: wait for it, or choose another name=")
        for other in others:
            if shared := [job for job in {*pending} & {*other.pending} if state_of(STORE / job) != "done"]:
                lock.close()
                raise InputError(
                    f"the run {other} has yet to finish {len(shared)} jobs that this one needs, such as "
                    f"{min(shared)}: start again once `optscape status` shows them done"
                )
        own = {"host": socket.gethostname(), "pid": os.getpid(), "started": time.time()}
        jobs = {"receipt": receipt.name, "reused": list(reused), "pending": pending}
        write_json(folder / MANIFEST, {"overrides": overrides} | own | jobs)
    return lock
