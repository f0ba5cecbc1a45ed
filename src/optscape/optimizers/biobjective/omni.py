"""Omni-Optimizer (Deb and Tiwari, 2008), from pymoo."""

from typing import Any

from pydantic import NonNegativeFloat

from optscape.optimizers.biobjective.evolutionary import DistributionIndex, Evolutionary, Probability


class Omni(Evolutionary):
    """The Omni-Optimizer. It also has the settings of `Evolutionary`.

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

    def algorithm(self) -> Any:
        from pymoo.algorithms.moo.nsga2 import binary_tournament
        from pymoo.algorithms.moo.omni import OmniOptimizer
        from pymoo.operators.sampling.rnd import FloatRandomSampling
        from pymoo.operators.selection.tournament import TournamentSelection

        from optscape.optimizers.biobjective.pymoo_parts import LooseSorting

        algorithm = OmniOptimizer(
            self.population,
            var_crowding=self.variable_crowding,
            sampling=FloatRandomSampling(),
            selection=TournamentSelection(func_comp=binary_tournament),
            eliminate_duplicates=False,
            **self.operators(),
        )
        algorithm.survival.nds = LooseSorting(self.delta)
        return algorithm
