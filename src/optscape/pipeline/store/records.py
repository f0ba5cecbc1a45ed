"""The record beside each artefact: the digests of its files, and of the inputs that it was made from."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from optscape.core.atomic import read_json, write_json
from optscape.core.errors import InputError
from optscape.core.provenance.fingerprint import sha256
from optscape.pipeline.store import DATA

RECORD = "record.json"
# An input up to this size is read through and checked. A larger one relies on HDF5's own checksums.
_CHECKED_BYTES = 256_000_000


def job_hash(folder: Path) -> str:
    """The hash that ends the name of a job's folder."""
    return folder.name.rpartition("-")[2]


def seal(folder: Path, data: Path, inputs: Iterable[Path], others: Iterable[str] = ()) -> None:
    """Record a job's files. `data` is renamed into place afterwards, so it is never there unrecorded."""
    files = {DATA: _describe(data)} | {name: _describe(folder / name) for name in others}
    write_json(folder / RECORD, {"job": job_hash(folder), "files": files, "inputs": digests(inputs)})


def file_digests(folder: Path) -> dict[str, str]:
    """The recorded digest of each of an artefact's files, by name."""
    return {name: file["sha256"] for name, file in read_json(folder / RECORD).get("files", {}).items()}


def digests(folders: Iterable[Path]) -> dict[str, str | None]:
    """The recorded digest of each artefact, by its folder, or None where there is no record."""
    return {str(folder): file_digests(folder).get(DATA) for folder in folders}


def is_current(folder: Path) -> bool:
    """Whether an artefact is whole, and none of its inputs has since been made again with other values."""
    inputs = read_json(folder / RECORD).get("inputs", {})
    now = digests(map(Path, inputs))
    return _is_whole(folder) and all(now[name] in (None, digest) for name, digest in inputs.items())


def keep_if_current(folder: Path) -> bool:
    """Whether an artefact is current. One that is not is deleted, since Snakemake would trust it."""
    postdate(
        folder.glob("[!.]*"), [Path(name, DATA) for name in read_json(folder / RECORD).get("inputs", ())]
    )
    if not (stored := (folder / DATA).exists()) or is_current(folder):
        return stored
    why = "was made from an input that has changed" if _is_whole(folder) else "is damaged"
    print(f"{folder} {why}, and is made again when it is needed.", file=sys.stderr)
    for name in (DATA, RECORD):
        (folder / name).unlink(missing_ok=True)
    return False


def postdate(paths: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Touch the files that are older than an input, as after copying. Snakemake would make them again."""
    newest = max((path.stat().st_mtime_ns for path in inputs if path.exists()), default=0)
    for path in (path for path in paths if path.stat().st_mtime_ns < newest):
        os.utime(path)


def require(folder: Path) -> None:
    """Refuse to read an artefact that has changed, and have the next run make it again."""
    if not _is_whole(folder, _CHECKED_BYTES):
        (folder / RECORD).unlink(missing_ok=True)
        raise InputError(f"{folder} is damaged or gone: run the same command again, which remakes it")


def _is_whole(folder: Path, read_up_to: int = 0) -> bool:
    """A file larger than `read_up_to` bytes is taken on trust while its size and time are unchanged."""
    record = read_json(folder / RECORD)
    for name, recorded in record.get("files", {}).items():
        if not (folder / name).is_file() or (status := (folder / name).stat()).st_size != recorded["size"]:
            return False
        touched = status.st_mtime_ns != recorded["modified"]
        if (touched or status.st_size <= read_up_to) and sha256(folder / name) != recorded["sha256"]:
            return False
        if touched:  # Copying the store should cost one reading of each file, and no more.
            recorded["modified"] = status.st_mtime_ns
            write_json(folder / RECORD, record)
    return record.get("job") == job_hash(folder) and DATA in record.get("files", ())


def _describe(path: Path) -> dict[str, Any]:
    # Without this, a machine that loses power could keep the name and lose the bytes.
    with path.open("rb") as file:
        os.fsync(file.fileno())
    return {"sha256": sha256(path), "size": path.stat().st_size, "modified": path.stat().st_mtime_ns}
