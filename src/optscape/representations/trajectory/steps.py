"""How y changes between nearby points, at each distance: the roughness of the landscape."""

import math

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.compiled import kernel
from optscape.representations.trajectory.numbers import TINY, log

# Logarithms of distance, in box widths. Most of a landscape's structure lies above a thousandth.
EDGES = np.concatenate([np.arange(-9.0, -4), np.arange(-4, -3, 0.5), np.arange(-3, 0.3, 0.2)])
BANDS = len(EDGES) + 1
PER_BAND = 4
# A trial point shares its parent with the trials just before it, so its neighbours are among those.
_ITERATIONS_BACK = 2


@kernel
def nearest_steps(x: Floats, y: Floats, size: int) -> Floats:
    """From each point to its nearest distinct one in the iterations before (for the first, in its own).

    The rows are log distance, log |Δy| and the number of variables changed; NaN where there is none.
    """
    steps = np.full((3, len(x)), np.nan)
    for start in range(0, len(x), size):
        first, last = max(0, start - _ITERATIONS_BACK * size), max(start, size)
        earlier = np.ascontiguousarray(x[first:last].T)
        squares = np.empty(last - first)
        for i in range(start, start + size):
            _squared_distances(earlier, x[i], squares)
            least, nearest = math.inf, -1
            for j in range(len(squares)):
                if TINY**2 < squares[j] < least:
                    least, nearest = squares[j], first + j
            if nearest >= 0:
                changed = 0
                for k in range(x.shape[1]):
                    changed += abs(x[i, k] - x[nearest, k]) > TINY
                steps[0, i], steps[1, i], steps[2, i] = log(math.sqrt(least)), log(y[i] - y[nearest]), changed
    return steps


@kernel(fastmath=True)
def _squared_distances(columns: Floats, point: Floats, squares: Floats) -> None:
    squares[:] = 0
    for k in range(len(point)):
        for j in range(len(squares)):
            squares[j] += (columns[k, j] - point[k]) ** 2


@kernel
def by_distance(distances: Floats, values: Floats, out: Floats) -> None:
    """For each band of log distance: how full it is, and the mean, deviation and maximum of the log slope."""
    count, total, squares, most = np.zeros(BANDS), np.zeros(BANDS), np.zeros(BANDS), np.full(BANDS, -np.inf)
    for i in range(len(distances)):
        if not math.isnan(distances[i]):
            band, slope = np.searchsorted(EDGES, distances[i]), values[i] - distances[i]
            count[band] += 1
            total[band] += slope
            squares[band] += slope**2
            most[band] = max(most[band], slope)
    for band in range(BANDS):
        out[PER_BAND * band] = math.log1p(count[band])
        if count[band]:
            mean = total[band] / count[band]
            out[PER_BAND * band + 1] = mean
            out[PER_BAND * band + 2] = math.sqrt(max(squares[band] / count[band] - mean**2, 0))
            out[PER_BAND * band + 3] = most[band] - mean
