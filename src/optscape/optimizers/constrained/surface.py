"""A response-surface method, for constraints and residuals under noise."""

import math
from collections import deque
from itertools import compress
from typing import NoReturn

import numpy as np

from optscape.core.arrays import Bools, Floats
from optscape.core.history import Evaluation
from optscape.optimizers.base import Optimizer
from optscape.optimizers.constrained.chart import Chart, random_points
from optscape.optimizers.constrained.exact import Exact
from optscape.optimizers.constrained.outputs import Layout, Model, outputs_of, rank
from optscape.optimizers.constrained.sqp import Sqp, first_guess, search_from
from optscape.optimizers.constrained.subproblem import Step, best_step
from optscape.optimizers.objective import Objective

#: The first and the largest radius of the sampled region, as shares of the variables' ranges.
FIRST_RADIUS = 0.05
LARGEST_RADIUS = 0.4
#: After so many evaluations for each variable, other solvers have come near enough.
APPROACH = 10
#: The regression uses those of the latest points that lie within so many radii.
MOST_POINTS = 1000
REACH = 1.6
#: With more variables, the quadratics have no mixed terms.
MOST_COUPLED = 12
#: The ridge on the quadratic terms, which decides them while the points are too few.
RIDGE = 0.01
#: The region shrinks or grows by these factors, as the misfit does or does not exceed the noise.
SHRINK = 0.7
GROW = 1.15
#: The answer keeps so many standard deviations of a constraint's noise away from its boundary.
MARGIN = 0.7
#: The search moves to another solver's point if that is better by so many standard deviations.
CONVINCING = 5
#: A larger output counts as a failure, since its square would overflow.
LARGEST_OUTPUT = 1e100


class ResponseSurface(Optimizer):
    """Samples a region, fits a quadratic to each output by least squares, and moves to their best point.

    The region is as large as quadratics fit within the noise, which repeats of its centre measure. It
    recommends that centre. The approach from far away is left to other solvers, or to one search of `Sqp`.
    """

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        first = first_guess(objective)
        starts = objective.shared() or objective.evaluate(first[None])
        while all(start.failed for start in starts):
            starts = objective.evaluate(objective.from_unit(random_points(objective, first, 1, rng)))
        approached = len(starts) > APPROACH * objective.dimension
        start = min(starts, key=rank) if approached else search_from(objective, starts, Sqp().radius, rng)
        while (free := ~objective.space.unordered & (objective.width > 0)).any():
            start = Sampling(objective, start, free).run(rng)
        Sqp().solve(objective, rng)


class Sampling:
    """The iterations around one minimum."""

    def __init__(self, objective: Objective, start: Evaluation, free: Bools) -> None:
        self._objective, self._chart = objective, Chart(objective, start.x, free)
        self._layout, self._v = Layout.of(start), self._chart.of(start.x)
        self._exact = Exact(self._chart, self._layout, self._v) if objective.known_constraints else None
        self._points: deque[tuple[Floats, Floats]] = deque(maxlen=MOST_POINTS)
        self._radius, self._sound = FIRST_RADIUS, self._v
        #: Half the squared differences between the repeats, of the value and then of each output.
        self._variances: deque[Floats] = deque(maxlen=50)
        self._step: Step | None = None

    def run(self, rng: np.random.Generator) -> Evaluation:
        """Iterate until another solver has found a clearly better point, and give that."""
        while True:
            value = self._iterate(rng)
            others = [each for each in self._objective.shared() if each.status == "ok"]
            if others and len(self._variances) >= 3:
                best, deviation = min(others, key=rank), math.sqrt(np.mean(self._variances, axis=0)[0])
                if best.y < value - CONVINCING * deviation:
                    return best

    def _iterate(self, rng: np.random.Generator) -> float:
        """Evaluate one batch and move. Give the mean value at the centre, or infinity if infeasible."""
        objective, chart, layout, v = self._objective, self._chart, self._layout, self._v
        scales = np.maximum(self._radius * chart.ranges(v), chart.spacings)
        count = max(len(v), (objective.workers - 2) // 2)
        directions = np.linalg.qr(rng.standard_normal((count, len(v))))[0]
        moves = directions / np.linalg.norm(directions, axis=1, keepdims=True) * scales
        found = objective.evaluate(chart.points(np.vstack([v, v, v + moves, v - moves]).clip(*chart.bounds)))
        usable = [not each.failed and np.abs(outputs_of(each)).max() < LARGEST_OUTPUT for each in found]
        self._points.extend((chart.of(each.x), outputs_of(each)) for each in compress(found, usable))
        if not (usable[0] and usable[1]):
            self._v, self._radius = self._sound, SHRINK * self._radius
            return math.inf
        pair = np.array([np.append(each.y, outputs_of(each)) for each in found[:2]])
        self._variances.append((pair[0] - pair[1]) ** 2 / 2)
        variances, self._sound = np.mean(self._variances, axis=0)[1:], v

        points, outputs = map(np.array, zip(*self._points, strict=True))
        near = (((points - v) / scales) ** 2).sum(axis=1) <= REACH**2
        if not near.any():  # Known constraints have moved them all, and the centre must follow.
            self._v = self._sound = chart.of(found[0].x)
            return math.inf
        surface = Quadratics((points[near] - v) / scales, outputs[near], scales)
        # An output without noise is known exactly at the centre.
        surface.values = np.where(variances, surface.values, pair[0, 1:])
        exact = np.where(variances, 0, surface.values)
        if feasible := layout.violations(exact).max(initial=0) <= objective.problem.feasibility:
            objective.recommend(found[0].x)
        inequalities = slice(layout.first, layout.first + layout.inequalities)
        margins = np.where(variances, MARGIN * np.sqrt(variances), 0.1 * np.sqrt(surface.misfits))
        surface.values[inequalities] += margins[inequalities]
        model: Model = self._exact.beside(surface, v) if self._exact else surface
        self._step = best_step(model, layout, chart, v, np.diag(scales), self._step)
        self._v = chart.of(chart.points((v + np.nan_to_num(self._step.move))[None]))[0]
        self._resize(surface, variances)
        return float(pair[:, 0].mean()) if feasible else math.inf

    def _resize(self, surface: "Quadratics", variances: Floats) -> None:
        """An F test of the misfit against the repeats, pooled over the noisy outputs."""
        if surface.freedom < 1:
            return
        noisy, repeats = variances > 0, len(self._variances)
        # Where the noise is pooled, each output's own estimate of it is too uncertain to divide by.
        totals = surface.misfits[noisy] + variances[noisy]
        ratio = (
            (surface.misfits[noisy] / totals).sum() / (variances[noisy] / totals).sum()
            if noisy.any()
            else math.inf
        )
        error = math.sqrt(2 * (1 / repeats + 1 / surface.freedom) / min(max(noisy.sum(), 1), 10))
        factor = SHRINK if ratio > 1 + 2.5 * error else GROW if ratio < 1 + error else 1
        self._radius = min(max(factor * self._radius, 1e-9), LARGEST_RADIUS)


class Quadratics:
    """Least-squares quadratics of the outputs (n, outputs) over the steps `scales * z`.

    Attributes
    ----------
    values, misfits : ndarray of shape (outputs,)
        The fit at the centre, and the variance that it leaves unexplained.
    freedom : int
        The points beyond those that the coefficients need.
    """

    def __init__(self, z: Floats, outputs: Floats, scales: Floats) -> None:
        size = z.shape[1]
        self._pairs = np.triu_indices(size) if size <= MOST_COUPLED else np.diag_indices(size)
        terms = np.column_stack([np.ones(len(z)), z, z[:, self._pairs[0]] * z[:, self._pairs[1]]])
        ridge = np.where(np.arange(terms.shape[1]) > size, RIDGE, 1e-9)
        mean = outputs.mean(axis=0)
        fit = np.linalg.solve(terms.T @ terms + np.diag(ridge), terms.T @ (outputs - mean))
        self.values, self.freedom = fit[0] + mean, len(z) - len(fit)
        self.misfits = ((terms @ fit + mean - outputs) ** 2).sum(axis=0) / max(self.freedom, 1)
        self._gradients = fit[1 : size + 1].T / scales
        self._products = fit[size + 1 :].T / (scales[self._pairs[0]] * scales[self._pairs[1]])

    def at(self, step: Floats) -> tuple[Floats, Floats]:
        """The outputs and their Jacobian, a step away from the centre."""
        (rows, columns), unit = self._pairs, np.eye(len(step))
        bend = self._products @ (unit[rows] * step[columns, None] + unit[columns] * step[rows, None])
        return self.values + (self._gradients + bend / 2) @ step, self._gradients + bend

    def curvature(self, weights: Floats) -> Floats:
        """The weighted sum of the outputs' Hessians."""
        upper = np.zeros((self._gradients.shape[1],) * 2)
        upper[self._pairs] = weights @ self._products
        return upper + upper.T
