"""The figures of a run's page."""

from collections import Counter
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from optscape.core.arrays import Array, Bools
from optscape.diagnosis.record import Record
from optscape.reports.run.axes import ValueAxis, printable
from optscape.reports.run.findings import Findings

INK = "#1c2530"
RED = "#c23b3b"
PALE = "#b4bec9"
#: The colours of the solvers. The others share the last one.
COLOURS = ("#1f6fb4", "#d9772b", "#2a9468", "#b0498b", "#7560c2", "#b29a12", "#3aa9c4", "#8b97a4")
STAR: dict[str, Any] = {"marker": "*", "ms": 11, "color": "#f2b705", "mec": INK, "mew": 0.6, "zorder": 5}
# In inches.
_HALF_PAGE = (5.0, 2.9)
#: A cloud of more points is drawn as pixels, and of more than the second number only some are drawn.
_MOST_VECTOR_POINTS = 300
_MOST_POINTS = 20_000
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
    axis = ValueAxis.over_the_space(record, 0, best)
    detail = gaps[gaps > 0].min(initial=axis.detail)
    if found.noisy:
        detail = np.quantile(np.abs(y[~record.failed] - best), 0.25)
    detail = max(min(detail, axis.detail), _FINEST_DETAIL * axis.detail, 1e-10 * abs(best))
    axis = axis._replace(
        detail=detail, low=y[rows].min(initial=axis.low), high=y[rows].max(initial=axis.high)
    )
    figure, axes = _over_time(record, "Value")
    for source, colour in colours(record).items():
        cloud(axes, counts, axis.place(y), record.feasible & (record.sources == source), colour)
    cloud(axes, counts, axis.place(y), record.infeasible, PALE, "x")
    if len(rows):
        ends = np.append(counts[rows], len(record)), axis.place(y[np.append(rows, rows[-1])])
        axes.step(*ends, where="post", color=INK, lw=1.3)
    axes.plot(found.best.row + 1, axis.place(best), **STAR)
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
        cloud(axes, counts, np.full(len(record), lane), own, colour, "|", min(12, 70 / len(rows)))
        cloud(axes, counts, np.full(len(record), lane - 0.32), own & marked, INK, "v", 3)
    axes.set_yticks(range(len(rows)), [name for name, _, _ in rows])
    axes.set_ylim(max(len(rows), 3) - 0.5, -0.6)
    axes.tick_params("y", length=0)
    axes.spines["left"].set_visible(False)
    return figure


def violations(record: Record) -> Figure:
    """The violation of each infeasible evaluation."""
    figure, axes = _over_time(record, "Violation")
    counts, infeasible = np.arange(1, len(record) + 1), record.infeasible
    low, high = record.violations[infeasible].min(), record.violations[infeasible].max()
    axis = ValueAxis(0.0, max(low, _FINEST_DETAIL * high) / 3, 0.0, high)
    cloud(axes, counts, axis.place(record.violations), infeasible, COLOURS[1], "x")
    cloud(axes, counts, axis.place(record.violations), record.feasible, COLOURS[2])
    axis.apply(axes)
    return figure


def front(found: Findings, first: int, second: int) -> Figure:
    """Two objectives of the front, among those of the other evaluations nearby."""
    record, figure = found.record, Figure((_HALF_PAGE[0], 3.6), layout="constrained")
    axes, (x, y) = figure.add_subplot(), record.y[:, [first, second]].T
    cloud(axes, x, y, record.feasible, PALE)
    cloud(axes, x, y, record.infeasible, PALE, "x")
    cloud(axes, x, y, np.isin(np.arange(len(record)), found.notable), COLOURS[0], size=4)
    axes.plot(*found.best.y[[first, second]], **STAR)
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


def _over_time(record: Record, label: str) -> tuple[Figure, Axes]:
    figure = Figure(_HALF_PAGE, layout="constrained")
    axes = figure.add_subplot(
        xlabel="Evaluation", ylabel=label, xlim=(1 - 0.02 * len(record), 1.02 * len(record))
    )
    axes.locator_params("x", nbins=5, integer=True)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    return figure, axes


def cloud(
    axes: Axes, x: Array, y: Array, shown: Bools, colour: str, marker: str = "o", size: float = 2.8
) -> None:
    """Draw those of the points that are `shown`."""
    if not len(rows := np.flatnonzero(shown)):
        return
    if len(rows) > _MOST_POINTS:
        rows = np.random.default_rng(0).choice(rows, _MOST_POINTS, replace=False)
    many, filled = len(rows) > _MOST_VECTOR_POINTS, marker in "ov"
    size *= 0.6 if len(rows) > 10 * _MOST_VECTOR_POINTS and filled else 1
    style: dict[str, Any] = {"marker": marker, "markersize": size, "markeredgewidth": 0 if filled else 0.7}
    axes.plot(x[rows], y[rows], linestyle="", color=colour, rasterized=many, **style)
