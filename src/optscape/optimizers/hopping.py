"""Basin hopping: perturb the best solution so far, and run a local search from there."""

from typing import NoReturn

import numpy as np
from pydantic import Field

from optscape.optimizers.base import Optimizer
from optscape.optimizers.local_search import mirrored
from optscape.optimizers.objective import Objective
from optscape.optimizers.quadratic import descend_from_best


class Hopping(Optimizer):
    """Basin hopping with the local search of `Quadratic`.

    It suits problems whose good basins share most of their variables, such as clusters and sums of peaks.

    Parameters
    ----------
    partial : float
        The fraction of hops that redraw one to three adjacent variables. The others add noise to all.
    """

    partial: float = Field(default=0.7, ge=0, le=1)

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        size = objective.dimension
        while True:
            point, radius = objective.to_unit(objective.x), 0.1
            if objective.fun == np.inf:
                point = rng.random(size)
            elif rng.random() < self.partial:
                redrawn = (rng.integers(size) + np.arange(rng.integers(1, 4))) % size
                point[redrawn] = rng.random(len(redrawn))
            else:
                sigma = 10 ** rng.uniform(-1.5, -0.8)
                point, radius = mirrored(point + sigma * rng.standard_normal(size)), 0.4 * sigma
            descend_from_best(objective, point[None], rng, radius)
