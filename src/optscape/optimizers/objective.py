"""The budgeted objective, through which every solver sees its problem."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.history import Evaluation, History
from optscape.core.outcome import Outcome
from optscape.core.problem import Problem
from optscape.core.space import Space

#: Distances to the optimum, from 1e2 down to 1e-8, five per decade.
TARGETS = np.array([10.0 ** (fifths / 5) for fifths in range(10, -41, -1)])
TARGETS.flags.writeable = False


class Stop(BaseException):
    """The run is over. It is not an `Exception`, so that no library's error handling swallows it."""


@dataclass(frozen=True)
class Result:
    """What a solver found.

    Attributes
    ----------
    x : ndarray
        The best point (D,). With m objectives it is the front (n, D), in order of the first objective.
    fun : float or ndarray
        The value of `x`, or the front's values (n, m).
    nfev : int
        The number of evaluations.
    hits : ndarray
        The evaluation at which each of `TARGETS` was first reached, or infinity.
    values : ndarray
        The value of every evaluation, in order, with infinity for an infeasible point.
    recommendations : list of tuple
        Each point that the solver gave as its answer under noise, after the evaluations that it had spent.
    """

    x: Floats
    fun: Any
    nfev: int
    hits: Floats
    values: Floats
    recommendations: list[tuple[int, Floats]]


@dataclass(slots=True, eq=False)
class Submission:
    """A point that a solver has handed out without waiting for it, and in time its answer."""

    x: Floats
    #: None until the answer has come.
    evaluation: Evaluation | None = None
    #: What `Objective.batch` would give for it.
    value: float = math.inf


class Objective:
    """Evaluates a problem until the budget is spent or the target is reached, and then raises `Stop`.

    Points are clipped to the box. A value that is not finite comes back as +inf, the worst.

    Parameters
    ----------
    problem : Problem
        What is minimised.
    budget : int
        The number of evaluations.
    target : float, optional
        Stop within this distance of `problem.optimum`, if that is known.

    Attributes
    ----------
    lower, upper, width : ndarray of shape (D,)
        The box. It is the unit cube if the problem has a `space`.
    x0 : ndarray of shape (D,), or None
        Where to start, if the problem says so.
    remaining : int
        The evaluations that are left.
    history : History
        The values so far, and the incumbent.
    """

    _read_only_for_plugins = ("lower", "upper", "width", "problem")

    def __init__(self, problem: Problem, budget: int, target: float | None = None) -> None:
        self.problem = problem
        space = problem.space
        box = problem.bounds if space is None else np.tile([0.0, 1.0], (space.dimension, 1))
        self.dimension = len(box)
        self.lower, self.upper = np.array(box.T, dtype=np.float64, order="C")
        self.width = self.upper - self.lower
        self.x0 = None if problem.x0 is None else self.from_problem(np.array([problem.x0], dtype=float))[0]
        #: NaN where unknown, so that no distance to it is ever within a target.
        self.optimum = math.nan if problem.optimum is None else problem.optimum
        self.target = -math.inf if target is None else target
        self.remaining = budget
        self.history = History(keep_points=False)
        #: How far noise or rounding may move a value near the best, and that over the range of values.
        self.error = self.relative_error = 0.0
        #: The shape (D, D) of the valley, while the best point lies in a kink that no solver has followed.
        self.kink: Floats | None = None
        #: Whether the function has proved separable, and the search that exploits it has not ended yet.
        self.separating = False
        #: Gives, for free, the last of a point's constraints and equalities: those that the user has stated.
        self.known_constraints: Callable[[Floats], Outcome] | None = None
        #: How many points are evaluated at once, so that a batch of up to so many takes no longer than one.
        self.workers = 1
        self.recommendations: list[tuple[int, Floats]] = []
        self._kept: list[tuple[Floats, Floats]] = []
        self._latest: tuple[Floats, Floats] = np.empty((0, self.dimension)), np.empty((0, problem.objectives))
        self._evaluate = self._evaluate_in_space if space else problem.evaluate_point

    @cached_property
    def space(self) -> Space:
        """The kinds of the variables: see its `levels`, `discrete`, `unordered` and `snap`."""
        return self.problem.space or Space([(0, 1)] * self.dimension)

    @property
    def nfev(self) -> int:
        """The evaluations so far."""
        return len(self.history)

    @property
    def left(self) -> int:
        """The evaluations that are left to the whole run, to plan by. In a portfolio, solvers share them."""
        return self.remaining

    @property
    def allotted(self) -> int:
        """How many of the `workers` this solver can count on now. In a portfolio, solvers share them."""
        return self.workers

    @property
    def x(self) -> Floats:
        """A copy of the best point so far."""
        best = self.history.best
        return np.full(self.dimension, np.nan) if best is None else best.x.copy()

    @property
    def fun(self) -> float:
        """The best value so far, or infinity."""
        return self.history.lowest

    @property
    def hits(self) -> Floats:
        """The evaluation at which each of `TARGETS` was first reached, or infinity."""
        values = self.history.values if self.problem.objectives == 1 else np.empty(0)
        # Only the evaluations up to the incumbent's can be hits.
        gaps = values[: (values == self.fun).argmax() + 1 if len(values) else 0] - self.optimum
        gaps[~np.isfinite(gaps)] = np.inf
        before = len(gaps) - np.searchsorted(np.minimum.accumulate(gaps, out=gaps)[::-1], TARGETS, "right")
        return np.where(before < len(gaps), before + 1, np.inf)

    def __call__(self, x: Floats) -> float:
        """The value of one point (D,), for a problem with one objective."""
        if not self.remaining:
            raise Stop
        x = self.within(x)
        value = float(self._evaluate(x))
        self.remaining -= 1
        if self.history.add_value(x, value):
            self._stop_at_target()
        return value if math.isfinite(value) else math.inf

    def batch(self, x: Floats) -> Floats:
        """The values, (n,) or (n, m), of points (n, D). If the budget ends, the first ones count."""
        if not self.remaining:
            raise Stop
        points = self.within(np.ascontiguousarray(x[: self.remaining]))
        values = self.problem.evaluate(self.to_problem(points))
        values = np.where(np.isfinite(values), values, np.inf)
        self.record(points, values)
        if len(points) < len(x):
            raise Stop
        return values

    def evaluate(self, x: Floats) -> list[Evaluation]:
        """Evaluate points (n, D), with their constraints and residuals.

        Each evaluation holds the point that was really evaluated, where integers and choices are whole.
        """
        evaluations = []
        for point in self.space.snap(self.within(x)):
            if not self.remaining:
                raise Stop
            outcome = self.problem.outcome(self.to_problem(point))
            evaluations.append(evaluation := Evaluation.of(point, outcome, self.problem.feasibility))
            self.history.add(evaluation)
            if self.problem.objectives > 1 and not evaluation.violation:
                self.keep(point[None], evaluation.y[None])
            self.remaining -= 1
            self._stop_at_target()
        return evaluations

    def submit(self, x: Floats) -> Submission:
        """Hand out one point (D,) of a problem with one objective, and come back once a worker is free.

        With one worker, the point then has its answer. With more, see `Speculation`.
        """
        [found] = self.evaluate(x[None])
        return Submission(x, found, found.y if found.status == "ok" else math.inf)

    def wait(self) -> None:
        """Come back once another of this solver's submissions has its answer."""

    def shared(self) -> list[Evaluation]:
        """The evaluations that this solver did not ask for, such as other solvers'. Each is given once."""
        return []

    def recommend(self, x: Floats) -> None:
        """Give the point that is best by the solver's estimate, since under noise the lowest is lucky."""
        self.recommendations.append((self.nfev, self.within(x)))

    def record(self, x: Floats, values: Floats) -> None:
        """Count evaluations that compiled code made, in the box and within `remaining`."""
        self._latest = x, values
        self.history.add_batch(x, values)
        self.remaining -= len(values)
        self._stop_at_target()

    def keep(self, x: Floats, values: Floats) -> None:
        """Add evaluated points (n, D) to those from which the front of several objectives is taken."""
        self._kept.append((np.array(x), np.array(values)))

    def result(self) -> Result:
        """The incumbent or, with several objectives, the kept points that no other dominates."""
        recommendations = [(nfev, self.to_problem(x)) for nfev, x in self.recommendations]
        rest = self.nfev, self.hits, self.history.values, recommendations
        if self.problem.objectives == 1:
            return Result(self.to_problem(self.x), self.fun, *rest)
        import moocore

        # A budget can end before the solver has anything to show.
        kept = [part for part in self._kept if len(part[0])] or [self._latest]
        x, y = map(np.concatenate, zip(*kept, strict=True))
        rows = np.flatnonzero(np.isfinite(y).all(axis=1))
        rows = rows[moocore.is_nondominated(y[rows])] if len(rows) else rows
        rows = rows[np.argsort(y[rows, 0])]
        return Result(self.to_problem(x[rows]), y[rows], *rest)

    def to_problem(self, x: Floats) -> Floats:
        """The problem's own points, (D,) or (n, D), for points of the box."""
        return x if self.problem.space is None else self.problem.space.from_unit(x)

    def from_problem(self, points: Floats) -> Floats:
        """The points of the box for the problem's own points (n, D)."""
        return points if self.problem.space is None else self.problem.space.to_unit(points)

    def from_unit(self, unit: Floats) -> Floats:
        """Map the unit cube, where solvers need not care how each variable is scaled, onto the box."""
        return self.lower + unit * self.width

    def to_unit(self, x: Floats) -> Floats:
        """Map the box onto the unit cube."""
        return (x - self.lower) / np.where(self.width > 0, self.width, 1)

    def within(self, x: Floats) -> Floats:
        """The nearest points in the box. Unlike `clip`, this also moves a NaN coordinate into it."""
        return np.fmin(np.fmax(x, self.lower), self.upper)

    def inward(self, x: Floats, direction: Floats) -> Floats:
        """The direction, without the components that would leave the box at x."""
        return np.where(x == np.where(direction < 0, self.lower, self.upper), 0.0, direction)

    def random_points(self, count: int, rng: np.random.Generator) -> Floats:
        """Points (count, D) drawn uniformly from the box."""
        return self.within(self.from_unit(rng.random((count, self.dimension))))

    def hint(self) -> Floats | None:
        """A new incumbent, in the unit cube, that another solver of the portfolio found. It is given once."""
        return None

    def start(self, drawn: Floats) -> Floats:
        """Where to start a search: at the hint if there is one, and otherwise at `drawn`."""
        hint = self.hint()
        return drawn if hint is None else hint

    def _evaluate_in_space(self, x: Floats) -> float:
        return self.problem.evaluate_point(self.to_problem(x))

    def _stop_at_target(self) -> None:
        if self.history.lowest - self.optimum <= self.target:
            self.remaining = 0
