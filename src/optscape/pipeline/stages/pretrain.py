"""Trains a representation on data of its own, once for all folds."""

import h5py

from optscape.core.representation import PretrainedRepresentation
from optscape.core.seeds import derive
from optscape.pipeline import store
from optscape.pipeline.store.job import Artefacts, Stage


class Pretrain(Stage):
    """Stores the weights of a pretrained representation."""

    rule = "pretrain"

    representation: PretrainedRepresentation
    seed: int

    def trains(self) -> PretrainedRepresentation:
        return self.representation

    def run(self, inputs: Artefacts, output: h5py.File) -> None:
        store.put(output, self.representation.pretrain(derive(self.seed, self.rule)))
