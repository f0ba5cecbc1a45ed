"""CMA-ES with a quadratic surrogate, restarted with a growing population."""

from typing import TYPE_CHECKING, NoReturn

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.optimizers.base import Optimizer
from optscape.optimizers.cmaes import MAX_DOUBLINGS, RestartCriteria, default_population
from optscape.optimizers.distribution import Distribution
from optscape.optimizers.objective import Objective, Submission
from optscape.optimizers.speculation import Speculation

if TYPE_CHECKING:
    from optscape.optimizers.surrogate import Surrogate

# The smallest initial step size of a run that refines a point in a non-smooth valley.
_KINK_SIGMA = 1e-3
#: With several workers, a generation ends once this share of it has its values.
QUORUM = 0.75


class SurrogateCmaes(Optimizer):
    """CMA-ES that saves evaluations with a quadratic surrogate, after Hansen's lq-CMA-ES.

    The surrogate's optimum is injected into each population. The third of the population that the surrogate
    ranks best is evaluated first. If it ranked those points well, its predictions stand in for the values of
    the rest.

    Parameters
    ----------
    sigma : float
        The initial step size, as a fraction of the box's width.
    trust : float
        The Kendall's τ between predictions and values above which the surrogate is used.
    """

    sigma: float = Field(default=0.2, gt=0, le=1)
    trust: float = Field(default=0.8, ge=0, le=1)

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        dimension, doublings = objective.dimension, 0
        base_population = max(default_population(dimension), objective.workers // 2)
        while True:
            if objective.kink is not None:
                shape, objective.kink = objective.kink / np.linalg.norm(objective.kink, 2), None
                sigma = min(max(_KINK_SIGMA, 3 * objective.relative_error**0.5), self.sigma)
                local = Distribution(objective.to_unit(objective.x), sigma, shape, base_population)
                self._run(objective, rng, local, polishing=True)
            random_start, population = rng.uniform(0.2, 0.8, dimension), base_population * 2**doublings
            start = random_start if doublings else objective.start(random_start)
            self._run(objective, rng, Distribution(start, self.sigma, np.eye(dimension), population))
            doublings = min(doublings + 1, MAX_DOUBLINGS)

    def _run(
        self, objective: Objective, rng: np.random.Generator, search: Distribution, polishing: bool = False
    ) -> None:
        """Run CMA-ES once. `polishing` marks a run that starts from the best solution so far."""
        from optscape.optimizers.surrogate import Surrogate

        surrogate, criteria = Surrogate(search), RestartCriteria(search.dimension, search.population)
        calls = Speculation(objective)
        while not (search.degenerate or criteria.met):
            if objective.workers > 1:
                points, values, best = self._parallel_generation(
                    objective, search.sample(rng), surrogate, calls
                )
            else:
                points, values, best = self._generation(objective, search.sample(rng), surrogate)
            order = values.argsort()
            if values[order[0]] == values[order[-1]]:
                return
            search.update(points[order])
            criteria.add(best, float(values[order[len(order) // 2]]))
            # Give up on a basin whose values vary too little to close the gap to the best solution so far.
            recent_range, gap = criteria.recent_range, criteria.recent_best - objective.fun
            settled = recent_range < 1e-3 * (criteria.medians[0] - criteria.recent_best)
            if (polishing and gap and settled) or 3 * recent_range < gap:
                return

    def _generation(
        self, objective: Objective, points: Floats, surrogate: "Surrogate"
    ) -> tuple[Floats, Floats, float]:
        """Return the population, the values (real or predicted) to rank it by, and the best real value."""
        if not surrogate.fit():
            points = points.clip(0, 1)
            values = objective.batch(objective.from_unit(points))
        else:
            points[0] = surrogate.optimum()
            predictions = surrogate(points := points.clip(0, 1))
            order, evaluated = predictions.argsort(), max(3, len(points) // 3)
            points, predictions = points[order], predictions[order]
            values = objective.batch(objective.from_unit(points[:evaluated]))
            if surrogate.kendall_tau(points[:evaluated], values) > self.trust:
                surrogate.add(points[:evaluated], values)
                rest = predictions[evaluated:] + (values - predictions[:evaluated]).mean()
                return points, np.concatenate([values, rest]), float(values.min())
            values = np.concatenate([values, objective.batch(objective.from_unit(points[evaluated:]))])
        surrogate.add(points, values)
        return points, values, float(values.min())

    def _parallel_generation(
        self, objective: Objective, points: Floats, surrogate: "Surrogate", calls: Speculation
    ) -> tuple[Floats, Floats, float]:
        """As `_generation`, but it fills the workers that it gets, and does not wait for the last answers."""
        predictions, trusted = None, None
        if surrogate.fit():
            points[0] = surrogate.optimum()
            predictions = surrogate(points.clip(0, 1))
            points, predictions = points[order := predictions.argsort()], predictions[order]
        points = points.clip(0, 1)

        def answers(submitted: list[Submission]) -> tuple[list[int], Floats]:
            rows = [row for row, each in enumerate(submitted) if each.evaluation]
            return rows, np.array([submitted[row].value for row in rows])

        def enough(submitted: list[Submission]) -> bool:
            nonlocal trusted
            rows, values = answers(submitted)
            if predictions is not None and trusted is None and len(rows) >= max(3, len(points) // 3):
                trusted = surrogate.kendall_tau(points[rows], values) > self.trust
            return trusted or len(rows) >= QUORUM * len(points)

        rows, known = answers(calls.offer(objective.from_unit(points), enough))
        # A middle rank has almost no weight, so a point with no value does not move the distribution.
        values = np.full(len(points), np.sort(known)[len(known) // 2])
        if trusted and predictions is not None:
            values = predictions + (known - predictions[rows]).mean()
        values[rows], found = known, calls.collect()
        surrogate.add(
            objective.to_unit(np.array([each.x for each in found])), np.array([each.value for each in found])
        )
        return points, values, float(known.min())
