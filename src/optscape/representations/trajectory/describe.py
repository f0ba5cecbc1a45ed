"""The feature vector of one run: the statistics of each phase, then those of the whole run."""

import math

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.compiled import kernel
from optscape.representations.trajectory import fits, statistics, steps
from optscape.representations.trajectory.statistics import log_size, quantile

# The phases, as fractions of the run. The start sees the global shape, and the end the fine structure.
PHASES = np.array([[0, 0.02], [0, 0.07], [0.03, 0.15], [0.15, 0.35], [0.35, 0.65], [0.65, 1]])
# The number of features in each group.
_SPREAD = 8
_VALUES = 9
_STEPS = 8
_POSITION = 6
# The shape of y's distribution is described by the widths of these ranges of quantiles.
_QUANTILE_RANGES = ((0.0, 0.05), (0.05, 0.25), (0.25, 0.5), (0.75, 0.9), (0.9, 0.98), (0.98, 1.0))
_PER_PHASE = _SPREAD + _VALUES + _STEPS + fits.SEPARABLE_FEATURES + fits.FULL_FEATURES
_PER_PROFILE = steps.BANDS * steps.FEATURES_PER_BAND
FEATURES = len(PHASES) * _PER_PHASE + 3 * _PER_PROFILE + _POSITION


@kernel
def describe_run(x: Floats, y: Floats, population: int) -> Floats:
    """Return the features of a run, with NaN for those that are undefined.

    x (n, D) is in box widths, and y is (n,). Both are in evaluation order, `population` points per iteration.
    """
    out = np.full(FEATURES, np.nan)
    iterations = len(x) // population
    y = _normalised(y, population * math.ceil(PHASES[0, 1] * iterations))
    moves, radial = steps.nearest_steps(x, y, population), _from_best(x, y, out[-_POSITION:])
    for index in range(len(PHASES)):
        first = population * int(PHASES[index, 0] * iterations)
        last = population * math.ceil(PHASES[index, 1] * iterations)
        part = out[index * _PER_PHASE : (index + 1) * _PER_PHASE]
        _phase_statistics(x[first:last], y[first:last], radial[0, first:last], part[_STEPS:])
        _step_statistics(moves[:, first:last], x.shape[1], part[:_STEPS])
    profiles = out[len(PHASES) * _PER_PHASE :]
    steps.slopes_by_distance(moves[0], moves[1], profiles)
    # A step in one variable shows a separable function's own periods.
    steps.slopes_by_distance(np.where(moves[2] == 1, moves[0], np.nan), moves[1], profiles[_PER_PROFILE:])
    steps.slopes_by_distance(radial[0], radial[1], profiles[2 * _PER_PROFILE :])
    out[-1] = math.log10(iterations)
    return out


@kernel
def _normalised(y: Floats, first: int) -> Floats:
    """Return y - min y, over the interquartile range of the `first` values. Failures count as the worst."""
    finite = y[np.isfinite(y)]
    if not len(finite):
        return np.zeros(len(y))
    y = np.where(np.isfinite(y), y, finite.max()) - finite.min()
    start = y[np.argsort(y[:first])]
    return y / (quantile(start, 0.75) - quantile(start, 0.25) or y.max() or 1.0)


@kernel
def _from_best(x: Floats, y: Floats, position: Floats) -> Floats:
    """Return each point's log distance from the best point and its log excess in y, as (2, n).

    It also fills `position` with quantiles of the best point's offset from the middle of the run's range.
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
        radial[0, i], radial[1, i] = log_size(math.sqrt(square)), log_size(y[i])
    return radial


@kernel
def _phase_statistics(x: Floats, y: Floats, distances: Floats, out: Floats) -> None:
    """Fill `out` with the spread of x, the distribution of y and the model fits of one phase."""
    z, spread = fits.standardised(x)
    statistics.log_quantiles(spread, out[:_SPREAD])
    ascending = y[np.argsort(y)]
    ranks = (np.searchsorted(ascending, y) + np.searchsorted(ascending, y, side="right")) / len(y)
    values = out[_SPREAD : _SPREAD + _VALUES]
    values[0] = log_size(ascending[0])
    values[1] = log_size(quantile(ascending, 0.75) - quantile(ascending, 0.25))
    for index, (low, high) in enumerate(_QUANTILE_RANGES):
        values[2 + index] = log_size(quantile(ascending, high) - quantile(ascending, low)) - values[1]
    values[8] = statistics.correlation(ranks, distances)
    if ascending[-1] - ascending[0] > statistics.MIN_SPREAD:
        fits.separable_fit(z, spread, y, ranks, out[_SPREAD + _VALUES :])
        fits.full_fit(z, spread, y, out[-fits.FULL_FEATURES :])


@kernel
def _step_statistics(moves: Floats, dimension: int, out: Floats) -> None:
    """Fill `out` with a summary of one phase's columns of `nearest_steps`."""
    moved = ~np.isnan(moves[0])
    distances, rises, changed = moves[0][moved], moves[1][moved], moves[2][moved]
    out[0] = len(distances) / len(moved)
    if len(distances):
        out[1], out[2] = statistics.mean_and_std(distances)
        out[3], out[4] = statistics.mean_and_std(rises - distances)
        out[5] = statistics.correlation(distances, rises)
        out[6] = statistics.mean_and_std(changed)[0] / dimension
        out[7] = np.count_nonzero(changed == 1) / len(changed)
