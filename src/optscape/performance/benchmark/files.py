"""The runs that a benchmark takes from files: an earlier benchmark's traces, or logs."""

from collections.abc import Collection
from functools import lru_cache
from pathlib import Path

from optscape.core.errors import InputError
from optscape.core.provenance.fingerprint import stamp
from optscape.performance.benchmark.trace import RunTrace
from optscape.performance.benchmark.trace_file import TRACE_FILE, read_traces


def files_at(path: str) -> list[Path]:
    """List the files that are read for one of `performance.path`."""
    place = Path(path).expanduser()
    place = place / TRACE_FILE if place.is_dir() else place
    if not place.is_file():
        raise InputError(f"{place}: there is no such file")
    return [place]


def read_runs(paths: tuple[str, ...], live: Collection[str]) -> list[tuple[str, RunTrace]]:
    """Return each run at the paths with its solver, but for earlier runs of the `live` solvers."""
    runs = [run for path in paths for run in _read(path, tuple(map(stamp, files_at(path))))]
    return [(solver, trace) for solver, trace in runs if solver not in live]


@lru_cache(maxsize=16)
def _read(path: str, _stamps: tuple[str, ...]) -> list[tuple[str, RunTrace]]:
    return list(read_traces(files_at(path)[0]))
