"""Finite-difference gradients of both objectives, whose evaluations are charged to the budget."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.compiled import kernel
from optscape.optimizers.objective import Objective


class Differences:
    """Finite differences, which cost 2·D evaluations per point if central, and D if forward.

    The stencil is clipped to the box, and a stencil point that coincides with its centre is not evaluated. A
    slope that is not finite counts as 0.
    """

    def __init__(self, objective: Objective, step: float, central: bool) -> None:
        self._batch = objective.batch
        self._settings = objective.lower, objective.upper, step, central

    def gradients(self, x: Floats, y: Floats) -> Floats:
        """Return the gradients (n, 2, D) at points x (n, D) whose values y (n, 2) are known."""
        stencil = _stencil(x, *self._settings)[len(x) :]
        return _slopes(x, y, self._batch(stencil) if len(stencil) else y[:0], *self._settings)

    def values_and_gradients(self, x: Floats) -> tuple[Floats, Floats]:
        """Return the values (n, 2) and the gradients (n, 2, D), from one batch of evaluations."""
        values = self._batch(_stencil(x, *self._settings))
        return values[: len(x)], _slopes(x, values[: len(x)], values[len(x) :], *self._settings)


@kernel
def unit_vectors(vectors: Floats) -> tuple[Floats, Floats]:
    """Return each row scaled to length 1 (a zero row stays zero), and the rows' lengths."""
    scaled, lengths = np.zeros_like(vectors), np.zeros(len(vectors))
    for i in range(len(vectors)):
        for part in vectors[i]:
            lengths[i] = np.hypot(lengths[i], part)
        for j in range(vectors.shape[1] if lengths[i] else 0):
            scaled[i, j] = vectors[i, j] / lengths[i]
    return scaled, lengths


@kernel(inline="always")
def _ends(at: float, low: float, high: float, step: float, central: bool) -> tuple[float, float]:
    """Return the two coordinates between which one variable is differenced."""
    above = min(at + step, high)
    if central or above == at:
        return max(at - step, low), above
    return at, above


@kernel
def _stencil(x: Floats, lower: Floats, upper: Floats, step: float, central: bool) -> Floats:
    """Return the points themselves, followed by their finite-difference neighbours."""
    count, dimension = x.shape
    stencil, used = np.empty((count * (1 + 2 * dimension), dimension)), count
    for i in range(count):
        for j in range(dimension):
            stencil[i, j] = x[i, j]
            for end in _ends(x[i, j], lower[j], upper[j], step, central):
                if end != x[i, j]:
                    for k in range(dimension):
                        stencil[used, k] = end if k == j else x[i, k]
                    used += 1
    return stencil[:used]


@kernel
def _slopes(
    x: Floats, y: Floats, stencil_values: Floats, lower: Floats, upper: Floats, step: float, central: bool
) -> Floats:
    count, dimension = x.shape
    slopes, used = np.zeros((count, 2, dimension)), 0
    for i in range(count):
        for j in range(dimension):
            below, above = _ends(x[i, j], lower[j], upper[j], step, central)
            first = stencil_values[used] if below != x[i, j] else y[i]
            used += below != x[i, j]
            second = stencil_values[used] if above != x[i, j] else y[i]
            used += above != x[i, j]
            for objective in range(2):
                slope = (second[objective] - first[objective]) / (above - below)
                slopes[i, objective, j] = slope if np.isfinite(slope) else 0.0
    return slopes
