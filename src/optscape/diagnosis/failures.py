"""Where a run's evaluations fail, as far as limits on single variables describe that."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Bools, Floats
from optscape.diagnosis.record import Record
from optscape.diagnosis.thinning import apart

_MOST_REGIONS = 3
_MOST_POINTS = 400
#: At least this share of a region's evaluations failed.
_PURITY = 0.85
#: The chance that failures at random would fill any of the regions that are tried so well.
_LEVEL = 0.01


class Region(NamedTuple):
    """The evaluations at which one variable lies from `low` to `high`. Nearly all of them failed."""

    variable: int
    low: float
    high: float

    def holds(self, x: Floats) -> Bools:
        """Which of the points (n, D) lie in it."""
        return (self.low <= x[:, self.variable]) & (x[:, self.variable] <= self.high)


def regions(record: Record) -> list[Region]:
    """Find the clearest region, then the clearest among the other evaluations, and so on."""
    if record.failed.all() or not record.failed.any():
        return []
    # Many failures in one spot are one piece of evidence.
    rows, found = apart(record.positions, _MOST_POINTS, np.flatnonzero(record.failed)[:1]), list[Region]()
    while len(found) < _MOST_REGIONS and len(rows):
        tried = list(_candidates(record, record.x[rows], record.failed[rows]))
        surprise, region = max(tried, default=(0, None))
        if not region or surprise < np.log(2 * len(record.variables) * len(rows) / _LEVEL):
            break
        found.append(region)
        rows = rows[~region.holds(record.x[rows])]
    return found


def may_cause(record: Record, variable: int) -> bool:
    """Whether at least half the failures came at values of this variable at which nothing has worked."""
    working, failing = record.x[~record.failed, variable], record.x[record.failed, variable]
    if not len(failing):
        return False
    within = (working.min() <= failing) & (failing <= working.max())
    return bool(np.mean(np.isin(failing, working) if record.variables[variable].options else within) <= 0.5)


def _candidates(record: Record, x: Floats, failed: Bools) -> Iterator[tuple[float, Region]]:
    """Yield each variable's best region, after minus the logarithm of its hypergeometric probability."""
    total, failures = len(failed), int(failed.sum())
    for k, variable in enumerate(record.variables):
        values = np.unique(x[:, k])
        endless = np.full(len(values), np.inf)
        low, high = (
            (values, values) if variable.options else (np.r_[-endless, values], np.r_[values, endless])
        )
        inside = (low[:, None] <= x[:, k]) & (x[:, k] <= high[:, None])
        sizes, hits = inside.sum(axis=1), (inside & failed).sum(axis=1)
        chance = _log_choose(failures, hits) + _log_choose(total - failures, sizes - hits)
        surprise = (_log_choose(total, sizes) - chance) * (
            hits >= np.maximum(_PURITY, failures / total) * sizes
        )
        best = surprise.argmax()
        yield float(surprise[best]), Region(k, float(low[best]), float(high[best]))


def _log_choose(n: int, k: Floats) -> Floats:
    from scipy.special import gammaln

    return gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1)
