"""The section on methods that read features: which of those matter, and where the test problems lie."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from optscape.core.names import some
from optscape.evaluation.comparison import LEVEL
from optscape.evaluation.importance import importance
from optscape.performance.identity import IdentityTable
from optscape.reports import plots
from optscape.reports.exports import identified, labelled
from optscape.reports.page import Plot, Section
from optscape.reports.results import ExperimentResult, Method
from optscape.reports.table import ReportTable, Row

_MOST_BARS = 12
_MOST_PANELS = 4
_MOST_SUITES = 6


def compose(title: str, methods: Sequence[Method], best: Method | None) -> Iterator[Section]:
    """Yield the section, if some method reads features. The figures show `best`, or else the first such."""
    found = {method: _importance(method) for method in methods if method.results[0].explanations}
    if not found:
        return
    shown = best if best in found else next(iter(found))
    spaces = {method: _space(method.results[0]) for method in found}
    blocks: list[ReportTable | Plot] = [_summary(found), _bars(shown, found[shown], title)]
    blocks += [_plane(shown, spaces[shown], title)] if len(spaces[shown]) else []
    text = (
        "A feature's importance is how much more a method's choices cost on held-out rows when its value is "
        "taken from another held-out row. Features that stand in for one another each seem to matter little."
    )
    data = {
        "importance.csv": pd.concat(labelled(m.results[0], frame, seed=False) for m, frame in found.items()),
        "instance_space.csv": pd.concat(labelled(m.results[0], frame) for m, frame in spaces.items()),
    }
    yield Section(f"Features: {title}", text, blocks, data)


def _importance(method: Method) -> pd.DataFrame:
    """Each feature's importance over all folds and seeds, the greatest first."""
    folds = [fold for result in method.results for fold in result.explanations.values()]
    # A model for each dimension may have other features. Those that it lacks count as NaN.
    increases = pd.concat(pd.DataFrame(fold["increases"], columns=fold["features"]) for fold in folds)
    frame = importance(increases.to_numpy(), np.concatenate([fold["function"] for fold in folds]))
    frame.insert(0, "feature", increases.columns)
    return frame.sort_values("importance", ascending=False, kind="stable")


def _space(result: ExperimentResult) -> pd.DataFrame:
    """The points of each fold that has an instance space, indexed by the fold's number."""
    frames = {n: pd.DataFrame(fold["points"]) for n, fold in result.explanations.items() if "points" in fold}
    columns = ["part", "function", "dimension", "instance", "x", "y"]
    points = pd.concat(frames).droplevel(1)[columns] if frames else pd.DataFrame(columns=columns)
    points.insert(0, "fold", result.folds["name"][points.index].to_numpy())
    return identified(points, result.table)


def _summary(found: dict[Method, pd.DataFrame]) -> ReportTable:
    rows: list[Row] = [
        [method.name, some(frame["feature"][frame["p_holm"] < LEVEL].tolist()) or "none", str(len(frame))]
        for method, frame in found.items()
    ]
    caption = (
        f"Their importance is above 0 by a t-test over functions, with Holm's correction at {LEVEL:.0%}. "
        "The most important is first, and importance.csv has all."
    )
    return ReportTable("Features that matter", caption, ["Method", "Features", "Out of"], rows, labels=2)


def _bars(method: Method, frame: pd.DataFrame, title: str) -> Plot:
    frame, table = frame.head(_MOST_BARS), method.results[0].table
    figure, [axes] = plots.bar_panels([""], frame["feature"].tolist(), margin=0.5)
    colours, rows = np.where(frame["p_holm"] < LEVEL, "C0", "#d5dbe2"), range(len(frame))
    axes.barh(rows, frame["importance"], 0.7, color=colours)
    axes.hlines(rows, frame["low"], frame["high"], color="black", lw=0.6)
    axes.axvline(0, color=plots.GREY, lw=0.6)
    axes.locator_params("x", nbins=3)
    cost = "Error rate" if isinstance(table, IdentityTable) else table.wording.cost
    axes.set_xlabel(f"{cost}: mean rise")
    caption = f"The leading features of {method.name}, with 95% intervals. Only blue ones pass the test."
    return Plot("Permutation importance", caption, figure, f"importance-{title}")


def _plane(method: Method, points: pd.DataFrame, title: str) -> Plot:
    result = method.results[0]
    folds = points.index.unique()
    folds = folds[:: -(-len(folds) // _MOST_PANELS)]
    points, columns = points.loc[folds], min(2, len(folds))
    kinds = points["part"]
    if "suite" in points and points["suite"].nunique() <= _MOST_SUITES:
        kinds = kinds.mask(kinds == "test", "test, " + points["suite"])
    names = ["train", *sorted(set(kinds) - {"train"})]
    rows = -(-len(folds) // columns)
    figure, handles = plots.column_figure(0.1 + rows * (2.6 if columns == 1 else 1.7)), {}
    for position, number in enumerate(folds, start=1):
        fold, shares = result.folds.iloc[number], result.explanations[number]["explained"]
        heading = f"Fold {fold['name']}" + f", {fold['dimension']}-D" * bool(fold["dimension"])
        labels = {"xlabel": f"Component 1 ({shares[0]:.0%})", "ylabel": f"Component 2 ({shares[1]:.0%})"}
        axes = figure.add_subplot(rows, columns, position, xticks=[], yticks=[], **labels)
        axes.set_title(plots.panel_title(heading, columns))
        for place, name in enumerate(names):
            own = points[(points.index == number) & (kinds == name)]
            look: dict[str, Any] = (
                {"color": f"C{place - 1}", "markersize": 1.8}
                if place
                else {"color": "#c3cbd4", "markersize": 3}
            )
            [handles[name]] = axes.plot(own["x"], own["y"], "o", markeredgewidth=0, **look)
    plots.add_legend(figure, list(handles.values()), list(handles), markerscale=2)
    caption = (
        f"The features of {method.name} in {len(folds)} of {len(result.folds)} folds, on the principal "
        "components of each fold's training rows, with their shares of the variance. Where test rows lie "
        "away from the training rows, the model has to extrapolate."
    )
    return Plot("Instance space", caption, figure, f"instance-space-{title}")
