"""MOLE's descent to a point where no direction improves both objectives."""

from collections import deque
from math import inf, sqrt
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Floats
from optscape.optimizers.objective import Objective

Values = tuple[float, float]

_SHORTEST_STEP = 1e-6
_SHORTEST_DIRECTION = 1e-8
_ARMIJO = 1e-4
_HISTORY = 100
_ITERATIONS = 1000


class Point(NamedTuple):
    x: Floats
    y: Values


class Descent:
    """Barzilai-Borwein steps along the mean of the unit gradients, with a non-monotone line search."""

    def __init__(self, objective: Objective, difference: float, longest_step: float) -> None:
        from optscape.optimizers.biobjective.differences import Differences, units

        self._objective, self._longest, self._units = objective, longest_step, units
        self._differences = Differences(objective, difference, central=True)

    def point(self, x: Floats) -> Point:
        x = self._objective.within(x)
        return Point(x, tuple(self._objective.batch(x[None])[0].tolist()))

    def gradients(self, point: Point) -> Floats:
        return self._differences.gradients(point.x[None], np.array([point.y]))[0]

    def __call__(self, start: Point, reach: float = inf) -> Point:
        """It stops once it is `reach` away from the start."""
        previous, (_, previous_direction) = start, self._direction(start)
        point = self._first_step(start, previous_direction, reach)
        firsts, seconds = (deque([value], _HISTORY) for value in start.y)
        for _ in range(_ITERATIONS):
            if point is start or length(point.x - start.x) >= reach:
                break
            gradients, direction = self._direction(point)
            move, change, size = point.x - previous.x, direction - previous_direction, length(direction)
            if size <= _SHORTEST_DIRECTION or not (changed := length(change)) or not (moved := length(move)):
                break
            curvature = -float(move.dot(change))
            rate = max(moved**2 / curvature if curvature else 0, moved / changed)
            step = min(max(rate * size, _SHORTEST_STEP), self._longest)
            unit = direction / size
            following = self._search(point, unit, step, gradients.dot(unit), (max(firsts), max(seconds)))
            if following is None:
                break
            previous, previous_direction, point = point, direction, following
            firsts.append(point.y[0])
            seconds.append(point.y[1])
        return point

    def _direction(self, point: Point) -> tuple[Floats, Floats]:
        gradients = self.gradients(point)
        uphill, (first, second) = self._units(gradients)
        direction = -0.5 * sqrt(first) * sqrt(second) * (uphill[0] + uphill[1])
        return gradients, self._objective.inward(point.x, direction)

    def _first_step(self, start: Point, direction: Floats, reach: float) -> Point:
        """Double the step for as long as that improves both objectives."""
        best, step, size = start, _SHORTEST_STEP, length(direction)
        while size and step < self._longest and step / 2 < reach:
            trial = self.point(start.x + step / size * direction)
            if not dominates(trial.y, best.y):
                break
            best, step = trial, 2 * step
        return best

    def _search(self, point: Point, unit: Floats, step: float, slopes: Floats, worst: Values) -> Point | None:
        """Halve the step until it is clearly better than the worst of the recent points."""
        first, second = slopes.tolist()
        while True:
            trial = self.point(point.x + step * unit)
            demanded = trial.y[0] - _ARMIJO * step * first, trial.y[1] - _ARMIJO * step * second
            passes = dominates(demanded, worst)
            if step <= _SHORTEST_STEP:
                return trial if passes and dominates(trial.y, point.y) else None
            if passes:
                return trial
            step = max(step / 2, _SHORTEST_STEP)


def dominates(first: Values, second: Values) -> bool:
    return first[0] <= second[0] and first[1] <= second[1] and first != second


def length(vector: Floats) -> float:
    return sqrt(vector.dot(vector))
