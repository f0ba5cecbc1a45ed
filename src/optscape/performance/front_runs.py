"""Runs of a solver of two objectives."""

from typing import Any

import numpy as np
from pydantic import PositiveInt

from optscape.core.errors import InputError
from optscape.core.problem import BiobjectiveProblem, Problem
from optscape.core.rows import CASE, Case
from optscape.core.seeds import derive
from optscape.performance.solver_runs import SolverRuns


class FrontRuns(SolverRuns):
    """Records each run's whole front, so that one set of runs serves any way of scoring them."""

    objectives = 2

    budget: PositiveInt
    #: The budget of one further run on each problem instance that has no best known hypervolume.
    long_budget: PositiveInt

    def measure(self, problem: Problem, case: Case, seed: int) -> dict[str, Any]:
        """Record the front of one run, and of the long run if this case has one."""
        if not isinstance(problem, BiobjectiveProblem):
            raise InputError(f"{problem.identity} has two objectives, so it should be a BiobjectiveProblem")
        budgets = {"benchmark": self.budget}
        if problem.best_known is None and case.repetition == 0:
            budgets["best known"] = self.long_budget
        results = [
            self.optimizer(problem, budget=budget, seed=derive(seed, purpose, *case))
            for purpose, budget in budgets.items()
        ]
        return {
            "cases": np.array([case] * len(results), CASE),
            "long": [purpose != "benchmark" for purpose in budgets],
            "evaluations": [result.nfev for result in results],
            "sizes": [len(result.x) for result in results],
            "fronts": np.concatenate([result.fun for result in results]),
        }
