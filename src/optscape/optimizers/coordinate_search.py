"""Brent-STEP in one variable: parabolic interpolation near a minimum, and STEP elsewhere."""

import math

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.compiled import in_place, subroutine

#: The most points that one search holds. A step takes time in proportion to their number.
MAX_POINTS = 1000
#: The smallest improvement that is worth an evaluation.
MIN_IMPROVEMENT = 1e-10
#: Points closer than this count as the same.
RESOLUTION = 1e-13
#: Once in this many steps, the best bracket is refined even if its parabola predicts no improvement.
BRENT_PERIOD = 10
GOLDEN_SECTION = (3 - math.sqrt(5)) / 2


class CoordinateSearch:
    """A search of [0, 1], which keeps its points in order, each with its gap above the best value."""

    def __init__(self, start: float) -> None:
        self._positions = np.full(MAX_POINTS, start)
        self._gaps = np.zeros(MAX_POINTS)
        self._count = 1
        self._asked = start

    def ask(self) -> float:
        """Return the position to evaluate next."""
        self._asked = _next_position(self._positions, self._gaps, self._count)
        return self._asked

    def tell(self, gap: float) -> None:
        """Record that position's value, less the best value before it."""
        _insert(self._positions, self._gaps, self._count, self._asked, gap)
        self._count += 1


@in_place
def _insert(x: Floats, gaps: Floats, count: int, position: float, gap: float) -> None:
    i = count
    while i > 0 and x[i - 1] > position:
        x[i], gaps[i] = x[i - 1], gaps[i - 1]
        i -= 1
    x[i], gaps[i] = position, gap
    if gap < 0:
        for i in range(count + 1):
            gaps[i] -= gap


@in_place
def _next_position(x: Floats, gaps: Floats, count: int) -> float:
    if count < 3:
        return count - 1.0  # the two ends
    bracket, vertex, lowest = 0, 0.0, np.inf
    for i in range(1, count - 1):
        if gaps[i - 1] > gaps[i] < gaps[i + 1] and x[i + 1] - x[i - 1] > 4 * RESOLUTION:
            position, gap = _parabola(x, gaps, i)
            if gap < lowest:
                bracket, vertex, lowest = i, position, gap
    if bracket and (lowest < -MIN_IMPROVEMENT or count % BRENT_PERIOD == 0):
        return _brent_step(x[bracket - 1], x[bracket], x[bracket + 1], vertex)
    return _step(x, gaps, count)


@subroutine
def _parabola(x: Floats, gaps: Floats, i: int) -> tuple[float, float]:
    """Return the position and the value of the vertex of the parabola through point i and its neighbours."""
    left = (gaps[i] - gaps[i - 1]) / (x[i] - x[i - 1])
    right = (gaps[i + 1] - gaps[i]) / (x[i + 1] - x[i])
    curvature = (right - left) / (x[i + 1] - x[i - 1])
    slope = left + curvature * (x[i] - x[i - 1])
    return x[i] - slope / (2 * curvature), gaps[i] - slope * slope / (4 * curvature)


@subroutine
def _brent_step(left: float, middle: float, right: float, vertex: float) -> float:
    """Return the vertex if it is near the middle of the bracket, and otherwise a golden-section point."""
    if RESOLUTION < abs(vertex - middle) < min(middle - left, right - middle) / 2:
        return vertex
    far = left if middle - left > right - middle else right
    return middle + GOLDEN_SECTION * (far - middle)


@subroutine
def _step(x: Floats, gaps: Floats, count: int) -> float:
    """Take a STEP step: bisect the interval in which an improvement needs the least curvature."""
    easiest, least_difficulty = 0, np.inf
    for i in range(count - 1):
        width = x[i + 1] - x[i]
        # The square root of the curvature of a parabola through both ends that dips below the best value.
        dip = 100 * MIN_IMPROVEMENT
        difficulty = (math.sqrt(gaps[i] + dip) + math.sqrt(gaps[i + 1] + dip)) / width
        if difficulty < least_difficulty and width > RESOLUTION:
            easiest, least_difficulty = i, difficulty
    return (x[easiest] + x[easiest + 1]) / 2
