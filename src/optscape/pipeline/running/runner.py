"""Runs one job so that it can be killed, repeated or started twice without harm."""

import hashlib
import os
import shutil
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from optscape.core import locks
from optscape.core.atomic import PARTIAL
from optscape.core.checkpoints import kept_in
from optscape.pipeline.running import devices, failures, usage
from optscape.pipeline.store import DATA, records
from optscape.pipeline.store.job import Job, execute, input_folders, read_spec
from optscape.training.settings import DEVICE

LOCK = ".lock"
CHECKPOINTS = ".checkpoints-"


def main(folder: Path) -> None:
    """`run`, as all that a process does."""
    try:
        with failures.exit_with_message():
            run(folder)
    except KeyboardInterrupt:
        sys.exit(130)


def run(folder: Path) -> None:
    """Make the artefact of a frozen job, unless another process has made it or is making it."""
    with locks.acquire(folder / LOCK):
        failures.forget(folder)
        try:
            _run(folder)
        except KeyboardInterrupt:
            failures.note(folder, None)
            raise
        except Exception as error:
            failures.note(folder, failures.explain(error), traceback.format_exc())
            raise


def make(job: Job) -> Path:
    """Run the job in this process, after any of its inputs that the store lacks. Gives its artefact."""
    record = records.verified(job.folder)
    if not (record and records.made_from(record, records.digests(other.folder for other in job.upstream))):
        for other in job.upstream:
            make(other)
        job.freeze()
        run(job.folder)
    return job.output


def discard(folder: Path) -> None:
    """Have the job start from nothing."""
    (folder / records.RECORD).unlink(missing_ok=True)
    _sweep(folder)


def _run(folder: Path) -> None:
    spec = read_spec(folder)
    inputs = input_folders(spec)
    digests = records.digests(inputs)
    if (record := records.verified(folder)) and records.made_from(record, digests):
        return
    for other in inputs:
        records.require(other)
    # A checkpoint serves only the inputs that it was made from.
    checkpoints = folder / (CHECKPOINTS + hashlib.sha256(str(digests).encode()).hexdigest()[:16])
    _sweep(folder, keep=checkpoints)
    for name in (records.RECORD, DATA):
        (folder / name).unlink(missing_ok=True)
    with _placed(spec["placement"]) as device, usage.recorded(folder, device), kept_in(checkpoints):
        execute(folder / DATA)
    _sweep(folder)


@contextmanager
def _placed(placement: dict[str, Any]) -> Iterator[str]:
    """Under a cluster's scheduler there are no `gpus` to choose from: it has chosen."""
    gpus, device = placement.get("gpus"), placement["device"]
    with devices.lease(gpus, placement["slots"], placement["of"]) if gpus else nullcontext() as gpu:
        os.environ |= {DEVICE: device} | ({devices.VISIBLE: gpu} if gpu else {})
        yield device if device == "cpu" else f"{device}:{os.environ.get(devices.VISIBLE, '0')}"


def _sweep(folder: Path, keep: Path | None = None) -> None:
    """Remove what killed attempts left behind."""
    for path in folder.glob(f"{CHECKPOINTS}*"):
        if path != keep:
            shutil.rmtree(path)
    for path in (*folder.glob(f".{DATA}.*{PARTIAL}"), *folder.glob(f"{CHECKPOINTS}*/.*{PARTIAL}")):
        path.unlink()
