"""The section that plots the score against each setting that the study sweeps."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from optscape.core.arrays import Floats
from optscape.core.names import as_text
from optscape.reports import plots
from optscape.reports.page import Plot, Section
from optscape.reports.results import Method, Setting, grouped
from optscape.reports.verdict import usable_baselines

_MOST_LINES = 16
# Intervals on more lines than this would hide one another.
_MOST_WITH_INTERVALS = 4
# Values that span this factor get a logarithmic axis.
_LOGARITHMIC_SPAN = 8


class _Point(NamedTuple):
    """One method at one value of a swept key."""

    key: str
    metric: str
    method: Method
    setting: Setting

    @property
    def value(self) -> str:
        return self.method.label.swept[self.key]

    @property
    def line(self) -> str:
        """The method's name with the values of its other sweeps."""
        label = self.method.label
        others = [
            f"{key.rpartition('.')[2]}={value}" for key, value in label.swept.items() if key != self.key
        ]
        return label.method.partition("[")[0] + f"[{','.join(others)}]" * bool(others)

    def record(self) -> dict[str, object]:
        """Return its row of sweeps.csv."""
        is_number = np.isfinite(pd.to_numeric(self.value, errors="coerce"))
        return {
            "method": self.method.label.method,
            "split": self.setting.split,
            "key": self.key,
            "setting": self.value if is_number else as_text(self.value),
            "metric": self.metric,
            **{bound: self.method.score(self.metric, bound=bound) for bound in ("value", "low", "high")},
        }


def compose(settings: Sequence[Setting], metric: str) -> Iterator[Section]:
    """Yield the section, if anything other than seeds and splits is swept."""
    points = [
        _Point(key, setting.headline(metric), method, setting)
        for setting in settings
        for method in setting.learned
        for key in method.label.swept
    ]
    if not points:
        return
    figures = [_plot(each) for each in grouped(points, lambda p: (p.setting.split, p.key, p.metric))]
    text = "These are test scores, so the best value that they show is not a fair estimate of a tuned method."
    yield Section("Sweeps", text, figures, {"sweeps.csv": pd.DataFrame(map(_Point.record, points))})


def _plot(points: list[_Point]) -> Plot:
    key, metric, _, setting = points[0]
    values = list(dict.fromkeys(point.value for point in points))
    numbers = pd.to_numeric(pd.Series(values, index=values), errors="coerce").sort_values()
    numeric = bool(np.isfinite(numbers).all())
    values = list(numbers.index) if numeric else values
    x = numbers.to_numpy(float) if numeric else values
    every = grouped(points, lambda point: point.line)
    lines = {line[0].line: {point.value: point for point in line} for line in every[:_MOST_LINES]}

    def scores(line: dict[str, _Point], bound: str = "value") -> Floats:
        return np.array([line[v].method.score(metric, bound=bound) if v in line else np.nan for v in values])

    references = {}
    # A baseline is drawn only where it is the same for all lines, which another sweep may prevent.
    at = [{id(p.setting): p.setting for p in points if p.value == value} for value in values]
    if setting.baselines and all(len(settings) == 1 for settings in at):
        strongest = [next(iter(usable_baselines(*settings.values()).values())) for settings in at]
        references["best baseline"] = np.array([baseline.score(metric) for baseline in strongest])
    title = setting.table.metrics[metric].title or metric.capitalize()
    series = {name: scores(line) for name, line in lines.items()}
    figure = plots.line_chart(x, series, (plots.shortened(key, 44), title), references)
    axes, caption = figure.axes[0], "Each line is a method."
    if len(lines) <= _MOST_WITH_INTERVALS:
        caption += " The bands are 95% intervals over the functions."
        for drawn, line in zip(axes.lines[len(references) :], lines.values(), strict=True):
            axes.fill_between(
                x, scores(line, "low"), scores(line, "high"), color=drawn.get_color(), alpha=0.12, lw=0
            )
    if numeric and 0 < _LOGARITHMIC_SPAN * numbers.min() <= numbers.max():
        axes.set_xscale("log")
        plots.plain_ticks(axes.xaxis, most=6)
    elif numeric:
        axes.locator_params("x", nbins=6, integer=bool((numbers % 1 == 0).all()))
    if len(every) > len(lines):
        caption += f" These are the first {len(lines)} of {len(every)}; sweeps.csv has all."
    return Plot(
        f"{title} against {key}, split: {setting.split}", caption, figure, f"sweep-{key}-{setting.split}"
    )
