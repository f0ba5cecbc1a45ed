"""A metric is a weighted average, which lets one bootstrap serve them all."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from optscape.core.arrays import Array, Floats

#: Columns over the distinct outcomes of some rows. `count` says how many rows had each.
Outcomes = Mapping[str, Array]


def mean(values: Floats, weights: Floats) -> Floats:
    return weights @ values / weights.sum(axis=-1)


def geometric_mean(values: Floats, weights: Floats) -> Floats:
    return np.exp(mean(np.log(values), weights))


def root_mean(values: Floats, weights: Floats) -> Floats:
    return np.sqrt(mean(values, weights))


def median(values: Floats, weights: Floats) -> Floats:
    """
    >>> float(median(np.array([5.0, 1.0, 2.0]), np.array([2, 1, 1])))
    3.5
    """
    order = np.argsort(values)
    below = np.cumsum(weights[..., order], axis=-1)
    half = below[..., -1:] / 2
    return (values[order][(below < half).sum(axis=-1)] + values[order][(below <= half).sum(axis=-1)]) / 2


@dataclass(frozen=True)
class Metric:
    #: A value and a weight for each outcome.
    terms: Callable[[Outcomes], tuple[Floats, Floats]]
    #: Averages n values under weights (n,), or under B sets of weights (B, n).
    average: Callable[[Floats, Floats], Floats] = mean

    @classmethod
    def over_rows(cls, column: str, average: Callable[[Floats, Floats], Floats] = mean) -> "Metric":
        return cls(lambda outcomes: (outcomes[column], outcomes["count"]), average)
