"""The `disp` set: distances among the best points, against those among all (Lunacek and Whitley, 2006)."""

import math

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.compiled import in_place
from optscape.representations.ela.distances import quickselect, squared_distances
from optscape.representations.ela.moments import quantiles
from optscape.representations.ela.names import DISPERSION_PERCENTS
from optscape.representations.ela.samples import Columns, Samples

#: The bins of the distances' histogram, for each point.
BINS = 8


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


def _spreads(x: Floats, counts: Ints) -> Floats:
    """Return the mean and median distance (2, B, levels) among the first `counts` (B, levels) points."""
    size, spreads = x.shape[-1], []
    work = np.empty(size), np.empty(size), np.empty(size, np.uint32), np.empty(BINS * size + 1, np.uint32)
    middle = np.empty(BINS * size)
    for points, levels in zip(x, counts.tolist(), strict=True):
        mean, median, previous = math.nan, math.nan, 1
        for count in levels:
            if count > previous:
                mean, median, needed = _mean_and_median(points, count, *work, middle)
                if needed > len(middle):
                    mean, median, _ = _mean_and_median(points, count, *work, middle := np.empty(needed))
            spreads.append((mean, median))
            previous = count
    return np.array(spreads).T.reshape(2, *counts.shape)


@in_place
def _mean_and_median(
    x: Floats, count: int, squares: Floats, sums: Floats, cells: Ints, histogram: Ints, middle: Floats
) -> tuple[float, float, int | np.int64]:
    """Return the mean and the exact median distance among the first `count` points, and the room needed.

    A first pass counts the distances into bins. A second keeps in `middle` those in the bins that hold the
    median. That takes O(n) room unless most distances tie. With too little, the median is NaN.
    """
    pairs, bins = count * (count - 1) // 2, BINS * count
    squared_distances(x, 0, count, squares)
    radius = 0.0
    for j in range(count):
        radius, sums[j] = max(radius, squares[j]), 0
    if radius == 0:
        return 0.0, 0.0, 0
    # By the triangle inequality no distance exceeds twice the radius about point 0.
    per_length = bins / (2 * np.sqrt(radius))

    for cell in range(bins + 1):
        histogram[cell] = 0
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
    if inside > len(middle):
        return total / pairs, np.nan, inside

    # Comparing squares is the cheap test. Its margin lets through whatever rounding could put in the bins.
    centre = (first * first + (last + 1) * (last + 1)) / (2 * per_length * per_length)
    half_width = 1.001 * (centre - first * first / (per_length * per_length))
    kept = 0
    for i in range(1, count):
        squared_distances(x, i, i, squares)
        for j in range(i):
            if abs(squares[j] - centre) <= half_width:
                distance = np.sqrt(squares[j])
                if first <= np.int32(min(distance * per_length, bins)) <= last:
                    middle[kept] = distance
                    kept += 1
    median = (quickselect(middle, kept, lower - before) + quickselect(middle, kept, upper - before)) / 2
    return total / pairs, median, inside
