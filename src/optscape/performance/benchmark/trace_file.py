"""traces.jsonl, which carries a benchmark's runs to another machine or to a later version of the code."""

import json
import math
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from optscape.core.errors import InputError
from optscape.core.problem import ProblemId
from optscape.performance.benchmark.trace import RunTrace

TRACE_FILE = "traces.jsonl"

_FACTS = ("optimum", "start", "median")


def write_traces(runs: Iterable[tuple[str, RunTrace]], path: Path) -> None:
    """Write each solver's run as one line of JSON. What is unknown or infinite is null."""
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for solver, trace in runs:
            line = {"solver": solver, **trace.problem._asdict(), "repetition": trace.repetition}
            line |= {"budget": trace.budget, "objectives": trace.values.shape[1]}
            line |= {name: _finite(getattr(trace, name)) for name in _FACTS}
            line |= {"corners": trace.corners.tolist(), "evaluations": trace.evaluations.astype(int).tolist()}
            line["values"] = list(map(_finite, trace.values.ravel().tolist()))
            file.write(json.dumps(line, separators=(",", ":")) + "\n")


def read_traces(path: Path) -> Iterator[tuple[str, RunTrace]]:
    """Yield the runs that `write_traces` wrote."""
    for number, text in enumerate(path.read_bytes().splitlines(), start=1):
        if not text.strip():
            continue
        try:
            line = json.loads(text)
            evaluations, objectives = np.array(line["evaluations"], dtype=float), line["objectives"]
            values = np.array(line["values"], dtype=float).reshape(len(evaluations), objectives)
            trace = RunTrace(
                problem=ProblemId(*(line[name] for name in ProblemId._fields)),
                repetition=int(line["repetition"]),
                budget=float(line["budget"]),
                evaluations=evaluations,
                values=np.where(np.isnan(values), np.inf, values),
                corners=np.array(line["corners"], dtype=float).reshape(-1, objectives),
                **{name: math.nan if line[name] is None else float(line[name]) for name in _FACTS},
            )
            yield str(line["solver"]), trace
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{path}, line {number}: this is not the trace of a run ({error!r})") from None


def _finite(value: float) -> float | None:
    return value if math.isfinite(value) else None
