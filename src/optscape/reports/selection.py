"""The sections of a report on algorithm selection."""

from collections.abc import Iterator, Sequence
from typing import Any

from optscape.evaluation.comparison import Standings
from optscape.reports import (
    explanations,
    functions,
    networks,
    paired,
    probing,
    selection_plots,
    selection_tables,
    solvers,
)
from optscape.reports.page import Answer, Plot, Section
from optscape.reports.results import Overview, Setting, grouped
from optscape.reports.table import ReportTable
from optscape.reports.verdict import QUESTIONS, answer


def compose(overview: Overview, settings: Sequence[Setting]) -> Iterator[Answer | Section]:
    """Yield the answer cards and the sections for selection results."""
    for setting in settings:
        metric, published = setting.headline(overview.metric), setting.comparable(overview.published or {})
        yield answer(setting, metric)
        yield _split_section(setting, published, metric)
        yield from explanations.compose(setting.title, setting.learned, setting.best(metric))
        yield from probing.compose(setting, published)
    yield from networks.compose([method for setting in settings for method in setting.learned], settings)
    by_table = grouped(settings, lambda setting: id(setting.table))
    for first, *others in by_table:
        # A table that several variants share is named after none of them.
        shared = any(other.variant != first.variant for other in others)
        yield from solvers.compose(first, "" if shared and len(by_table) == 1 else first.variant)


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
    loss, best = setting.loss(metric), setting.best(metric)
    usable = [method for method in setting.methods if method.name != "oracle"]
    standings = Standings({method.name: method.rows for method in usable}, loss)
    kind, full_names = setting.table.metrics[loss], {method.name: method.label.method for method in usable}
    if best:
        blocks.append(selection_tables.against_baselines(setting, standings, metric))
        blocks += paired.between(standings, [method.name for method in setting.learned], best.name, kind)
    for shown in dict.fromkeys([metric, wording.headline]):
        blocks.append(selection_tables.by_group(setting, published, shown))
    if setting.learned and "cell_tests" in published:
        blocks.append(selection_tables.cell_tests(setting, published, metric))
    blocks.append(functions.table(setting.methods, loss, kind, best))
    blocks += paired.diagram(standings, setting.title, list(setting.baselines))
    if len(setting.dimensions) > 1:
        blocks.append(selection_plots.parallel_coordinates(setting, metric))
    blocks += [selection_plots.choices(setting), selection_plots.spread(setting, metric)]
    data = {
        "paired_tests.csv": paired.data(standings, loss, setting.split, full_names),
        "functions.csv": functions.data(setting.methods, loss),
    }
    return Section(f"Split: {setting.title}", text, blocks, data)
