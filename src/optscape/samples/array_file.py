"""Samples in NPY, NPZ and HDF5 files."""

import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from tokenize import TokenError
from typing import Any

import numpy as np

from optscape.core.arrays import Array
from optscape.core.errors import InputError
from optscape.core.sheets.files import rows_text
from optscape.core.sheets.sheet import sheet_of
from optscape.samples.columns import OBJECTIVE, counts_rows
from optscape.samples.sample import Recording, Wanted
from optscape.samples.table_file import KEYS, read_samples

ARRAY_SUFFIXES = (".npz", ".h5", ".hdf5", ".npy")
#: The most that one file may hold when it is unpacked.
MAX_BYTES = 4 * 2**30

#: The names that each array may have.
_NAMES = {"x": "x|points", "bounds": "bounds"} | {
    key: KEYS[key] for key in ("function", "instance", "repetition", "iteration")
}
#: The x or y in the names of a pair of files, such as X_train.npy and y_train.npy.
_X_OR_Y = re.compile(r"(?<![a-z0-9])[xy](?![a-z0-9])", re.IGNORECASE)
#: What NumPy and h5py raise for a damaged file.
_DAMAGE = (
    OSError,
    ValueError,
    EOFError,
    RuntimeError,
    KeyError,
    TypeError,
    MemoryError,
    TokenError,
    zipfile.BadZipFile,
    zlib.error,
)


def read_arrays(path: Path, wanted: Wanted) -> list[Recording]:
    """The samples in a file that has one of the `ARRAY_SUFFIXES`."""
    read = {".npy": _read_npy, ".npz": _read_npz}.get(path.suffix.lower(), _read_hdf5)
    try:
        return list(read(path, wanted))
    except InputError:
        raise
    except _DAMAGE as error:
        objects = "it holds Python objects, which are never loaded; save plain arrays"
        cause = objects if "allow_pickle" in str(error) else f"cannot be read ({error})"
        raise InputError(f"{path}: {cause}") from None


def _read_npy(path: Path, wanted: Wanted) -> Iterator[Recording]:
    """The samples of an array whose last column is y, of one with named fields, or of a pair of files."""
    if pair := npy_pair(path):
        arrays = {part: _load(file) for part, file in pair.items()}
        return _samples(str(path), arrays, wanted._replace(objective=None))
    if (array := _load(path)).dtype.names:
        return read_samples(sheet_of(path, rows_text([array.dtype.names, *array.ravel().tolist()])), wanted)
    if _X_OR_Y.search(path.stem) and not {"x", "y"} <= set(re.split(r"[\W_]", path.stem.lower())):
        raise InputError(f"{path}: by its name it holds only x or only y, and the other file is missing")
    if array.ndim < 2 or array.shape[-1] < 2 or not array.size or array.dtype.kind not in "fiub":
        raise InputError(f"{path}: expected numbers of shape (n, D + 1), not {array.dtype} {array.shape}")
    if wanted.objective:
        raise InputError(f"{path}: its columns have no names, so none is named '{wanted.objective}'")
    first_column = array[(0,) * (array.ndim - 2)][:, 0].astype(float)
    if array.shape[-1] > 2 and not wanted.variables and counts_rows(first_column):
        raise InputError(f"{path}: column 1 could be an index or a variable; save x and y with savez")
    return _samples(str(path), {"x": array[..., :-1], "y": array[..., -1]}, wanted)


def npy_pair(path: Path) -> dict[str, Path]:
    """The files of x and y, if this is one of two NPY files whose names differ in just that letter."""
    for part in _X_OR_Y.finditer(path.stem) if path.name.lower().endswith(".npy") else ():
        for letter in "yY" if part[0] in "xX" else "xX":
            other = path.with_stem(path.stem[: part.start()] + letter + path.stem[part.end() :])
            if other.is_file():
                return {part[0].lower(): path, letter.lower(): other}
    return {}


def _read_npz(path: Path, wanted: Wanted) -> Iterator[Recording]:
    """The samples of the arrays x and y."""
    with zipfile.ZipFile(path) as archive:
        _refuse_large(path, sum(member.file_size for member in archive.infolist()))
    with np.load(path, allow_pickle=False) as file:
        yield from _samples(str(path), file, wanted)


def _read_hdf5(path: Path, wanted: Wanted) -> Iterator[Recording]:
    """The samples of every group that has an array x. A group's attributes count as arrays."""
    import h5py

    with h5py.File(path, locking=False) as file:
        items = [file]
        file.visititems(lambda _, item: items.append(item))
        _refuse_large(path, sum(item.nbytes for item in items if isinstance(item, h5py.Dataset)))
        groups = [item for item in items if isinstance(item, h5py.Group) and _matching(item, _NAMES["x"])]
        for group in groups or [file]:
            name, function = f"{path}{group.name.rstrip('/')}", group.name.split("/")[1] or None
            yield from _samples(name, {**group.attrs, **group}, wanted, function)


def _load(path: Path) -> Array:
    _refuse_large(path, path.stat().st_size)
    with path.open("rb") as file:
        return np.lib.format.read_array(file, allow_pickle=False)


def _samples(
    name: str, file: Mapping[str, Any], wanted: Wanted, function: str | None = None
) -> Iterator[Recording]:
    objective = wanted.objective
    patterns = _NAMES | {"y": re.escape(objective.lower()) if objective else OBJECTIVE.pattern}
    keys = {part: _matching(file, pattern) for part, pattern in patterns.items()}
    if len(keys["x"]) != 1 or len(keys["y"]) != 1:
        raise InputError(
            f"{name}: expected one array named x and one named {objective or 'y'}; "
            f"it has: {', '.join(file) or 'none'}"
        )
    arrays = {part: np.asarray(file[found[0]]) for part, found in keys.items() if found}
    x, y = arrays["x"], arrays["y"]
    if x.ndim not in (2, 3, 4) or not x.size or y.shape not in (x.shape[:-1], (*x.shape[:-1], 1)):
        raise InputError(
            f"{name}: x is {x.shape} and y is {y.shape}; expected (n, D) and (n,), or for several samples "
            "(B, n, D) and (B, n), or for runs (B, T, n, D) and (B, T, n)"
        )
    for part in ("x", "y"):
        if arrays[part].dtype.kind not in "fiub":
            raise InputError(f"{name}: {part} should hold real numbers, not {arrays[part].dtype}")
        if part == "y" and wanted.failures:
            continue
        for place in np.argwhere(~np.isfinite(arrays[part]))[:1].tolist():
            raise InputError(f"{name}: {part}{place} is {arrays[part][tuple(place)]}; it should be finite")
    if x.ndim == 4:
        arrays["iteration"] = np.repeat(np.arange(x.shape[1]), x.shape[2])
    count = len(x) if x.ndim > 2 else 1
    x, y = x.reshape(count, -1, x.shape[-1]).astype(float, "C"), y.reshape(count, -1).astype(float)

    def for_each_sample(part: str, *shape: int) -> Any:
        if part not in arrays:
            return [None] * count
        try:
            return np.broadcast_to(arrays[part], (count, *shape))
        except ValueError:
            raise InputError(
                f"{name}: {part} is {arrays[part].shape}; expected {shape} or {(count, *shape)}"
            ) from None

    instances = arrays.get("instance", np.array(1))
    if instances.dtype.kind not in "fiu" or (instances != np.clip(instances // 1.0, 0, 2**31 - 1)).any():
        raise InputError(f"{name}: instance should hold whole numbers")
    parts = (
        for_each_sample("function"),
        for_each_sample("instance"),
        for_each_sample("iteration", x.shape[1]),
        for_each_sample("bounds", x.shape[2], 2),
    )
    for index, (label, instance, iteration, bounds) in enumerate(zip(*parts, strict=True)):
        sample = Recording(
            f"{name}[{index}]" if count > 1 else name,
            x[index],
            y[index],
            function if label is None else label.decode() if isinstance(label, bytes) else str(label),
            None if instance is None else int(instance),
            "repetition" in arrays,
            iteration,
        )
        yield sample if bounds is None else sample.within(bounds)


def _matching(file: Mapping[str, Array], pattern: str) -> list[str]:
    return [key for key in file if re.fullmatch(pattern, key.lower())]


def _refuse_large(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"{path} holds more than {MAX_BYTES >> 30} GiB; divide it into several files")
