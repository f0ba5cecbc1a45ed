"""Keeps a run's points so that its result can list them without holding them twice."""

from collections.abc import Iterator

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.history import Evaluation

#: Allocators give a block of this size back to the system when it is freed, and keep smaller ones.
BLOCK_BYTES = 40 * 2**20


def empty_rows(size: int, budget: int) -> Iterator[Floats]:
    """Yield room for one point after another, from blocks that live as long as any of their rows."""
    while True:
        yield from np.empty((min(budget, BLOCK_BYTES // (8 * size) + 1), size))


def gathered(evaluations: list[Evaluation], size: int, move: bool) -> Floats:
    """Return the points as one array (n, size). With `move`, the evaluations then share its rows."""
    points = np.empty((len(evaluations), size))
    for row, evaluation in zip(points, evaluations, strict=True):
        row[:] = evaluation.x
        if move:
            evaluation.x = row
    return points
