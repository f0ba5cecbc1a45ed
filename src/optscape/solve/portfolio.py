"""The optimiser that `minimize` runs, as a component that a study can run, sweep and record."""

import numpy as np

from optscape.core.outcome import Outcome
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
                [found] = objective.evaluate(objective.from_problem(requests[0].x[None]))
                value = found.y if found.residuals is None else None
                run.answer(requests[0], Outcome(value, found.constraints, found.equalities, found.residuals))
                run.commit()
            if estimate := run.estimate():
                objective.recommend(objective.from_problem(estimate.mean.x[None])[0])
