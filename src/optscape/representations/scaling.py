"""Remove the units of a sample: raw scale gives a benchmark function away, and means nothing elsewhere."""

from typing import TYPE_CHECKING

import numpy as np

from optscape.core.arrays import Floats

if TYPE_CHECKING:
    from optscape.core.probe import Batch


def unit_interval(values: Floats) -> Floats:
    """Each row (the last axis) stretched over [0, 1]. A constant row becomes 0.

    >>> unit_interval(np.array([[2.0, 6.0, 3.0], [5.0, 5.0, 5.0]])).tolist()
    [[0.0, 1.0, 0.25], [0.0, 0.0, 0.0]]
    """
    return _between(values, values.min(-1, keepdims=True), values.max(-1, keepdims=True))


def _between(values: Floats, low: Floats, high: Floats) -> Floats:
    # The difference of two halves cannot overflow.
    width = high / 2 - low / 2
    return (values / 2 - low / 2) / np.where(width > 0, width, 1.0)


def points_and_objectives(batch: "Batch", scaled: bool) -> tuple[Floats, Floats]:
    """x (B, n, D) and y (m, B, n) as float64; if `scaled`, in the unit box and on [0, 1]."""
    x = np.asarray(batch.x, dtype=np.float64)
    y = np.ascontiguousarray(np.moveaxis(batch.y, -1, 0), dtype=np.float64)
    if not scaled:
        return x, y
    # A sample with a value that is not finite stays as it is, for the caller to name the point.
    finite = np.isfinite(y).all(-1, keepdims=True)
    return _between(x, *batch.bounds.T), np.where(finite, unit_interval(np.where(finite, y, 0.0)), y)
