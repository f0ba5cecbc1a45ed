"""A global line search along every coordinate in turn, after Baudiš and Pošík's Brent-STEP."""

from typing import NoReturn

import numpy as np
from pydantic import PositiveInt

from optscape.core.arrays import Floats
from optscape.optimizers.base import Optimizer
from optscape.optimizers.local_search import LocalSearch
from optscape.optimizers.objective import Objective
from optscape.optimizers.separable import MAX_SWEEPS, SeparableSearch

# Another solver's best point counts as a new region if a coordinate differs by more than this.
_NEW_REGION_DISTANCE = 0.02


class BrentStep(Optimizer):
    """A solver for separable functions, including multimodal ones.

    Each coordinate has its own global line search, which stores values as gaps above the best value. On a
    separable function those gaps stay valid when another coordinate moves, so the searches can be
    interleaved.

    Parameters
    ----------
    patience : int
        The number of sweeps over all coordinates without an improvement after which it restarts.
    """

    patience: PositiveInt = 150

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        hint = objective.hint()
        while True:
            hint = self._search(objective, rng.random(objective.dimension) if hint is None else hint)

    def _search(self, objective: Objective, unit: Floats) -> Floats | None:
        """Search from one point. If another solver finds a better point elsewhere, stop and return that."""
        search = LocalSearch(objective, unit, objective(objective.from_unit(unit)))
        separable = SeparableSearch(search)
        for _ in range(MAX_SWEEPS):
            if search.value == np.inf or not separable.sweep(self.patience):
                break
            hint = objective.hint()
            if hint is not None and np.abs(hint - search.x).max() > _NEW_REGION_DISTANCE:
                return hint
        return None
