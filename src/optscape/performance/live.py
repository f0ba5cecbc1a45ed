"""Expected running times, measured by running solvers on the suite."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from pydantic import PositiveInt

from optscape.core.arrays import Array, State
from optscape.core.errors import InputError
from optscape.core.problem import Problem, Suite
from optscape.core.rows import Case
from optscape.core.runs import padded, runs_of
from optscape.core.seeds import derive
from optscape.core.table import Table
from optscape.optimizers.objective import TARGETS
from optscape.performance.runtime import RuntimePerformance, RuntimeTable
from optscape.performance.solver_runs import SolverPerformance, SolverRuns, by_problem

#: A run succeeds when it comes this close to the optimum, unless the user sets another target.
DEFAULT_TARGET = 1e-2


class TargetRuns(SolverRuns):
    """Records when each run reached each target, so that one set of runs serves any of them."""

    budget_per_dimension: PositiveInt

    def measure(self, problem: Problem, case: Case, seed: int) -> dict[str, Any]:
        """Record the hits, the evaluations and the best value of one run."""
        budget = self.budget_per_dimension * case.dimension
        result = self.optimizer(problem, budget=budget, seed=derive(seed, "benchmark", *case))
        return {"hits": [result.hits], "evaluations": [result.nfev], "best": [result.fun]}

    def run(self, suite: Suite, seed: int) -> State:
        """Measure every case, and record the targets that the hits refer to."""
        return super().run(suite, seed) | {"targets": TARGETS}


class Live(SolverPerformance, RuntimePerformance):
    """`performance=live`: each solver's expected running time, from runs on the suite.

    Parameters
    ----------
    solvers : dict of str to Optimizer
        At least two solvers, by name.
    budget_per_dimension : int, default 1000
        The evaluations of one run, for each variable.
    runs : int, default 5
        The runs on each instance. A held-out instance is scored on these alone.
    target : float, default 0.01
        A run succeeds when it comes this close to the optimum.
    """

    benchmark = TargetRuns

    budget_per_dimension: PositiveInt = 1000
    runs: PositiveInt = 5
    target: float | None = DEFAULT_TARGET

    def check(self, suite: Suite) -> None:
        """Refuse a target that runs do not record, or a function whose optimum is unknown."""
        super().check(suite)
        self._target_index()
        for problem in suite.one_of_each():
            if problem.optimum is None:
                raise InputError(
                    f"{problem.identity} has no `optimum`, from which performance.target is measured: "
                    "use performance=relative, set it to the best value known, or bring qualities with "
                    "performance=files"
                )

    def table(self, suite: Suite, runs: Mapping[str, list[State]]) -> Table:
        """Make the table of ERTs."""
        cells = padded(self.live_runs(suite, runs))
        return RuntimeTable.of_runs(suite.problems(), sorted(self.solvers), cells, self.penalty)

    def live_runs(self, suite: Suite, runs: Mapping[str, list[State]]) -> list[list[Array]]:
        """Return the runs of each solver, in alphabetical order, on each problem."""
        by_solver = []
        for measured in self.by_solver(runs).values():
            cases, hits = measured["cases"], measured["hits"][:, self._target_index()]
            own = runs_of(hits, measured["evaluations"], cases["instance"])
            by_solver.append(by_problem(own, cases, suite.problems()))
        return by_solver

    def _target_index(self) -> int:
        target = DEFAULT_TARGET if self.target is None else self.target
        if not (close := np.isclose(TARGETS, target, rtol=0.01, atol=0)).any():
            steps = "1e2, 1e1, ..., 1e-8, or one of the four steps within a decade"
            raise InputError(f"performance.target={self.target}: for live runs it should be one of {steps}")
        return int(close.argmax())
