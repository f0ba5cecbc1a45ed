"""CMA-ES with a surrogate, restarted with a growing population."""

from typing import NoReturn

import numpy as np
from pydantic import Field

from optscape.optimizers.base import Optimizer
from optscape.optimizers.cmaes import MAX_DOUBLINGS
from optscape.optimizers.distribution import Distribution
from optscape.optimizers.objective import Objective

# The smallest initial step size of a run that refines a point in a non-smooth valley.
_KINK_SIGMA = 1e-3


class SurrogateCmaes(Optimizer):
    """CMA-ES that saves evaluations with a surrogate, after lq-CMA-ES and the doubly trained DTS-CMA-ES.

    The surrogate's optimum is injected into each population. Only the points that it predicts to be best are
    evaluated, and the fewer the better it has been predicting. It is then refitted, ranks the rest, and
    moves the covariance towards its inverse Hessian.

    Parameters
    ----------
    sigma : float
        The initial step size, as a fraction of the box's width.
    trust : float
        The accuracy, as 1 minus the surrogate's relative error, from which the fewest points are evaluated.
    """

    sigma: float = Field(default=0.2, gt=0, le=1)
    trust: float = Field(default=0.8, ge=0, le=1)

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        from optscape.optimizers.surrogate_run import SurrogateRun, least_population

        dimension, doublings, least = objective.dimension, 0, least_population(objective)
        while True:
            if objective.kink is not None:
                shape, objective.kink = objective.kink / np.linalg.norm(objective.kink, 2), None
                sigma = min(max(_KINK_SIGMA, 3 * objective.relative_error**0.5), self.sigma)
                local = Distribution(objective.to_unit(objective.x), sigma, shape, least)
                SurrogateRun(objective, local, self.trust).run(rng, polishing=True)
            random_start = rng.uniform(0.2, 0.8, dimension)
            start = random_start if doublings else objective.start(random_start)
            search = Distribution(start, self.sigma, np.eye(dimension), least * 2**doublings)
            SurrogateRun(objective, search, self.trust).run(rng)
            doublings = min(doublings + 1, MAX_DOUBLINGS)
