"""Live runs, scored on targets that are relative to each problem's range. No optimum need be known."""

from collections.abc import Mapping
from typing import Annotated

import numpy as np
from pydantic import Field, PositiveInt

from optscape.core.arrays import Floats, State
from optscape.core.problem import Problem, Suite
from optscape.core.progress import progress
from optscape.core.rows import PROBLEM, Request, locate
from optscape.core.seeds import derive, stream
from optscape.core.table import Benchmark, Table
from optscape.optimizers.base import OneObjectiveSolver
from optscape.performance.runtime import RuntimePerformance, RuntimeTable

#: How far each target lies from the best known value toward the median over the box.
LEVELS = 10.0 ** -np.arange(1, 7)
#: A target that a run misses costs so many budgets.
MISS = 10
_CHECKPOINTS = 200


class Progress(Benchmark):
    """Records each run's best value at checkpoints that are evenly spaced on a log scale."""

    optimizer: OneObjectiveSolver
    budget_per_dimension: PositiveInt
    most: PositiveInt

    def run(self, suite: Suite, seed: int) -> State:
        cases = Request(suite.functions, suite.dimensions, suite.instances).cases()
        runs = [
            self._run(suite.build(*case[:3]), seed, case) for case in progress(cases.tolist(), "solver runs")
        ]
        names = "checkpoints", "bests", "median", "optimum"
        return {"cases": cases} | {
            name: np.array(part) for name, part in zip(names, zip(*runs, strict=True), strict=True)
        }

    def _run(self, problem: Problem, seed: int, case: tuple[int, ...]) -> tuple[Floats, Floats, float, float]:
        low, high = problem.bounds.T
        sample = stream(seed, "median", *case).uniform(low, high, (101, problem.dimension))
        median = float(np.median(np.nan_to_num(problem.evaluate(sample), nan=np.inf)))
        optimum = np.inf if problem.optimum is None else problem.optimum
        budget = min(self.budget_per_dimension * problem.dimension, self.most)
        target = LEVELS[-1] * (median - optimum)
        result = self.optimizer(problem, budget=budget, seed=derive(seed, "benchmark", *case), target=target)
        bests = np.fmin.accumulate(np.where(np.isfinite(result.values), result.values, np.inf))
        checkpoints = np.geomspace(1, budget, _CHECKPOINTS).round()
        return checkpoints, bests[np.minimum(checkpoints.astype(int), len(bests)) - 1], median, optimum


class Relative(RuntimePerformance):
    """A solver's run time is the geometric mean, over six targets and all instances, of its evaluations.

    The best known value is the optimum or, where that is unknown, the best that any solver found.
    """

    solvers: Annotated[dict[str, OneObjectiveSolver], Field(min_length=2)]
    budget_per_dimension: PositiveInt = 300
    #: No run is longer, whatever the dimension.
    most: PositiveInt = 3000

    def benchmarks(self) -> Mapping[str, Benchmark]:
        sizes = {"budget_per_dimension": self.budget_per_dimension, "most": self.most}
        return {name: Progress(optimizer=solver, **sizes) for name, solver in self.solvers.items()}

    def table(self, suite: Suite, runs: Mapping[str, list[State]]) -> Table:
        problems, solvers = suite.problems(), sorted(self.solvers)

        def joined(solver: str, name: str) -> Floats:
            return np.concatenate([part[name] for part in runs[solver]])

        cases, checkpoints, median, optimum = (
            joined(solvers[0], name) for name in ("cases", "checkpoints", "median", "optimum")
        )
        bests = np.array([joined(solver, "bests") for solver in solvers])  # (K, N, checkpoints)
        least = np.fmin(optimum, np.fmin.reduce(bests[..., -1]))[:, None]
        reached = bests[:, :, None] <= (least + LEVELS * (median[:, None] - least))[..., None]
        counts = np.where(reached, checkpoints[:, None], MISS * checkpoints[:, None, -1:]).min(axis=3)
        logs, line = np.log(counts).mean(axis=2), locate(cases, problems, PROBLEM)
        means = np.array([np.bincount(line, own) / np.bincount(line) for own in logs])
        return RuntimeTable.of(problems, solvers, np.exp(means.T), self.penalty)
