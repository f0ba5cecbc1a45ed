"""The sections of a report on algorithm selection."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from optscape.core.arrays import Floats
from optscape.core.rows import PROBLEM
from optscape.report import plots
from optscape.report.page import Answer, Cell, Grid, Plot, Section, number, span
from optscape.report.results import Method, Overview, Setting
from optscape.report.verdict import QUESTIONS, answer, rivals, tone, versus


def compose(overview: Overview, settings: Sequence[Setting]) -> tuple[list[Answer], list[Section]]:
    sections = [_section(setting, overview.published or {}) for setting in settings]
    portfolios = {setting.variant: setting for setting in settings}
    return [answer(setting) for setting in settings], sections + list(map(_portfolio, portfolios.values()))


def _section(setting: Setting, published: dict[str, Any]) -> Section:
    first = setting.methods[-1]
    comparable = (published.get("performance"), published.get("split")) == (
        first.label.performance,
        setting.split,
    )
    text = (
        f"{QUESTIONS.get(setting.split, 'Held-out rows')}: {first.folds['name'].nunique()} folds, "
        f"{len(first.results[0].rows):,} test rows. relERT is the chosen solver's expected running time "
        "plus the evaluations spent probing, over the best solver's on that problem. Lower is better."
    )
    if len(first.results) > 1:
        text += f" Figures are means over {len(first.results)} seeds."
    blocks: list[Grid | Plot] = [_ranking(setting)]
    blocks += [_paired_tests(setting)] if setting.learned else []
    blocks += [_by_group(setting, published if comparable else {})]
    blocks += [_parallel_coordinates(setting), _choices(setting), _boxes(setting)]
    return Section(f"Split: {setting.title}", text, blocks)


def _ranking(setting: Setting) -> Grid:
    lines: list[list[Cell | str]] = []
    for method in sorted(setting.methods, key=lambda method: method.score("relert")):
        bounds = span(*method.interval("relert"))
        style = "best" if method is setting.best() else "muted" if method.label.baseline else ""
        metrics = [number(method.score(f"relert_{kind}")) for kind in ("uncharged", "median", "geomean")]
        lines.append(
            [
                Cell(method.name, style=style),
                Cell(number(method.score("relert")), style=style),
                Cell(bounds, style="muted"),
                number(method.validation),
                *metrics,
                f"{method.score('unsolved'):.2%}",
                number(method.rows["evaluations"].mean(), 0),
                f"{_agreement(method, setting.baselines['by_dimension']):.0%}",
            ]
        )
    header = [
        "Method",
        "Mean relERT",
        "95% interval",
        "On validation",
        "Uncharged",
        "Median",
        "Geometric mean",
    ]
    caption = (
        "Baselines are grey, and the best method on validation is bold. Intervals resample functions. "
        "The last column is how often a method merely makes the choice of by_dimension."
    )
    return Grid(
        "Ranking", caption, [*header, "Unsolved", "Evaluations probed", "Agrees with by_dimension"], lines
    )


def _agreement(method: Method, rule: Method) -> float:
    def choices(of: Method) -> pd.DataFrame:
        parts = [
            r.rows[list(PROBLEM)].assign(seed=r.label.seed, fold=r.rows["fold"], choice=r.choices)
            for r in of.results
        ]
        return pd.concat(parts)

    matched = choices(method).merge(choices(rule).drop_duplicates(), how="left", indicator=True)
    return float((matched["_merge"] == "both").mean())


def _paired_tests(setting: Setting) -> Grid:
    baselines = rivals(setting)
    lines: list[list[Cell | str]] = []
    for method in setting.learned:
        gaps = [versus(method, rival) for rival in baselines.values()]
        notes = [f"({span(gap.low, gap.high, 1)}), p = {gap.p_value:.2g}" for gap in gaps]
        lines.append(
            [method.name, *(Cell(number(g.difference), n, tone(g)) for g, n in zip(gaps, notes, strict=True))]
        )
    caption = (
        "The method's mean relERT less the baseline's, with its 95% paired interval and a two-sided Wilcoxon "
        "signed-rank test over functions, not corrected for multiple tests. "
        "Green is clearly better, red clearly worse."
    )
    return Grid("Against the baselines", caption, ["Method", *baselines], lines)


def _by_group(setting: Setting, published: dict[str, Any]) -> Grid:
    """The layout of Table 1 in Prager et al. (2022)."""
    methods = [method for method in setting.methods if method.name != "oracle"]
    dimensions = [f"d={d}" for d in np.unique(setting.table.scorable["dimension"])]
    groups = sorted({group for _, group in methods[0].label.groups})
    lines: list[list[Cell | str]] = []
    totals = []
    for dimension in [*dimensions, "all"]:
        for group in [*groups, 0]:
            key = (
                "/".join(part for part in (dimension, f"fg={group}") if part not in ("all", "fg=0")) or "all"
            )
            values = [round(method.score("relert", key), 2) for method in methods]
            if np.isnan(values).all():
                continue
            cells = []
            for method, value in zip(methods, values, strict=True):
                theirs = published.get("relert", {}).get(method.name, {}).get(dimension)
                aside = f"({number(theirs[group - 1])})" if theirs else ""
                cells.append(Cell(number(value), aside, "best" if value == min(values) else ""))
            totals += [len(lines)] * (group == 0)
            lines.append([dimension.removeprefix("d="), str(group or "all"), *cells])
    caption = "Mean relERT, with the least of each line in bold."
    if published:
        caption += f" In brackets, the published figure: {published['credit']}"
    header = ["Dimension", "Function group", *(method.name for method in methods)]
    return Grid("By dimension and function group", caption, header, lines, labels=2, totals=totals)


def _parallel_coordinates(setting: Setting) -> Plot:
    groups = [*(f"d={d}" for d in np.unique(setting.table.scorable["dimension"])), "all"]

    def series(methods: Sequence[Method]) -> dict[str, Floats]:
        return {
            method.name: np.array([method.score("relert", group) for group in groups]) for method in methods
        }

    axis = [group.removeprefix("d=") for group in groups]
    references = series(list(rivals(setting).values()))
    figure = plots.lines(axis, series(setting.learned), ("Dimension", "Mean relERT"), references, log=True)
    return Plot("Across dimensions", "Baselines are grey.", figure, f"dimensions-{setting.title}")


def _choices(setting: Setting) -> Plot:
    solvers, group_of = setting.table.options, dict(setting.methods[0].label.groups)
    groups = sorted({group_of[function] for function in setting.table.scorable["function"]})
    effort = np.zeros((len(groups), len(setting.methods), len(solvers)))
    for line, method in enumerate(setting.methods):
        for result in method.results:
            panel = np.searchsorted(groups, result.rows["function"].map(group_of))
            cells: Any = (panel[:, None], line, result.decision.options)
            np.add.at(effort, cells, result.decision.shares)
    counts = {"All": effort.sum(axis=0)} | {
        f"Group {g}": part for g, part in zip(groups, effort, strict=True)
    }
    panels = {title: part / part.sum(axis=1, keepdims=True).clip(1) for title, part in counts.items()}
    figure = plots.stacked_shares(panels, [method.name for method in setting.methods], solvers)
    caption = "Each solver's share of the test rows, by function group. A schedule counts by its shares."
    return Plot("Which solvers were chosen", caption, figure, f"choices-{setting.title}")


def _boxes(setting: Setting) -> Plot:
    samples = {method.name: method.rows["relert"].to_numpy() for method in setting.methods}
    figure = plots.boxes(samples, "relERT", muted=list(setting.baselines), log=True)
    caption = "Quartiles over the test rows, with whiskers at 5% and 95% and a diamond at the mean."
    return Plot("Spread", caption, figure, f"spread-{setting.title}")


def _portfolio(setting: Setting) -> Section:
    table = setting.table
    scored = ~np.isnan(table.costs).any(axis=1)
    text = (
        f"{len(table.options)} solvers on {scored.sum()} problems. In {np.isinf(table.values[scored]).sum()} "
        f"cells a solver never reached the target, which costs the penalty of {table.ceiling:,.2f}."
    )
    if left_out := [
        f"f{function} in {dimension}-D" for function, dimension in table.problems[~scored].tolist()
    ]:
        text += f" Left out, because no solver solved them: {', '.join(left_out)}."
    figure = plots.boxes(dict(zip(table.options, table.costs[scored].T, strict=True)), "relERT", log=True)
    caption = "Each solver's relERT over the problems, with a diamond at the mean."
    return Section(
        f"Solvers{setting.variant}",
        text,
        [Plot("Each on its own", caption, figure, f"solvers{setting.variant}")],
    )
