"""General kinds of figure. Their style is in templates/figures.mplstyle."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib import colormaps, rcParams
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.rcsetup import cycler
from matplotlib.ticker import LogLocator, NullFormatter

from optscape.core.arrays import Floats

GREY = "#8b97a4"
WIDTH = 10.5
_BOXES: dict[str, Any] = {"orientation": "horizontal", "widths": 0.6, "manage_ticks": False}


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
    references = references or {}
    for y, dashes in zip(references.values(), cycle(["--", ":", "-.", (0, (7, 2, 1, 2, 1, 2)), "-"])):
        axes.plot(x, y, color=GREY, linestyle=dashes, lw=1.2)
    # The marker changes each time that the colours start again.
    axes.set_prop_cycle(cycler(marker=list("osD^v")) * rcParams["axes.prop_cycle"])
    for y in series.values():
        axes.plot(x, y, lw=1.8)
    axes.grid(axis="x")
    figure.legend(axes.lines, [*references, *series], loc="outside right upper", handlelength=3)
    if log:
        axes.set_yscale("log")
        plain_ticks(axes.yaxis)
    return figure


def boxes(samples: Mapping[str, Floats], name: str, muted: Sequence[str] = ()) -> Figure:
    """Draw a box plot of each sample on a logarithmic axis, with a diamond at its mean."""
    figure, [axes] = _bar_panels([""], list(samples), margin=0.8)
    axes.set_xlabel(name)
    rows = range(len(samples))
    parts = axes.boxplot([*samples.values()], positions=rows, whis=(5, 95), showmeans=True, **_BOXES)
    for label, box, fliers in zip(samples, parts["boxes"], parts["fliers"], strict=True):
        if label in muted:
            box.set_facecolor("#d5dbe2")
        distinct = np.unique(fliers.get_xdata())
        fliers.set_data(distinct, fliers.get_ydata()[: len(distinct)])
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
    figure, grid = _bar_panels(list(panels), rows, margin=1.3)
    palette = [colormaps["tab20"](index) for index in [*range(0, 20, 2), *range(1, 20, 2)]]
    colours = np.resize(palette, (len(parts), 4))
    for axes, shares in zip(grid, panels.values(), strict=True):
        # One collection, because `barh` makes and draws an artist for every bar.
        row, part = np.nonzero(shares > 0)
        x = np.cumsum(shares, axis=1)[row, part, None] - shares[row, part, None] * [1, 0, 0, 1]
        corners = np.stack([x, row[:, None] + np.array([-0.4, -0.4, 0.4, 0.4])], axis=-1)
        axes.add_collection(PolyCollection(list(corners), facecolors=colours[part], linewidths=0))
        axes.set(xlim=(0, 1), xticks=[], frame_on=False)
        axes.tick_params(length=0)
    keys = [Patch(facecolor=colour) for colour in colours]
    figure.legend(keys, parts, loc="outside lower center", ncols=min(len(parts), 7))
    return figure


def box_panels(panels: Mapping[str, Mapping[str, Floats]], name: str) -> Figure:
    """Draw panels of box plots side by side, with the values as points and one row per sample's name."""
    rows = list(dict.fromkeys(row for samples in panels.values() for row in samples))
    figure, grid = _bar_panels(list(panels), rows, margin=1)
    for axes, samples in zip(grid, panels.values(), strict=True):
        positions = [rows.index(row) for row in samples]
        axes.boxplot([*samples.values()], positions=positions, showfliers=False, **_BOXES)
        for position, values in zip(positions, samples.values(), strict=True):
            axes.plot(values, np.full(len(values), position), "k.", markersize=3)
        axes.set(xlabel=name, xlim=(0, 1))
        axes.grid(axis="x")
    return figure


def images(
    pictures: Mapping[str, Floats], columns: int, colours: str, wide: float = 1, **axis_labels: str
) -> Figure:
    """Show matrices of values in [0, 1] in a grid, each under its title and `wide` times as wide as high."""
    rows = -(-len(pictures) // columns)
    side = min(2.6 * wide, WIDTH / columns)
    figure = Figure((side * columns, (side / wide + 0.1 * wide) * rows), layout="constrained")
    for position, (title, picture) in enumerate(pictures.items(), start=1):
        axes = figure.add_subplot(rows, columns, position, title=title, xticks=[], yticks=[], **axis_labels)
        axes.imshow(picture, colours, vmin=0, vmax=1, interpolation="none")
        axes.spines[:].set(visible=True, color=GREY, linewidth=0.5)
    return figure


def learning_curves(histories: Mapping[str, Floats]) -> Figure:
    """Plot the training and the validation loss of each history, which has shape (epochs, 2)."""
    rows = -(-len(histories) // 4)
    figure = Figure((WIDTH, 0.3 + 1.9 * rows), layout="constrained")
    for position, (title, history) in enumerate(histories.items(), start=1):
        axes = figure.add_subplot(rows, 4, position, xlabel="Epoch", title=title)
        axes.locator_params("x", nbins=5, integer=True)
        handles = axes.plot(np.arange(1, len(history) + 1), history, marker=".", markersize=3)
        # A penalty can make the first losses a thousand times the last, which would all look flat.
        if len(losses := history[np.isfinite(history)]) and 0 < 20 * losses.min() < losses.max():
            axes.set_yscale("log")
            plain_ticks(axes.yaxis)
    figure.legend(handles, ["training", "validation"], loc="outside lower center", ncols=2)
    return figure


def _bar_panels(titles: Sequence[str], rows: Sequence[str], margin: float) -> tuple[Figure, Sequence[Axes]]:
    """Make panels side by side for horizontal bars or boxes. They share the rows, which run downwards."""
    figure = Figure((WIDTH, margin + 0.27 * len(rows)), layout="constrained")
    grid = figure.subplots(1, len(titles), sharey=True, squeeze=False)[0]
    for axes, title in zip(grid, titles, strict=True):
        axes.set(title=title, ylim=(len(rows) - 0.5, -0.5), yticks=range(len(rows)), yticklabels=rows)
    return figure, grid


def plain_ticks(axis: Any) -> None:
    """Label a logarithmic axis with plain numbers, such as 20 and 1,000."""
    low, high = axis.get_view_interval()
    axis.set_major_locator(LogLocator(subs=(1, 2, 5) if high / low < 1000 else (1,)))
    axis.set_major_formatter("{x:,g}")
    axis.set_minor_formatter(NullFormatter())
