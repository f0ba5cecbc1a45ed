"""Brent-STEP in one variable: parabolic interpolation near a minimum, and STEP elsewhere."""

import math
from bisect import bisect

import numpy as np

from optscape.optimizers.line_search import vertex

#: The smallest improvement that is worth an evaluation.
MIN_IMPROVEMENT = 1e-9
#: Points closer than this count as the same.
RESOLUTION = 1e-13
#: A local minimum is refined while so many times its parabola's predicted gain would make it the best.
OPTIMISM = 300
#: A search's difficulty grows with this power of its number of points, so that no other search starves.
FAIRNESS = 4
#: After a failed step, a bracket with one side this many times longer is cut on that side.
LOPSIDED = 3
#: After so many short moves in a row the best is not refined: it creeps, because other variables shift it.
MOST_SHORT_MOVES = 32
SHORT_MOVE = 1e-3


class CoordinateSearch:
    """A global search of [0, 1], which keeps its points in order, each with its height above the best.

    Attributes
    ----------
    best, position : float
        The best position so far, and the one to evaluate next.
    promise : float
        The most that this is hoped to gain by refining a local minimum, or 0 if it explores.
    difficulty : float
        If it explores, how unlikely it is to gain.
    """

    def __init__(self, start: float) -> None:
        self._positions, self._heights, self._start = [start], [0.0], start
        self.best, self._short_moves = start, 0
        #: The local minima that may still become the best.
        self._open: set[float] = set()
        self.position, self.promise, self.difficulty = float(start < 0.5), 0.0, 0.0

    def tell(self, position: float, gap: float) -> None:
        """Record a position's value, less the best value before it, and choose the next position."""
        x, y = self._positions, self._heights
        if x[(new := bisect(x, position)) - 1] == position:  # A line can be too finely divided to go on.
            y[new - 1] = gap
        else:
            x.insert(new, position)
            y.insert(new, gap)
        if gap < 0:
            self._short_moves = self._short_moves + 1 if abs(position - self.best) < SHORT_MOVE else 0
            self.best, y[:] = position, [height - gap for height in y]
        self._open.update(x[max(new - 1, 0) : new + 2])
        steps = []
        for each in [*self._open]:
            if step := self._refinement(bisect(x, each) - 1, gap >= 0):
                steps.append(step)
            else:
                self._open.remove(each)
        if steps:
            self.promise, self.position = max(steps)
        else:
            self.promise, (self.difficulty, self.position) = 0, self._bisection()

    def alternative(self) -> tuple[float, float]:
        """A position that is neither the start nor the best, and its height. It is NaN if there is none."""
        points = zip(self._heights, self._positions, strict=True)
        others = sorted((y, x) for y, x in points if 0 < y < math.inf and x != self._start)
        height, position = others[len(others) // 2 - 1] if others else (math.nan, self._start)
        return position, height

    def _refinement(self, i: int, failed: bool) -> tuple[float, float] | None:
        """If point i is a local minimum that is worth refining, its promise and the next position near it."""
        x, y, last = self._positions, self._heights, len(self._positions) - 1
        before, after = i - (i > 0), i + (i < last)
        if last < 2 or y[before] < y[i] or y[after] < y[i]:
            return None
        if x[i] == self.best and self._short_moves >= MOST_SHORT_MOVES:
            return None
        position, height = self._interpolated(i, failed) if 0 < i < last else self._extrapolated(i)
        promise = OPTIMISM * (y[i] - height) - y[i]
        is_new = min(abs(position - x[before]), abs(position - x[i]), abs(position - x[after])) > RESOLUTION
        return (promise, position) if is_new and MIN_IMPROVEMENT < promise < math.inf else None

    def _interpolated(self, i: int, failed: bool) -> tuple[float, float]:
        """The next position within the bracket around point i, and the height that a parabola predicts."""
        x, y = self._positions, self._heights
        position, height = vertex(x[i - 1 : i + 2], y[i - 1 : i + 2])
        left, right = x[i] - x[i - 1], x[i + 1] - x[i]
        # A far end of the bracket says less than a second neighbour on the near side, if that is nearer.
        side, shorter, longer = (-1, left, right) if left < right else (1, right, left)
        if 0 <= (j := i + 2 * side) < len(x) and abs(x[j] - x[i]) < longer and y[j] > y[i + side]:
            near = slice(min(i, j), max(i, j) + 1)
            if x[i - 1] < (other := vertex(x[near], y[near]))[0] < x[i + 1]:
                position, height = other
        cut = math.sqrt(left * right)
        if failed and longer > LOPSIDED * shorter and abs(position - x[i]) < cut:
            position = x[i] - side * cut
        return position, height

    def _extrapolated(self, i: int) -> tuple[float, float]:
        """As `_interpolated`, for the first or the last point."""
        x, y = self._positions, self._heights
        three, inner, end = (slice(3), 1, 0.0) if i == 0 else (slice(-3, None), -2, 1.0)
        position, height = vertex(x[three], y[three])
        if 0 < position < 1:
            return position, height
        return end, y[i] - (y[inner] - y[i]) * abs((end - x[i]) / (x[inner] - x[i])) / 2

    def _bisection(self) -> tuple[float, float]:
        """STEP: the difficulty and the middle of the interval in which a gain needs the least curvature."""
        positions, heights = self._positions, self._heights
        # Mirror images of the outer points make each end the middle of an interval.
        x = np.fromiter([-positions[0], *positions, 2 - positions[-1]], float)
        roots = np.sqrt(np.fromiter([heights[0], *heights, heights[-1]], float) + MIN_IMPROVEMENT)
        # This is the inverse square root of the curvature of a parabola that dips below the best value.
        ease = (x[1:] - x[:-1]) / (roots[1:] + roots[:-1])
        i = ease.argmax()
        middle = min(max(float(x[i] + x[i + 1]) / 2, 0), 1)
        return len(positions) ** FAIRNESS / max(float(ease[i]), 1e-100), middle
