"""Draws each objective against one variable, with the others held at the best point."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from optscape.core.arrays import Bools, Floats
from optscape.diagnosis.influence import Verdict
from optscape.reports.run.axes import ValueAxis, label_positions
from optscape.reports.run.figures import COLOURS, PALE, RED, STAR, cloud
from optscape.reports.run.findings import Findings

BLUE, ORANGE = COLOURS[:2]
# In inches.
_WIDTH = 3.2
_MARGIN = 0.7
_PANEL_HEIGHT = 1.3
_STEPS = 81
#: An evaluation is on a slice if the other variables are within this share of their range of the best point.
_ON_SLICE = 1e-4
#: A model is drawn up to this share of the range beyond the evaluations that worked,
_BEYOND = 0.05
#: and where its band covers less than this share of the axis.
_WIDEST_BAND = 0.9
#: A slice that spans between these shares of the usual axis gets one of its own.
_MAGNIFIED = (1e-3, 0.1)


class Slices:
    """The slices through a run's best point. They share their vertical axis, so that they compare."""

    def __init__(self, found: Findings) -> None:
        self._found, self._record = found, found.record
        self._centre = found.record.positions[found.best.row]
        self._axes = [
            ValueAxis.over_the_space(found.record, k, y) for k, y in enumerate(found.best.y.tolist())
        ]
        self._off = np.abs(found.record.positions - self._centre) > _ON_SLICE
        # Where an idle variable lies makes no difference.
        self._off[:, found.influence.having(Verdict.NO_EFFECT)] = False
        self._variables_off = self._off.sum(axis=1)

    def figure(self, variable: int) -> Figure:
        """The slices along one variable, with a panel for each objective."""
        record, count = self._record, len(self._axes)
        figure = Figure((_WIDTH, _MARGIN + _PANEL_HEIGHT * count), layout="constrained")
        panels = figure.subplots(count, sharex=True, squeeze=False)[:, 0]
        x, line = record.positions[:, variable], self._line(variable)
        on_slice = ~record.failed & (self._variables_off == self._off[:, variable])
        for k, axes in enumerate(panels):
            predicted = self._predicted(k, line, variable)
            axis = self._axis(k, variable, [record.y[on_slice, k], *(predicted or ())[:1]])
            y = axis.place(record.y[:, k])
            cloud(axes, x, y, ~record.failed & ~on_slice, PALE, size=2.2)
            if predicted:
                self._draw_model(axes, axis, predicted, line, variable)
            cloud(axes, x, y, on_slice & record.feasible, BLUE, size=4)
            cloud(axes, x, y, on_slice & ~record.feasible, ORANGE, "x", 4)
            axes.plot(self._centre[variable], axis.place(axis.best), **STAR)
            axis.apply(axes)
            cloud(axes, x, np.full(len(x), axes.get_ylim()[1]), record.failed, RED, "|", 12)
            label = [f"y{k + 1}"] * self._found.several + ["magnified"] * (axis != self._axes[k])
            axes.set_ylabel(", ".join(label))
        label_positions(panels[-1], record.variables[variable])
        return figure

    def _line(self, variable: int) -> Floats:
        """Points on the slice, as far as evaluations have worked."""
        own, tried = self._record.variables[variable], self._record.positions[~self._record.failed, variable]
        steps = np.linspace(max(0, tried.min() - _BEYOND), min(1, tried.max() + _BEYOND), _STEPS)
        steps = np.unique(
            tried if own.options else [*own.positions(own.values(steps)), self._centre[variable]]
        )
        line = np.tile(self._centre, (len(steps), 1))
        line[:, variable] = steps
        return line

    def _predicted(self, output: int, line: Floats, variable: int) -> list[Floats] | None:
        """An output's prediction and band, if its model is good and the variable's part in it is known."""
        model, maximize = self._found.influence.outputs[output].model, self._record.maximize
        verdicts = (
            self._found.influence.outputs[output].finding(variable).verdict,
            self._found.influence.verdicts[variable],
        )
        if not (model and model.trusted and variable in model.varied) or Verdict.UNCLEAR in verdicts:
            return None
        return [
            -each if output < len(maximize) and maximize[output] else each for each in model.predict(line)
        ]

    def _axis(self, objective: int, variable: int, values: list[Floats]) -> ValueAxis:
        """The usual axis, unless a variable that matters would look flat on it."""
        usual = self._axes[objective]
        low, high = np.quantile(np.concatenate([*values, [usual.best]]), [0, 1])
        share = np.ptp(usual.place(np.array([low, high]))) / (usual.length or np.inf)
        matters = self._found.objectives[objective].finding(variable).verdict == Verdict.MATTERS
        small = _MAGNIFIED[0] < share < _MAGNIFIED[1] and not self._found.noisy
        return ValueAxis(usual.best, high - low, low, high) if matters and small else usual

    def _infeasible(self, line: Floats, variable: int) -> Bools:
        """Where the model of an inequality that this variable changes is sure of a violation."""
        infeasible = np.zeros(len(line), bool)
        for k, each in enumerate(self._found.influence.outputs):
            changed = each.output.name.startswith("g") and each.finding(variable).verdict == Verdict.MATTERS
            if changed and (predicted := self._predicted(k, line, variable)):
                infeasible |= predicted[1] > 0
        return infeasible

    def _draw_model(
        self, axes: Axes, axis: ValueAxis, predicted: list[Floats], line: Floats, variable: int
    ) -> None:
        x, (middle, low, high) = line[:, variable], axis.place(np.array(predicted))
        known = np.abs(high - low) < _WIDEST_BAND * axis.length
        if choice := bool(self._record.variables[variable].options):
            axes.vlines(x[known], low[known], high[known], BLUE, alpha=0.2, lw=12)
        else:
            axes.fill_between(x, low, high, where=known.tolist(), color=BLUE, alpha=0.14, lw=0)
        for shown, colour in ((known, BLUE), (known & self._infeasible(line, variable), ORANGE)):
            axes.plot(x, np.where(shown, middle, np.nan), "_" if choice else "-", color=colour, markersize=12)
