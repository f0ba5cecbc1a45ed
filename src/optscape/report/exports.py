"""The report's numbers as CSV files."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from optscape.core.names import as_text
from optscape.report.results import ExperimentResult


def write_scores(results: Sequence[ExperimentResult], folder: Path) -> str:
    """Write every metric of every group to scores.csv, and return the file's name."""
    columns = ["group", "metric", "value", "low", "high"]
    return _write([_labelled(result, result.scores[columns]) for result in results], folder / "scores.csv")


def write_choices(results: Sequence[ExperimentResult], folder: Path) -> str:
    """Write each test row's choice to choices.csv, and return the file's name."""
    columns = ["fold", "function", "dimension", "instance", "repetition", "choice", "evaluations"]
    frames = []
    for result in results:
        names = result.folds["name"].to_numpy()[result.rows["fold"]]
        rows = result.rows.assign(fold=names, choice=result.choices)
        if functions := result.table.function_names():
            rows["function"] = rows["function"].map(functions)
        frames.append(_labelled(result, rows[columns]))
    return _write(frames, folder / "choices.csv")


def distinct_tables(results: Sequence[ExperimentResult]) -> list[ExperimentResult]:
    """Return one result for each distinct performance table."""
    first: dict[int, ExperimentResult] = {}
    for result in results:
        first.setdefault(id(result.table), result)
    return list(first.values())


def write_costs(results: Sequence[ExperimentResult], folder: Path) -> str:
    """Write every cell of the performance tables to costs.csv, and return the file's name."""
    frames = []
    for result in distinct_tables(results):
        table, label = result.table, result.label
        problem, solver = np.indices(table.values.shape).reshape(2, -1)
        columns = {
            "table": label.performance + label.variant,
            "seed": label.seed,
            "function": (table.names if len(table.names) else table.problems["function"])[problem],
            "dimension": table.problems["dimension"][problem],
            "solver": np.array(table.options)[solver],
            "value": table.values.ravel(),
            "cost": table.costs.ravel(),
        }
        frames.append(pd.DataFrame(columns))
    return _write(frames, folder / "costs.csv", digits=12)


def _labelled(result: ExperimentResult, frame: pd.DataFrame) -> pd.DataFrame:
    """Put the result's method, split and seed in front of the frame's columns."""
    label = {key: getattr(result.label, key) for key in ("method", "split", "seed")}
    return frame.assign(**label)[[*label, *frame.columns]]


def _write(frames: list[pd.DataFrame], path: Path, digits: int = 7) -> str:
    frame = pd.concat(frames)
    for column in {"method", "split", "fold", "function", "choice", "table", "solver"} & set(frame.columns):
        frame[column] = frame[column].map({name: as_text(str(name)) for name in frame[column].unique()})
    frame.to_csv(path, index=False, float_format=f"%.{digits}g", lineterminator="\n")
    return path.name
