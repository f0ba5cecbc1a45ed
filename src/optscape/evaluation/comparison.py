"""Paired comparisons of two methods. Functions are the independent units, so they form the pairs."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.stats import wilcoxon

from optscape.core.arrays import Floats
from optscape.core.metrics import mean
from optscape.evaluation.scoring import interval, resampled_counts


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


def compare(first: pd.DataFrame, second: pd.DataFrame, column: str) -> Comparison:
    """Compare the means of `column` in two frames of scored rows, which cover the same functions."""
    first_groups, second_groups = (frame.groupby("function")[column] for frame in (first, second))
    # Rounded, so that equal means stay tied whatever the order of summation.
    differences = (first_groups.mean() - second_groups.mean()).round(9).to_numpy()
    weights = first_groups.size().to_numpy(float)
    bounds = interval(mean(differences, resampled_counts(len(differences)) * weights))
    bounds = bounds if len(differences) > 1 else (np.nan, np.nan)
    return Comparison(float(mean(differences, weights)), *bounds, signed_rank_test(differences))


def signed_rank_test(differences: Floats) -> float:
    """Return the two-sided p-value of Wilcoxon's signed-rank test, which is 1 if all differences are 0."""
    return float(wilcoxon(differences).pvalue) if np.any(differences) else 1.0
