"""The entry point that writes all the files of a report."""

from collections.abc import Sequence
from pathlib import Path

import matplotlib as mpl

from optscape.performance.identity import IdentityTable
from optscape.report import exports, failed, identification, probing, published, selection, solvers
from optscape.report.latex import write_tables
from optscape.report.page import Answer, Cell, ReportTable, Row, Section, write_page
from optscape.report.plots import STYLE
from optscape.report.results import ExperimentResult, Overview, settings


def write_report(
    overview: Overview,
    results: Sequence[ExperimentResult],
    folder: Path,
    failures: Sequence[failed.Failure] = (),
) -> list[str]:
    """Write the page, its figures, the LaTeX tables and the CSV files, and return the files' names."""
    names = [exports.write_scores(results, folder)]
    if choosing := [result for result in results if not isinstance(result.table, IdentityTable)]:
        names += [exports.write_choices(choosing, folder), exports.write_costs(choosing, folder)]
    results = failed.comparable(results, failures)
    naming = [result for result in results if isinstance(result.table, IdentityTable)]
    selecting = [result for result in results if not isinstance(result.table, IdentityTable)]
    answers: list[Answer] = []
    sections = published.sections(overview.published or {}, results)
    with mpl.rc_context(STYLE):
        if selecting:
            compared = list(settings(selecting))
            answers, own = selection.compose(overview, compared)
            own += probing.sections(overview.published or {}, compared)
            sections = [*own, solvers.section(selecting), *sections]
        if naming:
            more, own = identification.compose(naming)
            answers, sections = answers + more, own + sections
        if failures:
            answers, sections = [failed.answer(failures), *answers], [failed.section(failures), *sections]
        names.append(write_tables(sections, folder))
        return names + write_page(overview, answers, [*sections, _scale(overview)], folder)


def _scale(overview: Overview) -> Section:
    """Return the section that lists the settings which differ from those of `scale=paper`."""
    if not overview.reductions:
        return Section("Scale", "Every setting is that of scale=paper.")
    rows: list[Row] = [[*row[:-1], Cell(row[-1], style="wrap")] for row in overview.reductions]
    header = ["Setting", "Here", "At scale=paper", "Methods"]
    table = ReportTable("Settings that differ", "Scale changes sizes alone.", header, rows, labels=4)
    return Section("Scale", f"This is a run at scale={overview.scale}.", [table])
