"""The figure of each solver's front on each problem with two objectives."""

import numpy as np
from matplotlib.figure import Figure

from optscape.performance.hypervolume import HypervolumeTable
from optscape.report.page import Plot
from optscape.report.plots import GREY, WIDTH

_MAX_PANELS = 48
_COLUMNS = 4
# Each solver's points are shifted by this share of the panel, or good fronts would hide one another.
_SHIFT = 0.05


def plot(table: HypervolumeTable, variant: str) -> Plot:
    """Draw a panel for each problem, with each solver's median run."""
    names = table.problem_names()[:_MAX_PANELS]
    rows = -(-len(names) // _COLUMNS)
    height = 0.5 + 2 * rows
    # Fixed margins: a layout engine takes seconds over so many panels.
    figure = Figure((WIDTH, height), dpi=130)
    figure.subplots_adjust(0.05, 0.3 / height, 0.99, 1 - 0.6 / height, wspace=0.25, hspace=0.35)
    for position, (name, fronts) in enumerate(zip(names, table.fronts, strict=False), start=1):
        axes = figure.add_subplot(rows, _COLUMNS, position, title=name)
        points = fronts[~np.isnan(fronts[..., 0])]
        shift = _SHIFT * np.ptp(points[:, 1]) if len(points) else 0
        for number, (x, y) in enumerate(fronts.mT):
            axes.plot(x, y + number * shift, ".", markersize=2.5, rasterized=True)
        axes.locator_params(nbins=4)
        axes.tick_params(labelsize=7, color=GREY)
    figure.legend(axes.lines, table.options, loc="upper center", ncols=8, markerscale=4)
    caption = (
        "The scored points of each solver's median run: the first objective across, and the second up. "
        f"So that all can be seen, each solver is drawn {_SHIFT:.0%} of the range higher than the one before."
    )
    if len(table.problems) > _MAX_PANELS:
        caption += f" These are the first {_MAX_PANELS} problems."
    return Plot("Fronts", caption, figure, f"fronts{variant}")
