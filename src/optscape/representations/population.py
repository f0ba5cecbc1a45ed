"""The original Opt2Vec representation (Korošec and Eftimov, 2024, section 3.3.3)."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.probe import Batch
from optscape.core.representation import Representation


class Population(Representation):
    """A row per individual: its value, then its variables, as the probe scaled them."""

    reads = ("population",)
    gives = "matrix"
    lazy = True

    def transform(self, batch: Batch) -> Floats:
        return np.concatenate([batch.y, batch.x], axis=2)
