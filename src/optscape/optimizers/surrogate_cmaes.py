"""CMA-ES with a quadratic surrogate, restarted with a growing population."""

from typing import TYPE_CHECKING, NoReturn

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.optimizers.base import Optimizer
from optscape.optimizers.cmaes import MOST_DOUBLINGS, Progress, default_population
from optscape.optimizers.distribution import Distribution
from optscape.optimizers.objective import Objective

if TYPE_CHECKING:
    from optscape.optimizers.surrogate import Surrogate

_KINK_SIGMA = 1e-3


class SurrogateCmaes(Optimizer):
    """The surrogate's optimum joins each population. The third that it ranks best is evaluated first,
    and if the surrogate ranks those well, it ranks the rest unevaluated.
    """

    #: The initial step size, as a share of the box's width.
    sigma: float = Field(default=0.2, gt=0, le=1)
    #: The Kendall's τ above which the surrogate is believed.
    trust: float = Field(default=0.8, ge=0, le=1)

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        size, doublings = objective.dimension, 0
        least = default_population(size)
        while True:
            if objective.kink is not None:
                shape, objective.kink = objective.kink / np.linalg.norm(objective.kink, 2), None
                sigma = min(max(_KINK_SIGMA, 3 * objective.relative_error**0.5), self.sigma)
                near = Distribution(objective.to_unit(objective.x), sigma, shape, least)
                self._run(objective, rng, near, least, polishing=True)
            drawn, population = rng.uniform(0.2, 0.8, size), least * 2**doublings
            start = drawn if doublings else objective.start(drawn)
            self._run(objective, rng, Distribution(start, self.sigma, np.eye(size), population), population)
            doublings = min(doublings + 1, MOST_DOUBLINGS)

    def _run(
        self,
        objective: Objective,
        rng: np.random.Generator,
        distribution: Distribution,
        population: int,
        polishing: bool = False,
    ) -> None:
        from optscape.optimizers.surrogate import Surrogate

        surrogate, progress = Surrogate(distribution, population), Progress(objective.dimension, population)
        while distribution.sound and not progress.ended:
            points, values, best = self._generation(objective, distribution.sample(rng), surrogate)
            order = values.argsort()
            if values[order[0]] == values[order[-1]]:
                return
            distribution.update(points[order])
            progress.add(best, float(values[order[population // 2]]))
            span, behind = progress.span, progress.lowest - objective.fun
            polished = polishing and behind and span < 1e-3 * (progress.middles[0] - progress.lowest)
            if polished or 3 * span < behind:
                return

    def _generation(
        self, objective: Objective, points: Floats, surrogate: "Surrogate"
    ) -> tuple[Floats, Floats, float]:
        """The population, the values to rank it by, and the best value that is real."""
        if not surrogate.fit():
            points = points.clip(0, 1)
            values = objective.batch(objective.from_unit(points))
        else:
            points[0] = surrogate.optimum()
            guesses = surrogate(points := points.clip(0, 1))
            order, first = guesses.argsort(), max(3, len(points) // 3)
            points, guesses = points[order], guesses[order]
            values = objective.batch(objective.from_unit(points[:first]))
            if surrogate.agreement(points[:first], values) > self.trust:
                surrogate.add(points[:first], values)
                rest = guesses[first:] + (values - guesses[:first]).mean()
                return points, np.concatenate([values, rest]), float(values.min())
            values = np.concatenate([values, objective.batch(objective.from_unit(points[first:]))])
        surrogate.add(points, values)
        return points, values, float(values.min())
