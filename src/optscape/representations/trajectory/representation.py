"""The `trajectory` representation."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.core.representation import Representation


class RunStatistics(Representation):
    """A fixed-length vector that describes a run of any length, in any dimension.

    A single population counts as a run of one iteration. The vector does not depend on the order of the
    individuals within an iteration or of the variables, on a translation of x, or on a shift or positive
    scale of y.
    """

    reads = ("history", "population")

    def transform(self, batch: Batch) -> Floats:
        from optscape.representations.trajectory.describe import describe_run

        if batch.y.shape[2] != 1:
            raise InputError(f"trajectory describes runs with one objective, not {batch.y.shape[2]}")
        widths = np.ptp(batch.bounds, axis=1)
        size = batch.population or batch.x.shape[1]
        runs = zip(batch.x / np.where(widths > 0, widths, 1), batch.y[..., 0].astype(float), strict=True)
        return np.array([describe_run(x, y, size) for x, y in runs], dtype=np.float32)
