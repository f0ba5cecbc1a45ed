"""Statistics along the last axis. An undefined one is NaN, so call them with numpy's warnings off."""

from functools import lru_cache

import numpy as np

from optscape.core.arrays import Floats, Ints


def mean(values: Floats) -> Floats:
    """Return the mean, with less overhead than `np.mean`."""
    return np.add.reduce(values, -1) / values.shape[-1]


def centred(values: Floats) -> Floats:
    """Return the values less their mean."""
    # Subtracting a member first is exact for a tight cluster, and makes a constant row exactly zero.
    shifted = values - values[..., :1]
    shifted -= mean(shifted)[..., None]
    return shifted


def sample_std(values: Floats) -> Floats:
    """Return the standard deviation, with n - 1 degrees of freedom."""
    return np.sqrt(np.square(centred(values)).sum(-1) / (values.shape[-1] - 1))


def correlation(a: Floats, b: Floats) -> Floats:
    """Return Pearson's correlation."""
    a, b = centred(a), centred(b)
    return (a * b).sum(-1) / np.sqrt((a * a).sum(-1) * (b * b).sum(-1))


def quantiles(ascending: Floats, percents: tuple[int, ...]) -> Floats:
    """Return `np.quantile` of sorted rows, with its exact rounding, since points are compared with it."""
    nearer, farther, weight = _neighbours(ascending.shape[-1], percents)
    base = ascending.take(nearer, -1, mode="clip")
    return base + (ascending.take(farther, -1, mode="clip") - base) * weight


@lru_cache
def _neighbours(size: int, percents: tuple[int, ...]) -> tuple[Ints, Ints, Floats]:
    """Return the indices on either side of each quantile, the nearer first, and the farther one's weight."""
    weight, whole = np.modf((size - 1) * (np.array(percents) / 100))
    below, upper_half = whole.astype(np.intp), weight >= 0.5
    return below + upper_half, below + ~upper_half, np.where(upper_half, 1 - weight, weight)
