"""The descent with quadratic models, for a search that has several workers."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Floats
from optscape.optimizers.descent import MAX_UNCERTAINTY, SHORT_STEP_FACTOR, Descent
from optscape.optimizers.local_model import refit
from optscape.optimizers.local_search import LocalSearch, mirrored
from optscape.optimizers.objective import Submission
from optscape.optimizers.separable import SeparableSearch
from optscape.optimizers.speculation import Speculation
from optscape.optimizers.trust_region import best_step

#: The radii of the other steps that an iteration tries, in lengths of the first: a longer and a shorter one.
OTHER_LENGTHS = ((2.0, 0.3), (4.0, 0.09), (1.4, 0.55))
#: How far the next model's points lie from the step, in lengths of the step.
SIDE_LENGTH = 0.6
#: So many of them follow each of the other steps.
SIDES_PER_STEP = 2
#: An iteration replaces at most this share of the model's points. Further workers go to other searches.
MOST_REPLACED = 0.7
#: It waits no longer for its first step once this share of its workers have brought other answers.
QUORUM = 0.4
#: Workers that the first moves leave free get random points within so many radii of the start.
SCATTER = 2.0
#: n points that are evaluated together count as n to this power, where a search judges its progress.
WORTH_POWER = 0.7


class Trial(NamedTuple):
    """A step that the model suggests within some radius, and the gain that it predicts."""

    point: Floats
    radius: float
    length: float
    predicted: float


class ParallelDescent(Descent):
    """Each iteration tries several step lengths, and the next model's points around the likeliest step.

    It goes on once that step has its answer, or enough other points have theirs. While it has only one
    worker, it is a plain `Descent`. A start with no value is evaluated along with the first moves.
    """

    def __init__(self, search: LocalSearch, rng: np.random.Generator, radius: float) -> None:
        super().__init__(search, rng, radius)
        self._objective, self._calls = search.objective, Speculation(search.objective)

    def _try_each_variable(self, separable: SeparableSearch | None = None) -> None:
        if self._objective.allotted == 1:
            return super()._try_each_variable(separable)
        needed = self._kept + self._size

        def enough(_: object) -> bool:
            self._learn()
            return self._kept >= needed

        for point in self._first_moves():
            self._calls.submit(self._objective.from_unit(point))
            self._learn()
        if self._kept < needed:
            shape = max(0, self._objective.allotted - len(self._calls.out)), self._size
            scattered = mirrored(self._search.x + SCATTER * self._radius * self._rng.uniform(-1, 1, shape))
            self._calls.offer(self._objective.from_unit(scattered), enough)
            self._learn()

    def _first_moves(self) -> Iterator[Floats]:
        """A move along each variable, and then a second. Each starts from the best point so far."""
        search, firsts = self._search, []
        if search.value == math.inf:
            yield search.x
        for k in self._rng.permutation(self._size):
            point, start = search.x.copy(), search.x[k]
            point[k] += (move := self._first_move(start))
            firsts.append((k, start, move))
            yield point
        for k, start, move in firsts:
            point = search.x.copy()
            point[k] = self._second_position(start, move, gained=point[k] != start)
            yield point

    def _iterate(self) -> bool:
        search, calls, workers = self._search, self._calls, self._objective.allotted
        self._learn()
        if workers == 1:
            self._pace = 1
            return super()._iterate()
        uncertainty, slope, _ = self._refit()
        if not 0 < slope < math.inf:
            return slope > 0
        radius, before, trials = self._radius, search.value, list[Trial | None]()
        first = self._trial(radius, slope)
        if first.length < SHORT_STEP_FACTOR * radius:
            self._radius *= SHORT_STEP_FACTOR
        points = islice(self._candidates(first, slope, trials), math.ceil(MOST_REPLACED * self._model_points))

        def enough(submitted: list[Submission]) -> bool:
            return submitted[0].evaluation is not None or calls.answered >= max(2, QUORUM * workers)

        submitted = calls.offer(map(self._objective.from_unit, points), enough)
        self._pace = self._learn()
        pairs = zip(trials, submitted, strict=True)
        if not (values := [(trial, each.value) for trial, each in pairs if trial and each.evaluation]):
            return True
        if values[0][0] is first and self._misses_incumbent(
            first.length / radius, first.predicted, before - values[0][1]
        ):
            return False
        # The best step sets the next radius. If none has gained, the shortest does.
        trial, value = min(values, key=lambda pair: (min(pair[1], before), pair[0].length))
        ratio = (before - value) / trial.predicted if trial.predicted > 0 else -1
        self._radius = min(self._radius, trial.radius)
        self._resize(trial.length, ratio, sure=uncertainty <= MAX_UNCERTAINTY or value == math.inf)
        self._reshape(slope * radius / self._radius)
        return True

    def _candidates(self, first: Trial, slope: float, trials: list[Trial | None]) -> Iterator[Floats]:
        """Steps and the next model's points, the most useful first. `trials` is told which are steps."""
        sides = self._sides(first.point, SIDE_LENGTH * first.length or self._radius)
        for trial in self._steps(first, slope) if first.length else ():
            trials.append(trial)
            yield trial.point
            for side in islice(sides, 1 if trial is first else SIDES_PER_STEP):
                trials.append(None)
                yield side
        for side in sides:
            trials.append(None)
            yield side

    def _steps(self, first: Trial, slope: float) -> Iterator[Trial]:
        yield first
        x = self._search.x
        for factors in OTHER_LENGTHS:
            for factor in factors[::-1] if self._failed else factors:
                trial = self._trial(length := factor * first.length, slope)
                if trial.length < 1.25 * first.length < length:
                    # The model's minimum is near, but it falls short where the function is flatter, as x⁴ is.
                    point = (x + factor * (first.point - x)).clip(0, 1)
                    trial = Trial(point, length, length, first.predicted)
                if trial.length:
                    yield trial

    def _trial(self, radius: float, slope: float) -> Trial:
        x, step, guess = self._search.x, np.empty(self._size), slope * self._radius / radius
        length, predicted = best_step(self._gradient, self._hessian, self._metric, radius, x, guess, step)
        return Trial((x + step).clip(0, 1), radius, length, predicted)

    def _sides(self, centre: Floats, distance: float) -> Iterator[Floats]:
        """Points around `centre`, each where the gradient there is least certain, given all that are out."""
        size, x = self._size, self._search.x
        slopes, to_z = self._gradient + self._hessian @ (centre - x), self._to_ball / distance
        while True:
            out = [self._objective.to_unit(each.x) for each in self._calls.out]
            points = np.vstack([self._points[: self._kept], x, *out])
            points, unsure = points[(points != centre).any(axis=1)], self._rng.standard_normal(size)
            # The uncertainty depends on where the points lie, and not on their values.
            known, model = (
                (points, np.zeros(len(points)), centre, 0.0, 0.0),
                (np.empty(size), self._hessian.copy()),
            )
            if not refit(*known, to_z, self._model_points, *model, unsure) >= 0:
                unsure = self._rng.standard_normal(size) / math.sqrt(size)
            yield self._downhill(centre, slopes, self._axes @ unsure, distance * self._rng.uniform(0.7, 1.3))

    def _learn(self) -> int:
        """Take in the answers that have come, and give how many they are worth to a single worker."""
        search, answers = self._search, self._calls.collect()
        for each in answers:
            self._keep(x := self._objective.to_unit(each.x), each.value, search.x, search.value)
            search.see(x, each.value)
        search.count(worth := round(len(answers) ** WORTH_POWER))
        return worth
