"""The logs of IOHexperimenter's `Analyzer`: a JSON index for each function, and a .dat file per dimension."""

import json
import math
import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from posixpath import basename
from typing import Any

import numpy as np
from pydantic import AliasPath, BaseModel, Field, NonNegativeInt, PositiveInt, ValidationError

from optscape.core.names import function_number
from optscape.core.problem import ProblemId
from optscape.core.progress import progress
from optscape.performance.files.folder import Folder
from optscape.performance.files.records import CUSTOM_SUITE, Reading, Record, Source
from optscape.performance.files.traces import NOT_FINITE, Trace, parse_number, read_traces

PREFIX = "IOHprofiler_"
# What a log says in place of a suite, unless the logger was attached to one of ioh's named suites.
_NO_SUITE = ("unknown_suite", "real", "integer")
# ioh's classes of problems, by the name that their logs state.
_CLASSES = {"bbob": "BBOB", "sbox": "SBOX", "pbo": "PBO", "submodular": "GraphProblem"}
# These two have the same function names and numbers, but place most optima differently.
_TWINS = ("bbob", "sbox")
_CONSTRAINED = ("sbox", "submodular")
# The .dat files have ten decimals.
_ROUNDING = 1e-10


class Best(BaseModel):
    """The best of the evaluations that triggered the logger."""

    evals: NonNegativeInt
    y: float
    x: list[float] = []


class IohRun(BaseModel):
    """One run, as its index lists it."""

    instance: int
    evals: PositiveInt
    best: Best


class Scenario(BaseModel):
    """The runs in one dimension."""

    dimension: PositiveInt
    path: str
    runs: list[IohRun]


class Index(BaseModel):
    """A JSON file, which lists the runs of one solver on one function."""

    suite: str = _NO_SUITE[0]
    function_id: int
    function_name: str
    maximization: bool
    solver: str = Field(validation_alias=AliasPath("algorithm", "name"))
    description: str = Field("", validation_alias=AliasPath("algorithm", "info"))
    scenarios: list[Scenario] = Field(min_length=1)


def read_iohprofiler(folder: Folder, names: list[str], reading: Reading, whole: bool) -> Iterator[Source]:
    """Yield a source for each of these indexes. If the `whole` folder is read, no data may be left over."""
    indexes = {name: _read_index(folder, name) for name in names}
    suites = {name: _suite(folder, name, index) for name, index in indexes.items()}
    within = {(parent, suite) for name, suite in suites.items() for parent in PurePosixPath(name).parents}
    for name, index in progress(indexes.items(), "IOHprofiler logs"):
        # Some functions are the same in BBOB and SBOX. Those go with the logs in the nearest folder.
        near = (s for parent in PurePosixPath(name).parents for s in _TWINS if (parent, s) in within)
        yield _read_runs(folder, name, index, suites[name] or next(near, "bbob"), reading)
    listed = {folder.beside(name, s.path) for name, index in indexes.items() for s in index.scenarios}
    for name in folder.names if whole else ():
        if basename(name).startswith(PREFIX) and name.endswith(".dat") and name not in listed:
            raise folder.error(name, "no JSON index lists it; was its job killed, or the logger not closed?")


def _read_runs(folder: Folder, name: str, index: Index, suite: str, reading: Reading) -> Source:
    # Only in these suites is `raw_y` known to be the distance to the optimum.
    if reading.target is None and suite not in (*_TWINS, "mabbob"):
        remark = f"{index.function_name} is not a BBOB function: give a target for its raw_y"
        return Source(folder.label(name), "runs", [], remark=remark)
    function = index.function_id if suite in _TWINS else function_number(index.function_name)
    if suite == "mabbob" and index.function_id:
        # All mixtures have one name, so only the number that the user gave them tells them apart.
        function = f"{function}{index.function_id}"
    records = []
    for scenario in index.scenarios:
        problem, data = ProblemId(suite, function, scenario.dimension), folder.beside(name, scenario.path)
        traces = read_traces(folder, data, "evaluations raw_y", (0, 1))
        if len(traces) > len(scenario.runs):
            # The index omits a run that never had a finite value.
            failed = [trace for trace in traces if not np.isfinite(trace.values).any()]
            records += [Record(index.solver, problem, np.inf, trace.spent()) for trace in failed]
            traces = [trace for trace in traces if np.isfinite(trace.values).any()]
        if [trace.spent() for trace in traces] != [run.evals for run in scenario.runs]:
            raise folder.error(data, f"its runs do not end where {basename(name)} says; is it cut short?")
        for run, trace in zip(scenario.runs, traces, strict=True):
            hit = _hit(run.best, trace, reading.log_target, -1 if index.maximization else 1, suite)
            records.append(Record(index.solver, problem._replace(instance=run.instance), hit, run.evals))
    return Source(folder.label(name), "runs", records, ("target",), index.description)


def _hit(best: Best, trace: Trace, target: float, sign: int, suite: str) -> float:
    """Return the first evaluation that reached the target, by the index and the lines together.

    The index has all the digits of the best feasible value among the lines that a trigger wrote. So a better
    line is infeasible, unless it is the last, which is written whether or not a trigger fired.
    """
    values, lowest, target = sign * trace.values, sign * best.y, sign * target
    values[(values >= lowest - _ROUNDING) & (values <= lowest + _ROUNDING)] = lowest
    infeasible = values < lowest
    # With constraints, the last line is trusted only if the trigger skipped the first evaluation too.
    infeasible[-1] &= (suite in _CONSTRAINED or infeasible[:-1].any()) and trace.evaluations[0] == 1
    values[infeasible] = np.inf
    return min(trace._replace(values=values).hit(target), best.evals if lowest <= target else np.inf)


def _suite(folder: Folder, name: str, index: Index) -> str:
    """Return the suite that an index states or implies, or "" if it could be either BBOB or SBOX."""
    if (stated := index.suite.lower()) not in _NO_SUITE + _TWINS:
        return stated
    if index.function_name == "ManyAffine":
        return "mabbob"
    if competition := re.match(r"CEC\d{4}", index.function_name):
        return competition[0].lower()
    function, title = index.function_id, index.function_name.lower()
    named = [suite for suite in _CLASSES if _problem_class(suite).problems.get(function, "").lower() == title]
    if tuple(named) != _TWINS:
        return named[0] if named else CUSTOM_SUITE
    # A logger states no suite for single problems, so the first and last run's best points are evaluated.
    runs = min(index.scenarios, key=lambda scenario: scenario.dimension).runs
    fits = [[s for s in named if _reproduces(s, function, run)] for run in runs[:1] + runs[-1:]]
    shown = {suites[0] for suites in fits if len(suites) == 1}
    if len(shown) > 1:
        raise folder.error(name, "it holds runs on both BBOB and SBOX; give each suite a logger of its own")
    return stated if stated in _TWINS else "".join(shown)


def _reproduces(suite: str, function: int, run: IohRun) -> bool:
    """Return whether this suite's function has the run's best value at its best point."""
    if len(run.best.x) < 2 or not 0 < run.instance < 2**31:
        return False
    problem = _problem_class(suite).create(function, run.instance, len(run.best.x))
    problem(run.best.x)
    return math.isclose(problem.state.current_internal.y, run.best.y, rel_tol=1e-6, abs_tol=1e-9)


def _problem_class(suite: str) -> Any:
    import ioh

    return getattr(ioh.problem, _CLASSES[suite])


def _read_index(folder: Folder, name: str) -> Index:
    # ioh prints infinity and NaN as C++ does, which is not JSON.
    text = folder.read(name).decode("utf-8-sig", errors="replace")
    text = re.sub(rf"(?<=[ \[]){NOT_FINITE}(?=[,\]}}])", lambda word: json.dumps(parse_number(word[0])), text)
    try:
        return Index.model_validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        raise folder.error(name, f"{'.'.join(map(str, fault['loc']))} {fault['msg']}".strip()) from None
