"""What the networks of a study see, and how they learn."""

from collections.abc import Sequence

from optscape.report import plots
from optscape.report.page import Grid, Plot, Section
from optscape.report.results import Method


def sections(methods: Sequence[Method]) -> list[Section]:
    results = {method.label.method: method.results[0] for method in reversed(methods)}
    results = dict(reversed(results.items()))
    blocks: list[Grid | Plot] = []
    pictures = {
        f"{name}\n{dimension}-D": parts["input"]
        for name, result in results.items()
        for dimension, parts in sorted(result.pictures.items())
        if dimension in (min(result.pictures), max(result.pictures))
    }
    if pictures:
        caption = (
            "One test row in the least and the greatest dimension. Good is dark. Of an image, the first "
            "channel; of a cloud, the first two variables."
        )
        blocks.append(Plot("What each model sees", caption, plots.images(pictures, 6, "gray"), "gallery"))
    if histories := {name: result.history for name, result in results.items() if len(result.history)}:
        caption = "The loss in each epoch of the first fold. Methods differ in their loss."
        blocks.append(Plot("Learning curves", caption, plots.learning_curves(histories), "learning-curves"))
    return [Section("Networks", "A look inside the first fold of each.", blocks)] if blocks else []
