"""Tests of whether the oracle's lead over the single best solver exceeds the noise between runs.

The oracle takes the best of several noisy means, so it leads even if all solvers are alike. `costs` is (P, K,
R), for problems, solvers and runs, with NaN for a run that was not made.
"""

from typing import NamedTuple

import numpy as np
from scipy.stats import t

from optscape.core.arrays import Floats
from optscape.core.table import Table
from optscape.performance.quality import best_on_other_instances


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


class Luck(NamedTuple):
    """The mean cost of three ways to choose, on each held-out instance or seed in turn.

    Attributes
    ----------
    unit : {"instance", "seed"}
        What is held out.
    oracle : float
        That of the solver that is best on the held-out runs themselves.
    informed : float
        That of the solver that is best on the problem's other runs.
    single_best : float
        That of the solver that is best on the other runs of all problems.
    """

    unit: str
    oracle: float
    informed: float
    single_best: float

    @property
    def share(self) -> float:
        """The share of the oracle's lead over the single best solver that the other runs cannot foresee."""
        gap = self.single_best - self.oracle
        return min(1.0, (self.informed - self.oracle) / gap) if gap > 0 else 0.0


def luck(table: Table) -> Luck | None:
    """Measure the oracle's luck, or return None if no problem has runs to choose on and others to score."""
    rows, informed = best_on_other_instances(table)
    if len(rows):
        own = table.costs[rows]
        means = own.min(axis=1).mean(), table.costs[rows, informed].mean(), own.mean(axis=0).min()
        return Luck("instance", *map(float, means))
    made, groups = table.made, table.runs["instance"]
    single, unit = made.sum(axis=2, keepdims=True) == 1, "instance"
    if single.all():
        return None
    if len(np.unique(groups[made & ~single])) < 2:
        groups, unit = made.cumsum(axis=2), "seed"
    costs = []
    for group in np.unique(groups[made & ~single]):
        held, rest = (
            table.over(made & (own | single), table.ceiling) for own in (groups == group, groups != group)
        )
        if (both := held.scored & rest.scored).any():
            scored, known = held.costs[both], rest.costs[both]
            informed = scored[np.arange(len(scored)), known.argmin(axis=1)]
            costs.append([scored.min(axis=1), informed, scored[:, known.mean(axis=0).argmin()]])
    return Luck(unit, *np.hstack(costs).mean(axis=1).tolist()) if costs else None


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
