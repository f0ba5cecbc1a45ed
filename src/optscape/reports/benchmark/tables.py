"""The tables of a benchmark's report."""

from collections.abc import Iterator, Mapping, Sequence

import pandas as pd

from optscape.evaluation.benchmark import METRICS, RATIOS, Ratio, SolverScores
from optscape.reports.benchmark.verdict import MEASURES, budget_name, factor, interval, losses, problem_names
from optscape.reports.page import number
from optscape.reports.table import Cell, ReportTable, Row

BY_PROBLEM = "These tables are for the whole budget. runs.csv has every run, and scores.csv every group."
# Beyond this many rows, a table is left to the CSV files.
_MOST_ROWS = 120


def rankings(scored: SolverScores, scores: pd.DataFrame, ratios: Sequence[Ratio]) -> Iterator[ReportTable]:
    """Yield each budget's ranking, and each of our solvers' ratios to its peers."""
    overall = scores[scores["group"] == "all"].set_index(["budget", "solver", "metric"])["value"]
    for budget in scored.budgets:
        rows: list[Row] = [
            [solver, *(_shown(name, overall[budget, solver, name]) for name in METRICS)]
            for solver in scored.ranking(budget, scored.settings.verdict)
        ]
        header = ["Solver", *(metric.title for metric in METRICS.values())]
        yield ReportTable(f"Solvers at {budget_name(budget)} evaluations", "The best is first.", header, rows)
    cells = {r[:4]: Cell(factor(r.ratio), interval(r)) for r in ratios}
    for solver in scored.ours if scored.peers else ():
        rows = [
            [peer, budget_name(budget), *(cells[solver, peer, budget, measure] for measure in RATIOS)]
            for budget in scored.budgets
            for peer in scored.peers
        ]
        caption = (
            "Ours over the peer's, so that below 1 is ahead. The last column compares the evaluations that "
            "each needs to reach the larger of their two median errors at the budget."
        )
        header = ["Peer", "Budget", *(MEASURES[measure].capitalize() for measure in RATIOS)]
        yield ReportTable(f"{solver} against each peer", caption, header, rows, labels=2)


def by_group(scored: SolverScores, ratios: Mapping[str, Sequence[Ratio]]) -> Iterator[ReportTable]:
    """Yield each of our solvers' ratios to its peers within each group, which `ratios` holds by name."""
    cells = {(group, *r[:2]): Cell(factor(r.ratio), interval(r)) for group in ratios for r in ratios[group]}
    caption = f"The ratio of {MEASURES[scored.settings.verdict]} at the whole budget. Below 1 is ahead."
    for solver in scored.ours if scored.peers and ratios else ():
        rows: list[Row] = [[name, *(cells[name, solver, peer] for peer in scored.peers)] for name in ratios]
        yield ReportTable(f"{solver} against each peer, by group", caption, ["Problems", *scored.peers], rows)


def by_problem(
    scored: SolverScores, scores: pd.DataFrame, groups: Mapping[int, str]
) -> Iterator[ReportTable]:
    """Yield the losses of our solvers, the scores by dimension and group, and those on each problem."""
    budget, measure = scored.budgets[0], scored.settings.verdict
    title = METRICS[measure].title
    for solver in scored.ours if scored.peers else ():
        rows: list[Row] = [
            [row.name, row.peer, _shown(measure, row.own), _shown(measure, row.theirs), number(row.ratio)]
            for row in losses(scored, solver).head(_MOST_ROWS).itertuples()
        ]
        header = ["Problem", "Best peer", f"{title}, ours", f"{title}, the peer's", "Ratio"]
        if rows:
            yield ReportTable(f"Where {solver} loses", "The largest loss is first.", header, rows, labels=2)

    names = {f"d={d}": f"{d}-D" for d in sorted({problem.dimension for problem in scored.problems})}
    names |= {f"fg={group}": groups[group] for group in sorted(set(scored.cells["group"])) if len(groups) > 1}
    values = scores[scores["budget"] == budget].set_index(["metric", "group", "solver"])["value"].sort_index()
    for metric in (measure, "aocc", "rank"):
        table = values[metric].unstack().loc[list(names)].rename(index=names)
        yield _by_solver(f"{METRICS[metric].title} by dimension and group", "Problems", metric, table, scored)
    for metric in (measure, "aocc") if len(scored.problems) <= _MOST_ROWS else ():
        table = scored.by_problem(budget, metric).set_axis(problem_names(scored))
        yield _by_solver(f"{METRICS[metric].title} on each problem", "Problem", metric, table, scored)


def _by_solver(title: str, kind: str, metric: str, table: pd.DataFrame, scored: SolverScores) -> ReportTable:
    """A table with a column for each solver, in which the best of each row is marked."""
    rows: list[Row] = []
    for name, values in table[scored.solvers].iterrows():
        best = values.max() if METRICS[metric].higher_is_better else values.min()
        rows.append([str(name), *(Cell(_shown(metric, v), style="best" * bool(v == best)) for v in values)])
    return ReportTable(title, "The best of each row is marked.", [kind, *scored.solvers], rows)


def _shown(metric: str, value: float) -> str:
    if metric == "regret":
        return f"{value:.3g}".replace("-", "−")
    return f"{value:.0%}" if METRICS[metric].share else number(value, METRICS[metric].digits)
