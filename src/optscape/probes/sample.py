"""A fixed design over the whole box."""

from collections.abc import Iterator
from typing import Literal

import numpy as np
from pydantic import PositiveInt

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.probe import Batch, Probe
from optscape.core.problem import Problem
from optscape.core.rows import ROW, Case
from optscape.core.seeds import stream

MOST_POINTS = 1_000_000


class Sample(Probe):
    design: Literal["lhs", "sobol", "uniform"] = "lhs"
    points_per_dimension: PositiveInt = 50
    #: The same number in every dimension, in place of `points_per_dimension`.
    points: PositiveInt | None = None

    def size(self, dimension: int) -> int:
        return self.points or self.points_per_dimension * dimension

    def check(self, dimension: int) -> None:
        if self.size(dimension) > MOST_POINTS:
            raise InputError(
                f"{self.size(dimension):,} points in {dimension}-D; the limit is {MOST_POINTS:,}"
            )

    def observe(self, problem: Problem, case: Case, seed: int) -> Iterator[Batch]:
        low, high = problem.bounds.T
        x = low + (high - low) * self._unit_points(problem.dimension, stream(seed, self.draws, *case))
        y = problem.evaluate(x).reshape(len(x), -1)
        yield Batch(x[None], y[None], problem.bounds, np.array([(*case, 0, len(x))], dtype=ROW))

    def _unit_points(self, dimension: int, rng: np.random.Generator) -> Floats:
        from scipy.stats import qmc

        size = self.size(dimension)
        if self.design == "lhs":
            return np.ascontiguousarray(qmc.LatinHypercube(dimension, rng=rng).random(size))
        if self.design == "sobol":
            # The same points as `random(size)`, which warns unless the size is a power of two.
            return qmc.Sobol(dimension, rng=rng).random_base2((size - 1).bit_length())[:size]
        return rng.random((size, dimension))
