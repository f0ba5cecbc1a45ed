"""Decides when a point must be evaluated again before its value can be believed."""

import math
from collections.abc import Iterator
from heapq import nsmallest
from statistics import fmean, stdev

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.history import Evaluation, History, same_value

SOURCE = "confirmation"
#: With a smaller budget, no evaluation is kept back to confirm the answer.
LEAST_BUDGET = 3
#: Under noise, the target is reached once so many repeats, at least and at most,
LEAST_REPEATS = 5
MOST_REPEATS = 30
#: have a mean that lies this many standard errors below it.
STANDARD_ERRORS = 3
#: After so many failures in a row, the incumbent is tried again. The number doubles each time that it works.
SUSPICIOUS_FAILURES = 8
#: How often a point must fail again, or agree with itself when alone, before the run is stopped for that.
TRIES_IN_OUTAGE = 3
TRIES_ALONE = 4

#: Yields the points to evaluate next, and is resumed once the history holds their values.
Procedure = Iterator[list[Floats]]


class Interference(InputError):
    """Calls of the function that run at the same time change each other's values."""


class Confirmation:
    """Asks for repeats where they can matter, and gives the answer that they bear out.

    A repeat is due when a value meets the target, when the budget ends, when the function has failed many
    times in a row, and now and then while calls run in parallel.
    """

    def __init__(self, history: History, budget: int, target: float) -> None:
        #: A point whose repeats have borne the target out.
        self.reached: Floats | None = None
        #: Whether the target is reached, or the function now fails where it used to work.
        self.ends_the_run = False
        #: Whether the points that `due` gave must be evaluated with no other call running.
        self.alone = False
        #: The evaluations that are kept for the end: one, or under noise about a tenth of the budget.
        self.reserve = int(budget >= LEAST_BUDGET)
        self._history, self._budget, self._target = history, budget, target
        self._procedure: Procedure | None = None
        self._queue: list[Floats] = []
        self._unanswered = self._spent = self._failures = 0
        self._failure_limit, self._next_spot_check = SUSPICIOUS_FAILURES, 2
        self._claim: Evaluation | None = None
        self._noise_is_real = False
        #: The answer under noise, and how many of its values helped to choose it.
        self._winner: tuple[Floats, int] | None = None

    def see(self, evaluation: Evaluation) -> None:
        """Take note of an evaluation that has entered the history."""
        self._failures = 0 if math.isfinite(evaluation.y) else self._failures + 1
        if self._history.noisy:
            self.reserve = max(1, min(self._budget // 4, max(6, self._budget // 10), 100))
        if evaluation.source == SOURCE:
            self._unanswered -= 1
        elif -math.inf < evaluation.y <= (self._claim.y if self._claim else self._target):
            self._claim = evaluation
        if self._procedure and not (self._unanswered or self._queue):
            self._advance()

    def due(self, count: int, left: int, closing: bool, parallel: bool) -> list[Floats]:
        """Up to `count` points to repeat now. `closing` is true once only the reserve is left."""
        history = self._history
        if self._procedure is None and history.best and history.lowest < math.inf:
            if self._failures >= self._failure_limit:
                self._start(self._test_for_outage(history.best.x), alone=True)
            elif parallel and history.noisy and not self._noise_is_real:
                self._start(self._test_for_interference(), alone=True)
            elif self._claim and not (history.noisy and 4 * self._spent > len(history)):
                self._start(self._test_target(self._claim.x), alone=True)
            elif closing and history.noisy:
                self._start(self._race(left), alone=False)
            elif closing or (parallel and len(history) >= self._next_spot_check):
                self._next_spot_check = 4 * len(history)
                self._start(iter([] if self._repeats(history.best.x) else [[history.best.x]]), alone=closing)
        if not self._queue:
            return []
        points, self._queue = self._queue[:count], self._queue[count:]
        self._unanswered += len(points)
        self._spent += len(points)
        return points

    def answer(self) -> tuple[Floats, float, bool] | None:
        """Under noise: the best point by its repeats, their mean, and whether they bear the target out."""
        if not self._history.noisy:
            return None
        x, first = self._winner or (self.reached, 1)
        if self.reached is not None or x is None or not self._history.values_at(x)[first:]:
            best = min(self._history.repeated_points(), key=lambda x: fmean(self._repeats(x)))
            x, first = best if self.reached is None else self.reached, 1
        values = self._history.values_at(x)[first:]
        return x, fmean(values), self._bear_out_target(values)

    def _start(self, procedure: Procedure, alone: bool) -> None:
        self._procedure, self.alone = procedure, alone
        self._advance()

    def _advance(self) -> None:
        self._queue = next(self._procedure or iter([]), [])
        if not self._queue:
            self._procedure = None

    def _repeats(self, x: Floats) -> list[float]:
        """A point's values but the first, which may be the lucky draw that it was chosen for."""
        return self._history.values_at(x)[1:]

    def _bear_out_target(self, repeats: list[float]) -> bool:
        if not self._history.noisy or len(repeats) < LEAST_REPEATS:
            return bool(repeats) and not self._history.noisy
        return fmean(repeats) + STANDARD_ERRORS * stdev(repeats) / len(repeats) ** 0.5 <= self._target

    def _test_target(self, x: Floats) -> Procedure:
        self._claim = None
        for _ in range(MOST_REPEATS):
            if self._bear_out_target(repeats := self._repeats(x)):
                self.reached, self.ends_the_run = x, True
            if (
                self.ends_the_run
                or self._failures >= TRIES_IN_OUTAGE
                or (repeats and fmean(repeats) > self._target)
            ):
                return
            yield [x]

    def _test_for_outage(self, x: Floats) -> Procedure:
        self._failure_limit *= 2
        for _ in range(TRIES_IN_OUTAGE):
            yield [x]
            if not self._failures:
                return
        self.ends_the_run = True

    def _test_for_interference(self) -> Procedure:
        """A point gave two values. Noise does so too when the point is evaluated alone."""
        history = self._history
        x = max(history.repeated_points(), key=lambda x: stdev(history.values_at(x)))
        together = history.values_at(x)
        self._winner = x, len(together)
        for _ in range(TRIES_ALONE):
            yield [x]
            alone = history.values_at(x)[len(together) :]
            if not alone or not same_value(min(alone), max(alone)):
                self._noise_is_real, self._winner = True, None
                return
        other = max(together, key=lambda value: abs(value - alone[0]))
        raise Interference(
            f"the point {x.tolist()} gave {other!r} while other calls were running, and {alone[0]!r} "
            "each time that it ran alone. Parallel calls disturb each other, for instance by writing the "
            "same file: give each call files of its own, or use one worker"
        )

    def _race(self, left: int) -> Procedure:
        """Half of what is left chooses among the lowest points, and the other half measures the winner."""
        history = self._history
        points = {each.x.tobytes(): each.x for each in history.evaluations if math.isfinite(each.y)}
        finalists = nsmallest(max(1, left // 4), points.values(), key=lambda x: fmean(history.values_at(x)))
        if len(finalists) > 1:
            yield 2 * finalists
        winner = min(finalists, key=lambda x: fmean(self._repeats(x) or [math.inf]))
        self._winner = winner, len(history.values_at(winner))
        yield left * [winner]
