"""Prepares a representation's columns for a model, from the training rows alone."""

from typing import Literal

import numpy as np

from optscape.core.arrays import Floats, Ints, State
from optscape.core.examples import Queries
from optscape.core.model import Model

# Enough rows to fix a column's quantiles, however many there are.
_SAMPLED_ROWS = 50_000
_LEVELS = np.linspace(0, 1, 129)


class VectorModel(Model):
    """A model of one vector per row, to which the dimension is added."""

    reads = ("vector", "matrix")

    #: `quantile` spreads each column evenly, which tames features that span many orders of magnitude.
    scaling: Literal["standard", "quantile", "none"] = "quantile"
    #: What happens to a column that is undefined on some training rows. Otherwise the median fills in.
    missing: Literal["drop", "impute"] = "impute"

    def fit_columns(self, train: Queries) -> State:
        if self.scaling == "none":
            return {}
        values = _flat(train, np.arange(0, len(train), -(-len(train) // _SAMPLED_ROWS)))
        values[~np.isfinite(values)] = np.nan
        gaps = np.isnan(values)
        kept = np.flatnonzero(~(gaps.any(axis=0) if self.missing == "drop" else gaps.all(axis=0)))
        values = values[:, kept]
        return {
            "columns.kept": kept,
            "columns.quantiles": np.nanquantile(values, _LEVELS, axis=0).T,
            "columns.mean": np.nanmean(values, axis=0),
            "columns.deviation": np.nanstd(values, axis=0),
        }

    def columns(self, state: State, queries: Queries, rows: Ints | None = None) -> Floats:
        rows = np.arange(len(queries)) if rows is None else rows
        if self.scaling == "none":
            # Such inputs lie in [0, 1] already, and so does the reciprocal of the dimension.
            values = _flat(queries, rows, np.float32)
            values[:, -1] = 1 / values[:, -1]
            values[~np.isfinite(values)] = 0
            return values
        values, quantiles = _flat(queries, rows)[:, state["columns.kept"]], state["columns.quantiles"]
        values = np.where(np.isfinite(values), values, quantiles[:, len(_LEVELS) // 2])
        if self.scaling == "standard":
            deviation = np.where(state["columns.deviation"] > 0, state["columns.deviation"], np.inf)
            return np.clip((values - state["columns.mean"]) / deviation, -1e6, 1e6).astype(np.float32)
        levels = np.column_stack([_level(*pair) for pair in zip(values.T, quantiles, strict=True)])
        return ((levels - 0.5) * np.sqrt(12)).astype(np.float32)


def _flat(queries: Queries, rows: Ints, dtype: type = np.float64) -> Floats:
    inputs = queries.inputs[rows].reshape(len(rows), -1)
    return np.concatenate([inputs, queries.dimensions[rows, None]], axis=1, dtype=dtype)


def _level(values: Floats, quantiles: Floats) -> Floats:
    """Where the values lie among the quantiles. A run of equal quantiles maps to its middle."""
    distinct, first, repeats = np.unique(quantiles, return_index=True, return_counts=True)
    return np.interp(values, distinct, (_LEVELS[first] + _LEVELS[first + repeats - 1]) / 2)
