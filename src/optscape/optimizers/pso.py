"""Particle swarm optimisation with one global best."""

from collections.abc import Iterator
from typing import NoReturn, Self

import numpy as np
from pydantic import Field

from optscape.optimizers.base import CONVERGED, Iterations, PopulationOptimizer
from optscape.optimizers.objective import Objective


class ParticleSwarm(PopulationOptimizer):
    """A particle swarm with one global best. A particle that reaches a bound stops there.

    Parameters
    ----------
    inertia : float
        The fraction of its velocity that a particle keeps.
    cognitive : float
        The attraction to the particle's own best point.
    social : float
        The attraction to the swarm's best point.
    population : int, optional
        The number of particles. The default is 10 + 2·D.
    """

    inertia: float = Field(default=0.6, ge=0, lt=1)
    cognitive: float = Field(default=1.7, ge=0)
    social: float = Field(default=1.7, ge=0)

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        while True:
            for _, values in self.iterate(objective, rng):
                best = values.min()
                if not values.max() - best > CONVERGED * abs(best):
                    break

    def iterate(self, objective: Objective, rng: np.random.Generator) -> Iterator[Iterations]:
        shape = (self.population or 10 + 2 * objective.dimension, objective.dimension)
        position = rng.random(shape)
        velocity = (rng.random(shape) - position) / 2
        best_position, best_value = position.copy(), np.full(len(position), np.inf)
        while True:
            points = objective.from_unit(position)
            values = objective.batch(points)
            yield points[None], values[None]

            better = values < best_value
            best_position[better], best_value[better] = position[better], values[better]
            velocity *= self.inertia
            velocity += self.cognitive * rng.random(shape) * (best_position - position)
            velocity += self.social * rng.random(shape) * (best_position[best_value.argmin()] - position)
            moved = position + velocity
            position = moved.clip(0, 1)
            velocity[position != moved] = 0

    def randomized(self, rng: np.random.Generator) -> Self:
        cognitive, social = rng.uniform(0.5, 2, size=2)
        return self.replace(inertia=rng.uniform(0.3, 0.8), cognitive=cognitive, social=social)
