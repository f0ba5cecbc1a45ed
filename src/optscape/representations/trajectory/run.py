"""All statistics of one run: those of each stretch of it, then those of the whole."""

import math

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.compiled import kernel
from optscape.representations.trajectory.fits import (
    FULL_FIT,
    SEPARABLE_FIT,
    full_fit,
    separable_fit,
    standardised,
)
from optscape.representations.trajectory.numbers import (
    SMALL,
    correlation,
    log,
    log_profile,
    moments,
    quantile,
)
from optscape.representations.trajectory.steps import BANDS, PER_BAND, by_distance, nearest_steps

# Stretches, as shares of the run. The start sees the global shape, and the end the fine structure.
STRETCHES = np.array([[0, 0.02], [0, 0.07], [0.03, 0.15], [0.15, 0.35], [0.35, 0.65], [0.65, 1]])
_SPREAD, _VALUES, _STEPS, _POSITION = 8, 9, 8, 6
_PER_STRETCH = _SPREAD + _VALUES + _STEPS + SEPARABLE_FIT + FULL_FIT
_PER_PROFILE = BANDS * PER_BAND
LENGTH = len(STRETCHES) * _PER_STRETCH + 3 * _PER_PROFILE + _POSITION


@kernel
def describe_run(x: Floats, y: Floats, size: int) -> Floats:
    """x (T·size, D), in box widths, and y (T·size,) in evaluation order. NaN marks what is undefined."""
    out = np.full(LENGTH, np.nan)
    iterations = len(x) // size
    y = _normalised(y, size * math.ceil(STRETCHES[0, 1] * iterations))
    steps, radial = nearest_steps(x, y, size), _from_best(x, y, out[-_POSITION:])
    for index in range(len(STRETCHES)):
        first, last = (
            size * int(STRETCHES[index, 0] * iterations),
            size * math.ceil(STRETCHES[index, 1] * iterations),
        )
        part = out[index * _PER_STRETCH : (index + 1) * _PER_STRETCH]
        _stretch(x[first:last], y[first:last], radial[0, first:last], part[_STEPS:])
        _step_statistics(steps[:, first:last], x.shape[1], part[:_STEPS])
    profiles = out[len(STRETCHES) * _PER_STRETCH :]
    by_distance(steps[0], steps[1], profiles)
    # A step in one variable shows a separable function's own periods.
    by_distance(np.where(steps[2] == 1, steps[0], np.nan), steps[1], profiles[_PER_PROFILE:])
    by_distance(radial[0], radial[1], profiles[2 * _PER_PROFILE :])
    out[-1] = math.log10(iterations)
    return out


@kernel
def _normalised(y: Floats, first: int) -> Floats:
    """y above its minimum, in units of the first points' interquartile range. A failure is the worst."""
    finite = y[np.isfinite(y)]
    if not len(finite):
        return np.zeros(len(y))
    y = np.where(np.isfinite(y), y, finite.max()) - finite.min()
    start = y[np.argsort(y[:first])]
    return y / (quantile(start, 0.75) - quantile(start, 0.25) or y.max() or 1.0)


@kernel
def _from_best(x: Floats, y: Floats, position: Floats) -> Floats:
    """Each point's log distance from the best, and its log excess over it.

    `position` gets how far the best lies from the middle of the range that the run covered.
    """
    dimension = x.shape[1]
    best, ties, low, high = np.zeros(dimension), 0, x[0].copy(), x[0].copy()
    for i in range(len(x)):
        ties += y[i] == 0
        for k in range(dimension):
            low[k], high[k] = min(low[k], x[i, k]), max(high[k], x[i, k])
            if y[i] == 0:
                best[k] += (x[i, k] - best[k]) / ties
    offsets = np.abs(best - (low + high) / 2)
    offsets = offsets[np.argsort(offsets)]
    for index in range(_POSITION - 1):
        position[index] = quantile(offsets, index / (_POSITION - 2))
    radial = np.empty((2, len(x)))
    for i in range(len(x)):
        square = 0.0
        for k in range(dimension):
            square += (x[i, k] - best[k]) ** 2
        radial[0, i], radial[1, i] = log(math.sqrt(square)), log(y[i])
    return radial


@kernel
def _stretch(x: Floats, y: Floats, distances: Floats, out: Floats) -> None:
    z, spread = standardised(x)
    log_profile(spread, out[:_SPREAD])
    ascending = y[np.argsort(y)]
    ranks = (np.searchsorted(ascending, y) + np.searchsorted(ascending, y, side="right")) / len(y)
    values = out[_SPREAD : _SPREAD + _VALUES]
    values[0] = log(ascending[0])
    values[1] = log(quantile(ascending, 0.75) - quantile(ascending, 0.25))
    for index, (low, high) in enumerate(
        ((0.0, 0.05), (0.05, 0.25), (0.25, 0.5), (0.75, 0.9), (0.9, 0.98), (0.98, 1.0))
    ):
        values[2 + index] = log(quantile(ascending, high) - quantile(ascending, low)) - values[1]
    values[8] = correlation(ranks, distances)
    if ascending[-1] - ascending[0] > SMALL:
        separable_fit(z, spread, y, ranks, out[_SPREAD + _VALUES :])
        full_fit(z, spread, y, out[-FULL_FIT:])


@kernel
def _step_statistics(steps: Floats, dimension: int, out: Floats) -> None:
    moved = ~np.isnan(steps[0])
    distances, rises, changed = steps[0][moved], steps[1][moved], steps[2][moved]
    out[0] = len(distances) / len(moved)
    if len(distances):
        out[1], out[2] = moments(distances)
        out[3], out[4] = moments(rises - distances)
        out[5] = correlation(distances, rises)
        out[6] = moments(changed)[0] / dimension
        out[7] = np.count_nonzero(changed == 1) / len(changed)
