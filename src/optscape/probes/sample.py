"""The `lhs`, `sobol` and `uniform` probes: a space-filling design over the whole box."""

from collections.abc import Iterator
from typing import Literal

import numpy as np
from pydantic import PositiveInt

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.probe import Batch, Probe
from optscape.core.problem import Problem
from optscape.core.rows import Case
from optscape.core.seeds import stream

MAX_POINTS = 1_000_000


class Sample(Probe):
    """A random design over the whole box.

    Parameters
    ----------
    design : {"lhs", "sobol", "uniform"}
        A Latin hypercube, a scrambled Sobol' sequence, or independent uniform points.
    points_per_dimension : int
        The number of points, as a multiple of the dimension.
    points : int, optional
        A fixed number of points, which overrides `points_per_dimension`.
    """

    design: Literal["lhs", "sobol", "uniform"] = "lhs"
    points_per_dimension: PositiveInt = 50
    points: PositiveInt | None = None

    def size(self, dimension: int) -> int:
        """Return the number of points in this dimension."""
        return self.points or self.points_per_dimension * dimension

    def check(self, dimension: int) -> None:
        if (points := self.size(dimension)) > MAX_POINTS:
            raise InputError(f"{points:,} points in {dimension}-D; the limit is {MAX_POINTS:,}")

    def observe(self, problem: Problem, case: Case, seed: int) -> Iterator[Batch]:
        low, high = problem.bounds.T
        x = low + (high - low) * self._unit_points(problem.dimension, stream(seed, self.draws, *case))
        yield Batch.of_sample(x, problem.evaluate(x), problem.bounds, case)

    def _unit_points(self, dimension: int, rng: np.random.Generator) -> Floats:
        from scipy.stats import qmc

        size = self.size(dimension)
        if self.design == "lhs":
            return np.ascontiguousarray(qmc.LatinHypercube(dimension, rng=rng).random(size))
        if self.design == "sobol":
            # The same points as `random(size)`, which warns unless the size is a power of two.
            return qmc.Sobol(dimension, rng=rng).random_base2((size - 1).bit_length())[:size]
        return rng.random((size, dimension))
