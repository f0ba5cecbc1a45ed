"""MOLE's multi-objective gradient descent, to a point where no direction improves both objectives."""

from collections import deque
from math import inf, sqrt
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Floats
from optscape.optimizers.objective import Objective

#: The two objective values of a point.
Values = tuple[float, float]

_MIN_STEP = 1e-6
_MIN_DIRECTION_NORM = 1e-8
# A step must achieve this fraction of the decrease that the gradients predict.
_ARMIJO = 1e-4
# The line search compares with the worst values of this many recent points.
_NONMONOTONE_WINDOW = 100
_MAX_ITERATIONS = 1000


class Point(NamedTuple):
    """An evaluated point."""

    x: Floats
    y: Values


class MultiObjectiveDescent:
    """Barzilai-Borwein steps along the mean of the unit gradients, with a non-monotone line search."""

    def __init__(self, objective: Objective, difference: float, max_step: float) -> None:
        from optscape.optimizers.biobjective.differences import Differences, unit_vectors

        self._objective, self._max_step, self._unit_vectors = objective, max_step, unit_vectors
        self._differences = Differences(objective, difference, central=True)

    def point(self, x: Floats) -> Point:
        """Clip x to the box, and evaluate it."""
        x = self._objective.within(x)
        return Point(x, tuple(self._objective.batch(x[None])[0].tolist()))

    def gradients(self, point: Point) -> Floats:
        """Return the gradients (2, D) of both objectives, by central differences."""
        return self._differences.gradients(point.x[None], np.array([point.y]))[0]

    def __call__(self, start: Point, max_distance: float = inf) -> Point:
        """Descend to a locally efficient point, or until `max_distance` away from the start."""
        previous, (_, previous_direction) = start, self._direction(start)
        point = self._first_step(start, previous_direction, max_distance)
        firsts, seconds = (deque([value], _NONMONOTONE_WINDOW) for value in start.y)
        for _ in range(_MAX_ITERATIONS):
            if point is start or length(point.x - start.x) >= max_distance:
                break
            gradients, direction = self._direction(point)
            move, change, size = point.x - previous.x, direction - previous_direction, length(direction)
            if size <= _MIN_DIRECTION_NORM or not (changed := length(change)) or not (moved := length(move)):
                break
            curvature = -float(move.dot(change))
            rate = max(moved**2 / curvature if curvature else 0, moved / changed)
            step = min(max(rate * size, _MIN_STEP), self._max_step)
            unit = direction / size
            worst = max(firsts), max(seconds)
            next_point = self._line_search(point, unit, step, gradients.dot(unit), worst)
            if next_point is None:
                break
            previous, previous_direction, point = point, direction, next_point
            firsts.append(point.y[0])
            seconds.append(point.y[1])
        return point

    def _direction(self, point: Point) -> tuple[Floats, Floats]:
        """Return the gradients, and the direction within the box that descends both objectives."""
        gradients = self.gradients(point)
        uphill, (first, second) = self._unit_vectors(gradients)
        direction = -0.5 * sqrt(first) * sqrt(second) * (uphill[0] + uphill[1])
        return gradients, self._objective.inward(point.x, direction)

    def _first_step(self, start: Point, direction: Floats, max_distance: float) -> Point:
        """Double the step for as long as that improves both objectives."""
        best, step, size = start, _MIN_STEP, length(direction)
        while size and step < self._max_step and step / 2 < max_distance:
            trial = self.point(start.x + step / size * direction)
            if not dominates(trial.y, best.y):
                break
            best, step = trial, 2 * step
        return best

    def _line_search(
        self, point: Point, unit: Floats, step: float, slopes: Floats, worst: Values
    ) -> Point | None:
        """Halve the step until it meets Armijo's condition against `worst`. Return None if it cannot."""
        first, second = slopes.tolist()
        while True:
            trial = self.point(point.x + step * unit)
            required = trial.y[0] - _ARMIJO * step * first, trial.y[1] - _ARMIJO * step * second
            passes = dominates(required, worst)
            if step <= _MIN_STEP:
                return trial if passes and dominates(trial.y, point.y) else None
            if passes:
                return trial
            step = max(step / 2, _MIN_STEP)


def dominates(first: Values, second: Values) -> bool:
    """Return whether `first` is nowhere worse than `second`, and somewhere better."""
    return first[0] <= second[0] and first[1] <= second[1] and first != second


def length(vector: Floats) -> float:
    """Return the Euclidean norm, with less overhead than `np.linalg.norm`."""
    return sqrt(vector.dot(vector))
