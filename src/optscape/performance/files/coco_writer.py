"""Writes live runs as COCO logs, which cocopp and IOHanalyzer read."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from optscape.core.arrays import Floats, State, concatenated
from optscape.core.errors import InputError
from optscape.core.problem import Suite
from optscape.core.rows import CASE, PROBLEM
from optscape.optimizers.objective import TARGETS
from optscape.performance.benchmark.trace import RunTrace
from optscape.performance.measures import ErrorCurve

_HEADER = (
    "% f evaluations | g evaluations | best noise-free fitness - Fopt ({:.12e}) + sum g_i+ | measured fitness"
    " | best measured fitness"
)


def write_coco(folder: Path, solver: str, suite: Suite, runs: State) -> None:
    """Add the runs of `TargetRuns` to a folder. Each line holds a target, since runs keep no other values."""
    cases, name = runs["cases"], re.sub(r"['\n]", " ", solver)
    for function, dimension in np.unique(cases[list(PROBLEM)]).tolist():
        lines, listed = [], []
        for run in np.flatnonzero((cases["function"] == function) & (cases["dimension"] == dimension)):
            problem = suite.instantiate(function, dimension, instance := int(cases["instance"][run]))
            if (optimum := problem.optimum) is None:
                raise InputError(f"COCO logs need each problem's optimum, and {problem.identity} has none")
            spent, final = int(runs["evaluations"][run]), float(runs["best"][run]) - optimum
            lines.append(_HEADER.format(optimum))
            for evaluation, value in _records(runs["hits"][run], runs["targets"], spent, final).items():
                lines.append(f"{evaluation} 0 {value:+.9e} {value + optimum:+.9e} {value + optimum:+.9e}")
            listed.append(f"{instance}:{spent}|{final:.1e}")
        data = Path(f"data_f{function}", f"bbobexp_f{function}_DIM{dimension}.dat")
        (folder / data).parent.mkdir(parents=True, exist_ok=True)
        for suffix in (".dat", ".tdat"):
            (folder / data).with_suffix(suffix).write_text("\n".join(lines) + "\n", encoding="utf-8")
        with (folder / f"bbobexp_f{function}.info").open("a", encoding="utf-8") as index:
            index.write(
                f"suite = '{suite.identify(function, dimension).suite}', funcId = {function}, "
                f"DIM = {dimension}, Precision = 1.000e-08, algId = '{name}', coco_version = '', "
                "logger = 'bbob', data_format = 'bbob-new2'\n"
                f"% Run by optscape\n{data.as_posix()}, {', '.join(listed)}\n"
            )


def write_traces_as_coco(folder: Path, suite: Suite, runs: Iterable[tuple[str, RunTrace]]) -> None:
    """Write a folder of logs for each solver of a benchmark, from its runs on one suite."""
    numbers = {suite.identify(function, 0).function: function for function in suite.functions}
    by_solver = defaultdict(list)
    for solver, trace in runs:
        if trace.values.shape[1] > 1 or np.isnan(trace.optimum):
            raise InputError(f"COCO logs need one objective and its optimum, which {trace.problem} lacks")
        curve = ErrorCurve.of_best(trace.evaluations, trace.values[:, 0] - trace.optimum)
        hits, (_, function, dimension, instance) = curve.hits(TARGETS, trace.budget), trace.problem
        if function not in numbers:
            raise InputError(f"{trace.problem} is not in the study's suite: run the benchmark with its suite")
        case = np.array([(numbers[function], dimension, instance, 0, trace.repetition)], CASE)
        ending = {
            "evaluations": [min(hits[-1], trace.budget)],
            "best": [curve.at(trace.budget) + trace.optimum],
        }
        by_solver[solver].append({"cases": case, "hits": [hits], **ending})
    for solver, own in by_solver.items():
        write_coco(folder / solver.replace("/", "-"), solver, suite, concatenated(own) | {"targets": TARGETS})


def _records(hits: Floats, targets: Floats, spent: int, final: float) -> dict[int, float]:
    # Each value lies just below its target, so that rounding cannot put it on the other side.
    below = np.maximum(targets * (1 - 1e-8), final)
    return {int(hit): value for hit, value in zip(hits, below, strict=True) if hit <= spent} | {spent: final}
