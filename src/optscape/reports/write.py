"""The entry point that writes all the files of a report."""

from collections.abc import Sequence
from pathlib import Path

import matplotlib as mpl

from optscape.performance.identity import IdentityTable
from optscape.reports import failed, identification, published, selection, sweeps
from optscape.reports.exports import write_csv_files, write_data
from optscape.reports.latex import write_tables
from optscape.reports.page import Answer, Section, write_page
from optscape.reports.plots import STYLE
from optscape.reports.results import ExperimentResult, Overview, settings
from optscape.reports.table import ReportTable


def write_report(
    overview: Overview,
    results: Sequence[ExperimentResult],
    folder: Path,
    failures: Sequence[failed.Failure] = (),
) -> list[str]:
    """Write the page, its figures, the LaTeX tables and the CSV files, and return the files' names."""
    compared = list(settings(failed.comparable(results, failures)))
    naming = [setting for setting in compared if isinstance(setting.table, IdentityTable)]
    with mpl.rc_context(fname=STYLE):
        parts = [
            *(failed.compose(failures) if failures else ()),
            *identification.compose(naming),
            *selection.compose(overview, [setting for setting in compared if setting not in naming]),
            *sweeps.compose(compared, overview.metric),
            *published.compose(overview.published or {}, compared),
        ]
        answers = [part for part in parts if isinstance(part, Answer)]
        sections = [part for part in parts if isinstance(part, Section)]
        page = write_page(overview, answers, [*sections, scale_section(overview)], folder)
    names = {method.name for setting in compared for method in setting.methods}
    names |= {result.label.method for result in results}
    names = names.union(*(setting.table.options for setting in compared))
    latex = write_tables(overview.name, sections, names, folder)
    return [*write_csv_files(results, folder), *write_data(sections, folder), latex, *page]


def scale_section(overview: Overview) -> Section:
    """Return the section that lists the settings which differ from those of `scale=paper`."""
    if not overview.reductions:
        return Section("Scale", "Every setting is that of scale=paper.")
    header = ["Setting", "Here", "At scale=paper", "Methods"]
    table = ReportTable("Settings that differ", "Scale changes sizes alone.", header, overview.reductions, 4)
    return Section("Scale", f"This is a run at scale={overview.scale}.", [table])
