"""Puts the constraints that the user has stated, which cost nothing, in place of their models."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.optimizers.constrained.chart import Chart
from optscape.optimizers.constrained.outputs import Layout, Model, constraints_of

#: The step of a forward difference, as a share of a variable's range.
DIFFERENCE = 1e-8


class Exact:
    """The known constraints, with derivatives by differences and a Hessian by secant updates.

    Attributes
    ----------
    rows : ndarray
        Their places among the outputs.
    """

    def __init__(self, chart: Chart, layout: Layout, v: Floats) -> None:
        assert chart.objective.known_constraints
        self._chart, self._known = chart, chart.objective.known_constraints
        self._own = own = Layout.of(self._known(chart.points(v[None])[0]))
        middle, end = layout.first + layout.inequalities, layout.first + sum(layout[1:])
        self.rows = np.r_[middle - own.inequalities : middle, end - own.equalities : end]
        self._hessian = np.zeros((len(v), len(v)))
        self._weights: Floats = np.zeros(len(self.rows))
        self._last = v, *self._differentiated(v)

    def beside(self, model: Model, centre: Floats) -> Model:
        """Take the other outputs from a model around this centre."""
        self._model, self._centre = model, centre
        return self

    def at(self, step: Floats) -> tuple[Floats, Floats]:
        """The outputs and their Jacobian, a step away from the centre."""
        v, (before, _, earlier) = self._centre + step, self._last
        if (v != before).any():
            self._last = v, *self._differentiated(v)
            self._learn(v - before, self._weights @ (self._last[2] - earlier), self._chart.ranges(v))
        outputs, jacobian = self._model.at(step)
        outputs[self.rows], jacobian[self.rows] = self._last[1:]
        return outputs, jacobian

    def curvature(self, weights: Floats) -> Floats:
        """The weighted sum of the outputs' Hessians, in which that of the known ones lags by one call."""
        self._weights, others = weights[self.rows], weights.copy()
        others[self.rows] = 0
        return self._model.curvature(others) + self._hessian * self._weights.any()

    def equality_normals(self) -> Floats:
        """The gradients of the known equalities, where they were last taken."""
        return self._last[2][self._own.inequalities :]

    def _differentiated(self, v: Floats) -> tuple[Floats, Floats]:
        chart = self._chart
        [base] = chart.of(chart.points(v[None]))
        steps = np.maximum(DIFFERENCE * chart.ranges(base), chart.spacings)
        steps = np.where(base + steps <= chart.bounds[1], steps, -steps)
        points = chart.points(base + np.vstack([0 * steps, np.diag(steps)]))
        values = np.array([constraints_of(self._known(x)) for x in points])
        slopes = np.nan_to_num((values[1:] - values[0]).T / steps, nan=0, posinf=0, neginf=0)
        # Between two values of an integer, and beyond a bound, the constraints are extended linearly.
        return values[0] + slopes @ (v - base), slopes

    def _learn(self, step: Floats, change: Floats, ranges: Floats) -> None:
        """Powell's symmetric Broyden update. A short step shows only the differences' errors."""
        if (length := (step / ranges) @ (step / ranges)) > 1e3 * DIFFERENCE**1.5:
            error, direction = change - self._hessian @ step, step / ranges**2 / length
            half = np.outer(error - error @ step / 2 * direction, direction)
            self._hessian += half + half.T
