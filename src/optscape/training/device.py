"""Where networks run, and how their inputs get there."""

import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor

from optscape.core.arrays import Floats, Ints
from optscape.core.errors import InputError
from optscape.core.examples import Inputs, slices
from optscape.core.representation import Representation
from optscape.training.gpus import gpu_fault
from optscape.training.settings import DEVICE

#: Takes the numbers of some rows, and returns those rows as an array or as a tensor on the device.
Reader = Callable[[Ints], Any]

_VALUES_PER_UPLOAD = 16_000_000


def device() -> torch.device:
    """The device of all networks: the CPU, unless OPTSCAPE_DEVICE names another, as the workflow can."""
    chosen = torch.device(os.environ.get(DEVICE, "cpu"))
    if chosen.type == "cuda" and (fault := gpu_fault(chosen.index or 0)):
        raise InputError(f"CUDA was asked for, but torch {torch.__version__} cannot use it: {fault}")
    return chosen


def accelerated() -> bool:
    """Whether networks run on another device than the CPU."""
    return device().type != "cpu"


def tensor(values: Floats | Tensor) -> Tensor:
    """The values as a float32 tensor on the device."""
    return torch.as_tensor(values, dtype=torch.float32, device=device())


def default_device() -> AbstractContextManager[Any]:
    """A context in which new tensors are made on `device()`, unless they name another."""
    return device() if accelerated() else nullcontext()


def has_bfloat16() -> bool:
    """Whether the device has instructions for bfloat16: NVIDIA from Ampere on, or x86 with AVX-512 BF16."""
    if device().type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    # The public `torch.cpu.get_capabilities` is newer than the oldest torch that is supported.
    return not accelerated() and torch.cpu._is_avx512_bf16_supported()


def has_room(size: int) -> bool:
    """Whether so many bytes of inputs fit on the GPU. Most memory is left to networks and to other fits."""
    return size <= torch.cuda.mem_get_info()[0] // 8


def is_constant(inputs: Inputs) -> bool:
    """Whether each row is known to be the same at every reading, and so is not augmented."""
    return isinstance(inputs, np.ndarray) or getattr(inputs, "rng", ...) is None


def resident(inputs: Inputs) -> Reader:
    """A reader of the inputs. On a GPU with room, it copies only the rows' numbers from the host."""
    if accelerated() and hasattr(inputs, "on_device") and (drawn := inputs.on_device(upload)) is not None:
        return drawn.__getitem__
    return kept_on_device(inputs.__getitem__, len(inputs)) if is_constant(inputs) else inputs.__getitem__


def kept_on_device(read: Reader, count: int) -> Reader:
    """A reader that keeps all `count` rows on the GPU. Without a GPU or room on it, this is `read` itself."""
    if not accelerated() or not count:
        return read
    row = read(np.arange(1))[0]
    if not has_room(4 * count * row.size):
        return read
    kept = torch.empty((count, *row.shape), dtype=torch.float32, device=device())
    for rows in slices(count, max(1, _VALUES_PER_UPLOAD // max(1, row.size))):
        kept[rows[0] : rows[-1] + 1] = tensor(read(rows))
    # A blocking copy of the row numbers would wait for all the work that is queued on the GPU.
    return lambda rows: kept[torch.from_numpy(np.array(rows)).to(kept.device, non_blocking=True)]


def upload(representation: Representation, files: Sequence[Any]) -> tuple[list[Any], Any] | None:
    """Copy the stored values of these row files to the device, so that they are rendered there.

    Returns a function for each file that renders some of its rows, and one that makes zeros on the device.
    Returns None if the representation cannot render there, or if the values do not fit.
    """
    # A subclass that renders in its own way must not inherit its parent's way on the device.
    renderer = next(kind for kind in type(representation).__mro__ if "render" in vars(kind))
    if "render_on_device" not in vars(renderer):
        return None
    if not has_room(sum(len(file.rows) * file.read("values", np.arange(1)).nbytes for file in files)):
        return None
    gpu = device()
    held = (torch.as_tensor(file.read("values", np.arange(len(file.rows))), device=gpu) for file in files)
    return [partial(_render, representation, values) for values in held], partial(torch.zeros, device=gpu)


def _render(representation: Any, values: Tensor, rows: Ints, rng: np.random.Generator | None) -> Any:
    # Positions and colours need their full precision, even where the network trains in less.
    with torch.autocast(values.device.type, enabled=False):
        return representation.render_on_device(values[rows], rng)
