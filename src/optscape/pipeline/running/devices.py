"""Finds the GPUs without importing torch, and shares them among the jobs of one machine."""

import os
import runpy
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from pathlib import Path

from optscape.core import locks
from optscape.core.errors import InputError

VISIBLE = "CUDA_VISIBLE_DEVICES"


def torch_has_cuda() -> bool:
    """Whether the installed build of torch could use a GPU. Its ROCm build answers to `cuda` too."""
    spec = find_spec("torch")
    version = runpy.run_path(str(Path(spec.origin).with_name("version.py"))) if spec and spec.origin else {}
    return bool(version.get("cuda") or version.get("hip"))


def local_gpus() -> tuple[str, ...]:
    """Those that torch can use here, each as CUDA_VISIBLE_DEVICES names it."""
    if not torch_has_cuda() or os.environ.get(VISIBLE) in ("", "-1"):
        return ()
    # In a process of its own, so that Snakemake does not carry torch for days.
    question = "import torch; print(torch.cuda.device_count() if torch.cuda.is_available() else 0)"
    answer = subprocess.run([sys.executable, "-c", question], capture_output=True, text=True, check=False)
    if answer.returncode:
        raise InputError(f"torch could not count the GPUs; device=cpu does without them:\n{answer.stderr}")
    count = int(answer.stdout.split()[-1])
    names = os.environ[VISIBLE].split(",") if VISIBLE in os.environ else map(str, range(count))
    return tuple(name.strip() for name in names)[:count]


def cluster_has_gpus() -> bool:
    """Whether SLURM's default partition, which `sinfo` marks with a star, has any."""
    if not torch_has_cuda() or not shutil.which("sinfo"):
        return False
    listing = subprocess.run(["sinfo", "--noheader", "--format=%P %G"], capture_output=True, text=True)
    lines = (line.partition(" ") for line in listing.stdout.splitlines())
    return any(partition.endswith("*") and "gpu" in resources for partition, _, resources in lines)


@contextmanager
def lease(gpus: Sequence[str], slots: int, slots_per_gpu: int) -> Iterator[str]:
    """So many slots of the emptiest GPU, once it has them. All of a user's runs on a machine share these."""
    folder = Path(tempfile.gettempdir(), f"optscape-gpus-{os.getuid()}")
    with ExitStack() as taken:
        # Whoever waits keeps the turn, or small fits would keep a large one waiting for ever.
        with locks.acquire(folder / "turn"):
            while True:
                free = {gpu: _free_slots(folder, gpu, slots_per_gpu) for gpu in gpus}
                best = max(gpus, key=lambda gpu: len(free[gpu]))
                mine = free[best][:slots] if len(free[best]) >= slots else []
                for lock in (lock for some in free.values() for lock in some if lock not in mine):
                    lock.close()
                if mine:
                    break
                time.sleep(0.2)
        for lock in mine:
            taken.enter_context(lock)
        yield best


def _free_slots(folder: Path, gpu: str, count: int) -> list[ExitStack]:
    tries = (locks.attempt(folder / f"{gpu.replace('/', '-')}.{slot}") for slot in range(count))
    return [lock for lock in tries if lock]
