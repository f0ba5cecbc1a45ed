"""The `ic` set: the information content of the slopes along a tour of the points (Muñoz et al., 2015).

Each step of the tour is a rise, a fall or, if its slope is below a tolerance ε, flat. A step turns flat at
just one of the 1,001 tolerances, so one sweep over those events replaces 1,001 passes.
"""

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.compiled import kernel
from optscape.representations.ela.distances import closest, squared_distances
from optscape.representations.ela.names import SETS
from optscape.representations.ela.samples import Columns, Samples

TOLERANCES = np.concatenate([[0.0], 10 ** np.linspace(-5, 15, 1000)])
#: The entropy below which a sequence counts as settled.
SETTLING_ENTROPY = 0.05


def compute(samples: Samples) -> Columns:
    """Return the information content features."""
    values = _information(samples.x, samples.y, samples.y_unit / samples.x_unit, TOLERANCES)
    return dict(zip(SETS["ic"], values, strict=True))


@kernel
def _information(x: Floats, y: Floats, slope_unit: Floats, tolerances: Floats) -> Floats:
    """Return `h_max`, `eps_s`, `eps_max`, `eps_ratio` and `m0`, as an array (5, B, V)."""
    batch, views, size = y.shape
    values = np.empty((5, batch, views))
    signs, flat_from = np.empty(size, np.int64), np.empty(size, np.int64)
    for b in range(batch):
        tour, lengths = _tour(x[b])
        for v in range(views):
            steps = _steps(y[b, v], tour, lengths, slope_unit[b, v], tolerances, signs, flat_from)
            h_max = eps_s = eps_max = eps_ratio = m0 = np.nan
            if steps > 1:
                entropies = _entropies(signs, flat_from, steps, len(tolerances))
                h_max, eps_s, eps_max = _entropy_features(entropies, tolerances)
                eps_ratio, m0 = _partial_features(signs, flat_from, steps, tolerances)
            for index, value in enumerate((h_max, eps_s, eps_max, eps_ratio, m0)):
                values[index, b, v] = value
    return values


@kernel
def _tour(x: Floats) -> tuple[Ints, Floats]:
    """Return the nearest-neighbour tour from the best point, and the length of the step to each point."""
    dimension, size = x.shape
    # The first `left` columns are the unvisited points; `labels` and `places` map between the two orders.
    pool, labels, places = x.copy(), np.empty(size, np.int64), np.empty(size, np.int64)
    for i in range(size):
        labels[i] = places[i] = i
    tour, lengths, squares = np.zeros(size, np.int64), np.zeros(size), np.empty(size)
    for step in range(1, size):
        left, place = size - step, places[tour[step - 1]]
        for d in range(dimension):
            pool[d, place], pool[d, left] = pool[d, left], pool[d, place]
        labels[place] = labels[left]
        places[labels[left]] = place
        squared_distances(pool, left, left, squares)
        tour[step] = closest(squares, labels, left)
        lengths[step] = np.sqrt(squares[places[tour[step]]])
    return tour, lengths


@kernel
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


@kernel
def _entropies(signs: Ints, flat_from: Ints, steps: int, tolerances: int) -> Floats:
    """Return H(ε) at each tolerance: the entropy of the six kinds of unequal consecutive steps."""
    # A step is 0 (fall), 1 (flat) or 2 (rise), and a pair is 3 * first + second.
    changes, changed = np.zeros((tolerances + 1, 9), np.int32), np.zeros(tolerances + 1, np.int32)
    for i in range(steps - 1):
        first, second = 2 * signs[i], 2 * signs[i + 1]
        early, late = min(flat_from[i], flat_from[i + 1]), max(flat_from[i], flat_from[i + 1])
        half_flat = 3 + second if flat_from[i] == early else 3 * first + 1
        changes[0, 3 * first + second] += 1
        changes[early, 3 * first + second] -= 1
        changes[early, half_flat] += 1
        changes[late, half_flat] -= 1
        changed[0] = changed[early] = changed[late] = 1

    terms = np.zeros(steps)
    for count in range(1, steps):
        share = count / (steps - 1)
        terms[count] = -share * np.log(share) / np.log(6.0)
    entropies, counts, entropy = np.empty(tolerances), np.zeros(9, np.int64), 0.0
    for t in range(tolerances):
        if changed[t]:
            entropy = 0.0
            for pair in (1, 2, 3, 5, 6, 7):
                counts[pair] += changes[t, pair]
                entropy += terms[counts[pair]]
        entropies[t] = entropy
    return entropies


@kernel
def _entropy_features(entropies: Floats, tolerances: Floats) -> tuple[float, float, float]:
    """Return the largest H(ε), log10 of the least ε at which it settles, and the median ε at its peak."""
    h_max, eps_s, peaks, count = -1.0, np.inf, np.empty(len(entropies)), 0
    for t in range(len(entropies)):
        if entropies[t] > h_max:
            h_max, count = entropies[t], 0
        if entropies[t] == h_max:
            peaks[count] = tolerances[t]
            count += 1
        if entropies[t] < SETTLING_ENTROPY and eps_s == np.inf:
            eps_s = tolerances[t]
    return h_max, np.log10(eps_s), (peaks[(count - 1) // 2] + peaks[count // 2]) / 2


@kernel
def _partial_features(signs: Ints, flat_from: Ints, steps: int, tolerances: Floats) -> tuple[float, float]:
    """Return log10 of the last ε that keeps over half of the turns, and the share of turns at ε = 0."""
    low, high = 0, len(tolerances)
    turns = _turns(signs, flat_from, steps, 0)
    # Flattening steps never adds a turn, so bisection finds it.
    while high - low > 1:
        middle = (low + high) // 2
        if 2 * _turns(signs, flat_from, steps, middle) > turns:
            low = middle
        else:
            high = middle
    return np.log10(tolerances[low]), turns / (steps - 1)


@kernel(inline="always")
def _turns(signs: Ints, flat_from: Ints, steps: int, tolerance: int) -> int:
    """Count the changes between rising and falling, skipping the steps that are flat at this tolerance."""
    turns, previous = 0, -1
    for i in range(steps):
        sign = signs[i] if flat_from[i] > tolerance else previous
        turns += (previous >= 0) & (sign != previous)
        previous = sign
    return turns
