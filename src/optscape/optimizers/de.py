"""Differential evolution, with the twelve strategies of Korošec and Eftimov (2024)."""

from collections.abc import Iterator
from typing import Literal, NoReturn, Self, get_args

import numpy as np
from pydantic import Field, model_validator

from optscape.optimizers.base import CONVERGED, Iterations, PopulationOptimizer
from optscape.optimizers.objective import Objective

Strategy = Literal[
    "rand/1/bin",
    "rand/1/exp",
    "rand/2/bin",
    "rand/2/exp",
    "best/1/bin",
    "best/1/exp",
    "best/2/bin",
    "best/2/exp",
    "best/3/bin",
    "rand/rand/bin",
    "rand-to-best/1/bin",
    "rand-to-best/1/exp",
]
STRATEGIES: tuple[Strategy, ...] = get_args(Strategy)


class DifferentialEvolution(PopulationOptimizer):
    """Differential evolution, in which a better trial replaces its parent at once.

    Parameters
    ----------
    strategy : str
        The base vector, the number of differences and the crossover, such as `best/2/bin`. `rand/rand` is
        `rand/1` with a new F for each trial.
    f : float
        The scale factor F of each difference.
    cr : float
        The crossover rate Cr.
    population : int, optional
        The population size. The default is 10 + 2·D.

    Examples
    --------
    >>> de = DifferentialEvolution(strategy="rand/1/bin")
    >>> run = de(lambda x: ((x - 1) ** 2).sum(), bounds=[(-5, 5)] * 2, budget=1000)
    >>> run.x.round(3), run.nfev
    (array([1., 1.]), 1000)
    """

    strategy: Strategy = "best/2/bin"
    f: float = Field(default=0.5, gt=0, le=2)
    cr: float = Field(default=0.9, ge=0, le=1)

    @model_validator(mode="after")
    def _has_enough_members(self) -> Self:
        base, differences, _ = self.strategy.split("/")
        needed = 1 + (base == "rand") + 2 * (1 if differences == "rand" else int(differences))
        if (size := self.population) is not None and size < needed:
            raise ValueError(f"population={size} is too small: {self.strategy} needs {needed} members")
        return self

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        while True:
            for _ in self._evolve(objective, rng, tolerance=CONVERGED):
                pass

    def iterate(self, objective: Objective, rng: np.random.Generator) -> Iterator[Iterations]:
        return self._evolve(objective, rng, tolerance=-np.inf)

    def randomized(self, rng: np.random.Generator) -> Self:
        strategy = STRATEGIES[rng.integers(len(STRATEGIES))]
        return self.replace(strategy=strategy, f=1 - rng.random(), cr=rng.random())

    def _evolve(
        self, objective: Objective, rng: np.random.Generator, tolerance: float
    ) -> Iterator[Iterations]:
        from optscape.optimizers.evolution import evolve

        size = self.population or 10 + 2 * objective.dimension
        return evolve(objective, rng, self.strategy, self.f, self.cr, size, tolerance)
