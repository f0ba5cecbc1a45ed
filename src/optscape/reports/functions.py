"""Each method's results on each function."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from optscape.core.metrics import Metric
from optscape.core.table import Table
from optscape.reports.exports import identified, labelled
from optscape.reports.results import Method
from optscape.reports.table import Cell, ReportTable, Row
from optscape.reports.verdict import formatted

# Of more functions than the first number, the page shows the second.
_MOST_FOR_ALL = 40
_WORST_SHOWN = 20


def function_names(table: Table) -> dict[int, str]:
    """Name each function for a reader, with its suite if there are several."""
    ids, several = table.ids, len(set(table.suites.tolist())) > 1
    names = (str(each._replace(suite=each.suite * several, dimension=0, instance=None)) for each in ids)
    return dict(zip(table.problems["function"].tolist(), names, strict=True))


def table(methods: Sequence[Method], column: str, metric: Metric, best: Method | None) -> ReportTable:
    """Tabulate the mean of a column on each function or, if they are many, on those where `best` is worst."""
    methods = [method for method in methods if method.name != "oracle"]
    one_variant = len({method.label.variant for method in methods}) == 1
    means = {method: method.rows.groupby("function")[column].mean() for method in methods}
    frame, sign = pd.concat(means.values(), axis=1).sort_index(), -1 if metric.higher_is_better else 1
    caption = "The best of each row is bold."
    if len(frame) > _MOST_FOR_ALL:
        judged = best or methods[0]
        caption += (
            f" These are the {_WORST_SHOWN} of {len(frame):,} functions on which {judged.name} is worst."
        )
        frame = frame.loc[(sign * means[judged]).nlargest(_WORST_SHOWN).index]
    names = function_names(methods[0].results[0].table)
    rows: list[Row] = []
    for function, values in zip(frame.index, frame.round(metric.digits).to_numpy(), strict=True):
        least = np.fmin.reduce(sign * values)
        cells = (
            Cell(formatted(metric, value), style="best" * bool(sign * value == least)) for value in values
        )
        rows.append([names.get(function, f"f{function}"), *cells])
    header = ["Function", *(method.name if one_variant else method.label.method for method in methods)]
    return ReportTable(f"{metric.title} on each function", f"{caption} functions.csv has all.", header, rows)


def data(methods: Sequence[Method], column: str) -> pd.DataFrame:
    """Return the rows of functions.csv."""
    frames = []
    for result in (result for method in methods for result in method.results):
        means = result.rows.groupby("function")[column].agg(value="mean", rows="size").reset_index()
        means.insert(1, "metric", column)
        frames.append(labelled(result, identified(means, result.table)))
    return pd.concat(frames)
