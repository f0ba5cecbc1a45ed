"""MOLE: descend to an efficient set, trace it, and refine (Schäpermeier, Grimme and Kerschke, 2022)."""

from math import acos, degrees, inf
from typing import Annotated

import numpy as np
from pydantic import Field, PositiveFloat, PositiveInt

from optscape.core.arrays import Floats
from optscape.optimizers.biobjective.base import BiobjectiveOptimizer
from optscape.optimizers.biobjective.descent import Descent, Point, dominates, length
from optscape.optimizers.biobjective.efficient_sets import EfficientSets
from optscape.optimizers.objective import Objective

_SHORTEST_STEP = 1e-4
# A midpoint is corrected by a descent only if the curve may pass it by more than this.
_STRAIGHT = 1e-6


class Mole(BiobjectiveOptimizer):
    """The result is every member of every set. New starts are drawn until the budget ends."""

    #: Random starts before the first refinement.
    starts: PositiveInt = 100
    #: The longest step of a descent, and along a set.
    step: Annotated[float, Field(ge=_SHORTEST_STEP)] = 0.1
    #: The sharpest turn of a set, in degrees.
    turn: Annotated[float, Field(gt=0, le=90)] = 45
    #: Refinement ends when no more than this share of the front's bounding box can be gained.
    gap: PositiveFloat = 2e-5
    difference: PositiveFloat = 1e-8

    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        search, starts = _Search(self, objective), 0
        while True:
            found = search.start_from(objective.random_points(1, rng)[0])
            starts += 1
            if starts == self.starts or (starts > self.starts and found):
                search.refine()


class _Search:
    def __init__(self, settings: Mole, objective: Objective) -> None:
        self._settings, self._objective = settings, objective
        self._descent = Descent(objective, settings.difference, settings.step)
        self._sets = EfficientSets(objective.dimension, _SHORTEST_STEP)

    def start_from(self, x: Floats) -> bool:
        """Trace the set below x, and those that its ends lead to. False if all were known."""
        seeds, found = [self._descent(self._descent.point(x))], False
        while seeds:
            seed = seeds.pop()
            self._keep(seed)
            if max(seed.y) == inf or self._sets.absorb(seed.x, np.array(seed.y)):
                continue
            members, found = [seed], True
            for objective, gradient in enumerate(self._descent.gradients(seed)):
                # The members run towards the end that is being traced.
                members.reverse()
                if beyond := self._trace(members, objective, -gradient):
                    seeds.append(beyond)
            self._sets.add(np.array([point.x for point in members]), np.array([point.y for point in members]))
        return found

    def refine(self) -> None:
        """Halve the gaps that could add most to the hypervolume, the largest together in one batch."""
        objective = self._objective
        while len(gaps := self._sets.largest_gaps(self._settings.gap)[: objective.remaining or 1]):
            x, widths, bulges = self._sets.midpoints(gaps)
            y = objective.batch(x)
            try:
                for line in np.flatnonzero(bulges > _STRAIGHT):
                    x[line], y[line] = self._descent(Point(x[line].copy(), tuple(y[line])), widths[line])
            finally:
                objective.keep(*self._sets.fill(gaps, x, y))

    def _trace(self, members: list[Point], objective: int, downhill: Floats) -> Point | None:
        """Extend the set at its last member, down one objective. Returns a seed in another basin, if any."""
        settings, step, by_gradient = self._settings, _SHORTEST_STEP, len(members) == 1
        while True:
            end = members[-1]
            secant = end.x - members[-2].x if len(members) > 1 else None
            heading = self._objective.inward(end.x, downhill if by_gradient or secant is None else secant)
            if not (size := length(heading)):
                return None
            last_resort = by_gradient and step == _SHORTEST_STEP
            guess = self._descent.point(end.x + step / size * heading)
            if guess.y[objective] < end.y[objective]:
                if step > _SHORTEST_STEP and dominates(guess.y, end.y):
                    step = max(step / 2, _SHORTEST_STEP)
                    continue
                point = self._descent(guess, inf if last_resort else step)
                move = point.x - end.x
                turn = 0.0 if secant is None else _angle(secant, move)
                if last_resort or (length(point.x - guess.x) <= step and turn <= settings.turn):
                    if dominates(point.y, end.y) or (by_gradient and length(move) > settings.step):
                        return point
                    if point.y[objective] < end.y[objective] and max(point.y) < inf:
                        members.append(point)
                        self._keep(point)
                        growth = 1 if by_gradient else max(0.5, min(2, settings.turn / 2 / (turn or 1e-9)))
                        step, by_gradient = min(max(step * growth, _SHORTEST_STEP), settings.step), False
                        continue
            if last_resort:
                return None
            by_gradient, step = by_gradient or step == _SHORTEST_STEP, max(step / 2, _SHORTEST_STEP)

    def _keep(self, point: Point) -> None:
        self._objective.keep(point.x[None], np.array([point.y]))


def _angle(first: Floats, second: Floats) -> float:
    lengths = length(first) * length(second)
    return degrees(acos(max(-1, min(1, first.dot(second) / lengths)))) if lengths else 180.0
