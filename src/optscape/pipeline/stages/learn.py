"""Fits a learned representation to some folds."""

from optscape.core.arrays import State
from optscape.core.representation import LearnedRepresentation
from optscape.pipeline.stages.per_fold import FoldRows, PerFold, under
from optscape.pipeline.store.job import Artefacts


class Learn(PerFold):
    """Stores each fold's fitted encoder."""

    rule = "learn"

    representation: LearnedRepresentation

    def trains(self) -> LearnedRepresentation:
        return self.representation

    def fit(self, fold: FoldRows, inputs: Artefacts) -> State:
        return under("state", self.representation.fit(fold.train[1], fold.validation[1], fold.seed))
