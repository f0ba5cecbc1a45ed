"""Statistics along the last axis. An undefined one is NaN, so call them with numpy's warnings off."""

import numpy as np

from optscape.core.arrays import Floats


def mean(values: Floats) -> Floats:
    """Return the mean, with less overhead than `np.mean`."""
    return values.sum(-1) / values.shape[-1]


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
    last = ascending.shape[-1] - 1
    weight, whole = np.modf(last * (np.array(percents) / 100))
    index = whole.astype(np.intp)
    low, high = ascending.take(index, -1), ascending.take(index + 1, -1, mode="clip")
    return np.where(weight < 0.5, low + (high - low) * weight, high - (high - low) * (1 - weight))
