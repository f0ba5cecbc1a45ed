"""The section that shows the networks' inputs and learning curves."""

from collections.abc import Iterator, Sequence
from functools import partial

from optscape.core.arrays import Floats
from optscape.reports import plots
from optscape.reports.page import Plot, Section
from optscape.reports.results import Method, Setting, grouped

# A network that makes at least this share of by_dimension's choices is said to have learned little else.
_LEAST_AGREEMENT = 0.95


def compose(methods: Sequence[Method], settings: Sequence[Setting] = ()) -> Iterator[Section]:
    """Yield the section, unless no method has a picture or a learning curve.

    It also names the networks of the selection `settings` that have learned little but the dimension.
    """
    # A method occurs once per split, and its first stands for all.
    results = [first.results[0] for first, *_ in grouped(methods, lambda method: method.label.method)]
    blocks: list[Plot] = []
    pictures: dict[str, Floats] = {}
    windows: dict[str, Floats] = {}
    for result in results:
        gallery = windows if result.label.sees == "windows" else pictures
        for dimension in sorted(result.pictures)[:1] + sorted(result.pictures)[-1:]:
            gallery[f"{result.label.method}\n{dimension}-D"] = result.pictures[dimension]["input"]
    if windows:
        height, width = next(iter(windows.values())).shape
        caption = "One test row: a column for each window, and a row for each objective. Good is dark."
        draw = partial(plots.images, colours="gray", columns=2, wide=max(1, width / height))
        blocks += plots.in_parts("The windows", caption, "windows", windows, draw)
    if pictures:
        caption = (
            "One test row in the least and the greatest dimension. Good is dark. Of an image, the first "
            "channel; of a cloud, the first two variables."
        )
        draw = partial(plots.images, colours="gray")
        blocks += plots.in_parts("What each model sees", caption, "gallery", pictures, draw)
    if histories := {result.label.method: result.history for result in results if len(result.history)}:
        caption = "The mean loss over the folds, in each epoch that all ran. Methods differ in their loss."
        blocks += plots.in_parts(
            "Learning curves", caption, "learning-curves", histories, plots.learning_curves
        )
    if blocks:
        yield Section("Networks", " ".join(["A look inside each.", *_dimension_only(settings)]), blocks)


def _dimension_only(settings: Sequence[Setting]) -> Iterator[str]:
    """Yield a sentence for each setting in which some networks nearly always choose as by_dimension does."""
    for setting in settings:
        if not (baseline := setting.baselines.get("by_dimension")):
            continue
        networks = (method for method in setting.learned if len(method.results[0].history))
        shares = {network.name: network.agreement(baseline) for network in networks}
        if named := [f"{name} ({share:.1%})" for name, share in shares.items() if share >= _LEAST_AGREEMENT]:
            yield (
                f"Under split={setting.title}, these have learned little or nothing but the dimension, and "
                f"choose as by_dimension does on this share of the test rows: {', '.join(named)}."
            )
