"""The single runs behind a performance table."""

from collections.abc import Sequence

import numpy as np

from optscape.core.arrays import Array, Floats, Ints

#: A run's result, what it costs if it failed, and its instance. The `value` is NaN where there is no run.
RUN = np.dtype([("value", np.float64), ("spent", np.float64), ("instance", np.int64)])
#: The instance of a run whose file states none.
NO_INSTANCE = -1


def runs_of(values: Floats, spent: Array | float = np.inf, instances: Ints | int = NO_INSTANCE) -> Array:
    """Return one record of `RUN` for each value."""
    runs = np.empty(np.shape(values), RUN)
    runs["value"], runs["spent"], runs["instance"] = values, spent, instances
    return runs


def no_runs() -> Array:
    """Return the runs of a table that has only averages."""
    return np.empty((0, 0, 0), RUN)


def padded(by_solver: Sequence[Sequence[Array]]) -> Array:
    """Arrange each of K solvers' runs on each of P problems as one array of shape (P, K, most runs)."""
    most = max(len(cell) for cells in by_solver for cell in cells)
    runs = runs_of(np.full((len(by_solver[0]), len(by_solver), most), np.nan))
    for column, cells in enumerate(by_solver):
        for row, cell in enumerate(cells):
            runs[row, column, : len(cell)] = cell
    return runs


def mean_of_runs(values: Floats) -> Floats:
    """Average over the last axis. NaN marks no run, and is the mean of none.

    >>> mean_of_runs(np.array([[1, 2, np.nan], [np.nan, np.nan, np.nan]])).tolist()
    [1.5, nan]
    """
    with np.errstate(invalid="ignore"):
        return np.nansum(values, axis=-1) / (~np.isnan(values)).sum(axis=-1)
