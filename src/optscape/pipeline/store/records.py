"""The record beside each artefact: what its files hold, and what they were made from."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from optscape.core.atomic import read_json, write_json
from optscape.core.errors import InputError
from optscape.core.fingerprint import sha256
from optscape.pipeline.store import DATA

RECORD = "record.json"
# An input up to this size is read through and checked. A larger one relies on HDF5's own checksums.
_CHECKED_BYTES = 256_000_000


def seal(folder: Path, data: Path, inputs: Iterable[Path]) -> None:
    """Record a job's files. `data` is renamed into place afterwards, so it is never there unrecorded."""
    # The log, the JSON files and all that is hidden are the workflow's own.
    others = (path for path in folder.glob("[!.]*") if path.suffix not in (".json", ".jsonl", ".log"))
    files = {path.name: path for path in others if path.is_file()} | {DATA: data}
    described = {name: _described(path) for name, path in files.items()}
    write_json(folder / RECORD, {"job": _hash(folder), "files": described, "inputs": digests(inputs)})


def digests(folders: Iterable[Path]) -> dict[str, str | None]:
    """Of each artefact as it was made, by the hash of its job. None where there is no record."""
    return {_hash(folder): digest_in(read_json(folder / RECORD)) for folder in folders}


def digest_in(record: Mapping[str, Any]) -> str | None:
    return record.get("files", {}).get(DATA, {}).get("sha256")


def verified(folder: Path, read_up_to: int = 0) -> dict[str, Any]:
    """The record, if the files are as they were made, or else nothing.

    A file larger than `read_up_to` bytes is taken on trust while its size and time are unchanged.
    """
    record, moved = read_json(folder / RECORD), False
    if record.get("job") != _hash(folder) or not digest_in(record):
        return {}
    for name, expected in record["files"].items():
        if not (folder / name).is_file() or (status := (folder / name).stat()).st_size != expected["size"]:
            return {}
        if status.st_mtime_ns != expected["modified"] or status.st_size <= read_up_to:
            if sha256(folder / name) != expected["sha256"]:
                return {}
            moved |= status.st_mtime_ns != expected["modified"]
            expected["modified"] = status.st_mtime_ns
    if moved:  # as after copying the store, which should cost one reading and no more
        write_json(folder / RECORD, record)
    return record


def require(folder: Path) -> None:
    """Refuse to read an artefact that has changed, and have the next run make it again."""
    if not verified(folder, _CHECKED_BYTES):
        (folder / RECORD).unlink(missing_ok=True)
        raise InputError(f"{folder} is damaged or gone: run the same command again, which remakes it")


def made_from(record: Mapping[str, Any], inputs: Mapping[str, str | None]) -> bool:
    """False if an input has since been made again with other values, as a network on another device is."""
    return all(inputs.get(job) in (None, digest) for job, digest in record["inputs"].items())


def _described(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        os.fsync(file.fileno())  # or a machine that loses power could keep the name and lose the bytes
    status = path.stat()
    return {"sha256": sha256(path), "size": status.st_size, "modified": status.st_mtime_ns}


def _hash(folder: Path) -> str:
    return folder.name.rpartition("-")[2]
