"""What a solver of two objectives is, and what a run of it returns."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from optscape.core.arrays import Floats
from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.problem import BiobjectiveProblem, Problem
from optscape.optimizers.base import as_problem, spend, whole
from optscape.optimizers.function import checked_bounds
from optscape.optimizers.objective import Objective


@dataclass(frozen=True)
class Front:
    """The points of a run's result that no other dominates, by rising first objective."""

    x: Floats  # (n, D)
    fun: Floats  # (n, 2)
    nfev: int


class Objectives(Objective):
    """The budgeted objective of two values, (n, 2) from `batch`. It also holds the solver's result."""

    def __init__(self, problem: Problem, budget: int) -> None:
        super().__init__(problem, budget)
        self._kept: list[tuple[Floats, Floats]] = []

    def record(self, x: Floats, values: Floats) -> None:
        super().record(x, values[:, 0])
        self._latest = x, values

    def keep(self, x: Floats, values: Floats) -> None:
        """Add evaluated points (n, D) to the result."""
        self._kept.append((x, values))

    def random_points(self, count: int, rng: np.random.Generator) -> Floats:
        return self.within(self.from_unit(rng.random((count, self.dimension))))

    def within(self, x: Floats) -> Floats:
        return np.minimum(np.maximum(x, self.lower), self.upper)

    def inward(self, x: Floats, direction: Floats) -> Floats:
        """The direction without its parts that leave the box at x."""
        return np.where(x == np.where(direction < 0, self.lower, self.upper), 0.0, direction)

    def front(self) -> Front:
        import moocore

        # A budget can end before the solver has anything to show.
        kept = [part for part in self._kept if len(part[0])] or [self._latest]
        x, y = map(np.concatenate, zip(*kept, strict=True))
        lines = np.flatnonzero(np.isfinite(y).all(axis=1))
        lines = lines[moocore.is_nondominated(y[lines])] if len(lines) else lines
        lines = lines[np.argsort(y[lines, 0])]
        return Front(x[lines], y[lines], self.nfev)


class TwoObjectives(BiobjectiveProblem):
    """`function` takes one point (D,) and returns two numbers. `bounds` has a (low, high) per variable."""

    def __init__(self, function: Callable[[Floats], Any], bounds: ArrayLike) -> None:
        self.function, self.bounds = function, checked_bounds(bounds)

    def evaluate(self, x: Floats) -> Floats:
        y = np.empty((len(x), 2))
        for line, point in enumerate(x.copy()):  # The function may write to its argument.
            values = np.asarray(answer := self.function(point))
            if values.size != 2 or values.dtype.kind not in "biuf":
                raise InputError(f"the function must return two numbers, but returned {answer!r}")
            y[line] = values.ravel()
        return y


class BiobjectiveOptimizer(Component):
    """A solver with its settings. Call it on a problem, or on a function within `bounds`.

    It spends exactly `budget` evaluations, those for gradients included.
    """

    def __call__(
        self,
        problem: Problem | Callable[[Floats], Any],
        *,
        budget: int,
        seed: int = 0,
        bounds: ArrayLike | None = None,
    ) -> Front:
        problem = as_problem(problem, bounds, TwoObjectives)
        if problem.objectives != 2:
            raise InputError(
                f"this solver minimises two objectives, and the problem has {problem.objectives}"
            )
        objectives = Objectives(problem, whole("budget", budget, least=1))
        spend(objectives, self.solve, seed)
        return objectives.front()

    @abstractmethod
    def solve(self, objectives: Objectives, rng: np.random.Generator) -> None:
        """Spend the whole budget, and `keep` the points of the result."""
