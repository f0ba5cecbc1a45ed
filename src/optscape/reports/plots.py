"""General kinds of figure, each as wide as a column of a paper. Their style is in figures.mplstyle."""

import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle
from pathlib import Path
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
from optscape.reports.page import Plot

STYLE = Path(__file__).with_name("templates") / "figures.mplstyle"
GREY = "#8b97a4"
# Sizes in inches.
COLUMN = 3.4
_PAGE_HEIGHT = 8.5
LINE_HEIGHT = 0.145
_CHARACTER_WIDTH = 0.058
_LEGEND_KEY_WIDTH = 0.4

_LONGEST_NAME = 32
_PANELS_ACROSS = 3
_PANELS_PER_FIGURE = 18
_BOXES: dict[str, Any] = {"orientation": "horizontal", "widths": 0.6, "manage_ticks": False}


def column_figure(height: float) -> Figure:
    """Return an empty figure that is a column wide, and at most a page high."""
    return Figure((COLUMN, min(height, _PAGE_HEIGHT)), layout="constrained")


def shortened(name: str, most: int = _LONGEST_NAME) -> str:
    """Drop the middle of a long name, since names tend to differ at their ends.

    Examples
    --------
    >>> shortened("contour_combined[pixels=64]", 21)
    'contour_co…pixels=64]'
    """
    return name if len(name) <= most else f"{name[: (most - 1) // 2]}…{name[-(most // 2) :]}"


def add_legend(figure: Figure, handles: Sequence[Any], names: Sequence[str], **style: Any) -> None:
    """Put a legend below the panels, in as many columns as fit, and make the figure higher to hold it."""
    labels = [shortened(name, 44) for name in names]
    columns = max(1, int(COLUMN / (_LEGEND_KEY_WIDTH + _CHARACTER_WIDTH * max(map(len, labels)))))
    figure.set_figheight(figure.get_figheight() + LINE_HEIGHT * -(-len(labels) // columns))
    figure.legend(handles, labels, loc="outside lower center", ncols=columns, **style)


def in_parts(
    title: str, caption: str, name: str, panels: Mapping[str, Any], draw: Callable[[dict[str, Any]], Figure]
) -> Iterator[Plot]:
    """Yield as many plots as it takes for each to fit a page. `draw` makes a figure of some of the panels."""
    items, count = list(panels.items()), -(-len(panels) // _PANELS_PER_FIGURE)
    size = _PANELS_ACROSS * -(-len(items) // (count * _PANELS_ACROSS))
    for part, start in enumerate(range(0, len(items), size), start=1):
        figure = draw(dict(items[start : start + size]))
        of, suffix = (f", {part} of {count}", f"-{part}") if count > 1 else ("", "")
        yield Plot(title + of, caption, figure, name + suffix)


def panel_title(title: str, columns: int = _PANELS_ACROSS) -> str:
    """Break a title into lines that fit above one of so many panels."""
    width = int(COLUMN / columns / _CHARACTER_WIDTH) - 2
    return "\n".join(textwrap.fill(shortened(line, 2 * width), width) for line in title.splitlines())


def line_chart(
    x: Sequence[str] | Floats,
    series: Mapping[str, Any],
    axis_labels: tuple[str, str],
    references: Mapping[str, Floats] | None = None,
    log: bool = False,
) -> Figure:
    """Plot each of `series` against x, with `references` in grey. x may hold names."""
    figure = column_figure(2.2)
    axes = figure.add_subplot(xlabel=axis_labels[0], ylabel=axis_labels[1])
    references = references or {}
    for y, dashes in zip(references.values(), cycle(["--", ":", "-.", (0, (7, 2, 1, 2, 1, 2)), "-"])):
        axes.plot(x, y, color=GREY, linestyle=dashes, lw=0.9)
    # The marker changes each time that the colours start again.
    axes.set_prop_cycle(cycler(marker=list("osD^v")) * rcParams["axes.prop_cycle"])
    for y in series.values():
        axes.plot(x, y)
    axes.grid(axis="x")
    if isinstance(x[0], str) and (max(map(len, x)) + 1) * len(x) * _CHARACTER_WIDTH > 0.8 * COLUMN:
        axes.set_xticks(x, map(shortened, x), rotation=45, ha="right", rotation_mode="anchor")
    add_legend(figure, axes.lines, [*references, *series])
    if log:
        axes.set_yscale("log")
        plain_ticks(axes.yaxis)
    return figure


def boxes(samples: Mapping[str, Floats], name: str, muted: Sequence[str] = ()) -> Figure:
    """Draw a box plot of each sample on a logarithmic axis, with a diamond at its mean."""
    figure, [axes] = bar_panels([""], list(samples), margin=0.5)
    axes.set_xlabel(name)
    rows = range(len(samples))
    parts = axes.boxplot([*samples.values()], positions=rows, whis=(5, 95), showmeans=True, **_BOXES)
    for label, box, fliers in zip(samples, parts["boxes"], parts["fliers"], strict=True):
        if label in muted:
            box.set_facecolor("#d5dbe2")
        # Points that agree in their first digits would be drawn on top of one another.
        distinct = np.unique([float(f"{x:.3g}") for x in fliers.get_xdata()])
        fliers.set_data(distinct, fliers.get_ydata()[: len(distinct)])
    values = np.concatenate(list(samples.values()))
    if values.min() > 0:
        axes.set_xscale("log")
        plain_ticks(axes.xaxis, most=4)
    elif values.max() > 0:
        # Linear up to the power of ten below most of the positive values, so that 0 has a place.
        linear = 10 ** np.floor(np.log10(np.quantile(values[values > 0], 0.1)))
        axes.set_xscale("symlog", linthresh=linear)
        axes.set_xlim(-linear / 10, 1.5 * values.max())
        powers = np.arange(np.floor(np.log10(values.max())), np.log10(linear) - 0.5, -1)
        axes.set_xticks([0, *10 ** powers[:: max(1, -(-len(powers) // 3))]])
        axes.xaxis.set_major_formatter("{x:,g}")
    return figure


def stacked_shares(panels: Mapping[str, Floats], rows: Sequence[str], parts: Sequence[str]) -> Figure:
    """Draw panels of stacked bars, one bar per row. Each panel's array is (rows, parts)."""
    titles = [textwrap.fill(shortened(title, 36), 20) for title in panels]
    longest = max(len(line) for title in titles for line in title.splitlines())
    figure, [axes] = bar_panels([""], rows, margin=0.2 + _CHARACTER_WIDTH * longest)
    palette = [colormaps["tab20"](index) for index in [*range(0, 20, 2), *range(1, 20, 2)]]
    colours = np.resize(palette, (len(parts), 4))
    for place, shares in enumerate(panels.values()):
        # One collection, because `barh` makes and draws an artist for every bar.
        row, part = np.nonzero(shares > 0)
        x = np.cumsum(shares, axis=1)[row, part, None] - shares[row, part, None] * [1, 0, 0, 1]
        corners = np.stack([place + 0.92 * (x - 0.5), row[:, None] + np.array([-0.4, -0.4, 0.4, 0.4])], -1)
        axes.add_collection(PolyCollection(list(corners), facecolors=colours[part], linewidths=0))
    axes.set(xlim=(-0.5, len(panels) - 0.5), frame_on=False)
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.set_xticks(range(len(panels)), titles, rotation=90 * (len(panels) > 1), ma="left")
    add_legend(figure, [Patch(facecolor=colour) for colour in colours], parts, handlelength=1)
    return figure


def box_panels(panels: Mapping[str, Mapping[str, Floats]], name: str) -> Figure:
    """Draw panels of box plots side by side, with the values as points and one row per sample's name."""
    rows = list(dict.fromkeys(row for samples in panels.values() for row in samples))
    figure, grid = bar_panels(list(panels), rows, margin=0.7)
    for axes, samples in zip(grid, panels.values(), strict=True):
        positions = [rows.index(row) for row in samples]
        axes.boxplot([*samples.values()], positions=positions, showfliers=False, **_BOXES)
        for position, values in zip(positions, samples.values(), strict=True):
            axes.plot(values, np.full(len(values), position), "k.", markersize=2)
        axes.set(xlim=(-0.05, 1.05), xticks=[0, 0.5, 1], xticklabels=["0", "", "1"])
        axes.grid(axis="x")
    figure.supxlabel(name)
    return figure


def images(
    pictures: Mapping[str, Floats],
    colours: str,
    columns: int = _PANELS_ACROSS,
    wide: float = 1,
    **axis_labels: str,
) -> Figure:
    """Show matrices of values in [0, 1] in a grid, each under its title and `wide` times as wide as high."""
    rows, titles = -(-len(pictures) // columns), [panel_title(title, columns) for title in pictures]
    lines = max(title.count("\n") + 1 for title in titles) + bool(axis_labels)
    figure = column_figure(rows * (0.92 * COLUMN / columns / wide + LINE_HEIGHT * lines) + 0.1)
    for position, (title, picture) in enumerate(zip(titles, pictures.values(), strict=True), start=1):
        axes = figure.add_subplot(rows, columns, position, title=title, xticks=[], yticks=[], **axis_labels)
        axes.imshow(picture, colours, vmin=0, vmax=1, interpolation="none")
        axes.spines[:].set(visible=True, color=GREY, linewidth=0.5)
    return figure


def learning_curves(histories: Mapping[str, Floats]) -> Figure:
    """Plot the training and the validation loss of each history, which has shape (epochs, 2)."""
    columns = min(len(histories), 2 if len(histories) <= 8 else _PANELS_ACROSS)
    rows = -(-len(histories) // columns)
    figure = column_figure(0.3 + 1.2 * rows)
    for position, (title, history) in enumerate(histories.items(), start=1):
        axes = figure.add_subplot(rows, columns, position, title=panel_title(title, columns))
        axes.locator_params(nbins=3)
        axes.locator_params("x", integer=True)
        handles = axes.plot(np.arange(1, len(history) + 1), history, marker=".", markersize=2, lw=0.9)
        # A penalty can make the first losses a thousand times the last, which would all look flat.
        if len(losses := history[np.isfinite(history)]) and 0 < 20 * losses.min() < losses.max():
            axes.set_yscale("log")
            plain_ticks(axes.yaxis, most=4)
        axes.set_xlabel("Epoch" * (position > len(histories) - columns))
    add_legend(figure, handles, ["training", "validation"])
    return figure


def bar_panels(titles: Sequence[str], rows: Sequence[str], margin: float) -> tuple[Figure, Sequence[Axes]]:
    """Make panels side by side for horizontal bars or boxes. They share the rows, which run downwards."""
    figure = column_figure(margin + LINE_HEIGHT * len(rows))
    grid = figure.subplots(1, len(titles), squeeze=False)[0]
    for axes, title in zip(grid, titles, strict=True):
        axes.set(title=title, ylim=(len(rows) - 0.5, -0.5), yticks=[])
    grid[0].set_yticks(range(len(rows)), map(shortened, rows))
    return figure, grid


def plain_ticks(axis: Any, most: int = 8) -> None:
    """Label a logarithmic axis with about `most` plain numbers, such as 20 and 1,000."""
    low, high = axis.get_view_interval()
    few_decades = np.log10(high / low) < max(1.5, most / 3)
    axis.set_major_locator(LogLocator(subs=(1, 2, 5)) if few_decades else LogLocator(numticks=most + 1))
    axis.set_major_formatter("{x:,g}")
    axis.set_minor_formatter(NullFormatter())
