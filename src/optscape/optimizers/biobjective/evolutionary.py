"""The base class of the evolutionary solvers of two objectives.

A population is a pair of arrays, and pymoo's crossover and mutation work on those. Its own algorithms keep an
object for each member, and spend most of a run on them.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats, Ints
from optscape.optimizers.biobjective.base import BiobjectiveOptimizer
from optscape.optimizers.objective import Objective

Probability = Annotated[float, Field(ge=0, le=1)]
DistributionIndex = Annotated[float, Field(ge=1, le=100)]

# Replaces the infinite value of a failed evaluation, since selection takes differences of values.
_FAILURE_VALUE = 1e100
# In a crossover, the probability that a variable is crossed, and that the children then exchange it.
_VARIABLE_PROBABILITY = 0.5


@dataclass(frozen=True)
class Population:
    """Points (n, D) and their values (n, 2). Indexing selects members, and `+` joins two populations."""

    x: Floats
    y: Floats

    def __len__(self) -> int:
        return len(self.x)

    def __getitem__(self, members: Ints) -> "Population":
        return Population(self.x[members], self.y[members])

    def __add__(self, other: "Population") -> "Population":
        return Population(np.concatenate([self.x, other.x]), np.concatenate([self.y, other.y]))


#: Takes the pairs of parents (2, pairs, D) and a count, and evaluates that many children or all that the
#: budget allows. One child of each pair comes first, then the other.
Breed = Callable[[Floats, int], Population]


class Evolutionary(BiobjectiveOptimizer):
    """An algorithm whose result is its final population. The defaults are those of Rook et al. (2022).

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
    def generations(
        self, members: Population, breed: Breed, rng: np.random.Generator
    ) -> Iterator[Population]:
        """Breed and select without end, from the first `members`. Yield the survivors of each generation."""

    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        def evaluated(x: Floats) -> Population:
            x = objective.within(x[: objective.remaining])
            return Population(x, np.minimum(objective.batch(x), _FAILURE_VALUE))

        def breed(parents: Floats, count: int) -> Population:
            return evaluated(self._children(parents, count, objective, rng))

        members = evaluated(objective.random_points(self.population, rng))
        generations = self.generations(members, breed, rng)
        while objective.remaining:
            members = next(generations)
        objective.keep(members.x, np.where(members.y < _FAILURE_VALUE, members.y, np.inf))

    def _children(
        self, parents: Floats, count: int, objective: Objective, rng: np.random.Generator
    ) -> Floats:
        from pymoo.operators.crossover.sbx import cross_sbx
        from pymoo.operators.mutation.pm import mut_pm

        box, per_pair, per_child = (
            (objective.lower, objective.upper),
            np.ones((parents.shape[1], 1)),
            np.ones(count),
        )
        exchanged = _VARIABLE_PROBABILITY * per_pair
        crossed = _VARIABLE_PROBABILITY * (rng.random(per_pair.shape) < self.crossover)
        children = cross_sbx(
            parents, *box, self.crossover_index * per_pair, crossed, exchanged, random_state=rng
        )
        settings = self.mutation_index * per_child, self.mutation * per_child
        return mut_pm(
            np.concatenate(children)[:count], *box, *settings, at_least_once=False, random_state=rng
        )


def random_pairs(size: int, count: int, rng: np.random.Generator) -> Ints:
    """Return `count` pairs of members, as (2, count). None is drawn again until all `size` have been."""
    rounds = [rng.permutation(size) for _ in range(0, 2 * count, size)]
    return np.concatenate(rounds)[: 2 * count].reshape(count, 2).T
