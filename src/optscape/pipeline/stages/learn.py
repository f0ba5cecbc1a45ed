"""Fits a learned representation to some folds."""

import h5py

from optscape.core.arrays import State
from optscape.core.representation import LearnedRepresentation
from optscape.pipeline import store
from optscape.pipeline.stages.per_fold import FoldRows, PerFold, under
from optscape.pipeline.store.job import Artefacts


class Learn(PerFold):
    rule = "learn"

    representation: LearnedRepresentation

    def trains(self) -> LearnedRepresentation:
        return self.representation

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        self.put_folds(inputs["rows"], store.load_table(inputs["performance"][0]), output, self._fit)

    def _fit(self, fold: FoldRows) -> State:
        return under("state", self.representation.fit(fold.train[1], fold.validation[1], fold.seed))
