"""The `ela_distr` set: the shape of the distribution of y (Mersmann et al., 2011)."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.compiled import in_place
from optscape.representations.ela.bandwidth import sheather_jones
from optscape.representations.ela.moments import mean, quantiles
from optscape.representations.ela.samples import Columns, Samples

#: The density is estimated on this many points, as in flacco.
GRID_POINTS = 512
#: A mode counts as a peak if it holds more than this probability mass, as in flacco.
MIN_MODE_MASS = 0.01


def compute(samples: Samples) -> Columns:
    """Return the skewness, the excess kurtosis and the number of peaks."""
    y = samples.y_centred
    squares = y * y
    variance = squares.sum(-1) / (samples.size - 1)
    quartiles = quantiles(samples.y, (25, 75))
    # A normal distribution's quartiles are 1.349 standard deviations apart.
    scale = np.minimum(np.sqrt(variance), (quartiles[..., 1] - quartiles[..., 0]) / 1.349)
    return {
        "skewness": mean(squares * y) / (variance * np.sqrt(variance)),
        "kurtosis": mean(squares * squares) / (variance * variance) - 3,
        "number_of_peaks": _count_peaks(samples.y, scale),
    }


def _count_peaks(y: Floats, scale: Floats) -> Floats:
    peaks, masses = [], np.empty(GRID_POINTS)
    gaussian = np.empty(2 * GRID_POINTS + 1)
    for ascending, deviation in zip(y.reshape(scale.size, -1), scale.ravel().tolist(), strict=True):
        if (bandwidth := sheather_jones(ascending, deviation)) > 0:
            binned, smooth = np.zeros(GRID_POINTS + 1), np.zeros(3 * GRID_POINTS + 1)
            _masses(ascending, bandwidth, binned, gaussian, smooth, masses)
        peaks.append(_modes(masses) if bandwidth > 0 else np.nan)
    return np.array(peaks, dtype=float).reshape(scale.shape)


@in_place
def _masses(
    ascending: Floats, bandwidth: float, binned: Floats, gaussian: Floats, smooth: Floats, masses: Floats
) -> None:
    """Fill in a Gaussian kernel density estimate, as masses on a grid to three bandwidths beyond the data.

    As in R's `density`, the values are binned and smoothed on a grid that is four bandwidths wider still.
    `binned` and `smooth` must be zero.
    """
    span = (ascending[-1] - ascending[0]) / bandwidth
    wide_step, step = (span + 14) / (GRID_POINTS - 1), (span + 6) / (GRID_POINTS - 1)
    for value in ascending:
        place = ((value - ascending[0]) / bandwidth + 7) / wide_step
        cell = int(place)
        binned[cell] += 1 - (place - cell)
        binned[cell + 1] += place - cell

    radius = min(GRID_POINTS, int(8 / wide_step))
    for k in range(radius + 1):
        gaussian[radius - k] = gaussian[radius + k] = np.exp(-0.5 * (k * wide_step) * (k * wide_step))
    for cell in range(GRID_POINTS):
        weight = binned[cell]
        if weight > 0:
            for k in range(2 * radius + 1):
                smooth[np.uint64(cell + k)] += weight * gaussian[k]

    factor = step / (len(ascending) * np.sqrt(2 * np.pi))
    for k in range(GRID_POINTS):
        place = radius + (4 + k * step) / wide_step
        cell = int(place)
        masses[k] = factor * (smooth[cell] + (smooth[cell + 1] - smooth[cell]) * (place - cell))


@in_place
def _modes(masses: Floats) -> int:
    """Count the segments between the density's valleys that hold enough mass."""
    modes, start, total = 0, 0, 0.0
    for k in range(1, GRID_POINTS + 1):
        total += masses[k - 1]
        # flacco cuts one point before each valley. Between distant modes the valley is a run of zeros.
        if k == GRID_POINTS or (k < GRID_POINTS - 2 and masses[k] > masses[k + 1] <= masses[k + 2]):
            # A segment of m points is m - 1 steps wide.
            modes += total * (k - start - 1) / (k - start) > MIN_MODE_MASS
            start, total = k, 0.0
    return modes
