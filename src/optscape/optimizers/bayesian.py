"""Bayesian optimisation, for small budgets, mixed variables and noise."""

from typing import NoReturn

import numpy as np
from pydantic import Field

from optscape.optimizers.base import Optimizer
from optscape.optimizers.objective import Objective


class Bayesian(Optimizer):
    """Evaluates where a Gaussian process expects the most improvement.

    Global steps, on a model of the whole space, alternate with local ones on a model of the points nearest to
    the best. Constraints have models of their own. It learns from other solvers' evaluations too, and
    proposes a point for each worker. Choosing a point takes a few milliseconds.

    Parameters
    ----------
    noisy : bool
        If true, the best point is that of the model and not the lowest draw, and it is recommended.
    local_share : float
        The share of steps that are local, once there are about four points for each variable.

    Examples
    --------
    >>> run = Bayesian()(lambda x: ((x - [1, 2]) ** 2).sum(), bounds=[(-5, 5)] * 2, budget=25)
    >>> run.x.round(1)
    array([1., 2.])
    """

    noisy: bool = False
    local_share: float = Field(default=0.5, ge=0, lt=1)

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        from optscape.optimizers.bayesian_search import BayesianSearch, NoisySearch

        search = (NoisySearch if self.noisy else BayesianSearch)(objective, rng, self.local_share)
        while True:
            search.step()
