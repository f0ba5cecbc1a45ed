"""The rows of several artefacts as one pool, from which a fold draws its inputs."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import partial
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
    """The rows of some probe or represent artefacts, numbered from 0 in the order of the files.

    A baseline has no representation and no files, and gets one empty row for each case. If `merged` is set,
    the rows of so many consecutive instances form one input.
    """

    def __init__(
        self, paths: Sequence[Path], representation: Representation | None, merged: int | None = None
    ) -> None:
        self.files, self.representation, self._merged = list(map(RowFile, paths)), representation, merged
        #: A copy that renders on the GPU, once a network has asked for one.
        self.twin: Pool | None = None
        self._starts = np.cumsum([0, *(len(file.rows) for file in self.files)])
        if representation:
            self._rows = np.concatenate([file.rows for file in self.files])
            self._renderers = [partial(_render, representation, file) for file in self.files]
            firsts = [render(np.arange(1), None) for render in self._renderers]
            self._zeros = partial(np.zeros, dtype=firsts[0].dtype)
            #: The shape of one row's values. Smaller ones are padded with zeros.
            self.shape = tuple(np.max([values.shape[1:] for values in firsts], axis=0).tolist())

    def draw(
        self, cases: Array, choice: RowChoice, rng: np.random.Generator, training: bool = False
    ) -> tuple[Array, Inputs]:
        """The rows of these cases, and their inputs. Those for `training` may vary with each reading."""
        if not len(cases):
            raise InputError("a fold has no problem that can be scored: add functions, or raise the budget")
        if self.representation is None:
            return rows_of(cases), np.empty((len(cases), 0))
        indices: Ints = np.flatnonzero(locate(self._rows, cases) >= 0)
        if choice.mark is not None:
            indices = indices[np.concatenate([file.marked(choice.mark) for file in self.files])[indices]]
        if self._merged:
            fields = ["dimension", "function", "config", "repetition", "instance"]
            indices = indices[np.argsort(self._rows[indices], order=fields)].reshape(-1, self._merged)
        if choice.rows and len(indices) > choice.rows:
            indices = indices[np.sort(rng.choice(len(indices), choice.rows, replace=False))]
        rows = self._rows[indices[:, 0] if self._merged else indices]
        if self._merged:
            rows["evaluations"] = self._rows["evaluations"][indices].sum(axis=1)
        inputs = Streamed(self, indices, rng if training and self.representation.varies() else None)
        if inputs.rng or prod(inputs.shape) > MOST_VALUES_IN_MEMORY:
            return rows, inputs
        values = self._zeros(inputs.shape)
        for part in slices(len(inputs), 1024):
            values[part] = inputs[part]
        return rows, values

    def take(self, indices: Ints, rng: np.random.Generator | None) -> Floats:
        """The values of these rows. With `rng`, the representation may augment them."""
        flat = indices.ravel()
        taken, order = self._zeros((len(flat), *self.shape)), np.argsort(flat)
        parts = np.split(order, np.searchsorted(flat[order], self._starts[1:-1]))
        for render, start, places in zip(self._renderers, self._starts, parts, strict=False):
            if len(places):
                values = render(flat[places] - start, rng)
                corner: Any = (places, *map(slice, values.shape[1:]))
                taken[corner] = values
        return taken.reshape(*indices.shape, *self.shape)


@dataclass(frozen=True)
class Streamed:
    """Some rows of a pool, whose values are made when they are asked for."""

    pool: Pool
    indices: Ints
    rng: np.random.Generator | None = None

    @property
    def shape(self) -> tuple[int, ...]:
        """The shape that the values of all its rows would have."""
        return (*self.indices.shape, *self.pool.shape)

    def __len__(self) -> int:
        return len(self.indices)

    def __getitem__(self, rows: Ints) -> Floats:
        return self.pool.take(self.indices[rows], self.rng)

    def on_device(self, upload: Callable[..., Any]) -> "Streamed | None":
        """The same rows rendered on the GPU, if `optscape.training.device.upload` can put them there."""
        pool = self.pool
        if not pool.twin and (uploaded := upload(pool.representation, pool.files)):
            pool.twin = copy(pool)
            pool.twin._renderers, pool.twin._zeros = uploaded
        return Streamed(pool.twin, self.indices, self.rng) if pool.twin else None


def _render(representation: Representation, file: RowFile, indices: Ints, rng: Any) -> Floats:
    if representation.lazy:
        return np.concatenate([representation.transform(batch) for batch in file.batches(indices)])
    return representation.render(file.read("values", indices), rng)
