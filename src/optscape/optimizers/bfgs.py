"""BFGS with a weak line search, which follows a kink where quadratic models stall (Lewis and Overton)."""

import math

import numpy as np

from optscape.core.arrays import Floats
from optscape.optimizers.local_search import LocalSearch
from optscape.optimizers.trust_region import best_step

# Armijo's constant: a step must achieve this fraction of the decrease that the slope predicts.
_SUFFICIENT_DECREASE = 1e-4
# A step that achieves more than this fraction has not crossed a kink yet, and is extended.
_NEARLY_LINEAR = 0.9
_MAX_TRIALS = 20
# With so many workers or more, these lengths are tried at once, as far as the workers go.
_LEAST_AT_ONCE = 3
_LENGTHS = np.array([1, 0.3, 3, 0.1, 0.55, 1.7, 0.03, 9, 0.17, 5, 0.75, 1.3, 0.01, 27])


def follow_kink(search: LocalSearch, reach: float) -> None:
    """Continue a local search from its best point with BFGS, with a first step of length `reach`."""
    x, value, size = search.x, search.value, len(search.x)
    # A difference across the kink is useless, so the step is as short as the values' error allows.
    spacing = min(max(1e-9, 100 * search.objective.relative_error), 1e-2)
    gradient = search.slopes(x, value, spacing)
    identity, direction = np.eye(size), np.empty(size)
    hessian: Floats = identity * (math.hypot(*gradient) / reach)
    window = (size + 4) * (size + 3)
    while not (search.hopeless(window // 2) or search.converged(window)):
        best_step(gradient, hessian, identity, 1e9, x, 1e-9 * hessian.trace(), direction)
        found = _line_search(search, x, value, direction, float(gradient @ direction), spacing)
        if found is None:
            return
        slopes = search.slopes(*found, spacing)
        hessian = _damped_update(hessian, found[0] - x, slopes - gradient)
        (x, value), gradient = found, slopes


def _line_search(
    search: LocalSearch, x: Floats, value: float, direction: Floats, slope: float, spacing: float
) -> tuple[Floats, float] | None:
    """Return a point and its value that decrease y, but by less than the slope predicts, or None.

    Such a step has crossed a kink, which the BFGS update then learns.
    """
    if not slope < 0:
        return None
    moving = direction != 0
    longest = float((np.where(direction > 0, 1 - x, -x)[moving] / direction[moving]).min())
    shortest = spacing / np.abs(direction).max()
    if search.objective.allotted >= _LEAST_AT_ONCE:
        return _lengths_at_once(search, x, value, direction, slope, shortest, longest)
    low, high, length, found = 0.0, math.inf, 1.0, None
    for _ in range(_MAX_TRIALS):
        trial = (x + length * direction).clip(0, 1)
        rise = (trial_value := search(trial)) - value
        if rise < _SUFFICIENT_DECREASE * length * slope:
            found, low = (trial, trial_value), length
            if rise > _NEARLY_LINEAR * length * slope or length >= 0.999 * longest:
                break
        else:
            high = length
        if high == math.inf:
            length = min(3 * length, longest)
        elif low:
            length = (low + high) / 2
        else:  # Backtrack to the minimum of the interpolating parabola.
            length *= min(max(np.divide(-slope * length / 2, rise - slope * length), 0.1), 0.5)
        if not length >= shortest:
            break
    return found


def _lengths_at_once(
    search: LocalSearch,
    x: Floats,
    value: float,
    direction: Floats,
    slope: float,
    shortest: float,
    longest: float,
) -> tuple[Floats, float] | None:
    """As `_line_search`, with a length for each worker in each batch."""
    objective = search.objective
    lengths = np.unique(np.minimum(_LENGTHS[: objective.allotted], max(longest, 1)))
    for _ in range(_MAX_TRIALS // len(lengths) + 1):
        trials = (x + lengths[:, None] * direction).clip(0, 1)
        values = objective.batch(objective.from_unit(trials))
        search.see(trials[values.argmin()], float(values.min()))
        search.count(_LEAST_AT_ONCE)
        decreases = values - value < _SUFFICIENT_DECREASE * lengths * slope
        crosses = decreases & (values - value > _NEARLY_LINEAR * lengths * slope)
        if decreases.any():
            row = np.where(crosses if crosses.any() else decreases, values, np.inf).argmin()
            return trials[row], float(values[row])
        lengths = lengths * (lengths[0] / lengths[-1] / 2)
        if not lengths[-1] >= shortest:
            break
    return None


def _damped_update(hessian: Floats, s: Floats, y: Floats) -> Floats:
    """Return the BFGS update for step s and gradient change y, kept positive definite by Powell's damping."""
    Bs = hessian @ s
    sy, sBs = s @ y, s @ Bs
    if sy < 0.1 * sBs:
        theta = 0.9 * sBs / (sBs - sy)
        y = theta * y + (1 - theta) * Bs
    return hessian + np.outer(y, y / (s @ y)) - np.outer(Bs, Bs / sBs)
