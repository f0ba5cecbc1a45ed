"""Compiled kernels that draw fitness maps and find nearest neighbours."""

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.compiled import kernel


@kernel
def draw(x: Floats, colours: Floats, pairs: Ints, layered: bool, images: Floats) -> None:
    """Draw each pair of variables of x (B, n, D) into white `images` (B, channels, side, side).

    The points come best first, and a pixel shows the first that falls in it. If `layered`, each pair has its
    own channels; otherwise the pairs are averaged.
    """
    side, shades = images.shape[2], colours.shape[2]
    weight = 1.0 if layered else 1.0 / len(pairs)
    cells = np.empty((x.shape[2], x.shape[1]), np.int64)
    taken_by = np.full((side, side), -1)
    for sample in range(len(x)):
        for i in range(x.shape[1]):
            for k in range(x.shape[2]):
                cells[k, i] = min(max(int(x[sample, i, k] * side), 0), side - 1)
        for pair in range(len(pairs)):
            plane, first = sample * len(pairs) + pair, pair * shades if layered else 0
            for i in range(x.shape[1]):
                column, row = cells[pairs[pair, 0], i], cells[pairs[pair, 1], i]
                if taken_by[row, column] != plane:
                    taken_by[row, column] = plane
                    for shade in range(shades):
                        images[sample, first + shade, row, column] -= weight * (1 - colours[sample, i, shade])


@kernel(fastmath={"reassoc", "contract"})
def neighbours(x: Floats, count: int, p: float, radius: float) -> Ints:
    """Return the indices (B, n, count) of each point's nearest neighbours in x (B, n, D), nearest first.

    It uses the L_p distance. A point with too few neighbours within `radius` is listed as its own.
    """
    size = x.shape[1]
    found = np.empty((len(x), size, count), np.int64)
    sums, least = np.empty(size), np.empty(count)
    for sample in range(len(x)):
        columns = np.ascontiguousarray(x[sample].T)
        for i in range(size):
            sums[:] = 0
            for k in range(len(columns)):
                if p == 2:
                    for j in range(size):
                        sums[j] += (columns[k, j] - columns[k, i]) ** 2
                else:
                    for j in range(size):
                        sums[j] += abs(columns[k, j] - columns[k, i]) ** p
            nearest = found[sample, i]
            least[:], nearest[:] = radius**p, i
            for j in range(size):
                if sums[j] < least[-1] and j != i:
                    place = count - 1
                    while place and sums[j] < least[place - 1]:
                        least[place], nearest[place] = least[place - 1], nearest[place - 1]
                        place -= 1
                    least[place], nearest[place] = sums[j], j
    return found
