"""CMA-ES for mixed variables, constraints and noise."""

from statistics import median
from typing import NoReturn

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats, Ints
from optscape.core.space import Space
from optscape.optimizers.archive import Archive
from optscape.optimizers.base import Optimizer
from optscape.optimizers.cells import cell_widths
from optscape.optimizers.cmaes import MAX_DOUBLINGS, RestartCriteria, default_population
from optscape.optimizers.distribution import Distribution
from optscape.optimizers.objective import Objective

#: An integer's standard deviation is kept above this, so that its neighbours are still tried.
LEAST_INTEGER_DEVIATION = 0.25
#: The chance that a point of a converged run has some choice other than the likeliest.
CHOICE_MARGIN = 0.27
#: Under noise, the step size grows by this factor whenever the population doubles.
WIDENING = 1.5
#: Under noise, the first population is so many times the usual one.
NOISY_POPULATION = 2


class MarginCmaes(Optimizer):
    """CMA-ES whose integers and choices never stop varying, in the manner of CatCMA with margin.

    Choices are drawn from probabilities of their own, so the order of their options plays no part. Points are
    ranked with the feasible ones first, and the others by their violation.

    Parameters
    ----------
    sigma : float
        The initial step size, as a fraction of the box's width.
    noisy : bool
        If true, a run that stalls goes on with twice the population, and its mean is recommended.
    """

    sigma: float = Field(default=0.2, gt=0, le=1)
    noisy: bool = False

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        space, population = objective.space, default_population(objective.dimension)
        population *= NOISY_POPULATION if self.noisy else 1
        largest, middle = population * 2**MAX_DOUBLINGS, np.full(objective.dimension, 0.5)
        start = objective.start(middle if objective.x0 is None else objective.to_unit(objective.x0))
        search = MixedDistribution(space, start, self.sigma * space.first_steps, population)
        while True:
            self._run(objective, rng, search)
            population = min(2 * population, largest)
            if self.noisy and not search.normal.degenerate:
                search.widen(population)
            else:
                # An unbounded variable has no random value of a sensible size, so it stays near the start.
                drawn = start + space.first_steps * (rng.uniform(0.2, 0.8, len(start)) - start)
                search = MixedDistribution(space, drawn, self.sigma * space.first_steps, population)

    def _run(self, objective: Objective, rng: np.random.Generator, search: "MixedDistribution") -> None:
        """Go on until the distribution converges or stalls."""
        criteria = RestartCriteria(objective.dimension, search.normal.population)
        medians, window = criteria.medians, 3 + 3 * objective.dimension // search.normal.population
        while not (search.normal.degenerate or criteria.met):
            generation = Archive(objective)
            generation.add(objective.evaluate(objective.from_unit(search.sample(rng))))
            order = generation.ranking()
            search.update(order, generation.x)
            values = np.where(generation.feasible, generation.y, np.inf)[order]
            criteria.add(float(values[0]), float(values[len(order) // 2]))
            if self.noisy:
                objective.recommend(objective.from_unit(search.likeliest()))
                earlier, recent = medians[-2 * window : -window], medians[-window:]
                if len(earlier) == window and median(earlier) <= median(recent) < np.inf:
                    return


class MixedDistribution:
    """A normal distribution of the reals and integers, and independent probabilities for each choice."""

    def __init__(self, space: Space, mean: Floats, deviations: Floats, population: int) -> None:
        self._space, self._mean = space, mean.copy()
        # Where all variables are choices, the normal part is drawn and never used.
        self._ordered = np.flatnonzero(~space.unordered | space.unordered.all())
        self.normal = Distribution(
            np.zeros(len(self._ordered)), 1, np.diag(deviations[self._ordered]), population
        )
        sizes = {k: int(space.levels[k]) for k in np.flatnonzero(space.unordered)}
        self._chances = {k: np.full(size, 1 / size) for k, size in sizes.items()}

    def sample(self, rng: np.random.Generator) -> Floats:
        """Draw a population of the unit cube."""
        ordered = self._ordered
        least = LEAST_INTEGER_DEVIATION * cell_widths(self._space, self._mean)[ordered]
        self._stretch = np.maximum(1, least / np.linalg.norm(self.normal.axes, axis=1))
        points = np.tile(self._mean, (self.normal.population, 1))
        points[:, ordered] = (points[:, ordered] + self._stretch * self.normal.sample(rng)).clip(0, 1)
        self._drawn = points.copy()
        for k, chances in self._chances.items():
            points[:, k] = (rng.choice(len(chances), len(points), p=chances) + 0.5) / len(chances)
        return points

    def update(self, order: Ints, evaluated: Floats) -> None:
        """Move toward the last sample's best points. `evaluated` holds them as they were evaluated."""
        ordered, normal = self._ordered, self.normal
        # An integer with the mean's value keeps its drawn place, or its variance would collapse at once.
        unchanged = self._space.discrete & np.isclose(evaluated, self._space.snap(self._mean[None]))
        points = np.where(unchanged | self._space.unordered, self._drawn, evaluated)[order]
        normal.update((points - self._mean)[:, ordered] / self._stretch)
        self._mean[ordered] = (self._mean[ordered] + self._stretch * normal.mean).clip(0, 1)
        normal.mean = np.zeros(len(ordered))

        weights = np.log((len(points) + 1) / 2 / np.arange(1, len(points) // 2 + 1))
        for k, chances in self._chances.items():
            size, count = len(chances), len(self._chances)
            options = (size * evaluated[order[: len(weights)], k]).astype(int)
            chosen = np.bincount(options, weights / weights.sum(), size)
            chances += min(0.5, len(weights) / (3 * (size + count))) * (chosen - chances)
            np.maximum(chances, min(1 - (1 - CHOICE_MARGIN) ** (1 / count), 0.5) / (size - 1), out=chances)
            chances /= chances.sum()

    def likeliest(self) -> Floats:
        """The mean, with the likeliest option of each choice."""
        point = self._mean.copy()
        for k, chances in self._chances.items():
            point[k] = (chances.argmax() + 0.5) / len(chances)
        return point

    def widen(self, population: int) -> None:
        """Go on with a larger population and longer steps, so that more of the values' spread is signal."""
        self.normal = Distribution(self.normal.mean, 1, WIDENING * self.normal.axes, population)
