"""Checks that a journal belongs to the function, by evaluating a few of its points again."""

import math
from collections.abc import Generator
from statistics import fmean, pstdev
from typing import Any

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.history import Evaluation, History, same_value
from optscape.solve.goal import Goal, ShapeChanged, Suspect, summary
from optscape.solve.journal import SOURCE, Journal
from optscape.solve.precision import digits_of, is_round, is_single

#: Under noise, a value has changed if it has moved by this many standard deviations,
DEVIATIONS = 5
#: and by this share of its height above the best value, since noise may grow with the value.
SHARE_OF_HEIGHT = 0.25
#: Where only two new values show the noise, the old one may lie this many times their difference away.
DIFFERENCES = 30
#: A few repeats may agree by chance. So a noisy function is refused only once so many new values at one point
#: put the old one so many of their own standard deviations away.
SETTLING_DRAWS = 8
SETTLING_DEVIATIONS = 7
#: A spreadsheet saves at most so many digits, and its rounding moves values by at most this share of their
#: range.
SPREADSHEET_DIGITS = 15
SPREADSHEET_ERROR = 1e-3
#: A journal that ends in so many failures may have been cut off from a server.
TRAILING_FAILURES = 3

#: Yields a point, and is sent its value.
Steps = Generator[Floats, float, None]


class StaleJournal(InputError):
    """The function no longer gives the values that the journal holds."""

    #: The message, without what to do about it.
    difference = ""


class JournalCheck:
    """Asks for one point after another. `tell` raises `StaleJournal` if their values show a change.

    The points are the journal's answer, the one farthest from it, and a third that settles a doubt. If there
    is none and `before_replay` is true, the third is the last of the failures in which the journal ends.
    Under noise it takes some more values to refuse a journal.
    Where the function returns more than one number, a weighted sum of them all stands for its value.
    """

    def __init__(self, journal: Journal | None, goal: Goal, before_replay: bool) -> None:
        #: The number of values so far.
        self.count = 0
        #: The first usable evaluation of the journal's answer.
        self._at_answer: Evaluation | None = None
        #: Whether the journal's answer has given exactly its value.
        self.answer_agrees = False
        self._journal, self._goal, self._before_replay = journal, goal, before_replay
        self._steps = self._check(journal) if journal else None
        #: The point to evaluate next. None once the journal has passed.
        self.point = next(self._steps, None) if self._steps else None
        self._answer = self.point

    def tell(self, returned: Any) -> None:
        """Give what the function returned at `point`."""
        assert self._steps is not None
        assert self._journal is not None
        assert self.point is not None
        self.count += 1
        try:
            evaluation = self._goal.evaluation(self.point, self._goal.read(returned), SOURCE)
        except ShapeChanged as change:
            raise _stale(self._journal, str(change).partition(". ")[0]) from None
        if isinstance(evaluation, Suspect):
            self._journal.recorded.judge(evaluation)
        if self._at_answer is None and self.point is self._answer and not evaluation.failed:
            self._at_answer = evaluation
        try:
            self.point = self._steps.send(summary(evaluation))
        except StopIteration:
            self.point = None

    def _check(self, journal: Journal) -> Steps:
        recorded, best = journal.recorded, journal.recorded.best
        if best and not best.failed and (self._before_replay or not journal.finished_stepwise):
            summaries: History = recorded
            if not self._goal.one_number:
                summaries = History.of(Evaluation(each.x, summary(each)) for each in recorded.evaluations)
            check = self._check_noisy if recorded.noisy else self._check_exact
            yield from check(journal, summaries, _spread_points(summaries, best.x))
            if self._at_answer is None:
                raise InputError(
                    f"the function fails at the best point of {journal.name}. If that will pass, run it "
                    "again later. If the function has changed, move that file or name another journal"
                )
        last = recorded.evaluations[-TRAILING_FAILURES:]
        cut_off = last and all(each.failed for each in last)
        if self._before_replay and self.count < 3 and cut_off and math.isfinite((yield last[-1].x)):
            journal.drop_failures()

    def _check_exact(self, journal: Journal, recorded: History, points: list[Floats]) -> Steps:
        slack, doubts = _rounding_error(journal.recorded, recorded), []
        for x in points[:2]:
            old, new = recorded.values_at(x)[0], (yield x)
            # Sums in single precision, as on a GPU, differ in their last digits from call to call.
            inexact = slack or (is_single(old) and not is_round(old))
            if not (math.isclose(old, new, rel_tol=1e-5, abs_tol=slack) if inexact else same_value(old, new)):
                doubts.append((x, old, new))
            self.answer_agrees = not doubts
        if doubts:
            x, old, new = doubts[0]
            again = yield x
            values = [value for value in (new, again) if math.isfinite(value)]
            # If the journal has no repeats, the function may have been noisy all along.
            noise = DIFFERENCES * abs(new - again) if recorded.noise() is None else 0
            if values and not same_value(old, again) and not abs(fmean(values) - old) <= noise:
                if noise and not same_value(new, again):
                    yield from self._settle(journal, x, old, values)
                else:
                    raise self._changed(journal, x, old, values[0])
            if not values and len(doubts) > 1 and math.isfinite(doubts[1][2]):
                raise self._changed(journal, *doubts[1])
        elif self._before_replay:
            assert self._at_answer is not None  # A failure would have been a doubt.
            old, new = recorded.values_at(points[0])[0], summary(self._at_answer)
            if old != new and (slack or not same_value(old, new)):
                journal.correct_best(self._at_answer)

    def _check_noisy(self, journal: Journal, recorded: History, points: list[Floats]) -> Steps:
        """It takes two of the three values to show a change, since noise may have outliers."""
        moved = list[tuple[Floats, float, float]]()
        deviation, level = recorded.noise() or 0.0, abs(fmean(recorded.values_at(points[0])))
        for number in range(3):
            answer_in_doubt = number == 2 and moved and moved[0][0] is points[0]
            x = points[0 if answer_in_doubt else number % len(points)]
            values = recorded.values_at(x)
            old, new = fmean(values[1:] or values), (yield x)
            # Noise may be a share of the value.
            growth = max(1, abs(old) / level) if level > deviation else 1
            noise = DEVIATIONS * deviation * growth * math.sqrt(1 + 1 / max(1, len(values) - 1))
            if math.isfinite(new) and abs(new - old) > max(noise, SHARE_OF_HEIGHT * (old - recorded.lowest)):
                moved.append((x, old, new))
        if len(moved) > 1:
            x, old, _ = moved[0]
            yield from self._settle(journal, x, old, [new for at, _, new in moved if at is x])

    def _settle(self, journal: Journal, x: Floats, old: float, values: list[float]) -> Steps:
        """Add to the new values at a point, and refuse the journal unless their noise explains the old."""
        for _ in range(SETTLING_DRAWS - len(values)):
            if math.isfinite(new := (yield x)):
                values.append(new)
        if abs(fmean(values) - old) > SETTLING_DEVIATIONS * pstdev(values):
            raise self._changed(journal, x, old, values[0])

    def _changed(self, journal: Journal, x: Floats, old: float, new: float) -> StaleJournal:
        if not self._goal.one_number:
            return _stale(journal, f"at {x.tolist()} the function returns other numbers than it holds")
        old, new = self._goal.signed(old), self._goal.signed(new)
        return _stale(journal, f"at {x.tolist()} it has {old!r}, and the function gives {new!r}")


def _spread_points(recorded: History, best: Floats) -> list[Floats]:
    """The journal's answer, the point farthest from it, and one at a quarter of that distance."""
    points = np.array([each.x for each in recorded.evaluations if math.isfinite(each.y)])
    repeats = (x for x in points[::-1] if len(recorded.values_at(x)) > 1)
    answer = next(repeats) if recorded.noisy else best
    # A changed function may well agree at its optimum, and is most likely to differ far from it.
    distances = (np.abs(points - answer) / (np.ptp(points, axis=0) + 1e-300)).sum(axis=1)
    rows = dict.fromkeys([distances.argmax(), np.abs(distances - distances.max() / 4).argmin()])
    return [answer, *(points[row] for row in rows if distances[row])]


def _rounding_error(recorded: History, summaries: History) -> float:
    """How far a spreadsheet may have moved the values. Zero if the first rows show that none has."""
    first = [each for each in recorded.evaluations if not each.failed][:30]
    numbers = (number for each in first for number in np.append(each.x, each.y).tolist())
    if any(digits_of(number) > SPREADSHEET_DIGITS for number in numbers):
        return 0.0
    digits = max(digits_of(number) for each in first for number in each.x.tolist())
    spread = float(np.median([summary(each) for each in first[:7]])) - summaries.lowest
    return min(SPREADSHEET_ERROR, 10.0 ** (3 - digits)) * spread


def _stale(journal: Journal, cause: str) -> StaleJournal:
    difference = f"{journal.name} is the journal of another function: {cause}"
    error = StaleJournal(f"{difference}. It is left as it is. To start afresh, name another journal")
    error.difference = difference
    return error
