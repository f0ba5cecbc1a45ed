"""Small numerical helpers of the trajectory kernels."""

import math

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.compiled import kernel

#: Below this share of the box, or of y's first spread, a difference is rounding error.
TINY = 1e-13
#: A model is fitted only to what varies by more than this, since fitting magnifies that error.
SMALL = 1e-9


@kernel
def log(value: float) -> float:
    return math.log10(abs(value) + TINY)


@kernel
def quantile(ascending: Floats, level: float) -> float:
    place = level * (len(ascending) - 1)
    below = int(place)
    above = min(below + 1, len(ascending) - 1)
    return ascending[below] + (place - below) * (ascending[above] - ascending[below])


@kernel
def noise_floor(values: Floats) -> float:
    """A fit to points that span too few directions leaves rounding error below this, where it means zero."""
    return 1e-6 * np.abs(values).max()


@kernel
def share_positive(values: Floats) -> float:
    return np.count_nonzero(values > noise_floor(values)) / len(values)


@kernel
def log_profile(values: Floats, out: Floats) -> None:
    """The logarithm of the median magnitude, then evenly spaced quantiles relative to it."""
    logs, floor = np.empty(len(values)), noise_floor(values)
    for i in range(len(values)):
        logs[i] = log(max(abs(values[i]), floor))
    logs = logs[np.argsort(logs)]
    out[0] = quantile(logs, 0.5)
    for i in range(1, len(out)):
        out[i] = quantile(logs, (i - 1) / (len(out) - 2)) - out[0]


@kernel
def moments(values: Floats) -> tuple[float, float]:
    """Mean and standard deviation; NaN for no values."""
    total = squares = 0.0
    for value in values:
        total += value
    mean = total / np.float64(len(values))
    for value in values:
        squares += (value - mean) ** 2
    return mean, math.sqrt(squares / np.float64(len(values)))


@kernel
def correlation(first: Floats, second: Floats) -> float:
    (mean1, deviation1), (mean2, deviation2) = moments(first), moments(second)
    total = 0.0
    for i in range(len(first)):
        total += (first[i] - mean1) * (second[i] - mean2)
    return total / len(first) / (deviation1 * deviation2) if min(deviation1, deviation2) > 1e-9 else math.nan
