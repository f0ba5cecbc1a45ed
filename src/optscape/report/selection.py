"""The sections of a report on algorithm selection."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from optscape.performance.hypervolume import HypervolumeTable
from optscape.performance.quality import QualityTable
from optscape.report import fronts, networks, noise, selection_plots, selection_tables
from optscape.report.page import Answer, Plot, ReportTable, Section
from optscape.report.results import Overview, Setting
from optscape.report.verdict import QUESTIONS, answer


def compose(overview: Overview, settings: Sequence[Setting]) -> tuple[list[Answer], list[Section]]:
    """Return the answer cards and the sections for selection results."""

    def metric(setting: Setting) -> str:
        return overview.metric if overview.metric in setting.table.metrics else setting.table.wording.headline

    answers = [answer(setting, metric(setting)) for setting in settings]
    sections = [_split_section(setting, overview.published or {}, metric(setting)) for setting in settings]
    sections += networks.sections([method for setting in settings for method in setting.learned])
    for setting in {setting.variant: setting for setting in settings}.values():
        sections.append(section := _solvers_section(setting))
        table, variant = setting.table, setting.variant
        if isinstance(table, QualityTable) and (judged := noise.judge(table, variant)):
            answers.append(judged[0])
            section.blocks.append(judged[1])
        if isinstance(table, HypervolumeTable):
            section.blocks.append(fronts.plot(table, variant))
    return answers, sections


def _split_section(setting: Setting, published: dict[str, Any], metric: str) -> Section:
    first, wording = setting.methods[0], setting.table.wording
    published = setting.comparable(published)
    folds = first.folds["name"].nunique()
    text = (
        f"{QUESTIONS.get(setting.split, 'Held-out rows')}: {folds} fold{'s' * (folds > 1)}, "
        f"{len(first.results[0].rows):,} test cases. {wording.explanation}"
    )
    if metric == wording.uncharged:
        text += " Here methods are compared uncharged, as if probing were free."
    if len(first.results) > 1:
        text += f" Figures are means over {len(first.results)} seeds."
    blocks: list[ReportTable | Plot] = [selection_tables.ranking(setting, metric)]
    if setting.learned:
        blocks.append(selection_tables.paired_tests(setting, metric))
    blocks += [
        selection_tables.by_group(setting, published, shown)
        for shown in dict.fromkeys([metric, wording.headline])
    ]
    if setting.learned and "cell_tests" in published:
        blocks.append(selection_tables.cell_tests(setting, published, metric))
    if len(setting.dimensions) > 1:
        blocks.append(selection_plots.parallel_coordinates(setting, metric))
    blocks += [selection_plots.choices(setting), selection_plots.spread(setting, metric)]
    return Section(f"Split: {setting.title}", text, blocks)


def _solvers_section(setting: Setting) -> Section:
    table, scored = setting.table, setting.table.scored
    text = f"{len(table.options)} solvers on {scored.sum()} problems. {table.remark()}".strip()
    if len(results := setting.methods[0].results) > 1:
        text += f" This is the table of seed {results[0].label.seed}; live solvers give each seed its own."
    if left_out := np.array(table.problem_names())[~scored].tolist():
        text += f" Left out, because {table.wording.left_out}: {', '.join(left_out)}."
    return Section(f"Solvers{setting.variant}", text, [selection_plots.solvers(setting)])
