"""The run of a population-based solver, which the trajectory and history probes record."""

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
from optscape.optimizers.base import Iterations, Optimizer, PopulationOptimizer
from optscape.optimizers.de import DifferentialEvolution
from optscape.optimizers.objective import Objective, Stop

#: What best/3/bin needs. One floor for every solver keeps all samples of a dimension the same size.
SMALLEST_POPULATION = 7


class RunProbe(Probe):
    """One run without restarts per case. The defaults are those of Korošec and Eftimov (2024).

    The population has D members, at least 7, unless the optimizer sets its own. Iteration 1 is the
    initial population. The run ends with the first later iteration that meets a stopping rule.
    """

    draws = "run"

    optimizer: Optimizer = DifferentialEvolution()
    #: False runs the optimizer as it is. True draws its settings for each function, dimension and config.
    randomize: bool = True
    #: Random configurations of each problem. One alone would name the problem.
    configs: Annotated[int, Field(ge=2)] = 2
    repetitions: PositiveInt = 25

    #: Stop at this many evaluations per dimension,
    budget_per_dimension: PositiveInt = 10_000
    #: or after this many iterations without a new best value,
    patience: PositiveInt = 100
    #: or within this distance of a known optimum.
    target: NonNegativeFloat = 1e-8

    @field_validator("optimizer")
    @classmethod
    def _has_a_population(cls, optimizer: Optimizer) -> Optimizer:
        if not isinstance(optimizer, PopulationOptimizer):
            raise ValueError("it has no population to record; valid optimizers: de, cmaes, pso")
        return optimizer

    @model_validator(mode="after")
    def _suits_every_configuration(self) -> Self:
        size = self._solver.population
        if self.randomize and size is not None and size < SMALLEST_POPULATION:
            raise ValueError(
                f"population={size} is too small for random configurations, which need {SMALLEST_POPULATION}"
            )
        return self

    @model_validator(mode="after")
    def _ignores_no_setting(self) -> Self:
        if self.randomize:
            usual = type(self._solver)(population=self._solver.population)
            first, second = (solver.randomized(np.random.default_rng(0)) for solver in (self._solver, usual))
            for key, value in self._solver:
                if value != getattr(usual, key) and getattr(first, key) == getattr(second, key):
                    raise ValueError(
                        f"optimizer.{key} is drawn at random: set probe.randomize=false to use {value}"
                    )
        return self

    def config_ids(self) -> tuple[int, ...]:
        return tuple(range(self.configs)) if self.randomize else (0,)

    def check(self, dimension: int) -> None:
        if self._most_iterations(dimension) < 2:
            raise InputError(
                f"budget_per_dimension={self.budget_per_dimension} does not pay for two populations "
                f"of {self.population(dimension)} in dimension {dimension}"
            )

    def population(self, dimension: int) -> int:
        return self._solver.population or max(dimension, SMALLEST_POPULATION)

    def configuration(self, case: Case, seed: int) -> PopulationOptimizer:
        """The solver of a case. All instances and repetitions of a config share it."""
        solver = self._solver.replace(population=self.population(case.dimension))
        if not self.randomize:
            return solver
        return solver.randomized(
            seeds.stream(seed, "configuration", case.function, case.dimension, case.config)
        )

    @property
    def _solver(self) -> PopulationOptimizer:
        assert isinstance(self.optimizer, PopulationOptimizer)
        return self.optimizer

    def _most_iterations(self, dimension: int) -> int:
        return self.budget_per_dimension * dimension // self.population(dimension)

    def _run(self, problem: Problem, case: Case, seed: int) -> Iterator[Iterations]:
        self.check(case.dimension)
        # The objective gets no target, which would stop it in the middle of an iteration.
        objective = Objective(
            problem, self._most_iterations(case.dimension) * self.population(case.dimension)
        )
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
        cases = np.repeat(np.array([tuple(case)], dtype=CASE), len(steps))
        return rows_of(cases, steps, steps * self.population(case.dimension))
