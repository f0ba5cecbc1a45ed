"""The section on methods that stop probing early: what they spend, and how well they are calibrated."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from optscape.core.decision import WITHIN
from optscape.models.schedules import GOOD_COST_RATIO
from optscape.reports import plots
from optscape.reports.functions import function_names
from optscape.reports.page import Plot, Section
from optscape.reports.results import ExperimentResult, Method, Setting

_BINS = 10
_MOST_FUNCTIONS = 50
_SPENT_CAPTION = "Quartiles over the test rows, with a diamond at the mean. Cheap problems get few."
_CALIBRATION_CAPTION = (
    f"The confidence is the probability that the leading solver costs at most {GOOD_COST_RATIO:g} times the "
    "best. A point's area is its share of the test rows, and the diagonal is perfect."
)


def compose(setting: Setting, published: dict[str, Any]) -> Iterator[Section]:
    """Yield the section, if some method of this setting stops early."""
    if not (methods := [method for method in setting.learned if method.results[0].decision.stop is not None]):
        return
    caption = "A curve caps the probing at 4, 8, 12 and more evaluations. It ends at the method itself."
    if "points" in published:
        caption += f" Crosses are published figures: {published['credit']}"
    best, names = min(methods, key=lambda method: method.validation("relert")), function_names(setting.table)
    by_function = islice(best.rows.groupby("function")["evaluations"], _MOST_FUNCTIONS)
    spent = {names[function]: rows.to_numpy() for function, rows in by_function}
    spent_caption = f"For {best.name}, on {len(spent)} of {best.rows['function'].nunique()} functions. "
    title = setting.title
    trade_off, boxes = _trade_off(setting, published.get("points", {})), plots.boxes(spent, "Evaluations")
    blocks = [
        Plot("relERT against evaluations spent", caption, trade_off, f"trade-off-{title}"),
        Plot("Evaluations spent, by function", spent_caption + _SPENT_CAPTION, boxes, f"evaluations-{title}"),
        Plot("Calibration", _CALIBRATION_CAPTION, _calibration(methods), f"calibration-{title}"),
    ]
    yield Section(f"Probing: {setting.title}", "How much was probed, and what it bought.", blocks)


def _trade_off(setting: Setting, points: dict[str, list[float]]) -> Figure:
    """Plot relERT against the evaluations spent, with the published `points` as crosses."""
    figure = plots.column_figure(2.3)
    axes = figure.add_subplot(xlabel="Mean evaluations probed", ylabel="Mean relERT", yscale="log")
    axes.set_xscale("symlog", linthresh=4)
    for method, marker in zip(setting.baselines.values(), cycle("osD^v"), strict=False):
        axes.plot(0, method.score("relert"), marker, color=plots.GREY, markersize=4)
    for method in setting.learned:
        rows = method.rows
        caps = sorted(int(name.removeprefix(WITHIN)) for name in rows if name.startswith(WITHIN))
        x = [*(rows["evaluations"].clip(upper=cap).mean() for cap in caps), rows["evaluations"].mean()]
        y = [*(rows[f"{WITHIN}{cap}"].mean() for cap in caps), method.score("relert")]
        axes.plot(x, y, "o-")
    for point in points.values():
        axes.plot(*point, "x", markersize=4)
    axes.xaxis.set_major_formatter("{x:g}")
    plots.plain_ticks(axes.yaxis)
    names = [*setting.baselines, *(method.name for method in setting.learned), *points]
    plots.add_legend(figure, axes.lines, names)
    return figure


def _calibration(methods: Sequence[Method]) -> Figure:
    figure = plots.column_figure(2.6)
    axes = figure.add_subplot(xlabel="Confidence", ylabel="Share that was right", aspect=1)
    axes.plot([0, 1], [0, 1], color=plots.GREY, lw=1)
    for method in methods:
        rows = pd.concat(map(_predictions, method.results), ignore_index=True)
        bins = rows.groupby(np.minimum(rows["confidence"] * _BINS // 1, _BINS - 1))
        axes.scatter("confidence", "right", 4 + 150 * bins.size() / len(rows), data=bins.mean())
    names = [method.name for method in methods]
    plots.add_legend(figure, axes.collections, names, markerscale=0.5)
    return figure


def _predictions(result: ExperimentResult) -> pd.DataFrame:
    """Return each test row's confidence, and whether its leading solver was a good one."""
    right = result.rows["leading_cost"] <= GOOD_COST_RATIO
    return pd.DataFrame({"confidence": result.decision.confidence, "right": right})
