"""Performance measured by running solvers on the suite."""

from collections.abc import Mapping
from typing import Annotated

import numpy as np
from pydantic import Field, PositiveInt, field_validator

from optscape.core.arrays import Floats, State
from optscape.core.errors import InputError
from optscape.core.problem import Suite
from optscape.core.progress import progress
from optscape.core.rows import PROBLEM, Request, locate
from optscape.core.seeds import derive
from optscape.core.table import Benchmark, Table
from optscape.optimizers.base import OneObjectiveSolver
from optscape.optimizers.objective import TARGETS
from optscape.performance.runtime import RuntimePerformance, RuntimeTable, expected_running_time


class TargetRuns(Benchmark):
    """Records when each run reached each target, so that one set of runs serves any of them."""

    optimizer: OneObjectiveSolver
    budget_per_dimension: PositiveInt
    runs: PositiveInt

    def run(self, suite: Suite, seed: int) -> State:
        request = Request(suite.functions, suite.dimensions, suite.instances, (0,), tuple(range(self.runs)))
        cases = request.cases()
        runs = [
            self.optimizer(
                suite.build(*case[:3]),
                budget=self.budget_per_dimension * case[1],
                seed=derive(seed, "benchmark", *case),
            )
            for case in progress(cases.tolist(), "solver runs")
        ]
        return {
            "cases": cases,
            "targets": np.asarray(TARGETS),
            "hits": np.array([run.hits for run in runs]),
            "evaluations": np.array([run.nfev for run in runs]),
            "best": np.array([run.fun for run in runs]),
        }


class Live(RuntimePerformance):
    solvers: Annotated[dict[str, OneObjectiveSolver], Field(min_length=2)]
    budget_per_dimension: PositiveInt = 1000
    #: Runs on each instance.
    runs: PositiveInt = 1
    #: A run succeeds when it comes this close to the optimum.
    target: float = 1e-2

    @field_validator("target")
    @classmethod
    def _recorded(cls, target: float) -> float:
        if not np.isclose(TARGETS, target, rtol=0.01, atol=0).any():
            raise ValueError("should be one of 1e2, 1e1, ..., 1e-8, or one of the four steps within a decade")
        return target

    def benchmarks(self) -> Mapping[str, Benchmark]:
        return {
            name: TargetRuns(optimizer=solver, budget_per_dimension=self.budget_per_dimension, runs=self.runs)
            for name, solver in self.solvers.items()
        }

    def check(self, suite: Suite) -> None:
        super().check(suite)
        for function in suite.functions:
            if suite.build(function, suite.dimensions[0], suite.instances[0]).optimum is None:
                raise InputError(
                    f"function {function} has no `optimum`, from which performance.target is measured: "
                    "set it to the best value known, or bring qualities with performance=files"
                )

    def table(self, suite: Suite, runs: Mapping[str, list[State]]) -> Table:
        return RuntimeTable.of(suite.problems(), sorted(self.solvers), self.erts(suite, runs), self.penalty)

    def erts(self, suite: Suite, runs: Mapping[str, list[State]]) -> Floats:
        """A line for each problem, and a column for each solver in alphabetical order."""
        problems, solvers = suite.problems(), sorted(self.solvers)
        target = np.abs(np.log(np.asarray(TARGETS) / self.target)).argmin()
        ert = np.full((len(problems), len(solvers)), np.nan)
        for column, solver in enumerate(solvers):
            for part in runs[solver]:
                lines = locate(part["cases"], problems, PROBLEM)
                for line in np.unique(lines):
                    own = lines == line
                    ert[line, column] = expected_running_time(
                        part["hits"][own, target], part["evaluations"][own]
                    )
        return ert
