"""The original Opt2Vec representation (Korošec and Eftimov, 2024, section 3.3.3)."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.probe import Batch
from optscape.core.representation import Representation


class Population(Representation):
    """A population as a matrix with a row per individual: its scaled value, then its scaled variables."""

    reads = ("population",)
    gives = "matrix"
    lazy = True

    def transform(self, batch: Batch) -> Floats:
        return np.concatenate([batch.y, batch.x], axis=2)
