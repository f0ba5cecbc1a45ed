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
from optscape.evaluation.folding import RowChoice
from optscape.pipeline.store.row_files import RowFile

# Larger inputs are drawn batch by batch.
MOST_VALUES_IN_MEMORY = 100_000_000


class Pool:
    def __init__(
        self, paths: Sequence[Path], representation: Representation | None, merged: int | None = None
    ) -> None:
        """The rows of so many consecutive instances are `merged` into one.

        A baseline has no representation and no files: it gets one empty row per case.
        """
        self._files, self._representation, self._merged = (
            [RowFile(path) for path in paths],
            representation,
            merged,
        )
        self._starts = np.cumsum([0, *(len(file.rows) for file in self._files)])
        if representation:
            self._rows = np.concatenate([file.rows for file in self._files])
            firsts = [self._values(file, np.arange(1), None) for file in self._files]
            self._dtype = firsts[0].dtype
            #: Smaller rows are padded with zeros to this.
            self.shape = tuple(np.max([values.shape[1:] for values in firsts], axis=0).tolist())

    def draw(
        self, cases: Array, choice: RowChoice, rng: np.random.Generator, training: bool = False
    ) -> tuple[Array, Inputs]:
        """The rows of these cases, and their inputs. Those for `training` may vary with each reading."""
        if not len(cases):
            raise InputError("a fold has no problem that can be scored: add functions, or raise the budget")
        if self._representation is None:
            return rows_of(cases), np.empty((len(cases), 0))
        lines = self._lines(cases, choice.mark)
        if choice.rows and len(lines) > choice.rows:
            lines = lines[np.sort(rng.choice(len(lines), choice.rows, replace=False))]
        rows = self._rows[lines[:, 0] if self._merged else lines]
        if self._merged:
            rows["evaluations"] = self._rows["evaluations"][lines].sum(axis=1)
        if training and self._representation.varies():
            return rows, Streamed(self, lines, rng)
        inputs = Streamed(self, lines)
        return rows, inputs.loaded() if prod(inputs.shape) <= MOST_VALUES_IN_MEMORY else inputs

    def take(self, lines: Ints, rng: np.random.Generator | None) -> Floats:
        flat = lines.ravel()
        taken = self._zeros(len(flat))
        order = np.argsort(flat)
        parts = np.split(order, np.searchsorted(flat[order], self._starts[1:-1]))
        for file, start, places in zip(self._files, self._starts, parts, strict=False):
            if len(places):
                values = self._values(file, flat[places] - start, rng)
                corner: Any = (places, *map(slice, values.shape[1:]))
                taken[corner] = values
        return taken.reshape(*lines.shape, *self.shape)

    def _zeros(self, count: int) -> Floats:
        return np.zeros((count, *self.shape), dtype=self._dtype)

    def _lines(self, cases: Array, mark: float | None) -> Ints:
        wanted = locate(self._rows, cases) >= 0
        if mark is not None:
            wanted &= np.concatenate([file.marked(mark) for file in self._files])
        lines = np.flatnonzero(wanted)
        if not self._merged:
            return lines
        order = np.argsort(
            self._rows[lines], order=["dimension", "function", "config", "repetition", "instance"]
        )
        return lines[order].reshape(-1, self._merged)

    def _values(self, file: RowFile, lines: Ints, rng: np.random.Generator | None) -> Floats:
        assert self._representation
        if self._representation.lazy:
            return np.concatenate([self._representation.transform(batch) for batch in file.batches(lines)])
        return self._representation.render(file.read("values", lines), rng)


@dataclass(frozen=True)
class Streamed:
    """Some rows of a pool, made when they are asked for."""

    pool: Pool
    lines: Ints
    rng: np.random.Generator | None = None

    @property
    def shape(self) -> tuple[int, ...]:
        return (*self.lines.shape, *self.pool.shape)

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, rows: Ints) -> Floats:
        return self.pool.take(self.lines[rows], self.rng)

    def loaded(self) -> Floats:
        values = np.empty(self.shape, dtype=self[np.arange(1)].dtype)
        for rows in slices(len(self), 1024):
            values[rows] = self[rows]
        return values
