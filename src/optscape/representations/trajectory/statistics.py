"""Compiled statistics that the trajectory kernels share."""

import math

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.compiled import kernel

#: A difference below this fraction of the box, or of y's initial spread, is rounding error.
ROUNDING_ERROR = 1e-13
#: A model is fitted only to values that vary by more than this, since fitting magnifies rounding error.
MIN_SPREAD = 1e-9


@kernel
def log_size(value: float) -> float:
    """Return log10 of the magnitude, floored at the rounding error."""
    return math.log10(abs(value) + ROUNDING_ERROR)


@kernel
def quantile(ascending: Floats, level: float) -> float:
    """Return a quantile of sorted values, by linear interpolation."""
    position = level * (len(ascending) - 1)
    below = int(position)
    above = min(below + 1, len(ascending) - 1)
    return ascending[below] + (position - below) * (ascending[above] - ascending[below])


@kernel
def noise_floor(values: Floats) -> float:
    """Return the size below which a coefficient is the rounding error of a rank-deficient fit."""
    return 1e-6 * np.abs(values).max()


@kernel
def share_positive(values: Floats) -> float:
    """Return the fraction of the values that are clearly positive."""
    return np.count_nonzero(values > noise_floor(values)) / len(values)


@kernel
def log_quantiles(values: Floats, out: Floats) -> None:
    """Fill `out` with the median log magnitude, then evenly spaced quantiles relative to it."""
    logs = np.log10(np.maximum(np.abs(values), noise_floor(values)) + ROUNDING_ERROR)
    logs = logs[np.argsort(logs)]
    out[0] = quantile(logs, 0.5)
    for i in range(1, len(out)):
        out[i] = quantile(logs, (i - 1) / (len(out) - 2)) - out[0]


@kernel
def mean_and_std(values: Floats) -> tuple[float, float]:
    """Return the mean and the standard deviation of one or more values."""
    return values.mean(), math.sqrt(values.var())


@kernel
def correlation(first: Floats, second: Floats) -> float:
    """Return Pearson's correlation, or NaN if either input is constant."""
    (mean1, deviation1), (mean2, deviation2) = mean_and_std(first), mean_and_std(second)
    covariance = ((first - mean1) * (second - mean2)).mean()
    return covariance / (deviation1 * deviation2) if min(deviation1, deviation2) > 1e-9 else math.nan
