"""The logs of COCO's `bbob` observer, from 2009 on, for any of its suites with one objective.

An .info file is an index. It has three lines for each function and dimension: a header, a comment, and the
name of a .dat file with `instance:evaluations|final value` for each run in it. A run that was killed is
listed by its instance alone.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from optscape.core.problem import ProblemId
from optscape.core.progress import progress
from optscape.performance.files.folder import Folder
from optscape.performance.files.records import Reading, Record, Source
from optscape.performance.files.traces import NOT_FINITE, Trace, parse_number, read_traces

_SETTING = re.compile(r"""(\w+)\s*=\s*(?:'(.*?)'(?=\s*(?:,\s*\w+\s*=|,?\s*$))|([^,]*))""")
_DECIMAL = r"\d+\.?\d*([eE][+-]?\d+)?"
_RUN = re.compile(rf"(\d{{1,9}})(?::(\d{{1,18}})\|([+-]?\d+\.\d+[eE][+-]\d{{2,3}}|{NOT_FINITE}))?")
# The columns of the evaluations, the best value so far less the optimum, and the calls of the constraints.
_COLUMNS = (0, 2, 1)
_FIRST_NOISY_FUNCTION = 101
_APPLIED = ("target", "failed_runs")
_BIOBJECTIVE = "a bi-objective log is not read; give its hypervolumes as a CSV file"
_KILLED = "a run that was killed counts up to its last logged evaluation"


class CocoRun(NamedTuple):
    """One run, as its index lists it."""

    file: str
    line: int
    header: dict[str, str]
    comment: str
    problem: ProblemId
    #: None for a run that was killed.
    evaluations: int | None
    final: float


def read_coco(folder: Folder, indexes: list[str], reading: Reading) -> Iterator[Source]:
    """Yield a source for each run that these .info files list."""
    listed: dict[str, list[CocoRun]] = defaultdict(list)
    for index in indexes:
        text = folder.read(index).decode("utf-8-sig", errors="replace")
        if "indicator" in _settings(text.partition("\n")[0]):
            yield Source(folder.label(index), "runs", [], remark=_BIOBJECTIVE)
            continue
        for name, run in _read_index(folder, index, text):
            listed[name].append(run)
    for name, runs in progress(listed.items(), "COCO logs"):
        yield from _read_runs(folder, name, runs, reading)


def _read_runs(folder: Folder, name: str, runs: list[CocoRun], reading: Reading) -> Iterator[Source]:
    # In the format of 2009, the second column holds a value and not a count.
    counts_constraints = runs[0].header.get("data_format", "").startswith("bbob-new")
    read = cache(partial(read_traces, folder, header="%", columns=_COLUMNS[: 2 + counts_constraints]))
    if len(traces := read(name)) != len(runs):
        cause = f"it has {len(traces)} runs, but its .info file lists {len(runs)}; is one cut short?"
        raise folder.error(name, cause)
    for number, (run, trace) in enumerate(zip(runs, traces, strict=True)):
        _check(folder, name, run, trace, reading.log_target)
        spent, killed = trace.spent(), run.evaluations is None
        if reading.failed_runs == "spent":
            spent = max(spent, (run.evaluations or 0) + trace.constraint_calls[-1])
            # The index knows neither where a killed run ended, nor how often the constraints were called.
            if (killed or "constrained" in run.problem.suite) and f"{name[:-3]}tdat" in folder.names:
                spent = max([spent, *map(Trace.spent, read(f"{name[:-3]}tdat")[number : number + 1])])
        record = Record(run.header["algId"], run.problem, trace.hit(reading.log_target), spent)
        yield Source(folder.label(run.file), "runs", [record], _APPLIED, run.comment, _KILLED * killed)


def _read_index(folder: Folder, index: str, text: str) -> Iterator[tuple[str, CocoRun]]:
    """Yield each run of an .info file, with the name of its .dat file."""
    header: dict[str, str] = {}
    comment, number = "", 0
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        if line.startswith("%"):
            comment = line.lstrip("% ")
        elif line and not header:
            header, comment = _header(folder, index, line, number), ""
        elif line:
            before, *files = re.split(r"(?:^|,)\s*([^|]+?\.dat)(?=\s*(?:,|$))", line, flags=re.IGNORECASE)
            if before or not all(map(str.strip, files[1::2] or [""])):
                raise folder.error(index, "expected the name of a .dat file, and its runs", number)
            for name, runs in zip(files[::2], files[1::2], strict=True):
                data = folder.beside(index, name, number)
                for run in filter(None, map(str.strip, runs.split(","))):
                    if not (match := _RUN.fullmatch(run)):
                        raise folder.error(index, f"'{run[:40]}' is not a run, such as 1:500|2.1e-03", number)
                    ending = int(match[2]) if match[2] else None, parse_number(match[3] or "inf")
                    problem = _identity(header, instance=int(match[1]))
                    yield data, CocoRun(index, number, header, comment, problem, *ending)
            header = {}
    if header or not text.strip():
        raise folder.error(index, "the file ends before it lists its runs", number)


def _settings(line: str) -> dict[str, str]:
    return {key: quoted or plain.strip() for key, quoted, plain in _SETTING.findall(line)}


def _header(folder: Folder, index: str, line: str, number: int) -> dict[str, str]:
    header = {"Precision": "1e-8"} | _settings(line)
    if "maximization" in header:
        raise folder.error(index, "this is IOHprofiler's former format; only its JSON format is read", number)
    numbered = all(re.fullmatch(r"0*[1-9]\d{0,8}", header.get(key, "")) for key in ("funcId", "DIM"))
    if not (numbered and "algId" in header and re.fullmatch(_DECIMAL, header["Precision"])):
        raise folder.error(index, "expected a header with funcId, DIM, Precision and algId", number)
    return header


def _identity(header: dict[str, str], instance: int) -> ProblemId:
    """Name the suite as cocopp does: early logs state none, and bbob-boxed was first called sbox-cost."""
    function = int(header["funcId"])
    suite = header.get("suite") or ("bbob-noisy" if function >= _FIRST_NOISY_FUNCTION else "bbob")
    return ProblemId(suite.lower().replace("sbox-cost", "bbob-boxed"), function, int(header["DIM"]), instance)


def _check(folder: Folder, name: str, run: CocoRun, trace: Trace, target: float) -> None:
    precision = float(run.header["Precision"])
    if target < precision:
        raise folder.error(run.file, f"it records targets down to {precision:g}, not {target:g}", run.line)
    # A line is written at least five times a decade. Older indexes subtract the precision from the value.
    if trace.values[-1] > 2 * max(run.final + precision, precision):
        raise folder.error(
            name,
            f"the run on instance {run.problem.instance} ends at {trace.values[-1]:.1e}, but its .info file "
            f"says {run.final:.1e}; is it cut short?",
        )
