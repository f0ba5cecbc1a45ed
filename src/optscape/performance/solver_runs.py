"""What every table that is measured by running solvers has in common."""

from abc import abstractmethod
from collections.abc import Mapping
from itertools import product
from typing import Annotated, Any, ClassVar

import numpy as np
from pydantic import Field, PositiveInt

from optscape.core.arrays import Array, State, concatenated
from optscape.core.errors import InputError
from optscape.core.problem import Problem, Suite
from optscape.core.progress import progress
from optscape.core.rows import CASE, PROBLEM, Case, locate
from optscape.core.table import Benchmark, Performance
from optscape.optimizers.base import OneObjectiveSolver, Optimizer


class SolverRuns(Benchmark):
    """Runs a solver `runs` times on each instance. A subclass says what to record."""

    optimizer: Optimizer
    runs: PositiveInt = 1

    @abstractmethod
    def measure(self, problem: Problem, case: Case, seed: int) -> dict[str, Any]:
        """Run the solver on one case. Each list that is returned has an entry per run, as `cases` has."""

    def run(self, suite: Suite, seed: int) -> State:
        """Measure every case of the suite."""
        numbers = product(suite.functions, suite.dimensions, suite.instances, [0], range(self.runs))
        measured = [
            {"cases": np.array([case], CASE)} | self.measure(_noiseless(suite, case), case, seed)
            for case in progress(list(map(Case._make, numbers)), "solver runs")
        ]
        return concatenated(measured)


class SolverPerformance(Performance):
    """A table from runs of `solvers`. Its settings are passed on to the `benchmark` that has them too."""

    benchmark: ClassVar[type[SolverRuns]]

    solvers: Annotated[dict[str, OneObjectiveSolver], Field(min_length=2)]

    def benchmarks(self) -> Mapping[str, Benchmark]:
        """Return the runs of each solver."""
        shared = {key: value for key, value in self if key in self.benchmark.model_fields}
        return {name: self.benchmark(optimizer=solver, **shared) for name, solver in self.solvers.items()}

    def has_runs(self) -> bool:
        """Return True, since live runs are kept one by one."""
        return True

    def by_solver(self, runs: Mapping[str, list[State]]) -> dict[str, State]:
        """Join each solver's runs over all dimensions, with the solvers in alphabetical order."""
        return {solver: concatenated(runs[solver]) for solver in sorted(self.solvers)}


def _noiseless(suite: Suite, case: Case) -> Problem:
    """Build the problem of a case, and refuse it if a lucky draw could count as a success."""
    problem = suite.instantiate(*case[:3])
    if problem.true_value(np.mean(problem.bounds, axis=1)) is not None:
        raise InputError(
            f"{problem.identity} is noisy, so a live run would be scored by its luckiest draw: compare "
            "solvers with study=benchmark, or select from their logs with performance=files"
        )
    return problem


def by_problem(runs: Array, cases: Array, problems: Array) -> list[Array]:
    """Group one solver's runs, of which each case has one, by their problems."""
    index = locate(cases, problems, PROBLEM)
    return [runs[index == row] for row in range(len(problems))]
