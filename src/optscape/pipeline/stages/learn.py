"""Fits a learned representation to some folds."""

import h5py

from optscape.core.representation import LearnedRepresentation
from optscape.pipeline import store
from optscape.pipeline.job import Artefacts
from optscape.pipeline.stages.per_fold import PerFold


class Learn(PerFold):
    rule = "learn"

    representation: LearnedRepresentation

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        for fold in self.each_fold(inputs["rows"], store.load_table(inputs["performance"][0])):
            state = self.representation.fit(fold.train[1], fold.validation[1], fold.seed)
            store.put(output.create_group(f"{fold.key}/state"), state)
