"""Runs one job so that it can be killed, repeated or started twice without harm."""

import hashlib
import os
import shutil
import socket
import sys
import time
import traceback
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from optscape.core import locks
from optscape.core.atomic import PARTIAL, read_json, write_json
from optscape.core.checkpoints import kept_in
from optscape.pipeline.running import failures
from optscape.pipeline.store import DATA, records
from optscape.pipeline.store.job import SPEC, Job, execute, input_folders, read_spec
from optscape.training.gpus import VISIBLE, gpu_fault
from optscape.training.leases import lease
from optscape.training.settings import DEVICE

LOCK = ".lock"
#: Says when and where the job's latest attempt started.
USAGE = "usage.json"
CHECKPOINTS = ".checkpoints-"


def placement_of(folder: Path) -> dict[str, Any]:
    """The device that the run chose for this job."""
    return read_json(folder / SPEC).get("placement", {"device": "cpu"})


def main(folder: Path) -> None:
    """Run the job as the only work of this process."""
    if placement_of(folder)["device"] == "cpu":
        os.environ[VISIBLE] = ""  # Then no library, and no plug-in, can initialise CUDA.
    with failures.exit_with_message():
        run(folder)


def run(folder: Path) -> None:
    """Make the artefact of a frozen job, unless another process has made it or is making it."""
    with locks.acquire(folder / LOCK):
        (folder / failures.FAILURE).unlink(missing_ok=True)
        try:
            _run(folder)
        except (Exception, KeyboardInterrupt) as error:
            reason = failures.explain(error) if isinstance(error, Exception) else None
            failures.record(folder, reason, traceback.format_exc())
            raise


def make(job: Job) -> Path:
    """Run the job in this process, after any of its inputs that the store lacks, and return its artefact."""
    if not records.is_current(job.folder):
        for other in job.upstream:
            make(other)
        job.freeze()
        run(job.folder)
    return job.output


def discard(folder: Path) -> None:
    """Have the job start from nothing."""
    (folder / records.RECORD).unlink(missing_ok=True)
    _remove_checkpoints(folder)


def _run(folder: Path) -> None:
    if records.is_current(folder):
        return
    for other in (inputs := input_folders(read_spec(folder))):
        records.require(other)
    # A killed attempt may have left unfinished files.
    unfinished = *folder.glob(f".{DATA}.*{PARTIAL}"), *folder.glob(f"{CHECKPOINTS}*/.*{PARTIAL}")
    for path in (folder / records.RECORD, folder / DATA, *unfinished):
        path.unlink(missing_ok=True)
    # A checkpoint serves only the inputs that it was made from.
    digest = hashlib.sha256(str(records.digests(inputs)).encode()).hexdigest()[:16]
    with ExitStack() as leased, kept_in(folder / f"{CHECKPOINTS}{digest}"):
        device = _take_device(placement_of(folder), leased)
        write_json(folder / USAGE, {"host": socket.gethostname(), "device": device, "started": time.time()})
        execute(folder / DATA)
    _remove_checkpoints(folder)


def _take_device(placement: dict[str, Any], leased: ExitStack) -> str:
    """Tell the training loop its device, and return the device's name."""
    device = placement["device"]
    if gpus := placement.get("gpus"):
        os.environ[VISIBLE] = lease(gpus, placement["slots"], placement["slots_per_gpu"], leased)
    elif device == "auto":  # A cluster's scheduler has chosen a GPU, which nothing has tried yet.
        if fault := gpu_fault():
            print(f"This job trains on the CPU: its GPU cannot be used ({fault}).", file=sys.stderr)
        device = "cpu" if fault else "cuda"
    os.environ[DEVICE] = device
    return device if device == "cpu" else f"{device}:{os.environ.get(VISIBLE, '0')}"


def _remove_checkpoints(folder: Path) -> None:
    for path in folder.glob(f"{CHECKPOINTS}*"):
        shutil.rmtree(path)
