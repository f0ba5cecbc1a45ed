"""Live runs, scored on targets that are relative to each problem's range, so that no optimum is needed."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from pydantic import PositiveInt

from optscape.core.arrays import Floats, State
from optscape.core.problem import Problem, Suite
from optscape.core.rows import Case
from optscape.core.runs import mean_of_runs, padded, runs_of
from optscape.core.seeds import derive, stream
from optscape.core.table import Table
from optscape.performance.runtime import RuntimePerformance, RuntimeTable
from optscape.performance.solver_runs import SolverPerformance, SolverRuns, by_problem

#: How far each target lies from the best known value toward the median over the box.
LEVELS = 10.0 ** -np.arange(1, 7)
#: A target that a run misses costs this many budgets.
MISS = 10
_CHECKPOINTS = 200
_POINTS_FOR_MEDIAN = 101


class Progress(SolverRuns):
    """Records each run's best value so far, at checkpoints that are evenly spaced on a log scale."""

    budget_per_dimension: PositiveInt
    most: PositiveInt

    def measure(self, problem: Problem, case: Case, seed: int) -> dict[str, Any]:
        """Record one run, with the median and the optimum that its targets lie between."""
        low, high = problem.bounds.T
        sample = stream(seed, "median", *case).uniform(low, high, (_POINTS_FOR_MEDIAN, problem.dimension))
        median = float(np.median(np.nan_to_num(problem.evaluate(sample), nan=np.inf)))
        optimum = np.inf if problem.optimum is None else problem.optimum
        budget = min(self.budget_per_dimension * problem.dimension, self.most)
        target = LEVELS[-1] * (median - optimum)
        result = self.optimizer(problem, budget=budget, seed=derive(seed, "benchmark", *case), target=target)
        bests = np.fmin.accumulate(np.where(np.isfinite(result.values), result.values, np.inf))
        checkpoints = np.geomspace(1, budget, _CHECKPOINTS).round()
        bests = bests[np.minimum(checkpoints.astype(int), len(bests)) - 1]
        return {"checkpoints": [checkpoints], "bests": [bests], "median": [median], "optimum": [optimum]}


class GeometricTable(RuntimeTable):
    """A table whose runs hold the logarithms of run times, and whose `values` are their geometric means."""

    @staticmethod
    def average(values: Floats, spent: Floats) -> Floats:
        """Return the geometric mean of each cell's run times."""
        return np.exp(mean_of_runs(values))


class Relative(SolverPerformance, RuntimePerformance):
    """`performance=relative`: the evaluations that each solver needs to reach six targets.

    A solver's run time is their geometric mean over the targets and instances. The targets are set from the
    optimum or, where that is unknown, from the best value that any solver found.

    Parameters
    ----------
    solvers : dict of str to Optimizer
        At least two solvers, by name.
    budget_per_dimension : int, default 300
        The evaluations of one run, for each variable.
    most : int, default 3000
        No run is longer than this, whatever the dimension.
    runs : int, default 1
        The runs on each instance.
    """

    benchmark = Progress

    budget_per_dimension: PositiveInt = 300
    most: PositiveInt = 3000
    runs: PositiveInt = 1

    def table(self, suite: Suite, runs: Mapping[str, list[State]]) -> Table:
        """Make the table of run times."""
        problems, measured = suite.problems(), self.by_solver(runs)
        # The checkpoints, medians and optima are the same for every solver.
        shared = next(iter(measured.values()))
        checkpoints, median = shared["checkpoints"][:, None], shared["median"][:, None]
        bests = np.array([own["bests"] for own in measured.values()])  # (solvers, cases, checkpoints)
        least = np.fmin(shared["optimum"], np.fmin.reduce(bests[..., -1]))[:, None]
        reached = bests[:, :, None] <= (least + LEVELS * (median - least))[..., None]
        counts = np.where(reached, checkpoints, MISS * checkpoints[..., -1:]).min(axis=3)
        logs, cases = np.log(counts).mean(axis=2), shared["cases"]
        cells = padded(
            [by_problem(own, cases, problems) for own in runs_of(logs, instances=cases["instance"])]
        )
        return GeometricTable.of_runs(problems, list(measured), cells, self.penalty)
