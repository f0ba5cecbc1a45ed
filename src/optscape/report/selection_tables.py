"""The tables of a report on algorithm selection."""

from typing import Any

import numpy as np
import pandas as pd

from optscape.core.rows import PROBLEM
from optscape.evaluation.comparison import compare, signed_rank_test
from optscape.report.page import Cell, Grid, number, span
from optscape.report.results import Method, Setting
from optscape.report.verdict import NAMES, rivals, tone


def ranking(setting: Setting, metric: str) -> Grid:
    others = [name for name in NAMES if name != metric]
    lines: list[list[Cell | str]] = []
    for method in sorted(setting.methods, key=lambda method: method.score(metric)):
        style = "best" if method is setting.best(metric) else "muted" if method.label.baseline else ""
        lines.append(
            [
                Cell(method.name, style=style),
                Cell(number(method.score(metric)), style=style),
                Cell(span(*method.interval(metric)), style="muted"),
                number(method.validation(metric)),
                *(number(method.score(name)) for name in others),
                f"{method.score('unsolved'):.2%}",
                f"{method.rows['evaluations'].mean():,.0f}",
                f"{_agreement(method, setting.baselines['by_dimension']):.0%}",
            ]
        )
    header = ["Method", NAMES[metric], "95% interval", "On validation", *(NAMES[name] for name in others)]
    caption = (
        "Baselines are grey, and the best method on validation is bold. Intervals resample functions. "
        "The last column is how often a method merely makes the choice of by_dimension."
    )
    return Grid(
        "Ranking", caption, [*header, "Unsolved", "Evaluations probed", "Agrees with by_dimension"], lines
    )


def _agreement(method: Method, rule: Method) -> float:
    def choices(of: Method) -> pd.DataFrame:
        return pd.concat(
            result.rows[[*PROBLEM, "fold"]].assign(seed=result.label.seed, choice=result.choices)
            for result in of.results
        )

    matched = choices(method).merge(choices(rule).drop_duplicates(), how="left", indicator=True)
    return float((matched["_merge"] == "both").mean())


def paired_tests(setting: Setting, metric: str) -> Grid:
    baselines = rivals(setting)
    lines: list[list[Cell | str]] = []
    for method in setting.learned:
        lines.append([method.name])
        for gap in (compare(method.rows, rival.rows, metric) for rival in baselines.values()):
            aside = f"({span(gap.low, gap.high, 1)}), p = {gap.p_value:.2g}"
            lines[-1].append(Cell(number(gap.difference), aside, tone(gap)))
    caption = (
        "The method's mean less the baseline's, with its 95% paired interval and a two-sided Wilcoxon "
        "signed-rank test over functions, not corrected for multiple tests. "
        "Green is clearly better, red clearly worse."
    )
    return Grid("Against the baselines", caption, ["Method", *baselines], lines)


def by_group(setting: Setting, published: dict[str, Any], metric: str) -> Grid:
    """The layout of Table 1 in Prager et al. (2022)."""
    methods = [method for method in setting.methods if method.name != "oracle"]
    lines: list[list[Cell | str]] = []
    totals = []
    for dimension, group in _cells(setting):
        values = [round(method.score(metric, _key(dimension, group)), 2) for method in methods]
        totals += [len(lines)] * (group == 0)
        lines.append([dimension.removeprefix("d="), str(group or "all")])
        for method, value in zip(methods, values, strict=True):
            theirs = published.get(metric, {}).get(method.name, {}).get(dimension)
            aside = f"({number(theirs[group - 1])})" if theirs else ""
            lines[-1].append(Cell(number(value), aside, "best" if value == min(values) else ""))
    caption = "The least of each line is bold."
    if metric in published:
        caption += f" In brackets, the published figure: {published['credit']}"
    header = ["Dimension", "Function group", *(method.name for method in methods)]
    return Grid(f"{NAMES[metric]} by dimension and function group", caption, header, lines, 2, totals)


def cell_tests(setting: Setting, published: dict[str, Any], metric: str) -> Grid:
    """The test of Yuan et al.: over the means of each function group in each dimension."""
    cells = [(dimension, group) for dimension, group in _cells(setting) if group and dimension != "all"]

    def ours(method: Method) -> pd.Series:
        return pd.Series({cell: method.score(metric, _key(*cell)) for cell in cells})

    others = {
        name: ours(method) for name, method in setting.baselines.items() if name in published["cell_tests"]
    }
    for name in (name for name in published["cell_tests"] if name not in setting.baselines):
        figures = published["relert"][name]
        others[f"{name}, as published"] = pd.Series(
            {(d, g): figures[d][g - 1] for d, g in cells if d in figures}
        )
    lines: list[list[Cell | str]] = []
    for method in setting.learned:
        lines.append([method.name])
        for other in others.values():
            gaps = (ours(method)[other.index] - other).round(9).to_numpy(float)
            lines[-1].append(
                Cell(f"p = {signed_rank_test(gaps):.2g}", f"lower in {(gaps < 0).sum()} of {len(gaps)}")
            )
    caption = (
        "Two-sided Wilcoxon tests. The published methods are charged for probing, and use another split."
    )
    return Grid(f"Over the {len(cells)} cells", caption, ["Method", *others], lines)


def _cells(setting: Setting) -> list[tuple[str, int]]:
    """Each dimension with each function group that has scores in it. Group 0 is all of them."""
    dimensions = [f"d={d}" for d in setting.dimensions]
    method = setting.methods[0]
    groups = sorted({group for _, group in method.label.groups})
    cells = [(dimension, group) for dimension in [*dimensions, "all"] for group in [*groups, 0]]
    return [cell for cell in cells if not np.isnan(method.score("relert", _key(*cell)))]


def _key(dimension: str, group: int) -> str:
    return "/".join(part for part in (dimension, f"fg={group}") if part not in ("all", "fg=0")) or "all"
