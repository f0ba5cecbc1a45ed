"""Compiled kernels that scale populations, and retain those whose Frobenius norm has changed."""

import math

import numpy as np

from optscape.core.arrays import Array, Floats, Ints
from optscape.core.compiled import kernel


@kernel
def reduce_populations(
    x: Floats, y: Floats, shared: bool, thresholds: Floats, last_norms: Floats
) -> tuple[Floats, Floats, Array, Ints]:
    """Scale the populations x (T, n, D) and y (T, n), and keep those that any threshold retains.

    It returns their scaled x and y, a bit mask of the thresholds that retain each, and their indices.
    `last_norms` holds each threshold's last retained norm, and is updated for the next call.
    """
    scaled_x, scaled_y = np.empty(x.shape, np.float32), np.empty(y.shape, np.float32)
    marks, indices = np.empty(len(x), np.uint8), np.empty(len(x), np.int64)
    low, span = np.empty(x.shape[2]), np.empty(x.shape[2])
    kept = 0
    for t in range(len(x)):
        _ranges(x[t], shared, low, span)
        norm = math.sqrt(_scale_points(x[t], low, span, scaled_x[kept]) + _scale_values(y[t], scaled_y[kept]))
        mark = 0
        for i in range(len(thresholds)):
            if abs(norm - last_norms[i]) >= thresholds[i]:
                mark |= 1 << i
                last_norms[i] = norm
        if mark:
            marks[kept], indices[kept] = mark, t
            kept += 1
    # Copies, so that a few retained populations do not keep the whole block alive.
    return scaled_x[:kept].copy(), scaled_y[:kept].copy(), marks[:kept], indices[:kept]


@kernel
def _ranges(x: Floats, shared: bool, low: Floats, span: Floats) -> None:
    """Fill in each column's minimum and range. A range of 0 becomes 1, so that a constant scales to 0."""
    high = span
    low[:], high[:] = np.inf, -np.inf
    for i in range(len(x)):
        for j in range(len(low)):
            low[j], high[j] = min(low[j], x[i, j]), max(high[j], x[i, j])
    if shared:
        low[:], high[:] = low.min(), high.max()
    for j in range(len(low)):
        span[j] = high[j] - low[j] or 1.0


@kernel(fastmath={"reassoc"})
def _scale_points(x: Floats, low: Floats, span: Floats, scaled: Floats) -> float:
    """Write the scaled points to `scaled`, and return their sum of squares."""
    squares = 0.0
    for i in range(len(x)):
        for j in range(len(low)):
            share = (x[i, j] - low[j]) / span[j]
            scaled[i, j] = share
            squares += share * share
    return squares


@kernel
def _scale_values(y: Floats, scaled: Floats) -> float:
    """Like `_scale_points`, for y. A failed evaluation (+inf) becomes 1, and does not affect the range."""
    low, high = np.inf, -np.inf
    for value in y:
        if value < np.inf:
            low, high = min(low, value), max(high, value)
    span, squares = high - low or 1.0, 0.0
    for i in range(len(y)):
        share = (y[i] - low) / span if y[i] < np.inf else 1.0
        scaled[i] = share
        squares += share * share
    return squares
