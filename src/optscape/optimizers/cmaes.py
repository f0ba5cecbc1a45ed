"""Active CMA-ES, restarted with a growing population (IPOP)."""

import math
from collections.abc import Iterator
from statistics import median
from typing import Annotated, NoReturn, Self

import numpy as np
from pydantic import Field

from optscape.optimizers.base import CONVERGED, Iterations, PopulationOptimizer
from optscape.optimizers.distribution import Distribution
from optscape.optimizers.objective import Objective

#: On a plateau it restarts every few generations, so the doubling of the population needs a limit.
MAX_DOUBLINGS = 9


class Cmaes(PopulationOptimizer):
    """Active CMA-ES, with restarts that double the population (IPOP).

    Parameters
    ----------
    population : int, optional
        The first population size λ. The default is 4 + ⌊3 ln D⌋.
    sigma : float
        The initial step size, as a fraction of the box's width.
    """

    population: Annotated[int, Field(ge=4)] | None = None
    sigma: float = Field(default=0.2, gt=0, le=1)

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        size = self._size(objective.dimension)
        largest = size * 2**MAX_DOUBLINGS
        while True:
            for _ in self.replace(population=size).iterate(objective, rng):
                pass
            size = min(2 * size, largest)

    def iterate(self, objective: Objective, rng: np.random.Generator) -> Iterator[Iterations]:
        dimension, size = objective.dimension, self._size(objective.dimension)
        start = objective.start(rng.uniform(0.1, 0.9, dimension))
        distribution = Distribution(start, self.sigma, np.eye(dimension), size)
        criteria = RestartCriteria(dimension, size)
        while not (distribution.degenerate or criteria.met):
            unit = distribution.sample(rng).clip(0, 1)
            values = objective.batch(points := objective.from_unit(unit))
            yield points[None], values[None]
            order = values.argsort()
            if values[order[0]] == values[order[-1]] and criteria.medians:
                return
            distribution.update(unit[order])
            criteria.add(float(values[order[0]]), float(values[order[size // 2]]))

    def randomized(self, rng: np.random.Generator) -> Self:
        return self.replace(sigma=rng.uniform(0.05, 0.5))

    def _size(self, dimension: int) -> int:
        return self.population or default_population(dimension)


class RestartCriteria:
    """Detects convergence and stagnation from the best and the median value of each generation."""

    def __init__(self, dimension: int, population: int) -> None:
        self._window = 8 + 10 * dimension // population
        self.bests: list[float] = []
        self.medians: list[float] = []
        #: The best value of the recent generations, and how far their medians rose above it. NaN at first.
        self.recent_best = self.recent_range = math.nan

    def add(self, best: float, median_value: float) -> None:
        """Record a generation."""
        self.bests.append(best)
        self.medians.append(median_value)
        if len(self.bests) > self._window:
            self.recent_best = min(self.bests[-self._window :])
            self.recent_range = max(self.medians[-self._window :]) - self.recent_best

    @property
    def met(self) -> bool:
        """Whether the run has converged, or has improved neither its best nor its median for a long time."""
        bests, medians, window = self.bests, self.medians, self._window
        if self.recent_range <= CONVERGED * abs(self.recent_best):
            return True
        if len(bests) <= 6 * window or len(bests) % window:
            return False
        no_new_best = min(bests[-3 * window :]) >= min(bests[: -3 * window])
        return no_new_best and median(medians[-window:]) >= median(medians[-4 * window : -3 * window])


def default_population(dimension: int) -> int:
    """Return the default population size λ (Hansen's tutorial, eq. 48)."""
    return 4 + int(3 * math.log(dimension))
