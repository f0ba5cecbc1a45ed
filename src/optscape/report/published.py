"""A paper's tables, with each of its figures beside ours. The files in conf/published/ give their layout."""

from collections.abc import Sequence
from math import isnan, nan
from typing import Any

from optscape.report.page import Cell, Plot, ReportTable, Row, Section, number
from optscape.report.results import ExperimentResult, Method, settings

_TITLE = "Beside the paper"


def sections(published: dict[str, Any], results: Sequence[ExperimentResult]) -> list[Section]:
    """Return the paper's tables, or say why none of our figures can stand beside them."""
    same_split = [setting for setting in settings(results) if setting.split == published.get("split")]
    comparable = [setting for setting in same_split if setting.comparable(published)]
    if same_split and not comparable:
        differences = ", ".join(same_split[0].differences(published))
        text = f"The published figures are left out, since this run differs from the paper in: {differences}."
        return [Section(_TITLE, text)]
    ours = {method.label.method: method for setting in comparable for method in setting.methods}
    tables = [_beside_ours(table, ours) for table in published.get("tables", ())]
    blocks: list[ReportTable | Plot] = [table for table in tables if table]
    text = f"Our figures, with the published ones in brackets. These are from {published.get('credit')}"
    return [Section(_TITLE, text, blocks)] if blocks else []


def _beside_ours(table: dict[str, Any], ours: dict[str, Method]) -> ReportTable | None:
    """Lay out one table. Methods that did not run are left out, unless it is to be shown `whole`.

    Each column names a metric, a group of problems, and a suffix that turns the row's name into our method's.
    """
    digits = table.get("digits", 3)
    rows: list[Row] = []
    any_ran = False
    for name, figures in table["lines"].items():
        cells, values = [], []
        for column, figure in zip(table["columns"], figures, strict=True):
            method = ours.get(name + column.get("suffix", ""))
            values.append(
                _value(method, column.get("metric", table.get("metric")), column) if method else nan
            )
            cells.append(Cell(number(values[-1], digits), f"({number(figure, digits)})" if figure else ""))
        any_ran |= (ran := not all(map(isnan, values)))
        if ran or table.get("whole"):
            rows.append([name, *cells])
    header = ["Method", *(column["title"] for column in table["columns"])]
    return ReportTable(table["title"], table.get("caption", ""), header, rows) if any_ran else None


def _value(method: Method, metric: str, column: dict[str, Any]) -> float:
    dimension = column.get("dimension", 0)
    if metric.startswith(("train_", "validation_")):
        return float(method.folds.loc[method.folds["dimension"] == dimension, metric].mean())
    return method.score(metric, f"d={dimension}" if dimension else column.get("group", "all"))
