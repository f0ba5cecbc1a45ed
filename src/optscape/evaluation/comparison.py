"""Is one method better than another? Functions are the independent units, so they form the pairs."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.stats import wilcoxon

from optscape.core.arrays import Floats
from optscape.core.metrics import mean
from optscape.evaluation.scoring import interval, resampled_counts


class Comparison(NamedTuple):
    #: The first method's mean less the second's, with its 95% paired bootstrap interval.
    difference: float
    low: float
    high: float
    #: Two-sided Wilcoxon signed-rank test.
    p_value: float


def compare(first: pd.DataFrame, second: pd.DataFrame, column: str) -> Comparison:
    """Each frame has a line per scored row, with `function` and `column`, over the same problems."""
    ours, theirs = (frame.groupby("function")[column] for frame in (first, second))
    # Rounded, so that equal means stay tied whatever the order of summation.
    differences = (ours.mean() - theirs.mean()).round(9).to_numpy()
    weights = ours.size().to_numpy(float)
    bounds = interval(mean(differences, resampled_counts(len(differences)) * weights))
    bounds = bounds if len(differences) > 1 else (np.nan, np.nan)
    return Comparison(float(mean(differences, weights)), *bounds, signed_rank_test(differences))


def signed_rank_test(differences: Floats) -> float:
    """Wilcoxon's two-sided p-value."""
    return float(wilcoxon(differences).pvalue) if np.any(differences) else 1.0
