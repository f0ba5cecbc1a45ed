"""Runs a solver and records its traces. Nothing here depends on the other solvers, or on the scoring."""

import math
from itertools import product

import numpy as np
from pydantic import NonNegativeInt, PositiveFloat, PositiveInt

from optscape.core.arrays import Floats, Ints, State
from optscape.core.outcome import Outcome
from optscape.core.problem import Problem, Suite
from optscape.core.progress import progress
from optscape.core.rows import Case
from optscape.core.seeds import derive, stream
from optscape.core.table import Benchmark
from optscape.optimizers.base import Optimizer
from optscape.optimizers.objective import Objective
from optscape.performance.benchmark.trace import RelativeTo, RunTrace, packed

#: A run ends this close to a known optimum, or closer in proportion if it started within 1 of it.
FINEST = 1e-8
_POINTS_FOR_MEDIAN = 1001


class TraceRuns(Benchmark):
    """Records the traces of one solver's runs.

    Parameters
    ----------
    optimizer : Optimizer
    budget : int
        The evaluations of one run.
    runs, first : int
        How many runs to make on each instance, and the number of the first.
    random_start : bool
        Whether each run gets a random `x0`, which is the same for every solver.
    median : bool
        Whether to record the median over the box, which costs 1,001 evaluations of each instance.
    stop : tuple of float and str, optional
        A run ends at this error, relative to that. By default it goes on to `FINEST`.
    """

    optimizer: Optimizer
    budget: PositiveInt
    runs: PositiveInt = 1
    first: NonNegativeInt = 0
    random_start: bool = False
    median: bool = False
    stop: tuple[PositiveFloat, RelativeTo] | None = None

    def run(self, suite: Suite, seed: int) -> State:
        """Run the solver on every instance of every problem."""
        traces = []
        instances = list(product(suite.problems().tolist(), suite.instances))
        for (function, dimension), instance in progress(instances, "problem instances"):
            numbers = function, dimension, instance
            median = _median(suite.instantiate(*numbers)) if self.median else math.nan
            for repetition in range(self.first, self.first + self.runs):
                case = Case(*numbers, 0, repetition)
                traces.append(self.trace(suite.instantiate(*numbers), case, seed, median))
        return packed(traces)

    def trace(self, problem: Problem, case: Case, seed: int, median: float = math.nan) -> RunTrace:
        """Make one run on a problem that has just been built."""
        assert problem.identity is not None
        box = Objective(problem, budget=1)
        # Plain assignment would fail on a problem that is a frozen dataclass.
        if self.random_start:
            vars(problem)["x0"] = box.to_problem(box.random_points(1, stream(seed, "start", *case))[0])
        trace = RunTrace(problem.identity, case.repetition, self.budget, np.empty(0), np.empty(0))
        seeded = {"budget": self.budget, "seed": derive(seed, "benchmark", *case)}
        if problem.objectives > 1:
            values = self.optimizer(problem, **seeded).values.reshape(-1, problem.objectives)
            corners = [getattr(problem, name, None) for name in ("ideal", "nadir")]
            stated = np.empty(0) if any(corner is None for corner in corners) else np.array(corners, float)
            rows = _not_dominated_before(values)
            return trace._replace(evaluations=rows + 1.0, values=values[rows], corners=stated)

        if problem.x0 is None:
            x0 = box.to_problem(box.from_unit(np.full(box.dimension, 0.5)))
        else:
            x0 = np.array(problem.x0, dtype=float)
        truth = problem.true_value(x0)
        start = float(problem.outcome(x0).value if truth is None else truth)
        trace = trace._replace(optimum=float(box.optimum), start=start, median=median)
        if truth is None:
            values = self.optimizer(problem, **seeded, target=self._target(trace)).values
            rows = _improvements(values)
            return trace._replace(evaluations=rows + 1.0, values=values[rows, None])

        vars(problem)["rng"] = stream(seed, "noise", *case)
        result = self.optimizer(watched := _Watched(problem), **seeded, target=None)
        # Until a solver recommends a point, its answer is the one with the lowest noisy value.
        first = min((nfev for nfev, _ in result.recommendations), default=result.nfev + 1)
        answers = {row + 1: watched.points[row] for row in _improvements(result.values) if row + 1 < first}
        answers |= {max(nfev, 1): x for nfev, x in result.recommendations}
        values = np.array([problem.true_value(x) for x in answers.values()], dtype=float)
        values[np.isnan(values)] = np.inf
        return trace._replace(evaluations=np.array(list(answers), dtype=float), values=values[:, None])

    def _target(self, trace: RunTrace) -> float:
        """The distance to the optimum at which a run ends."""
        if self.stop is None:
            return FINEST * min(1, trace.scale("start", trace.optimum))
        return self.stop[0] * trace.scale(self.stop[1], trace.optimum)


class _Watched(Problem):
    """A problem that keeps the points at which it is evaluated, and hides its true values."""

    def __init__(self, problem: Problem) -> None:
        self.bounds, self.space, self.x0 = problem.bounds, problem.space, problem.x0
        self.feasibility, self.identity = problem.feasibility, problem.identity
        self.points: list[Floats] = []
        self._problem = problem

    def evaluate(self, x: Floats) -> Floats:
        self.points.extend(x.copy())
        return self._problem.evaluate(x)

    def evaluate_point(self, x: Floats) -> float:
        self.points.append(x.copy())
        return self._problem.evaluate_point(x)

    def outcome(self, x: Floats) -> Outcome:
        self.points.append(x.copy())
        return self._problem.outcome(x)


def _median(problem: Problem) -> float:
    """The median value over the box, whether or not the points are feasible."""
    if problem.objectives > 1:
        return math.nan
    assert problem.identity is not None
    box, rng = Objective(problem, budget=1), stream(0, "median", problem.identity.function)
    points = box.to_problem(box.random_points(_POINTS_FOR_MEDIAN, rng))
    values = [problem.outcome(x).value if (y := problem.true_value(x)) is None else y for x in points]
    return float(np.median(np.where(np.isfinite(values), values, np.inf)))


def _improvements(values: Floats) -> Ints:
    """The indices of the finite values that are lower than all before them."""
    lowest = np.minimum.accumulate(np.r_[np.inf, np.where(np.isfinite(values), values, np.inf)])
    return np.flatnonzero(lowest[1:] < lowest[:-1])


def _not_dominated_before(values: Floats) -> Ints:
    """The indices of the finite points (n, m) that no earlier one dominates or equals."""
    import moocore

    rows = np.flatnonzero(np.isfinite(values).all(axis=1))
    # With time as one more objective, a later point cannot dominate an earlier one.
    return rows[moocore.is_nondominated(np.c_[values[rows], rows])] if len(rows) else rows
