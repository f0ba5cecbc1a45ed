"""Rescaling of the box for the gradient-based solvers, whose published step lengths are absolute."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.optimizers.base import Optimizer
from optscape.optimizers.objective import Objective

# The default lengths suit variables whose range is between these, as in the benchmark problems.
_MIN_WIDTH = 0.5
_MAX_WIDTH = 50
# Any other variable is rescaled to about this range.
_TARGET_WIDTH = 4
_LENGTH_SETTINGS = ("step", "scale", "difference")


def suited_to(solver: Optimizer, objective: Objective) -> Objective:
    """Return the objective in units that suit the solver's default step lengths.

    Lengths that the user has set are meant in the problem's own units, so then nothing is rescaled.
    """
    defaults, width = type(solver)(), objective.width
    unusual = (width > _MAX_WIDTH) | ((width > 0) & (width < _MIN_WIDTH))
    if not unusual.any() or any(v != getattr(defaults, key) for key, v in solver if key in _LENGTH_SETTINGS):
        return objective
    # Powers of two convert the points, and so the bounds, without rounding.
    return _Rescaled(objective, 2 ** np.log2(np.where(unusual, width / _TARGET_WIDTH, 1)).round())


class _Rescaled(Objective):
    """Another objective, with each variable measured in a multiple of its unit."""

    def __init__(self, original: Objective, units: Floats) -> None:
        super().__init__(original.problem, original.remaining)
        self._original, self._units = original, units
        self.lower, self.upper, self.width = self.lower / units, self.upper / units, self.width / units

    def batch(self, x: Floats) -> Floats:
        values = self._original.batch(x * self._units)
        self.remaining = self._original.remaining
        return values

    def keep(self, x: Floats, values: Floats) -> None:
        self._original.keep(x * self._units, values)
