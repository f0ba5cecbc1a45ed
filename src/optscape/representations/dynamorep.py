"""DynamoRep (Cenikj et al., GECCO 2023), as Korošec and Eftimov (2024, section 2) describe it."""

import numpy as np
from pydantic import PositiveInt

from optscape.core.arrays import Floats
from optscape.core.probe import Batch
from optscape.core.representation import Representation


class DynamoRep(Representation):
    """The mean, standard deviation, minimum and maximum of y and of each variable, in each iteration.

    Parameters
    ----------
    iterations : int
        The number of iterations described. A shorter run repeats its last.
    """

    reads = ("history",)
    gives = "matrix"

    iterations: PositiveInt = 30

    def transform(self, batch: Batch) -> Floats:
        points = np.concatenate([batch.y, batch.x], axis=2)
        runs = points.reshape(len(points), -1, batch.population or 1, points.shape[2])
        runs = runs[:, np.minimum(np.arange(self.iterations), runs.shape[1] - 1)]
        statistics = [summary(runs, axis=2) for summary in (np.mean, np.std, np.min, np.max)]
        return np.stack(statistics, axis=2).astype(np.float32)
