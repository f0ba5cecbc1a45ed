"""The sections of a report on algorithm selection."""

from collections.abc import Iterator, Sequence
from typing import Any

from optscape.report import networks, probing, selection_plots, selection_tables, solvers
from optscape.report.page import Answer, Plot, ReportTable, Section
from optscape.report.results import Overview, Setting, grouped
from optscape.report.verdict import QUESTIONS, answer


def compose(overview: Overview, settings: Sequence[Setting]) -> Iterator[Answer | Section]:
    """Yield the answer cards and the sections for selection results."""
    for setting in settings:
        table, published = setting.table, setting.comparable(overview.published or {})
        metric = overview.metric if overview.metric in table.metrics else table.wording.headline
        yield answer(setting, metric)
        yield _split_section(setting, published, metric)
        yield from probing.compose(setting, published)
    yield from networks.compose([method for setting in settings for method in setting.learned], settings)
    for first, *_ in grouped(settings, lambda setting: id(setting.table)):
        yield from solvers.compose(first)


def _split_section(setting: Setting, published: dict[str, Any], metric: str) -> Section:
    first, wording = setting.methods[0], setting.table.wording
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
    for shown in dict.fromkeys([metric, wording.headline]):
        blocks.append(selection_tables.by_group(setting, published, shown))
    if setting.learned and "cell_tests" in published:
        blocks.append(selection_tables.cell_tests(setting, published, metric))
    if len(setting.dimensions) > 1:
        blocks.append(selection_plots.parallel_coordinates(setting, metric))
    blocks += [selection_plots.choices(setting), selection_plots.spread(setting, metric)]
    return Section(f"Split: {setting.title}", text, blocks)
