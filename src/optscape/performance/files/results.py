"""Merges the records of several sources into cells, each of one solver on one problem."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Array
from optscape.core.errors import InputError
from optscape.core.names import some
from optscape.core.problem import ProblemId, Suite
from optscape.core.runs import NO_INSTANCE, RUN, mean_of_runs
from optscape.performance.files.records import Reading, Record, Source
from optscape.performance.runtime import expected_running_time

# What loggers call a solver that was given no name.
_UNNAMED = {"", "ALG", "algorithm_name", "PUT ALGORITHM NAME"}
_MIXTURES_TRIED = 3
_RENAME = "To name a source's solver, give it as NAME=PATH"


class CellKey(NamedTuple):
    """Names a cell of the table: one solver on one problem, over all its instances."""

    problem: ProblemId
    solver: str

    def __str__(self) -> str:
        return f"{self.solver} on {self.problem}"


class Results:
    """The records that `reading` selects, by cell. Records of different suites never share a cell.

    Attributes
    ----------
    measure : {"ert", "minimise", "maximise", "precision", "aocc"}
        What the values are.
    suites, solvers : list of str
        The names, sorted. The one suite is "" if no file states any.
    problems : list of ProblemId
        Every problem on which some solver has a record.
    runs : dict of CellKey to ndarray of `optscape.core.runs.RUN`
        Each cell's runs. An ERT counts as one run. A missing cell has no key.
    applied : set of str
        The settings that had an effect on some file.
    remarks : list of str
        What the user should know about the values.
    """

    def __init__(self, sources: Sequence[Source], reading: Reading) -> None:
        selected = _select(sources, reading)
        used = {id(source): source for source, _ in selected}.values()
        measures = {source.measure.replace("runs", "ert"): source.name for source in used}
        self.measure = _only(measures, "differ in their measure, and cannot make one table")
        # A table that states no suite belongs to that of the files beside it.
        suites = {record.problem.suite: source.name for source, record in selected}
        silent = suites.pop("", "")
        unstated = silent and _only(suites, f"differ, and {silent} states no suite: set the option `suite`")
        cells: dict[CellKey, list[tuple[Source, Record]]] = defaultdict(list)
        instances = set(reading.instances or ())
        for source, record in selected:
            suite, function, dimension, instance = record.problem
            if instance is None and source.measure != "ert" and (instances or reading.repeats == "first"):
                raise InputError(f"{source.name} does not give each run's instance, so none can be chosen")
            found = cells[CellKey(ProblemId(suite or unstated, function, dimension), record.solver)]
            if not math.isnan(record.value) and (not instances or instance is None or instance in instances):
                found.append((source, record))
        self.runs = {cell: _merged(cell, found, reading) for cell, found in cells.items() if found}
        if not self.runs:
            raise InputError(f"{sources[0].name}: no result is left{' on these instances' * bool(instances)}")
        self.solvers = sorted({cell.solver for cell in cells})
        problems = {cell.problem for cell in cells}
        self.problems = sorted(problems, key=lambda p: (p.suite, isinstance(p.function, str), p))
        self.suites = sorted({problem.suite for problem in self.problems})
        self.applied = {key for source in used for key in source.applied}
        self.applied |= {"instances", "repeats"} if any(s.measure != "ert" for s in used) else set()
        self._samples = {problem: sample for source in used for problem, sample in source.samples.items()}
        self.remarks = _remarks([*used, *(s for s in sources if not s.records and not reading.suite)])

    def value(self, cell: CellKey) -> float:
        """Return a cell's ERT or mean quality."""
        values, spent = self.runs[cell]["value"], self.runs[cell]["spent"]
        return float(expected_running_time(values, spent) if self.measure == "ert" else mean_of_runs(values))

    def require_same_mixtures(self, suite: Suite) -> None:
        """Refuse logs of other mixtures than the suite's, which have the same numbers. A few are tried."""
        numbers = zip(suite.problem_ids(), suite.problems().tolist(), strict=True)
        shared = (
            (own, n) for problem, n in numbers if (own := problem._replace(instance=1)) in self._samples
        )
        for logged, (function, dimension) in islice(shared, _MIXTURES_TRIED):
            (x, error), problem = self._samples[logged], suite.build(function, dimension, 1)
            if x and not math.isclose(problem(x) - problem.optimum, error, rel_tol=1e-4, abs_tol=1e-7):
                raise InputError(
                    f"the logs of {logged._replace(instance=None)} are of another mixture than the suite's: "
                    "set suite.path to the folder of their weights.csv, iids.csv and opt_locs.csv"
                )

    def cells(self) -> list[CellKey]:
        """Return every solver on every problem of each suite that it has results for, missing or not."""
        ran = {(cell.problem.suite, cell.solver) for cell in self.runs}
        cells = (CellKey(problem, solver) for problem in self.problems for solver in self.solvers)
        return [cell for cell in cells if len(self.suites) == 1 or (cell.problem.suite, cell.solver) in ran]


def describe_missing(cells: Sequence[CellKey]) -> str:
    """Count the cells, and name the first few."""
    return f"{len(cells):,} missing cell{'s' * (len(cells) > 1)}: {some(list(map(str, cells)))}"


def _select(sources: Sequence[Source], reading: Reading) -> list[tuple[Source, Record]]:
    """Return the records of the wanted suite and solvers, each with its source."""
    pairs = [(source, record) for source in sources for record in source.records]
    if reading.suite:
        _require("suite", [reading.suite.lower()], {record.problem.suite for _, record in pairs} - {""})
        pairs = [pair for pair in pairs if pair[1].problem.suite in ("", reading.suite.lower())]
    if reading.only:
        _require("solver", reading.only, {record.solver for _, record in pairs})
        pairs = [pair for pair in pairs if pair[1].solver in reading.only]
    return pairs


def _require(kind: str, wanted: Iterable[str], present: set[str]) -> None:
    for name in sorted(set(wanted) - present):
        raise InputError(f"no {kind} is named '{name}'; the files name {some(sorted(present), 99) or 'none'}")


def _only(kinds: dict[str, str], advice: str) -> str:
    """Return the one key, or "" if there is none. The values are the files to name if there are several."""
    if len(kinds) > 1:
        raise InputError(f"{some([f'{name} ({kind})' for kind, name in kinds.items()])} {advice}")
    return next(iter(kinds), "")


def _merged(cell: CellKey, found: list[tuple[Source, Record]], reading: Reading) -> Array:
    """Return a cell's records as runs."""
    if len(found) > 1 and any(source.measure == "ert" for source, _ in found):
        names = " and ".join(list(dict.fromkeys(source.name for source, _ in found))[:2])
        raise InputError(f"{names}: {cell} is given twice, and an ERT cannot be merged. {_RENAME}")
    first: dict[int | None, tuple[Source, Record]] = {}
    for source, record in found:
        _refuse_namesakes(cell, first.setdefault(record.problem.instance, (source, record))[0], source)
    records = [record for _, record in (first.values() if reading.repeats == "first" else found)]
    runs = [
        (value, value if math.isfinite(value) else spent or math.inf, NO_INSTANCE if i is None else i)
        for _, (*_, i), value, spent, _ in records
    ]
    return np.array(runs, RUN)


def _refuse_namesakes(cell: CellKey, first: Source, second: Source) -> None:
    """Two logs of one instance are repeated runs, unless they look like two solvers with one name."""
    if first.name == second.name or first.description is None or second.description is None:
        return
    if cell.solver in _UNNAMED or first.description != second.description:
        raise InputError(
            f"{first.name} and {second.name} both hold {cell}, and may be two solvers. {_RENAME}; "
            "a folder given so is one solver"
        )


def _remarks(sources: list[Source]) -> list[str]:
    """Return each distinct remark once, with the files that it is about."""
    files: dict[str, dict[str, None]] = defaultdict(dict)
    for source in sources:
        files[source.remark][source.name] = None
    return [f"{some(list(names), 3)}: {remark}" for remark, names in files.items() if remark]
