"""The runs that a benchmark takes from files: an earlier benchmark's traces, or logs."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache
from pathlib import Path

from optscape.core.errors import InputError
from optscape.core.names import some
from optscape.core.problem import ProblemId, Suite
from optscape.performance.benchmark.trace import RunTrace
from optscape.performance.benchmark.trace_file import TRACE_FILE, read_traces
from optscape.performance.files.records import Reading, Source
from optscape.performance.files.results import Results
from optscape.performance.files.sources import files_of, named, read_sources, stamps

# With a measure at a budget the readers keep each run's curve, and with a target they read any function.
_CURVES = Reading(measure="aocc", target=1)


class FileRuns:
    """The runs at some paths.

    Attributes
    ----------
    runs : list of (str, RunTrace)
        Each run with its solver. Where two earlier benchmarks hold the same run, the first counts.
    """

    def __init__(self, paths: tuple[str, ...]) -> None:
        stored: dict[tuple[str, ProblemId, int], RunTrace] = {}
        sources: list[Source] = []
        for name, path in map(named, dict.fromkeys(paths)):
            if not (file := _trace_file(path)):
                sources += read_sources(path, _CURVES, name)
                continue
            runs = list(read_traces(file))
            if name and len(solvers := sorted({solver for solver, _ in runs})) > 1:
                raise InputError(
                    f"{path} holds several solvers ({some(solvers)}), so they cannot all be {name}"
                )
            for solver, trace in runs:
                stored.setdefault((name or solver, trace.problem, trace.repetition), trace)
        # This also refuses two solvers that were logged under one name.
        self._logs = Results(sources, _CURVES) if sources else None
        self.runs = [*((key[0], trace) for key, trace in stored.items()), *_logged(sources)]

    def check(self, live: Collection[str], suite: Suite | None) -> None:
        """Refuse logs that have a live solver's name, or that are of other mixtures than the suite's."""
        if self._logs and (both := sorted(set(live) & set(self._logs.solvers))):
            raise InputError(f"{both[0]} is both a live solver and one of the logs': give those as NAME=PATH")
        if self._logs and suite:
            self._logs.require_same_mixtures(suite)


def files_at(paths: tuple[str, ...]) -> tuple[Path, ...]:
    """List the files that are read for these paths."""
    files: list[Path] = []
    for _, path in map(named, paths):
        files += [own] if (own := _trace_file(path)) else files_of(path)
    return tuple(files)


def read_runs(paths: tuple[str, ...]) -> FileRuns:
    """Read the paths, or recall them if their files have not changed since."""
    return _read(paths, stamps(files_at(paths)))


@lru_cache(maxsize=4)
def _read(paths: tuple[str, ...], _stamps: object) -> FileRuns:
    return FileRuns(paths)


def _trace_file(path: str) -> Path | None:
    place = Path(path).expanduser()
    file = place / TRACE_FILE if place.is_dir() else place
    return file if file.suffix == Path(TRACE_FILE).suffix and file.is_file() else None


def _logged(sources: list[Source]) -> Iterator[tuple[str, RunTrace]]:
    """A log's runs. Each starts at its first logged value."""
    counts = Counter[tuple[str, ProblemId]]()
    for source in sources:
        for solver, problem, _, _, curve in source.records:
            assert curve is not None
            optimum, start = 0.0 if source.distances else math.nan, next(iter(curve.errors), math.nan)
            arrays = curve.evaluations, curve.errors[:, None]
            yield solver, RunTrace(problem, counts[solver, problem], math.inf, *arrays, optimum, start)
            counts[solver, problem] += 1
