"""The trust-region subproblem: minimise a quadratic within an ellipsoid and the unit cube."""

import math

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.compiled import subroutine, summing
from optscape.optimizers.cholesky import backward, dot, factor, forward, quadratic_form


def best_step(
    gradient: Floats, hessian: Floats, metric: Floats, radius: float, x: Floats, guess: float, step: Floats
) -> tuple[float, float]:
    """Fill `step` with the solution, and return its length in `metric` and the predicted decrease.

    It bisects on the Lagrange multiplier λ in `hessian + λ * metric`, trying 0 first and then `guess`.
    """
    size = len(x)
    trial, room = np.empty(size), (np.empty((size + 2, size)), np.empty(size, np.int64))
    low, high, multiplier, step_length, decrease = 0.0, math.inf, 0.0, 0.0, 0.0
    step.fill(0)
    for attempt in range(30):
        length, predicted = _within_cube(gradient, hessian, metric, multiplier, x, trial, *room)
        if length <= 1.05 * radius:
            high, step_length, decrease, step[:] = multiplier, length, predicted, trial
            if multiplier == 0 or length >= 0.9 * radius:
                break
        else:
            low = multiplier
        if high < 1.02 * low or (low == 0 and attempt > 8):
            break
        if attempt == 0:
            multiplier = float(guess)
        elif high == math.inf:
            multiplier *= 5
        else:
            multiplier = math.sqrt(low * high) if low else multiplier / 5
    return step_length, decrease


@summing
def _within_cube(
    gradient: Floats,
    hessian: Floats,
    metric: Floats,
    multiplier: float,
    x: Floats,
    step: Floats,
    system: Floats,
    free: Ints,
) -> tuple[float, float]:
    """Minimise the quadratic, with `multiplier * metric` added, over the unit cube by an active-set method.

    It fills in `step`, and returns what `best_step` does. The length is infinite if the quadratic is not
    convex in the free variables. `system` (D + 2, D) and `free` are room to work in.
    """
    size = len(x)
    active, move = system[size], system[size + 1]  # `active` is -1 or 1 for a variable held at a bound.
    for k in range(size):
        step[k] = 0
        active[k] = -1 if x[k] <= 0 < gradient[k] else 1 if x[k] >= 1 and gradient[k] < 0 else 0
    for _ in range(3 * size + 2):
        count = 0
        for k in range(size):
            if not active[k]:
                free[count], move[count] = k, -_slope(gradient, hessian, metric, multiplier, step, k)
                for j in range(count + 1):
                    system[count, j] = hessian[k, free[j]] + multiplier * metric[k, free[j]]
                count += 1
        if not factor(system, count):
            return np.inf, 0.0
        forward(system, move, count)
        backward(system, move, count)

        fraction, blocked, side = 1.0, -1, 0.0
        for i in range(count):
            limit = ((move[i] > 0) - x[free[i]] - step[free[i]]) / move[i]
            if move[i] != 0 and limit < fraction:
                fraction, blocked, side = limit, free[i], 1.0 if move[i] > 0 else -1.0
        for i in range(count):
            step[free[i]] += fraction * move[i]
        if blocked >= 0:
            active[blocked], step[blocked] = side, (side > 0) - x[blocked]
            continue

        largest, released = 0.0, -1
        for k in range(size):
            violation = active[k] * _slope(gradient, hessian, metric, multiplier, step, k)
            if violation > largest:
                largest, released = violation, k
        if released < 0:
            break
        active[released] = 0
    return math.sqrt(quadratic_form(metric, step)), -dot(gradient, step) - quadratic_form(hessian, step) / 2


@subroutine
def _slope(
    gradient: Floats, hessian: Floats, metric: Floats, multiplier: float, step: Floats, k: int
) -> float:
    """Return the derivative along variable k at `step`."""
    slope = gradient[k]
    for j in range(len(step)):
        slope += (hessian[k, j] + multiplier * metric[k, j]) * step[j]
    return slope
