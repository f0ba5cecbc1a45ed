"""The gradient and Hessian at a point, estimated from nearby values by Gaussian process regression.

The prior mean is the previous Hessian, so that with too few points it changes as little as possible, as in
Powell's NEWUOA. There are two differences. The change is measured in coordinates z in which the function's
contours are round. And the prior allows for terms beyond the quadratic, so that distant points count for less
and any number of points can be used.
"""

import math

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.compiled import summing
from optscape.optimizers.cholesky import backward, dot, factor, forward, quadratic_form

# Prior variances, relative to that of a general change of the Hessian.
_SCALE_PRIOR = 10.0  # a change of the Hessian's overall scale
_ISOTROPIC_PRIOR = 10.0  # a change that is the same in all directions
_DIAGONAL_PRIOR = 0.9  # a change of its diagonal
_CUBIC_PRIOR = 0.02  # a cubic term
_THIRD_ORDER = 3e-5  # an error that grows as |z|³
_FOURTH_ORDER = 1e-5  # an error that grows as |z|⁴
_OUTLIER_NOISE = 1e-10  # an error of a value far above the nearest ones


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
    # For each point: the step to it, that in z, its squares, and |z|². `old` is the quadratic term of its
    # increase as the previous Hessian predicts it, and `residuals` first holds the increases themselves.
    steps, z, squares = np.empty((count, size)), np.empty((count, size)), np.empty((count, size))
    norms, old, residuals = np.empty(len(points)), np.empty(count), np.empty(count)
    covariance, design, square = np.empty((count, count)), np.empty((size, count)), np.empty((size, size))
    stretch, slope = np.zeros(size), np.empty(size)
    _nearest(points, values, x, float(value), to_z, steps, z, squares, stretch, norms, residuals)
    terms = z, squares, norms, old, residuals
    scale_prior = _covariance(*terms, steps, hessian, float(error), covariance)
    uncertainty = _regress(covariance, z, residuals, design, square, slope, direction)
    if not math.isnan(uncertainty):
        _update(*terms, scale_prior, stretch, to_z, slope, square, steps[0], gradient, hessian)
    return uncertainty


@summing
def _nearest(
    points: Floats,
    values: Floats,
    x: Floats,
    value: float,
    to_z: Floats,
    steps: Floats,
    z: Floats,
    squares: Floats,
    stretch: Floats,
    norms: Floats,
    increases: Floats,
) -> None:
    """Fill in the rows of the points that are nearest in z, nearest first, and each variable's stretch."""
    size, step = len(x), squares[0]
    for j in range(size):
        for k in range(size):
            stretch[k] += to_z[j, k] * to_z[j, k]
    for i in range(len(points)):
        for k in range(size):
            step[k] = points[i, k] - x[k]
        norms[i] = 0
        for k in range(size):
            along = dot(to_z[k], step)
            norms[i] += along * along
    for i in range(len(steps)):
        nearest = 0
        for j in range(len(points)):
            if norms[j] < norms[nearest]:
                nearest = j
        norms[nearest], increases[i] = np.inf, values[nearest] - value
        for k in range(size):
            steps[i, k] = move = points[nearest, k] - x[k]
            squares[i, k] = move * move * stretch[k]
        for k in range(size):
            z[i, k] = dot(to_z[k], steps[i])


@summing
def _covariance(
    z: Floats,
    squares: Floats,
    norms: Floats,
    old: Floats,
    residuals: Floats,
    steps: Floats,
    hessian: Floats,
    error: float,
    covariance: Floats,
) -> float:
    """Fill in the prior's covariance, and take its mean off `residuals`. Return the prior of the scale."""
    count, size = z.shape
    typical, norm_squares, old_squares = 1e-300, 0.0, 0.0
    for i in range(count):
        norms[i], old[i] = dot(z[i], z[i]), quadratic_form(hessian, steps[i]) / 2
        norm_squares, old_squares = norm_squares + norms[i] * norms[i], old_squares + old[i] * old[i]
        typical += residuals[i] / (size + 1) if i <= size else 0.0
    scale_prior = _SCALE_PRIOR * norm_squares / old_squares if old_squares > 1e-280 else 0.0
    # The values' error, in the prior's units. The error of `value` itself is shared by all increases.
    noise = min(error**2 * norm_squares / (old_squares + error**2), 1e6) if error > 1e-140 else 0.0
    for i in range(count):
        for j in range(i + 1):
            t = dot(z[i], z[j])
            special = scale_prior * old[i] * old[j] + _DIAGONAL_PRIOR * dot(squares[i], squares[j])
            covariance[i, j] = (
                t * t * (1 + _CUBIC_PRIOR * t) + _ISOTROPIC_PRIOR * norms[i] * norms[j] + special + noise
            )
        covariance[i, i] *= 1 + 1e-11
        covariance[i, i] += norms[i] ** 3 * (_THIRD_ORDER + _FOURTH_ORDER * norms[i]) + 1e-30 + noise
        covariance[i, i] += _OUTLIER_NOISE * min(residuals[i] / typical, 1e30) ** 3
        residuals[i] -= old[i]
    return scale_prior


@summing
def _regress(
    covariance: Floats,
    z: Floats,
    residuals: Floats,
    design: Floats,
    precision: Floats,
    slope: Floats,
    direction: Floats,
) -> float:
    """Solve for `slope`, which has a flat prior, by generalised least squares. Return what `refit` does.

    `covariance` is overwritten by its Cholesky factor, and `residuals` by each point's weight in the rest of
    the model.
    """
    count, size = z.shape
    if not factor(covariance, count):
        return np.nan
    forward(covariance, residuals, count)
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
        return np.nan
    forward(precision, slope, size)
    backward(precision, slope, size)
    for k in range(size):
        for i in range(count):
            residuals[i] -= design[k, i] * slope[k]
    backward(covariance, residuals, count)

    variance = 1.0
    for _ in range(4):  # inverse iteration
        forward(precision, direction, size)
        backward(precision, direction, size)
        variance = math.sqrt(dot(direction, direction))
        for k in range(size):
            direction[k] /= variance
    return math.sqrt(variance)


@summing
def _update(
    z: Floats,
    squares: Floats,
    norms: Floats,
    old: Floats,
    weights: Floats,
    scale_prior: float,
    stretch: Floats,
    to_z: Floats,
    slope: Floats,
    change: Floats,
    row: Floats,
    gradient: Floats,
    hessian: Floats,
) -> None:
    """Map the model from z back to the unit cube: set the gradient, and add its `change` to the Hessian."""
    count, size = z.shape
    scale = 1 + scale_prior * dot(old, weights)
    for k in range(size):
        gradient[k] = 0
        for j in range(size):
            hessian[k, j] *= scale
            change[k, j] = 0
    for i in range(count):
        weight = 2 * weights[i]
        for k in range(size):
            hessian[k, k] += _DIAGONAL_PRIOR * weight * squares[i, k] * stretch[k]
            change[k, k] += _ISOTROPIC_PRIOR * weight * norms[i]
            for j in range(size):
                change[k, j] += weight * z[i, k] * z[i, j]
    for j in range(size):
        for k in range(size):
            row[k] = 0
        for i in range(size):
            for k in range(size):
                row[k] += change[j, i] * to_z[i, k]
        for i in range(size):
            gradient[i] += to_z[j, i] * slope[j]
            for k in range(size):
                hessian[i, k] += to_z[j, i] * row[k]
