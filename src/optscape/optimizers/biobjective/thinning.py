"""SMS-EMOA's selection within one layer."""

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.compiled import kernel


@kernel
def thinned(front: Floats, reference: Floats, size: int) -> Ints:
    """Drop the point that adds least to the hypervolume until `size` are left, and return their indices.

    The front (n, 2) is in order of its first objective, and no point of it dominates another.
    """
    kept = np.arange(len(front))
    for count in range(len(front), size, -1):
        least, dropped = np.inf, 0
        for i in range(count):
            right = min(front[kept[i + 1], 0], reference[0]) if i + 1 < count else reference[0]
            above = min(front[kept[i - 1], 1], reference[1]) if i else reference[1]
            volume = max(right - front[kept[i], 0], 0.0) * max(above - front[kept[i], 1], 0.0)
            if volume < least:
                least, dropped = volume, i
        for i in range(dropped, count - 1):
            kept[i] = kept[i + 1]
    return kept[:size]
