"""Renders a representation's inputs on the GPU, from stored values that stay there."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import torch

from optscape.core.arrays import Ints
from optscape.core.representation import Representation


def upload(
    representation: Representation,
    files: Sequence[Any],
    device: torch.device,
    has_room: Callable[[int], bool],
) -> tuple[list[Callable[..., torch.Tensor]], Callable[..., torch.Tensor]] | None:
    """Copy the stored values of these row files to the device.

    Returns a function for each file that renders some of its rows, and one that makes zeros on the device.
    Returns None if the representation cannot render there, or if the values do not fit.
    """
    # A subclass that renders in its own way must not inherit its parent's way on the device.
    renderer = next(kind for kind in type(representation).__mro__ if "render" in vars(kind))
    if "render_on_device" not in vars(renderer):
        return None
    if not has_room(sum(len(file.rows) * file.read("values", np.arange(1)).nbytes for file in files)):
        return None
    held = (torch.as_tensor(file.read("values", np.arange(len(file.rows))), device=device) for file in files)
    return [partial(_render, representation, values) for values in held], partial(torch.zeros, device=device)


def _render(representation: Any, values: torch.Tensor, rows: Ints, rng: np.random.Generator | None) -> Any:
    # Positions and colours need their full precision, even where the network trains in less.
    with torch.autocast(values.device.type, enabled=False):
        return representation.render_on_device(values[rows], rng)
