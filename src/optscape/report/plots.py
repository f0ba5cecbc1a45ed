"""General kinds of figure, and the style that all figures share."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import LogLocator, MaxNLocator, NullFormatter

from optscape.core.arrays import Floats

STYLE: Any = {
    "font.size": 9,
    "axes.titlesize": 9,
    "grid.color": "#dde3ea",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
    # A dollar sign in a solver's name is not mathematics.
    "text.parse_math": False,
    "svg.hashsalt": "optscape",
}
COLOURS = ("#1f6fb4", "#d9772b", "#2a9468", "#b0498b", "#7560c2", "#b29a12", "#3aa9c4", "#c23b3b")
GREY = "#8b97a4"
WIDTH = 10.5


def line_chart(
    x: Sequence[str] | Floats,
    series: Mapping[str, Any],
    axis_labels: tuple[str, str],
    references: Mapping[str, Floats] | None = None,
    log: bool = False,
) -> Figure:
    """Plot each of `series` against x, with `references` in grey. x may hold names."""
    figure = Figure((WIDTH, 3.8), layout="constrained")
    axes = figure.add_subplot(xlabel=axis_labels[0], ylabel=axis_labels[1])
    dashes = cycle(["--", ":", "-.", (0, (7, 2, 1, 2, 1, 2)), "-"])
    handles = [
        axes.plot(x, y, color=GREY, linestyle=next(dashes), lw=1.2)[0] for y in (references or {}).values()
    ]
    markers = (marker for marker in cycle("osD^v") for _ in COLOURS)
    for y, colour in zip(series.values(), cycle(COLOURS)):
        handles += axes.plot(x, y, color=colour, marker=next(markers), markersize=4, lw=1.8)
    axes.grid(axis="x")
    figure.legend(handles, [*(references or {}), *series], loc="outside right upper", handlelength=3)
    if log:
        axes.set_yscale("log")
        plain_ticks(axes.yaxis)
    return figure


def boxes(samples: Mapping[str, Floats], name: str, muted: Sequence[str] = ()) -> Figure:
    """Draw a box plot of each sample on a logarithmic axis, with a diamond at its mean."""
    figure = Figure((WIDTH, 0.8 + 0.27 * len(samples)), layout="constrained")
    axes = figure.add_subplot(xlabel=name)
    parts = axes.boxplot(
        list(samples.values()),
        tick_labels=list(samples),
        orientation="horizontal",
        widths=0.6,
        whis=(5, 95),
        showmeans=True,
        patch_artist=True,
        medianprops={"color": "black"},
        meanprops={"marker": "D", "markersize": 4, "markerfacecolor": "white", "markeredgecolor": "black"},
        flierprops={"markersize": 2.5, "markeredgewidth": 0, "markerfacecolor": GREY},
    )
    for label, box, fliers in zip(samples, parts["boxes"], parts["fliers"], strict=True):
        box.set(facecolor="#d5dbe2" if label in muted else "#9cc3e6", linewidth=0.7)
        distinct = np.unique(fliers.get_xdata())
        fliers.set_data(distinct, fliers.get_ydata()[: len(distinct)])
    axes.invert_yaxis()
    values = np.concatenate(list(samples.values()))
    if values.min() > 0:
        axes.set_xscale("log")
        plain_ticks(axes.xaxis)
    elif values.max() > 0:
        # Linear up to the power of ten below most of the positive values, so that 0 has a place.
        linear = 10 ** np.floor(np.log10(np.quantile(values[values > 0], 0.1)))
        axes.set_xscale("symlog", linthresh=linear)
        axes.set_xlim(-linear / 10, 1.5 * values.max())
        axes.xaxis.set_major_formatter("{x:,g}")
    return figure


def stacked_shares(panels: Mapping[str, Floats], rows: Sequence[str], parts: Sequence[str]) -> Figure:
    """Draw panels of stacked bars, one bar per row. Each panel's array is (rows, parts)."""
    figure = Figure((WIDTH, 1.3 + 0.27 * len(rows)), layout="constrained")
    palette = [colormaps["tab20"](index) for index in [*range(0, 20, 2), *range(1, 20, 2)]]
    colours = np.resize(palette, (len(parts), 4))
    grid = figure.subplots(1, len(panels), sharey=True, squeeze=False)[0]
    for axes, (title, shares) in zip(grid, panels.items(), strict=True):
        # One collection, because `barh` makes and draws an artist for every bar.
        row, part = np.nonzero(shares > 0)
        x = np.cumsum(shares, axis=1)[row, part, None] - shares[row, part, None] * [1, 0, 0, 1]
        corners = np.stack([x, row[:, None] + np.array([-0.4, -0.4, 0.4, 0.4])], axis=-1)
        axes.add_collection(PolyCollection(list(corners), facecolors=colours[part], linewidths=0))
        _strip_axes(axes, title)
        axes.set(xlim=(0, 1), ylim=(len(rows) - 0.5, -0.5))
    grid[0].set_yticks(range(len(rows)), rows)
    keys = [Patch(facecolor=colour) for colour in colours]
    figure.legend(keys, parts, loc="outside lower center", ncols=min(len(parts), 7))
    return figure


def box_panels(panels: Mapping[str, Mapping[str, Floats]], name: str) -> Figure:
    """Draw panels of box plots side by side, with the values as points and one row per sample's name."""
    rows = list(dict.fromkeys(row for samples in panels.values() for row in samples))
    figure = Figure((WIDTH, 1 + 0.25 * len(rows)), layout="constrained")
    grid = figure.subplots(1, len(panels), sharey=True, squeeze=False)[0]
    for axes, (title, samples) in zip(grid, panels.items(), strict=True):
        positions = [rows.index(row) for row in samples]
        style = {"patch_artist": True, "boxprops": {"facecolor": "#9cc3e6", "lw": 0.7}, "showfliers": False}
        axes.boxplot([*samples.values()], positions=positions, orientation="horizontal", widths=0.6, **style)
        for position, values in zip(positions, samples.values(), strict=True):
            axes.plot(values, np.full(len(values), position), "k.", markersize=3)
        axes.set(title=title, xlabel=name, xlim=(0, 1), ylim=(len(rows) - 0.4, -0.6))
        axes.grid(axis="x")
    grid[0].set_yticks(range(len(rows)), rows)
    return figure


def images(
    pictures: Mapping[str, Floats], columns: int, colours: str, wide: float = 1, **axis_labels: str
) -> Figure:
    """Show matrices of values in [0, 1] in a grid, each under its title and `wide` times as wide as high."""
    rows = -(-len(pictures) // columns)
    side = min(2.6 * wide, WIDTH / columns)
    figure = Figure((side * columns, (side / wide + 0.1 * wide) * rows), layout="constrained")
    for position, (title, picture) in enumerate(pictures.items(), start=1):
        axes = figure.add_subplot(rows, columns, position, yticks=[], **axis_labels)
        axes.imshow(picture, colours, vmin=0, vmax=1, interpolation="none")
        _strip_axes(axes, title)
        axes.spines[:].set(visible=True, color=GREY, linewidth=0.5)
    return figure


def learning_curves(histories: Mapping[str, Floats]) -> Figure:
    """Plot the training and the validation loss of each history, which has shape (epochs, 2)."""
    rows = -(-len(histories) // 4)
    figure = Figure((WIDTH, 0.3 + 1.9 * rows), layout="constrained")
    for position, (title, history) in enumerate(histories.items(), start=1):
        axes = figure.add_subplot(rows, 4, position, xlabel="Epoch", title=title)
        axes.set_prop_cycle(color=COLOURS)
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
        handles = axes.plot(np.arange(1, len(history) + 1), history, marker=".", markersize=3)
    figure.legend(handles, ["training", "validation"], loc="outside lower center", ncols=2)
    return figure


def _strip_axes(axes: Axes, title: str) -> None:
    axes.set(title=title, xticks=[])
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)


def plain_ticks(axis: Any) -> None:
    """Label a logarithmic axis with plain numbers, such as 20 and 1,000."""
    low, high = axis.get_view_interval()
    axis.set_major_locator(LogLocator(subs=(1, 2, 5) if high / low < 1000 else (1,)))
    axis.set_major_formatter("{x:,g}")
    axis.set_minor_formatter(NullFormatter())
