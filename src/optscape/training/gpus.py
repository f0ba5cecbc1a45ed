"""Finds the GPUs on which torch can really compute. Importing this module does not import torch."""

import json
import os
import runpy
import subprocess
import sys
import warnings
from functools import cache
from importlib.util import find_spec
from pathlib import Path

VISIBLE = "CUDA_VISIBLE_DEVICES"
CPU_BUILD = "the installed torch is a CPU build"


def torch_has_cuda() -> bool:
    """Whether the installed build of torch could use a GPU. Its ROCm build answers to `cuda` too."""
    spec = find_spec("torch")
    version = runpy.run_path(str(Path(spec.origin).with_name("version.py"))) if spec and spec.origin else {}
    return bool(version.get("cuda") or version.get("hip"))


@cache
def gpu_fault(index: int = 0) -> str | None:
    """Why torch cannot compute on this GPU, or None if it can. This initialises CUDA.

    `torch.cuda.is_available()` is true even for a GPU that is too old for torch's kernels, so one operation
    is tried.
    """
    import torch

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")  # Torch reports a driver that is too old only in a warning.
        if not torch.cuda.is_available():
            return str(caught[0].message) if caught else "torch finds no GPU"
        try:
            (torch.ones(1, device=f"cuda:{index}") + 1).item()
        except Exception as error:
            return str(error).strip().partition("\n")[0] or type(error).__name__
    return None


def find_gpus() -> tuple[list[str], str]:
    """The GPUs that work, as CUDA_VISIBLE_DEVICES names them, and a text on why any others are not used."""
    if not torch_has_cuda():
        return [], CPU_BUILD
    if (visible := os.environ.get(VISIBLE)) in ("", "-1"):
        return [], f"{VISIBLE} hides every GPU"
    # Another process asks, so that this one holds neither torch nor a CUDA context for days.
    answer = subprocess.run([sys.executable, "-m", __name__], capture_output=True, text=True)
    if answer.returncode:
        last_line = answer.stderr.strip().rpartition("\n")[2]
        return [], f"torch ended with status {answer.returncode} while it tried the GPUs. {last_line}".strip()
    faults = json.loads(answer.stdout.splitlines()[-1])
    names = visible.replace(" ", "").split(",") if visible else map(str, range(len(faults)))
    by_name = dict(zip(names, faults, strict=False))
    unusable = (f"GPU {name} cannot be used ({fault})" for name, fault in by_name.items() if fault)
    return [name for name, fault in by_name.items() if not fault], "; ".join(unusable)


if __name__ == "__main__":
    import torch

    first = gpu_fault(0)  # before the count, which can use up torch's one warning about the driver
    print(json.dumps([first, *map(gpu_fault, range(1, torch.cuda.device_count()))]))
