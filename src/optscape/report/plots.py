"""The kinds of figure that reports draw."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullFormatter

from optscape.core.arrays import Floats

STYLE: Any = {
    "font.size": 9,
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


def lines(
    x: Sequence[str] | Floats,
    series: Mapping[str, Floats],
    names: tuple[str, str],
    references: Mapping[str, Floats] | None = None,
    log: bool = False,
) -> Figure:
    """Parallel coordinates where `x` holds names. `names` label the axes; `references` are drawn in grey."""
    figure = Figure((WIDTH, 3.8), layout="constrained")
    axes = figure.add_subplot(xlabel=names[0], ylabel=names[1])
    dashes = cycle(["--", ":", "-.", (0, (7, 2, 1, 2, 1, 2)), "-"])
    drawn = [
        axes.plot(x, y, color=GREY, linestyle=next(dashes), lw=1.2)[0] for y in (references or {}).values()
    ]
    markers = (marker for marker in cycle("osD^v") for _ in COLOURS)
    for y, colour in zip(series.values(), cycle(COLOURS)):
        drawn += axes.plot(x, y, color=colour, marker=next(markers), markersize=4, lw=1.8)
    axes.grid(axis="x", color="#dde3ea")
    figure.legend(drawn, [*(references or {}), *series], loc="outside right upper", handlelength=3)
    if log:
        axes.set_yscale("log")
        plain_ticks(axes.yaxis)
    return figure


def boxes(samples: Mapping[str, Floats], name: str, muted: Sequence[str] = ()) -> Figure:
    """A box per sample on a logarithmic axis, with a diamond at its mean."""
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
        axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,g}"))
    return figure


def stacked_shares(panels: Mapping[str, Floats], rows: Sequence[str], parts: Sequence[str]) -> Figure:
    """In each panel, a bar per row that is divided among the parts. Each array is (rows, parts)."""
    from matplotlib import colormaps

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
        _bare(axes, title)
        axes.set(xlim=(0, 1), ylim=(len(rows) - 0.5, -0.5))
    grid[0].set_yticks(range(len(rows)), rows)
    keys = [Patch(facecolor=colour) for colour in colours]
    figure.legend(keys, parts, loc="outside lower center", ncols=min(len(parts), 7))
    return figure


def box_panels(panels: Mapping[str, Mapping[str, Floats]], name: str) -> Figure:
    """Side by side, a box for each of the same names, with the values that make it."""
    rows = list(dict.fromkeys(row for samples in panels.values() for row in samples))
    figure = Figure((WIDTH, 1 + 0.25 * len(rows)), layout="constrained")
    grid = figure.subplots(1, len(panels), sharey=True, squeeze=False)[0]
    for axes, (title, samples) in zip(grid, panels.items(), strict=True):
        places = [rows.index(row) for row in samples]
        style = {"patch_artist": True, "boxprops": {"facecolor": "#9cc3e6", "lw": 0.7}, "showfliers": False}
        axes.boxplot(list(samples.values()), positions=places, orientation="horizontal", widths=0.6, **style)
        for place, values in zip(places, samples.values(), strict=True):
            axes.plot(values, np.full(len(values), place), "k.", markersize=3)
        axes.set(xlabel=name, xlim=(0, 1), ylim=(len(rows) - 0.4, -0.6))
        axes.set_title(title, fontsize=9)
        axes.grid(axis="x", color="#dde3ea")
    grid[0].set_yticks(range(len(rows)), rows)
    return figure


def images(
    pictures: Mapping[str, Floats],
    columns: int,
    colours: str,
    names: tuple[str, str] = ("", ""),
    wide: float = 1,
) -> Figure:
    """Matrices of values in [0, 1], each under its title, and so many times as `wide` as high."""
    rows = -(-len(pictures) // columns)
    side = min(2.6 * wide, WIDTH / columns)
    figure = Figure((side * columns, (side / wide + 0.1 * wide) * rows), layout="constrained")
    for place, (title, picture) in enumerate(pictures.items(), start=1):
        axes = figure.add_subplot(rows, columns, place, xlabel=names[0], ylabel=names[1], yticks=[])
        axes.imshow(picture, colours, vmin=0, vmax=1, interpolation="none")
        _bare(axes, title)
        axes.spines[:].set(visible=True, color=GREY, linewidth=0.5)
    return figure


def learning_curves(histories: Mapping[str, Floats]) -> Figure:
    """Each array has a line per epoch: the training and the validation loss."""
    rows = -(-len(histories) // 4)
    figure = Figure((WIDTH, 0.3 + 1.9 * rows), layout="constrained")
    for place, (title, history) in enumerate(histories.items(), start=1):
        axes = figure.add_subplot(rows, 4, place, xlabel="Epoch")
        axes.set_title(title, fontsize=9)
        axes.set_prop_cycle(color=COLOURS)
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
        drawn = axes.plot(np.arange(1, len(history) + 1), history, marker=".", markersize=3)
    figure.legend(drawn, ["training", "validation"], loc="outside lower center", ncols=2)
    return figure


def _bare(axes: Axes, title: str) -> None:
    axes.set_title(title, fontsize=9)
    axes.set_xticks([])
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)


def plain_ticks(axis: Any) -> None:
    low, high = axis.get_view_interval()
    axis.set_major_locator(LogLocator(subs=(1, 2, 5) if high / low < 1000 else (1,)))
    axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,g}"))
    axis.set_minor_formatter(NullFormatter())
