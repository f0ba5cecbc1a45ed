"""Interleaved global searches along all variables, which solve a function whose variables' effects add up."""

import numpy as np

from optscape.optimizers.coordinate_search import CoordinateSearch
from optscape.optimizers.local_search import LocalSearch

#: The effects of the variables add up if they miss the value by less than this share of their sum.
ADDITIVE = 1e-10
#: The most points along a variable, on average. A step takes time in proportion to their number.
MAX_SWEEPS = 1000
#: A search that has taken over from a descent ends after so many sweeps without a gain.
PATIENCE = 50
#: Variables may interact only in places, as under a penalty, so the test is repeated after these sweeps.
RETESTED = (4, 8, 16, 32, 64, 128)


class SeparableSearch:
    """Brent-STEP (Baudiš and Pošík, 2015) from the best point of a local search.

    Each variable has its own search, which stores values as gaps above the best value. On a separable
    function those gaps stay valid when another variable moves.
    """

    def __init__(self, search: LocalSearch) -> None:
        self._search = search
        self.lines = [CoordinateSearch(position) for position in search.x.tolist()]

    def take_over(self) -> bool:
        """If the function is separable, search for as long as it stays so and gains. Say whether it was."""
        if not self.adds_up():
            return False
        self._search.objective.separating = True
        for sweep in range(MAX_SWEEPS):
            if (sweep in RETESTED and not self.adds_up()) or not self.sweep(PATIENCE, greedy=True):
                break
        self._search.objective.separating = False
        return True

    def adds_up(self) -> bool:
        """Whether the lines predict the value of a point that is new in every variable. It is evaluated."""
        search, best = self._search, self._search.value
        positions, gaps = zip(*(line.alternative() for line in self.lines), strict=True)
        tolerance = ADDITIVE * sum(gaps) + 10 * len(gaps) * search.resolution
        return sum(gaps) > 0 and abs(search(np.array(positions)) - best - sum(gaps)) <= tolerance

    def sweep(self, patience: int, greedy: bool = False) -> bool:
        """Evaluate as many points as there are variables. False once so many sweeps have gained nothing.

        The variables take turns. If `greedy`, the most promising goes next, which needs gaps that are true.
        """
        search, lines = self._search, self.lines
        if search.objective.workers > 1:
            self._try_all_at_once()
        else:
            for k in range(len(lines)):
                self._try(self._most_promising() if greedy else k)
        return not search.converged(patience * len(lines))

    def _most_promising(self) -> int:
        ranks = [(line.promise, -line.difficulty) for line in self.lines]
        return ranks.index(max(ranks))

    def _try(self, k: int) -> None:
        point, best = self._search.x.copy(), self._search.value
        point[k] = position = self.lines[k].position
        self.lines[k].tell(position, self._search(point) - best)

    def _try_all_at_once(self) -> None:
        """Evaluate a step of each variable in one batch, beside the point with the last batch's gains."""
        search, objective = self._search, self._search.objective
        base = np.array([line.best for line in self.lines])
        positions = np.array([line.position for line in self.lines])
        points = np.vstack([base, np.where(np.eye(len(base), dtype=bool), positions, base)])
        values = objective.batch(objective.from_unit(points))
        search.see(points[values.argmin()], float(values.min()))
        search.count(len(base))
        if values[0] < np.inf:
            for line, value in zip(self.lines, values[1:].tolist(), strict=True):
                line.tell(line.position, value - float(values[0]))
