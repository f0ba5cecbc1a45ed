"""The solve-the-equation bandwidth of Sheather and Jones (1991), with the constants of R's `bw.SJ`."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.compiled import in_place, subroutine

BINS = 1000
#: The Hermite polynomials in the fourth and sixth derivatives of a Gaussian, in powers of u².
HERMITE_4 = (3.0, -6.0, 1.0, 0.0)
HERMITE_6 = (-15.0, 45.0, -15.0, 1.0)


def sheather_jones(ascending: Floats, scale: float) -> float:
    """Return the bandwidth for sorted values whose robust standard deviation is `scale`, or NaN."""
    if not scale > 0:
        return np.nan
    pairs = np.zeros(BINS)
    width = _pairs_by_lag(ascending, np.zeros(BINS), pairs)
    return _solve(pairs, float(len(ascending)), scale, width)


@in_place
def _solve(pairs: Floats, size: float, scale: float, width: float) -> float:
    # From here on, lengths are in bins.
    scale /= width
    a, b = 1.24 * scale * size ** (-1 / 7), 1.23 * scale * size ** (-1 / 9)
    ratio = _pair_sum(pairs, a, HERMITE_4) / -_pair_sum(pairs, b, HERMITE_6) * (b / a) ** 5.0 * b * b
    pilot = 1.357 * ratio ** (1 / 7)

    # Widen an interval on alternate sides until it holds a root.
    high = 1.144 * scale * size**-0.2
    low = high / 10
    at_low, at_high = _residual(low, pairs, pilot, size), _residual(high, pairs, pilot, size)
    for attempt in range(99):
        if not at_low * at_high > 0:
            break
        if attempt % 2:
            low /= 1.2
            at_low = _residual(low, pairs, pilot, size)
        else:
            high *= 1.2
            at_high = _residual(high, pairs, pilot, size)
    if not at_low * at_high <= 0:
        return np.nan

    # The Illinois variant of false position.
    for _ in range(100):
        guess = high - at_high * (high - low) / (at_high - at_low)
        at_guess = _residual(guess, pairs, pilot, size)
        if at_guess * at_high < 0:
            low, at_low = high, at_high
        else:
            at_low /= 2
        high, at_high = guess, at_guess
        if not abs(at_guess) > 1e-6 * guess:
            break
    return high * width


@subroutine
def _residual(bandwidth: float, pairs: Floats, pilot: float, size: float) -> float:
    """Return the bandwidth that the plug-in equation gives for this one, less this one."""
    smoothing = pilot * bandwidth ** (5 / 7)
    roughness = np.sqrt(2.0) * _pair_sum(pairs, smoothing, HERMITE_4)
    return smoothing * ((size - 1) / roughness) ** 0.2 - bandwidth


@in_place
def _pairs_by_lag(ascending: Floats, counts: Floats, pairs: Floats) -> float:
    """Count the ordered pairs of values that lie 0, 1, 2, ... bins apart, and return the bins' width.

    A value pairs with itself too. Both arrays must be zero.
    """
    width = 1.01 * (ascending[-1] - ascending[0]) / BINS
    first = np.trunc(ascending[0] / width)
    for value in ascending:
        counts[min(np.int64(np.trunc(value / width) - first), np.int64(BINS - 1))] += 1
    for start in range(BINS):
        twice = 2 * counts[start]
        if twice > 0:
            for lag in range(BINS - start):
                pairs[lag] += twice * counts[np.uint64(start + lag)]
    pairs[0] /= 2
    return width


@subroutine
def _pair_sum(pairs: Floats, bandwidth: float, polynomial: tuple[float, float, float, float]) -> float:
    """Sum polynomial(u²) exp(-u² / 2) over all pairs, where u is their distance in bandwidths."""
    c0, c1, c2, c3 = polynomial
    step = 1 / (bandwidth * bandwidth)
    # Successive ratios of a Gaussian on a grid form a geometric series, which saves an exp per lag.
    gaussian, ratio, decay = 1.0, np.exp(-step / 2), np.exp(-step)
    total = pairs[0] * c0
    for lag in range(1, BINS):
        square = lag * lag * step
        if not square < 64:
            break
        gaussian *= ratio
        ratio *= decay
        total += pairs[lag] * gaussian * (c0 + square * (c1 + square * (c2 + square * c3)))
    return total
