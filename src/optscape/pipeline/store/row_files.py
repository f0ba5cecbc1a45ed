"""Artefacts of rows, which are written and read piece by piece because they can outgrow memory."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

import h5py
import numpy as np

from optscape.core.arrays import Array, Bools, Ints
from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.pipeline import store

# Small enough that reading one row at random wastes little.
_CHUNK_BYTES = 16_000
# About the most that is read at one time.
_PIECE_BYTES = 8_000_000
# A dataset up to this size is read once and kept in memory.
_HELD_BYTES = 400_000_000


def append(file: h5py.File, arrays: Mapping[str, Array | None]) -> None:
    """Add rows to the datasets of these names, and create those that are new. None adds nothing."""
    for name, array in arrays.items():
        if array is None:
            continue
        row = array.shape[1:]
        if name not in file:
            layout = {"maxshape": (None, *row), "chunks": (max(1, _CHUNK_BYTES // array[:1].nbytes), *row)}
            file.create_dataset(name, (0, *row), array.dtype, fletcher32=True, **layout)
        if (dataset := file[name]).shape[1:] != row:
            raise InputError(
                f"rows of one dimension differ in shape ({dataset.shape[1:]} and {row}), so they cannot be "
                "stored; for a probe, set probe.stored=false"
            )
        dataset.resize(len(dataset) + len(array), axis=0)
        dataset[-len(array) :] = array


def append_batch(file: h5py.File, batch: Batch) -> None:
    """Add a probe's batch. A box is stored once for all the consecutive rows that share it."""
    if "boxes" not in file or not np.array_equal(file["boxes"][-1], batch.bounds):
        append(file, {"boxes": batch.bounds[None], "box_starts": np.array([len(file.get("rows", ()))])})
    append(file, {"rows": batch.rows, "marks": batch.marks, "x": batch.x, "y": batch.y})
    if batch.population:
        file.attrs["population"] = batch.population


class RowFile:
    """The artefact of a probe job (`x` and `y`) or of a represent job (`values`)."""

    def __init__(self, path: Path) -> None:
        self._file = store.reading(path)
        self._datasets = datasets = dict(self._file.items())
        self._held = cache(lambda name: store.read(datasets[name]))
        self.rows: Array = self._held("rows")
        self.mark_names = tuple(self._file.attrs["mark_names"])
        self.columns: list[str] = self._held("columns").tolist() if "columns" in datasets else []

    def marked(self, mark: float) -> Bools:
        """Whether each row belongs to the probe's selection of this name."""
        return (self._held("marks") >> self.mark_names.index(f"{mark:g}")) & 1 > 0

    def read(self, name: str, indices: Ints) -> Array:
        """These rows of a dataset. The indices must ascend, and near neighbours are read together."""
        if (dataset := self._datasets[name]).nbytes <= _HELD_BYTES:
            return self._held(name)[indices]
        offsets = indices * (dataset.nbytes // len(dataset))
        breaks = (np.diff(offsets) > 4 * _CHUNK_BYTES) | (np.diff(offsets // _PIECE_BYTES) > 0)
        runs = np.split(indices, np.flatnonzero(breaks) + 1)
        return np.concatenate([store.read(dataset, slice(run[0], run[-1] + 1))[run - run[0]] for run in runs])

    def batches(self, indices: Ints) -> Iterator[Batch]:
        """These rows of a probe, whose indices must ascend, in batches of bounded size."""
        box = np.searchsorted(self._held("box_starts"), indices, side="right") - 1
        size = max(1, _PIECE_BYTES // self._datasets["x"][0].nbytes)
        breaks = np.union1d(np.flatnonzero(np.diff(box)) + 1, np.arange(size, len(indices), size))
        for part, boxes in zip(np.split(indices, breaks), np.split(box, breaks), strict=True):
            x, y, bounds = self.read("x", part), self.read("y", part), self._datasets["boxes"][boxes[0]]
            marks = self._held("marks")[part] if "marks" in self._datasets else None
            yield Batch(x, y, bounds, self.rows[part], marks, self._file.attrs.get("population"))
