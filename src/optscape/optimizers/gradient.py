"""The base class of scipy's gradient-based solvers, with finite differences and restarts."""

from abc import abstractmethod
from typing import Any, ClassVar, NoReturn

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.optimizers.base import Optimizer
from optscape.optimizers.local_search import forward_differences, value_and_gradient
from optscape.optimizers.objective import Objective


class GradientOptimizer(Optimizer):
    """A local search by `scipy.optimize.minimize`, restarted from a random point when it converges.

    Parameters
    ----------
    step : float
        The step of the forward differences, as a fraction of the box's width.

    Attributes
    ----------
    method : str
        scipy's name for the method.
    """

    method: ClassVar[str]

    step: float = Field(default=1e-9, gt=0, le=0.1)

    @abstractmethod
    def options(self, dimension: int) -> dict[str, Any]:
        """Return the `options` of `scipy.optimize.minimize`."""

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        while True:
            self.descend(objective, objective.start(rng.random(objective.dimension)))

    def descend(self, objective: Objective, start: Floats) -> None:
        """Run one local search from `start`, a point of the unit cube."""
        from scipy.optimize import Bounds, minimize

        # With noisy values, the square root of the noise balances its error against the truncation error.
        local = _DifferentiableObjective(objective, max(self.step, min(objective.relative_error**0.5, 0.1)))
        if local.rescale_at(start):
            settings = {"method": self.method, "options": self.options(objective.dimension)}
            minimize(local.value, start, jac=local.gradient, bounds=Bounds(0, 1), **settings)


class _DifferentiableObjective:
    """The objective on the unit cube, with a gradient that costs one batch of D evaluations.

    scipy's own differences cost several times more per call than a benchmark function does.
    """

    def __init__(self, objective: Objective, step: float) -> None:
        self._objective = objective
        self._step = step
        self._scale = 1.0
        self._point_bytes = b""
        self._value = np.inf
        self._gradient: Floats | None = None

    def rescale_at(self, unit: Floats) -> bool:
        """Scale the objective so that its gradient has length 1 here. Return False if that is impossible.

        SLSQP gives up on steep functions.
        """
        length = np.hypot.reduce(self.gradient(unit), initial=0)
        self._scale = float(length)
        return 0 < self._scale < np.inf

    def value(self, unit: Floats) -> float:
        if (key := unit.tobytes()) != self._point_bytes:
            self._point_bytes, self._gradient = key, None
            if self._objective.allotted > len(unit):  # The gradient then takes no more time.
                self._value, self._gradient = value_and_gradient(self._objective, unit, self._step)
            else:
                self._value = self._objective(self._objective.from_unit(unit))
        return self._value / self._scale

    def gradient(self, unit: Floats) -> Floats:
        self.value(unit)
        if self._gradient is None:
            self._gradient = forward_differences(self._objective, unit, self._value, self._step)
        return self._gradient / self._scale
