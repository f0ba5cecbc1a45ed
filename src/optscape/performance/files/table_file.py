"""A table of ERTs, runs or qualities. A long one has a solver column, and a wide one a column per solver."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from optscape.core.arrays import Bools, Floats, Ints
from optscape.core.names import from_text, function_number
from optscape.core.problem import ProblemId
from optscape.core.sheets.numerals import MISSING
from optscape.core.sheets.sheet import SUMMARY, Sheet, read_sheets
from optscape.performance.files.records import Measure, Reading, Record, Source

#: The names of the columns that say what was run.
KEYS = {
    "suite": r"(benchmark ?)?suite",
    "solver": r"(solver|algorithm|algo?|optimi[sz]er|method)( ?(name|id))?",
    "function": r"(function|func?|f|problem)( ?(name|id))?",
    "dimension": r"dimensions?|dim|d",
    "instance": r"(instance|inst)( ?id)?|iid",
    "run": r"(run|trial)( ?id)?|repetition|rep|seed",
    "budget": r"budget|max ?f?evals",
    "target": r"target",
}
#: The names of the columns that say how it went, in a long table.
VALUES = {
    "ert": r"ert|art|expected (running|run) ?time",
    "evaluations": r"f?evals|(function )?evaluations|nfev",
    "success": r"success(ful)?|solved|reached|hit",
}
_IGNORED = re.compile(r"|#|unnamed: [\d.]+|\.\.\.1|level_0|index|idx|id|row|no\.?|(note|comment|remark)s?")
#: In a long table, the rows that average a solver's results stand in the place of a function.
_MEAN = r"mean|average|avg|median|total|overall"
_TRUE = r"1([.,]0)?|true|t|yes|y|wahr|vrai"
_FALSE = r"0([.,]0)?|false|f|no|n|falsch|faux"
_ASK = "say what the values are: measure is ert, runs, minimise or maximise"

#: The column of each of the `KEYS` and `VALUES` that a table has.
Known = dict[str, int]


class Values(NamedTuple):
    """The results in the N rows of a table."""

    measure: Measure
    #: The C columns that hold them.
    columns: list[int]
    #: As in `Record`, each of shape (N, C).
    values: Floats
    spent: Floats


def read_tables(path: Path, reading: Reading) -> Iterator[Source]:
    """The results in a CSV file, or on each sheet of a workbook."""
    for sheet in read_sheets(path):
        if "function" not in (known := sheet.find(KEYS | VALUES)):
            raise sheet.header_error("no column is named function or problem; a table needs such a header")
        if not len(sheet := sheet.select(~sheet.cells(known["function"]).where(_MEAN))):
            raise sheet.error("found no rows of numbers")
        if "target" in known and reading.target is not None:
            chosen = np.isclose(sheet.numbers([known["target"]])[:, 0], reading.target, atol=0)
            if not len(sheet := sheet.select(chosen)):
                raise sheet.error(f"no row has the target {reading.target:g}")
        values = read_values(sheet, known, other_columns(sheet, known), reading)
        applied = {"measure", "column" * ("solver" in known), "target" * ("target" in known)}
        yield Source(sheet.text.name, values.measure, list(_records(sheet, known, *values)), applied)


def other_columns(sheet: Sheet, known: Known) -> list[int]:
    """The columns that are not `known`, and hold neither an index nor notes."""
    unknown = (column for column in sheet.columns if column not in known.values())
    return [column for column in unknown if not _IGNORED.fullmatch(sheet.header[column].lower())]


def read_values(sheet: Sheet, known: Known, others: list[int], reading: Reading) -> Values:
    """The results in a table, which stand in one of its `others` columns or, if it is wide, in all."""
    measure, columns = (_long_values if "solver" in known else _wide_values)(sheet, known, others, reading)
    _refuse_mixture(sheet, known, "target", "choose one with the option `target`")
    if measure in ("minimise", "maximise"):
        _refuse_mixture(sheet, known, "budget", "keep the rows of one budget")
    values = sheet.numbers(columns)
    if measure in ("ert", "runs"):
        sheet.refuse(values < 1, columns, f"is less than one evaluation. For a quality, {_ASK}")
    if measure == "ert" and columns[1:] and len(sheet) > 3 and (np.fmin.reduce(values, axis=1) == 1).all():
        raise sheet.error("every row's least value is 1: these are relative ERTs; give them in evaluations")
    if measure == "runs":
        return Values(measure, columns, *_runs(sheet, known, values, columns))
    return Values(measure, columns, values, np.zeros_like(values))


def _long_values(
    sheet: Sheet, known: Known, others: list[int], reading: Reading
) -> tuple[Measure, list[int]]:
    """What the values of a long table measure, and their one column."""
    usual: dict[Measure, int | None] = {"ert": known.get("ert"), "runs": known.get("evaluations")}
    implied = {column: measure for measure, column in reversed(usual.items()) if column is not None}
    if reading.column is not None:
        columns = [sheet.named(reading.column)]
    else:
        columns = [column for column, measure in implied.items() if reading.measure in (None, measure)][-1:]
    if len(columns := columns or list(filter(sheet.has_numbers, others))) != 1:
        choice = f"the values could be {sheet.describe(*columns)}; name the column"
        raise sheet.header_error(choice if columns else "no column holds values")
    if not (measure := reading.measure or implied.get(columns[0])):
        raise sheet.header_error(f"{sheet.describe(*columns)} could mean anything; {_ASK}")
    return measure, columns


def _wide_values(
    sheet: Sheet, known: Known, others: list[int], reading: Reading
) -> tuple[Measure, list[int]]:
    """What the values of a wide table measure, and the solvers' columns."""
    if clashes := [known[key] for key in VALUES if key in known]:
        raise sheet.header_error(f"there is {sheet.describe(min(clashes))}, but none named solver")
    # A column such as Mean sums up the solvers, and is not one of them.
    if not (columns := [c for c in others if not re.fullmatch(SUMMARY, sheet.header[c].lower())]):
        raise sheet.header_error("no column is named solver, and none is left for a solver's values")
    if repeated := [sheet.header[c] for c in columns if sheet.header.count(sheet.header[c]) > 1]:
        raise sheet.header_error(f"two columns are named '{repeated[0]}'")
    if not reading.measure and known.keys() & {"instance", "run", "budget"}:
        raise sheet.header_error(f"the table seems to have a row for each run; {_ASK}")
    return reading.measure or "ert", columns


def _records(
    sheet: Sheet, known: Known, measure: Measure, columns: list[int], values: Floats, spent: Floats
) -> Iterator[Record]:
    """A record for each cell of these columns."""
    size = len(sheet)
    suites = map(str.lower, sheet.labels(known["suite"]).tolist()) if "suite" in known else [""] * size
    functions = map(function_number, sheet.labels(known["function"]).tolist())
    dimensions = sheet.whole_numbers(known["dimension"], 1).tolist() if "dimension" in known else [0] * size
    instances: Any = sheet.whole_numbers(known["instance"]).tolist() if "instance" in known else [None] * size
    problems = list(map(ProblemId, suites, functions, dimensions, instances))
    solvers = sheet.labels(known["solver"], exact=True).tolist() if "solver" in known else []
    for rows in _alike(sheet, known, "solver") if measure == "ert" else ():
        if len(rows) > 1:
            cause = f"line {sheet.lines[rows[0]]} has an ERT for the same problem; give one, or give the runs"
            raise sheet.error(cause, sheet.lines[rows[1]])
    for column, own, costs in zip(columns, values.T.tolist(), spent.T.tolist(), strict=True):
        yield from map(Record, solvers or [from_text(sheet.header[column])] * size, problems, own, costs)


def failures(
    sheet: Sheet,
    column: int,
    values: Floats,
    good: str = _TRUE,
    bad: str = _FALSE,
    words: str = "true or false",
) -> Bools:
    """Which runs failed, with shape (N, 1). Only a run without a value may be neither `good` nor `bad`."""
    cells = sheet.cells(column)
    missing = cells.where(MISSING.pattern) & np.isnan(values[:, 0])
    sheet.refuse(~cells.where(f"{good}|{bad}") & ~missing, [column], f"should be {words}")
    return cells.where(bad)[:, None]


def _runs(sheet: Sheet, known: Known, evaluations: Floats, columns: list[int]) -> tuple[Floats, Floats]:
    """When each run reached the target, and what it spent. A failure has `success` false, or is Inf."""
    budget = sheet.numbers([known["budget"]]) if "budget" in known else np.nan
    if (success := known.get("success")) is not None:
        failed = failures(sheet, success, evaluations)
        sheet.refuse(~failed & np.isinf(evaluations), columns, "cannot be a success")
    elif "budget" in known:
        failed = np.isinf(evaluations)
        advice = "write Inf for a failure, or add a success column"
        sheet.refuse(~failed & (evaluations >= budget), columns, f"uses up the budget: {advice}")
    else:
        raise sheet.header_error(
            "runs need a column named success, or one named budget with Inf for a failure"
        )
    spent = np.where(np.isfinite(evaluations), evaluations, budget)
    unknown = failed & ~(np.isfinite(spent) & (spent >= 1))
    sheet.refuse(unknown, columns, "does not say what the failed run spent; give that, or a budget column")
    return np.where(failed, np.inf, evaluations), spent


def _alike(sheet: Sheet, known: Known, key: str) -> list[Ints]:
    """The groups of rows that agree in their suite, function and dimension, and in one more key."""
    keys = known.keys() & {"suite", "function", "dimension", key}
    return sheet.groups(sheet.cells(known[key], exact=key == "solver") for key in keys)


def _refuse_mixture(sheet: Sheet, known: Known, key: str, advice: str) -> None:
    """The rows of one problem have to measure the same thing."""
    if key in known:
        texts = np.array(sheet.cells(known[key]).tolist())
        for rows in _alike(sheet, known, "instance"):
            for row in rows[texts[rows] != texts[rows[0]]]:
                cause = f"this problem has the {key}s {texts[rows[0]]} and {texts[row]}; {advice}"
                raise sheet.error(cause, sheet.lines[row])
