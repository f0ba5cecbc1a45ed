"""Scaling of samples. Raw units would give a benchmark function away, and mean nothing on other problems."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.probe import Batch
from optscape.representations.array_module import array_module


def unit_interval(values: Floats) -> Floats:
    """Scale the values along the last axis to [0, 1]. Constant values become 0.

    Examples
    --------
    >>> unit_interval(np.array([[2.0, 6.0, 3.0], [5.0, 5.0, 5.0]])).tolist()
    [[0.0, 1.0, 0.25], [0.0, 0.0, 0.0]]
    """
    xp = array_module(values)
    return _rescale(values, xp.amin(values, axis=-1, keepdims=True), xp.amax(values, axis=-1, keepdims=True))


def _rescale(values: Floats, low: Floats, high: Floats) -> Floats:
    # The difference of two halves cannot overflow.
    width = high / 2 - low / 2
    return (values / 2 - low / 2) / array_module(values).where(width > 0, width, 1.0)


def points_and_objectives(batch: Batch, scaled: bool) -> tuple[Floats, Floats]:
    """Return x (B, n, D) and y (m, B, n) as float64: if `scaled`, in the unit cube and in [0, 1]."""
    x = np.asarray(batch.x, dtype=np.float64)
    y = np.ascontiguousarray(np.moveaxis(batch.y, -1, 0), dtype=np.float64)
    if not scaled:
        return x, y
    # A sample with a value that is not finite is left unscaled, so that the caller can report the point.
    finite = np.isfinite(y).all(-1, keepdims=True)
    return _rescale(x, *batch.bounds.T), np.where(finite, unit_interval(np.where(finite, y, 0.0)), y)
