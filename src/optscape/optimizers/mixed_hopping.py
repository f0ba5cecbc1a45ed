"""Basin hopping over integers and choices, with a descent in the real variables."""

import sys
from typing import NoReturn

import numpy as np

from optscape.core.arrays import Bools, Floats
from optscape.core.problem import Problem
from optscape.optimizers.base import Optimizer
from optscape.optimizers.cells import cell_widths
from optscape.optimizers.local_search import LocalSearch
from optscape.optimizers.objective import Objective
from optscape.optimizers.quadratic import descend

#: An integer descends with the reals where one step of it is less than this share of its range.
FINE_STEP = 1e-3
#: The share of hops in which an integer moves by one, and not to any value.
SHORT_HOPS = 0.75
#: The share of hops that a descent follows, though they found nothing better.
DESCENDING_HOPS = 0.25
POLISHING_RADIUS = 0.04
HOPPING_RADIUS = 0.1


class MixedHopping(Optimizer):
    """Changes a few variables of the best point, and descends in the reals as `Quadratic` does.

    It polishes what other solvers find, and crosses to a choice whose best reals lie elsewhere.
    """

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        space, size = objective.space, objective.dimension
        while True:
            if (point := objective.hint()) is not None:
                _descend_in_reals(objective, point, objective.fun, rng, POLISHING_RADIUS)
            best, point = objective.fun, rng.random(size)
            if best < np.inf:
                start = space.snap(objective.to_unit(objective.x)[None])[0]
                drawn = start + space.first_steps * (point - start)
                short = space.discrete & ~space.unordered & (rng.random(size) < SHORT_HOPS)
                hopped = np.where(short, start + rng.choice([-1, 1], size) * cell_widths(space, start), drawn)
                point = np.where(rng.permutation(size) < rng.geometric(0.5), hopped, start).clip(0, 1)
            value = objective(objective.from_unit(point))
            if value < best or (best < value < np.inf and rng.random() < DESCENDING_HOPS):
                _descend_in_reals(objective, point, value, rng, HOPPING_RADIUS)


def _descend_in_reals(
    objective: Objective, point: Floats, value: float, rng: np.random.Generator, radius: float
) -> None:
    space = objective.space
    reals = (cell_widths(space, point) < FINE_STEP * space.first_steps) & ~space.unordered
    if reals.any():
        inner = Objective(_Slice(objective, point, reals), budget=sys.maxsize)
        inner.error, inner.relative_error = objective.error, objective.relative_error
        # The search gives up if it falls too far behind this value.
        inner.record(point[None, reals], np.array([objective.fun]))
        descend(LocalSearch(inner, point[reals], value), rng, radius * space.first_steps[reals].min())


class _Slice(Problem):
    """An objective as a function of some of its variables, in the unit cube."""

    def __init__(self, objective: Objective, point: Floats, varied: Bools) -> None:
        self.bounds = np.tile([0.0, 1.0], (varied.sum(), 1))
        self._objective, self._point, self._varied = objective, point, varied

    def evaluate(self, x: Floats) -> Floats:
        points = np.tile(self._point, (len(x), 1))
        points[:, self._varied] = x
        return self._objective.batch(self._objective.from_unit(points))
