"""NSGA-II (Deb, Pratap, Agarwal and Meyarivan, 2002)."""

from collections.abc import Iterator

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.optimizers.biobjective.evolutionary import Breed, Evolutionary, Population, random_pairs


class Nsga2(Evolutionary):
    """NSGA-II, with the settings of `Evolutionary`."""

    def generations(
        self, members: Population, breed: Breed, rng: np.random.Generator
    ) -> Iterator[Population]:
        members, crowding = self.survivors(members, rng)
        while True:
            parents = _tournament_winners(members.y, crowding, len(members) + len(members) % 2, rng)
            children = breed(members.x[parents.reshape(-1, 2).T], len(members))
            members, crowding = self.survivors(members + children, rng)
            yield members

    def survivors(self, candidates: Population, rng: np.random.Generator) -> tuple[Population, Floats]:
        """Fill a population layer by layer, the least crowded first. Also return its crowding distances."""
        ranks, crowding = self.ranks(candidates.y), np.zeros(len(candidates))
        for rank in np.unique(np.sort(ranks)[: self.population]):
            layer = np.flatnonzero(ranks == rank)
            crowding[layer] = self.crowding(candidates[layer])
        kept = np.lexsort((rng.random(len(ranks)), -crowding, ranks))[: self.population]
        return candidates[kept], crowding[kept]

    def ranks(self, values: Floats) -> Ints:
        """Return each point's layer in non-dominated sorting."""
        from moocore import pareto_rank

        return pareto_rank(values)

    def crowding(self, layer: Population) -> Floats:
        """Return the crowding distances within one layer."""
        from pymoo.operators.survival.rank_and_crowding.metrics import calc_crowding_distance

        return calc_crowding_distance(layer.y) if len(layer) > 2 else np.full(len(layer), np.inf)


def _tournament_winners(values: Floats, crowding: Floats, count: int, rng: np.random.Generator) -> Ints:
    """Of each of `count` random pairs, return the member that dominates, or else the less crowded one."""
    first, second = random_pairs(len(values), count, rng)
    better, worse = (values[first] < values[second]).any(axis=1), (values[first] > values[second]).any(axis=1)
    # A pair's order is random, so a tie may go to the first.
    return np.where(np.where(better != worse, better, crowding[first] >= crowding[second]), first, second)
