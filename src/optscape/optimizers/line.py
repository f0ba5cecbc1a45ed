"""Brent-STEP on one line: where to evaluate next, given all that was seen on [0, 1]."""

import math

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.compiled import kernel

# A step takes time in proportion to the points on the line.
MOST_POINTS = 1000
#: The least gain that is worth an evaluation.
GAIN = 1e-10
#: Points closer than this are one point.
RESOLUTION = 1e-13
#: This often, the best bracket is refined even if its parabola promises no gain.
BRENT_PERIOD = 10
GOLDEN = (3 - math.sqrt(5)) / 2


class Line:
    """The points seen on a line, in order, each with its gap above the best value."""

    def __init__(self, start: float) -> None:
        self._positions = np.full(MOST_POINTS, start)
        self._gaps = np.zeros(MOST_POINTS)
        self._count = 1
        self._asked = start

    def ask(self) -> float:
        self._asked = _next_position(self._positions, self._gaps, self._count)
        return self._asked

    def tell(self, gap: float) -> None:
        _insert(self._positions, self._gaps, self._count, self._asked, gap)
        self._count += 1


@kernel
def _insert(x: Floats, gaps: Floats, count: int, position: float, gap: float) -> None:
    i = count
    while i > 0 and x[i - 1] > position:
        x[i], gaps[i] = x[i - 1], gaps[i - 1]
        i -= 1
    x[i], gaps[i] = position, gap
    if gap < 0:
        for i in range(count + 1):
            gaps[i] -= gap


@kernel
def _next_position(x: Floats, gaps: Floats, count: int) -> float:
    if count < 3:
        return count - 1.0  # the two ends
    bracket, vertex, lowest = 0, 0.0, np.inf
    for i in range(1, count - 1):
        if gaps[i - 1] > gaps[i] < gaps[i + 1] and x[i + 1] - x[i - 1] > 4 * RESOLUTION:
            position, gap = _parabola(x, gaps, i)
            if gap < lowest:
                bracket, vertex, lowest = i, position, gap
    if bracket and (lowest < -GAIN or count % BRENT_PERIOD == 0):
        return _brent_step(x[bracket - 1], x[bracket], x[bracket + 1], vertex)
    return _step(x, gaps, count)


@kernel
def _parabola(x: Floats, gaps: Floats, i: int) -> tuple[float, float]:
    """The vertex of the parabola through point i and its neighbours."""
    left = (gaps[i] - gaps[i - 1]) / (x[i] - x[i - 1])
    right = (gaps[i + 1] - gaps[i]) / (x[i + 1] - x[i])
    curvature = (right - left) / (x[i + 1] - x[i - 1])
    slope = left + curvature * (x[i] - x[i - 1])
    return x[i] - slope / (2 * curvature), gaps[i] - slope * slope / (4 * curvature)


@kernel
def _brent_step(left: float, middle: float, right: float, vertex: float) -> float:
    """The vertex if it is near the middle, where the parabola can be trusted; else a golden section."""
    if RESOLUTION < abs(vertex - middle) < min(middle - left, right - middle) / 2:
        return vertex
    far = left if middle - left > right - middle else right
    return middle + GOLDEN * (far - middle)


@kernel
def _step(x: Floats, gaps: Floats, count: int) -> float:
    """STEP: halve the interval in which the flattest parabola through its ends would bring a gain."""
    easiest, least = 0, np.inf
    for i in range(count - 1):
        width = x[i + 1] - x[i]
        # The root of that parabola's curvature.
        difficulty = (math.sqrt(gaps[i] + 100 * GAIN) + math.sqrt(gaps[i + 1] + 100 * GAIN)) / width
        if difficulty < least and width > RESOLUTION:
            easiest, least = i, difficulty
    return (x[easiest] + x[easiest + 1]) / 2
