"""Variants of `minimize`, which show where its lead comes from."""

import numpy as np

from optscape.optimizers.objective import Objective
from optscape.solve.portfolio import Portfolio


class RandomStart(Portfolio):
    """It starts from a random point as the peers do, and not in the middle of the box."""

    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        objective.problem.x0 = objective.random_points(1, rng)[0]
        super().solve(objective, rng)
