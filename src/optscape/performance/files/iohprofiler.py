"""The logs of IOHexperimenter's `Analyzer`: a JSON index for each function, and a .dat file per dimension."""

import json
import math
import re
from collections.abc import Iterator
from functools import cache
from posixpath import basename, dirname
from typing import Any

import numpy as np
from pydantic import AliasPath, BaseModel, Field, NonNegativeInt, PositiveInt, ValidationError

from optscape.core.names import function_number
from optscape.core.problem import ProblemId
from optscape.core.progress import progress
from optscape.performance.files.folder import Folder
from optscape.performance.files.records import CUSTOM_SUITE, Reading, Record, Source
from optscape.performance.files.traces import NOT_FINITE, Trace, parse_number, read_traces
from optscape.performance.runtime import DEFAULT_TARGET

PREFIX = "IOHprofiler_"
# What a log says in place of a suite, unless the logger was attached to one of ioh's named suites.
_NO_SUITE = ("unknown_suite", "real", "integer")
# ioh's classes of problems, by the name that their logs state. BBOB comes before SBOX, which has its names.
_CLASSES = {"bbob": "BBOB", "sbox": "SBOX", "pbo": "PBO", "submodular": "GraphProblem"}
# The .dat files have ten decimals.
_ROUNDING = 5e-11
_SPARSE = "the logger's trigger skipped evaluations, so a target counts as reached at the next logged one"


class Best(BaseModel):
    """The best of the evaluations that triggered the logger."""

    evals: NonNegativeInt
    y: float
    x: list[float] = []


class ListedRun(BaseModel):
    """One run, as its index lists it."""

    instance: int
    evals: PositiveInt
    best: Best


class Scenario(BaseModel):
    """The runs in one dimension."""

    dimension: PositiveInt
    path: str
    runs: list[ListedRun]


class Index(BaseModel):
    """A JSON file, which lists the runs of one solver on one function."""

    suite: str = _NO_SUITE[0]
    function_id: int
    function_name: str
    maximization: bool
    solver: str = Field(validation_alias=AliasPath("algorithm", "name"))
    description: str = Field("", validation_alias=AliasPath("algorithm", "info"))
    scenarios: list[Scenario]


def read_iohprofiler(folder: Folder, names: list[str], reading: Reading, whole: bool) -> Iterator[Source]:
    """Yield a source for each of these indexes. If the `whole` folder is read, no data may be left over."""
    indexes = {name: _read_index(folder, name) for name in names}
    suites = {name: _suite(folder, name, index) for name, index in indexes.items()}
    # Some functions are the same in BBOB and SBOX. Those go with the others that their logger wrote.
    with_sbox = {dirname(name) for name, suite in suites.items() if suite == "sbox"}
    for name, index in progress(indexes.items(), "IOHprofiler logs"):
        suite = suites[name] or ("sbox" if dirname(name) in with_sbox else "bbob")
        yield _read_runs(folder, name, index, suite, reading)
    listed = {folder.beside(name, s.path) for name, index in indexes.items() for s in index.scenarios}
    for name in folder.names if whole else ():
        if basename(name).startswith(PREFIX) and name.endswith(".dat") and name not in listed:
            cause = "no JSON index lists this file; was its job killed, or the logger not closed?"
            raise folder.error(name, cause)


def _read_runs(folder: Folder, name: str, index: Index, suite: str, reading: Reading) -> Source:
    # Only in these suites is `raw_y` known to be the distance to the optimum.
    if reading.target is None and suite not in ("bbob", "sbox", "mabbob"):
        remark = f"{index.function_name} is not a BBOB function: give a target for its raw_y"
        return Source(folder.label(name), "runs", [], remark=remark)
    target = DEFAULT_TARGET if reading.target is None else reading.target
    function = index.function_id if suite in ("bbob", "sbox") else function_number(index.function_name)
    if suite == "mabbob" and index.function_id:
        # All mixtures have one name, so only the number that the user gave them tells them apart.
        function = f"{function}{index.function_id}"
    records, sparse = [], False
    for scenario in index.scenarios:
        problem, data = ProblemId(suite, function, scenario.dimension), folder.beside(name, scenario.path)
        traces = read_traces(folder, data, b"evaluations raw_y", (0, 1))
        sparse |= any(trace.evaluations[0] > 1 for trace in traces)
        if len(traces) > len(scenario.runs):
            # The index omits a run that never had a finite value.
            failed = [trace for trace in traces if not np.isfinite(trace.values).any()]
            records += [Record(index.solver, problem, np.inf, trace.spent()) for trace in failed]
            traces = [trace for trace in traces if np.isfinite(trace.values).any()]
        if [trace.spent() for trace in traces] != [run.evals for run in scenario.runs]:
            raise folder.error(data, f"its runs do not end where {basename(name)} says; is it cut short?")
        for run, trace in zip(scenario.runs, traces, strict=True):
            hit = _hit(run.best, trace, target, sign=-1 if index.maximization else 1)
            records.append(Record(index.solver, problem._replace(instance=run.instance), hit, run.evals))
    return Source(folder.label(name), "runs", records, ("target",), index.description, _SPARSE * sparse)


def _hit(best: Best, trace: Trace, target: float, sign: int) -> float:
    """Return the first evaluation that reached the target, by the index and the lines together.

    The index has all the digits of the best value, but it misses the last line, which no trigger wrote.
    """
    values, lowest, target = sign * trace.values, sign * best.y, sign * target
    values[(values < lowest) & (values >= lowest - _ROUNDING)] = lowest
    return min(trace._replace(values=values).hit(target), best.evals if lowest <= target else np.inf)


def _suite(folder: Folder, name: str, index: Index) -> str:
    """Return the suite that an index states or implies, or "" if it could be either BBOB or SBOX."""
    if index.suite.lower() not in _NO_SUITE:
        return index.suite.lower()
    if index.function_name == "ManyAffine":
        return "mabbob"
    if competition := re.match(r"CEC\d{4}", index.function_name):
        return competition[0].lower()
    function = index.function_id, index.function_name.lower()
    named = [suite for suite in _CLASSES if function in _functions(suite)]
    if named != ["bbob", "sbox"]:
        return named[0] if named else CUSTOM_SUITE
    # Both suites have the same names and numbers, so the first and last run's best points are evaluated.
    shown: set[str] = set()
    for scenario in sorted(index.scenarios, key=lambda scenario: scenario.dimension)[:1]:
        for run in scenario.runs[:1] + scenario.runs[-1:]:
            fitting = [suite for suite in named if _reproduces(suite, index.function_id, scenario, run)]
            shown.update(fitting if len(fitting) == 1 else ())
    if len(shown) > 1:
        raise folder.error(name, "it holds runs on both BBOB and SBOX; give each suite a logger of its own")
    return "".join(shown)


def _reproduces(suite: str, function: int, scenario: Scenario, run: ListedRun) -> bool:
    """Return whether this suite's function has the run's best value at its best point."""
    if not (2 <= len(run.best.x) == scenario.dimension and 0 < run.instance < 2**31):
        return False
    problem = _problem_class(suite).create(function, run.instance, scenario.dimension)
    problem(run.best.x)
    return math.isclose(problem.state.current_internal.y, run.best.y, rel_tol=1e-6, abs_tol=1e-9)


def _problem_class(suite: str) -> Any:
    import ioh

    return getattr(ioh.problem, _CLASSES[suite])


@cache
def _functions(suite: str) -> set[tuple[int, str]]:
    return {(number, name.lower()) for number, name in _problem_class(suite).problems.items()}


def _read_index(folder: Folder, name: str) -> Index:
    # ioh prints infinity and NaN as C++ does, which is not JSON.
    text = folder.read(name).decode("utf-8-sig", errors="replace")
    pattern = rf"(?<=[ \[])(?:{NOT_FINITE})(?=[,\]}}])"
    try:
        return Index.model_validate_json(
            re.sub(pattern, lambda word: json.dumps(parse_number(word[0])), text)
        )
    except ValidationError as error:
        fault = error.errors()[0]
        raise folder.error(name, f"{'.'.join(map(str, fault['loc']))} {fault['msg']}".strip()) from None
