"""The sections of a report on identification, in which a model names the problem."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from optscape.core.arrays import Floats
from optscape.core.metrics import Metric
from optscape.core.rows import Case
from optscape.evaluation.comparison import Standings
from optscape.reports import explanations, functions, networks, paired, plots
from optscape.reports.page import Answer, Plot, Section, number, span
from optscape.reports.results import Method, Setting, grouped
from optscape.reports.table import Cell, ReportTable, Row
from optscape.reports.verdict import QUESTIONS

ACCURACY = Metric.over_rows("accuracy", title="Accuracy", digits=3, higher_is_better=True)
_MAX_MATRICES = 8


def compose(settings: Sequence[Setting]) -> Iterator[Answer | Section]:
    """Yield an answer card and a section for each split, and then pictures of the models' inputs."""
    methods = [method for setting in settings for method in setting.methods]
    by_split = grouped(methods, lambda method: method.label.split)
    for members in by_split:
        split = members[0].label.split
        main = [method for method in members if not method.label.derived] or members
        yield _answer(split, main)
        tables = [_scores("Methods", main)]
        if others := [method for method in members if method not in main]:
            tables.append(_scores("Variants", others))
        text = (
            f"{QUESTIONS.get(split, 'Held-out rows')}. A class is a function in a dimension. Accuracy counts "
            "rows, so runs that yield many weigh more; balanced accuracy and macro F1 count every class once."
        )
        figures = _by_fold(split, main), _confusion(split, main), *_by_iteration(split, main)
        standings = Standings({m.label.method: m.rows for m in main}, "accuracy", higher_is_better=True)
        best = max(main, key=lambda method: method.validation("accuracy"))
        tables += paired.between(standings, list(standings.ranks.index), best.label.method, ACCURACY)
        tables.append(functions.table(main, "accuracy", ACCURACY, best))
        data = {
            "paired_tests.csv": paired.data(standings, "accuracy", split),
            "functions.csv": functions.data(members, "accuracy"),
        }
        yield Section(f"Split: {split}", text, [*tables, *paired.diagram(standings, split), *figures], data)
        yield from explanations.compose(split, main, best)
    pictured = [method for members in by_split[:1] for method in members if method.results[0].pictures]
    if encoded := [m for m in pictured if any("code" in parts for parts in m.results[0].pictures.values())]:
        yield _reconstructions(encoded)
    yield from networks.compose([method for method in pictured if method not in encoded])


def _answer(split: str, members: list[Method]) -> Answer:
    """Name the method with the best test accuracy. Validation cannot rank them, as their rows differ."""
    first, *others = sorted(members, key=lambda method: -method.score("accuracy"))
    metric = "balanced_accuracy"
    chance, bounds = 1 / first.rows["function"].nunique(), first.interval(metric)
    reasons = [
        f"Its balanced accuracy is {number(first.score(metric))} (95% interval {span(*bounds)}), from "
        f"one {first.label.sees}. Guessing the function scores {number(chance)}."
    ]
    if rival := next((method for method in others if method.label.sees != first.label.sees), None):
        name, accuracy = rival.label.method, number(rival.score("accuracy"))
        reasons.append(f"From one {rival.label.sees}, the highest accuracy is {accuracy}, by {name}.")
    return Answer(
        f"{QUESTIONS.get(split, 'Held-out rows')} (split: {split})",
        f"{first.label.method} names the problem in {first.score('accuracy'):.0%} of the test rows"
        f"{', the most of any method' if others else ''}.",
        "good" if bounds[0] > chance else "bad",
        reasons,
    )


def _scores(title: str, members: list[Method]) -> ReportTable:
    dimensions = sorted({dimension for method in members for dimension in method.rows["dimension"].unique()})
    table_rows: list[Row] = [
        [
            method.label.method,
            f"one {method.label.sees}",
            Cell(number(method.score("accuracy"), 3), span(*method.interval("accuracy"))),
            *(number(method.score("accuracy", f"d={dimension}"), 3) for dimension in dimensions),
            *(number(method.score(metric), 3) for metric in ("balanced_accuracy", "macro_f1")),
            number(method.validation("accuracy"), 3),
            f"{len(method.rows):,}",
        ]
        for method in members
    ]
    header = ["Method", "Sees", "Accuracy", *(f"{d}-D" for d in dimensions), "Balanced", "Macro F1"]
    caption = (
        "Over the test rows of all folds, with a 95% interval over functions. A method that fits on further "
        "instances or on another probe validates on those too."
    )
    return ReportTable(title, caption, [*header, "On validation", "Test rows"], table_rows, labels=2)


def _by_fold(split: str, members: list[Method]) -> Plot:
    panels: dict[str, dict[str, Floats]] = {}
    for method in members:
        for dimension, rows in method.rows.groupby("dimension"):
            accuracies = rows.groupby("fold")["accuracy"].mean().to_numpy()
            panels.setdefault(f"{dimension}-D", {})[method.label.method] = accuracies
    figure = plots.box_panels(panels, "Accuracy")
    return Plot("By method and embedding size", "A point is one fold.", figure, f"folds-{split}")


def _best_per_representation(members: list[Method]) -> list[Method]:
    """Return the method that validates best for each representation."""
    ranked = sorted(members, key=lambda method: method.validation("accuracy"))
    best = {(method.label.representation, method.label.sees): method for method in ranked}
    return [method for method in members if method in best.values()][:_MAX_MATRICES]


def _confusion(split: str, members: list[Method]) -> Plot:
    dimension = max(method.rows["dimension"].max() for method in members)
    pictures = {}
    for method in _best_per_representation(members):
        rows = method.rows[method.rows["dimension"] == dimension]
        if len(rows):
            classes = np.flatnonzero(method.results[0].table.problems["dimension"] == dimension)
            shares = pd.crosstab(rows["truth"], rows["named"], normalize="index")
            matrix = shares.reindex(index=classes, columns=classes, fill_value=0)
            pictures[method.label.method] = matrix.to_numpy()
    labels = {"xlabel": "Named function", "ylabel": "True function"}
    figure = plots.images(pictures, "Blues", min(2, len(pictures)), wide=1, **labels)
    caption = f"In {dimension}-D, for the best method of each representation. Each row sums to one."
    return Plot("Confusion matrices", caption, figure, f"confusion-{split}")


def _by_iteration(split: str, members: list[Method]) -> Iterator[Plot]:
    """Plot accuracy against the iteration, for the methods whose runs yield several rows each."""
    curves = {}
    for method in _best_per_representation(members):
        if (rows := method.rows).duplicated(["fold", *Case._fields]).any():
            curves[method.label.method] = rows["accuracy"].groupby(np.log2(rows["step"].clip(1)) // 1).mean()
    if curves:
        frame = pd.DataFrame(curves).sort_index()
        bands = [f"{2**band:,.0f}+" for band in frame.index]
        figure = plots.line_chart(bands, frame.to_dict("list"), ("Iteration", "Accuracy"))
        caption = "Test rows by the iteration that they come from. Late iterations occur only in long runs."
        yield Plot("Accuracy against iteration", caption, figure, f"iterations-{split}")


def _reconstructions(encoded: list[Method]) -> Section:
    """Show an input, its code and its reconstruction, for the best of the methods with an autoencoder."""
    method = max(encoded, key=lambda method: (not method.label.derived, method.validation("accuracy")))
    pictures: dict[str, Floats] = {}
    for dimension, parts in sorted(method.results[0].pictures.items()):
        side = int(np.ceil(np.sqrt(parts["code"].size)))
        code = np.pad(parts["code"] / (parts["code"].max() or 1), (0, side**2 - parts["code"].size))
        code = code.reshape(side, side)
        shown = {"input": parts["input"], "code": code, "reconstruction": parts["reconstruction"]}
        pictures |= {f"{name}, {dimension}-D" if dimension else name: part for name, part in shown.items()}
    caption = "One test population per model: a row per individual, y in the first column. Dark is 0."
    plot = Plot(method.label.method, caption, plots.images(pictures, "viridis"), "reconstructions")
    return Section("Embeddings", "What the autoencoder keeps of a population.", [plot])
