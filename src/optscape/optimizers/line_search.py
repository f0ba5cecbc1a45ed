"""A line search on values alone, for a direction whose slope is known. It also crosses kinks."""

import math
from bisect import bisect
from collections.abc import Sequence

import numpy as np

from optscape.core.arrays import Floats
from optscape.optimizers.local_search import LocalSearch

#: A step that achieves more than this share of what the slope predicts has not crossed a kink yet.
NEARLY_LINEAR = 0.9
#: A step is good enough once a parabola promises to add less than this share to its gain.
LEAST_REFINEMENT = 0.1
#: The factors by which one trial may be longer or shorter than the one before.
MOST_GROWTH = 4
LEAST_SHRINKING = 0.05
MAX_REFINED_TRIALS = 8
MAX_TRIALS = 25
#: With so many workers or more, these multiples of the first length are tried at once, one for each.
LEAST_AT_ONCE = 3
LENGTHS = np.array([1, 0.3, 3, 0.1, 0.55, 1.7, 0.03, 9, 0.17, 5, 0.75, 1.3, 0.01, 27])


def vertex(x: Sequence[float], y: Sequence[float]) -> tuple[float, float]:
    """The position and value of the minimum of the parabola through three points, or NaN if it has none."""
    left, right = (y[1] - y[0]) / (x[1] - x[0]), (y[2] - y[1]) / (x[2] - x[1])
    curvature = (right - left) / (x[2] - x[0])
    return _vertex(x[1], y[1], left + curvature * (x[1] - x[0]), curvature)


def _vertex(x: float, y: float, slope: float, curvature: float) -> tuple[float, float]:
    if not 0 < curvature < math.inf:
        return math.nan, math.nan
    return x - slope / (2 * curvature), y - slope * slope / (4 * curvature)


class LineSearch:
    """Looks for a step that decreases the value, but by clearly less than the slope predicts.

    On a smooth function it lies near the minimum. At a kink it lies just beyond, where the next gradient
    tells BFGS of the other side (Lewis and Overton, 2013).
    """

    def __init__(self, search: LocalSearch, x: Floats, value: float, direction: Floats, slope: float) -> None:
        self._search, self._x, self._value, self._direction, self._slope = search, x, value, direction, slope
        moving = direction != 0
        # The path bends at each bound, and ends once every variable has reached one.
        self._longest = max(1.0, float((((direction > 0) - x)[moving] / direction[moving]).max()))
        # A shorter step changes neither the value nor the point.
        self._shortest = max(search.resolution / -slope, math.ulp(0.5) / float(np.abs(direction).max()))
        #: The lengths tried so far, in order, and how much the value rose at each.
        self._lengths, self._rises = [0.0], [0.0]
        self._values: dict[float, float] = {}

    def run(self, length: float) -> tuple[Floats, float] | None:
        """Return a lower point and its value, or None. `length` is the first multiple of the direction."""
        if self._search.objective.allotted >= LEAST_AT_ONCE:
            self._try_at_once(length)
        else:
            while length not in self._values and len(self._values) < MAX_TRIALS:
                self._record(length, self._search(self._point(length)))
                if not (length := self._next_length()) > self._shortest:
                    break
        found = self._lengths[self._lowest_crossing() or self._lowest()]
        return (self._point(found), self._values[found]) if found else None

    def _next_length(self) -> float:
        """The length to try next, or 0 if the search is over."""
        lengths, rises, best = self._lengths, self._rises, self._lowest()
        if not best:
            position, _ = self._first_vertex()
            return position if position > LEAST_SHRINKING * lengths[1] else LEAST_SHRINKING * lengths[1]
        farthest = min(MOST_GROWTH * lengths[best], self._longest)
        if not (crossing := self._lowest_crossing()):
            return farthest if best == len(lengths) - 1 else (lengths[best] + lengths[best + 1]) / 2
        if crossing != best or len(self._values) > MAX_REFINED_TRIALS:
            return 0
        first = min(best - 1, len(lengths) - 3)
        position, rise = self._first_vertex() if first < 0 else vertex(lengths[first:], rises[first:])
        return min(position, farthest) if rise < (1 + LEAST_REFINEMENT) * rises[best] else 0

    def _try_at_once(self, length: float) -> None:
        search, objective = self._search, self._search.objective
        lengths = np.unique(np.minimum(length * LENGTHS[: objective.allotted], self._longest))
        while not self._lowest() and lengths[-1] > self._shortest and len(self._values) < MAX_TRIALS:
            points = np.array([self._point(each) for each in lengths])
            values = objective.batch(objective.from_unit(points))
            search.see(points[values.argmin()], float(values.min()))
            search.count(LEAST_AT_ONCE)
            for each, value in zip(lengths.tolist(), values.tolist(), strict=True):
                self._record(each, value)
            lengths = lengths * (lengths[0] / lengths[-1] / 2)

    def _point(self, length: float) -> Floats:
        return (self._x + length * self._direction).clip(0, 1)

    def _record(self, length: float, value: float) -> None:
        self._lengths.insert(place := bisect(self._lengths, length), length)
        self._rises.insert(place, value - self._value)
        self._values[length] = value

    def _first_vertex(self) -> tuple[float, float]:
        """The minimum of the parabola that has the known slope, and passes through the shortest trial."""
        length = self._lengths[1]
        return _vertex(0, 0, self._slope, (self._rises[1] / length - self._slope) / length)

    def _lowest(self) -> int:
        return self._rises.index(min(self._rises))

    def _lowest_crossing(self) -> int:
        """The place of the lowest trial that has gained, but no longer in line with the slope. Else 0."""
        trials = enumerate(zip(self._lengths, self._rises, strict=True))
        crossing = [
            (rise, i) for i, (length, rise) in trials if NEARLY_LINEAR * length * self._slope < rise < 0
        ]
        return min(crossing, default=(0, 0))[1]
