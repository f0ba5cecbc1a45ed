"""Metrics. Each is a weighted average, so that one bootstrap gives intervals for all of them.

Every averaging function here takes n values, and weights of shape (n,) or, for B resamples, (B, n).
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from optscape.core.arrays import Array, Floats

#: A table, by column, of the distinct outcomes of some rows. Its column `count` says how many rows had each.
Outcomes = Mapping[str, Array]
#: Takes values and their weights.
Average = Callable[[Floats, Floats], Floats]


def mean(values: Floats, weights: Floats) -> Floats:
    """Return the weighted arithmetic mean."""
    return weights @ values / weights.sum(axis=-1)


def geometric_mean(values: Floats, weights: Floats) -> Floats:
    """Return the weighted geometric mean."""
    return np.exp(mean(np.log(values), weights))


def root_mean(values: Floats, weights: Floats) -> Floats:
    """Return the square root of the weighted mean, which turns squared errors into an RMSE."""
    return np.sqrt(mean(values, weights))


def median(values: Floats, weights: Floats) -> Floats:
    """Return the weighted median.

    Examples
    --------
    >>> float(median(np.array([5.0, 1.0, 2.0]), np.array([2, 1, 1])))
    3.5
    """
    order = np.argsort(values)
    below = np.cumsum(weights[..., order], axis=-1)
    half = below[..., -1:] / 2
    return (values[order][(below < half).sum(axis=-1)] + values[order][(below <= half).sum(axis=-1)]) / 2


def ratio(pairs: Floats, weights: Floats) -> Floats:
    """Return the weighted sum of the first column over that of the second, or NaN if that is 0."""
    denominator = weights @ pairs[:, 1]
    return weights @ pairs[:, 0] / np.where(denominator > 0, denominator, np.nan)


def mean_of_groups(pairs: Floats, weights: Floats) -> Floats:
    """Average the first column within each group that the second column names, then over the groups.

    Examples
    --------
    >>> float(mean_of_groups(np.array([[1.0, 0], [3, 0], [10, 1]]), np.ones(3)))
    6.0
    """
    members = pairs[:, 1:] == np.unique(pairs[:, 1])
    sizes = weights @ members
    means = weights @ (members * pairs[:, :1]) / np.where(sizes > 0, sizes, 1)
    return means.sum(axis=-1) / (sizes > 0).sum(axis=-1)


@dataclass(frozen=True)
class Metric:
    """A score of a method, and how a report shows it.

    Attributes
    ----------
    terms : callable
        Takes `Outcomes`, and returns a value and a weight for each outcome.
    average : callable
        Takes those values and weights, and returns the score.
    title : str
        The heading of its column in a report's ranking. A metric without one appears only in scores.csv.
    digits : int
        The number of decimals shown.
    share : bool
        Whether it is shown as a percentage.
    higher_is_better : bool
        Whether the best method has the highest score.
    """

    terms: Callable[[Outcomes], tuple[Floats, Floats]]
    average: Average = mean
    title: str = ""
    digits: int = 2
    share: bool = False
    higher_is_better: bool = False

    @classmethod
    def over_rows(cls, columns: str | tuple[str, str], average: Average = mean, **display: Any) -> Self:
        """Build a metric that averages a column, or a pair of columns, with equal weight on every row."""

        def terms(outcomes: Outcomes) -> tuple[Floats, Floats]:
            if isinstance(columns, str):
                return outcomes[columns], outcomes["count"]
            return np.column_stack([outcomes[name] for name in columns]), outcomes["count"]

        return cls(terms, average, **display)
