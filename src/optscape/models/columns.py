"""Imputation and scaling of feature columns, fitted on the training rows alone."""

from typing import Literal

import numpy as np

from optscape.core.arrays import Floats, Ints, State
from optscape.core.examples import Queries
from optscape.core.model import Model

# This many rows are enough to estimate a column's quantiles.
_MAX_SAMPLED_ROWS = 50_000
_QUANTILE_LEVELS = np.linspace(0, 1, 129)


class VectorModel(Model):
    """The base class of models that read one feature vector per row, with the dimension appended.

    Parameters
    ----------
    scaling : {"standard", "quantile", "none"}
        How each column is scaled. `quantile` maps it to a uniform distribution, which tames features that
        span many orders of magnitude.
    missing : {"drop", "impute"}
        Whether a column that is undefined on some training rows is dropped, or filled with its median.
    """

    reads = ("vector", "matrix")

    scaling: Literal["standard", "quantile", "none"] = "quantile"
    missing: Literal["drop", "impute"] = "impute"

    def fit_columns(self, train: Queries) -> State:
        """Return the statistics of the training rows that `columns` needs."""
        if self.scaling == "none":
            return {}
        values = _with_dimension(train, np.arange(0, len(train), -(-len(train) // _MAX_SAMPLED_ROWS)))
        values[~np.isfinite(values)] = np.nan
        undefined = np.isnan(values)
        kept = np.flatnonzero(~(undefined.any(axis=0) if self.missing == "drop" else undefined.all(axis=0)))
        values = values[:, kept]
        return {
            "columns.kept": kept,
            "columns.quantiles": np.nanquantile(values, _QUANTILE_LEVELS, axis=0).T,
            "columns.mean": np.nanmean(values, axis=0),
            "columns.deviation": np.nanstd(values, axis=0),
        }

    def columns(self, state: State, queries: Queries, rows: Ints | None = None) -> Floats:
        """Return the imputed and scaled features of the given `rows`, or of all rows."""
        rows = np.arange(len(queries)) if rows is None else rows
        if self.scaling == "none":
            # Such inputs lie in [0, 1] already, and so does the reciprocal of the dimension.
            values = _with_dimension(queries, rows, np.float32)
            values[:, -1] = 1 / values[:, -1]
            values[~np.isfinite(values)] = 0
            return values
        values = _with_dimension(queries, rows)[:, state["columns.kept"]]
        quantiles = state["columns.quantiles"]
        values = np.where(np.isfinite(values), values, quantiles[:, len(_QUANTILE_LEVELS) // 2])
        if self.scaling == "standard":
            deviation = np.where(state["columns.deviation"] > 0, state["columns.deviation"], np.inf)
            return np.clip((values - state["columns.mean"]) / deviation, -1e6, 1e6).astype(np.float32)
        levels = np.column_stack([_quantile_level(*pair) for pair in zip(values.T, quantiles, strict=True)])
        return ((levels - 0.5) * np.sqrt(12)).astype(np.float32)


def _with_dimension(queries: Queries, rows: Ints, dtype: type = np.float64) -> Floats:
    """Flatten each row's input, and append its dimension."""
    inputs = queries.inputs[rows].reshape(len(rows), -1)
    return np.concatenate([inputs, queries.dimensions[rows, None]], axis=1, dtype=dtype)


def _quantile_level(values: Floats, quantiles: Floats) -> Floats:
    """Map values to their quantile levels in [0, 1]. Tied quantiles map to the middle of their levels."""
    distinct, first, repeats = np.unique(quantiles, return_index=True, return_counts=True)
    return np.interp(values, distinct, (_QUANTILE_LEVELS[first] + _QUANTILE_LEVELS[first + repeats - 1]) / 2)
