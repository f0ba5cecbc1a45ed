"""A regular grid on a plane through the box (Yuan et al., section III-B)."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.probe import Batch, Probe
from optscape.core.problem import Problem
from optscape.core.rows import Case
from optscape.core.seeds import stream


class Grid(Probe):
    """A square grid over two variables chosen at random, with the others at the middle of their ranges.

    The points are in row-major order: the first of the two variables changes fastest.

    Parameters
    ----------
    side : int
        The number of points along each side.
    """

    gives = draws = "grid"

    stored: bool = False
    side: Annotated[int, Field(ge=2, le=2000)] = 300

    def check(self, dimension: int) -> None:
        if dimension < 2:
            raise InputError("a grid needs two variables")

    def observe(self, problem: Problem, case: Case, seed: int) -> Iterator[Batch]:
        x = self._grid(problem.bounds, case, seed)
        yield Batch.of_sample(x, problem.evaluate(x), problem.bounds, case)

    def _grid(self, box: Floats, case: Case, seed: int) -> Floats:
        across, down = np.sort(stream(seed, self.draws, *case).choice(len(box), 2, replace=False))
        ticks = np.linspace(box[:, 0], box[:, 1], self.side)
        x = np.tile(box.mean(axis=1), (self.side**2, 1))
        x[:, across], x[:, down] = np.tile(ticks[:, across], self.side), np.repeat(ticks[:, down], self.side)
        return x
