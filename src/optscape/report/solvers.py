"""The section that shows how each solver does on its own."""

from collections.abc import Sequence

import numpy as np

from optscape.report.exports import distinct_tables
from optscape.report.page import ReportTable, Row, Section, number
from optscape.report.results import ExperimentResult


def section(results: Sequence[ExperimentResult]) -> Section:
    """Return the section, with a table for each performance table."""
    text = "Over the problems that can be scored. Every cell of the table is in costs.csv."
    return Section("Solvers", text, [_summary(result) for result in distinct_tables(results)])


def _summary(result: ExperimentResult) -> ReportTable:
    table, label = result.table, result.label
    costs, failures = table.costs[table.scored], np.isinf(table.values[table.scored]).sum(axis=0)
    medians = np.median(costs, axis=0)
    means, wins = costs.mean(axis=0), (costs == costs.min(axis=1, keepdims=True)).sum(axis=0)
    rows: list[Row] = [
        [table.options[k], number(means[k]), number(medians[k]), str(wins[k]), str(failures[k])]
        for k in np.argsort(means, kind="stable")
    ]
    header = ["Solver", "Mean", "Median", "Best on", "Fails on"]
    title = f"{table.wording.cost}: {label.performance}{label.variant}, seed {label.seed}"
    return ReportTable(title, f"Of {len(costs)} problems. Solvers that tie are all best.", header, rows)
