"""A paper's tables, with each of its figures beside ours. The files in conf/published/ give their layout."""

from collections.abc import Iterator, Sequence
from math import isnan, nan
from typing import Any

from optscape.reports.page import Section, number
from optscape.reports.results import Method, Setting
from optscape.reports.table import Cell, ReportTable, Row

_TITLE = "Beside the paper"


def compose(published: dict[str, Any], settings: Sequence[Setting]) -> Iterator[Section]:
    """Yield the paper's tables, or say why none of our figures can stand beside them."""
    same_split = [setting for setting in settings if setting.split == published.get("split")]
    comparable = [setting for setting in same_split if setting.comparable(published)]
    ours = {method.label.method: method for setting in comparable for method in setting.methods}
    if same_split and not ours:
        differences = ", ".join(same_split[0].differences(published))
        text = f"The published figures are left out, since this run differs from the paper in: {differences}."
        yield Section(_TITLE, text)
    elif tables := [shown for table in published.get("tables", ()) if (shown := _beside_ours(table, ours))]:
        text = f"Our figures, with the published ones in brackets. These are from {published.get('credit')}"
        yield Section(_TITLE, text, tables)


def _beside_ours(table: dict[str, Any], ours: dict[str, Method]) -> ReportTable | None:
    """Lay out one table. Methods that did not run are left out, unless it is to be shown `whole`.

    Each column names a metric, a group of problems, and a suffix that turns the row's name into our method's.
    """
    digits = table.get("digits", 3)
    rows: list[Row] = []
    any_ran = False
    for name, figures in table["lines"].items():
        values = [_value(ours, name, table | column) for column in table["columns"]]
        asides = [f"({number(figure, digits)})" if figure else "" for figure in figures]
        cells = [Cell(number(value, digits), aside) for value, aside in zip(values, asides, strict=True)]
        any_ran |= (ran := not all(map(isnan, values)))
        if ran or table.get("whole"):
            rows.append([name, *cells])
    header = ["Method", *(column["title"] for column in table["columns"])]
    return ReportTable(table["title"], table.get("caption", ""), header, rows) if any_ran else None


def _value(ours: dict[str, Method], name: str, column: dict[str, Any]) -> float:
    if not (method := ours.get(name + column.get("suffix", ""))):
        return nan
    metric, dimension = column["metric"], column.get("dimension", 0)
    if metric.startswith(("train_", "validation_")):
        return float(method.folds.loc[method.folds["dimension"] == dimension, metric].mean())
    return method.score(metric, f"d={dimension}" if dimension else column.get("group", "all"))
