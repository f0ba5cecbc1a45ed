"""The tables of a report on algorithm selection."""

from typing import Any

import numpy as np
import pandas as pd

from optscape.evaluation.comparison import Standings, signed_rank_test
from optscape.reports import paired
from optscape.reports.page import number, span
from optscape.reports.results import Method, Setting
from optscape.reports.table import Cell, ReportTable, Row
from optscape.reports.verdict import formatted, in_words, tone, usable_baselines


def ranking(setting: Setting, metric: str) -> ReportTable:
    """Tabulate all methods, best first, with every metric that has a title."""
    metrics, loss = setting.table.metrics, setting.loss(metric)
    others = [name for name in metrics if metrics[name].title and name != metric]
    by_dimension = setting.baselines.get("by_dimension")
    rows: list[Row] = []
    for method in sorted(setting.methods, key=lambda method: method.score(loss)):
        style = "best" if method is setting.best(metric) else "muted" if method.label.baseline else ""
        row: Row = [
            Cell(method.name, style=style),
            Cell(formatted(metrics[metric], method.score(metric)), style=style),
            Cell(span(*method.interval(metric), metrics[metric].digits), style="muted"),
            formatted(metrics[loss], method.validation(loss)),
            *(formatted(metrics[name], method.score(name)) for name in others),
            f"{method.rows['evaluations'].mean():,.0f}",
        ]
        rows.append([*row, f"{method.agreement(by_dimension):.0%}"] if by_dimension else row)
    validated = "On validation" if loss == metric else f"{metrics[loss].title}, on validation"
    header = ["Method", metrics[metric].title, "95% interval", validated]
    header += [*(metrics[name].title for name in others), setting.table.wording.probing]
    caption = "Baselines are in italics, and the best on validation is bold. Intervals resample functions."
    if by_dimension:
        header.append("Agrees with by_dimension")
        caption += " Agreement is how often a method merely makes the choice of by_dimension."
    return ReportTable("Ranking", caption, header, rows)


def against_baselines(setting: Setting, standings: Standings, metric: str) -> ReportTable:
    """Tabulate each method's paired difference from each baseline."""
    baselines, loss = usable_baselines(setting), setting.loss(metric)
    tested = setting.table.metrics[loss]
    rows: list[Row] = []
    for method in setting.learned:
        rows.append([method.name])
        for gap in (standings.pairs.loc[method.name, rival] for rival in baselines):
            aside = f"({span(gap.low, gap.high, tested.digits - 1)}), p = {paired.p_value(gap.p_holm)}"
            rows[-1].append(Cell(number(gap.difference, tested.digits), aside, tone(gap)))
    caption = (
        f"The method's {'mean' if loss == metric else in_words(tested)} less the baseline's, with its 95% "
        f"paired interval. {paired.explanation(standings)}"
    )
    return ReportTable("Against the baselines", caption, ["Method", *baselines], rows)


def by_group(setting: Setting, published: dict[str, Any], metric: str) -> ReportTable:
    """Tabulate the scores by dimension and function group, as in table 1 of Prager et al. (2022)."""
    methods = [method for method in setting.methods if method.name != "oracle"]
    rows: list[Row] = []
    totals, kind = [], setting.table.metrics[metric]
    cells = _cells(setting)
    one_dimension, one_group = len(setting.dimensions) == 1, len({group for _, group in cells} - {0}) == 1
    for dimension, group in cells:
        repeats = (one_dimension and dimension == "all") or (one_group and group)
        if repeats and metric not in published:
            continue
        key = _group_key(dimension, group)
        values = [round(method.score(metric, key), kind.digits) for method in methods]
        best = (np.fmax if kind.higher_is_better else np.fmin).reduce(values)
        totals += [len(rows)] * (group == 0 and not one_group)
        rows.append([dimension.removeprefix("d="), setting.group_name(group) or str(group or "all")])
        for method, value in zip(methods, values, strict=True):
            figures = published.get(metric, {}).get(method.name, {}).get(dimension)
            aside = f"({number(figures[group - 1])})" if figures else ""
            rows[-1].append(Cell(formatted(kind, value), aside, "best" if value == best else ""))
    caption = "The best of each row is bold."
    if metric in published:
        caption += f" In brackets, the published figure: {published['credit']}"
    header = ["Dimension", "Function group", *(method.name for method in methods)]
    return ReportTable(f"{kind.title} by dimension and function group", caption, header, rows, 2, totals)


def cell_tests(setting: Setting, published: dict[str, Any], metric: str) -> ReportTable:
    """Tabulate the test of Yuan et al., over the means of each function group in each dimension."""
    cells = [(dimension, group) for dimension, group in _cells(setting) if group and dimension != "all"]

    def ours(method: Method) -> pd.Series:
        return pd.Series({cell: method.score(metric, _group_key(*cell)) for cell in cells})

    compared = published["cell_tests"]
    others = {name: ours(method) for name, method in setting.baselines.items() if name in compared}
    for name in (name for name in compared if name not in setting.baselines):
        figures = published["relert"][name]
        means = {(d, group): figures[d][group - 1] for d, group in cells if d in figures}
        others[f"{name}, as published"] = pd.Series(means)
    rows: list[Row] = []
    for method in setting.learned:
        rows.append([method.name])
        for other in others.values():
            gaps = (ours(method)[other.index] - other).round(9).to_numpy(float)
            aside = f"lower in {(gaps < 0).sum()} of {len(gaps)}"
            rows[-1].append(Cell(f"p = {signed_rank_test(gaps):.2g}", aside))
    caption = "Two-sided Wilcoxon tests. The published methods pay for probing, and use another split."
    return ReportTable(f"Over the {len(cells)} cells", caption, ["Method", *others], rows)


def _cells(setting: Setting) -> list[tuple[str, int]]:
    """Return the pairs of a dimension and a function group that have scores. Group 0 means all groups."""
    dimensions = [f"d={d}" for d in setting.dimensions]
    method = setting.methods[0]
    groups = sorted({group for _, group in method.label.groups})
    cells = [(dimension, group) for dimension in [*dimensions, "all"] for group in [*groups, 0]]
    return [cell for cell in cells if not np.isnan(method.score(setting.loss(), _group_key(*cell)))]


def _group_key(dimension: str, group: int) -> str:
    """Return the name that scores.csv gives to such a pair."""
    return "/".join(part for part in (dimension, f"fg={group}") if part not in ("all", "fg=0")) or "all"
