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
from optscape.performance.files.records import CUSTOM_SUITE, Reading, Source
from optscape.performance.files.traces import NOT_FINITE, Trace, parse_number, read_traces
from optscape.performance.measures import ErrorCurve

PREFIX = "IOHprofiler_"
#: How a run opens in a .dat file of the former format, which has a reader of its own.
FORMER_HEADER = '"function evaluation"'
# What a log says in place of a suite, unless the logger was attached to one of ioh's named suites.
NO_SUITE = ("unknown_suite", "real", "integer")
# ioh's classes of problems, by the name that their logs state.
_CLASSES = {"bbob": "BBOB", "sbox": "SBOX", "pbo": "PBO", "submodular": "GraphProblem"}
# These two have the same function names and numbers, but place most optima differently.
TWINS = ("bbob", "sbox")
_CONSTRAINED = ("sbox", "submodular")
# The function ids that say nothing about a mixture: ioh's default, and that of the MA-BBOB competition.
_MIXTURE_IDS = (0, 100)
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

    suite: str = NO_SUITE[0]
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
        near = (s for parent in PurePosixPath(name).parents for s in TWINS if (parent, s) in within)
        yield _read_runs(folder, name, index, suites[name] or next(near, "bbob"), reading)
    listed = {folder.beside(name, s.path) for name, index in indexes.items() for s in index.scenarios}
    for name in folder.names if whole else ():
        if basename(name).startswith(PREFIX) and name.endswith(".dat") and name not in listed:
            if folder.read(name).lstrip().startswith(FORMER_HEADER.encode()):
                continue
            raise folder.error(name, "no JSON index lists it; was its job killed, or the logger not closed?")


def needs_target(name: str, function: str, reading: Reading) -> Source:
    """Return the empty source of a log whose values are not known to be distances to the optimum."""
    advice = f"it gives no {reading.measure}" if reading.at_budget else "give a target for its values"
    return Source(name, "runs", [], remark=f"the log does not show the optimum of {function}: {advice}")


def function_name(suite: str, function: int) -> str:
    """Return the name that ioh gives a function of one of its suites, or "" if there is no such one."""
    return _problem_class(suite).problems.get(function, "") if suite in _CLASSES else ""


def _read_runs(folder: Folder, name: str, index: Index, suite: str, reading: Reading) -> Source:
    # Only in these suites is `raw_y` known to be the distance to the optimum.
    distances, sign = suite in (*TWINS, "mabbob"), -1 if index.maximization else 1
    if reading.target is None and not distances:
        return needs_target(folder.label(name), index.function_name, reading)
    function = index.function_id if suite in TWINS else function_number(index.function_name)
    several = len({run.instance for scenario in index.scenarios for run in scenario.runs}) > 1
    records, samples = [], {}
    for scenario in index.scenarios:
        problem, data = ProblemId(suite, function, scenario.dimension), folder.beside(name, scenario.path)
        traces = read_traces(folder, data, "evaluations raw_y", (0, 1))
        # The index omits a run that never had a finite value, so nothing says which mixture it was on.
        if len(traces) > len(scenario.runs) and suite != "mabbob":
            failed = [trace for trace in traces if not np.isfinite(trace.values).any()]
            nothing = ErrorCurve(np.empty(0), np.empty(0))
            records += [reading.record(index.solver, problem, nothing, trace.spent()) for trace in failed]
            traces = [trace for trace in traces if np.isfinite(trace.values).any()]
        if [trace.spent() for trace in traces] != [run.evals for run in scenario.runs]:
            raise folder.error(data, f"its runs do not end where {basename(name)} says; is it cut short?")
        for run, trace in zip(scenario.runs, traces, strict=True):
            own = problem._replace(instance=run.instance)
            if suite == "mabbob":
                own = _mixture(own, index.function_id, several)
                samples[own] = run.best.x, run.best.y
            curve = _curve(run.best, trace, sign, suite)
            records.append(reading.record(index.solver, own, curve, run.evals, sign))
    about = {"description": index.description, "distances": distances, "samples": samples}
    return reading.log(folder.label(name), records, **about)


def _mixture(logged: ProblemId, function_id: int, several: bool) -> ProblemId:
    """Identify a mixture. All have one name in a log, and each of its instances is another function."""
    if function_id in _MIXTURE_IDS:
        return logged._replace(function=(logged.instance or 0) + 1, instance=1)
    return logged._replace(function=f"{logged.function}{function_id}" + f"_{logged.instance}" * several)


def _curve(best: Best, trace: Trace, sign: int, suite: str) -> ErrorCurve:
    """Return the best feasible value so far, times `sign`, by the index and the lines together.

    The index has all the digits of the best feasible value among the lines that a trigger wrote. So a better
    line is infeasible, unless it is the last, which is written whether or not a trigger fired.
    """
    values, lowest = sign * trace.values, sign * best.y
    values[(values >= lowest - _ROUNDING) & (values <= lowest + _ROUNDING)] = lowest
    infeasible = values < lowest
    # With constraints, the last line is trusted only if the trigger skipped the first evaluation too.
    infeasible[-1] &= (suite in _CONSTRAINED or infeasible[:-1].any()) and trace.evaluations[0] == 1
    values[infeasible] = np.inf
    return ErrorCurve.of_best(np.append(trace.evaluations, best.evals), np.append(values, lowest))


def _suite(folder: Folder, name: str, index: Index) -> str:
    """Return the suite that an index states or implies, or "" if it could be either BBOB or SBOX."""
    if (stated := index.suite.lower()) not in NO_SUITE + TWINS:
        return stated
    if index.function_name == "ManyAffine":
        return "mabbob"
    if competition := re.match(r"CEC\d{4}", index.function_name):
        return competition[0].lower()
    function, title = index.function_id, index.function_name.lower()
    named = [suite for suite in _CLASSES if function_name(suite, function).lower() == title]
    if tuple(named) != TWINS:
        return named[0] if named else CUSTOM_SUITE
    # A logger states no suite for single problems, so the first and last run's best points are evaluated.
    runs = min(index.scenarios, key=lambda scenario: scenario.dimension).runs
    fits = [[s for s in named if _reproduces(s, function, run)] for run in runs[:1] + runs[-1:]]
    shown = {suites[0] for suites in fits if len(suites) == 1}
    if len(shown) > 1:
        raise folder.error(name, "it holds runs on both BBOB and SBOX; give each suite a logger of its own")
    return stated if stated in TWINS else "".join(shown)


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
