"""The figure of each solver's front on each problem with two objectives."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from optscape.core.arrays import Floats
from optscape.performance.hypervolume import HypervolumeTable
from optscape.reports import plots
from optscape.reports.page import Plot

_MAX_PANELS = 48
_COLUMNS = 3
# Each solver's points are shifted by this share of the panel, or good fronts would hide one another.
_SHIFT = 0.05


def plot(table: HypervolumeTable, variant: str) -> Iterator[Plot]:
    """Draw a panel for each problem, with each solver's median run."""
    caption = (
        "The scored points of each solver's median run: the first objective across, and the second up. "
        f"So that all can be seen, each solver is drawn {_SHIFT:.0%} of the range higher than the one before."
    )
    if len(table.problems) > _MAX_PANELS:
        caption += f" These are the first {_MAX_PANELS} problems."
    panels = dict(zip(table.problem_names()[:_MAX_PANELS], table.fronts, strict=False))
    return plots.in_parts("Fronts", caption, f"fronts{variant}", panels, partial(_draw, table.options))


def _draw(solvers: Sequence[str], panels: Mapping[str, Floats]) -> Figure:
    rows = -(-len(panels) // _COLUMNS)
    figure = plots.column_figure(0.2 + 1.15 * rows)
    figure.set_dpi(300)
    for position, (name, fronts) in enumerate(panels.items(), start=1):
        axes = figure.add_subplot(rows, _COLUMNS, position, title=plots.panel_title(name))
        points = fronts[~np.isnan(fronts[..., 0])]
        shift = _SHIFT * np.ptp(points[:, 1]) if len(points) else 0
        for number, (x, y) in enumerate(fronts.mT):
            axes.plot(x, y + number * shift, ".", markersize=1.5, markeredgewidth=0, rasterized=True)
        # The shapes matter and the values do not. Ticks would crowd them, and take most of the time.
        axes.set(xticks=[], yticks=[])
    plots.add_legend(figure, axes.lines, solvers, markerscale=5)
    return figure
