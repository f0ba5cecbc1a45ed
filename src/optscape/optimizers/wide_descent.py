"""A local search in too many variables to refit a model at every step."""

import math

from optscape.optimizers.bfgs import follow_gradient
from optscape.optimizers.descent import LEAST_REACH, SLOW_FAILURES, Descent
from optscape.optimizers.separable import SeparableSearch

#: The most steps that models take before BFGS does.
MODELLED_STEPS = 10


class WideDescent(Descent):
    """BFGS, after the first moves and a few models if the function is to be tested for separability."""

    def run(self, separable: SeparableSearch | None = None) -> None:
        search = self._search
        if search.value == math.inf and search(search.x) == math.inf:
            return
        if separable:
            self._try_each_variable(separable)
            if not separable.take_over() and self._kept >= self._size:
                for _ in range(MODELLED_STEPS):
                    if self._failures == SLOW_FAILURES or not self._iterate():
                        break
        follow_gradient(search, self._scaling(), max(self._radius, LEAST_REACH))
