"""A regular grid on a plane through the box (Yuan et al., section III-B)."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np
from pydantic import Field

from optscape.core.errors import InputError
from optscape.core.probe import Batch, Probe
from optscape.core.problem import Problem
from optscape.core.rows import ROW, Case
from optscape.core.seeds import stream


class Grid(Probe):
    """Two variables drawn at random span the plane. The others stay in the middle of their ranges.

    The points come line by line: the first of the two variables changes fastest.
    """

    gives = draws = "grid"

    stored: bool = False
    side: Annotated[int, Field(ge=2, le=2000)] = 300

    def check(self, dimension: int) -> None:
        if dimension < 2:
            raise InputError("a grid needs two variables")

    def observe(self, problem: Problem, case: Case, seed: int) -> Iterator[Batch]:
        across, down = np.sort(stream(seed, self.draws, *case).choice(problem.dimension, 2, replace=False))
        ticks = np.linspace(problem.bounds[:, 0], problem.bounds[:, 1], self.side)
        line = np.tile(problem.bounds.mean(axis=1), (self.side, 1))
        line[:, across] = ticks[:, across]
        x = np.tile(line, (self.side, 1))
        x[:, down] = np.repeat(ticks[:, down], self.side)
        y = problem.evaluate(x).reshape(len(x), -1)
        yield Batch(x[None], y[None], problem.bounds, np.array([(*case, 0, len(x))], dtype=ROW))
