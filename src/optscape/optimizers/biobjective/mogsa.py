"""MOGSA: slide down to an efficient set, then along it into a better basin (Grimme et al., 2019)."""

from math import inf, radians
from typing import NamedTuple

import numpy as np
from pydantic import PositiveFloat, PositiveInt

from optscape.core.arrays import Floats
from optscape.optimizers.biobjective.base import BiobjectiveOptimizer
from optscape.optimizers.biobjective.descent import length
from optscape.optimizers.objective import Objective

# Slopes and moves below this count as none.
_ZERO = 1e-6
# Two unit vectors are opposite if their sum is shorter than this.
_OPPOSITE = radians(1e-4)
_SHORTEST_BRACKET = 1e-8


class Mogsa(BiobjectiveOptimizer):
    """The result is the whole path. Where the original stops, it starts again from a random point."""

    #: The most basins from one start, and steps along one objective.
    basins: PositiveInt = 50
    exploration_steps: PositiveInt = 400
    #: The most points in one descent. Rook et al. allow 500, but do not charge them to the budget.
    descent_points: PositiveInt = 100
    #: A descent moves by this multiple of the sum of the two unit gradients.
    scale: PositiveFloat = 0.5
    #: The length of a step along an efficient set.
    step: PositiveFloat = 0.2
    difference: PositiveFloat = 1e-6

    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        walk = _Walk(self, objective, rng)
        while True:
            place: _Place | None = walk.anywhere()
            for _ in range(self.basins):
                if place is None:
                    break
                efficient = walk.descend(place)
                entries = [walk.explore(efficient, objective) for objective in (0, 1)]
                place = entries[0] or entries[1]


class _Place(NamedTuple):
    x: Floats
    #: (2, D) the unit vectors down each objective, and their sum.
    downhill: Floats
    pull: Floats
    #: Whether an objective has no slope here; and whether nothing nearby improves both.
    level: bool
    efficient: bool


class _Walk:
    def __init__(self, settings: Mogsa, objective: Objective, rng: np.random.Generator) -> None:
        from optscape.optimizers.biobjective.differences import Differences, units

        self._settings, self._objective, self._rng, self._units = settings, objective, rng, units
        self._differences = Differences(objective, settings.difference, central=True)
        self._box = list(zip(objective.lower.tolist(), objective.upper.tolist(), strict=True))
        self._points_left = 0

    def anywhere(self) -> _Place:
        return self._visit(self._objective.random_points(1, self._rng)[0])

    def descend(self, place: _Place) -> _Place:
        """To a locally efficient point, from another start whenever one leads nowhere."""
        self._points_left, previous = self._settings.descent_points, None
        while self._points_left > 0 and not place.efficient:
            following = self._step(place, self._settings.scale * place.pull, _ZERO)
            if following and previous and _turns(previous, place, following):
                bracket = previous, place, following
                if found := self._bisect(*bracket) or self._close_in(*bracket):
                    return found
                following = None
            previous, place = (place, following) if following else (None, self.anywhere())
        return place

    def explore(self, place: _Place, objective: int) -> _Place | None:
        """Follow one objective down the efficient set. Returns the first point beyond a ridge, if any."""
        for _ in range(self._settings.exploration_steps):
            heading = place.downhill[objective]
            following = self._step(place, self._settings.step * heading, 0)
            if following is None or following.level or heading.dot(following.downhill[objective]) < 0:
                return None
            place = following
            if place.downhill[0].dot(place.downhill[1]) >= 0:
                return place
        return None

    def _bisect(self, a: _Place, b: _Place, c: _Place) -> _Place | None:
        """The path a, b, c turned back, so an efficient set lies between a and b.

        An end that stays twice in a row loses half its weight (the Illinois rule), or the other would creep.
        """
        was_near = None
        near_pull: Floats
        far_pull: Floats
        near, near_pull, far, far_pull = a.x, b.x - a.x, b.x, c.x - b.x
        while self._points_left > 0:
            move = (far - near) * _share(near_pull, far_pull)
            if length(move) < _SHORTEST_BRACKET:
                break
            middle = self._visit(near + move)
            if middle.efficient:
                return middle
            is_near = middle.pull.dot(near_pull) > 0
            kept, was_near = 0.5 if is_near == was_near else 1, is_near
            if is_near:
                near, near_pull, far_pull = middle.x, middle.pull, kept * far_pull
            else:
                far, far_pull, near_pull = middle.x, middle.pull, kept * near_pull
        return None

    def _close_in(self, a: _Place, b: _Place, c: _Place) -> _Place | None:
        """Descend on, with a shorter step after each turn."""
        scale = self._settings.scale
        while self._points_left > 0 and length(b.x - a.x) >= _SHORTEST_BRACKET:
            if _turns(a, b, c):
                share = _share(b.x - a.x, c.x - b.x)
                b, scale = self._visit(a.x + share * (b.x - a.x)), scale * share
            else:
                a, b = b, c
            if b.efficient:
                return b
            if (following := self._step(b, scale * b.pull, 0)) is None:
                break
            c = following
        return None

    def _step(self, place: _Place, move: Floats, least: float) -> _Place | None:
        """The move, cut short at the boundary. None if no more than `least` is left of it."""
        share = 1.0
        for at, part, (low, high) in zip(place.x.tolist(), move.tolist(), self._box, strict=True):
            share = min(share, ((high if part > 0 else low) - at) / part if part else inf)
        if share * length(move) <= least:
            return None
        return self._visit(place.x + share * move)

    def _visit(self, x: Floats) -> _Place:
        point = self._objective.within(x)[None]
        y, gradients = self._differences.values_and_gradients(point)
        self._objective.keep(point, y)
        self._points_left -= 1
        downhill, lengths = self._units(-gradients[0])
        pull, level = downhill[0] + downhill[1], min(lengths.tolist()) < _ZERO
        return _Place(point[0], downhill, pull, level, level or length(pull) < _OPPOSITE)


def _share(first: Floats, second: Floats) -> float:
    size = length(first)
    return size / (size + length(second))


def _turns(a: _Place, b: _Place, c: _Place) -> bool:
    return bool((b.x - a.x).dot(c.x - b.x) <= 0)
