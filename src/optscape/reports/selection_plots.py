"""The figures of a report on algorithm selection."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from optscape.core.arrays import Floats
from optscape.reports import plots
from optscape.reports.page import Plot
from optscape.reports.results import Method, Setting
from optscape.reports.verdict import usable_baselines

# A figure of the choices has room for no more than these.
_MOST_GROUPS = 7
_MOST_SOLVERS = 15


def parallel_coordinates(setting: Setting, metric: str) -> Plot:
    """Plot each method's score in each dimension."""
    groups = [*(f"d={d}" for d in setting.dimensions), "all"]

    def series(methods: Iterable[Method]) -> dict[str, Floats]:
        return {one.name: np.array([one.score(metric, group) for group in groups]) for one in methods}

    axis = [group.removeprefix("d=") for group in groups]
    references = series(usable_baselines(setting).values())
    names, positive = ("Dimension", setting.table.metrics[metric].title), np.nanmin(setting.table.costs) > 0
    figure = plots.line_chart(axis, series(setting.learned), names, references, log=bool(positive))
    return Plot("Across dimensions", "Baselines are grey.", figure, f"dimensions-{setting.title}")


def choices(setting: Setting) -> Plot:
    """Plot the share of the test rows that each method gives to each solver, by function group."""
    options, group_of = setting.table.options, dict(setting.methods[0].label.groups)
    groups = sorted({group_of[function] for function in setting.methods[0].rows["function"].unique()})
    effort = np.zeros((len(groups), len(setting.methods), len(options)))
    for row, method in enumerate(setting.methods):
        for result in method.results:
            panel = np.searchsorted(groups, result.rows["function"].map(group_of))
            cells: Any = (panel[:, None], row, result.decision.options)
            np.add.at(effort, cells, result.decision.shares)
    counts = {"All": effort.sum(axis=0)} | {
        setting.group_name(g) or f"Group {g}": part for g, part in zip(groups, effort, strict=True)
    }
    if not 1 < len(groups) <= _MOST_GROUPS:
        counts = {"All": counts["All"]}
    order = np.argsort(-counts["All"].sum(axis=0), kind="stable")
    named, rest = np.sort(order[:_MOST_SOLVERS]), order[_MOST_SOLVERS:]
    names = [options[k] for k in named] + [f"{len(rest)} others"] * bool(len(rest))
    panels = {
        title: np.c_[part[:, named], part[:, rest].sum(axis=1)] / part.sum(axis=1, keepdims=True)
        for title, part in counts.items()
    }
    figure = plots.stacked_shares(panels, [method.name for method in setting.methods], names)
    caption = "Each solver's share of the test rows, by function group. A schedule counts by its shares."
    return Plot("Which solvers were chosen", caption, figure, f"choices-{setting.title}")


def spread(setting: Setting, metric: str) -> Plot:
    """Plot the distribution of each method's cost over the test rows."""
    samples = {method.name: method.rows[setting.loss(metric)].to_numpy() for method in setting.methods}
    wording = setting.table.wording
    name = wording.cost + ", uncharged" * (metric == wording.uncharged)
    figure = plots.boxes(samples, name, list(setting.baselines))
    caption = "Quartiles over the test rows, with whiskers at 5% and 95% and a diamond at the mean."
    return Plot("Spread", caption, figure, f"spread-{setting.title}")
