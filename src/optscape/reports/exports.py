"""The report's numbers as CSV files."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from optscape.core.names import as_text
from optscape.core.table import Table
from optscape.performance.identity import IdentityTable
from optscape.reports.page import Section
from optscape.reports.reading import TEXT_COLUMNS
from optscape.reports.results import ExperimentResult, distinct_tables

_SCORES = ["group", "metric", "value", "low", "high"]
_CHOICES = ["fold", "function", "dimension", "instance", "repetition", "choice", "evaluations"]


def write_csv_files(results: Sequence[ExperimentResult], folder: Path) -> list[str]:
    """Write scores.csv and, for selection, choices.csv and costs.csv. Return the files' names."""
    names = [
        write_csv((labelled(result, result.scores[_SCORES]) for result in results), folder / "scores.csv")
    ]
    if choosing := [result for result in results if not isinstance(result.table, IdentityTable)]:
        names.append(write_csv(map(_choices, choosing), folder / "choices.csv"))
        names.append(write_csv(map(_costs, distinct_tables(choosing)), folder / "costs.csv", digits=12))
    return names


def write_data(sections: Sequence[Section], folder: Path) -> list[str]:
    """Write a CSV file for each name in the sections' `data`, and return the files' names."""
    names = dict.fromkeys(name for section in sections for name in section.data)
    return [write_csv((s.data[name] for s in sections if name in s.data), folder / name) for name in names]


def identified(frame: pd.DataFrame, table: Table) -> pd.DataFrame:
    """Give each `function` by its own name or number, after its `suite` if there are several."""
    frame = frame.copy()
    if len(set(suites := table.suites.tolist())) > 1:
        suite_of = dict(zip(table.problems["function"].tolist(), suites, strict=True))
        frame.insert(list(frame).index("function"), "suite", frame["function"].map(suite_of))
    if functions := table.function_names():
        frame["function"] = frame["function"].map(functions)
    return frame


def labelled(result: ExperimentResult, frame: pd.DataFrame, seed: bool = True) -> pd.DataFrame:
    """Put the result's method, split and seed in front of the frame's columns."""
    label = {key: getattr(result.label, key) for key in ("method", "split", *["seed"] * seed)}
    return frame.assign(**label)[[*label, *frame.columns]]


def _choices(result: ExperimentResult) -> pd.DataFrame:
    """Return each test row's choice."""
    rows = result.rows.assign(fold=result.rows["fold"].map(result.folds["name"]), choice=result.choices)
    return labelled(result, identified(rows[_CHOICES], result.table))


def _costs(result: ExperimentResult) -> pd.DataFrame:
    """Return every cell of the performance table."""
    table, label = result.table, result.label
    problem, solver = np.indices(table.values.shape).reshape(2, -1)
    columns = {
        "table": label.performance + label.variant,
        "seed": label.seed,
        **({"suite": table.suites[problem]} if len(set(table.suites)) > 1 else {}),
        "function": (table.names if len(table.names) else table.problems["function"])[problem],
        **{name: table.problems[name][problem] for name in table.key[1:]},
        "solver": np.array(table.options)[solver],
    }
    return pd.DataFrame(columns).assign(value=table.values.ravel(), cost=table.costs.ravel())


def write_csv(frames: Iterable[pd.DataFrame], path: Path, digits: int = 7) -> str:
    """Write the frames as one file, with names that no spreadsheet will run, and return its name."""
    frame = pd.concat(frames)
    for column in {*TEXT_COLUMNS, "function"} & set(frame.columns):
        frame[column] = frame[column].map(
            {name: as_text(str(name)) for name in frame[column].dropna().unique()}
        )
    frame.to_csv(path, index=False, float_format=f"%.{digits}g", lineterminator="\n")
    return path.name
