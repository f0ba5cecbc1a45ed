"""Pairwise distances, computed one row of the distance matrix at a time.

A sample fits in the processor's cache where its distance matrix would not. So recomputing a row is about as
fast as fetching it, and memory grows with n and not n².
"""

from optscape.core.arrays import Floats, Ints
from optscape.core.compiled import subroutine


@subroutine
def squared_distances(x: Floats, point: int, count: int, out: Floats) -> None:
    """Fill `out` with the squared distances from one column of x (D, n) to its first `count` columns.

    The terms are always summed in the same order, so that ties are exact.
    """
    dimension = len(x)
    for j in range(count):
        out[j] = 0.0
    # Four variables a pass, because loading and storing `out` is what takes the time.
    for block in range(dimension // 4):
        d = 4 * block
        p, q, r, s = x[d, point], x[d + 1, point], x[d + 2, point], x[d + 3, point]
        for j in range(count):
            a, b, c, e = x[d, j] - p, x[d + 1, j] - q, x[d + 2, j] - r, x[d + 3, j] - s
            out[j] = out[j] + a * a + b * b + c * c + e * e
    for d in range(dimension - dimension % 4, dimension):
        p = x[d, point]
        for j in range(count):
            a = x[d, j] - p
            out[j] += a * a


@subroutine
def closest(bits: Ints, labels: Ints, count: int) -> int:
    """Return the label of the nearest of the first `count` points. A tie goes to the lowest label.

    `bits` is their squared distances viewed as integers. Floats that are not negative sort as their bits do,
    and a minimum of integers vectorises.
    """
    least = bits[0]
    for j in range(count):
        least = min(least, bits[j])
    label = none = len(labels)
    for j in range(count):
        candidate = labels[j]
        label = min(label, candidate if bits[j] == least else none)
    return label


@subroutine
def quickselect(values: Floats, count: int, rank: int) -> float:
    """Return what sorting the first `count` values would put at `rank`, by Hoare's method. They move."""
    low, high = 0, count - 1
    while low < high:
        pivot, i, j = values[rank], low, high
        while i <= j:
            while values[i] < pivot:
                i += 1
            while values[j] > pivot:
                j -= 1
            if i <= j:
                values[i], values[j] = values[j], values[i]
                i, j = i + 1, j - 1
        if j < rank:
            low = i
        if rank < i:
            high = j
    return values[rank]
