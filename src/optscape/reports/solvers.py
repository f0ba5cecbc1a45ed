"""The section that shows how each solver does on its own."""

from collections.abc import Iterator

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.names import some
from optscape.performance.hypervolume import HypervolumeTable
from optscape.performance.quality import QualityTable
from optscape.reports import fronts, noise, plots
from optscape.reports.page import Answer, Plot, Section, number
from optscape.reports.results import ExperimentResult, Setting, distinct_tables
from optscape.reports.table import ReportTable, Row

_MOST_SOLVERS = 30


def compose(setting: Setting, variant: str) -> Iterator[Answer | Section]:
    """Yield the section on a setting's performance table and, for repeated runs, a card on their noise."""
    table, results = setting.table, setting.methods[0].results
    text = f"{len(table.options)} solvers on {table.scored.sum():,} problems. {table.remark()}".strip()
    text += f" {noise.protocol(table)}"
    if len(results) > 1:
        text += f" This is the table of seed {results[0].label.seed}; live solvers give each seed its own."
    if left_out := np.array(table.problem_names())[~table.scored].tolist():
        text += f" Left out, because {table.wording.left_out}: {some(left_out, _MOST_SOLVERS)}."
    costs = table.costs[table.scored]
    figure = plots.boxes({table.options[k]: costs[:, k] for k in _best(costs)}, table.wording.cost)
    caption = f"Each solver over the problems, with a diamond at the mean.{_only_the_best(costs)}"
    blocks: list[ReportTable | Plot] = [Plot("Each on its own", caption, figure, f"solvers{variant}")]
    blocks += (_summary(result, variant) for result in distinct_tables(results))
    if isinstance(table, QualityTable) and (judged := noise.judge(table, variant)):
        yield judged[0]
        blocks.append(judged[1])
    if isinstance(table, HypervolumeTable):
        blocks += fronts.plot(table, variant)
    yield Section(f"Solvers{variant}", text, blocks)


def _summary(result: ExperimentResult, variant: str) -> ReportTable:
    table, label = result.table, result.label
    costs, failures = table.costs[table.scored], np.isinf(table.values[table.scored]).sum(axis=0)
    medians = np.median(costs, axis=0)
    means, wins = costs.mean(axis=0), (costs == costs.min(axis=1, keepdims=True)).sum(axis=0)
    rows: list[Row] = [
        [table.options[k], number(means[k]), number(medians[k]), str(wins[k]), str(failures[k])]
        for k in _best(costs)
    ]
    header = ["Solver", "Mean", "Median", "Best on", "Fails on"]
    title = f"{table.wording.cost}: {label.performance}{variant}, seed {label.seed}"
    caption = f"Of {len(costs)} problems. Solvers that tie are all best. Every cell is in costs.csv."
    return ReportTable(title, caption + _only_the_best(costs), header, rows)


def _best(costs: Floats) -> Ints:
    return np.argsort(costs.mean(axis=0), kind="stable")[:_MOST_SOLVERS]


def _only_the_best(costs: Floats) -> str:
    return f" These are the best {_MOST_SOLVERS} of {costs.shape[1]}." * (costs.shape[1] > _MOST_SOLVERS)
