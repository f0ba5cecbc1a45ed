"""Checks that a journal belongs to the function, by evaluating a few of its points again."""

import math
from collections.abc import Generator
from decimal import Decimal
from statistics import fmean

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.history import History, pooled_deviation, same_value
from optscape.solve.journal import Journal

MOST_CHECKS = 3
#: Under noise, the chance that the journal of an unchanged function is refused.
FALSE_ALARM = 2e-4
#: The digits to which a spreadsheet may round numbers. The journal itself writes up to 17.
SPREADSHEET_DIGITS = range(6, 16)


class StaleJournal(InputError):
    """The function no longer gives the values that the journal holds."""

    #: The message, without what to do about it.
    difference = ""


class JournalCheck:
    """Up to three evaluations, one after another. `tell` raises `StaleJournal` if they do not agree.

    The points are the journal's best one, and the one farthest from it. If `retry` is true and a check is
    left, the latest failure is tried too. If that works now, the journal's failures are dropped.
    """

    def __init__(self, journal: Journal | None, retry: bool) -> None:
        self._steps = _steps(journal, retry)
        #: The point to evaluate next. None once the journal has passed.
        self.point = next(self._steps, None)

    def tell(self, value: float) -> None:
        """Give the value at `point`."""
        try:
            self.point = self._steps.send(value)
        except StopIteration:
            self.point = None


def _steps(journal: Journal | None, retry: bool) -> Generator[Floats, float, None]:
    if journal is None:
        return
    recorded, left = journal.recorded, MOST_CHECKS
    for x in _points_to_check(recorded):
        old, new, before = recorded.values_at(x), list[float](), left
        while left and not (new and not recorded.noisy and _agree(x, old[0], new[0], recorded)):
            left -= 1
            new += filter(math.isfinite, [(yield x)])
        if not new and left < before:
            raise InputError(f"the function fails at {x.tolist()}, where {journal.name} has {old[0]!r}")
        if new and not (_agree(x, old[0], new[0], recorded) or _within_noise(old, new, recorded)):
            difference = (
                f"{journal.name} is the journal of another function: at {x.tolist()} it has {old[0]!r}, and "
                f"the function gives {new[0]!r}"
            )
            error = StaleJournal(f"{difference}. It is left as it is. To start afresh, name another journal")
            error.difference = difference
            raise error
    failed = [each.x for each in recorded.evaluations if not math.isfinite(each.y)]
    if retry and left and failed and math.isfinite((yield failed[-1])):
        journal.drop_failures()


def _points_to_check(recorded: History) -> list[Floats]:
    if recorded.best is None or recorded.lowest == math.inf:
        return []
    if recorded.noisy:  # Only a point with several values can show a change.
        return [max(recorded.repeated_points(), key=lambda x: len(recorded.values_at(x)))]
    # A changed function may well agree at its optimum, and is most likely to differ far from it.
    points = np.array([each.x for each in recorded.evaluations if math.isfinite(each.y)])
    distances = (np.abs(points - recorded.best.x) / (np.ptp(points, axis=0) + 1e-300)).sum(axis=1)
    return [recorded.best.x, *([points[distances.argmax()]] if distances.any() else [])]


def _agree(x: Floats, old: float, new: float, recorded: History) -> bool:
    """Exactly or, if a spreadsheet has rounded the row, to about as many digits."""
    if same_value(old, new) or (digits := max(map(_digits, [*x.tolist(), old]))) not in SPREADSHEET_DIGITS:
        return same_value(old, new)
    first = recorded.values[np.isfinite(recorded.values)][: 2 * len(x) + 1]
    from_rounding_x = 10.0 ** (2 - digits) * (np.median(first) - recorded.lowest)
    from_rounding_y = 10.0 ** (1 - max(_digits(old), SPREADSHEET_DIGITS.start)) * abs(old)
    return bool(abs(new - old) <= from_rounding_x + from_rounding_y)


def _digits(number: float) -> int:
    return len(Decimal(repr(number)).normalize().as_tuple().digits)


def _within_noise(old: list[float], new: list[float], recorded: History) -> bool:
    """Student's two-sample test. A first value is left out where it can be, since it may be a lucky draw."""
    from scipy.special import stdtrit

    groups = [recorded.values_at(x)[1:] for x in recorded.repeated_points()] if recorded.noisy else []
    deviation, freedom = pooled_deviation([*groups, new])
    old = old[1:] or old
    error = deviation * math.sqrt(1 / len(old) + 1 / len(new))
    return bool(freedom and abs(fmean(new) - fmean(old)) <= stdtrit(freedom, 1 - FALSE_ALARM / 2) * error)
