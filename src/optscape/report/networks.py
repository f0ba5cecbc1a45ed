"""The section that shows the networks' inputs and learning curves."""

from collections.abc import Sequence

from optscape.core.arrays import Floats
from optscape.report import plots
from optscape.report.page import Plot, ReportTable, Section
from optscape.report.results import Method


def sections(methods: Sequence[Method]) -> list[Section]:
    """Return the section, or nothing if no method has a picture or a learning curve."""
    # A method occurs once per split. Reversing twice keeps its first occurrence.
    results = {method.label.method: method.results[0] for method in reversed(methods)}
    results = dict(reversed(results.items()))
    blocks: list[ReportTable | Plot] = []
    pictures: dict[str, Floats] = {}
    windows: dict[str, Floats] = {}
    for name, result in results.items():
        gallery = windows if result.label.sees == "windows" else pictures
        for dimension in sorted(result.pictures)[:1] + sorted(result.pictures)[-1:]:
            gallery[f"{name}\n{dimension}-D"] = result.pictures[dimension]["input"]
    if windows:
        height, width = next(iter(windows.values())).shape
        caption = "One test row: a column for each window, and a row for each objective. Good is dark."
        figure = plots.images(windows, 2, "gray", wide=max(1, width / height))
        blocks.append(Plot("The windows", caption, figure, "windows"))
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
