"""The trust-region subproblem: minimise a quadratic within an ellipsoid and the unit cube."""

import math

import numpy as np

from optscape.core.arrays import Floats
from optscape.optimizers.cholesky import backward, dot, factor, forward, quadratic_form, summing


@summing
def best_step(
    gradient: Floats, hessian: Floats, metric: Floats, radius: float, x: Floats, guess: float, step: Floats
) -> tuple[float, float]:
    """Fill `step` with the solution, and return its length in `metric` and the predicted decrease.

    It bisects on the Lagrange multiplier λ in `hessian + λ * metric`, trying 0 first and then `guess`.
    """
    size = len(x)
    trial, shifted = np.empty(size), np.empty((size, size))
    low, high, multiplier, step_length = 0.0, np.inf, 0.0, 0.0
    step[:] = 0
    for attempt in range(30):
        for i in range(size):
            for j in range(size):
                shifted[i, j] = hessian[i, j] + multiplier * metric[i, j]
        convex = _within_cube(gradient, shifted, x, trial)
        length = math.sqrt(quadratic_form(metric, trial)) if convex else np.inf
        if length <= 1.05 * radius:
            high, step_length = multiplier, length
            for i in range(size):
                step[i] = trial[i]
            if multiplier == 0 or length >= 0.9 * radius:
                break
        else:
            low = multiplier
        if high < 1.02 * low or (low == 0 and attempt > 8):
            break
        if attempt == 0:
            multiplier = guess
        elif high == np.inf:
            multiplier *= 5
        else:
            multiplier = math.sqrt(low * high) if low else multiplier / 5
    return step_length, -dot(gradient, step) - quadratic_form(hessian, step) / 2


@summing
def _within_cube(gradient: Floats, hessian: Floats, x: Floats, step: Floats) -> bool:
    """Minimise the quadratic over the unit cube, by an active-set method, and fill in `step`.

    It returns False if the quadratic is not convex in the free variables.
    """
    size = len(x)
    active = np.empty(size)  # -1 or 1 for a variable that is held at a bound
    free, system, move = np.empty(size, np.int64), np.empty((size, size)), np.empty(size)
    for k in range(size):
        step[k] = 0
        active[k] = -1 if x[k] <= 0 < gradient[k] else 1 if x[k] >= 1 and gradient[k] < 0 else 0
    for _ in range(3 * size + 2):
        count = 0
        for k in range(size):
            if not active[k]:
                free[count], move[count] = k, -gradient[k] - dot(hessian[k], step)
                for j in range(count + 1):
                    system[count, j] = hessian[k, free[j]]
                count += 1
        if not factor(system, count):
            return False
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
            violation = active[k] * (gradient[k] + dot(hessian[k], step))
            if violation > largest:
                largest, released = violation, k
        if released < 0:
            break
        active[released] = 0
    return True
