"""Writes all the files of a benchmark's report."""

import sys
from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path

import matplotlib as mpl
import numpy as np
import pandas as pd

from optscape.core.problem import Suite
from optscape.evaluation.benchmark import METRICS, RATIOS, Ratio, SolverScores
from optscape.evaluation.comparison import Standings
from optscape.performance.benchmark.settings import Traces
from optscape.performance.benchmark.trace import RunTrace
from optscape.performance.benchmark.trace_file import TRACE_FILE, write_traces
from optscape.reports import paired
from optscape.reports.benchmark import figures, tables, verdict
from optscape.reports.exports import write_csv, write_data
from optscape.reports.latex import write_tables
from optscape.reports.page import Answer, Plot, Section, write_page
from optscape.reports.plots import STYLE
from optscape.reports.results import Overview
from optscape.reports.table import ReportTable
from optscape.reports.write import scale_section


def write_benchmark(
    overview: Overview,
    runs: Sequence[tuple[str, RunTrace]],
    settings: Traces,
    suite: Suite,
    failures: Mapping[str, str],
    folder: Path,
) -> list[str]:
    """Write the page, its figures, the LaTeX tables, the CSV files and the traces. Return their names."""
    numbers = [suite.group(function) for function in suite.problems()["function"].tolist()]
    scored = SolverScores(runs, settings, dict(zip(suite.problem_ids(), numbers, strict=True)))
    groups = {n: suite.group_names[n - 1] if suite.group_names else f"Group {n}" for n in {1, *numbers}}
    scores = scored.scores()
    ratios = [scored.ratio(*case) for case in product(scored.ours, scored.peers, scored.budgets, RATIOS)]
    answers = list(verdict.answers(scored, ratios, failures))
    with mpl.rc_context(fname=STYLE):
        sections = [
            _ranking(scored, scores, ratios, groups),
            Section("Over time", figures.EXPLANATION, list(figures.over_time(scored, groups))),
            Section("By problem", tables.BY_PROBLEM, list(tables.by_problem(scored, scores, groups))),
        ]
        page = write_page(overview, answers, [*sections, scale_section(overview)], folder)
    for answer in answers:
        print("\n  ".join([answer.verdict, *answer.reasons]), file=sys.stderr)
    # Logs are left where they are.
    write_traces([run for run in runs if run[1].budget < np.inf], folder / TRACE_FILE)
    frames = {"scores": scores, "ratios": pd.DataFrame(ratios, columns=Ratio._fields), "runs": _runs(scored)}
    written = [write_csv([frame], folder / f"{name}.csv") for name, frame in frames.items()]
    latex = write_tables(overview.name, sections, scored.solvers, folder)
    return [*written, TRACE_FILE, *write_data(sections, folder), latex, *page]


def write_untested(overview: Overview, folder: Path) -> list[str]:
    """Write the page of a study that has trained the portfolio's selector, and benchmarked nothing."""
    reason = "That takes selector.ablation=true, and two suites that are not mixed from the same functions."
    answer = Answer("Does the selector pay on unseen problems?", "It was not tested.", "open", [reason])
    print(f"The selector was not tested. {reason}", file=sys.stderr)
    return write_page(overview, [answer], [scale_section(overview)], folder)


def _ranking(
    scored: SolverScores, scores: pd.DataFrame, ratios: Sequence[Ratio], groups: Mapping[int, str]
) -> Section:
    """The section that ranks the solvers, and tests each pair on the logarithm of the verdict's measure."""
    cells, measure = scored.cells[scored.cells["budget"] == scored.budgets[0]], scored.settings.verdict
    logarithms = cells.assign(log=np.log10(cells[measure])).groupby("solver", sort=False)
    standings = Standings(dict(iter(logarithms)), "log")
    pairs, present = list(product(scored.ours, scored.peers)), sorted(set(cells["group"]))
    by_group = {
        groups[group]: [scored.ratio(*pair, scored.budgets[0], measure, group) for pair in pairs]
        for group in present
        if len(present) > 1
    }
    blocks: list[ReportTable | Plot] = [
        *tables.rankings(scored, scores, ratios),
        *tables.by_group(scored, by_group),
        *paired.diagram(standings, "solvers"),
    ]
    data = {"paired_tests.csv": paired.data(standings, f"log10_{measure}").drop(columns="split")}
    if rows := [(group, *ratio) for group in by_group for ratio in by_group[group]]:
        data["group_ratios.csv"] = pd.DataFrame(rows, columns=["group", *Ratio._fields])
    return Section("Ranking", verdict.method(scored), blocks, data)


def _runs(scored: SolverScores) -> pd.DataFrame:
    """The measures of each run at each budget."""
    runs = scored.runs.join(pd.DataFrame(scored.problems)[["suite", "function"]], on="problem")
    keys = ["solver", "suite", "function", "dimension", "instance", "repetition", "budget"]
    return runs.astype({"instance": "Int64"})[[*keys, *(name for name in METRICS if name in runs)]]
