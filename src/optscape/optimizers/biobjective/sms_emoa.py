"""SMS-EMOA (Beume, Naujoks and Emmerich, 2007)."""

from collections.abc import Iterator

import numpy as np
from pydantic import PositiveInt

from optscape.core.arrays import Floats
from optscape.optimizers.biobjective.evolutionary import Breed, Evolutionary, Population, random_pairs

# The reference point lies beyond the population's worst values by this many of its ranges, as in pymoo.
_REFERENCE_OFFSET = 10


class SmsEmoa(Evolutionary):
    """SMS-EMOA. It also has the settings of `Evolutionary`.

    Parameters
    ----------
    offspring : int, optional
        The number of offspring per step. The default is a whole generation. The original algorithm has one,
        which takes far longer.
    """

    offspring: PositiveInt | None = None

    def generations(
        self, members: Population, breed: Breed, rng: np.random.Generator
    ) -> Iterator[Population]:
        count = self.offspring or self.population
        while True:
            parents = random_pairs(len(members), (count + 1) // 2, rng)
            members = self.survivors(members, breed(members.x[parents], count))
            yield members

    def survivors(self, members: Population, children: Population) -> Population:
        """Keep the best layers, and thin the last of them by its points' contributions to the hypervolume."""
        from moocore import pareto_rank

        from optscape.optimizers.biobjective.thinning import thinned

        everyone = members + children
        ranks = pareto_rank(everyone.y)
        last = np.sort(ranks)[len(members) - 1]
        kept, layer = np.flatnonzero(ranks < last), np.flatnonzero(ranks == last)
        layer = layer[np.argsort(everyone.y[layer, 0], kind="stable")]
        chosen = thinned(everyone.y[layer], _reference(members.y), len(members) - len(kept))
        return everyone[np.concatenate([kept, layer[chosen]])]


def _reference(values: Floats) -> Floats:
    spans = np.ptp(values, axis=0)
    return values.max(axis=0) + _REFERENCE_OFFSET * np.where(spans > 0, spans, 1)
