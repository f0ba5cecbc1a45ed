"""Shares the GPUs of one machine among jobs. Each GPU has some slots, and each slot is a file lock."""

import os
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from optscape.core import locks

_POLL_SECONDS = 0.2


def lease(gpus: Sequence[str], slots: int, slots_per_gpu: int, stack: ExitStack) -> str:
    """Wait for so many slots on the emptiest GPU, hold them until `stack` is closed, and return that GPU.

    All of a user's runs on a machine share the same slots.
    """
    folder = Path(tempfile.gettempdir(), f"optscape-gpus-{os.getuid()}")
    files = {gpu: [folder / f"{gpu.replace('/', '-')}.{n}" for n in range(slots_per_gpu)] for gpu in gpus}
    # A waiting job blocks the queue. Otherwise small fits could keep a large one waiting for ever.
    with locks.acquire(folder / "queue"):
        while True:
            free = {gpu: [file for file in files[gpu] if not locks.held(file)] for gpu in gpus}
            emptiest = max(gpus, key=lambda gpu: len(free[gpu]))
            if len(free[emptiest]) >= slots:
                for file in free[emptiest][:slots]:
                    stack.enter_context(locks.acquire(file))
                return emptiest
            time.sleep(_POLL_SECONDS)
