"""MOEA/D (Zhang and Li, 2007), a generation at a time."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats, Ints
from optscape.optimizers.biobjective.evolutionary import (
    Breed,
    DistributionIndex,
    Evolutionary,
    Population,
    Probability,
)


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

    def generations(
        self, members: Population, breed: Breed, rng: np.random.Generator
    ) -> Iterator[Population]:
        size, ideal = len(members), members.y.min(axis=0)
        shares, count = np.linspace(0, 1, size), min(self.neighbours, size)
        # The weights lie evenly on a line, so the nearest are a range of them.
        lowest_neighbour = (np.arange(size) - count // 2).clip(0, size - count)
        while True:
            neighbours = lowest_neighbour[rng.permutation(size), None] + np.arange(count)
            parents = rng.permuted(neighbours, axis=1)[:, :2]
            children = breed(members.x[parents.T], size)
            ideal = np.minimum(ideal, children.y.min(axis=0))
            everyone, spans = members + children, members.y.max(axis=0) - ideal
            scaled = (everyone.y - ideal) / np.where(spans > 0, spans, 1)
            members = everyone[best_for_each_weight(scaled, shares, neighbours[: len(children)])]
            yield members


def best_for_each_weight(values: Floats, shares: Floats, neighbours: Ints) -> Ints:
    """Return, for each weight vector (share, 1 - share), the index of its member or of a better child.

    `values` are measured from the ideal point, and hold the members and then the children. Child i competes
    only for the weight vectors `neighbours[i]`.
    """
    distances = np.maximum(shares[:, None] * values[:, 0], (1 - shares)[:, None] * values[:, 1])
    allowed = np.eye(len(shares), len(values), dtype=bool)
    allowed[neighbours, np.arange(len(shares), len(values))[:, None]] = True
    return np.where(allowed, distances, np.inf).argmin(axis=1)
