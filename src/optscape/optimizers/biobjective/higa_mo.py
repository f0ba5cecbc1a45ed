"""HIGA-MO: gradient ascent on the hypervolume of each layer (Wang, Deutz, Bäck and Emmerich, 2017)."""

from typing import Annotated

import numpy as np
from pydantic import Field, PositiveFloat

from optscape.core.arrays import Bools, Floats, Ints
from optscape.optimizers.biobjective.base import BiobjectiveOptimizer
from optscape.optimizers.objective import Objective

# A point's step grows while its direction keeps, and shrinks when it turns back.
_MEMORY, _ADAPTATION = 0.8, 0.7
# A step goes at most this share of the way to the layer's nearest point.
_REACH = 0.7
# The population has converged when all its steps are below this share of the box.
_CONVERGED = 1e-5


class HigaMo(BiobjectiveOptimizer):
    """The result is the last population, with any that converged before it.

    The reference point follows the population, so the solver needs to know nothing of the problem.
    """

    population: Annotated[int, Field(ge=2, le=2000)] = 100
    #: The first step of each point.
    step: PositiveFloat = 0.1
    difference: PositiveFloat = 1e-8

    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        while True:
            self._ascend(objective, rng)

    def _ascend(self, objective: Objective, rng: np.random.Generator) -> None:
        import moocore
        from scipy.spatial.distance import cdist

        from optscape.optimizers.biobjective.differences import Differences, units

        differences = Differences(objective, self.difference, central=False)
        x = objective.random_points(self.population, rng)
        steps, trend = np.full(len(x), self.step), np.zeros(len(x))
        heading, layers = np.zeros_like(x), np.full(len(x), -1)
        y = objective.batch(x)
        try:
            while steps.max() >= _CONVERGED * objective.width.max():
                values, before = _finite(y), layers
                layers = moocore.pareto_rank(values)
                weights = _weights(values, layers)[:, :, None]
                ascent = -(weights * differences.gradients(x, y)).sum(axis=1)
                direction, lengths = units(objective.inward(x, ascent))
                stuck = lengths == 0

                for layer in np.unique(layers[moved := layers != before]):
                    steps[moved & (layers == layer)] = np.median(steps[layers == layer])
                trend = _MEMORY * trend + (1 - _MEMORY) * (direction * heading).sum(axis=1)
                distances = cdist(x, x)
                distances[(layers[:, None] != layers) | (distances == 0)] = np.inf
                room = distances.min(axis=1)
                most = np.where(np.isfinite(room), _REACH * room, 4 * self.step)
                steps, heading = np.minimum(steps * np.exp(_ADAPTATION * trend), most), direction
                following = objective.within(x + steps[:, None] * direction)

                # Two points with the same values would never part by themselves.
                twins = _repeats(values, stuck) & (layers == 0) & np.isfinite(room)
                following[twins] = (x[twins] + x[distances[twins].argmin(axis=1)]) / 2
                steps[twins] = self.step / 5
                lost = stuck & ((layers > 0) | ~np.isfinite(y).all(axis=1))
                following[lost], steps[lost] = objective.random_points(lost.sum(), rng), self.step
                x, y = following, objective.batch(following)
                if stuck.all():
                    break
        finally:
            objective.keep(x, y)


def _finite(y: Floats) -> Floats:
    """With each failed point placed behind all the others."""
    valid = np.isfinite(y).all(axis=1, keepdims=True)
    return np.where(valid, y, 2 * np.abs(y).max(axis=0, where=valid, initial=1))


def _weights(y: Floats, layers: Ints) -> Floats:
    """How much the hypervolume of a point's layer gains per unit that each of its objectives falls."""
    span = np.ptp(y, axis=0)
    reference = y.max(axis=0) + np.where(span > 0, span, 1)
    order = np.lexsort([y[:, 0], layers])
    first, second = y[order].T
    new_layer = np.diff(layers[order], prepend=-1, append=-1) != 0
    weights = np.empty(y.shape)
    weights[order, 0] = np.where(new_layer[:-1], reference[1], np.roll(second, 1)) - second
    weights[order, 1] = np.where(new_layer[1:], reference[0], np.roll(first, -1)) - first
    return weights


def _repeats(y: Floats, stuck: Bools) -> Bools:
    """The points that have the values of another, where one of the two cannot move."""
    order, repeats = np.lexsort(y.T), np.zeros(len(y), dtype=bool)
    earlier, later = order[:-1], order[1:]
    repeats[later] = (y[earlier] == y[later]).all(axis=1) & (stuck[earlier] | stuck[later])
    return repeats
