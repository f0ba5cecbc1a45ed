"""The residuals and coefficients of linear and quadratic models of part of a run."""

import math

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.compiled import kernel
from optscape.representations.trajectory.statistics import (
    MIN_SPREAD,
    ROUNDING_ERROR,
    log_quantiles,
    mean_and_std,
    share_positive,
)

#: The numbers of features that `separable_fit` and `full_fit` write.
SEPARABLE_FEATURES = 21
FULL_FEATURES = 11
# Above this, a model with all interactions costs more than the run that it describes.
_MAX_FULL_DIMENSION = 12
_RIDGE_PENALTY = 1e-9


@kernel
def standardised(x: Floats) -> tuple[Floats, Floats]:
    """Return x with each variable standardised (a constant one becomes 0), and the standard deviations."""
    z, spread = np.empty(x.shape), np.empty(x.shape[1])
    for k in range(x.shape[1]):
        column = x[:, k] - x[0, k]
        column -= (column / len(x)).sum()
        spread[k] = math.sqrt((column**2 / len(x)).sum())
        z[:, k] = column * (1 / spread[k] if spread[k] > MIN_SPREAD else 0.0)
    return z, spread


@kernel
def separable_fit(z: Floats, spread: Floats, y: Floats, ranks: Floats, out: Floats) -> None:
    """Fill `out` with the residuals and coefficients of linear and separable quadratic models.

    The residuals are those of both y and its ranks.
    """
    count, dimension = z.shape
    terms = 1 + 2 * dimension
    if count < terms + 5:
        return
    design = np.ones((count, terms + 2))
    for i in range(count):
        for k in range(dimension):
            design[i, 1 + k], design[i, 1 + dimension + k] = z[i, k], z[i, k] ** 2 - 1
    deviation = _put_target(design, terms, y)
    _put_target(design, terms + 1, ranks)
    gram = design.T @ design
    for target in range(2):
        out[2 * target] = _solve(gram, 1 + dimension, terms + target, count)[1]
        out[2 * target + 1] = _solve(gram, terms, terms + target, count)[1]
    weights = _solve(gram, terms, terms, count)[0]
    units = np.where(spread > MIN_SPREAD, spread, math.inf)
    slopes = weights[1 : 1 + dimension] * deviation / units
    curvatures = weights[1 + dimension :] * deviation / units**2
    out[4] = share_positive(curvatures)
    log_quantiles(slopes, out[5:13])
    log_quantiles(curvatures, out[13:21])


@kernel
def full_fit(z: Floats, spread: Floats, y: Floats, out: Floats) -> None:
    """Fill `out` with the residual of a full quadratic model, and the spectrum of its Hessian."""
    count, dimension = z.shape
    terms = (dimension + 1) * (dimension + 2) // 2
    if dimension > _MAX_FULL_DIMENSION or count < terms + 5:
        return
    design = np.ones((count, terms + 1))
    for i in range(count):
        column = 1 + dimension
        for k in range(dimension):
            design[i, 1 + k] = z[i, k]
            for other in range(k + 1):
                design[i, column] = z[i, k] * z[i, other]
                column += 1
    deviation = _put_target(design, terms, y)
    weights, out[0] = _solve(design.T @ design, terms, terms, count)
    hessian, column = np.zeros((dimension, dimension)), 1 + dimension
    for k in range(dimension):
        for other in range(k + 1):
            varies = min(spread[k], spread[other]) > MIN_SPREAD
            value = weights[column] * deviation / (spread[k] * spread[other]) if varies else 0.0
            hessian[k, other] += value
            hessian[other, k] += value
            column += 1
    eigenvalues = np.linalg.eigvalsh(hessian)
    out[1] = share_positive(eigenvalues)
    log_quantiles(eigenvalues, out[2:])


@kernel
def _put_target(design: Floats, column: int, values: Floats) -> float:
    """Write the standardised values into a column of `design`, and return their standard deviation."""
    mean, deviation = mean_and_std(values)
    for i in range(len(values)):
        design[i, column] = (values[i] - mean) / deviation if deviation > ROUNDING_ERROR else 0.0
    return deviation


@kernel
def _solve(gram: Floats, terms: int, target: int, count: int) -> tuple[Floats, float]:
    """Regress column `target` on the first `terms` columns. Return the weights and log10(1 - adjusted R²)."""
    system, right = gram[:terms, :terms].copy(), gram[target, :terms].copy()
    for k in range(terms):
        system[k, k] += _RIDGE_PENALTY * count
    weights = np.linalg.solve(system, right)
    residual = max(gram[target, target] - weights @ right, 0.0) / (count - terms)
    return weights, math.log10(residual + 10 * _RIDGE_PENALTY)
