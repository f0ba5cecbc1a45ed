"""Grids on small windows of the box (Yuan et al., section III-B)."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.core.problem import Problem
from optscape.core.rows import Case
from optscape.core.seeds import derive, stream
from optscape.probes.grid import Grid

MAX_POINTS = 20_000_000


class Windows(Grid):
    """A grid on each of several small windows, placed uniformly in the box. One row holds them all.

    Parameters
    ----------
    windows : int
        The number of windows.
    scale : float
        A window's width, as a fraction of the box's.
    side : int
        The number of points along each side of a window's grid.
    """

    gives = draws = "windows"

    windows: Annotated[int, Field(ge=1, le=1000)] = 5
    scale: Annotated[float, Field(gt=0, le=1)] = 0.1

    def check(self, dimension: int) -> None:
        super().check(dimension)
        if (points := self.windows * self.side**2) > MAX_POINTS:
            raise InputError(f"{points:,} points in the windows of one row; the limit is {MAX_POINTS:,}")

    def observe(self, problem: Problem, case: Case, seed: int) -> Iterator[Batch]:
        low, high = problem.bounds.T
        size = self.scale * (high - low)
        positions = stream(seed, self.draws, *case).random((self.windows, problem.dimension))
        grids: list[Batch] = []
        for number, corner in enumerate(low + positions * (high - low - size)):
            window = _Window(problem, np.column_stack([corner, np.minimum(corner + size, high)]))
            grids += super().observe(window, case, derive(seed, number))
        x, y = np.vstack([grid.x[0] for grid in grids]), np.vstack([grid.y[0] for grid in grids])
        yield replace(Batch.of_sample(x, y, problem.bounds, case), population=self.side**2)


class _Window(Problem):
    """A problem restricted to a smaller box."""

    def __init__(self, whole: Problem, bounds: Floats) -> None:
        self._whole, self.bounds = whole, bounds

    def evaluate(self, x: Floats) -> Floats:
        return self._whole.evaluate(x)
