"""MOGSA (Grimme et al., 2019): descend to a locally efficient set, then follow it into a better basin."""

from math import inf, radians
from typing import NamedTuple

import numpy as np
from pydantic import PositiveFloat, PositiveInt

from optscape.core.arrays import Floats
from optscape.optimizers.biobjective.base import BiobjectiveOptimizer
from optscape.optimizers.biobjective.descent import length
from optscape.optimizers.biobjective.rescaling import suited_to
from optscape.optimizers.objective import Objective

# Slopes and moves below this count as none.
_ZERO_TOLERANCE = 1e-6
# Two unit vectors are opposite if their sum is shorter than this.
_OPPOSITE_TOLERANCE = radians(1e-4)
_MIN_BRACKET = 1e-8


class Mogsa(BiobjectiveOptimizer):
    """The multi-objective gradient sliding algorithm, with random restarts. The result is its whole path.

    Parameters
    ----------
    basins : int
        The largest number of basins visited from one start.
    exploration_steps : int
        The largest number of steps along an efficient set, for each objective.
    descent_points : int
        The largest number of points in one descent. Rook et al. allow 500, but do not charge them to the
        budget.
    scale : float
        A descent step is this multiple of the sum of the two unit gradients.
    step : float
        The length of a step along an efficient set, in the units of the variables.
    difference : float
        The step of the central differences, in the same units.
    """

    basins: PositiveInt = 50
    exploration_steps: PositiveInt = 400
    descent_points: PositiveInt = 100
    scale: PositiveFloat = 0.5
    step: PositiveFloat = 0.2
    difference: PositiveFloat = 1e-6

    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        path = _Path(self, suited_to(self, objective), rng)
        while True:
            point: _Iterate | None = path.random_start()
            for _ in range(self.basins):
                if point is None:
                    break
                efficient = path.descend(point)
                entries = [path.explore(efficient, index) for index in (0, 1)]
                point = entries[0] or entries[1]


class _Iterate(NamedTuple):
    """A point of the path.

    Attributes
    ----------
    downhill : ndarray, shape (2, D)
        The unit vector of steepest descent for each objective.
    descent : ndarray, shape (D,)
        Their sum, which is the multi-objective descent direction.
    flat : bool
        Whether an objective has no slope here.
    efficient : bool
        Whether no direction improves both objectives.
    """

    x: Floats
    downhill: Floats
    descent: Floats
    flat: bool
    efficient: bool


class _Path:
    """The phases of MOGSA, which add every point that they visit to the result."""

    def __init__(self, settings: Mogsa, objective: Objective, rng: np.random.Generator) -> None:
        from optscape.optimizers.biobjective.differences import Differences, unit_vectors

        self._settings, self._objective, self._rng = settings, objective, rng
        self._unit_vectors = unit_vectors
        self._differences = Differences(objective, settings.difference, central=True)
        self._box = list(zip(objective.lower.tolist(), objective.upper.tolist(), strict=True))
        self._points_left = 0

    def random_start(self) -> _Iterate:
        """Visit a random point."""
        return self._visit(self._objective.random_points(1, self._rng)[0])

    def descend(self, point: _Iterate) -> _Iterate:
        """Descend to a locally efficient point, restarting at random whenever the descent gets stuck."""
        self._points_left, previous = self._settings.descent_points, None
        while self._points_left > 0 and not point.efficient:
            next_point = self._step(point, self._settings.scale * point.descent, _ZERO_TOLERANCE)
            if next_point and previous and _reverses(previous, point, next_point):
                bracket = previous, point, next_point
                if found := self._bisect(*bracket) or self._damped_descent(*bracket):
                    return found
                next_point = None
            previous, point = (point, next_point) if next_point else (None, self.random_start())
        return point

    def explore(self, point: _Iterate, objective: int) -> _Iterate | None:
        """Follow the efficient set down one objective. Return the first point beyond a ridge, if any."""
        for _ in range(self._settings.exploration_steps):
            direction = point.downhill[objective]
            next_point = self._step(point, self._settings.step * direction, 0)
            if next_point is None or next_point.flat or direction.dot(next_point.downhill[objective]) < 0:
                return None
            point = next_point
            if point.downhill[0].dot(point.downhill[1]) >= 0:
                return point
        return None

    def _bisect(self, a: _Iterate, b: _Iterate, c: _Iterate) -> _Iterate | None:
        """Search between a and b for the efficient point that made the path a, b, c reverse.

        An end that is kept twice in a row has its weight halved (the Illinois rule), or the other end would
        creep.
        """
        was_near = None
        near_descent: Floats
        far_descent: Floats
        near, near_descent, far, far_descent = a.x, b.x - a.x, b.x, c.x - b.x
        while self._points_left > 0:
            move = (far - near) * _length_ratio(near_descent, far_descent)
            if length(move) < _MIN_BRACKET:
                break
            middle = self._visit(near + move)
            if middle.efficient:
                return middle
            is_near = middle.descent.dot(near_descent) > 0
            kept, was_near = 0.5 if is_near == was_near else 1, is_near
            if is_near:
                near, near_descent, far_descent = middle.x, middle.descent, kept * far_descent
            else:
                far, far_descent, near_descent = middle.x, middle.descent, kept * near_descent
        return None

    def _damped_descent(self, a: _Iterate, b: _Iterate, c: _Iterate) -> _Iterate | None:
        """Continue the descent, shortening the step after each reversal."""
        scale = self._settings.scale
        while self._points_left > 0 and length(b.x - a.x) >= _MIN_BRACKET:
            if _reverses(a, b, c):
                share = _length_ratio(b.x - a.x, c.x - b.x)
                b, scale = self._visit(a.x + share * (b.x - a.x)), scale * share
            else:
                a, b = b, c
            if b.efficient:
                return b
            if (next_point := self._step(b, scale * b.descent, 0)) is None:
                break
            c = next_point
        return None

    def _step(self, point: _Iterate, move: Floats, min_length: float) -> _Iterate | None:
        """Take a step, cut short at the boundary. Return None if it is then at most `min_length` long."""
        share = 1.0
        for at, part, (low, high) in zip(point.x.tolist(), move.tolist(), self._box, strict=True):
            share = min(share, ((high if part > 0 else low) - at) / part if part else inf)
        if share * length(move) <= min_length:
            return None
        return self._visit(point.x + share * move)

    def _visit(self, x: Floats) -> _Iterate:
        """Evaluate a point and its gradients, and add it to the result."""
        x = self._objective.within(x)[None]
        y, gradients = self._differences.values_and_gradients(x)
        self._objective.keep(x, y)
        self._points_left -= 1
        downhill, lengths = self._unit_vectors(-gradients[0])
        descent, flat = downhill[0] + downhill[1], min(lengths.tolist()) < _ZERO_TOLERANCE
        return _Iterate(x[0], downhill, descent, flat, flat or length(descent) < _OPPOSITE_TOLERANCE)


def _length_ratio(first: Floats, second: Floats) -> float:
    size = length(first)
    return size / (size + length(second))


def _reverses(a: _Iterate, b: _Iterate, c: _Iterate) -> bool:
    return bool((b.x - a.x).dot(c.x - b.x) <= 0)
