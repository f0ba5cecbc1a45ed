"""A pool whose rows can be drawn on a GPU, from stored values that stay there."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from optscape.core.arrays import Array, Ints
from optscape.core.examples import Inputs
from optscape.evaluation.folding import RowChoice
from optscape.pipeline.store.pool import Pool, Streamed
from optscape.pipeline.store.row_files import RowFile


class DevicePool(Pool):
    """Draws like any pool. Its streamed inputs also have `on_device`, which `training.device` looks for."""

    def draw(
        self, cases: Array, choice: RowChoice, rng: np.random.Generator, training: bool = False
    ) -> tuple[Array, Inputs]:
        rows, inputs = super().draw(cases, choice, rng, training)
        return rows, Movable(**vars(inputs)) if isinstance(inputs, Streamed) else inputs

    @cached_property
    def twin(self) -> Pool | None:
        """The same pool on the device, if the representation can draw there and its values fit."""
        # A subclass that draws in its own way must not inherit its parent's way on the device.
        drawer = next(kind for kind in type(self._representation).__mro__ if "render" in vars(kind))
        if "render_on_device" not in vars(drawer):
            return None
        from optscape.training.device import has_room

        size = sum(len(file.rows) * file.read("values", np.arange(1)).nbytes for file in self._files)
        return _Resident(self) if has_room(size) else None


@dataclass(frozen=True)
class Movable(Streamed):
    pool: DevicePool

    def on_device(self) -> Streamed | None:
        parts: dict[str, Any] = vars(self) | {"pool": self.pool.twin}
        return Streamed(**parts) if self.pool.twin else None


class _Resident(Pool):
    def __init__(self, pool: Pool) -> None:
        import torch

        from optscape.training.device import device

        vars(self).update(vars(pool))
        self._held = {
            file: torch.as_tensor(file.read("values", np.arange(len(file.rows))), device=device())
            for file in self._files
        }

    def _zeros(self, count: int) -> Any:
        import torch

        return torch.zeros((count, *self.shape), device=self._held[self._files[0]].device)

    def _values(self, file: RowFile, lines: Ints, rng: np.random.Generator | None) -> Any:
        import torch

        drawing: Any = self._representation
        # Positions and colours need their full precision, even where the network trains in less.
        with torch.autocast(self._held[file].device.type, enabled=False):
            return drawing.render_on_device(self._held[file][lines], rng)
