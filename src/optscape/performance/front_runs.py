"""Runs of a solver of two objectives."""

import numpy as np
from pydantic import PositiveInt

from optscape.core.arrays import State
from optscape.core.errors import InputError
from optscape.core.problem import BiobjectiveProblem, Suite
from optscape.core.progress import progress
from optscape.core.rows import CASE, Request
from optscape.core.seeds import derive
from optscape.core.table import Benchmark
from optscape.optimizers.base import TwoObjectiveSolver


class FrontRuns(Benchmark):
    """Records each run's whole front, so that one set of runs serves any way of scoring them."""

    objectives = 2

    optimizer: TwoObjectiveSolver
    budget: PositiveInt
    runs: PositiveInt
    #: Of one further run on each problem instance that has no best known hypervolume.
    long_budget: PositiveInt

    def run(self, suite: Suite, seed: int) -> State:
        request = Request(suite.functions, suite.dimensions, suite.instances, (0,), tuple(range(self.runs)))
        cases, long, fronts = [], [], []
        for case in progress(request.cases().tolist(), "solver runs"):
            problem = suite.build(*case[:3])
            if not isinstance(problem, BiobjectiveProblem):
                raise InputError("a suite of two objectives should build a BiobjectiveProblem")
            budgets = {"benchmark": self.budget}
            if problem.best_known is None and case[-1] == 0:
                budgets["best known"] = self.long_budget
            for purpose, budget in budgets.items():
                fronts.append(self.optimizer(problem, budget=budget, seed=derive(seed, purpose, *case)))
                cases.append(case)
                long.append(purpose != "benchmark")
        return {
            "cases": np.array(cases, dtype=CASE),
            "long": np.array(long),
            "evaluations": np.array([front.nfev for front in fronts]),
            "sizes": np.array([len(front.fun) for front in fronts]),
            "fronts": np.concatenate([front.fun for front in fronts]),
        }
