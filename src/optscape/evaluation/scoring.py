"""Scores by dimension and function group, with bootstrap intervals that resample the functions."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache

import numpy as np
import pandas as pd

from optscape.core.arrays import Array, Floats
from optscape.core.metrics import Metric, root_mean
from optscape.core.rows import PROBLEM

RESAMPLES = 2000


def distinct_outcomes(rows: Array, columns: Mapping[str, Array]) -> pd.DataFrame:
    """Merge the rows that share a problem and an outcome, with a `count`, to speed up the bootstrap."""
    frame = pd.DataFrame({"function": rows["function"], "dimension": rows["dimension"], **columns})
    return frame.value_counts(sort=False).reset_index()


@lru_cache(maxsize=1)  # Several groups in a row have the same size, and 10,000 functions take seconds.
def resampled_counts(functions: int) -> Floats:
    """Return how often each function is drawn in each resample. Every method gets the same draws."""
    rng = np.random.default_rng(functions)
    return rng.multinomial(functions, np.full(functions, 1 / functions), RESAMPLES).astype(float)


def interval(resampled: Floats) -> tuple[float, float]:
    """Return the 95% percentile interval of the resampled values that are not NaN."""
    defined = resampled[~np.isnan(resampled)]
    low, high = np.quantile(defined, [0.025, 0.975]) if len(defined) else (np.nan, np.nan)
    return float(low), float(high)


def score_groups(
    outcomes: pd.DataFrame, metrics: Mapping[str, Metric], group_of: Callable[[int], int]
) -> pd.DataFrame:
    """Score every metric on every group. The columns are group, metric, value, low and high.

    A group is `all`, a dimension (`d=5`), a function group (`fg=2`), or both (`d=5/fg=2`).
    """
    scores = []
    for group, part in _groups(outcomes, group_of):
        functions, function = np.unique(part["function"], return_inverse=True)
        draws = resampled_counts(len(functions))[:, function]
        for name, metric in metrics.items():
            values, weights = metric.terms({key: column.to_numpy() for key, column in part.items()})
            bounds = interval(metric.average(values, draws * weights))
            scores.append((group, name, float(metric.average(values, weights)), *bounds))
    return pd.DataFrame(scores, columns=["group", "metric", "value", "low", "high"])


def score_errors(rows: Array, squared_errors: Floats, group_of: Callable[[int], int]) -> pd.DataFrame:
    """Score reconstruction errors as `mse` and `rmse`, in the form of `score_groups`."""
    by_problem = pd.Series(squared_errors, dtype=float).groupby([rows[name] for name in PROBLEM])
    outcomes = by_problem.agg(["mean", "count"]).rename_axis(PROBLEM).reset_index()
    metrics = {"mse": Metric.over_rows("mean"), "rmse": Metric.over_rows("mean", root_mean)}
    return score_groups(outcomes, metrics, group_of)


def _groups(outcomes: pd.DataFrame, group_of: Callable[[int], int]) -> Iterator[tuple[str, pd.DataFrame]]:
    keys = {"d": outcomes["dimension"], "fg": outcomes["function"].map(group_of)}
    yield "all", outcomes
    for names in (["d"], ["fg"], ["d", "fg"]):
        for values, part in outcomes.groupby([keys[name] for name in names]):
            yield "/".join(f"{name}={value}" for name, value in zip(names, values, strict=True)), part
