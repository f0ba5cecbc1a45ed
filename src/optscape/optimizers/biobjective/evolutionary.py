"""The base class of the solvers that come from pymoo."""

from abc import abstractmethod
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from optscape.optimizers.biobjective.base import BiobjectiveOptimizer
from optscape.optimizers.objective import Objective

Probability = Annotated[float, Field(ge=0, le=1)]
DistributionIndex = Annotated[float, Field(ge=1, le=100)]

# Replaces the infinite value of a failed evaluation, since pymoo takes differences of values.
_FAILURE_VALUE = 1e100


class Evolutionary(BiobjectiveOptimizer):
    """A pymoo algorithm, whose result is its final population. The defaults are those of Rook et al. (2022).

    Parameters
    ----------
    population : int
        The population size.
    crossover : float
        The probability of simulated binary crossover, for each pair of parents.
    crossover_index : float
        Its distribution index η.
    mutation : float
        The probability of polynomial mutation, for each variable.
    mutation_index : float
        Its distribution index η.
    """

    population: Annotated[int, Field(ge=4, le=10_000)] = 100
    crossover: Probability = 1.0
    crossover_index: DistributionIndex = 5
    mutation: Probability = 0.2
    mutation_index: DistributionIndex = 10

    @abstractmethod
    def algorithm(self) -> Any:
        """Build pymoo's algorithm."""

    def operators(self, children: int = 2) -> dict[str, Any]:
        """Return the crossover and mutation operators, as arguments for pymoo's algorithm."""
        from pymoo.operators.crossover.sbx import SBX
        from pymoo.operators.mutation.pm import PM

        return {
            "crossover": SBX(prob=self.crossover, eta=self.crossover_index, n_offsprings=children),
            "mutation": PM(prob=1.0, prob_var=self.mutation, eta=self.mutation_index),
        }

    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        from pymoo.core.problem import Problem
        from pymoo.core.termination import NoTermination

        box = Problem(n_var=objective.dimension, n_obj=2, xl=objective.lower, xu=objective.upper)
        algorithm = self.algorithm().setup(box, termination=NoTermination(), seed=int(rng.integers(2**63)))
        while objective.remaining:
            offspring = algorithm.ask()[: objective.remaining]
            offspring.set("F", np.minimum(objective.batch(offspring.get("X")), _FAILURE_VALUE))
            algorithm.tell(infills=offspring)
        x, y = algorithm.pop.get("X", "F")
        objective.keep(objective.within(x), np.where(y < _FAILURE_VALUE, y, np.inf))
