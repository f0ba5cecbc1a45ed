"""Grids on small windows of the box (Yuan et al., section III-B)."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

import numpy as np
from pydantic import Field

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
        corners = low + positions * (high - low - size)
        windows = np.stack([corners, np.minimum(corners + size, high)], axis=2)
        grids = [self._grid(window, case, derive(seed, number)) for number, window in enumerate(windows)]
        x, y = np.concatenate(grids), np.concatenate([problem.evaluate(grid) for grid in grids])
        yield replace(Batch.of_sample(x, y, problem.bounds, case), population=self.side**2)
