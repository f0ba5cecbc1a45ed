"""`performance=files`: a table from the user's own results."""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

import numpy as np
from pydantic import PositiveInt, field_validator

from optscape.core.arrays import Floats, State
from optscape.core.errors import InputError
from optscape.core.names import function_number, some
from optscape.core.problem import Suite
from optscape.core.table import Benchmark, Table
from optscape.optimizers.base import OneObjectiveSolver
from optscape.performance.files.records import DEFAULT_TARGET, Reading
from optscape.performance.files.results import Cell, Results, describe_missing
from optscape.performance.files.sources import files_of, read_sources
from optscape.performance.live import Live
from optscape.performance.quality import QualityPerformance, QualityTable
from optscape.performance.runtime import RuntimePerformance, RuntimeTable
from optscape.problems.bbob import Bbob


class _Joining(Live):
    solvers: dict[str, OneObjectiveSolver]  # One will do.


class Files(Reading, RuntimePerformance):
    #: Folders, archives, CSV files or `kerschke2019`. NAME=PATH names the solver of that path.
    path: tuple[str, ...]
    #: `drop` leaves out the problems on which a solver has no result, and the report lists them.
    missing: Literal["refuse", "drop"] = "refuse"
    #: Solvers to run on the suite, whose ERTs join those of the files.
    solvers: dict[str, OneObjectiveSolver] = {}  # noqa: RUF012
    budget_per_dimension: PositiveInt = 1000
    runs: PositiveInt = 1

    @field_validator("path", mode="before")
    @classmethod
    def _listed(cls, path: Any) -> Any:
        if not path:
            raise ValueError("give a folder, an archive or a CSV file")
        return tuple(map(str, path if isinstance(path, list | tuple) else [path]))

    @property
    def baselines(self) -> tuple[str, ...]:  # type: ignore[override]
        return (
            QualityPerformance if self.measure in ("minimise", "maximise") else RuntimePerformance
        ).baselines

    def files(self) -> tuple[Path, ...]:
        return tuple(file for _, path in map(_named, self.path) for file in files_of(path))

    def results(self) -> Results:
        """Planning asks once for each experiment, so they are kept while the files stay as they are."""
        reading = Reading(**{key: getattr(self, key) for key in Reading.model_fields})
        stamps = tuple((file.absolute(), (s := file.stat()).st_mtime_ns, s.st_size) for file in self.files())
        return _results(self.path, reading, stamps)

    def benchmarks(self) -> Mapping[str, Benchmark]:
        return self._live().benchmarks() if self.solvers else {}

    def check(self, suite: Suite) -> None:
        if self.solvers:
            self._live().check(suite)
        results = self.results()
        shipped = type(suite).__module__.startswith("optscape.problems.")
        if shipped and results.suite and results.suite.startswith("bbob") != isinstance(suite, Bbob):
            raise InputError(f"the results are from {results.suite}, which is not the study's suite")
        if (results.measure != "ert") != (self.measure in ("minimise", "maximise")):
            raise InputError(f"measure={self.measure} is for CSV files, and these results are run times")
        if self.solvers and results.measure != "ert":
            raise InputError("live solvers give run times, which cannot join a table of qualities")
        if both := sorted(set(self.solvers) & set(results.solvers)):
            raise InputError(f"{both[0]} is both a live solver and one of the files'")
        if len(results.solvers) + len(self.solvers) < 2:
            raise InputError(f"there is nothing to choose: the only solver is {results.solvers[0]}")
        absent = [cell for cell, values in self._cells(suite) if not values]
        lacking = {cell[:2] for cell in absent}
        if absent and (self.missing == "refuse" or len(lacking) == len(suite.problems())):
            functions = list(dict.fromkeys(str(function) for function, _ in results.problems))
            raise InputError(
                f"the results have {describe_missing(absent)}. They cover the functions "
                f"{some(functions, 30)}. Narrow suite.functions, suite.dimensions or performance.only, "
                "or set performance.missing=drop"
            )

    def table(self, suite: Suite, runs: Mapping[str, list[State]]) -> Table:
        problems, results = suite.problems(), self.results()
        for remark in results.remarks():
            print(f"note: {remark}", file=sys.stderr)
        values = _padded([values for _, values in self._cells(suite)]).reshape(
            len(problems), len(results.solvers), -1
        )
        if results.measure != "ert":
            return QualityTable.of(problems, results.solvers, values, maximise=results.measure == "maximise")
        solvers, ert = results.solvers, values[..., 0]
        if self.solvers:
            live = self._live().erts(suite, runs)
            solvers, ert = solvers + sorted(self.solvers), np.hstack([ert, live])
        return RuntimeTable.of(problems, solvers, ert, self.penalty)

    def _live(self) -> Live:
        target = DEFAULT_TARGET if self.target is None else self.target
        return _Joining(
            solvers=self.solvers,
            budget_per_dimension=self.budget_per_dimension,
            runs=self.runs,
            target=target,
        )

    def _cells(self, suite: Suite) -> Iterator[tuple[Cell, list[float]]]:
        """Every solver on each of the suite's problems, which the files may give by name or by number."""
        results, names, problems = self.results(), suite.names_in(dict(suite)), suite.problems().tolist()
        given = {function for function, _ in results.problems}
        folded = {function.casefold(): function for function in given if isinstance(function, str)}
        dimensions = Counter(function for function, _ in problems)
        for number, dimension in problems:
            function = function_number(names[number - 1]) if names else number
            if isinstance(function, str) and function not in given:
                # A suite read from files numbers its names alphabetically, which no other file can know.
                by_number = number in given and not suite.replayed
                function = folded.get(function.casefold(), number if by_number else function)
            for solver in results.solvers:
                values = results.values.get(cell := Cell(function, dimension, solver), [])
                if not values and dimensions[number] == 1:
                    values = results.values.get(cell._replace(dimension=0), [])
                yield cell, values


@lru_cache(maxsize=4)
def _results(paths: tuple[str, ...], reading: Reading, _stamps: object) -> Results:
    named = map(_named, dict.fromkeys(paths))
    return Results([source for name, path in named for source in read_sources(path, reading, name)], reading)


def _named(text: str) -> tuple[str | None, str]:
    name, _, path = text.partition("=")
    return (name, path) if name and path and not Path(text).expanduser().exists() else (None, text)


def _padded(lists: list[list[float]]) -> Floats:
    values = np.full((len(lists), max(1, *map(len, lists))), np.nan)
    for line, own in zip(values, lists, strict=True):
        line[: len(own)] = own
    return values
