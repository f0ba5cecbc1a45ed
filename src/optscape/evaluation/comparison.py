"""Paired comparisons of methods. Functions are the independent units, so they form the pairs."""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.stats import wilcoxon

from optscape.core.arrays import Floats
from optscape.evaluation.scoring import interval, resampled_counts

#: A corrected p-value below this is significant.
LEVEL = 0.05
# With more pairs than this, the signed-rank statistic is taken to be normal.
_MOST_EXACT = 50
# Means that agree in so many decimals are tied.
_DECIMALS = 9


class Comparison(NamedTuple):
    """The difference between two methods.

    Attributes
    ----------
    difference : float
        The first method's mean less the second's.
    low, high : float
        Its 95% paired bootstrap interval.
    p_value : float
        The p-value of a two-sided Wilcoxon signed-rank test.
    """

    difference: float
    low: float
    high: float
    p_value: float


class Standings:
    """The ranks of several methods, and a test of each pair of them, on the functions that all have.

    Parameters
    ----------
    frames : mapping of str to DataFrame
        Each method's scored rows, with their `function`.
    column : str
        The column to compare.
    higher_is_better : bool, optional

    Attributes
    ----------
    functions : int
        The number of functions.
    ranks : Series
        Each method's mean rank over the functions, the best first.
    pairs : DataFrame
        Indexed by `method` and `other`, with each pair in both orders. It has the fields of `Comparison`,
        the corrected p-value `p_holm`, and the functions on which `method` `wins` and `loses`.
    """

    def __init__(
        self, frames: Mapping[str, pd.DataFrame], column: str, higher_is_better: bool = False
    ) -> None:
        groups = {name: frame.groupby("function")[column] for name, frame in frames.items()}
        means = pd.DataFrame({name: group.mean() for name, group in groups.items()}).dropna()
        weights = next(iter(groups.values())).size()[means.index].to_numpy(float)
        sign = -1 if higher_is_better else 1
        self.functions = len(means)
        self.ranks = (
            (sign * means).round(digits := _digits(means)).rank(axis=1).mean().sort_values(kind="stable")
        )
        tested = []
        for method, other in combinations(self.ranks.index, 2):
            gaps = (means[method] - means[other]).round(digits).to_numpy()
            tested.append(
                (method, other, *_paired(gaps, weights), sum(sign * gaps < 0), sum(sign * gaps > 0))
            )
        pairs = pd.DataFrame(tested, columns=["method", "other", *Comparison._fields, "wins", "loses"])
        pairs["p_holm"] = holm(pairs["p_value"].to_numpy(float))
        swapped = {"method": "other", "wins": "loses", "low": "high"}
        mirrored = pairs.rename(columns=swapped | {value: key for key, value in swapped.items()})
        mirrored[["difference", "low", "high"]] = 0 - mirrored[["difference", "low", "high"]]
        self.pairs = pd.concat([pairs, mirrored]).set_index(["method", "other"])

    def indistinct(self, best: int | None = None) -> list[tuple[int, int]]:
        """Return the first and last place of each longest run of `ranks` in which no pair differs.

        With `best`, only so many of the methods are considered.
        """
        names, differs = self.ranks.index[:best], (self.pairs["p_holm"] < LEVEL).to_dict()
        runs: list[tuple[int, int]] = []
        last = 0
        for first in range(len(names)):
            last = max(first, last)
            while last + 1 < len(names) and not any(
                differs[name, names[last + 1]] for name in names[first : last + 1]
            ):
                last += 1
            if last > first and not (runs and runs[-1][1] == last):
                runs.append((first, last))
        return runs


def compare(first: pd.DataFrame, second: pd.DataFrame, column: str) -> Comparison:
    """Compare the means of `column` in two frames of scored rows, which cover the same functions."""
    first_groups, second_groups = (frame.groupby("function")[column] for frame in (first, second))
    means = pd.DataFrame({"first": first_groups.mean(), "second": second_groups.mean()})
    differences = (means["first"] - means["second"]).round(_digits(means)).to_numpy()
    return _paired(differences, first_groups.size().to_numpy(float))


def signed_rank_test(differences: Floats) -> float:
    """Return the two-sided p-value of Wilcoxon's signed-rank test, which is 1 if all differences are 0."""
    if not len(differences := differences[differences != 0]):
        return 1.0
    # Left to itself, scipy would take a few differences among many zeros to be normal.
    method = "exact" if len(differences) <= _MOST_EXACT else "asymptotic"
    return float(wilcoxon(differences, method=method).pvalue)


def holm(p_values: Floats) -> Floats:
    """Correct p-values by Holm's step-down method, which bounds the chance of any false finding among them.

    Examples
    --------
    >>> holm(np.array([0.04, 0.01, 0.03])).round(2).tolist()
    [0.06, 0.03, 0.06]
    """
    order, corrected = np.argsort(p_values), np.empty(len(p_values))
    corrected[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.minimum(corrected, 1)


def _paired(differences: Floats, weights: Floats) -> Comparison:
    """Test each function's difference. Its weight in the mean is its number of rows."""
    counts, totals = resampled_counts(len(differences)), weights * differences
    bounds = interval(counts @ totals / (counts @ weights)) if len(differences) > 1 else (np.nan, np.nan)
    return Comparison(float(totals.sum() / weights.sum()), *bounds, signed_rank_test(differences))


def _digits(means: pd.DataFrame) -> int:
    """The decimals that keep equal means tied whatever the order of summation. Small units need more."""
    largest = np.nanmax(np.abs(means.to_numpy(float)), initial=0)
    return _DECIMALS + (int(-np.log10(largest)) if 0 < largest < 1 else 0)
