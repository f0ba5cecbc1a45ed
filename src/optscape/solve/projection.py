"""Moves a point to where cheap constraints hold, by Gauss-Newton steps that do not depend on their units."""

from collections.abc import Callable

import numpy as np

from optscape.core.arrays import Bools, Floats
from optscape.core.space import Space
from optscape.optimizers.constrained.qp import BOUND_SOFTNESS, within_ball

#: The most times that the constraints are linearised, and the share of the distance that each must gain.
MOST_STEPS = 30
LEAST_PROGRESS = 0.02
#: The shares of a step that are tried in turn.
BACKTRACKING = (1, 0.5, 0.2, 0.05)
#: The step of a forward difference, as a share of a variable's range or size.
DIFFERENCE = 1e-8
#: The most moves of an integer by one, for each linearisation.
MOST_WHOLE_MOVES = 200


def project(constraints: Callable[[Floats], Floats], unit: Floats, space: Space, tolerance: float) -> Floats:
    """A point of the space near `unit`, at which no constraint is above `tolerance`.

    Integers move only where the real variables cannot gain, and choices stay. The search is local, so its
    result may still be infeasible.
    """
    x = space.from_unit(unit)
    real, whole = np.zeros((2, len(x)), dtype=bool)
    real[space.free], whole[space.free] = ~space.discrete, space.discrete & ~space.unordered
    # Each variable's range, or on a curved scale the range that its slope here would give.
    below, above = space.from_unit((unit + 1e-3 * np.outer([-1, 1], space.first_steps)).clip(0, 1))
    ranges, values, start = (above - below) / 2e-3, constraints(x), x
    for _ in range(MOST_STEPS):
        if not tolerance < values.max() < np.inf:
            break
        for moving in filter(np.any, (real, whole)):
            if moving is real:
                lengths = np.minimum(DIFFERENCE * np.maximum(ranges, np.abs(x)), 1e-3 * ranges)
                jacobian = _differences(constraints, x, values, real, lengths, space) * ranges[real]
            else:
                jacobian = _differences(constraints, x, values, whole, np.ones(len(x)), space)
            slopes = np.linalg.norm(jacobian, axis=1)
            weights = np.divide(1, slopes, out=np.zeros(len(slopes)), where=slopes > 1e-150)
            rows, limits = jacobian * weights[:, None], -np.nan_to_num(values * weights)
            room = (space.bounds.T - x)[:, moving]
            if moving is real:
                steps = np.outer(BACKTRACKING, _shortest(rows, limits, room / ranges[real]) * ranges[real])
            else:
                steps = _whole_step(rows, limits, room, (x - start)[whole])[None]
            enough = (1 - LEAST_PROGRESS) * _distance(-limits)
            for step in steps:
                trial = x.copy()
                trial[moving] += step
                there = constraints(trial := trial.clip(*space.bounds.T) + 0.0)
                if _distance(there * weights) < enough:
                    break
            else:
                continue
            x, values = trial, there
            break
        else:
            break
    return x


def _distance(excesses: Floats) -> Floats:
    return np.linalg.norm(np.maximum(excesses, 0), axis=-1)


def _differences(
    constraints: Callable[[Floats], Floats],
    x: Floats,
    values: Floats,
    moving: Bools,
    lengths: Floats,
    space: Space,
) -> Floats:
    """The Jacobian in the moving variables, with 0 where a constraint could not be computed."""
    lengths = np.where(x + lengths <= space.bounds[:, 1], lengths, -lengths)
    changes = np.array([constraints(point) for point in x + np.diag(lengths)[moving]]) - values
    return np.nan_to_num(changes.T / lengths[moving], nan=0, posinf=0, neginf=0)


def _shortest(rows: Floats, limits: Floats, room: Floats) -> Floats:
    """The shortest step within `room` (2, n) that comes nearest to `rows @ step ≤ limits`."""
    unit, origin, near = np.eye(rows.shape[1]), np.zeros(rows.shape[1]), np.abs(room.ravel()) < 2
    softness = np.append(np.ones(len(rows)), np.full(near.sum(), BOUND_SOFTNESS))
    rows = np.vstack([rows, np.vstack([-unit, unit])[near]])
    return within_ball(
        origin, origin, rows, np.append(limits, np.abs(room.ravel())[near]), 1e-10, 0, softness
    ).step


def _whole_step(rows: Floats, limits: Floats, room: Floats, moved: Floats) -> Floats:
    """Move integers by one while that comes nearer. Among equal moves, one that has `moved` least goes."""
    moves = np.vstack([np.eye(len(moved)), -np.eye(len(moved))])
    step, effects, excesses = np.zeros(len(moved)), moves @ rows.T, -limits
    for _ in range(MOST_WHOLE_MOVES):
        distances = _distance(excesses + effects)
        distances[np.append(step >= room[1], step <= room[0])] = np.inf
        best = (distances + 1e-6 * moves @ (moved + step)).argmin()
        if not distances[best] < _distance(excesses) - 1e-9:
            break
        step, excesses = step + moves[best], excesses + effects[best]
    return step
