"""Ruggedness: how much y changes between nearby points of a run, at each distance."""

import math

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.compiled import kernel
from optscape.representations.trajectory.statistics import ROUNDING_ERROR, log_size

# The edges of the bands of log10 distance, in box widths.
# Most of a landscape's structure lies above a thousandth.
BAND_EDGES = np.concatenate([np.arange(-9.0, -4), np.arange(-4, -3, 0.5), np.arange(-3, 0.3, 0.2)])
BANDS = len(BAND_EDGES) + 1
FEATURES_PER_BAND = 4
# A trial point shares its parent with the trials just before it, so its neighbours are among those.
_ITERATIONS_BACK = 2


@kernel
def nearest_steps(x: Floats, y: Floats, population: int) -> Floats:
    """Describe the step from each point to its nearest distinct one in the preceding iterations.

    The first iteration is compared with itself. The result (3, n) holds the log distance, log |Δy| and the
    number of variables changed, or NaN for a point without such a neighbour.
    """
    steps = np.full((3, len(x)), np.nan)
    for start in range(0, len(x), population):
        first, last = max(0, start - _ITERATIONS_BACK * population), max(start, population)
        earlier = np.ascontiguousarray(x[first:last].T)
        squares = np.empty(last - first)
        for i in range(start, start + population):
            _squared_distances(earlier, x[i], squares)
            least, nearest = math.inf, -1
            for j in range(len(squares)):
                if ROUNDING_ERROR**2 < squares[j] < least:
                    least, nearest = squares[j], first + j
            if nearest >= 0:
                changed = 0
                for k in range(x.shape[1]):
                    changed += abs(x[i, k] - x[nearest, k]) > ROUNDING_ERROR
                steps[0, i], steps[1, i] = log_size(math.sqrt(least)), log_size(y[i] - y[nearest])
                steps[2, i] = changed
    return steps


@kernel(fastmath=True)
def _squared_distances(columns: Floats, point: Floats, squares: Floats) -> None:
    squares[:] = 0
    for k in range(len(point)):
        for j in range(len(squares)):
            squares[j] += (columns[k, j] - point[k]) ** 2


@kernel
def slopes_by_distance(distances: Floats, values: Floats, out: Floats) -> None:
    """Fill `out` with the count, mean, deviation and maximum of the log slopes in each band of distance."""
    count, total, squares = np.zeros(BANDS), np.zeros(BANDS), np.zeros(BANDS)
    largest = np.full(BANDS, -np.inf)
    for i in range(len(distances)):
        if not math.isnan(distances[i]):
            band, slope = np.searchsorted(BAND_EDGES, distances[i]), values[i] - distances[i]
            count[band] += 1
            total[band] += slope
            squares[band] += slope**2
            largest[band] = max(largest[band], slope)
    for band in range(BANDS):
        out[FEATURES_PER_BAND * band] = math.log1p(count[band])
        if count[band]:
            mean = total[band] / count[band]
            out[FEATURES_PER_BAND * band + 1] = mean
            out[FEATURES_PER_BAND * band + 2] = math.sqrt(max(squares[band] / count[band] - mean**2, 0))
            out[FEATURES_PER_BAND * band + 3] = largest[band] - mean
