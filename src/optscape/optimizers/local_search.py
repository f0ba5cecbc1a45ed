"""What every local search keeps: its best point, and whether going on is worth it."""

import math

import numpy as np

from optscape.core.arrays import Floats
from optscape.optimizers.objective import Objective

#: A search is given up when so many times its recent gain would not bring it to the best value known.
CATCH_UP_FACTOR = 4
#: It is also given up if it comes so near the incumbent, in every variable, and is still behind.
SAME_BASIN = 0.003
#: A search has settled once its gains are below this share of the value.
NEGLIGIBLE = 1e-12


class LocalSearch:
    """The evaluations of one local search, in the unit cube."""

    def __init__(self, objective: Objective, x: Floats, value: float) -> None:
        self.objective, self.x, self.value = objective, x, value
        self._bests = [value]
        incumbent = objective.to_unit(objective.x)
        #: The incumbent at the start, unless this search is there to refine it.
        self._known = incumbent if np.abs(incumbent - x).max() > 2 * SAME_BASIN else None

    def __call__(self, x: Floats) -> float:
        """Evaluate a point of the unit cube."""
        self.see(x, value := self.objective(self.objective.from_unit(x)))
        self._bests.append(self.value)
        return value

    def see(self, x: Floats, value: float) -> None:
        """Move to an evaluated point if it is better."""
        if value < self.value:
            self.x, self.value = x, value

    def count(self, evaluations: int) -> None:
        """Move the windows of `hopeless` and `converged` on by so many evaluations."""
        self._bests += [self.value] * evaluations

    @property
    def resolution(self) -> float:
        """The least change of the value that is more than noise or rounding."""
        return max(self.objective.error, math.ulp(self.value), 1e-300)

    @property
    def behind(self) -> float:
        """How far it is above the best value of the whole run."""
        return self.value - self.objective.fun

    def hopeless(self, window: int) -> bool:
        """Whether it only returns to the incumbent, or its gain over `window` evaluations is too slow."""
        behind, known = self.behind, self._known
        if behind > 0 and known is not None and max(np.abs(self.x - known).tolist()) < SAME_BASIN:
            return True
        return CATCH_UP_FACTOR * self._gain(window) < behind

    def converged(self, window: int) -> bool:
        """Whether its gain over the last `window` evaluations is within the error of the values."""
        return self._gain(window) <= max(1e-13 * abs(self.value), self.objective.error)

    def settled(self, predicted: float, window: int) -> bool:
        """Whether both a model's predicted gain and the gain of the last evaluations are negligible."""
        return max(predicted, self._gain(window)) < NEGLIGIBLE * abs(self.value)

    def _gain(self, window: int) -> float:
        if len(self._bests) <= window:
            return np.inf
        return self._bests[-window] - self.value if self.value < np.inf else 0.0


def forward_differences(objective: Objective, unit: Floats, value: float, step: float) -> Floats:
    """The gradient in the unit cube, with 0 where a neighbour fails."""
    return value_and_gradient(objective, unit, step, value)[1]


def value_and_gradient(
    objective: Objective, unit: Floats, step: float, value: float | None = None
) -> tuple[float, Floats]:
    """As `forward_differences`. With no `value`, the point itself is evaluated in the same batch."""
    steps = np.where(unit + step > 1, -step, step)
    points = unit + np.diag(steps)
    values = objective.batch(objective.from_unit(np.vstack([unit, points]) if value is None else points))
    value = float(values[0]) if value is None else value
    slopes = (values[-len(unit) :] - value) / steps
    return value, np.where(np.isfinite(slopes), slopes, 0)


def mirrored(unit: Floats) -> Floats:
    """Reflect at the walls. Clipping would pile points up against one."""
    return np.abs(unit - 2 * np.rint(unit / 2))
