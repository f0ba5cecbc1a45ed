"""Checks that a journal belongs to the function, by evaluating up to three of its points again."""

import math
from collections.abc import Generator
from statistics import fmean

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.history import History, same_value
from optscape.solve.journal import Journal
from optscape.solve.precision import digits_of, is_round, is_single

#: Under noise, a value has changed if it has moved by this many standard deviations,
DEVIATIONS = 5
#: and by this share of its height above the best value, since noise may grow with the value.
SHARE_OF_HEIGHT = 0.25
#: Where only two new values show the noise, the old one may lie this many times their difference away.
DIFFERENCES = 30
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
    """

    def __init__(self, journal: Journal | None, before_replay: bool) -> None:
        #: The number of values so far.
        self.count = 0
        #: The first value that the journal's answer has given.
        self._at_answer: float | None = None
        #: Whether the journal's answer has given exactly its value.
        self.answer_agrees = False
        self._before_replay = before_replay
        self._steps = self._check(journal) if journal else None
        #: The point to evaluate next. None once the journal has passed.
        self.point = next(self._steps, None) if self._steps else None
        self._answer = self.point

    def tell(self, value: float) -> None:
        """Give the value at `point`."""
        assert self._steps is not None
        self.count += 1
        if self._at_answer is None and self.point is self._answer and math.isfinite(value):
            self._at_answer = value
        try:
            self.point = self._steps.send(value)
        except StopIteration:
            self.point = None

    def _check(self, journal: Journal) -> Steps:
        recorded = journal.recorded
        if recorded.lowest < math.inf and (self._before_replay or not journal.finished_stepwise):
            yield from (_check_noisy if recorded.noisy else self._check_exact)(
                journal, _spread_points(recorded)
            )
            if self._at_answer is None:
                raise InputError(
                    f"the function fails at the best point of {journal.name}. If that will pass, run it "
                    "again later. If the function has changed, move that file or name another journal"
                )
        last = recorded.evaluations[-TRAILING_FAILURES:]
        cut_off = last and not any(math.isfinite(each.y) for each in last)
        if self._before_replay and self.count < 3 and cut_off and math.isfinite((yield last[-1].x)):
            journal.drop_failures()

    def _check_exact(self, journal: Journal, points: list[Floats]) -> Steps:
        recorded, slack, doubts = journal.recorded, _rounding_error(journal.recorded), []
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
                raise _stale(journal, x, old, values[0])
            if not values and len(doubts) > 1 and math.isfinite(doubts[1][2]):
                raise _stale(journal, *doubts[1])
        elif self._before_replay:
            assert self._at_answer is not None  # A failure would have been a doubt.
            if slack or not same_value(self._at_answer, recorded.lowest):
                journal.correct_best(self._at_answer)


def _check_noisy(journal: Journal, points: list[Floats]) -> Steps:
    """It takes two of the three values to show a change, since noise may have outliers."""
    recorded, moved = journal.recorded, list[tuple[Floats, float, float]]()
    deviation, level = recorded.noise() or 0.0, abs(fmean(recorded.values_at(points[0])))
    for number in range(3):
        answer_in_doubt = number == 2 and moved and moved[0][0] is points[0]
        x = points[0 if answer_in_doubt else number % len(points)]
        values = recorded.values_at(x)
        old, new = fmean(values[1:] or values), (yield x)
        growth = max(1, abs(old) / level) if level > deviation else 1  # Noise may be a share of the value.
        noise = DEVIATIONS * deviation * growth * math.sqrt(1 + 1 / max(1, len(values) - 1))
        if math.isfinite(new) and abs(new - old) > max(noise, SHARE_OF_HEIGHT * (old - recorded.lowest)):
            moved.append((x, old, new))
    if len(moved) > 1:
        raise _stale(journal, *moved[0])


def _spread_points(recorded: History) -> list[Floats]:
    """The journal's answer, the point farthest from it, and one at a quarter of that distance."""
    assert recorded.best is not None
    points = np.array([each.x for each in recorded.evaluations if math.isfinite(each.y)])
    repeats = (x for x in points[::-1] if len(recorded.values_at(x)) > 1)
    answer = next(repeats) if recorded.noisy else recorded.best.x
    # A changed function may well agree at its optimum, and is most likely to differ far from it.
    distances = (np.abs(points - answer) / (np.ptp(points, axis=0) + 1e-300)).sum(axis=1)
    rows = dict.fromkeys([distances.argmax(), np.abs(distances - distances.max() / 4).argmin()])
    return [answer, *(points[row] for row in rows if distances[row])]


def _rounding_error(recorded: History) -> float:
    """How far a spreadsheet may have moved the values. Zero if the first rows show that none has."""
    first = [each for each in recorded.evaluations if math.isfinite(each.y)][:30]
    if any(digits_of(number) > SPREADSHEET_DIGITS for each in first for number in (*each.x.tolist(), each.y)):
        return 0.0
    digits = max(digits_of(number) for each in first for number in each.x.tolist())
    return min(SPREADSHEET_ERROR, 10.0 ** (3 - digits)) * (
        float(np.median([each.y for each in first[:7]])) - recorded.lowest
    )


def _stale(journal: Journal, x: Floats, old: float, new: float) -> StaleJournal:
    difference = (
        f"{journal.name} is the journal of another function: at {x.tolist()} it has {old!r}, and the "
        f"function gives {new!r}"
    )
    error = StaleJournal(f"{difference}. It is left as it is. To start afresh, name another journal")
    error.difference = difference
    return error
