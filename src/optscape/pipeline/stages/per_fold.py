"""What the stages that fit something to each fold share."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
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
from optscape.core.seeds import derive, stream
from optscape.core.table import Table
from optscape.evaluation.folding import Folding, RowChoice
from optscape.evaluation.held_out import scorable, tables_of
from optscape.pipeline import store
from optscape.pipeline.store.job import Artefacts, Stage
from optscape.pipeline.store.pool import Pool


class FoldRows(NamedTuple):
    """The rows that one fold is fitted on, each part with its inputs."""

    #: The name of the fold's group in the artefact.
    key: str
    seed: int
    train: tuple[Array, Inputs]
    validation: tuple[Array, Inputs]
    #: The table that gives each part its costs, which holds no test run.
    tables: tuple[Table, Table]
    #: What augments the training rows.
    rng: np.random.Generator


class OnFolds(Stage):
    """A stage that reads a method's rows fold by fold. A baseline has no representation."""

    representation: Representation | None
    folding: Folding

    @property
    def seed(self) -> int:
        """The study's seed."""
        return self.folding.seed


class PerFold(OnFolds):
    """A stage that fits something to each of some folds, and stores it in a group for the fold."""

    choice: RowChoice
    #: The model's dimension, or None for all; and the numbers of this job's folds.
    dimension: int | None
    folds: tuple[int, ...]

    @abstractmethod
    def fit(self, fold: FoldRows, inputs: Artefacts) -> State:
        """Return the arrays to store for a fold, by their paths within its group."""

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        """Fit each fold once, however often the job is killed."""

        def work(fold: FoldRows, _: Checkpoint) -> State:
            tracked(fold.rng)
            return self.fit(fold, inputs)

        table = store.load_table(inputs["performance"][0])
        for fold in progress(self.each_fold(inputs["rows"], table), "folds", len(self.folds)):
            store.put(output, {fold.key: {"state": {}, **resumable(partial(work, fold))}})

    def each_fold(self, paths: list[Path], table: Table) -> Iterator[FoldRows]:
        """Yield each fold's rows to fit on. Test rows are never drawn."""
        pool = Pool(paths, self.representation, self.folding.merged)
        folds = self.folding.folds(self.dimension)
        fewer = RowChoice(mark=self.choice.mark, rows=self.choice.rows and max(1, self.choice.rows // 4))
        for number in self.folds:
            fold, key = self.folding.for_fitting(folds[number]), fold_key(self.dimension, number)
            rng = stream(self.seed, "rows", key)
            tables = tables_of(table, folds[number], number)[:2]
            cases, held = map(scorable, (fold.train, fold.validation), tables)
            if not len(held):
                # No solver solved the validation problems, so a training function stands in.
                last = np.isin(cases["function"], cases["function"][-1:])
                cases, held, tables = cases[~last], cases[last], (tables[0], tables[0])
            train, validation = pool.draw(cases, self.choice, rng, training=True), pool.draw(held, fewer, rng)
            yield FoldRows(key, derive(self.seed, self.rule, key), train, validation, tables, rng)


def fold_key(dimension: int | None, number: int) -> str:
    """Return the name of a fold's group in an artefact."""
    return f"fold{number}" if dimension is None else f"d{dimension}-fold{number}"


def under(group: str, arrays: Mapping[str, Any]) -> State:
    """Return the arrays with their names as paths within a group. A checkpoint cannot hold nested dicts."""
    return {f"{group}/{name}": value for name, value in arrays.items()}


def load_fold(paths: list[Path], key: str, part: str = "state") -> State:
    """Return what one of these artefacts holds for a fold."""
    for path in paths:
        with store.reading(path) as file:
            if key in file:
                return store.get(file[key][part])
    raise KeyError(key)
