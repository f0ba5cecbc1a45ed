"""What the stages that fit something to each fold share."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import h5py
import numpy as np

from optscape.core.arrays import Array, State
from optscape.core.checkpoints import Checkpoint, resumable, tracked
from optscape.core.examples import Inputs
from optscape.core.progress import progress
from optscape.core.representation import Representation
from optscape.core.rows import PROBLEM, locate
from optscape.core.seeds import derive, stream
from optscape.core.table import Table
from optscape.pipeline import store
from optscape.pipeline.planning.folding import Folding, RowChoice
from optscape.pipeline.store.device_pool import DevicePool
from optscape.pipeline.store.job import Stage


class FoldRows(NamedTuple):
    #: The name of the fold's group in the artefact.
    key: str
    seed: int
    train: tuple[Array, Inputs]
    validation: tuple[Array, Inputs]
    #: What augments the training rows.
    rng: np.random.Generator


class PerFold(Stage):
    representation: Representation | None
    folding: Folding
    choice: RowChoice
    #: The model's dimension, or None for all; and the numbers of this job's folds.
    dimension: int | None
    folds: tuple[int, ...]

    @property
    def seed(self) -> int:
        return self.folding.seed

    def put_folds(
        self, paths: list[Path], table: Table, output: h5py.File, fit: Callable[[FoldRows], State]
    ) -> None:
        """Stores the arrays that `fit` gives, by their paths in the fold's group. Each fold is fitted once,
        however often the job is killed."""

        def work(fold: FoldRows, _: Checkpoint) -> State:
            tracked(fold.rng)
            return fit(fold)

        for fold in progress(self.each_fold(paths, table), "folds", len(self.folds)):
            output.create_group(f"{fold.key}/state")
            store.put(output[fold.key], resumable(partial(work, fold)))

    def each_fold(self, paths: list[Path], table: Table) -> Iterator[FoldRows]:
        """The rows to fit on. Test rows are never drawn."""
        pool, folds = (
            DevicePool(paths, self.representation, self.folding.merged),
            self.folding.folds(self.dimension),
        )
        fewer = RowChoice(mark=self.choice.mark, rows=self.choice.rows and max(1, self.choice.rows // 4))
        for number in self.folds:
            fold, key = self.folding.for_fitting(folds[number]), fold_key(self.dimension, number)
            rng = stream(self.seed, "rows", key)
            cases, held = scorable(fold.train, table), scorable(fold.validation, table)
            if not len(held):
                # No solver solved the validation problems, so a training function stands in.
                last = np.isin(cases["function"], cases["function"][-1:])
                cases, held = cases[~last], cases[last]
            train, validation = pool.draw(cases, self.choice, rng, training=True), pool.draw(held, fewer, rng)
            yield FoldRows(key, derive(self.seed, self.rule, key), train, validation, rng)


def fold_key(dimension: int | None, number: int) -> str:
    return f"fold{number}" if dimension is None else f"d{dimension}-fold{number}"


def under(group: str, arrays: Mapping[str, Any]) -> State:
    return {f"{group}/{name}": value for name, value in arrays.items()}


def scorable(cases: Array, table: Table) -> Array:
    return cases[locate(cases, table.scorable, PROBLEM) >= 0]


def load_fold(paths: list[Path], key: str, part: str = "state") -> State:
    """What one of these artefacts holds for a fold."""
    for path in paths:
        with store.reading(path) as file:
            if key in file:
                return store.get(file[key][part])
    raise KeyError(key)
