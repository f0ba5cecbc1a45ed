"""The `ic` set: the information content of the slopes along a tour of the points (Muñoz et al., 2015).

Each step of the tour is a rise, a fall or, if its slope is below a tolerance ε, flat. A step turns flat at
just one of the 1,001 tolerances, so one sweep over those events replaces 1,001 passes.
"""

from itertools import product

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.compiled import in_place, subroutine
from optscape.representations.ela.distances import closest, squared_distances
from optscape.representations.ela.names import SETS
from optscape.representations.ela.samples import Columns, Samples

TOLERANCES = np.concatenate([[0.0], 10 ** np.linspace(-5, 15, 1000)])
#: The entropy below which a sequence counts as settled.
SETTLING_ENTROPY = 0.05


def compute(samples: Samples) -> Columns:
    """Return the information content features."""
    batch, views, size = samples.y.shape
    tours, lengths, squares = np.zeros((batch, size), np.int64), np.zeros((batch, size)), np.empty(size)
    labels, places, signs, flat_from = np.empty((4, size), np.int64)
    _tours(samples.x.copy(), tours, lengths, labels, places, squares, squares.view(np.int64))

    values, units = np.full((batch, views, 5), np.nan), (samples.y_unit / samples.x_unit).tolist()
    entropies, peaks = np.empty((2, len(TOLERANCES)))
    changes, counts = np.empty((len(TOLERANCES) + 1, 10), np.int32), np.empty(9, np.int64)
    for b, v in product(range(batch), range(views)):
        steps = _steps(samples.y[b, v], tours[b], lengths[b], units[b][v], TOLERANCES, signs, flat_from)
        if steps > 1:
            changes.fill(0)
            _entropies(signs, flat_from, steps, changes, counts, squares, entropies)
            values[b, v] = _summarise(signs, flat_from, steps, TOLERANCES, entropies, peaks)
    return dict(zip(SETS["ic"], values.transpose(2, 0, 1), strict=True))


@in_place
def _tours(
    pool: Floats, tours: Ints, lengths: Floats, labels: Ints, places: Ints, squares: Floats, bits: Ints
) -> None:
    """Fill in each sample's nearest-neighbour tour from its best point, and the length of the step to each.

    `pool` (B, D, n) holds the points, and is reordered so that its first `left` columns are the unvisited
    ones. `labels` and `places` map between the two orders.
    """
    batch, dimension, size = pool.shape
    for b in range(batch):
        for i in range(size):
            labels[i] = places[i] = i
        for step in range(1, size):
            left, place = size - step, places[tours[b, step - 1]]
            for d in range(dimension):
                pool[b, d, place], pool[b, d, left] = pool[b, d, left], pool[b, d, place]
            labels[place] = labels[left]
            places[labels[left]] = place
            squared_distances(pool[b], left, left, squares)
            tours[b, step] = closest(bits, labels, left)
            lengths[b, step] = np.sqrt(squares[places[tours[b, step]]])


@in_place
def _steps(
    y: Floats, tour: Ints, lengths: Floats, unit: float, tolerances: Floats, signs: Ints, flat_from: Ints
) -> int:
    """Fill in each step's sign and the first tolerance that makes it flat. Return the number of steps."""
    steps, stop, previous = -1, 0, 0.0
    while stop < len(tour):
        # Copies of a point follow each other, best first. They merge, with the mean of their distinct y.
        start, excess, distinct = stop, 0.0, 1
        stop += 1
        while stop < len(tour) and lengths[stop] == 0:
            if y[tour[stop]] != y[tour[stop - 1]]:
                excess += y[tour[stop]] - y[tour[start]]
                distinct += 1
            stop += 1
        height = y[tour[start]] + excess / distinct
        if start:
            slope = abs(height - previous) / lengths[start] * unit
            last, span = 0, len(tolerances)
            while span > 1:
                half = span // 2
                last += half * (tolerances[last + half] <= slope)
                span -= half
            signs[steps] = height > previous
            flat_from[steps] = last + 1 if height != previous else 0
        steps, previous = steps + 1, height
    return steps


@in_place
def _entropies(
    signs: Ints, flat_from: Ints, steps: int, changes: Ints, counts: Ints, terms: Floats, entropies: Floats
) -> None:
    """Fill in H(ε) at each tolerance: the entropy of the six kinds of unequal consecutive steps.

    A step is 0 (fall), 1 (flat) or 2 (rise), and a pair is 3 * first + second. `changes` must be zero.
    It gets the change in each pair's count at each tolerance, and in its last column whether there is any.
    """
    for i in range(steps - 1):
        first, second = 2 * signs[i], 2 * signs[i + 1]
        early, late = min(flat_from[i], flat_from[i + 1]), max(flat_from[i], flat_from[i + 1])
        half_flat = 3 + second if flat_from[i] == early else 3 * first + 1
        changes[0, 3 * first + second] += 1
        changes[early, 3 * first + second] -= 1
        changes[early, half_flat] += 1
        changes[late, half_flat] -= 1
        changes[0, 9] = changes[early, 9] = changes[late, 9] = 1

    terms[0] = entropy = 0.0
    for count in range(1, steps):
        share = count / (steps - 1)
        terms[count] = -share * np.log(share) / np.log(6.0)
    for t in range(len(entropies)):
        if changes[t, 9]:
            entropy = 0.0
            for pair in (1, 2, 3, 5, 6, 7):
                counts[pair] = changes[t, pair] + (counts[pair] if t else 0)
                entropy += terms[counts[pair]]
        entropies[t] = entropy


@in_place
def _summarise(
    signs: Ints, flat_from: Ints, steps: int, tolerances: Floats, entropies: Floats, peaks: Floats
) -> tuple[float, float, float, float, float]:
    """Return the five features.

    They are the largest H(ε), log10 of the least ε at which it settles, the median ε at its peak, log10 of
    the last ε that keeps over half of the turns, and the share of turns at ε = 0.
    """
    h_max, settled, count = -1.0, np.inf, 0
    for t in range(len(entropies)):
        if entropies[t] > h_max:
            h_max, count = entropies[t], 0
        if entropies[t] == h_max:
            peaks[count] = tolerances[t]
            count += 1
        if entropies[t] < SETTLING_ENTROPY and settled == np.inf:
            settled = tolerances[t]
    peak = (peaks[(count - 1) // 2] + peaks[count // 2]) / 2

    low, high = 0, len(tolerances)
    turns = _turns(signs, flat_from, steps, low)
    # Flattening steps never adds a turn, so bisection finds it.
    while high - low > 1:
        middle = (low + high) // 2
        if 2 * _turns(signs, flat_from, steps, middle) > turns:
            low = middle
        else:
            high = middle
    return h_max, np.log10(settled), peak, np.log10(tolerances[low]), turns / (steps - 1)


@subroutine
def _turns(signs: Ints, flat_from: Ints, steps: int, tolerance: int) -> int:
    """Count the changes between rising and falling, skipping the steps that are flat at this tolerance."""
    turns, previous = 0, -1
    for i in range(steps):
        sign = signs[i] if flat_from[i] > tolerance else previous
        turns += (previous >= 0) & (sign != previous)
        previous = sign
    return turns
