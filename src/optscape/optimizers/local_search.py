"""What every local search keeps: its best point, and whether going on is worth it."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.optimizers.objective import Objective

#: A search is given up when so many times its recent gain would not bring it to the best value known.
CATCH_UP_FACTOR = 4


class LocalSearch:
    """The evaluations of one local search, in the unit cube."""

    def __init__(self, objective: Objective, x: Floats, value: float) -> None:
        self.objective, self.x, self.value = objective, x, value
        self._bests = [value]

    def __call__(self, x: Floats) -> float:
        """Evaluate a point of the unit cube."""
        value = self.objective(self.objective.from_unit(x))
        if value < self.value:
            self.x, self.value = x, value
        self._bests.append(self.value)
        return value

    def slopes(self, x: Floats, value: float, step: float) -> Floats:
        """The gradient at x by forward differences, evaluated in one batch."""
        self._bests += [self.value] * len(x)
        return forward_differences(self.objective, x, value, step)

    @property
    def behind(self) -> float:
        """How far it is above the best value of the whole run."""
        return self.value - self.objective.fun

    def hopeless(self, window: int) -> bool:
        """Whether its gain over the last `window` evaluations is too slow to catch up with the incumbent."""
        return CATCH_UP_FACTOR * self._gain(window) < self.behind

    def converged(self, window: int) -> bool:
        """Whether its gain over the last `window` evaluations is within the error of the values."""
        return self._gain(window) <= max(1e-13 * abs(self.value), self.objective.error)

    def _gain(self, window: int) -> float:
        if len(self._bests) <= window:
            return np.inf
        return self._bests[-window] - self.value if self.value < np.inf else 0.0


def forward_differences(objective: Objective, unit: Floats, value: float, step: float) -> Floats:
    """The gradient in the unit cube, with 0 where a neighbour fails."""
    steps = np.where(unit + step > 1, -step, step)
    slopes = (objective.batch(objective.from_unit(unit + np.diag(steps))) - value) / steps
    return np.where(np.isfinite(slopes), slopes, 0)


def mirrored(unit: Floats) -> Floats:
    """Reflect at the walls. Clipping would pile points up against one."""
    return np.abs(unit - 2 * np.rint(unit / 2))
