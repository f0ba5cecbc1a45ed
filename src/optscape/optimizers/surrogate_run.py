"""One run of CMA-ES, in which a surrogate ranks the points that are not worth evaluating."""

import math
from statistics import median

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.optimizers.cmaes import RestartCriteria, default_population
from optscape.optimizers.distribution import Distribution
from optscape.optimizers.objective import Objective, Submission
from optscape.optimizers.scales import Scales
from optscape.optimizers.speculation import Speculation
from optscape.optimizers.surrogate import Surrogate

#: With several workers, a generation ends at the latest once this share of it has its values.
QUORUM = 0.75
# The least share of a population that is evaluated, and the surrogate's error at which all of it is.
_LEAST_SHARE = 0.1
_USELESS_ERROR = 1.5
# The population shrinks so that the budget always lasts for this many generations, times D + 6.
_GENERATIONS_AHEAD = 4
# A run is given up once its values vary less than this share of their distance to the incumbent.
_HOPELESS_SHARE = 1 / 3
# A run has stalled if, in about this many times 1 + D/λ generations, its median value falls by less than
# this share of the way to a generation's best. The step size then shrinks by this factor.
_STALL_WINDOW = 3
_STALL_SHARE = 0.3
_STALL_FACTOR = 0.6
# Smaller steps do not help against noise, so that way must exceed the values' error by this factor.
_CLEAR_OF_NOISE = 5


class SurrogateRun:
    """A run from the distribution `search`. See `SurrogateCmaes` for the method, and for `trust`."""

    def __init__(self, objective: Objective, search: Distribution, trust: float) -> None:
        self._objective, self._search, self._trust = objective, search, trust
        self._surrogate, self._scales, self._calls = Surrogate(search), Scales(search), Speculation(objective)
        self._criteria = RestartCriteria(search.dimension, search.population)
        self._least_population = min(search.population, least_population(objective))
        #: The best value that it has found.
        self.value = math.inf
        #: The distribution's axes a quarter to half of the way through, before one local minimum shaped them.
        self.early_axes = self._later_axes = search.axes

    def run(self, rng: np.random.Generator, polishing: bool = False) -> None:
        """Search until there is no more to gain. `polishing` marks a run that starts from the incumbent."""
        search, criteria = self._search, self._criteria
        while self._generation(rng) and not (search.degenerate or search.singular or criteria.met):
            gap = self.value - self._objective.fun
            settled = criteria.recent_range < 1e-3 * (criteria.medians[0] - criteria.recent_best)
            if criteria.recent_range < _HOPELESS_SHARE * gap or (polishing and gap and settled):
                return
            affordable = self._objective.left // (_GENERATIONS_AHEAD * (search.dimension + 6))
            if (population := max(affordable, self._least_population)) < 0.85 * search.population:
                search.resize(population)
            if len(criteria.medians).bit_count() == 1:
                self.early_axes, self._later_axes = self._later_axes, search.axes
            # Among many local minima selection is almost random, and the step size would drift for long.
            if self._stalled():
                search.scale(_STALL_FACTOR)

    def _stalled(self) -> bool:
        """Whether a window of generations has just ended that was hardly better than the one before."""
        bests, medians = self._criteria.bests, self._criteria.medians
        window = int(_STALL_WINDOW * (1 + self._search.dimension / self._search.population))
        if len(medians) < 2 * window or len(medians) % window:
            return False
        before, now = median(medians[-2 * window : -window]), median(medians[-window:])
        spread = now - median(bests[-window:])
        return spread > _CLEAR_OF_NOISE * self._objective.error and before - now < _STALL_SHARE * spread

    def _generation(self, rng: np.random.Generator) -> bool:
        """Sample, rank and learn from one population. Return False if all its values are the same."""
        search, surrogate = self._search, self._surrogate
        points = search.sample_mirrored(rng).clip(0, 1)
        if surrogate.fitted:
            points[-1] = surrogate.optimum().clip(0, 1)
            predictions = surrogate(points)
            points = points[order := predictions.argsort()]
            rows, values = self._evaluate(points, self._worth_evaluating())
            surrogate.score(predictions[order], rows, values)
        else:
            rows, values = self._evaluate(points, len(points))

        ordered = sorted(values.tolist())
        best, middle, worst = ordered[0], ordered[len(values) // 2], ordered[-1]
        self.value = min(self.value, best)
        if best == worst and len(rows) >= QUORUM * len(points):
            return False
        self._criteria.add(best, middle)

        self._learn(points[rows], values)
        if surrogate.fitted and len(rows) < len(points):
            scores = surrogate(points)
            scores[rows] = surrogate.warped(values)
        else:
            # A middle rank has almost no weight, so a point with no value does not move the distribution.
            scores = np.full(len(points), middle)
            scores[rows] = values
        surrogate.shape_distribution()
        self._scales.adapt(ranked := points[scores.argsort(kind="stable")])
        search.update(ranked)
        return True

    def _worth_evaluating(self) -> int:
        """Return how many points of a population to evaluate, which grows with the surrogate's error."""
        tolerated, population = 1 - self._trust, self._search.population
        share = (self._surrogate.error - tolerated) / (_USELESS_ERROR - tolerated)
        return min(population, max(2, round(population * max(share, _LEAST_SHARE))))

    def _evaluate(self, points: Floats, count: int) -> tuple[Ints, Floats]:
        """Evaluate the first `count` points, or as many as fill the workers. Return their rows and values."""
        objective = self._objective
        if objective.workers == 1:
            return np.arange(count), objective.batch(objective.from_unit(points[:count]))

        def answered(submitted: list[Submission]) -> list[int]:
            return [row for row, each in enumerate(submitted) if each.evaluation]

        needed = min(count, QUORUM * len(points))
        submitted = self._calls.offer(objective.from_unit(points), lambda out: len(answered(out)) >= needed)
        rows = answered(submitted)
        return np.array(rows), np.array([submitted[row].value for row in rows])

    def _learn(self, points: Floats, values: Floats) -> None:
        """Refit the surrogate. With several workers it also gets the late answers of earlier generations."""
        if answers := self._calls.collect():
            points = self._objective.to_unit(np.array([each.x for each in answers]))
            values = np.array([each.value for each in answers])
        self._surrogate.learn(points, values)


def least_population(objective: Objective) -> int:
    """Return the least population of a run: the usual one, or enough for half of the workers."""
    return max(default_population(objective.dimension), objective.workers // 2)
