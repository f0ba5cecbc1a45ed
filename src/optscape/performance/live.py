"""Expected running times, precision or AOCC, measured by running solvers on the suite."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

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
from optscape.performance.fixed_budget import TABLES
from optscape.performance.measures import BUDGET_MEASURES, BudgetMeasure, ErrorCurve
from optscape.performance.quality import QualityPerformance
from optscape.performance.runtime import RuntimePerformance, RuntimeTable
from optscape.performance.solver_runs import SolverPerformance, SolverRuns, by_problem

#: A run succeeds when it comes this close to the optimum, unless the user sets another target.
DEFAULT_TARGET = 1e-2
#: The evaluations of a run for each variable, unless the user sets another budget.
DEFAULT_BUDGET = 1000


class TargetRuns(SolverRuns):
    """Records each run's hits, precision and AOCC, so that one set of runs serves any target or measure."""

    budget_per_dimension: PositiveInt

    def measure(self, problem: Problem, case: Case, seed: int) -> dict[str, Any]:
        """Record the hits, the evaluations, the best value and the measures at the budget of one run."""
        budget = self.budget_per_dimension * case.dimension
        result = self.optimizer(problem, budget=budget, seed=derive(seed, "benchmark", *case))
        errors = np.where(np.isfinite(result.values), result.values - (problem.optimum or 0), np.inf)
        curve = ErrorCurve.of_best(np.arange(1.0, result.nfev + 1), errors)
        at_budget = {measure: [getattr(curve, measure)(budget)] for measure in BUDGET_MEASURES}
        return {"hits": [result.hits], "evaluations": [result.nfev], "best": [result.fun], **at_budget}

    def run(self, suite: Suite, seed: int) -> State:
        """Measure every case, and record the targets that the hits refer to."""
        return super().run(suite, seed) | {"targets": TARGETS}


class Live(SolverPerformance, RuntimePerformance):
    """`performance=live`: each solver's expected running time, precision or AOCC, from runs on the suite.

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
    measure : {"ert", "precision", "aocc"}, default "ert"
        The expected running time to the target; log₁₀ of the error at the budget; or the area over the curve
        of that error.
    """

    benchmark = TargetRuns

    budget_per_dimension: PositiveInt = DEFAULT_BUDGET
    runs: PositiveInt = 5
    target: float | None = DEFAULT_TARGET
    measure: Literal["ert", BudgetMeasure] = "ert"

    @property
    def baselines(self) -> tuple[str, ...]:  # type: ignore[override]
        """The baselines that suit the measure."""
        return (RuntimePerformance if self.measure in (None, "ert", "runs") else QualityPerformance).baselines

    def idle_keys(self) -> Mapping[str, str]:
        """Name the keys of run times, if the measure is another."""
        keys = ("target", "penalty") if self.measure in BUDGET_MEASURES else ()
        return dict.fromkeys(keys, f"it is for run times, and performance.measure is {self.measure}")

    def check(self, suite: Suite) -> None:
        """Refuse a target that runs do not record, or a function whose optimum is unknown."""
        super().check(suite)
        self._target_index()
        for problem in suite.one_of_each():
            if problem.optimum is None:
                raise InputError(
                    f"{problem.identity} has no `optimum`, from which errors are measured: "
                    "use performance=relative, set it to the best value known, or bring qualities with "
                    "performance=files"
                )

    def table(self, suite: Suite, runs: Mapping[str, list[State]]) -> Table:
        """Make the table of the measure."""
        cells = padded(self.live_runs(suite, runs))
        if self.measure in BUDGET_MEASURES:
            return self.table_at_budget(suite.problems(), sorted(self.solvers), cells)
        return RuntimeTable.of_runs(suite.problems(), sorted(self.solvers), cells, self.penalty)

    def table_at_budget(self, problems: Array, solvers: Sequence[str], runs: Array) -> Table:
        """Make the table of precisions or of AOCCs, from runs of shape (P, K, R)."""
        table, maximise = TABLES[self.measure], self.measure == "aocc"
        return table.of(problems, solvers, runs["value"], maximise=maximise, instances=runs["instance"])

    def live_runs(self, suite: Suite, runs: Mapping[str, list[State]]) -> list[list[Array]]:
        """Return the runs of each solver, in alphabetical order, on each problem."""
        by_solver = []
        for measured in self.by_solver(runs).values():
            cases, hits = measured["cases"], measured["hits"][:, self._target_index()]
            values = measured[self.measure] if self.measure in BUDGET_MEASURES else hits
            own = runs_of(values, measured["evaluations"], cases["instance"])
            by_solver.append(by_problem(own, cases, suite.problems()))
        return by_solver

    def _target_index(self) -> int:
        target = DEFAULT_TARGET if self.target is None else self.target
        if not (close := np.isclose(TARGETS, target, rtol=0.01, atol=0)).any():
            steps = "1e2, 1e1, ..., 1e-8, or one of the four steps within a decade"
            raise InputError(f"performance.target={self.target}: for live runs it should be one of {steps}")
        return int(close.argmax())
