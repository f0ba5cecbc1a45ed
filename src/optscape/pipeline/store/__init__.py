"""The store. Its artefacts are HDF5 files that appear whole or not at all, and read with plain h5py."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import h5py
import numpy as np

from optscape.core.arrays import Array
from optscape.core.errors import InputError
from optscape.core.table import Table
from optscape.core.targets import name_of, resolve

STORE = Path("results/store")
DATA = "data.h5"
#: The file beside a `train` job's artefact, and in results/<name>/.
POLICY = "portfolio.json"
#: Format 1 differs only in naming classes by their import paths.
FORMAT_VERSION = 2


def writing(path: Path, provenance: Mapping[str, Any]) -> h5py.File:
    """Create an artefact. Its attributes are `provenance`, with all but integers as JSON."""
    # With a chunk cache, HDF5 would meet a full disk only on closing a dataset, and then crash.
    file = h5py.File(path, "w", locking=False, rdcc_nbytes=0)
    for key, value in {"format_version": FORMAT_VERSION, **provenance}.items():
        file.attrs[key] = value if type(value) is int else json.dumps(value)
    return file


def reading(path: Path) -> h5py.File:
    """Open an artefact of this or an earlier format."""
    try:
        # Finished files never change, and many cluster file systems cannot lock.
        file = h5py.File(path, locking=False)
    except OSError as error:
        raise _damaged(path, error) from None
    if (version := file.attrs.get("format_version")) not in (1, FORMAT_VERSION):
        raise InputError(f"{path} has format {version}, and this optscape reads up to {FORMAT_VERSION}")
    return file


def put(group: h5py.Group, arrays: Mapping[str, Any]) -> None:
    """Store each value as a dataset, and each dict as a group. Numbers get a checksum."""
    for name, value in arrays.items():
        if isinstance(value, Mapping):
            put(group.require_group(name), value)
        elif (array := np.asarray(value)).dtype.kind in "UO":
            group.create_dataset(name, data=array.astype(object), dtype=h5py.string_dtype())
        else:
            group.create_dataset(name, data=array, fletcher32=array.size > 1)


def read(dataset: h5py.Dataset, part: slice | tuple[()] = ()) -> Array:
    """A dataset, or a part of it, as an array."""
    try:
        is_text = h5py.check_string_dtype(dataset.dtype)
        return np.array(dataset.asstr()[part], dtype=str) if is_text else np.asarray(dataset[part])
    except OSError as error:  # A checksum failed.
        raise _damaged(dataset.file.filename, error) from None


def get(group: h5py.Group) -> dict[str, Any]:
    """The arrays of a group, with a dict for each subgroup. It is the inverse of `put`."""
    return {name: get(part) if isinstance(part, h5py.Group) else read(part) for name, part in group.items()}


def load(path: Path) -> dict[str, Any]:
    """All the arrays of an artefact."""
    with reading(path) as file:
        return get(file)


def put_table(file: h5py.File, table: Table) -> None:
    """Store a performance table, with the name of its class."""
    file.attrs["table"] = name_of(type(table))
    put(file, vars(table))


def load_table(path: Path) -> Table:
    """The table that `put_table` stored."""
    with reading(path) as file:
        kind, arrays = resolve(file.attrs["table"]), get(file)
    if not issubclass(kind, Table):
        raise InputError(f"{path} does not hold a performance table")
    arrays.update(options=tuple(arrays["options"].tolist()), ceiling=float(arrays["ceiling"]))
    return kind(**arrays)


def _damaged(path: Path | str, error: OSError) -> InputError:
    return InputError(f"cannot read {path} ({error}): delete its folder and run again")
