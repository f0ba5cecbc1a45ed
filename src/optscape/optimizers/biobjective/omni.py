"""Omni-Optimizer (Deb and Tiwari, 2008)."""

import numpy as np
from pydantic import NonNegativeFloat

from optscape.core.arrays import Floats, Ints
from optscape.optimizers.biobjective.evolutionary import DistributionIndex, Population, Probability
from optscape.optimizers.biobjective.nsga2 import Nsga2


class Omni(Nsga2):
    """The Omni-Optimizer: NSGA-II with looser dominance. It also has the settings of `Evolutionary`.

    Parameters
    ----------
    delta : float
        A point dominates another only if it is better by this fraction of some objective's range.
    variable_crowding : bool
        Whether crowding is also measured in the variables, which keeps equivalent efficient sets apart.
    """

    crossover: Probability = 0.6
    crossover_index: DistributionIndex = 20
    mutation: Probability = 0.1
    mutation_index: DistributionIndex = 20
    delta: NonNegativeFloat = 0.001
    variable_crowding: bool = False

    def ranks(self, values: Floats) -> Ints:
        """Return each point's layer. The points beyond the layers that fill a population share one rank."""
        first, second = values.T
        margins = self.delta * np.ptp(values, axis=0)
        leads = ((first + margins[0])[:, None] < first) | ((second + margins[1])[:, None] < second)
        dominates = (first[:, None] <= first) & (second[:, None] <= second) & leads
        ranks, left = np.zeros(len(values), dtype=np.int64), np.ones(len(values), dtype=bool)
        while left.any() and len(values) - left.sum() < self.population:
            left &= dominates[left].any(axis=0)
            ranks += left
        return ranks

    def crowding(self, layer: Population) -> Floats:
        from pymoo.algorithms.moo.omni import calc_omni_crowding_distance

        return calc_omni_crowding_distance(layer.y, layer.x, var_crowding=self.variable_crowding)
