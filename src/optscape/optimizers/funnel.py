"""A solver for funnels: many local minima on one large bowl, as in Rastrigin's function."""

from typing import NoReturn

import numpy as np

from optscape.optimizers.base import Optimizer
from optscape.optimizers.distribution import Distribution
from optscape.optimizers.objective import Objective
from optscape.optimizers.surrogate_cmaes import SurrogateCmaes

# A regression takes time in D⁴ for each point, so with more variables `SurrogateCmaes` searches instead.
_MAX_DIMENSION = 40
# The evaluations per variable that are sampled before the first local run, and that are kept for the last.
_HEAD_START = 30
_LAST_RUN = 40
# A local run's population as a multiple of the usual one: at first, its growth per run, and at most.
_FIRST_MULTIPLE = 1.5
_MULTIPLE_GROWTH = 1.15
_MAX_MULTIPLE = 100


class Funnel(Optimizer):
    """Locates the bottom of the bowl by regression on a wide sample, and runs CMA-ES from there.

    Sampling and local runs take turns, and spend about as much. Each run starts from the regression's
    minimum, with the uncertainty of that minimum as its covariance.
    """

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        from optscape.optimizers.surrogate_run import SurrogateRun, least_population
        from optscape.optimizers.trend import Trend

        dimension, local = objective.dimension, SurrogateCmaes()
        if dimension > _MAX_DIMENSION:
            local.solve(objective, rng)
        trend, multiple, owed = Trend(dimension), _FIRST_MULTIPLE, _HEAD_START * dimension
        reserve = _LAST_RUN * dimension
        while True:
            while owed > 0 and not trend.exhausted and objective.left > trend.round_size + reserve:
                points = trend.sample(rng)
                trend.learn(points, objective.batch(objective.from_unit(points)))
                owed -= len(points)
            population = round(multiple * least_population(objective))
            search = Distribution(trend.minimum, 1.0, trend.uncertainty, population)
            run = SurrogateRun(objective, search, local.trust)
            run.run(rng)
            owed, multiple = owed + run.evaluations, min(multiple * _MULTIPLE_GROWTH, _MAX_MULTIPLE)
            if trend.exhausted:
                trend = Trend(dimension)
