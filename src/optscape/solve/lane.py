"""One suspended solver of a team, and the objective that all of them share."""

import math
from collections.abc import Callable

import numpy as np

from optscape.core.arrays import Floats
from optscape.optimizers.objective import Objective
from optscape.optimizers.suspended import Suspended, Waiting


class Lane(Suspended):
    """With what the team has to know to give it its turns."""

    def __init__(self, name: str, loop: Callable[[], object], share: float, clock: float) -> None:
        super().__init__(loop)
        self.name, self.share = name, share
        #: Evaluations over the share at which they were made. The lane with the least goes next.
        self.clock = clock
        #: The best value that it has found or been given as a hint.
        self.knows = math.inf
        #: Its gain since the last one that counted, and its evaluations since.
        self.gain, self.idle = 0.0, 0
        #: Its points that are out, and have no value yet.
        self.unanswered = 0


class Shared(Objective):
    """On the unit cube. Its best point is the team's, and the budget is kept outside."""

    def __init__(self, dimension: int) -> None:
        super().__init__(Waiting(np.tile([0.0, 1.0], (dimension, 1))), budget=2**62)
        #: The lane that is running.
        self.lane: Lane | None = None
        #: A smaller gain does not count.
        self.least_gain = 0.0

    def hint(self) -> Floats | None:
        if self.lane is None or not self.fun < self.lane.knows - self.least_gain:
            return None
        self.lane.knows = self.fun
        return self.x.copy()

    def from_unit(self, unit: Floats) -> Floats:
        return unit
