"""What a method that stops early spends, and whether its confidence can be trusted."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from optscape.core.decision import WITHIN
from optscape.core.rows import PROBLEM
from optscape.models.schedules import GOOD_COST_RATIO
from optscape.report import plots
from optscape.report.page import Grid, Plot, Section
from optscape.report.results import Method, Setting

_BINS = 10


def sections(published: dict[str, Any], settings: Sequence[Setting]) -> list[Section]:
    return [_section(setting, published) for setting in settings if _stopping(setting)]


def _stopping(setting: Setting) -> list[Method]:
    return [method for method in setting.learned if method.results[0].decision.stop is not None]


def _section(setting: Setting, published: dict[str, Any]) -> Section:
    methods, published = _stopping(setting), setting.comparable(published)
    caption = (
        "A curve caps the probing at 4, 8, 12 and more evaluations; its last point is the method itself."
    )
    if "points" in published:
        caption += f" Crosses are published figures: {published['credit']}"
    spent = {
        f"{method.name}, f{function}" if len(methods) > 1 else f"f{function}": rows.to_numpy()
        for method in methods
        for function, rows in method.rows.groupby("function")["evaluations"]
    }
    blocks: list[Grid | Plot] = [
        Plot(
            "relERT against evaluations spent",
            caption,
            _trade_off(setting, published.get("points", {})),
            f"trade-off-{setting.title}",
        ),
        Plot(
            "Evaluations spent, by function",
            "Quartiles over the test rows, with a diamond at the mean. Cheap problems get few.",
            plots.boxes(spent, "Evaluations"),
            f"evaluations-{setting.title}",
        ),
        Plot(
            "Calibration",
            f"The confidence is the belief that the leading solver costs at most {GOOD_COST_RATIO:g} times "
            "the best. A point's area is its share of the test rows, and the diagonal is perfect.",
            _calibration(methods),
            f"calibration-{setting.title}",
        ),
    ]
    return Section(f"Probing: {setting.title}", "How much was probed, and what it bought.", blocks)


def _trade_off(setting: Setting, points: dict[str, list[float]]) -> Figure:
    figure = Figure((plots.WIDTH, 3.8), layout="constrained")
    axes = figure.add_subplot(xlabel="Mean evaluations probed", ylabel="Mean relERT", yscale="log")
    axes.set_xscale("symlog", linthresh=4)
    colours, drawn = cycle(plots.COLOURS), {}
    for method, marker in zip(setting.baselines.values(), cycle("osD^v"), strict=False):
        [drawn[method.name]] = axes.plot(0, method.score("relert"), marker, color=plots.GREY)
    for method in setting.learned:
        rows = method.rows
        caps = sorted(int(name.removeprefix(WITHIN)) for name in rows if name.startswith(WITHIN))
        x = [*(rows["evaluations"].clip(upper=cap).mean() for cap in caps), rows["evaluations"].mean()]
        y = [*(rows[f"{WITHIN}{cap}"].mean() for cap in caps), method.score("relert")]
        [drawn[method.name]] = axes.plot(x, y, "o-", color=next(colours), markersize=4)
    for name, point in points.items():
        [drawn[name]] = axes.plot(*point, "x", color=next(colours))
    axes.xaxis.set_major_formatter("{x:g}")
    plots.plain_ticks(axes.yaxis)
    figure.legend(drawn.values(), drawn, loc="outside right upper")
    return figure


def _calibration(methods: Sequence[Method]) -> Figure:
    figure = Figure((plots.WIDTH, 3.4), layout="constrained")
    axes = figure.add_subplot(xlabel="Confidence", ylabel="Share that was right", aspect=1)
    axes.plot([0, 1], [0, 1], color=plots.GREY, lw=1)
    drawn = []
    for method, colour in zip(methods, cycle(plots.COLOURS)):
        bins = reliability(method)
        drawn.append(axes.scatter(bins["confidence"], bins["right"], 8 + 300 * bins["share"], colour))
    axes.legend(
        drawn, [method.name for method in methods], loc="upper left", bbox_to_anchor=(1, 1), markerscale=0.5
    )
    return figure


def reliability(method: Method) -> pd.DataFrame:
    """For each tenth of confidence that occurs: its mean, how often it was right, and its share of rows."""
    parts = []
    for result in method.results:
        line = result.table.index_of(result.rows[list(PROBLEM)].to_records())
        right = result.table.costs[line, result.decision.options[:, 0]] <= GOOD_COST_RATIO
        parts.append(pd.DataFrame({"confidence": result.decision.confidence, "right": right}))
    rows = pd.concat(parts, ignore_index=True)
    bins = rows.groupby(np.minimum(rows["confidence"] * _BINS // 1, _BINS - 1))
    return bins.mean().assign(share=bins.size() / len(rows))
