"""The optimiser that `minimize` runs, as a component that a study can run, sweep and record."""

from functools import partial

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.outcome import Outcome
from optscape.core.problem import Problem
from optscape.optimizers.base import Optimizer
from optscape.optimizers.objective import Objective
from optscape.solve.goal import MOST_OBJECTIVES
from optscape.solve.minimization import Minimization
from optscape.solve.strategy import Strategy


class Portfolio(Strategy, Optimizer):
    """Several solvers that share an incumbent and a budget, which moves to whichever is gaining.

    While its `solvers` are the default, it replaces them by specialists wherever the kind of the problem has
    some. With the same seed, it makes the very run that `minimize` or `pareto` makes.

    Examples
    --------
    >>> import optscape
    >>> portfolio = optscape.optimizer("portfolio", solvers=["quadratic", "lshade"], selector=False)
    >>> portfolio(lambda x: ((x - [1, 2]) ** 2).sum(), bounds=[(-5, 5)] * 2, budget=30).x.round(6)
    array([1., 2.])
    """

    most_objectives = MOST_OBJECTIVES

    #: What it is told of the noise, as in `minimize`.
    noise: bool | float | None = None

    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        problem = objective.problem
        # A problem that gives only a value is spared the making of an `Outcome` for each.
        plain = type(problem).outcome is Problem.outcome and problem.objectives == 1 and not problem.space
        function = objective if plain else partial(_outcome, objective)
        with Minimization(
            problem.space or problem.bounds,
            objective.remaining,
            seed=getattr(rng.bit_generator.seed_seq, "entropy", 0),
            x0=problem.x0,
            objectives=problem.objectives,
            feasibility=problem.feasibility,
            portfolio=self,
        ) as run:
            while requests := run.take(1):
                run.answer(requests[0], function(requests[0].x))
                run.commit()
            if estimate := run.estimate():
                objective.recommend(objective.from_problem(estimate.mean.x[None])[0])


def _outcome(objective: Objective, x: Floats) -> Outcome:
    [found] = objective.evaluate(objective.from_problem(x[None]))
    value = found.y if found.residuals is None else None
    return Outcome(value, found.constraints, found.equalities, found.residuals)
