"""The step that the models suggest within a trust region, found by sequential quadratic programming."""

import math
from typing import NamedTuple

import numpy as np
from scipy.linalg.lapack import dsyevd

from optscape.core.arrays import Floats, Ints
from optscape.optimizers.constrained.chart import Chart
from optscape.optimizers.constrained.lattice import best_whole_move
from optscape.optimizers.constrained.outputs import Layout, Merit, Model
from optscape.optimizers.constrained.qp import BOUND_SOFTNESS, within_ball

#: The most times that the models are linearised, and the share of the step by which it may then still move.
MOST_PASSES = 5
SETTLED = 0.03
#: A step first seeks feasibility if that is farther than the first number of radii. It does nothing else if
#: that takes more than the second, or leaves more than `RESTORED` of the distance.
NEAR = 0.1
RESTORING_LENGTH = 0.8
RESTORED = 0.3
#: A constraint beyond the first number of radii is left out, and none counts as farther than the second.
REACH = 1.2
FARTHEST = 1e4
#: How much of their earlier proportions the constraints' slopes keep, so that the merit changes slowly.
SLOPE_MEMORY = 0.8
#: The penalty is at least so many times the multipliers' norm, and the objective's slope.
PENALTY_PER_MULTIPLIER = 2.0
PENALTY_PER_SLOPE = 0.3
#: The curvature that is added across active constraints, in norms of the Hessian.
STIFFNESS = 3.0
#: A safe step goes so many times its distance beyond the boundary of the inequalities.
OVERSHOOT = 0.3
#: An integer is moved this far to the constraints' side before it is rounded.
SAFE_ROUNDING = 0.48
#: A constraint depends on integers alone if the real variables have less than this share of its slope.
LEAST_REAL_SLOPE = 1e-5
#: Where all variables are integers, a violation costs so many times more.
STRICTNESS = 1e3

#: The outputs and their Jacobian at some step.
Linear = tuple[Floats, Floats]


class Step(NamedTuple):
    """A solution of the subproblem."""

    move: Floats
    #: The move's length in radii.
    length: float
    #: The outputs that the models predict there.
    outputs: Floats
    merit: Merit
    #: The weight of each output in the Lagrangian.
    weights: Floats
    #: The normals of the active constraints and bounds, where the trust region is the unit ball.
    normals: Floats
    #: The multiplier of the trust region.
    damping: float


def best_step(
    model: Model, layout: Layout, chart: Chart, v: Floats, axes: Floats, last: Step | None, safe: bool = False
) -> Step:
    """The best move `axes @ z` from v with |z| ≤ 1. A `safe` move only seeks a feasible point.

    Integers stay, or go to the nearest whole numbers, or to those on the side that the constraints favour.
    The real variables make up for each of these, and the best is taken. Without real variables, each is
    the start of a search among whole numbers.
    """

    def solved(axes: Floats, start: Floats, counted: Floats | float = 1.0) -> Step:
        subproblem = Subproblem(model, layout, axes, chart.bounds - v, start, last, counted)
        return subproblem.overshoot() if safe else subproblem.solve()

    relaxed = solved(axes, still := np.zeros(len(v)))
    if not (whole := chart.spacings > 0).any():
        return relaxed
    # This spans the slice of the trust region in which the integers are fixed.
    to_z, real_axes = np.linalg.inv(axes), np.zeros((len(v), int((~whole).sum())))
    real_axes[~whole] = np.linalg.inv(np.linalg.qr(to_z[:, ~whole], mode="r"))
    pressures = relaxed.weights[layout.first :] @ model.at(relaxed.move)[1][layout.first :]
    targets = v + relaxed.move - np.outer([0, SAFE_ROUNDING], chart.spacings * np.sign(pressures))
    starts = {(0,) * int(whole.sum()): still}
    for start in chart.of(chart.points(targets)) - v:
        starts.setdefault(tuple(np.rint(start[whole] / chart.spacings[whole])), start)
    if whole.all():
        # No real variable can make up for a violation, so feasibility goes before all else.
        penalty = math.inf if relaxed.merit.distance(model.at(still)[0]) > 1e-9 else relaxed.merit.penalty
        merit = Merit(layout, relaxed.merit.slopes, STRICTNESS * penalty)
        move = best_whole_move(model, merit, chart, v, to_z, list(starts.values()))
        length = float(np.linalg.norm(to_z @ move))
        return relaxed._replace(move=move, length=length, outputs=model.at(move)[0], merit=merit)
    steps = []
    for start in starts.values():
        # In a constraint on integers alone, the real variables' slopes are errors that would bar their way.
        slopes = np.linalg.norm(model.at(start)[1][layout.first :] @ real_axes, axis=1)
        counted = slopes > LEAST_REAL_SLOPE * relaxed.merit.slopes
        step = solved(real_axes, start, np.append(np.ones(layout.first), counted))
        step.merit.slopes = np.where(counted, step.merit.slopes, relaxed.merit.slopes)
        steps.append(step._replace(outputs=model.at(step.move)[0]))
    best = min(steps, key=lambda step: relaxed.merit(step.outputs))
    if best is steps[0]:
        return best._replace(normals=relaxed.normals)
    return relaxed._replace(
        move=best.move, length=float(np.linalg.norm(to_z @ best.move)), outputs=best.outputs
    )


class Subproblem:
    """The models at the steps `start + axes @ z`, for |z| ≤ 1 and within `bounds` (2, D).

    An output whose entry in `counted` is 0 is left out.
    """

    def __init__(
        self,
        model: Model,
        layout: Layout,
        axes: Floats,
        bounds: Floats,
        start: Floats,
        last: Step | None,
        counted: Floats | float,
    ) -> None:
        self._last, self._counted = last, np.atleast_1d(counted)
        self._margins: Floats | float = 0.0
        self._model, self._layout, self._axes, self._start = model, layout, axes, start
        self._origin: Floats = np.zeros(axes.shape[1])
        first = layout.first
        self._centre, jacobian = self._first = self._at(self._origin)
        slopes = np.sqrt((jacobian[first:] ** 2).sum(axis=1))
        slopes = np.maximum(slopes, np.abs(self._centre[first:]) / FARTHEST) + 1e-150
        if last and len(slopes):
            logs = np.log(last.merit.slopes / slopes)
            slopes = slopes * np.exp((SLOPE_MEMORY * (logs - np.sort(logs)[len(logs) // 2])).clip(-2, 2))
        self._slopes = slopes
        # Each equality is two inequalities.
        self._outputs = first + np.append(np.arange(len(slopes)), np.arange(layout.inequalities, len(slopes)))
        signs = np.where(np.arange(len(self._outputs)) < len(slopes), 1.0, -1.0)
        self._factors = signs / slopes[self._outputs - first]
        extents = np.sqrt((axes * axes).sum(axis=1)) + 1e-150
        walls = np.concatenate([(start - bounds[0]) / extents, (bounds[1] - start) / extents])
        near = (walls < REACH) & np.tile(extents > 1e-150, 2)
        normals = axes / extents[:, None]
        self._walls, self._wall_rows = walls[near], np.concatenate([-normals, normals])[near]
        self._equal = np.zeros(len(signs) + len(self._walls), dtype=bool)
        self._equal[layout.inequalities : len(signs)] = True
        self._softness = np.where(np.arange(len(self._equal)) < len(signs), 1, BOUND_SOFTNESS)

    def solve(self) -> Step:
        """The step that gains most, or that comes nearest to a feasible set that is out of reach."""
        merit = Merit(self._layout, self._slopes, math.inf)
        z, at = self._origin, self._first
        if (distance := merit.distance(self._centre)) > NEAR:
            z, at, weights, damping = self._restore(merit)
            if z @ z > RESTORING_LENGTH**2 or merit(at[0]) > RESTORED * distance:
                return self._step(z, at[0], merit, weights, self._wall_rows[:0], damping)
        return self._descend(z, at)

    def overshoot(self) -> Step:
        """The shortest step that is feasible even if the models are somewhat off."""
        merit, first = Merit(self._layout, self._slopes, math.inf), self._layout.first
        slopes = self._slopes[: self._layout.inequalities]
        self._margins = np.zeros(len(self._centre))
        self._margins[first : first + len(slopes)] = OVERSHOOT * merit.distance(self._centre) * slopes
        self._first = self._at(self._origin)
        z, at, weights, damping = self._restore(merit)
        return self._step(z, at[0] - self._margins, merit, weights, self._wall_rows[:0], damping)

    def _restore(self, merit: Merit) -> tuple[Floats, Linear, Floats, float]:
        """Minimise the distance from feasibility. Give the step, the models there, and the multipliers."""
        z, at, damping, weights = self._origin, self._first, 0.0, np.zeros_like(self._centre)
        distance = first = merit(at[0])
        for _ in range(MOST_PASSES):
            rows, limits, chosen = self._linearised(z, at)
            curvatures, turn = _convex(self._curvature(weights))
            linear, softness = -curvatures * (z @ turn), self._softness[chosen]
            found = within_ball(linear, curvatures, rows @ turn, limits, 1e-9, damping, softness)
            weights, damping = self._weights(found.multipliers, chosen), found.damping
            move, before = turn @ found.step - z, distance
            for share in 1, 0.5, 0.2:
                if (trial := merit((there := self._at(z + share * move))[0])) < distance:
                    z, at, distance = z + share * move, there, trial
                    break
            if distance < 0.03 * first or 0 < before - distance < SETTLED * (first - distance):
                break
        return z, at, weights, damping

    def _descend(self, z: Floats, at: Linear) -> Step:
        """Minimise the objective from z, with the constraints relaxed as far as they must be."""
        layout, first, last = self._layout, self._layout.first, self._last
        merit, weights = Merit(layout, self._slopes, 0.0), np.zeros_like(self._centre)
        damping, held = 0.0, self._equal.copy()
        if last and last.merit.penalty < math.inf:
            weights, damping = last.weights.copy(), last.damping
            held[: layout.inequalities] = weights[first : first + layout.inequalities] > 0
        candidates, proximal = [], 0.0
        for attempt in range(MOST_PASSES):
            outputs, jacobian = at
            weights[:first] = 2 * outputs[:first] if layout.residuals else 1
            rows, limits, chosen = self._linearised(z, at)
            if (rows @ z > limits + 1e-9).any():
                softness = self._softness[chosen]
                nearest = within_ball(self._origin, self._origin, rows, limits, 1e-10, 0, softness).step
                nearest *= min(1, 0.9 / (math.sqrt(nearest @ nearest) + 1e-150))
                limits = np.maximum(limits, rows @ nearest)
            gradient, hessian = weights[:first] @ jacobian[:first], self._curvature(weights)
            if layout.residuals:
                hessian += 2 * jacobian[:first].T @ jacobian[:first]
            steepness, bending = math.sqrt(gradient @ gradient), math.sqrt(np.vdot(hessian, hessian))
            # A penalty on the active constraints makes the Hessian convex, and leaves the solution as it is.
            active = held[chosen]
            stiffness = STIFFNESS * bending * (not layout.residuals)
            pull = stiffness * rows[active].T
            curvatures, turn = _convex(hessian + pull @ rows[active])
            curvatures += proximal
            linear = (gradient + pull @ (rows[active] @ z - limits[active])) @ turn - curvatures * (z @ turn)
            least = (1e-7 if len(rows) else 1e-12) * steepness + 1e-15 * bending + 1e-100
            found = within_ball(linear, curvatures, rows @ turn, limits, least, damping)
            move, damping, duals = turn @ found.step - z, found.damping, found.multipliers
            z = z + move
            released = active & (duals <= 0) & ~self._equal[chosen]
            held = self._equal.copy()
            held[chosen] |= duals > 0
            weights = np.append(weights[:first], self._weights(duals, chosen)[first:])
            multipliers = weights[first:] * self._slopes
            needed = PENALTY_PER_MULTIPLIER * math.sqrt(multipliers @ multipliers)
            merit.penalty = max(needed, PENALTY_PER_SLOPE * steepness)
            at = self._at(z)
            candidates.append(self._step(z, at[0], merit, weights.copy(), rows[held[chosen]], damping))
            if move @ move <= SETTLED**2 * (z @ z) and not released.any():
                break
            if attempt and merit(at[0]) > merit(outputs):  # The passes overshoot, so they are held back.
                proximal = max(2 * proximal, float((merit(at[0]) - merit(outputs)) / (move @ move)))
        # The penalty must be high enough for a step toward feasibility to be a gain.
        if (nearer := merit.distance(self._centre) - merit.distance(at[0])) > 0:
            loss = layout.value(at[0]) - layout.value(self._centre)
            merit.penalty = max(merit.penalty, 2 * loss / nearer, 1e-100)
        return min(candidates[::-1], key=lambda step: merit(step.outputs))

    def _step(
        self, z: Floats, outputs: Floats, merit: Merit, weights: Floats, normals: Floats, damping: float
    ) -> Step:
        return Step(self._start + self._axes @ z, math.sqrt(z @ z), outputs, merit, weights, normals, damping)

    def _at(self, z: Floats) -> Linear:
        outputs, jacobian = self._model.at(self._start + self._axes @ z)
        return (outputs + self._margins) * self._counted, jacobian @ self._axes * self._counted[:, None]

    def _curvature(self, weights: Floats) -> Floats:
        return self._axes.T @ self._model.curvature(weights) @ self._axes

    def _linearised(self, z: Floats, at: Linear) -> tuple[Floats, Floats, Ints]:
        """The constraints and bounds within reach as `rows @ step ≤ limits`, and their indices."""
        outputs, jacobian = at
        rows = jacobian[self._outputs] * self._factors[:, None]
        limits = np.concatenate([rows @ z - outputs[self._outputs] * self._factors, self._walls])
        rows = np.concatenate([rows, self._wall_rows])
        chosen = np.flatnonzero(limits < REACH * np.sqrt((rows * rows).sum(axis=1)))
        return rows[chosen], limits[chosen], chosen

    def _weights(self, duals: Floats, chosen: Ints) -> Floats:
        """The multiplier of each output, from those of the chosen rows."""
        own, weights = chosen[chosen < len(self._outputs)], np.zeros(len(self._centre))
        np.add.at(weights, self._outputs[own], duals[: len(own)] * self._factors[own])
        return weights


def _convex(hessian: Floats) -> tuple[Floats, Floats]:
    """The eigenvalues, with 0 for the negative ones, and the eigenvectors."""
    curvatures, turn, _ = dsyevd(hessian)
    return np.maximum(curvatures, 0), turn
