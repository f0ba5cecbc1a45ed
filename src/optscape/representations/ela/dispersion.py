"""The `disp` set: distances among the best points, against those among all (Lunacek and Whitley, 2006)."""

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.compiled import kernel
from optscape.representations.ela.distances import quickselect, squared_distances
from optscape.representations.ela.moments import quantiles
from optscape.representations.ela.names import DISPERSION_PERCENTS
from optscape.representations.ela.samples import Columns, Samples


def compute(samples: Samples) -> Columns:
    """Return the dispersion features."""
    levels = quantiles(samples.fitness, (*DISPERSION_PERCENTS, 100))
    spreads = _spreads(samples.x, (samples.fitness[:, None] <= levels[..., None]).sum(-1))
    columns = {}
    for statistic, values in zip(("mean", "median"), spreads, strict=True):
        ratios, differences = values / values[:, -1:], (values - values[:, -1:]) * samples.x_unit
        for index, percent in enumerate(DISPERSION_PERCENTS):
            columns[f"ratio_{statistic}_{percent:02}"] = ratios[:, index, None]
            columns[f"diff_{statistic}_{percent:02}"] = differences[:, index, None]
    return columns


@kernel
def _spreads(x: Floats, counts: Ints) -> Floats:
    """Return the mean and median distance (2, B, levels) among the first `counts` (B, levels) points."""
    batch, levels = counts.shape
    spreads = np.empty((2, batch, levels))
    for b in range(batch):
        mean = median = np.nan
        for level in range(levels):
            count = counts[b, level]
            if count > 1 and (level == 0 or count > counts[b, level - 1]):
                mean, median = _mean_and_median(x[b], count)
            spreads[0, b, level], spreads[1, b, level] = mean, median
    return spreads


@kernel
def _mean_and_median(x: Floats, count: int) -> tuple[float, float]:
    """Return the mean and the exact median distance among the first `count` points, in O(n) memory.

    A first pass counts the distances into bins. A second keeps those in the bins that hold the median.
    """
    pairs, bins = count * (count - 1) // 2, 8 * count
    squares, sums = np.empty(count), np.zeros(count)
    squared_distances(x, 0, count, squares)
    radius = 0.0
    for j in range(count):
        radius = max(radius, squares[j])
    if radius == 0:
        return 0.0, 0.0
    # By the triangle inequality no distance exceeds twice the radius about point 0.
    per_length = bins / (2 * np.sqrt(radius))

    histogram, cells = np.zeros(bins + 1, np.uint32), np.empty(count, np.uint32)
    for i in range(1, count):
        squared_distances(x, i, i, squares)
        for j in range(i):
            distance = np.sqrt(squares[j])
            sums[j] += distance
            cells[j] = np.int32(min(distance * per_length, bins))
        for j in range(i):
            histogram[cells[j]] += 1
    total = 0.0
    for j in range(count):
        total += sums[j]

    lower, upper = (pairs - 1) // 2, pairs // 2
    first = before = 0
    while before + histogram[first] <= lower:
        before += histogram[first]
        first += 1
    last, inside = first, np.int64(histogram[first])
    while before + inside <= upper:
        last += 1
        inside += histogram[last]

    # Comparing squares is the cheap test. Its margin lets through whatever rounding could put in the bins.
    centre = (first * first + (last + 1) * (last + 1)) / (2 * per_length * per_length)
    half_width = 1.001 * (centre - first * first / (per_length * per_length))
    middle, kept = np.empty(inside), 0
    for i in range(1, count):
        squared_distances(x, i, i, squares)
        for j in range(i):
            if abs(squares[j] - centre) <= half_width:
                distance = np.sqrt(squares[j])
                if first <= np.int32(min(distance * per_length, bins)) <= last:
                    middle[kept] = distance
                    kept += 1
    middle = middle[:kept]
    return total / pairs, (quickselect(middle, lower - before) + quickselect(middle, upper - before)) / 2
