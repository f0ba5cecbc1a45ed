"""Artefacts with a line per row, written and read piece by piece because they can outgrow memory."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import h5py
import numpy as np

from optscape.core.arrays import Array, Ints
from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.pipeline import store

# Small enough that reading one row at random wastes little.
_CHUNK_BYTES = 16_000
_PIECE_BYTES = 8_000_000
# A dataset up to this size is read once and held.
_HELD_BYTES = 400_000_000


def append(file: h5py.File, arrays: Mapping[str, Array | None]) -> None:
    for name, array in arrays.items():
        if array is None:
            continue
        if name not in file:
            row = array.shape[1:]
            chunks = (max(1, _CHUNK_BYTES // array[:1].nbytes), *row)
            file.create_dataset(
                name, (0, *row), array.dtype, maxshape=(None, *row), chunks=chunks, fletcher32=True
            )
        dataset = file[name]
        if dataset.shape[1:] != array.shape[1:]:
            raise InputError(
                f"rows of one dimension differ in shape ({dataset.shape[1:]} and {array.shape[1:]}), so they "
                "cannot be stored; for a probe, set probe.stored=false"
            )
        dataset.resize(len(dataset) + len(array), axis=0)
        dataset[-len(array) :] = array


def append_batch(file: h5py.File, batch: Batch) -> None:
    """A box is stored once for all the consecutive rows that share it."""
    if "boxes" not in file or not np.array_equal(file["boxes"][-1], batch.bounds):
        append(file, {"boxes": batch.bounds[None], "box_starts": np.array([len(file.get("rows", ()))])})
    append(file, {"rows": batch.rows, "marks": batch.marks, "x": batch.x, "y": batch.y})
    if batch.population:
        file.attrs["population"] = batch.population


def merged(batches: Iterable[Batch]) -> Iterator[Batch]:
    """The same rows in fewer, larger batches."""
    waiting: list[Batch] = []
    size = 0
    for batch in batches:
        if waiting and (size > _PIECE_BYTES or not _alike(waiting[0], batch)):
            yield _joined(waiting)
            waiting, size = [], 0
        waiting.append(batch)
        size += batch.x.nbytes
    if waiting:
        yield _joined(waiting)


class RowFile:
    """The output of a probe job (`x` and `y`) or of a represent job (`values`)."""

    def __init__(self, path: Path) -> None:
        self._file = store.reading(path)
        self._datasets = dict(self._file.items())
        self._held: dict[str, Array] = {}
        self.rows: Array = store.read(self._file["rows"])
        self.marks: Array | None = store.read(self._file["marks"]) if "marks" in self._file else None

    def marked(self, mark: float) -> Array:
        assert self.marks is not None
        return (self.marks >> list(self._file.attrs["mark_names"]).index(f"{mark:g}")) & 1 > 0

    @property
    def mark_names(self) -> tuple[str, ...]:
        return tuple(self._file.attrs["mark_names"])

    def read(self, name: str, lines: Ints) -> Array:
        """These lines, which ascend, of a dataset. Near neighbours are read together."""
        dataset = self._datasets[name]
        if name not in self._held and dataset.nbytes <= _HELD_BYTES:
            self._held[name] = store.read(dataset)
        if name in self._held:
            return self._held[name][lines]
        row_bytes = dataset.dtype.itemsize * int(np.prod(dataset.shape[1:]))
        gaps = np.diff(lines) * row_bytes > 4 * _CHUNK_BYTES
        breaks = np.flatnonzero(gaps | (np.diff(lines * row_bytes // _PIECE_BYTES) > 0)) + 1
        return np.concatenate(
            [store.read(dataset, slice(run[0], run[-1] + 1))[run - run[0]] for run in np.split(lines, breaks)]
        )

    def batches(self, lines: Ints) -> Iterator[Batch]:
        """These lines of a probe, which ascend, in batches of bounded size."""
        box = np.searchsorted(self._datasets["box_starts"][()], lines, side="right") - 1
        size = max(1, _PIECE_BYTES // self._datasets["x"][0].nbytes)
        breaks = np.union1d(np.flatnonzero(np.diff(box)) + 1, np.arange(size, len(lines), size))
        for part, boxes in zip(np.split(lines, breaks), np.split(box, breaks), strict=True):
            yield Batch(
                self.read("x", part),
                self.read("y", part),
                self._datasets["boxes"][boxes[0]],
                self.rows[part],
                None if self.marks is None else self.marks[part],
                self._file.attrs.get("population"),
            )


def _alike(first: Batch, second: Batch) -> bool:
    same_shape = first.x.shape[1:] == second.x.shape[1:] and first.population == second.population
    return same_shape and np.array_equal(first.bounds, second.bounds)


def _joined(batches: list[Batch]) -> Batch:
    def join(name: str) -> Array:
        return np.concatenate([getattr(batch, name) for batch in batches])

    marks = None if batches[0].marks is None else join("marks")
    return replace(batches[0], x=join("x"), y=join("y"), rows=join("rows"), marks=marks)
