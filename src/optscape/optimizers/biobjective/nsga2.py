"""NSGA-II (Deb, Pratap, Agarwal and Meyarivan, 2002), from pymoo."""

from typing import Any

from optscape.optimizers.biobjective.evolutionary import Evolutionary


class Nsga2(Evolutionary):
    """NSGA-II, with the settings of `Evolutionary`."""

    def algorithm(self) -> Any:
        from pymoo.algorithms.moo.nsga2 import NSGA2

        return NSGA2(self.population, eliminate_duplicates=False, **self.operators())
