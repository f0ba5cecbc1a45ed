"""The gradient and Hessian at a point, estimated from nearby values by Gaussian process regression.

The prior mean is the previous Hessian, so that with too few points it changes as little as possible, as in
Powell's NEWUOA. There are two differences. The change is measured in coordinates z in which the function's
contours are round. And the prior allows for terms beyond the quadratic, so that distant points count for less
and any number of points can be used.
"""

import math

import numpy as np

from optscape.core.arrays import Floats
from optscape.optimizers.cholesky import backward, dot, factor, forward, quadratic_form, summing

# Prior variances, relative to that of a general change of the Hessian.
_SCALE_PRIOR = 10.0  # a change of the Hessian's overall scale
_ISOTROPIC_PRIOR = 10.0  # a change that is the same in all directions
_DIAGONAL_PRIOR = 0.9  # a change of its diagonal
_CUBIC_PRIOR = 0.02  # a cubic term
_THIRD_ORDER = 3e-5  # an error that grows as |z|³
_FOURTH_ORDER = 1e-5  # an error that grows as |z|⁴
_OUTLIER_NOISE = 1e-10  # an error of a value far above the nearest ones


@summing
def refit(
    points: Floats,
    values: Floats,
    x: Floats,
    value: float,
    error: float,
    to_z: Floats,
    max_points: int,
    gradient: Floats,
    hessian: Floats,
    direction: Floats,
) -> float:
    """Update the quadratic model at x, in place.

    Parameters
    ----------
    points, values : ndarray
        Evaluated points of the unit cube and their values. None is better than x.
    x, value : ndarray and float
        The model's centre, and its value.
    error : float
        The noise or rounding error of a value.
    to_z : ndarray, shape (D, D)
        The change of coordinates: z = to_z @ (point - x).
    max_points : int
        The number of points that are used, the nearest in z first.
    gradient, hessian : ndarray
        The model, which is overwritten.
    direction : ndarray, shape (D,)
        A random vector, which is turned toward the z along which the gradient is most uncertain.

    Returns
    -------
    float
        The gradient's standard deviation in that direction, relative to the uncertainty that the Hessian
        causes at |z| = 1. It is NaN if the points do not determine a model.
    """
    size, count = len(x), min(max_points, len(points))
    steps, z, increases = _nearest(points, values, x, value, to_z, count)
    stretch = np.zeros(size)
    for j in range(size):
        for k in range(size):
            stretch[k] += to_z[j, k] ** 2
    # `old` is the quadratic term of each increase, as the previous Hessian predicts it.
    norms, old, residuals = np.empty(count), np.empty(count), np.empty(count)
    squares, typical = np.empty((count, size)), 1e-300
    for i in range(count):
        norms[i], old[i] = dot(z[i], z[i]), quadratic_form(hessian, steps[i]) / 2
        residuals[i] = increases[i] - old[i]
        typical += increases[i] / (size + 1) if i <= size else 0.0
        for k in range(size):
            squares[i, k] = steps[i, k] ** 2 * stretch[k]
    scale_prior = _SCALE_PRIOR * dot(norms, norms) / dot(old, old) if dot(old, old) > 1e-280 else 0.0
    # The values' error, in the prior's units. The error of `value` itself is shared by all increases.
    noise = min(error**2 * dot(norms, norms) / (dot(old, old) + error**2), 1e6) if error > 1e-140 else 0.0

    covariance = np.empty((count, count))
    for i in range(count):
        for j in range(i + 1):
            t = dot(z[i], z[j])
            special = scale_prior * old[i] * old[j] + _DIAGONAL_PRIOR * dot(squares[i], squares[j])
            covariance[i, j] = (
                t * t * (1 + _CUBIC_PRIOR * t) + _ISOTROPIC_PRIOR * norms[i] * norms[j] + special + noise
            )
        covariance[i, i] *= 1 + 1e-11
        covariance[i, i] += norms[i] ** 3 * (_THIRD_ORDER + _FOURTH_ORDER * norms[i]) + 1e-30 + noise
        covariance[i, i] += _OUTLIER_NOISE * min(increases[i] / typical, 1e30) ** 3
    slope, precision = np.empty(size), np.empty((size, size))
    if not _regress(covariance, z, residuals, slope, precision):
        return np.nan

    change, scale = np.zeros((size, size)), 1 + scale_prior * dot(old, residuals)
    for k in range(size):
        for j in range(size):
            hessian[k, j] *= scale
    for i in range(count):
        weight = 2 * residuals[i]
        for k in range(size):
            hessian[k, k] += _DIAGONAL_PRIOR * weight * squares[i, k] * stretch[k]
            change[k, k] += _ISOTROPIC_PRIOR * weight * norms[i]
            for j in range(size):
                change[k, j] += weight * z[i, k] * z[i, j]
    _pull_back(to_z, slope, change, gradient, hessian)

    variance = 1.0
    for _ in range(4):  # inverse iteration
        forward(precision, direction, size)
        backward(precision, direction, size)
        variance = math.sqrt(dot(direction, direction))
        for k in range(size):
            direction[k] /= variance
    return math.sqrt(variance)


@summing
def _regress(covariance: Floats, z: Floats, residuals: Floats, slope: Floats, precision: Floats) -> bool:
    """Solve for `slope`, which has a flat prior, by generalised least squares. Return whether that worked.

    Both matrices are overwritten by their Cholesky factors, and `residuals` by each point's weight in the
    rest of the model.
    """
    count, size = z.shape
    if not factor(covariance, count):
        return False
    forward(covariance, residuals, count)
    design = np.empty((size, count))
    for i in range(count):  # `forward` for each column of z, side by side
        for k in range(size):
            remainder = z[i, k]
            for j in range(i):
                remainder -= covariance[i, j] * design[k, j]
            design[k, i] = remainder / covariance[i, i]
    for k in range(size):
        for j in range(k + 1):
            precision[k, j] = dot(design[k], design[j])
        precision[k, k] = precision[k, k] * (1 + 1e-12) + 1e-6
        slope[k] = dot(design[k], residuals)
    if not factor(precision, size):
        return False
    forward(precision, slope, size)
    backward(precision, slope, size)
    for k in range(size):
        for i in range(count):
            residuals[i] -= design[k, i] * slope[k]
    backward(covariance, residuals, count)
    return True


@summing
def _nearest(
    points: Floats, values: Floats, x: Floats, value: float, to_z: Floats, count: int
) -> tuple[Floats, Floats, Floats]:
    """Return the steps to the nearest points (nearest first), the same in z, and the increases in y."""
    size = len(x)
    step, norms = np.empty(size), np.empty(len(points))
    for i in range(len(points)):
        for k in range(size):
            step[k] = points[i, k] - x[k]
        norms[i] = 0
        for k in range(size):
            norms[i] += dot(to_z[k], step) ** 2
    steps, z, increases = np.empty((count, size)), np.empty((count, size)), np.empty(count)
    for i in range(count):
        nearest = 0
        for j in range(len(points)):
            if norms[j] < norms[nearest]:
                nearest = j
        norms[nearest], increases[i] = np.inf, values[nearest] - value
        for k in range(size):
            steps[i, k] = points[nearest, k] - x[k]
        for k in range(size):
            z[i, k] = dot(to_z[k], steps[i])
    return steps, z, increases


@summing
def _pull_back(to_z: Floats, slope: Floats, change: Floats, gradient: Floats, hessian: Floats) -> None:
    """Map the model from z back to the unit cube: set the gradient, and add the change to the Hessian."""
    size = len(slope)
    gradient[:] = 0
    for j in range(size):
        row = np.zeros(size)
        for i in range(size):
            for k in range(size):
                row[k] += change[j, i] * to_z[i, k]
        for i in range(size):
            gradient[i] += to_z[j, i] * slope[j]
            for k in range(size):
                hessian[i, k] += to_z[j, i] * row[k]
