"""A global line search along every coordinate in turn, after Baudiš and Pošík's Brent-STEP."""

from typing import TYPE_CHECKING, NoReturn

import numpy as np
from pydantic import PositiveInt

from optscape.core.arrays import Floats
from optscape.optimizers.base import Optimizer
from optscape.optimizers.objective import Objective

if TYPE_CHECKING:
    from optscape.optimizers.coordinate_search import CoordinateSearch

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
        from optscape.optimizers.coordinate_search import MAX_POINTS, CoordinateSearch

        best = objective(objective.from_unit(unit))
        searches = [CoordinateSearch(position) for position in unit]
        idle = 0
        for _ in range(MAX_POINTS - 1):
            if idle == self.patience or best == np.inf:
                break
            hint = objective.hint()
            if hint is not None and np.abs(hint - unit).max() > _NEW_REGION_DISTANCE:
                return hint
            idle += 1
            if objective.workers > 1:
                unit, value = _sweep_at_once(objective, searches, unit)
                if value < best or value == np.inf:
                    best, idle = value, 0
                continue
            for coordinate, search in enumerate(searches):
                trial = unit.copy()
                trial[coordinate] = search.ask()
                value = objective(objective.from_unit(trial))
                search.tell(value - best)
                if value < best:
                    unit, best, idle = trial, value, 0
        return None


def _sweep_at_once(
    objective: Objective, searches: list["CoordinateSearch"], unit: Floats
) -> tuple[Floats, float]:
    """Evaluate a point beside a trial of each coordinate. Give the point with all gains, and the least value.

    That value is infinite if the point itself fails.
    """
    positions = np.array([search.ask() for search in searches])
    trials = np.where(np.eye(len(unit), dtype=bool), positions, unit)
    values = objective.batch(objective.from_unit(np.vstack([unit, trials])))
    if values[0] == np.inf:
        return unit, np.inf
    for search, value in zip(searches, values[1:].tolist(), strict=True):
        search.tell(value - float(values[0]))
    return np.where(values[1:] < values[0], positions, unit), float(values.min())
