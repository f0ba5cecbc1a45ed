"""The figures of a run's page."""

from collections import Counter

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from optscape.core.arrays import Array, Bools, Floats
from optscape.diagnosis.influence import OutputInfluence, Verdict
from optscape.diagnosis.model import apart
from optscape.diagnosis.record import Record
from optscape.reports.run.axes import ValueAxis, label_positions, number, printable
from optscape.reports.run.findings import Findings

INK = "#1c2530"
RED = "#c23b3b"
PALE = "#b4bec9"
#: The colours of the solvers. The others share the last one.
COLOURS = ("#1f6fb4", "#d9772b", "#2a9468", "#b0498b", "#7560c2", "#b29a12", "#3aa9c4", "#8b97a4")
# Sizes in inches.
_HALF_PAGE = (5.0, 2.9)
_SLICE = (3.2, 2.0)
#: A cloud of more points is drawn as pixels, and of more than the second number only some are drawn.
_MOST_VECTOR_POINTS = 300
_MOST_POINTS = 20_000
#: An evaluation is on a slice if the other variables are within this share of their range of the best point.
_ON_SLICE = 0.002
_SLICE_STEPS = 81
#: A model's band is not drawn where it covers more than this share of the axis.
_WIDEST_BAND = 0.9
#: The progress shows differences from the best value down to this share of the usual one.
_FINEST_DETAIL = 1e-7


def colours(record: Record) -> dict[str, str]:
    """The colour of each source, in order of their numbers of evaluations."""
    sources = [name for name, _ in Counter(record.sources.tolist()).most_common()]
    return {name: COLOURS[min(place, len(COLOURS) - 1)] for place, name in enumerate(sources)}


def progress(found: Findings) -> Figure:
    """Every value in the colour of its source, and the best so far."""
    record, best, rows = found.record, float(found.best.y[0]), found.notable
    y, counts = record.y[:, 0], np.arange(1, len(record) + 1)
    gaps = np.abs(y[rows] - best)
    axis = _value_axis(record, 0, best)
    detail = gaps[gaps > 0].min(initial=axis.detail)
    if found.noisy:
        detail = np.quantile(np.abs(y[~record.failed] - best), 0.25)
    detail = max(min(detail, axis.detail), _FINEST_DETAIL * axis.detail, 1e-10 * abs(best))
    axis = axis._replace(
        detail=detail, low=y[rows].min(initial=axis.low), high=y[rows].max(initial=axis.high)
    )
    figure, axes = _over_time(record, "Value")
    for source, colour in colours(record).items():
        _cloud(axes, counts, axis.place(y), record.feasible & (record.sources == source), colour)
    _cloud(axes, counts, axis.place(y), ~record.feasible & ~record.failed, PALE, "x")
    if len(rows):
        ends = np.append(counts[rows], len(record)), axis.place(y[np.append(rows, rows[-1])])
        axes.step(*ends, where="post", color=INK, lw=1.3)
    axes.plot(found.best.row + 1, axis.place(best), **_STAR)
    axis.apply(axes)
    return figure


def hypervolume(found: Findings) -> Figure:
    """The growth of the front's hypervolume."""
    figure, axes = _over_time(found.record, "Hypervolume, of the last")
    axes.plot(*found.hypervolumes, color=INK)
    axes.set_ylim(0, 1.04)
    axes.yaxis.set_major_formatter("{x:.0%}")
    axes.grid(axis="y")
    return figure


def timeline(record: Record, notable: Array) -> Figure:
    """A row for each source, with its evaluations and a dot at the notable ones, and a row of failures."""
    lanes = {name: (record.sources == name, colour) for name, colour in list(colours(record).items())[:12]}
    figure, axes = _over_time(record, "")
    counts, marked = np.arange(1, len(record) + 1), np.isin(np.arange(len(record)), notable)
    rows = [(printable(name or "all"), own, colour) for name, (own, colour) in lanes.items()]
    rows += [("failures", record.failed, RED)] * bool(record.failed.any())
    for lane, (_, own, colour) in enumerate(rows):
        _cloud(axes, counts, np.full(len(record), lane), own, colour, "|", 12)
        _cloud(axes, counts, np.full(len(record), lane - 0.3), own & marked, INK, "v", 3)
    axes.set_yticks(range(len(rows)), [name for name, _, _ in rows])
    axes.set_ylim(max(len(rows), 3) - 0.5, -0.7)
    axes.tick_params("y", length=0)
    axes.spines["left"].set_visible(False)
    return figure


def violations(record: Record) -> Figure:
    """The violation of each infeasible evaluation."""
    figure, axes = _over_time(record, "Violation")
    counts, infeasible = np.arange(1, len(record) + 1), ~record.feasible & ~record.failed
    low, high = record.violations[infeasible].min(), record.violations[infeasible].max()
    axis = ValueAxis(0.0, max(low, _FINEST_DETAIL * high) / 3, 0.0, high)
    _cloud(axes, counts, axis.place(record.violations), infeasible, COLOURS[1], "x")
    _cloud(axes, counts, axis.place(record.violations), record.feasible, COLOURS[2])
    axis.apply(axes)
    return figure


def front(found: Findings, first: int, second: int) -> Figure:
    """Two objectives of the front, among those of the other evaluations nearby."""
    record, figure = found.record, Figure((_HALF_PAGE[0], 3.6), layout="constrained")
    axes, (x, y) = figure.add_subplot(), record.y[:, [first, second]].T
    _cloud(axes, x, y, record.feasible, PALE)
    _cloud(axes, x, y, ~record.feasible & ~record.failed, PALE, "x")
    _cloud(axes, x, y, np.isin(np.arange(len(record)), found.notable), COLOURS[0], size=4)
    axes.plot(*found.best.y[[first, second]], **_STAR)
    for name, k in (("x", first), ("y", second)):
        values = record.y[found.notable, k]
        extent = np.ptp(values) or np.nanstd(record.y[:, k]) or 1
        below, above = (0.3, 0.06) if record.maximize[k] else (0.06, 0.3)
        label = f"y{k + 1}, {'higher' if record.maximize[k] else 'lower'} is better"
        axes.set(
            **{
                f"{name}lim": (values.min() - below * extent, values.max() + above * extent),
                f"{name}label": label,
            }
        )
    axes.grid()
    return figure


class Slices:
    """Draws each objective against one variable, with the others held at the best point."""

    def __init__(self, found: Findings) -> None:
        self._found, record = found, found.record
        self._centre = record.positions[found.best.row]
        self._axes = [_value_axis(record, k, float(best)) for k, best in enumerate(found.best.y)]
        self._off = np.abs(record.positions - self._centre) > _ON_SLICE
        # Where an idle variable lies makes no difference.
        self._off[:, found.influence.having(Verdict.NO_EFFECT)] = False
        self._offs = self._off.sum(axis=1)

    def figure(self, variable: int) -> Figure:
        """The slices along one variable, one above another."""
        found, record, count = self._found, self._found.record, len(self._axes)
        figure = Figure((_SLICE[0], _SLICE[1] * (0.35 + 0.65 * count)), layout="constrained")
        panels = figure.subplots(count, sharex=True, squeeze=False)[:, 0]
        own, x = record.variables[variable], record.positions[:, variable]
        grid = np.unique(
            np.append(own.positions(own.values(np.linspace(0, 1, _SLICE_STEPS))), self._centre[variable])
        )
        line = np.tile(self._centre, (len(grid), 1))
        line[:, variable] = grid
        on_slice = self._offs == self._off[:, variable]
        for k, (axes, axis) in enumerate(zip(panels, self._axes, strict=True)):
            y = axis.place(record.y[:, k])
            _cloud(axes, x, y, ~record.failed & ~on_slice, PALE, size=2.2)
            self._draw_model(axes, k, line, variable)
            _cloud(axes, x, y, record.feasible & on_slice, COLOURS[0], size=4)
            _cloud(axes, x, y, ~record.feasible & ~record.failed & on_slice, COLOURS[1], "x", 4)
            axes.plot(self._centre[variable], axis.place(found.best.y[k]), **_STAR)
            axis.apply(axes)
            _cloud(axes, x, np.full(len(x), axes.get_ylim()[1]), record.failed, RED, "|", 12)
            axes.set_ylabel(f"y{k + 1}" * found.several)
        label_positions(panels[-1], own)
        return figure

    def _draw_model(self, axes: Axes, objective: int, line: Floats, variable: int) -> None:
        found, axis, x = self._found, self._axes[objective], line[:, variable]
        if (predicted := _predicted(found.objectives[objective], line, variable)) is None:
            return
        middle, low, high = axis.place(np.array(predicted) * (-1 if found.record.maximize[objective] else 1))
        # The model knows nothing of where evaluations fail, and little of where there were none.
        known = np.abs(high - low) < _WIDEST_BAND * np.ptp(axis.place(np.array([axis.low, axis.high])))
        known &= (found.record.positions[~found.record.failed, variable].min() <= x + 0.05) & (
            x - 0.05 <= found.record.positions[~found.record.failed, variable].max()
        )
        middle = np.where(known, middle, np.nan)
        if found.record.variables[variable].options:
            axes.vlines(x[known], low[known], high[known], COLOURS[0], alpha=0.2, lw=12)
            axes.plot(x, middle, "_", color=COLOURS[0], markersize=12)
        else:
            axes.fill_between(x, low, high, where=known.tolist(), color=COLOURS[0], alpha=0.14, lw=0)
            axes.plot(x, middle, color=COLOURS[0])
        for each in found.influence.outputs:
            if each.output.name.startswith("g") and (g := _predicted(each, line, variable)):
                axes.plot(x, np.where(g[0] > 0, middle, np.nan), color=COLOURS[1], lw=1.6)


_STAR = {
    "marker": "*",
    "markersize": 11,
    "color": "#f2b705",
    "markeredgecolor": INK,
    "markeredgewidth": 0.6,
    "zorder": 5,
}


def _predicted(
    influence: OutputInfluence, line: Floats, variable: int
) -> tuple[Floats, Floats, Floats] | None:
    """A model's slice, if the model is good and the variable's part in it is established."""
    model, known = influence.model, influence.finding(variable).verdict != Verdict.UNCLEAR
    return model.predict(line) if model and model.trusted and known and variable in model.varied else None


def _value_axis(record: Record, objective: int, best: float) -> ValueAxis:
    """An axis that holds the usual values over the whole space, where most evaluations are not."""
    usable = np.flatnonzero(~record.failed)
    y = record.y[usable[apart(record.positions[usable], 100, np.array([0]))], objective]
    low, high = np.quantile(y, [0.02, 0.98])
    detail = np.median(np.abs(y - best)) or np.ptp(y) or abs(best) or 1.0
    feasible = record.y[record.feasible, objective]
    if record.maximize[objective]:
        return ValueAxis(best, detail, min(low, best), feasible.max(initial=max(high, best)))
    return ValueAxis(best, detail, feasible.min(initial=min(low, best)), max(high, best))


def _over_time(record: Record, label: str) -> tuple[Figure, Axes]:
    figure = Figure(_HALF_PAGE, layout="constrained")
    axes = figure.add_subplot(
        xlabel="Evaluation", ylabel=label, xlim=(1 - 0.02 * len(record), 1.02 * len(record))
    )
    axes.locator_params("x", nbins=5, integer=True)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    return figure, axes


def _cloud(
    axes: Axes, x: Array, y: Array, shown: Bools, colour: str, marker: str = "o", size: float = 2.8
) -> None:
    if not len(rows := np.flatnonzero(shown)):
        return
    if len(rows) > _MOST_POINTS:
        rows = np.random.default_rng(0).choice(rows, _MOST_POINTS, replace=False)
    many, filled = len(rows) > _MOST_VECTOR_POINTS, marker in "ov"
    size *= 0.6 if len(rows) > 10 * _MOST_VECTOR_POINTS and filled else 1
    style = {"marker": marker, "markersize": size, "markeredgewidth": 0 if filled else 0.7}
    axes.plot(x[rows], y[rows], linestyle="", color=colour, rasterized=many, **style)
