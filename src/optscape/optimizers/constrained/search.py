"""One local search, with a quadratic model of each output in a trust region."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from scipy.linalg.lapack import dsyevd

from optscape.core.arrays import Bools, Floats
from optscape.core.history import Evaluation
from optscape.optimizers.constrained.chart import Chart
from optscape.optimizers.constrained.exact import Exact
from optscape.optimizers.constrained.outputs import Layout, outputs_of
from optscape.optimizers.constrained.region import LOW_RATIO, Region
from optscape.optimizers.constrained.stencil import first_models, first_models_at_once
from optscape.optimizers.constrained.subproblem import Step, best_step
from optscape.optimizers.local_search import CATCH_UP_FACTOR
from optscape.optimizers.objective import Objective
from optscape.optimizers.speculation import Speculation

#: The length in radii of a move that serves only the models, and its share of a step that it goes beside.
EXPLORING_LENGTH = 0.5
SIDE_LENGTH = 0.1
#: With several workers, steps within so many lengths of the first are tried beside it, in this order.
OTHER_LENGTHS = (4, 0.4, 16, 0.16)
#: If so many rounds of the workers give a whole gradient, no round is spent on looking for sparsity.
DENSE_ROUNDS = 2
#: Models whose gradient is more uncertain than this get a point that improves their geometry.
MAX_UNCERTAINTY = 8.0
#: Across an active constraint, uncertainty counts in proportion to the radius, and in full from this one up.
NORMAL_RADIUS = 0.03
#: Sound models that see no gain within the first radius have converged. Below the second, rounding rules.
CONVERGED_RADIUS = 1e-5
LEAST_RADIUS = 1e-11
#: A step is not worth an evaluation if it would gain less than this share of the value.
LEAST_GAIN = 1e-10
#: A step may end farther from the feasible set than it began, but by no more than this share of its length.
FUNNEL = 0.3
#: Within that, it is also judged by the Lagrangian, if that gains this share of what was expected.
LAGRANGIAN_RATIO = 0.3
#: Nor may a violation grow beyond so many times what its constraint spanned over the box at first.
CEILING = 2
#: The trust region spans at least so many values of an integer, to either side.
INTEGER_REACH = 1.5
#: An output that is off by so many times its size would ruin its model, so that point counts as failed.
OUTLIER = 1e3
#: A search that is not yet feasible goes on while its distance falls by this share in each window.
LEAST_APPROACH = 0.2
#: A search ends if its models prove right, and so many times their gain would not reach the incumbent.
HOPELESS = 10
#: A search is stuck after so many failed steps within the first radius. It then ends at the second.
LEAST_MISLED = 5
SMOOTH_RADIUS = 1e-3
STUCK_RADIUS = 1e-6
#: The run's last evaluations make an infeasible centre feasible. Equalities get twice as many.
LAST_EVALUATIONS = 3


class LocalSqp:
    """A trust-region SQP without derivatives. It ends on convergence, or once it is unlikely to be the best.

    Parameters
    ----------
    start : Evaluation
        It must not have failed.
    free : ndarray of shape (D,)
        The variables that move. They are reals and integers.
    radius : float
        The first trust region, as a share of the variables' ranges.
    """

    def __init__(self, objective: Objective, start: Evaluation, free: Bools, radius: float) -> None:
        self._centre, self._objective, self._size = start, objective, int(free.sum())
        self._chart, self._layout = Chart(objective, start.x, free), Layout.of(start)
        self._region = Region(self._size, radius)
        self._step: Step | None = None
        v = self._chart.of(start.x)
        self._exact = Exact(self._chart, self._layout, v) if objective.known_constraints else None
        #: For each evaluation, the gain in merit, and the share by which the feasible set came nearer.
        self._gains: list[tuple[float, float]] = []
        #: Whether the last step failed, so that the models' geometry is to be checked.
        self._doubted = False
        self._calls = Speculation(objective)
        #: How many steps have failed although they were so short that a smooth function would look linear.
        self._misled = 0

    @property
    def stuck(self) -> bool:
        """Whether the search has met an edge that no model sees, such as that of a failing region."""
        return self._misled >= LEAST_MISLED

    def run(self, rng: np.random.Generator, special: bool, known: list[Evaluation]) -> Evaluation:
        """Search, and give the best point by the merit function.

        A `special` start is no random point. The `known` points may serve the first models.
        """
        normals = self._exact.equality_normals() if self._exact else np.empty((0, self._size))
        length = EXPLORING_LENGTH * self._region.radius
        workers, first = self._objective.allotted, None
        plain = self._size == self._objective.dimension and not (len(normals) or self._chart.spacings.any())
        if plain and workers > 1 and self._size <= DENSE_ROUNDS * workers:
            first = first_models_at_once(self._chart, self._centre, known, length, rng)
        if not (first := first or first_models(self._chart, self._centre, length, normals, special, rng)):
            return self._centre
        self._models, self._centre = first
        v = self._models.x
        axes = np.diag(self._region.radius * self._chart.ranges(v))
        if not self._models.refit(axes * axes, 0):
            return self._centre
        values, jacobian = self._models.at(0 * v)
        spans = np.abs(values) + np.abs(jacobian) @ self._chart.ranges(v)
        self._span = math.inf if self._layout.residuals else spans[0] - abs(values[0])
        self._ceilings = CEILING * spans[self._layout.first :]
        while not self._stalled() and self._iterate():
            if self._region.radius < (STUCK_RADIUS if self.stuck else LEAST_RADIUS):
                break
        return self._centre

    def _stalled(self) -> bool:
        """Whether its recent gain is nothing, or too slow to catch up with the incumbent."""
        if len(self._gains) < (window := 3 * self._size + 10):
            return False
        gain, approach = map(sum, zip(*self._gains[-window:], strict=True))
        if self._centre.violation and approach > LEAST_APPROACH:
            return False
        value = self._centre.y
        return gain <= 1e-13 * abs(value) or CATCH_UP_FACTOR * gain < value - self._objective.fun

    def _iterate(self) -> bool:
        """Refit the models, and evaluate at most one point. False if there is no use in going on."""
        models, region, chart = self._models, self._region, self._chart
        axes = region.radius * chart.ranges(models.x)[:, None] * region.shape
        # An integer's next value always stays within reach.
        widening = np.maximum(INTEGER_REACH * chart.spacings / np.sqrt((axes * axes).sum(axis=1)), 1)
        self._axes, self._widened = (axes := axes * widening[:, None]), widening > 1
        if not models.refit(axes @ axes.T, max(1e-15, self._objective.relative_error) / region.radius**2):
            return False
        model = self._exact.beside(models, models.x) if self._exact else models
        closing = self._objective.left <= LAST_EVALUATIONS * (2 if self._layout.equalities else 1)
        safe = closing and bool(self._centre.violation)
        self._step = step = best_step(model, self._layout, chart, models.x, axes, self._step, safe)
        before = step.merit(models.values)
        predicted = before - step.merit(step.outputs)
        # A constant that is added to the value must not end the search sooner.
        least = 0 if self._centre.violation else LEAST_GAIN * min(abs(before), self._span)
        useless = not (predicted > max(least, 1e-15 * abs(before)) and step.length * region.radius > 1e-14)
        if useless or (self._doubted and not closing):
            self._doubted = False
            uncertainties, directions = self._uncertainties(step)
            if uncertainties[0] > MAX_UNCERTAINTY:
                count = min(self._objective.allotted, int((uncertainties > MAX_UNCERTAINTY).sum()))
                value = self._try(chart.inward(models.x, EXPLORING_LENGTH * directions[:count]), step)
                region.radius *= 0.5 if value == math.inf else 0.9 if useless else 1
                return True
        if useless:
            region.radius *= 0.1 if step.length < 0.5 else 0.5
            return bool(region.radius > CONVERGED_RADIUS or step.length >= 0.5 or self._centre.violation)

        if self._objective.allotted > 1 and not closing:
            solve = partial(best_step, model, self._layout, chart, models.x, last=step)
            step, value = self._try_at_once(step, lambda radii: solve(radii * axes))
            predicted = before - step.merit(step.outputs)
        else:
            value = self._try((models.x + step.move).clip(*chart.bounds)[None], step)
        ratio = (before - value) / predicted
        exact = step.merit.penalty < math.inf and step.length < 0.5 and 0.7 < ratio < 1.4
        if exact and HOPELESS * predicted < self._layout.value(step.outputs) - self._objective.fun:
            return False
        self._doubted = ratio < LOW_RATIO
        short = region.radius < SMOOTH_RADIUS and step.length > 0.5 and predicted > 1e-9 * abs(before)
        # Where a flag or a clipped constraint holds, it is a whole number that says nothing of its edge.
        blind = value == math.inf or (models.values[self._layout.first :] % 1 == 0).any()
        self._misled += bool(self._doubted and short and blind)
        sure = not self._doubted or value == math.inf or self._uncertainties(step)[0][0] <= MAX_UNCERTAINTY
        region.resize(step.length, ratio, sure)
        region.reshape(axes.T @ model.curvature(step.weights) @ axes, step.damping)
        return True

    def _try_at_once(self, step: Step, within: Callable[[float], Step]) -> tuple[Step, float]:
        """Try other lengths beside a step, and measure the gradient there. Give the best step and its merit.

        `within` gives the step for so many radii.
        """
        chart, x, before = self._chart, self._models.x, step.merit(self._models.values)
        # A step that stops short of the region's edge would be the same in a larger one.
        factors = [each for each in OTHER_LENGTHS if each < 1 or step.length > 0.8]
        steps, workers = [step], self._objective.allotted
        for factor in factors[: max(workers > 2, workers - 1 - self._size)]:
            other = within(factor := factor * min(step.length, 1))
            if step.merit(other.outputs) < before:
                steps.append(
                    step._replace(move=other.move, length=factor * other.length, outputs=other.outputs)
                )
        points = (x + np.array([each.move for each in steps])).clip(*chart.bounds)
        moves = SIDE_LENGTH * step.length * self._uncertainties(step)[1]
        points = np.vstack([points, chart.inward(points[0], moves)])
        submitted = self._calls.offer(chart.points(points), lambda submitted: submitted[0].evaluation)
        merits = {
            each: self._learn(each.evaluation, step) for each in self._calls.collect() if each.evaluation
        }
        tried = [(each, merits[call]) for each, call in zip(steps, submitted, strict=False) if call in merits]
        return min(tried, key=lambda pair: (min(pair[1], before), pair[0].length))

    def _uncertainties(self, step: Step) -> tuple[Floats, Floats]:
        """How uncertain the Lagrangian's gradient is along some moves (n, n), the most uncertain first."""
        axes, weights, normals = self._axes, step.weights.copy(), step.normals
        # No point is spent across a known equality, or on an integer that is coarse beside the region.
        fixed = axes[self._widened]
        if self._exact:
            weights[self._exact.rows] = 0
            fixed = np.vstack([fixed, self._exact.equality_normals() @ axes])
        if len(normals) and step.merit.penalty < math.inf:
            axes = axes @ _shrinking(normals, min(1, self._region.radius / NORMAL_RADIUS))
        if len(fixed):
            axes = axes @ _shrinking(fixed, 0)
        variances, turn, _ = dsyevd(np.nan_to_num(axes.T @ self._models.uncertainty(weights) @ axes))
        return np.sqrt(np.abs(variances[::-1])), (self._axes @ turn).T[::-1]

    def _try(self, points: Floats, step: Step) -> float:
        """Evaluate points, learn from each, and move to any that is better. Give the first one's merit."""
        merits = [self._learn(found, step) for found in self._objective.evaluate(self._chart.points(points))]
        return merits[0]

    def _learn(self, found: Evaluation, step: Step) -> float:
        """Give a point's merit, which is infinite if it has failed."""
        models, merit, layout = self._models, step.merit, self._layout
        self._gains.append((0, 0))
        if Layout.of(found) != layout or (found.failed and not found.violation):
            return math.inf
        v, outputs = self._chart.of(found.x), outputs_of(found)
        expected, jacobian = models.at(v - models.x)
        # Where only the value has failed, the constraints may still say why.
        outputs = np.where(np.isfinite(outputs), outputs, expected)
        value, before = math.inf if found.failed else merit(outputs), merit(models.values)
        sizes = np.abs(models.values) + np.abs(jacobian @ self._axes).sum(axis=1)
        if not value < before and (np.abs(outputs - expected) > OUTLIER * sizes)[sizes > 0].any():
            return math.inf
        z = np.linalg.solve(self._axes, v - models.x)
        models.add(v, outputs)
        near = merit.distance(outputs) <= FUNNEL * math.sqrt(z @ z)
        farther = not near and merit.distance(outputs) > merit.distance(models.values)
        if farther or (found.violation and (layout.violations(outputs) > self._ceilings).any()):
            return max(value, before)
        if near and not found.failed and not self._chart.spacings.all():
            value = min(value, before - _lagrangian_gain(step, models.values, outputs))
        if value < before:
            self._gains[-1] = (0, 1 - value / before) if merit.penalty == math.inf else (before - value, 0)
            self._centre = found
            models.move(v, outputs)
        return value


def _lagrangian_gain(step: Step, centre: Floats, outputs: Floats) -> float:
    """The gain in merit that a step would have had with its constraints as foreseen, or minus infinity.

    The merit rejects good steps along a curved constraint (the Maratos effect), whose small violation the
    next step would remove in passing.
    """
    merit, layout = step.merit, step.merit.layout
    if merit.penalty == math.inf or not len(merit.slopes):
        return -math.inf
    before, expected, found = (
        layout.value(each) + step.weights[layout.first :] @ each[layout.first :]
        for each in (centre, step.outputs, outputs)
    )
    hoped, predicted = before - expected, merit(centre) - merit(step.outputs)
    if hoped > LAGRANGIAN_RATIO * predicted > 0 and before - found > LAGRANGIAN_RATIO * hoped:
        return float((before - found) / hoped * predicted)
    return -math.inf


def _shrinking(normals: Floats, factor: float) -> Floats:
    """The matrix that scales the span of the normals by `factor`, and leaves the rest."""
    units = normals / (np.sqrt((normals * normals).sum(axis=1))[:, None] + 1e-300)
    sizes, turn, _ = dsyevd(units.T @ units)
    return (turn * np.where(sizes > 1e-6, factor, 1)) @ turn.T
