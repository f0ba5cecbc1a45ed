"""The gradients of both objectives by finite differences, paid for from the budget."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.compiled import kernel
from optscape.optimizers.objective import Objective


class Differences:
    """Central differences cost 2·D evaluations a point, and forward ones D.

    No probe leaves the box, and one that a bound pushes onto the point itself is free. A slope that
    is not finite counts as 0.
    """

    def __init__(self, objective: Objective, step: float, central: bool) -> None:
        self._batch = objective.batch
        self._settings = objective.lower, objective.upper, step, central

    def gradients(self, x: Floats, y: Floats) -> Floats:
        """(n, 2, D), at points x (n, D) whose values y (n, 2) are known."""
        probes = _probes(x, *self._settings)[len(x) :]
        return _slopes(x, y, self._batch(probes) if len(probes) else y[:0], *self._settings)

    def values_and_gradients(self, x: Floats) -> tuple[Floats, Floats]:
        values = self._batch(_probes(x, *self._settings))
        return values[: len(x)], _slopes(x, values[: len(x)], values[len(x) :], *self._settings)


@kernel
def units(vectors: Floats) -> tuple[Floats, Floats]:
    """Each row scaled to length 1, or left at 0; and the lengths."""
    scaled, lengths = np.zeros_like(vectors), np.zeros(len(vectors))
    for i in range(len(vectors)):
        for part in vectors[i]:
            lengths[i] = np.hypot(lengths[i], part)
        for j in range(vectors.shape[1] if lengths[i] else 0):
            scaled[i, j] = vectors[i, j] / lengths[i]
    return scaled, lengths


@kernel(inline="always")
def _ends(at: float, low: float, high: float, step: float, central: bool) -> tuple[float, float]:
    above = min(at + step, high)
    if central or above == at:
        return max(at - step, low), above
    return at, above


@kernel
def _probes(x: Floats, lower: Floats, upper: Floats, step: float, central: bool) -> Floats:
    """The points themselves, then their probes."""
    count, dimension = x.shape
    probes, used = np.empty((count * (1 + 2 * dimension), dimension)), count
    for i in range(count):
        for j in range(dimension):
            probes[i, j] = x[i, j]
            for end in _ends(x[i, j], lower[j], upper[j], step, central):
                if end != x[i, j]:
                    for k in range(dimension):
                        probes[used, k] = end if k == j else x[i, k]
                    used += 1
    return probes[:used]


@kernel
def _slopes(
    x: Floats, y: Floats, probed: Floats, lower: Floats, upper: Floats, step: float, central: bool
) -> Floats:
    count, dimension = x.shape
    slopes, used = np.zeros((count, 2, dimension)), 0
    for i in range(count):
        for j in range(dimension):
            below, above = _ends(x[i, j], lower[j], upper[j], step, central)
            first = probed[used] if below != x[i, j] else y[i]
            used += below != x[i, j]
            second = probed[used] if above != x[i, j] else y[i]
            used += above != x[i, j]
            for objective in range(2):
                slope = (second[objective] - first[objective]) / (above - below)
                slopes[i, objective, j] = slope if np.isfinite(slope) else 0.0
    return slopes
