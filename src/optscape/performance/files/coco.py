"""The logs of COCO's `bbob` observer, from 2009 on, for any of its suites with one objective."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial

import numpy as np

from optscape.core.progress import progress
from optscape.performance.files.folder import Folder
from optscape.performance.files.info_file import ListedRun, first_header, read_info, require_listed
from optscape.performance.files.records import Reading, Source
from optscape.performance.files.traces import Trace, read_traces

# A final value as COCO prints it. A shorter one shows that the file was cut.
_FINAL = r"[+-]?\d+\.\d+[eE][+-]\d{2,3}"
# The columns of the evaluations, the best value so far less the optimum, and the calls of the constraints.
_COLUMNS = (0, 2, 1)
_BIOBJECTIVE = "a bi-objective log is not read; give its hypervolumes as a CSV file"
_KILLED = "a run that was killed counts up to its last logged evaluation"


def read_coco(folder: Folder, indexes: list[str], reading: Reading) -> Iterator[Source]:
    """Yield a source for each run that these .info files list."""
    listed: dict[str, list[ListedRun]] = defaultdict(list)
    for index in indexes:
        if "indicator" in first_header(folder, index):
            yield Source(folder.label(index), "runs", [], remark=_BIOBJECTIVE)
            continue
        for name, run in read_info(folder, index, _FINAL):
            listed[name].append(run)
    for name, runs in progress(listed.items(), "COCO logs"):
        yield from _read_runs(folder, name, runs, reading)


def _read_runs(folder: Folder, name: str, runs: list[ListedRun], reading: Reading) -> Iterator[Source]:
    # In the format of 2009, the second column holds a value and not a count.
    counts_constraints = runs[0].header.get("data_format", "").startswith("bbob-new")
    read = cache(partial(read_traces, folder, header="%", columns=_COLUMNS[: 2 + counts_constraints]))
    require_listed(folder, name, traces := read(name), runs)
    # The .tdat file has a line at fixed evaluations, where the .dat file has one at fixed targets.
    timed = cache(lambda: read(tdat) if (tdat := f"{name[:-3]}tdat") in folder.names else [])
    for number, (run, trace) in enumerate(zip(runs, traces, strict=True)):
        _check(folder, name, run, trace, reading.log_target)
        spent, killed = trace.spent(), run.evaluations is None
        if reading.failed_runs == "spent":
            spent = max(spent, (run.evaluations or 0) + trace.constraint_calls[-1])
            # The index knows neither where a killed run ended, nor how often the constraints were called.
            if killed or "constrained" in run.problem.suite:
                spent = max([spent, *map(Trace.spent, timed()[number : number + 1])])
        if reading.at_budget:
            trace = Trace(*np.hstack([trace, *timed()[number : number + 1]]))
        record = reading.record(run.header["algId"], run.problem, trace.curve(), spent)
        about = {"description": run.comment, "remark": _KILLED * killed}
        yield reading.log(folder.label(run.file), [record], "failed_runs", **about)


def _check(folder: Folder, name: str, run: ListedRun, trace: Trace, target: float) -> None:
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
