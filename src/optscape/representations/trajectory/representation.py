"""The `trajectory` representation."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.core.representation import Representation


class RunStatistics(Representation):
    """One vector for a run of any length in any dimension. One population is a run of one iteration.

    It is unchanged by the order of the individuals within an iteration, by the order of the variables,
    by translating x, and by shifting y or multiplying it by a positive number.
    """

    reads = ("history", "population")

    def transform(self, batch: Batch) -> Floats:
        from optscape.representations.trajectory.run import describe_run

        if batch.y.shape[2] != 1:
            raise InputError(f"trajectory describes runs with one objective, not {batch.y.shape[2]}")
        widths = np.ptp(batch.bounds, axis=1)
        size = batch.population or batch.x.shape[1]
        runs = zip(batch.x / np.where(widths > 0, widths, 1), batch.y[..., 0].astype(float), strict=True)
        return np.array([describe_run(x, y, size) for x, y in runs], dtype=np.float32)
