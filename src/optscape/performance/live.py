"""Expected running times, measured by running solvers on the suite."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from pydantic import PositiveInt, field_validator

from optscape.core.arrays import Floats, State
from optscape.core.errors import InputError
from optscape.core.problem import Problem, Suite
from optscape.core.rows import PROBLEM, Case, locate
from optscape.core.seeds import derive
from optscape.core.table import Table
from optscape.optimizers.objective import TARGETS
from optscape.performance.runtime import (
    DEFAULT_TARGET,
    RuntimePerformance,
    RuntimeTable,
    expected_running_time,
)
from optscape.performance.solver_runs import SolverPerformance, SolverRuns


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


class TargetPerformance(RuntimePerformance, SolverPerformance):
    """A table of ERTs, of which some or all come from live runs."""

    benchmark = TargetRuns

    budget_per_dimension: PositiveInt = 1000
    runs: PositiveInt = 1

    def check(self, suite: Suite) -> None:
        """Refuse to run solvers on a function whose optimum is unknown."""
        super().check(suite)
        for function in suite.functions if self.solvers else ():
            problem = suite.instantiate(function, suite.dimensions[0], suite.instances[0])
            if problem.optimum is None:
                raise InputError(
                    f"{problem.identity} has no `optimum`, from which performance.target is measured: "
                    "set it to the best value known, or bring qualities with performance=files"
                )

    def live_erts(self, suite: Suite, runs: Mapping[str, list[State]], target: float) -> Floats:
        """Return the ERTs, with a row for each problem and a column for each solver in alphabetical order."""
        problems = suite.problems()
        ert = np.full((len(problems), len(self.solvers)), np.nan)
        for column, measured in enumerate(self.by_solver(runs).values()):
            index, hits = (
                locate(measured["cases"], problems, PROBLEM),
                measured["hits"][:, target_index(target)],
            )
            for row in np.unique(index):
                ert[row, column] = expected_running_time(
                    hits[index == row], measured["evaluations"][index == row]
                )
        return ert


class Live(TargetPerformance):
    """`performance=live`: each solver's expected running time, from runs on the suite.

    Parameters
    ----------
    solvers : dict of str to Optimizer
        At least two solvers, by name.
    budget_per_dimension : int, default 1000
        The evaluations of one run, for each variable.
    runs : int, default 1
        The runs on each instance.
    target : float, default 0.01
        A run succeeds when it comes this close to the optimum.
    """

    target: float = DEFAULT_TARGET

    @field_validator("target")
    @classmethod
    def _recorded(cls, target: float) -> float:
        target_index(target)
        return target

    def table(self, suite: Suite, runs: Mapping[str, list[State]]) -> Table:
        """Make the table of ERTs."""
        ert = self.live_erts(suite, runs, self.target)
        return RuntimeTable.of(suite.problems(), sorted(self.solvers), ert, self.penalty)


def target_index(target: float) -> int:
    """Return the place of a target among those that live runs record."""
    if not (close := np.isclose(TARGETS, target, rtol=0.01, atol=0)).any():
        raise InputError(
            "the target of live runs should be one of 1e2, 1e1, ..., 1e-8, or one of the four steps within a "
            "decade"
        )
    return int(close.argmax())
