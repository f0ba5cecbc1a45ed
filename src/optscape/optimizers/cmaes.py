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

# A plateau restarts it every few iterations, so the doubling needs an end.
MOST_DOUBLINGS = 9


class Cmaes(PopulationOptimizer):
    """The first population has 4 + 3 ln D members by default, and each restart doubles it."""

    population: Annotated[int, Field(ge=4)] | None = None
    #: The initial step size, as a share of the box's width.
    sigma: float = Field(default=0.2, gt=0, le=1)

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        size = self._size(objective.dimension)
        largest = size * 2**MOST_DOUBLINGS
        while True:
            for _ in self.replace(population=size).iterate(objective, rng):
                pass
            size = min(2 * size, largest)

    def iterate(self, objective: Objective, rng: np.random.Generator) -> Iterator[Iterations]:
        dimension, size = objective.dimension, self._size(objective.dimension)
        start = objective.start(rng.uniform(0.1, 0.9, dimension))
        distribution, progress = (
            Distribution(start, self.sigma, np.eye(dimension), size),
            Progress(dimension, size),
        )
        while distribution.sound and not progress.ended:
            unit = distribution.sample(rng).clip(0, 1)
            values = objective.batch(points := objective.from_unit(unit))
            yield points[None], values[None]
            order = values.argsort()
            if values[order[0]] == values[order[-1]] and progress.middles:
                return
            distribution.update(unit[order])
            progress.add(float(values[order[0]]), float(values[order[size // 2]]))

    def randomized(self, rng: np.random.Generator) -> Self:
        return self.replace(sigma=rng.uniform(0.05, 0.5))

    def _size(self, dimension: int) -> int:
        return self.population or default_population(dimension)


class Progress:
    """The best and the middle value of each generation of one run, which say when to restart."""

    def __init__(self, dimension: int, population: int) -> None:
        self._window = 8 + 10 * dimension // population
        self.bests: list[float] = []
        self.middles: list[float] = []
        #: Of the latest generations: the best value, and how far the middle ones were above it. NaN at first.
        self.lowest = self.span = math.nan

    def add(self, best: float, middle: float) -> None:
        self.bests.append(best)
        self.middles.append(middle)
        if len(self.bests) > self._window:
            self.lowest = min(self.bests[-self._window :])
            self.span = max(self.middles[-self._window :]) - self.lowest

    @property
    def ended(self) -> bool:
        """Whether it has converged, or stagnates."""
        bests, middles, window = self.bests, self.middles, self._window
        if self.span <= CONVERGED * abs(self.lowest):
            return True
        if len(bests) <= 6 * window or len(bests) % window:
            return False
        no_record = min(bests[-3 * window :]) >= min(bests[: -3 * window])
        return no_record and median(middles[-window:]) >= median(middles[-4 * window : -3 * window])


def default_population(dimension: int) -> int:
    return 4 + int(3 * math.log(dimension))
