"""A trust-region method on quadratic models, restarted."""

from typing import NoReturn

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.optimizers.base import Optimizer
from optscape.optimizers.lbfgsb import Lbfgsb
from optscape.optimizers.local_search import LocalSearch
from optscape.optimizers.objective import Objective
from optscape.optimizers.separable import SeparableSearch

#: Refitting takes time in D³ for each evaluation, so with more variables BFGS does most of the work.
MOST_MODELLED = 40
#: With more variables than this, even its dense Hessian is too slow, and L-BFGS-B descends.
MOST_DENSE = 300
_POLISHING_RADIUS = 0.04


class Quadratic(Optimizer):
    """A derivative-free trust-region method, which leaves a basin once it is unlikely to be the best.

    Examples
    --------
    >>> run = Quadratic()(lambda x: ((x - [1, 2]) ** 2).sum(), bounds=[(-5, 5)] * 2, budget=12)
    >>> run.x.round(3)
    array([1., 2.])
    """

    #: The first trust region of a search, as a share of the box's width.
    radius: float = Field(default=0.22, gt=0, le=0.5)
    #: Whether the first search starts from the middle of the box.
    centred: bool = True

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        size = objective.dimension
        if (hint := objective.hint()) is not None:
            descend(LocalSearch(objective, hint, objective.fun), rng, self.radius / 2, first=True)
        elif self.centred and objective.workers > 1 and objective.x0 is not None and not objective.nfev:
            # `x0` is still being evaluated, beside the first moves.
            radius = min(self.radius, objective.space.first_steps.min() / 2)
            descend_from_best(objective, objective.to_unit(objective.x0)[None], rng, radius)
        elif self.centred:
            descend_from_best(objective, np.full((1, size), 0.5), rng, self.radius, first=True)
        while True:
            if (hint := objective.hint()) is not None:
                descend(LocalSearch(objective, hint, objective.fun), rng, _POLISHING_RADIUS)
            # The best of a sample favours wide basins, and a single point gives narrow ones their chance.
            count = 2 * size + 1 if rng.random() < 0.7 else 1
            descend_from_best(objective, rng.random((count, size)), rng, self.radius)


def descend_from_best(
    objective: Objective, points: Floats, rng: np.random.Generator, radius: float, first: bool = False
) -> None:
    """Evaluate points of the unit cube, and descend from the best of them."""
    if len(points) == 1 and objective.allotted > 1:  # It is evaluated beside the first moves.
        return descend(LocalSearch(objective, points[0], np.inf), rng, radius)
    values = objective.batch(objective.from_unit(points))
    descend(LocalSearch(objective, points[values.argmin()], float(values.min())), rng, radius, first)


def descend(search: LocalSearch, rng: np.random.Generator, radius: float, first: bool = False) -> None:
    """Run one local search to its end, from a trust region of this radius. The first tests separability."""
    size, parallel = len(search.x), search.objective.workers > 1
    if size > MOST_DENSE:
        return Lbfgsb().descend(search.objective, search.x)
    from optscape.optimizers.descent import Descent
    from optscape.optimizers.parallel_descent import ParallelDescent
    from optscape.optimizers.wide_descent import WideDescent

    kind = WideDescent if size > MOST_MODELLED else ParallelDescent if parallel else Descent
    tested = first and size > 1 and not parallel and search.value < np.inf
    kind(search, rng, radius).run(SeparableSearch(search) if tested else None)
