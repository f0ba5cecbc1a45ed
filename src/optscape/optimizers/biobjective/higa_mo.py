"""HIGA-MO: gradient ascent on the hypervolume of each layer (Wang, Deutz, Bäck and Emmerich, 2017)."""

from typing import Annotated

import numpy as np
from pydantic import Field, PositiveFloat

from optscape.core.arrays import Bools, Floats, Ints
from optscape.optimizers.biobjective.base import BiobjectiveOptimizer
from optscape.optimizers.biobjective.rescaling import suited_to
from optscape.optimizers.objective import Objective

# A point's step size follows a moving average of the cosine between its successive directions.
_TREND_DECAY = 0.8
# Each iteration multiplies the step size by exp(this rate × that average).
_ADAPTATION_RATE = 0.7
# A step is at most this fraction of the distance to the nearest point of the same layer.
_MAX_STEP_FRACTION = 0.7
# The population has converged when all its steps are below this fraction of the box.
_STEP_TOLERANCE = 1e-5


class HigaMo(BiobjectiveOptimizer):
    """Hypervolume indicator gradient ascent. The result is the last population and any that converged.

    The reference point follows the population, so the solver needs no knowledge of the problem.

    Parameters
    ----------
    population : int
        The number of points.
    step : float
        Each point's initial step length, in the units of the variables.
    difference : float
        The step of the forward differences, in the same units.
    """

    population: Annotated[int, Field(ge=2, le=2000)] = 100
    step: PositiveFloat = 0.1
    difference: PositiveFloat = 1e-8

    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        while True:
            self._ascend(suited_to(self, objective), rng)

    def _ascend(self, objective: Objective, rng: np.random.Generator) -> None:
        """Move one random population until it converges, and keep it."""
        import moocore
        from scipy.spatial.distance import cdist

        from optscape.optimizers.biobjective.differences import Differences, unit_vectors

        differences = Differences(objective, self.difference, central=False)
        x = objective.random_points(self.population, rng)
        steps, trend = np.full(len(x), self.step), np.zeros(len(x))
        previous_direction, layers = np.zeros_like(x), np.full(len(x), -1)
        y = objective.batch(x)
        try:
            while steps.max() >= _STEP_TOLERANCE * objective.width.max():
                values, before = _finite(y), layers
                layers = moocore.pareto_rank(values)
                weights = _weights(values, layers)[:, :, None]
                ascent = -(weights * differences.gradients(x, y)).sum(axis=1)
                direction, lengths = unit_vectors(objective.inward(x, ascent))
                stuck = lengths == 0

                for layer in np.unique(layers[moved := layers != before]):
                    steps[moved & (layers == layer)] = np.median(steps[layers == layer])
                cosines = (direction * previous_direction).sum(axis=1)
                trend, previous_direction = _TREND_DECAY * trend + (1 - _TREND_DECAY) * cosines, direction
                distances = cdist(x, x)
                distances[(layers[:, None] != layers) | (distances == 0)] = np.inf
                spacing = distances.min(axis=1)
                limit = np.where(np.isfinite(spacing), _MAX_STEP_FRACTION * spacing, 4 * self.step)
                steps = np.minimum(steps * np.exp(_ADAPTATION_RATE * trend), limit)
                moved_to = objective.within(x + steps[:, None] * direction)

                # Two points with the same values would never part by themselves.
                duplicates = _duplicates(values, stuck) & (layers == 0) & np.isfinite(spacing)
                moved_to[duplicates] = (x[duplicates] + x[distances[duplicates].argmin(axis=1)]) / 2
                steps[duplicates] = self.step / 5
                reset = stuck & ((layers > 0) | ~np.isfinite(y).all(axis=1))
                moved_to[reset], steps[reset] = objective.random_points(reset.sum(), rng), self.step
                x, y = moved_to, objective.batch(moved_to)
                if stuck.all():
                    break
        finally:
            objective.keep(x, y)


def _finite(y: Floats) -> Floats:
    """Return y with each failed point replaced by one that all the others dominate."""
    valid = np.isfinite(y).all(axis=1, keepdims=True)
    return np.where(valid, y, 2 * np.abs(y).max(axis=0, where=valid, initial=1))


def _weights(y: Floats, layers: Ints) -> Floats:
    """Return how much the hypervolume of a point's layer grows per unit decrease of each objective."""
    span = np.ptp(y, axis=0)
    reference = y.max(axis=0) + np.where(span > 0, span, 1)
    order = np.lexsort([y[:, 0], layers])
    first, second = y[order].T
    new_layer = np.diff(layers[order], prepend=-1, append=-1) != 0
    weights = np.empty(y.shape)
    weights[order, 0] = np.where(new_layer[:-1], reference[1], np.roll(second, 1)) - second
    weights[order, 1] = np.where(new_layer[1:], reference[0], np.roll(first, -1)) - first
    return weights


def _duplicates(y: Floats, stuck: Bools) -> Bools:
    """Mark the points that have the same values as another, where one of the two cannot move."""
    order, duplicates = np.lexsort(y.T), np.zeros(len(y), dtype=bool)
    earlier, later = order[:-1], order[1:]
    duplicates[later] = (y[earlier] == y[later]).all(axis=1) & (stuck[earlier] | stuck[later])
    return duplicates
