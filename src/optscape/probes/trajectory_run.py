"""The base class of the probes that record a population-based solver's run."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Self

import numpy as np
from pydantic import Field, NonNegativeFloat, PositiveInt, field_validator, model_validator

from optscape.core import seeds
from optscape.core.arrays import Array, Ints
from optscape.core.errors import InputError
from optscape.core.probe import Probe
from optscape.core.problem import Problem
from optscape.core.rows import CASE, Case, rows_of
from optscape.optimizers.base import Iterations, PopulationOptimizer
from optscape.optimizers.de import DifferentialEvolution
from optscape.optimizers.objective import Objective, Stop

#: DE's best/3/bin needs this many. All solvers share the minimum, so that their samples have the same size.
MIN_POPULATION = 7


class SolverProbe(Probe):
    """One run of a solver per case, without restarts. The defaults are those of Korošec and Eftimov (2024).

    The population has D members, but at least 7, unless the optimizer sets its own size. Iteration 1 is the
    initial population. The run ends with the first later iteration that meets a stopping rule.

    Parameters
    ----------
    optimizer : PopulationOptimizer
        The solver: `de`, `cmaes` or `pso`.
    randomize : bool
        Whether the solver's settings are drawn at random for each function, dimension and configuration.
    configs : int
        The number of random configurations of each problem. A single one would identify the problem.
    repetitions : int
        The number of runs of each configuration.
    budget_per_dimension : int
        Stop after this many evaluations per dimension.
    patience : int
        Stop after this many iterations without a new best value.
    target : float
        Stop within this distance of a known optimum.
    """

    draws = "run"

    optimizer: PopulationOptimizer = DifferentialEvolution()
    randomize: bool = True
    configs: Annotated[int, Field(ge=2)] = 2
    repetitions: PositiveInt = 25

    budget_per_dimension: PositiveInt = 10_000
    patience: PositiveInt = 100
    target: NonNegativeFloat = 1e-8

    @field_validator("optimizer", mode="before")
    @classmethod
    def _has_a_population(cls, optimizer: object) -> object:
        if not isinstance(optimizer, PopulationOptimizer):
            raise ValueError("it has no population to record; valid optimizers: de, cmaes, pso")
        return optimizer

    @model_validator(mode="after")
    def _can_be_randomized(self) -> Self:
        if not self.randomize:
            return self
        size = self.optimizer.population
        if size is not None and size < MIN_POPULATION:
            raise ValueError(
                f"population={size} is too small for random configurations, which need {MIN_POPULATION}"
            )
        default = type(self.optimizer)(population=size)
        first, second = (one.randomized(np.random.default_rng(0)) for one in (self.optimizer, default))
        for key, value in self.optimizer:
            if value != getattr(default, key) and getattr(first, key) == getattr(second, key):
                raise ValueError(
                    f"optimizer.{key} is drawn at random: set probe.randomize=false to use {value}"
                )
        return self

    def config_ids(self) -> tuple[int, ...]:
        return tuple(range(self.configs)) if self.randomize else (0,)

    def check(self, dimension: int) -> None:
        if self._max_iterations(dimension) < 2:
            raise InputError(
                f"budget_per_dimension={self.budget_per_dimension} does not pay for two populations "
                f"of {self.population(dimension)} in dimension {dimension}"
            )

    def population(self, dimension: int) -> int:
        """Return the population size in this dimension."""
        return self.optimizer.population or max(dimension, MIN_POPULATION)

    def configuration(self, case: Case, seed: int) -> PopulationOptimizer:
        """Return the solver of a case. All instances and repetitions of a configuration share it."""
        solver = self.optimizer.replace(population=self.population(case.dimension))
        rng = seeds.stream(seed, "configuration", case.function, case.dimension, case.config)
        return solver.randomized(rng) if self.randomize else solver

    def _max_iterations(self, dimension: int) -> int:
        return self.budget_per_dimension * dimension // self.population(dimension)

    def _run(self, problem: Problem, case: Case, seed: int) -> Iterator[Iterations]:
        """Yield the run's iterations, in blocks, until a stopping rule holds."""
        self.check(case.dimension)
        # The objective gets no target, which would stop it in the middle of an iteration.
        budget = self._max_iterations(case.dimension) * self.population(case.dimension)
        objective = Objective(problem, budget)
        blocks = self.configuration(case, seed).iterate(objective, seeds.stream(seed, self.draws, *case))
        best, iteration, improved_at = np.inf, 0, 0
        with suppress(Stop):
            for x, y in blocks:
                for taken, least in enumerate(y.min(axis=1).tolist(), start=1):
                    iteration += 1
                    if least < best:
                        best, improved_at = least, iteration
                    stalled = iteration - improved_at >= self.patience
                    if iteration > 1 and (stalled or best - objective.optimum <= self.target):
                        yield x[:taken], y[:taken]
                        return
                yield x, y

    def _rows(self, case: Case, steps: Ints) -> Array:
        """Return a row for each of these iteration numbers, charged for all evaluations up to it."""
        cases = np.repeat(np.array([tuple(case)], dtype=CASE), len(steps))
        return rows_of(cases, steps, steps * self.population(case.dimension))
