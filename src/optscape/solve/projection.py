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
#: A constraint is cut off at this size, so that no difference or square overflows.
LARGEST = 1e100
#: The most moves of an integer by one, for each linearisation.
MOST_WHOLE_MOVES = 200


def project(constraints: Callable[[Floats], Floats], unit: Floats, space: Space, tolerance: float) -> Floats:
    """A point of the space near `unit`, at which no constraint is above `tolerance`.

    Integers move only where the real variables cannot gain, and choices stay. The search is local, so its
    result may still be infeasible.
    """
    projection = Projection(lambda x: constraints(x).clip(-LARGEST, LARGEST), unit, space)
    for _ in range(MOST_STEPS):
        if not tolerance < projection.values.max() < LARGEST:
            break
        if not (projection.move_reals() or projection.move_integers()):
            break
    return projection.x


class Projection:
    """A point `x` on its way to the feasible set, and the `values` of the constraints there."""

    def __init__(self, constraints: Callable[[Floats], Floats], unit: Floats, space: Space) -> None:
        self._constraints, self._bounds = constraints, space.bounds.T
        self.x = self._start = space.from_unit(unit)
        self.values = constraints(self.x)
        self._real, self._whole = np.zeros((2, len(self.x)), dtype=bool)
        self._real[space.free], self._whole[space.free] = ~space.discrete, space.discrete & ~space.unordered
        # Each variable's range, or on a curved scale the range that its slope here would give.
        below, above = space.from_unit((unit + 1e-3 * np.outer([-1, 1], space.first_steps)).clip(0, 1))
        self._ranges = (above - below) / 2e-3

    def move_reals(self) -> bool:
        """Make a Gauss-Newton step, and say whether it came nearer."""
        if not (real := self._real).any():
            return False
        lengths = np.minimum(DIFFERENCE * np.maximum(self._ranges, np.abs(self.x)), 1e-3 * self._ranges)
        ranges = self._ranges[real]
        rows, limits, weights = self._normalised(self._jacobian(real, lengths) * ranges)
        step = _shortest(rows, limits, (self._bounds - self.x)[:, real] / ranges) * ranges
        return any(self._try(real, share * step, weights) for share in BACKTRACKING)

    def move_integers(self) -> bool:
        """Move by whole numbers as the linearised constraints suggest, and say whether that came nearer."""
        if not (whole := self._whole).any():
            return False
        rows, limits, weights = self._normalised(self._jacobian(whole, np.ones(len(whole))))
        step = _whole_step(rows, limits, (self._bounds - self.x)[:, whole], (self.x - self._start)[whole])
        return self._try(whole, step, weights)

    def _jacobian(self, moving: Bools, lengths: Floats) -> Floats:
        """Forward differences, with 0 where a constraint could not be computed."""
        lengths = np.where(self.x + lengths <= self._bounds[1], lengths, -lengths)
        changes = np.array([self._constraints(x) for x in self.x + np.diag(lengths)[moving]]) - self.values
        return np.nan_to_num(changes.T / lengths[moving], nan=0).clip(-LARGEST, LARGEST)

    def _normalised(self, jacobian: Floats) -> tuple[Floats, Floats, Floats]:
        """The constraints as `rows @ step ≤ limits` with rows of length 1, and the weights that give that."""
        slopes = np.linalg.norm(jacobian, axis=1)
        weights = np.divide(1, slopes, out=np.zeros(len(slopes)), where=slopes > 1e-150)
        return jacobian * weights[:, None], -np.nan_to_num(self.values * weights), weights

    def _try(self, moving: Bools, step: Floats, weights: Floats) -> bool:
        x = self.x.copy()
        x[moving] += step
        values = self._constraints(x := x.clip(*self._bounds) + 0.0)
        if nearer := _distance(values * weights) < (1 - LEAST_PROGRESS) * _distance(self.values * weights):
            self.x, self.values = x, values
        return bool(nearer)


def _distance(excesses: Floats) -> Floats:
    return np.linalg.norm(np.maximum(excesses, 0), axis=-1)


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
