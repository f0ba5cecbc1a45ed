"""CMA-ES with a surrogate, restarted with a growing population."""

from typing import NoReturn

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.optimizers.base import Optimizer
from optscape.optimizers.cmaes import MAX_DOUBLINGS, default_population
from optscape.optimizers.distribution import Distribution
from optscape.optimizers.objective import Objective

# The smallest initial step size of a run that refines a point in a non-smooth valley.
_KINK_SIGMA = 1e-3
# The first population, as a multiple of the usual one. On a smooth function most of it goes unevaluated.
_FIRST_MULTIPLE = 2
# Two runs have found the same minimum if their values differ by less than this share.
_SAME_MINIMUM = 1e-9


class SurrogateCmaes(Optimizer):
    """CMA-ES that saves evaluations with a surrogate, after lq-CMA-ES and the doubly trained DTS-CMA-ES.

    The surrogate's optimum is injected into each population. Only the points that it predicts to be best are
    evaluated, and the fewer the better it has been predicting. It is then refitted, ranks the rest, and
    moves the covariance towards its inverse Hessian.

    After a run that improved on the earlier ones, the next starts from the incumbent, with the shape that
    this run had learned. Otherwise such starts take turns with random ones.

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

        dimension, least = objective.dimension, least_population(objective)
        population = max(_FIRST_MULTIPLE * default_population(dimension), least)
        largest = population * 2**MAX_DOUBLINGS
        best: SurrogateRun | None = None
        from_incumbent = False
        while True:
            hint = objective.hint()
            if hint is not None and objective.kink is not None:
                shape, objective.kink = _normalised(objective.kink), None
                sigma = min(max(_KINK_SIGMA, 3 * objective.relative_error**0.5), self.sigma)
                local = Distribution(hint, sigma, shape, least)
                SurrogateRun(objective, local, self.trust).run(rng, polishing=True)

            start: Floats = rng.uniform(0.2, 0.8, dimension)
            shape = np.eye(dimension)
            if best and from_incumbent:
                start, shape = objective.to_unit(objective.x), _normalised(best.early_axes)
            elif not best and hint is not None:
                start = hint
            run = SurrogateRun(objective, Distribution(start, self.sigma, shape, population), self.trust)
            run.run(rng)

            improved = run.value + _SAME_MINIMUM * abs(run.value) < (best.value if best else np.inf)
            best, from_incumbent = run if improved else best, improved or not from_incumbent
            population = min(2 * population, largest)


def _normalised(shape: Floats) -> Floats:
    """Scale a distribution's axes so that the longest has length 1."""
    return shape / np.linalg.norm(shape, 2)
