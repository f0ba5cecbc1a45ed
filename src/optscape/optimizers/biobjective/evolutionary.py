"""What pymoo's solvers share: the loop, and the settings of their operators."""

from abc import abstractmethod
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from optscape.optimizers.biobjective.base import BiobjectiveOptimizer
from optscape.optimizers.objective import Objective

Probability = Annotated[float, Field(ge=0, le=1)]
Index = Annotated[float, Field(ge=1, le=100)]

# Stands for a failed evaluation, since pymoo takes differences of values.
_WORST = 1e100


class Evolutionary(BiobjectiveOptimizer):
    """The result is the final population. The defaults are those of Rook et al. (2022)."""

    population: Annotated[int, Field(ge=4, le=10_000)] = 100
    #: Of simulated binary crossover, for each pair of parents.
    crossover: Probability = 1.0
    crossover_index: Index = 5
    #: Of polynomial mutation, for each variable.
    mutation: Probability = 0.2
    mutation_index: Index = 10

    @abstractmethod
    def algorithm(self) -> Any:
        """pymoo's solver."""

    def operators(self, children: int = 2) -> dict[str, Any]:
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
            offspring.set("F", np.minimum(objective.batch(offspring.get("X")), _WORST))
            algorithm.tell(infills=offspring)
        x, y = algorithm.pop.get("X", "F")
        objective.keep(objective.within(x), np.where(y < _WORST, y, np.inf))
