"""An ellipsoidal trust region, which takes the shape of the Lagrangian's curvature."""

import math

import numpy as np
from scipy.linalg.lapack import dsyevd

from optscape.core.arrays import Floats

#: The ratio of actual to predicted gain below which a step has failed, and from which the region grows.
LOW_RATIO = 0.1
HIGH_RATIO = 0.6
INCREASE_RADIUS_FACTOR = 2.5
#: After a failure the radius is this share of the step, or the second if poor geometry may be to blame.
DECREASE_RADIUS_FACTOR = 0.5
UNSURE_RADIUS_FACTOR = 0.9
#: The radius that follows a step is at least this share of the one before, or the second after a failure.
LEAST_RADIUS_FACTOR = 0.5
FAILED_RADIUS_FACTOR = 0.25
#: The longest half-axis, as a share of the variables' ranges, and its largest ratio to the shortest.
LONGEST_AXIS = 2.0
MAX_CONDITION = 1e4
SHAPE_LEARNING_RATE = 0.25
#: Curvature that is below this share of the step's damping does not count for the shape.
CURVATURE_FLOOR = 0.3


class Region:
    """The steps `radius * shape @ z` for |z| ≤ 1, in units of the variables' ranges. det(shape) is 1."""

    def __init__(self, size: int, radius: float) -> None:
        self.radius, self.shape = radius, np.eye(size)
        self._largest = LONGEST_AXIS

    def resize(self, length: float, ratio: float, sure: bool) -> None:
        """Adapt to a step of `length` radii. `sure` says that the models' points were well spread."""
        if ratio >= LOW_RATIO:
            factor = max(LEAST_RADIUS_FACTOR, length * (INCREASE_RADIUS_FACTOR if ratio >= HIGH_RATIO else 1))
        elif sure:
            factor = max(FAILED_RADIUS_FACTOR, min(length, 1) * DECREASE_RADIUS_FACTOR)
        else:
            factor = max(LEAST_RADIUS_FACTOR, min(length, 1) * UNSURE_RADIUS_FACTOR)
        self.radius = min(factor * self.radius, self._largest)

    def reshape(self, hessian: Floats, damping: float) -> None:
        """Move part of the way to the shape in which this Hessian, with respect to z, is round."""
        curvatures, turn, failed = dsyevd(hessian)
        logs = np.log(np.abs(curvatures) + (CURVATURE_FLOOR * damping + 1e-300))
        if failed or not math.isfinite(mean := logs.sum() / len(logs)):
            return
        rate = SHAPE_LEARNING_RATE * min(1, 4 / len(logs))
        shape = self.shape @ turn * np.exp(-rate / 2 * (logs - mean).clip(-2, 2))
        squares, turn, _ = dsyevd(shape @ shape.T)
        logs = np.log(np.maximum(squares, squares[-1] / MAX_CONDITION**2)) / 2
        lengths = np.exp(logs - logs.sum() / len(logs))
        self.shape, self._largest = turn * lengths, LONGEST_AXIS / float(lengths[-1])
        self.radius = min(self.radius, self._largest)
