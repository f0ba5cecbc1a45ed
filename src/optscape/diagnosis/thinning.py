"""Thins out a run's points, which crowd together where a solver has converged."""

import numpy as np

from optscape.core.arrays import Floats, Ints

#: Points lie apart if their distance is at least this share of a variable's range.
_APART = 0.02


def apart(positions: Floats, most: int, start: Ints) -> Ints:
    """Add to the rows `start`, up to `most` in all, each time the point farthest from those so far."""
    norms, chosen = np.einsum("ij,ij->i", positions, positions), list(start)
    nearest = (norms[:, None] - 2 * positions @ positions[start].T + norms[start]).min(axis=1)
    while len(chosen) < most and nearest[row := nearest.argmax()] >= _APART**2:
        chosen.append(row)
        np.minimum(nearest, norms - 2 * (positions @ positions[row]) + norms[row], out=nearest)
    return np.array(chosen)
