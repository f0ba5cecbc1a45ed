"""The logs of IOHprofiler before 2022: an .info file for each function, and a .dat file per dimension."""

import re
from collections import defaultdict
from collections.abc import Iterator
from posixpath import basename

import numpy as np

from optscape.core.names import function_number
from optscape.core.progress import progress
from optscape.performance.files.folder import Folder
from optscape.performance.files.info_file import ListedRun, first_header, read_info, require_listed
from optscape.performance.files.iohprofiler import (
    FORMER_HEADER,
    NO_SUITE,
    PREFIX,
    TWINS,
    function_name,
    needs_target,
)
from optscape.performance.files.records import CUSTOM_SUITE, Reading, Source
from optscape.performance.files.traces import Trace, read_traces

_FINAL = r"[+-]?\d+\.?\d*(?:[eE][+-]?\d+)?"
# The columns of the best value so far, before and after the instance's shift and scaling.
_RAW, _TRANSFORMED = "best-so-far f(x)", "best af(x)+b"


def is_former(folder: Folder, index: str) -> bool:
    """Return whether an .info file is IOHprofiler's, and not COCO's."""
    return basename(index).lower().startswith(PREFIX.lower()) or "maximization" in first_header(folder, index)


def read_former(folder: Folder, indexes: list[str], reading: Reading) -> Iterator[Source]:
    """Yield a source for each .dat file that these .info files list."""
    listed: dict[str, list[ListedRun]] = defaultdict(list)
    for index in indexes:
        for name, run in read_info(folder, index, _FINAL):
            listed[name].append(run)
    for name, runs in progress(listed.items(), "IOHprofiler logs"):
        yield _read_runs(folder, name, runs, reading)


def _read_runs(folder: Folder, name: str, runs: list[ListedRun], reading: Reading) -> Source:
    header, label = runs[0].header, folder.label(runs[0].file)
    require_listed(folder, name, traces := _traces(folder, name, _RAW), runs)
    stated, number = header.get("suite", "").lower(), int(header["funcId"])
    suite = CUSTOM_SUITE if stated in ("", "no suite", "none", *NO_SUITE) else stated
    title = function_name(suite, number) or header.get("funcName") or f"f{number}"
    # A logger that knew the optimum has subtracted it in one column, and left it in the other.
    distances = suite in TWINS and _differ(traces, _traces(folder, name, _TRANSFORMED, needed=False))
    if reading.target is None and not distances:
        return needs_target(label, title, reading)
    # The earliest logs do not state a direction, and most of them maximise.
    falls = any(trace.values[-1] < trace.values[0] for trace in traces)
    maximises = (
        header["maximization"].upper() in ("T", "TRUE", "1") if "maximization" in header else not falls
    )
    sign, records = -1 if maximises and not distances else 1, []
    for run, trace in zip(runs, traces, strict=True):
        problem = run.problem._replace(
            suite=suite, function=number if suite in TWINS else function_number(title)
        )
        # Some versions list the evaluation of the best value, and others the run's last.
        spent = max(trace.spent(), run.evaluations or 0)
        curve = trace._replace(values=sign * trace.values).curve()
        records.append(reading.record(run.header["algId"], problem, curve, spent, sign))
    return reading.log(label, records, description=header.get("algInfo", ""), distances=distances)


def _traces(folder: Folder, name: str, column: str, needed: bool = True) -> list[Trace]:
    """Read one column of every run, by its name."""
    names = re.findall(r'"(.*?)"', folder.read(name).decode("latin-1").lstrip().partition("\n")[0])
    if column in names:
        return read_traces(folder, name, FORMER_HEADER, (0, names.index(column)))
    if needed:
        raise folder.error(name, f'a run should open with {FORMER_HEADER}, and have the column "{column}"', 1)
    return []


def _differ(first: list[Trace], second: list[Trace]) -> bool:
    return any(not np.array_equal(a.values, b.values) for a, b in zip(first, second, strict=False))
