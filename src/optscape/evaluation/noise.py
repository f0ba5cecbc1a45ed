"""Tests of whether the oracle's lead over the single best solver exceeds the noise between runs.

The oracle takes the best of several noisy means, so it leads even if all solvers are alike. `costs` is (P, K,
R), for problems, solvers and runs, with NaN for a run that was not made.
"""

from typing import NamedTuple

import numpy as np
from scipy.stats import t

from optscape.core.arrays import Floats


class Lead(NamedTuple):
    """The single best solver's cost less the oracle's.

    Attributes
    ----------
    value : ndarray
        The difference.
    margin : ndarray
        Half the width of its 95% interval.
    """

    value: Floats
    margin: Floats


def leads(costs: Floats, single_best: int) -> Lead:
    """Return the lead on each problem, with Welch's interval and a Bonferroni correction over solvers."""
    counts = (~np.isnan(costs)).sum(axis=2)
    means, variances = np.nanmean(costs, axis=2), np.nanvar(costs, axis=2, ddof=1) / counts
    pair = np.column_stack([np.full(len(costs), single_best), means.argmin(axis=1)])
    means, variances, counts = (np.take_along_axis(part, pair, 1) for part in (means, variances, counts))
    variance, dof_terms = variances.sum(axis=1), (variances**2 / (counts - 1)).sum(axis=1)
    dof = np.divide(variance**2, dof_terms, out=np.ones(len(costs)), where=dof_terms > 0)
    quantile = t.ppf(1 - 0.025 / (costs.shape[1] - 1), dof)
    return Lead(means[:, 0] - means[:, 1], quantile * np.sqrt(variance))


def fresh_lead(costs: Floats, single_best: int) -> Lead:
    """Return the cross-validated mean lead: the oracle chooses on all runs but one, which scores it."""
    made = ~np.isnan(costs)
    count = made.sum(axis=2).min()
    costs = np.take_along_axis(costs, np.argsort(~made, axis=2, kind="stable"), axis=2)[..., :count]
    chosen = (costs.sum(axis=2, keepdims=True) - costs).argmin(axis=1)
    by_run = (costs[:, single_best] - np.take_along_axis(costs, chosen[:, None], axis=1)[:, 0]).mean(axis=0)
    return Lead(by_run.mean(), t.ppf(0.975, count - 1) * by_run.std(ddof=1) / np.sqrt(count))
