"""MOLE: descend to an efficient set, trace it, and refine (Schäpermeier, Grimme and Kerschke, 2022)."""

from math import acos, degrees, inf
from typing import Annotated

import numpy as np
from pydantic import Field, PositiveFloat, PositiveInt

from optscape.core.arrays import Floats
from optscape.optimizers.biobjective.base import BiobjectiveOptimizer
from optscape.optimizers.biobjective.descent import MultiObjectiveDescent, Point, dominates, length
from optscape.optimizers.biobjective.efficient_sets import EfficientSets
from optscape.optimizers.biobjective.rescaling import suited_to
from optscape.optimizers.objective import Objective

_MIN_STEP = 1e-4
# A midpoint is corrected by a descent only if the curve may deviate from it by more than this.
_MAX_DEVIATION = 1e-6


class Mole(BiobjectiveOptimizer):
    """The multi-objective landscape explorer. The result is every point of every set that it traces.

    It draws new starting points until the budget ends.

    Parameters
    ----------
    starts : int
        The number of random starts before the first refinement.
    step : float
        The longest step of a descent or along a set, in the units of the variables.
    turn : float
        The largest angle between successive steps along a set, in degrees.
    gap : float
        Refinement ends when it could add at most this fraction of the front's bounding box.
    difference : float
        The step of the central differences, in the units of the variables.
    """

    starts: PositiveInt = 100
    step: Annotated[float, Field(ge=_MIN_STEP)] = 0.1
    turn: Annotated[float, Field(gt=0, le=90)] = 45
    gap: PositiveFloat = 2e-5
    difference: PositiveFloat = 1e-8

    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        objective = suited_to(self, objective)
        search, starts = _Search(self, objective), 0
        while True:
            found = search.start_from(objective.random_points(1, rng)[0])
            starts += 1
            if starts == self.starts or (starts > self.starts and found):
                search.refine()


class _Search:
    """The phases of MOLE, which share one archive of efficient sets."""

    def __init__(self, settings: Mole, objective: Objective) -> None:
        self._settings, self._objective = settings, objective
        self._descent = MultiObjectiveDescent(objective, settings.difference, settings.step)
        self._sets = EfficientSets(objective.dimension, _MIN_STEP)

    def start_from(self, x: Floats) -> bool:
        """Trace the set below x, and those that its ends lead to. Return whether any was new."""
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
        """Bisect the gaps that could add most to the hypervolume, in batches."""
        objective = self._objective
        while len(gaps := self._sets.largest_gaps(self._settings.gap)[: objective.remaining or 1]):
            x, widths, deviations = self._sets.midpoints(gaps)
            y = objective.batch(x)
            try:
                for i in np.flatnonzero(deviations > _MAX_DEVIATION):
                    x[i], y[i] = self._descent(Point(x[i].copy(), tuple(y[i])), widths[i])
            finally:
                objective.keep(*self._sets.fill(gaps, x, y))

    def _trace(self, members: list[Point], objective: int, downhill: Floats) -> Point | None:
        """Extend a set from its last member down one objective, by predictor-corrector steps.

        It returns a point in another basin if it crosses a ridge, and otherwise None.
        """
        settings, step, by_gradient = self._settings, _MIN_STEP, len(members) == 1
        while True:
            end = members[-1]
            secant = end.x - members[-2].x if len(members) > 1 else None
            direction = self._objective.inward(end.x, downhill if by_gradient or secant is None else secant)
            if not (size := length(direction)):
                return None
            last_try = by_gradient and step == _MIN_STEP
            predictor = self._descent.point(end.x + step / size * direction)
            if predictor.y[objective] < end.y[objective]:
                if step > _MIN_STEP and dominates(predictor.y, end.y):
                    step = max(step / 2, _MIN_STEP)
                    continue
                point = self._descent(predictor, inf if last_try else step)
                move = point.x - end.x
                turn = 0.0 if secant is None else _angle(secant, move)
                if last_try or (length(point.x - predictor.x) <= step and turn <= settings.turn):
                    if dominates(point.y, end.y) or (by_gradient and length(move) > settings.step):
                        return point
                    if point.y[objective] < end.y[objective] and max(point.y) < inf:
                        members.append(point)
                        self._keep(point)
                        growth = 1 if by_gradient else max(0.5, min(2, settings.turn / 2 / (turn or 1e-9)))
                        step, by_gradient = min(max(step * growth, _MIN_STEP), settings.step), False
                        continue
            if last_try:
                return None
            by_gradient, step = by_gradient or step == _MIN_STEP, max(step / 2, _MIN_STEP)

    def _keep(self, point: Point) -> None:
        self._objective.keep(point.x[None], np.array([point.y]))


def _angle(first: Floats, second: Floats) -> float:
    """Return the angle between two vectors in degrees, or 180 if either is zero."""
    lengths = length(first) * length(second)
    return degrees(acos(max(-1, min(1, first.dot(second) / lengths)))) if lengths else 180.0
