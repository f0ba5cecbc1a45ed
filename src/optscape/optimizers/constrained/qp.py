"""Convex quadratic programmes with linear inequalities, within the unit ball."""

import math
from typing import NamedTuple

import numpy as np
from scipy.optimize import nnls

from optscape.core.arrays import Floats

#: A step counts as on the ball's surface if its length is between these.
SHORTEST, LONGEST = 0.85, 1.1
#: The weight of the constraints' own regularisation, which lets them be redundant or slightly inconsistent.
ROUNDING = 1e-15
#: How easily a bound gives way, beside a constraint, where not all can hold.
BOUND_SOFTNESS = 1e-6
#: With many rows, the most times that violated ones are added.
MOST_ROUNDS = 10


class Solution(NamedTuple):
    """A step, the multipliers of the inequalities, and the multiplier of the ball."""

    step: Floats
    multipliers: Floats
    damping: float


def within_ball(
    gradient: Floats,
    curvatures: Floats,
    rows: Floats,
    limits: Floats,
    least_damping: float,
    guess: float,
    softness: Floats | float = 0.0,
) -> Solution:
    """Minimise gradient·s + ½ Σ curvatures·s² subject to rows @ s ≤ limits and |s| ≤ 1.

    The ball is enforced as by Levenberg and Marquardt, by a search for the damping that is added to the
    curvatures. It starts at `guess`. A row with a `softness` may be violated by t, for t²/(2·softness).
    """
    solve = _least_distance if len(rows) <= 3 * len(gradient) + 20 else _by_working_set
    low, high, damping, earlier = 0.0, math.inf, max(guess, least_damping), None
    for _ in range(25):
        step, multipliers = solve(gradient, curvatures + damping, rows, limits, softness)
        found, length = Solution(step, multipliers, damping), np.sqrt(np.float64(step @ step))
        if not length > 0 or SHORTEST <= length <= LONGEST or (length < 1 and damping <= least_damping):
            break
        low, high = (low, damping) if length < 1 else (damping, high)
        if high < 1.05 * low:
            break
        # The secant method on 1/length, which is nearly linear in the damping.
        if earlier:
            damping += (1 - 1 / length) * (damping - earlier[0]) / (1 / length - 1 / earlier[1])
        else:
            damping *= length**1.5 if length > 0.5 else 0
        if low and high < math.inf:
            margin = (high / low) ** 0.15
            damping = np.fmin(np.fmax(damping, low * margin), high / margin)
        elif low:
            damping = min(max(damping, 1.3 * low), 1e3 * low) if damping > low else 1e3 * low
        else:
            damping = max(damping, least_damping) if damping < high else least_damping
        earlier = found.damping, length
    return found


def _by_working_set(
    gradient: Floats, curvatures: Floats, rows: Floats, limits: Floats, softness: Floats | float
) -> tuple[Floats, Floats]:
    """`_least_distance` for many rows, of which each round adds the most violated to those that bind."""
    step: Floats = -gradient / curvatures
    multipliers, count = np.zeros(len(rows)), len(gradient) + 5
    softnesses = np.broadcast_to(softness, len(rows))
    for _ in range(MOST_ROUNDS):
        excess = np.where(multipliers, 0, rows @ step - limits)
        if not excess.max() > 1e-9:
            break
        working = np.union1d(np.flatnonzero(multipliers), np.argpartition(excess, -count)[-count:])
        multipliers[:] = 0
        step, multipliers[working] = _least_distance(
            gradient, curvatures, rows[working], limits[working], softnesses[working]
        )
    return step, multipliers


def _least_distance(
    gradient: Floats, curvatures: Floats, rows: Floats, limits: Floats, softness: Floats | float
) -> tuple[Floats, Floats]:
    """The step and multipliers without the ball, from Lawson and Hanson's reduction to NNLS."""
    free = -gradient / curvatures
    excess, size = rows @ free - limits, len(free)
    if not len(rows) or not excess.max() > 0:
        return free, np.zeros(len(rows))
    roots = np.sqrt(curvatures)
    normals = rows / roots
    squares = (normals * normals).sum(axis=1)
    norms = np.sqrt(squares + softness) + 1e-150
    distance = (excess / norms).max()
    system, last = np.zeros((size + len(rows) + 1, len(rows))), np.zeros(size + len(rows) + 1)
    system[:size], system[-1], last[-1] = normals.T, excess / distance, 1
    np.fill_diagonal(system[size:], np.sqrt(ROUNDING * squares + softness))
    try:
        weights, residual = nnls(system / norms, last, maxiter=30 * len(system))
    except (RuntimeError, ValueError):  # It cycles, or a number has overflowed.
        return np.zeros(size), np.zeros(len(rows))
    multipliers = weights / norms * (distance / max(residual**2, 1e-300))
    return free - multipliers @ normals / roots, multipliers
