"""An evolutionary search for a front, in which models screen the offspring."""

from typing import NoReturn

import numpy as np

from optscape.optimizers.base import Optimizer
from optscape.optimizers.objective import Objective


class HypervolumeScreening(Optimizer):
    """Searches for a front of two to four objectives, with constraints and variables of any kind.

    Each step draws a parent from the front by its hypervolume contribution, and fits a Gaussian process for
    each objective and constraint to its neighbours. Of some 200 offspring, it evaluates those that the models
    expect to add the most hypervolume. Three steps in ten do so on a coarse grid, to find other pieces of the
    front. Its result is every point that no other dominates.

    Examples
    --------
    >>> run = HypervolumeScreening()(lambda x: (x @ x, (x - 1) @ (x - 1)), bounds=[(-5, 5)] * 3, budget=60)
    >>> bool(np.median(np.ptp(run.x, axis=1)) < 0.1)
    True
    """

    objectives = 2
    most_objectives = 4

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        from optscape.optimizers.multiobjective.search import FrontSearch

        search = FrontSearch(objective, rng)
        search.start()
        while True:
            search.step()
