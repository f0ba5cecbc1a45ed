"""The rows of several artefacts as one, from which a fold draws its inputs."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from pathlib import Path
from typing import Any

import numpy as np

from optscape.core.arrays import Array, Floats, Ints
from optscape.core.errors import InputError
from optscape.core.examples import Inputs, slices
from optscape.core.representation import Representation
from optscape.core.rows import locate, rows_of
from optscape.pipeline.experiment import RowChoice
from optscape.pipeline.row_files import RowFile

# Larger inputs are read from disk batch by batch.
MOST_VALUES_IN_MEMORY = 100_000_000


class Pool:
    def __init__(self, paths: Sequence[Path], representation: Representation | None) -> None:
        """A baseline has no representation and no files: it gets one empty row per case."""
        self._files, self._representation = [RowFile(path) for path in paths], representation
        self._starts = np.cumsum([0, *(len(file.rows) for file in self._files)])
        if representation:
            self._rows = np.concatenate([file.rows for file in self._files])
            shapes = [self._values(file, np.arange(1)) for file in self._files]
            self._dtype = shapes[0].dtype
            #: Smaller rows are padded with zeros to this.
            self.shape = tuple(np.max([values.shape[1:] for values in shapes], axis=0).tolist())

    def draw(self, cases: Array, choice: RowChoice, rng: np.random.Generator) -> tuple[Array, Inputs]:
        """The rows of these cases, and their inputs."""
        if not len(cases):
            raise InputError("a fold has no problem that can be scored: add functions, or raise the budget")
        if self._representation is None:
            return rows_of(cases), np.empty((len(cases), 0))
        wanted = locate(self._rows, cases) >= 0
        if choice.mark is not None:
            wanted &= np.concatenate([file.marked(choice.mark) for file in self._files])
        lines = np.flatnonzero(wanted)
        if choice.rows and len(lines) > choice.rows:
            lines = np.sort(rng.choice(lines, choice.rows, replace=False))
        inputs = Streamed(self, lines)
        return self._rows[lines], inputs.loaded() if prod(inputs.shape) <= MOST_VALUES_IN_MEMORY else inputs

    def take(self, lines: Ints) -> Floats:
        taken = np.zeros((len(lines), *self.shape), dtype=self._dtype)
        order = np.argsort(lines)
        parts = np.split(order, np.searchsorted(lines[order], self._starts[1:-1]))
        for file, start, places in zip(self._files, self._starts, parts, strict=False):
            if len(places):
                values = self._values(file, lines[places] - start)
                corner: Any = (places, *map(slice, values.shape[1:]))
                taken[corner] = values
        return taken

    def _values(self, file: RowFile, lines: Ints) -> Floats:
        if self._representation and self._representation.lazy:
            return np.concatenate([self._representation.transform(batch) for batch in file.batches(lines)])
        return file.read("values", lines)


@dataclass(frozen=True)
class Streamed:
    """Some rows of a pool, read when they are asked for."""

    pool: Pool
    lines: Ints

    @property
    def shape(self) -> tuple[int, ...]:
        return (len(self.lines), *self.pool.shape)

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, rows: Ints) -> Floats:
        return self.pool.take(self.lines[rows])

    def loaded(self) -> Floats:
        values = np.empty(self.shape, dtype=self[np.arange(1)].dtype)
        for rows in slices(len(self), 4096):
            values[rows] = self[rows]
        return values
