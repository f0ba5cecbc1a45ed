"""Decides when a point must be evaluated again before its value can be believed."""

import math
from collections import Counter
from collections.abc import Iterator
from heapq import nsmallest
from itertools import cycle, islice
from statistics import stdev

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.history import Evaluation, same_value
from optscape.solve.estimate import Estimate, mean_of
from optscape.solve.precision import is_round
from optscape.solve.task import Task

SOURCE = "confirmation"
#: With a smaller budget, no evaluation is kept back to confirm the answer.
LEAST_BUDGET = 3
#: Under noise, the target is reached once so many repeats, at least and at most,
LEAST_REPEATS = 5
MOST_REPEATS = 30
#: have a mean that lies this many standard errors below it.
STANDARD_ERRORS = 3
#: Finalists are compared with a solver's estimate only if each can have so many draws,
LEAST_DRAWS = 3
#: and one wins only by so many standard deviations of the test's statistic.
CLEAR_DEVIATIONS = 1.9
#: With such a budget, noise is looked for at the first stall, since the end of the opening may be too late.
SMALL_BUDGETS = range(25, 201)
#: After so many failures in a row, the incumbent is tried again. The number doubles each time that it works.
SUSPICIOUS_FAILURES = 8
#: It is tried until that many failures would have this chance, at the rate of failures before.
FALSE_ALARM = 1e-3
#: Calls disturb each other if a point that is steady alone differs in so many of so many parallel trials.
DISTURBED_TRIALS = 3
PARALLEL_TRIALS = 6
#: After so many values, it is judged whether the function is coarse, as a count is. That needs more repeats.
COARSENESS_CHECKS = (4, 8, 16, 32)
COARSE_REPEATS = 4
#: If this share of the first parallel calls fail, some are tried alone.
SUSPICIOUS_FAILURE_RATE = 0.3
_ADVICE = (
    "Parallel calls disturb each other, for instance by writing the same file: give each call files of its "
    "own, or use one worker"
)

#: Yields the points to evaluate next, and is resumed once the history holds their values.
Procedure = Iterator[list[Floats]]


class Interference(InputError):
    """Calls of the function that run at the same time change each other's values."""


class Confirmation:
    """Asks for repeats where they can matter, and gives the answer that they bear out.

    A repeat is due when a value meets the target, when a short run first stalls, when the budget ends, when
    the function has failed many times in a row, and now and then while calls run in parallel.
    """

    def __init__(self, task: Task, target: float) -> None:
        history, budget = task.history, task.budget
        #: Whether the answer is confirmed. A front is not, nor a function that is declared to have no noise.
        self._confirms = task.noise != 0 and not task.goal.several
        #: A point whose repeats have borne the target out.
        self.reached: Floats | None = None
        #: Whether the target is reached, or the function now fails where it used to work.
        self.ends_the_run = False
        #: Whether the points that `due` gave must be evaluated with no other call running.
        self.alone = False
        #: The evaluations that are kept for the end: one, or under noise about a tenth of the budget.
        self.reserve = int(budget >= LEAST_BUDGET and self._confirms)
        self._task, self._history, self._budget, self._target = task, history, budget, target
        self._procedure: Procedure | None = None
        self._queue: list[Floats] = []
        self._unanswered = self._spent = self._failures = self._idle = 0
        self._failure_limit, self._next_spot_check = SUSPICIOUS_FAILURES, 2
        self._collision_check: float = SUSPICIOUS_FAILURES
        self._claim: Evaluation | None = None
        self._looks_early = self._confirms and not history.noisy and budget in SMALL_BUDGETS
        self._interference_tested, self._steady_alone = history.noisy, False
        #: The repeats that must agree before the function counts as deterministic.
        self._needed = int(self._confirms)
        #: The answer under noise, and those of its values that played no part in choosing it.
        self._winner: tuple[Floats, slice] | None = None

    def see(self, evaluation: Evaluation) -> None:
        """Take note of an evaluation that has entered the history."""
        self._failures = self._failures + 1 if evaluation.failed and not evaluation.violation else 0
        if self._history.noisy and self._confirms:
            self.reserve = max(1, min(self._budget // 4, max(6, self._budget // 10), 100))
        elif len(self._history) in COARSENESS_CHECKS and self._confirms:
            self._judge_coarseness()
        self._idle = 0 if evaluation is self._history.best else self._idle + 1
        if evaluation.source == SOURCE:
            self._unanswered -= 1
        elif self._target > -math.inf and evaluation.status == "ok":
            if evaluation.y <= (self._claim.y if self._claim else self._target):
                self._claim = evaluation
            if self._claim and not self._confirms:
                self.reached, self.ends_the_run = self._claim.x, True
        if self._procedure and not (self._unanswered or self._queue):
            self._advance()

    def due(self, count: int, left: int, closing: bool, parallel: bool) -> list[Floats]:
        """Up to `count` points to repeat now. `closing` is true once only the reserve is left."""
        history = self._history
        if self._procedure is None and parallel and len(history) >= self._collision_check:
            self._collision_check = math.inf
            self._start(self._test_for_collisions(), alone=True)
        if self._procedure is None and history.best and not history.best.failed:
            if self._failures >= self._failure_limit:
                self._start(self._test_for_outage(history.best.x), alone=True)
            elif parallel and history.noisy and not self._interference_tested:
                self._start(self._test_for_interference(), alone=True)
            elif self._claim and not (history.noisy and 4 * self._spent > len(history)):
                self._start(self._test_target(self._claim.x), alone=True)
            elif closing and history.noisy and self._confirms:
                self._start(self._race(left), alone=self._steady_alone)
            elif self._looks_early and self._stalled(history.best) and not closing:
                self._looks_early = False
                self._start(self._test_for_noise(history.best.x), alone=False)
            elif closing or (parallel and self._task.noise is None and len(history) >= self._next_spot_check):
                self._next_spot_check = 4 * len(history)
                missing = (self._needed if closing else 1) - len(self._repeats(history.best.x))
                self._start(iter([missing * [history.best.x]]), alone=closing)
        if not self._queue:
            return []
        count = 1 if self.alone and parallel else count
        points, self._queue = self._queue[:count], self._queue[count:]
        self._unanswered += len(points)
        self._spent += len(points)
        return points

    def estimate(self) -> Estimate | None:
        """Under noise: the best point by its repeats, and what they say of it. None if there are none."""
        history = self._history
        if not (history.noisy and self._confirms and history.repeated_points()):
            return None
        x, repeats = self.reached, []
        if x is None and self._winner:
            x, repeats = self._winner[0], self._usable(self._winner[0])[self._winner[1]]
        if x is None or not (repeats := repeats or self._usable(x)[1:]):
            x = min(history.repeated_points(), key=lambda x: self._rank(self._usable(x)[1:]))
            repeats = self._usable(x)[1:]
        mean, deviation = mean_of(repeats, self._task.goal.feasibility), self._deviation(repeats)
        if (
            mean.violation
            and history.lowest < math.inf
            and len({each.violation for each in self._usable(x)}) == 1
        ):
            return None  # The constraints are exact, so a point that met them once is the better answer.
        return Estimate(mean, deviation / len(repeats) ** 0.5, self._bear_out_target(repeats))

    def _judge_coarseness(self) -> None:
        """One repeat proves little if the function takes few values, since noise may then repeat too."""
        values = [value for value in self._history.values.tolist() if math.isfinite(value)]
        coarse = len(set(values)) > 1 and all(map(is_round, values))
        self._needed = COARSE_REPEATS if coarse else 1
        self.reserve = max(1, min(self._needed, self._budget // 10))

    def _stalled(self, best: Evaluation) -> bool:
        """Whether the best point has stood for a while, after the points that a first model needs."""
        return min(self._idle, len(self._history) - 2 * len(best.x) - 1) >= len(best.x) // 2 + 4

    def _start(self, procedure: Procedure, alone: bool) -> None:
        self._procedure, self.alone = procedure, alone
        self._advance()

    def _advance(self) -> None:
        self._queue = next(self._procedure or iter([]), [])
        if not self._queue:
            self._procedure = None

    def _usable(self, x: Floats) -> list[Evaluation]:
        return [each for each in self._history.find_all(x) if not each.failed]

    def _repeats(self, x: Floats) -> list[Evaluation]:
        """A point's evaluations but the first, which may be the lucky draw that it was chosen for."""
        return self._usable(x)[1:]

    def _rank(self, evaluations: list[Evaluation]) -> tuple[float, float]:
        """Orders points by the mean of their evaluations, with the feasible ones first."""
        if not evaluations:
            return math.inf, math.inf
        mean = mean_of(evaluations, self._task.goal.feasibility)
        return mean.violation, mean.y

    def _deviation(self, repeats: list[Evaluation]) -> float:
        """The noise at one point. Few repeats, or coarse ones that agree by chance, do not show it."""
        own = stdev(each.y for each in repeats) if len(repeats) >= LEAST_REPEATS else 0
        return own or self._task.noise or self._history.noise() or 0.0

    def _bear_out_target(self, repeats: list[Evaluation]) -> bool:
        if not self._history.noisy or len(repeats) < LEAST_REPEATS:
            return len(repeats) >= self._needed and not self._history.noisy
        margin = STANDARD_ERRORS * self._deviation(repeats) / len(repeats) ** 0.5
        return self._rank(repeats) <= (0, self._target - margin)

    def _test_for_noise(self, x: Floats) -> Procedure:
        """Repeat a point, unless some point has been repeated already."""
        if not self._history.repeated_points():
            yield [x]

    def _test_target(self, x: Floats) -> Procedure:
        self._claim = None
        for _ in range(MOST_REPEATS):
            if self._bear_out_target(repeats := self._repeats(x)):
                self.reached, self.ends_the_run = x, True
                return
            if self._failures >= SUSPICIOUS_FAILURES or (repeats and self._rank(repeats) > (0, self._target)):
                return
            yield [x]

    def _test_for_outage(self, x: Floats) -> Procedure:
        """A function that has always failed now and then gets more tries."""
        before = self._history.evaluations[: -self._failures]
        rate = (sum(each.failed for each in before) + 1) / (len(before) + 2)
        self._failure_limit *= 2
        for _ in range(min(math.ceil(math.log(FALSE_ALARM, rate)), MOST_REPEATS) + 1):
            yield [x]
            if not self._failures:
                return
        self.ends_the_run = True

    def _test_for_collisions(self) -> Procedure:
        """Points that failed beside other calls should fail alone too, at least as often as others do."""
        failed = [each.x for each in self._history.evaluations if each.failed and not each.violation]
        if (rate := len(failed) / (len(self._history) + 1)) >= SUSPICIOUS_FAILURE_RATE:
            for x in islice(cycle(failed), math.ceil(math.log(FALSE_ALARM, 1 - rate))):
                yield [x]
                if self._failures:
                    return
            raise Interference(f"{len(failed)} calls failed beside others, but none fails alone. {_ADVICE}")

    def _test_for_interference(self) -> Procedure:
        """A point gave two values. Noise does so also when the point is evaluated alone."""
        history, alone, disturbed = self._history, list[float](), list[float]()
        x = max(history.repeated_points(), key=lambda x: stdev(history.values_at(x)))
        for self.alone in PARALLEL_TRIALS * (True, True, False):
            yield [x]
            value, count = float(np.ravel(history.evaluations[-1].y)[0]), len(history.values_at(x))
            if self.alone and math.isfinite(value):
                alone.append(value)
                self._winner = x, slice(count - 1, count)
            elif alone and math.isfinite(value) and not same_value(value, alone[0]):
                disturbed.append(value)
            if not alone:
                continue
            if not same_value(min(alone), max(alone)):
                break
            # Noise does not give exactly the value of another point.
            others = {np.ravel(each.y)[0] for each in history.evaluations if not np.array_equal(each.x, x)}
            wrong = (y for y in history.values_at(x) if not math.isclose(y, alone[0], rel_tol=1e-4))
            taken = [y for y in wrong if y in others and not is_round(y)]
            if taken or len(disturbed) == DISTURBED_TRIALS:
                raise Interference(
                    f"the point {x.tolist()} gave {alone[0]!r} when it ran alone, and "
                    f"{(taken or disturbed)[0]!r} beside other calls. {_ADVICE}"
                )
        self._interference_tested, self._winner = True, None
        self._steady_alone = bool(alone) and same_value(min(alone), max(alone))

    def _race(self, left: int) -> Procedure:
        """Up to half of what is left chooses among the finalists, and the rest measures the winner.

        A solver's estimate rests on many evaluations, so the one whose solver made the most is the favourite.
        A few repeats can only show it to be clearly worse than another finalist.
        """
        history, recommended = self._history, self._task.recommended
        points = {each.x.tobytes(): each.x for each in history.evaluations if not each.failed}
        count = 1 if recommended else max(1, left // 4)
        lowest = nsmallest(count, points.values(), key=lambda x: self._rank(self._usable(x)))
        spent = Counter(each.source for each in history.evaluations)
        estimated = [recommended[name] for name in sorted(recommended, key=lambda name: -spent[name])]
        finalists = list({x.tobytes(): x for x in estimated + lowest}.values())
        draws = left // 2 // len(finalists)
        before = [len(self._usable(x)) for x in finalists]
        if len(finalists) > 1:
            yield draws * finalists if draws >= (LEAST_DRAWS if recommended else 1) else finalists[:1]
        drawn = [self._usable(x)[start:] for x, start in zip(finalists, before, strict=True)]
        best = min(range(len(finalists)), key=lambda k: self._rank(drawn[k]))
        if not drawn[best] or self._rank(drawn[best])[0]:
            best = -1 if recommended else best
        elif recommended and not self._clearly_better(drawn[best], drawn[0]):
            best = 0
        self._winner = finalists[best], slice(len(self._usable(finalists[best])), None)
        yield left * [finalists[best]]

    def _clearly_better(self, first: list[Evaluation], second: list[Evaluation]) -> bool:
        """Whether the second point is infeasible, or loses Mann and Whitney's test, which outliers spare."""
        if self._rank(second)[0]:
            return True
        m, n = len(first), len(second)
        wins = sum(np.sign(b.y - a.y) for a in first for b in second) / 2
        return wins > CLEAR_DEVIATIONS * math.sqrt(m * n * (m + n + 1) / 12)
