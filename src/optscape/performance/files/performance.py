"""`performance=files`: a table from the user's own results."""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

import numpy as np
from pydantic import field_validator

from optscape.core.arrays import State
from optscape.core.errors import InputError
from optscape.core.names import function_number, some
from optscape.core.problem import ProblemId, Suite
from optscape.core.runs import RUN, no_runs, padded
from optscape.core.table import Table
from optscape.optimizers.base import OneObjectiveSolver
from optscape.performance.files.records import CUSTOM_SUITE, Measure, Reading
from optscape.performance.files.results import CellKey, Results, describe_missing
from optscape.performance.files.sources import files_of, named, read_sources, stamps
from optscape.performance.live import Live
from optscape.performance.quality import QualityTable
from optscape.performance.runtime import RuntimeTable

# The settings that only some files can use, and what each is for.
_APPLIES_TO = {
    "target": "run times from logs, live solvers and tables with a column of targets",
    "instances": "single runs, in logs or tables",
    "repeats": "single runs, in logs or tables",
    "failed_runs": "run times from COCO logs",
    "measure": "tables. Logs give run times, precision or aocc",
    "column": "tables with a column of solvers",
    "penalty": "run times",
}


class Files(Reading, Live):
    """`performance=files`: a table from COCO logs, IOHprofiler logs or tables.

    It also takes the parameters of `Reading`, and the `penalty`.

    Parameters
    ----------
    path : str or list of str
        Folders, archives, tables or "kerschke2019". NAME=PATH names the solver of that path.
    missing : {"refuse", "drop"}, default "refuse"
        "drop" leaves out the problems on which a solver has no result, and the report lists them.
    solvers, budget_per_dimension, runs
        Solvers to run on the suite, as for `Live`. Their runs join those of the files.
    """

    path: tuple[str, ...]
    measure: Measure | None = None  # type: ignore[assignment]
    missing: Literal["refuse", "drop"] = "refuse"
    solvers: dict[str, OneObjectiveSolver] = {}  # noqa: RUF012

    @field_validator("path", mode="before")
    @classmethod
    def _listed(cls, path: Any) -> Any:
        if not path:
            raise ValueError("give a folder, an archive or a CSV file")
        return tuple(map(str, path if isinstance(path, list | tuple) else [path]))

    def files(self) -> tuple[Path, ...]:
        """List the files at the paths."""
        return tuple(file for _, path in map(named, self.path) for file in files_of(path))

    def has_runs(self) -> bool:
        """Return whether any cell has more than one value."""
        return bool(self.solvers) or any(len(runs) > 1 for runs in self.results().runs.values())

    def idle_keys(self) -> Mapping[str, str]:
        """Name the keys of live solvers, if there are none. A study may set them for its own table."""
        keys = () if self.solvers else ("runs",) if self.at_budget else ("budget_per_dimension", "runs")
        return dict.fromkeys(keys, "it is for live runs, and performance.solvers is empty")

    def results(self) -> Results:
        """Read the files, and refuse a setting that applies to none of them."""
        reading = Reading(**{key: getattr(self, key) for key in Reading.model_fields})
        results = _results(self.path, reading, stamps(self.files()))
        applied = results.applied | ({"target"} if self.solvers and not self.at_budget else set())
        applied |= {"penalty"} if results.measure == "ert" else set()
        applied |= {"measure"} if results.measure == self.measure else set()
        for key, users in _APPLIES_TO.items():
            if key not in applied and getattr(self, key) != Files.model_fields[key].default:
                raise InputError(f"`{key}` has no effect on these results. It is for {users}")
        return results

    def check(self, suite: Suite) -> None:
        """Refuse results that are from another suite, or that leave a solver without a value."""
        results = self.results()
        if self.solvers:
            super().check(suite)
        results.require_same_mixtures(suite)
        if self.solvers and results.measure in ("minimise", "maximise"):
            raise InputError("live solvers give run times, which cannot join a table of qualities")
        if both := sorted(set(self.solvers) & set(results.solvers)):
            raise InputError(f"{both[0]} is both a live solver and one of the files'")
        absent = [cell for cell in self._cells(results, suite) if cell not in results.runs]
        if len(results.solvers) + len(self.solvers) < 2:
            raise InputError(f"there is nothing to choose: the only solver is {results.solvers[0]}")
        if absent and (self.missing == "refuse" or len({c.problem for c in absent}) == len(suite.problems())):
            functions = dict.fromkeys(str(p._replace(dimension=0)) for p in results.problems)
            raise InputError(
                f"the results have {describe_missing(absent)}. They cover {some(list(functions), 30)}. "
                "Narrow suite.functions, suite.dimensions, performance.suite or performance.only, or set "
                "performance.missing=drop"
            )

    def table(self, suite: Suite, runs: Mapping[str, list[State]]) -> Table:
        """Make a table of run times or of qualities, whichever the files hold."""
        problems, results = suite.problems(), self.results()
        for remark in results.remarks:
            print(f"note: {remark}", file=sys.stderr)
        listed = [results.runs.get(cell, np.empty(0, RUN)) for cell in self._cells(results, suite)]
        count, solvers = len(results.solvers), results.solvers + sorted(self.solvers)
        cells = padded([listed[column::count] for column in range(count)] + self.live_runs(suite, runs))
        if self.at_budget:
            return self.table_at_budget(problems, solvers, cells)
        if results.measure != "ert":
            maximise = results.measure == "maximise"
            return QualityTable.of(
                problems, solvers, cells["value"], maximise=maximise, instances=cells["instance"]
            )
        table = RuntimeTable.of_runs(problems, solvers, cells, self.penalty)
        return table if self.has_runs() else replace(table, runs=no_runs())

    def _cells(self, results: Results, suite: Suite) -> Iterator[CellKey]:
        """Yield each solver on each of the suite's problems, as the files identify it: by name or number."""
        ids, given = suite.problem_ids(), {problem.function for problem in results.problems}
        stated = {name: self._stated_suite(results, suite, name) for name in {p.suite for p in ids}}
        spellings = {function.casefold(): function for function in given if isinstance(function, str)}
        dimensions = Counter(problem[:2] for problem in ids)
        for problem, number in zip(ids, suite.problems()["function"].tolist(), strict=True):
            function = function_number(str(problem.function))
            if isinstance(function, str) and function not in given:
                # A suite read from files numbers its names alphabetically, which no other file can know.
                by_number = number in given and not suite.replayed
                function = spellings.get(function.casefold(), number if by_number else function)
            listed = ProblemId(stated[problem.suite], function, problem.dimension)
            for solver in results.solvers:
                cell, plain = CellKey(listed, solver), CellKey(listed._replace(dimension=0), solver)
                # A table needs no column of dimensions for a function that has just one.
                stands_in = dimensions[problem[:2]] == 1 and cell not in results.runs
                yield plain if stands_in and plain in results.runs else cell

    def _stated_suite(self, results: Results, suite: Suite, name: str) -> str:
        """Return the suite under which the files list the study's problems of the suite `name`."""
        if name in results.suites:
            return name
        stated = " and ".join(results.suites)
        if len(suite.each()) > 1:
            raise InputError(f"the results have none that state the suite {name}, as each of several needs")
        # A suite that declares no benchmark may be any, unless it has names that the files do not use.
        names = {str(listed.function).casefold() for listed in results.problems}
        plausible = self.suite or not suite.names or not names.isdisjoint(map(str.casefold, suite.names))
        adopts = plausible and len(results.suites) == 1 and not suite.benchmark_name
        if adopts or stated in ("", CUSTOM_SUITE):
            return stated
        advice = "" if suite.benchmark_name else f". If it is, say so: performance.suite={results.suites[0]}"
        raise InputError(f"the results are from {stated}, which is not the study's suite, {name}{advice}")


@lru_cache(maxsize=4)
def _results(paths: tuple[str, ...], reading: Reading, _stamps: object) -> Results:
    """Planning asks once for each experiment, so results are kept for as long as the files are unchanged."""
    pairs = map(named, dict.fromkeys(paths))
    return Results([source for name, path in pairs for source in read_sources(path, reading, name)], reading)
