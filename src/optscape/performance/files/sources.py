"""Finds out what a path holds, and hands each file to its reader."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from posixpath import basename

from optscape.core.errors import InputError
from optscape.core.names import files_within
from optscape.core.sheets.files import tables_within
from optscape.performance.files.coco import read_coco
from optscape.performance.files.folder import ARCHIVES, LOGS, Folder
from optscape.performance.files.iohprofiler import PREFIX, read_iohprofiler
from optscape.performance.files.iohprofiler_former import is_former, read_former
from optscape.performance.files.records import Reading, Record, Source
from optscape.performance.files.table_file import read_tables
from optscape.performance.kerschke2019 import published_erts
from optscape.performance.live import DEFAULT_TARGET

#: Stands for the published table, in place of a path.
PUBLISHED = "kerschke2019"


def files_of(path: str) -> list[Path]:
    """List all that `read_sources` may read. Tables in a folder of logs are taken to be something else."""
    place = Path(path).expanduser()
    if path == PUBLISHED:
        return []
    if not place.exists():
        raise InputError(f"{path}: there is no such file or folder")
    if place.is_file():
        return [place, *files_within(place.parent, (".dat", ".tdat"))] if _is_index(place.name) else [place]
    logs = files_within(place, (*LOGS, *ARCHIVES))
    if any(_is_index(log.name) or log.name.startswith(PREFIX) or _is_archive(log) for log in logs):
        return logs
    return tables_within(place)


def read_sources(path: str, reading: Reading, solver: str | None = None) -> list[Source]:
    """Read everything at a path. `solver`, if given, replaces the solver's name in the files."""
    sources = [_published(reading)] if path == PUBLISHED else list(_read(path, reading))
    if not (names := {record.solver for source in sources for record in source.records}):
        reasons = (f"{source.name}: {source.remark}" for source in sources if source.remark)
        nothing = f"{path}: found no COCO .info file, no IOHprofiler .json file and no CSV file"
        raise InputError(next(reasons, nothing))
    if solver is None:
        return sources
    if len(names) > 1:
        raise InputError(
            f"{path} holds several solvers ({', '.join(sorted(names))}), so they cannot all be {solver}"
        )
    renamed = ([record._replace(solver=solver) for record in source.records] for source in sources)
    return [s._replace(records=own, description=None) for s, own in zip(sources, renamed, strict=True)]


def stamps(files: Iterable[Path]) -> tuple[tuple[Path, int, int], ...]:
    """Return what changes whenever one of these files does, as a key for what was read from them."""
    return tuple((file.absolute(), (status := file.stat()).st_mtime_ns, status.st_size) for file in files)


def named(text: str) -> tuple[str | None, str]:
    """Split NAME=PATH, unless the whole text is a path."""
    name, _, path = text.partition("=")
    return (name, path) if name and path and not Path(text).expanduser().exists() else (None, text)


def _read(path: str, reading: Reading) -> Iterator[Source]:
    place, files = Path(path).expanduser(), files_of(path)
    root = place if place.is_dir() else place.parent
    logs = {file.relative_to(root).as_posix(): file for file in files if file.name.lower().endswith(LOGS)}
    yield from _read_logs(Folder(root, logs), reading, whole=place.is_dir())
    for file in files:
        if _is_archive(file):
            yield from _read_logs(Folder.of_archive(file), reading, whole=True)
        elif not file.name.lower().endswith(LOGS):
            if reading.at_budget:
                raise InputError(
                    f"{file} is a table, but {reading.measure} and traces can come only from logs"
                )
            yield from read_tables(file, reading)


def _read_logs(folder: Folder, reading: Reading, whole: bool) -> Iterator[Source]:
    indexes = [name for name in folder.names if _is_index(basename(name))]
    info, ioh = ([name for name in indexes if name.lower().endswith(end)] for end in (".info", ".json"))
    former = {name: None for name in info if is_former(folder, name)}
    yield from read_coco(folder, [name for name in info if name not in former], reading)
    yield from read_former(folder, list(former), reading)
    yield from read_iohprofiler(folder, ioh, reading, whole)


def _published(reading: Reading) -> Source:
    if reading.at_budget:
        raise InputError(f"{PUBLISHED} holds ERTs, but {reading.measure} and traces can come only from logs")
    if reading.log_target != DEFAULT_TARGET:
        raise InputError(f"{PUBLISHED} holds the target {DEFAULT_TARGET:g} alone, not {reading.target:g}")
    table = published_erts()
    records = [Record(solver, problem, ert) for problem in table for solver, ert in table[problem].items()]
    return Source(PUBLISHED, "ert", records, applied=("target",))


def _is_index(name: str) -> bool:
    return name.lower().endswith(".info") or (name.startswith(PREFIX) and name.endswith(".json"))


def _is_archive(path: Path) -> bool:
    return path.name.lower().endswith(ARCHIVES)
