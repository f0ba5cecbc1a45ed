"""A table of ERTs, runs or qualities. A long one has a solver column, and a wide one a column per solver."""

import re
from collections.abc import Iterator
from itertools import repeat
from pathlib import Path
from typing import Any

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.names import from_text, function_number
from optscape.core.numerals import MISSING
from optscape.core.problem import ProblemId
from optscape.core.sheet import SUMMARY, Sheet, read_sheets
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
_IGNORED = re.compile(r"|#|unnamed: \d+|index|idx|id|row|no\.?|(note|comment|remark)s?")
#: In a long table, the rows that average a solver's results stand in the place of a function.
_MEAN = re.compile(r"mean|average|avg|median|total|overall")
_TRUE = re.compile(r"1([.,]0)?|true|t|yes|y|wahr|vrai")
_FALSE = re.compile(r"0([.,]0)?|false|f|no|n|falsch|faux")
_ASK = "say what the values are: measure is ert, runs, minimise or maximise"


def read_tables(path: Path, reading: Reading) -> Iterator[Source]:
    """The results in a CSV file, or on each sheet of a workbook."""
    for sheet in read_sheets(path):
        table = _ResultTable(sheet, reading)
        measure, columns = table.long_values() if "solver" in table.known else table.wide_values()
        applied = {"measure", "column" * ("solver" in table.known), "target" * ("target" in table.known)}
        yield Source(str(sheet.origin), measure, list(table.records(measure, columns)), applied)


class _ResultTable:
    """A sheet of results. `known` holds the columns with the usual names, and `others` the rest."""

    def __init__(self, sheet: Sheet, reading: Reading) -> None:
        sheet.require_rows()
        if not sheet.header:
            raise sheet.error(
                "there is no header; it should name function, dimension, and solver or each solver"
            )
        self.sheet, self.header, self.reading = sheet, sheet.header, reading
        self.known = sheet.find(KEYS)
        if "function" not in self.known:
            raise self._header_error("no column is named function or problem")
        if "solver" in self.known:
            self.known |= sheet.find(VALUES)
        self.sheet = sheet.select(~sheet.cells(self.known["function"]).where(_MEAN.fullmatch))
        self.others = [
            column
            for column, name in enumerate(self.header)
            if column not in self.known.values() and not _IGNORED.fullmatch(name.lower())
        ]

    def long_values(self) -> tuple[Measure, list[int]]:
        """What the values of a long table measure, and their one column."""
        sheet, known, measure = self.sheet, self.known, self.reading.measure
        if self.reading.column is not None:
            column = sheet.named(self.reading.column)
        elif "ert" in known and measure in (None, "ert"):
            column = known["ert"]
        elif "evaluations" in known and measure in (None, "runs"):
            column = known["evaluations"]
        elif len(numeric := list(filter(sheet.has_numbers, self.others))) == 1:
            [column] = numeric
        else:
            choices = " or ".join(map(sheet.describe, numeric))
            cause = f"the values could be {choices}; name the column" if numeric else "no column holds values"
            raise self._header_error(cause)
        implied: dict[int | None, Measure] = {known.get("ert"): "ert", known.get("evaluations"): "runs"}
        if not (measure := measure or implied.get(column)):
            raise self._header_error(f"{sheet.describe(column)} could mean anything; {_ASK}")
        return measure, [column]

    def wide_values(self) -> tuple[Measure, list[int]]:
        """What the values of a wide table measure, and the solvers' columns."""
        if clash := self.sheet.find(VALUES):
            raise self._header_error(
                f"there is {self.sheet.describe(min(clash.values()))}, but none named solver"
            )
        # A column such as Mean sums up the solvers, and is not one of them.
        columns = [column for column in self.others if not SUMMARY.fullmatch(self.header[column].lower())]
        names = [self.header[column] for column in columns]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise self._header_error(f"two columns are named '{repeated[0]}'")
        if not names:
            raise self._header_error("no column is named solver, and none is left for a solver's values")
        if not self.reading.measure and self.known.keys() & {"instance", "run", "budget"}:
            raise self._header_error(f"the table seems to have a row for each run; {_ASK}")
        return self.reading.measure or "ert", columns

    def records(self, measure: Measure, columns: list[int]) -> Iterator[Record]:
        """A record for each cell of these columns."""
        known = self.known
        if "target" in known and self.reading.target is not None:
            chosen = np.isclose(self.sheet.numbers([known["target"]])[:, 0], self.reading.target, atol=0)
            if not chosen.any():
                raise self.sheet.error(f"no row has the target {self.reading.target:g}")
            self.sheet = self.sheet.select(chosen)
        self._refuse_mixture("target", "choose one with the option `target`")
        if measure in ("minimise", "maximise"):
            self._refuse_mixture("budget", "keep the rows of one budget")
        sheet = self.sheet
        values = sheet.numbers(columns)
        spent = np.zeros_like(values)
        if measure in ("ert", "runs"):
            sheet.refuse(values < 1, columns, f"is less than one evaluation. For a quality, {_ASK}")
        if (
            measure == "ert"
            and len(columns) > 1
            and len(values) > 3
            and (np.fmin.reduce(values, axis=1) == 1).all()
        ):
            raise sheet.error(
                "every row's least value is 1: these are relative ERTs; give them in evaluations"
            )
        if measure == "runs":
            values, spent = self._runs(values, columns)
        suites = map(str.lower, sheet.labels(known["suite"]).tolist()) if "suite" in known else repeat("")
        functions = map(function_number, sheet.labels(known["function"]).tolist())
        dimensions = (
            sheet.whole_numbers(known["dimension"], 1).tolist() if "dimension" in known else repeat(0)
        )
        instances: Any = (
            sheet.whole_numbers(known["instance"]).tolist() if "instance" in known else repeat(None)
        )
        problems = list(map(ProblemId, suites, functions, dimensions, instances))
        if measure == "ert":
            self._refuse_repeats()
        for place, column in enumerate(columns):
            solvers = (
                sheet.labels(known["solver"], exact=True).tolist()
                if "solver" in known
                else repeat(from_text(self.header[column]))
            )
            yield from map(Record, solvers, problems, values[:, place].tolist(), spent[:, place].tolist())

    def _runs(self, evaluations: Floats, columns: list[int]) -> tuple[Floats, Floats]:
        """When each run reached the target, and what it spent. A failure has `success` false, or is Inf."""
        sheet, known = self.sheet, self.known
        budget = sheet.numbers([known["budget"]]) if "budget" in known else np.nan
        if "success" in known:
            cells = sheet.cells(known["success"])
            failed = cells.where(_FALSE.fullmatch)[:, None]
            missing = cells.where(MISSING.fullmatch) & np.isnan(evaluations[:, 0])
            stated = cells.where(_TRUE.fullmatch) | failed[:, 0] | missing
            sheet.refuse(~stated, [known["success"]], "should be true or false")
            sheet.refuse(~failed & np.isinf(evaluations), columns, "cannot be a success")
        elif "budget" in known:
            failed = np.isinf(evaluations)
            advice = "write Inf for a failure, or add a success column"
            sheet.refuse(~failed & (evaluations >= budget), columns, f"uses up the budget: {advice}")
        else:
            raise self._header_error(
                "runs need a column named success, or one named budget with Inf for each failure"
            )
        spent = np.where(np.isfinite(evaluations), evaluations, budget)
        unknown = failed & ~(np.isfinite(spent) & (spent >= 1))
        sheet.refuse(
            unknown, columns, "does not say what the failed run spent; give that, or a budget column"
        )
        return np.where(failed, np.inf, evaluations), spent

    def _first_alike(self, *keys: str) -> Iterator[tuple[int, int]]:
        """Each row, with the first row that agrees with it in those of these keys that the table has."""
        codes = [self.sheet.cells(self.known[key]).codes.tolist() for key in keys if key in self.known]
        firsts: dict[tuple[int, ...], int] = {}
        return ((row, firsts.setdefault(own, row)) for row, own in enumerate(zip(*codes, strict=True)))

    def _refuse_mixture(self, key: str, advice: str) -> None:
        """The rows of one problem have to measure the same thing."""
        if key not in self.known:
            return
        texts = self.sheet.cells(self.known[key]).tolist()
        for row, first in self._first_alike("suite", "function", "dimension", "instance"):
            if texts[row] != texts[first]:
                cause = f"this problem has the {key}s {texts[first]} and {texts[row]}; {advice}"
                raise self.sheet.error(cause, self.sheet.lines[row])

    def _refuse_repeats(self) -> None:
        lines = self.sheet.lines
        for row, first in self._first_alike("suite", "solver", "function", "dimension"):
            if row != first:
                cause = f"line {lines[first]} has an ERT for the same problem; give one, or give the runs"
                raise self.sheet.error(cause, lines[row])

    def _header_error(self, cause: str) -> InputError:
        return self.sheet.error(cause, self.sheet.header_line)
