"""The sections of a report on algorithm selection."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from optscape.report import networks, selection_plots, selection_tables
from optscape.report.page import Answer, Grid, Plot, Section
from optscape.report.results import Overview, Setting
from optscape.report.verdict import QUESTIONS, answer


def compose(overview: Overview, settings: Sequence[Setting]) -> tuple[list[Answer], list[Section]]:
    sections = [_section(setting, overview.published or {}, overview.metric) for setting in settings]
    sections += networks.sections([method for setting in settings for method in setting.learned])
    sections += map(_portfolio, {setting.variant: setting for setting in settings}.values())
    return [answer(setting, overview.metric) for setting in settings], sections


def _section(setting: Setting, published: dict[str, Any], metric: str) -> Section:
    first = setting.methods[0]
    if (published.get("performance"), published.get("split")) != (first.label.performance, setting.split):
        published = {}
    text = (
        f"{QUESTIONS.get(setting.split, 'Held-out rows')}: {first.folds['name'].nunique()} folds, "
        f"{len(first.results[0].rows):,} test cases. relERT is the chosen solver's expected running time "
        "plus the evaluations spent probing, over the best solver's on that problem. Lower is better."
    )
    if metric != "relert":
        text += " Here methods are compared uncharged, as if probing were free."
    if len(first.results) > 1:
        text += f" Figures are means over {len(first.results)} seeds."
    blocks: list[Grid | Plot] = [selection_tables.ranking(setting, metric)]
    if setting.learned:
        blocks.append(selection_tables.paired_tests(setting, metric))
    blocks += [
        selection_tables.by_group(setting, published, shown) for shown in dict.fromkeys([metric, "relert"])
    ]
    if setting.learned and "cell_tests" in published:
        blocks.append(selection_tables.cell_tests(setting, published, metric))
    blocks += [
        selection_plots.parallel_coordinates(setting, metric),
        selection_plots.choices(setting),
        selection_plots.spread(setting, metric),
    ]
    return Section(f"Split: {setting.title}", text, blocks)


def _portfolio(setting: Setting) -> Section:
    table = setting.table
    scored = ~np.isnan(table.costs).any(axis=1)
    text = (
        f"{len(table.options)} solvers on {scored.sum()} problems. In {np.isinf(table.values[scored]).sum()} "
        f"cells a solver never reached the target, which costs the penalty of {table.ceiling:,.2f}."
    )
    if len(results := setting.methods[0].results) > 1:
        text += f" This is the table of seed {results[0].label.seed}; live solvers give each seed its own."
    if left_out := [f"f{function} in {d}-D" for function, d in table.problems[~scored].tolist()]:
        text += f" Left out, because no solver solved them: {', '.join(left_out)}."
    return Section(f"Solvers{setting.variant}", text, [selection_plots.solvers(setting)])
