"""MOEA/D (Zhang and Li, 2007), from pymoo, a generation at a time."""

from typing import Annotated, Any

import numpy as np
from pydantic import Field

from optscape.optimizers.biobjective.evolutionary import DistributionIndex, Evolutionary, Probability


class Moead(Evolutionary):
    """MOEA/D with Tchebycheff decomposition. It also has the settings of `Evolutionary`.

    Parameters
    ----------
    neighbours : int
        The number of nearest weight vectors among which a member mates and is replaced.
    """

    crossover_index: DistributionIndex = 20
    mutation: Probability = 0.5
    mutation_index: DistributionIndex = 20
    neighbours: Annotated[int, Field(ge=2)] = 20

    def algorithm(self) -> Any:
        from optscape.optimizers.biobjective.pymoo_parts import ScaledMoead

        share = np.linspace(0, 1, self.population)
        # With two children a mating, pymoo hands each to the neighbourhood of another mating.
        weights, operators = np.column_stack([share, 1 - share]), self.operators(children=1)
        return ScaledMoead(weights, n_neighbors=self.neighbours, prob_neighbor_mating=1.0, **operators)
