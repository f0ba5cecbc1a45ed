"""The points of a front that together have the largest hypervolume."""

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.compiled import kernel


def best_subset(front: Floats, reference: Floats, size: int) -> Floats:
    """Return the best `size` points of a front (n, 2), which is sorted and has no dominated point.

    >>> best_subset(np.array([[0.0, 3], [1, 1], [3, 0], [9, -1]]), np.array([4, 5]), 2).tolist()
    [[0.0, 3.0], [1.0, 1.0]]
    """
    inside = front[(front < reference).all(axis=1)]
    if len(inside) <= size:
        return inside
    widths, heights = np.ascontiguousarray((reference - inside).T)
    return inside[_choose(widths, heights, size)]


@kernel
def _choose(widths: Floats, heights: Floats, size: int) -> Ints:
    """Return the indices of the best subset, given falling widths and rising heights.

    This is exact, and takes time size · n (Bringmann, Friedrich and Klitzke, 2014).
    After a point j, point i adds widths[i] · (heights[i] - heights[j]). So the best j for each i is on
    the upper envelope of lines in widths[i], which one pass builds and reads.
    """
    count = len(widths)
    volumes, before = widths * heights, np.zeros((size, count), dtype=np.int32)
    hull = np.empty(count, dtype=np.int64)
    for taken in range(1, size):
        grown, head, tail = np.zeros(count), 0, 0
        for i in range(taken, count):
            new = i - 1
            while tail - head >= 2:
                a, b = hull[tail - 2], hull[tail - 1]
                rise = (volumes[b] - volumes[a]) * (heights[new] - heights[b])
                if rise > (volumes[new] - volumes[b]) * (heights[b] - heights[a]):
                    break
                tail -= 1
            hull[tail] = new
            tail += 1
            while tail - head >= 2:
                a, b = hull[head], hull[head + 1]
                if volumes[b] - volumes[a] < widths[i] * (heights[b] - heights[a]):
                    break
                head += 1
            before[taken, i] = hull[head]
            grown[i] = volumes[hull[head]] + widths[i] * (heights[i] - heights[hull[head]])
        volumes = grown
    chosen = np.empty(size, dtype=np.int64)
    chosen[-1] = volumes.argmax()
    for taken in range(size - 1, 0, -1):
        chosen[taken - 1] = before[taken, chosen[taken]]
    return chosen
