"""Ask and tell: a run of `minimize` that the user drives."""

from decimal import Decimal
from functools import cached_property
from typing import Any

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.optimizers.base import whole
from optscape.solve.goal import each_returned
from optscape.solve.minimization import Minimization
from optscape.solve.proposer import Request

#: A told point may be this share of the box away from the one that was asked for, as on a coarse grid.
SNAPPING = 0.1
_CHECK = "check"


class Search(Minimization):
    """A run of `minimize` that you drive yourself: ask it for points, and tell it their values.

    It takes the arguments of `minimize`, except those that say how to call the function. With `objectives=2`,
    3 or 4 it is a run of `pareto`. Use it in a `with` block to have its journal closed at the end.

    Several points may be out at once, and come back in any order, and rounded. Use it from one thread.
    Some points are asked for again, to confirm an answer or to check a journal.

    Examples
    --------
    >>> search = Search([(-5, 5)] * 2, budget=40)
    >>> while not search.done:
    ...     x = search.ask()
    ...     search.tell(x, ((x - [1, 2]) ** 2).sum())
    >>> search.result().x.round(6)
    array([1., 2.])
    """

    _driven_by_user = True
    _first_round = True
    _refusal: InputError | None = None
    #: The points that were told in place of one that is out, for all that can be seen.
    _unasked = 0

    @property
    def done(self) -> bool:
        """Whether the run is over. A run that resumed is not, until its journal's answer has been checked."""
        check = self.journal_check
        return not self._refusal and self._is_spent() and (check.point is None or check.answer_agrees)

    def ask(self, count: int | None = None) -> Any:
        """Give the next points to evaluate.

        Parameters
        ----------
        count : int, optional
            Ask for up to so many points. There are fewer at the start, and as the budget ends.

        Returns
        -------
        ndarray
            One point (D,), or with `count` the points (n, D). Named variables give a dict, or a list of them.
        """
        if self._refusal:
            raise self._refusal
        # The checks wait for one round, so that a script which makes one step each time that it runs gets on.
        self._first_round = self.nfev == self.resumed
        requests = [] if self._first_round else self._next_check()
        size = 1 if count is None else whole("count", count, least=1)
        while self._unasked and self._unanswered and self.left < size:
            self._withdraw(next(iter(self._unanswered)))
            self._unasked -= 1
            self.take_back()
        requests = requests or self._next_requests(size) or self._next_check()
        for request in requests:
            self._unanswered.setdefault(request.x.tobytes(), []).append(request)
        arguments = [self.space.argument(request.x) for request in requests]
        if count is not None:
            return arguments if self.space.named else np.reshape(arguments, (-1, len(self.space.bounds)))
        if not arguments:
            raise InputError(
                f"no point is left to ask for: {'the run is done' if self.done else 'tell the last'}"
            )
        return arguments[0]

    def tell(self, x: Any, y: Any) -> None:
        """Record the value of one point, or the values of several.

        Parameters
        ----------
        x : array_like of shape (D,) or (n, D)
            The points as they were evaluated. One that was not asked for counts toward the budget too.
        y : float, Outcome, or a sequence of n of those
            What the function returned at each point. NaN tells of a failure.
        """
        if self._refusal:
            raise self._refusal
        points, values = self.space.points("x", x), each_returned(y)
        if len(points) == 1 and len(values) > 1 and self.goal.several:
            values = [y]
        if len(values) != len(points):
            raise InputError(f"there are {len(points)} points, but {len(values)} values: each needs one")
        for point in points:
            if self._meant(point):  # Rounding may have taken it past a bound.
                point[:] = point.clip(*self.space.bounds.T)
        self.space.inside("x", points)
        values, checked = [self.goal.read(value) for value in values], []
        for point, value in zip(points, values, strict=True):
            if (request := self._request_for(point)).source == _CHECK:
                checked.append(value)
            else:
                self.answer(request, value)
        self.commit()
        for value in checked:
            self._check(value)
        if (
            self.journal
            and self._first_round
            and self.nfev > self.resumed
            and self.journal_check.point is not None
            and self._is_spent()
        ):
            # Such a script would be asked for a check each time that it ran, and never see the run done.
            self.journal.mark_finished_stepwise()
            self.journal_check.point = None

    def add(self, x: Any, y: Any) -> None:
        """Record one point that was not asked for, however near it lies to one that was."""
        self.answer(self.given(self.space.point("x", x)), y)
        self.commit()

    @cached_property
    def _unanswered(self) -> dict[bytes, list[Request]]:
        return {}

    @cached_property
    def _ahead(self) -> list[Request]:
        """A request that was taken only to see whether one is left."""
        return []

    def _is_spent(self) -> bool:
        """Whether no request is left."""
        if self.may_be_exhausted and not (super().done or self._ahead or self._unanswered):
            self._ahead.extend(self.take(1, synchronous=False))
        return super().done

    def _next_requests(self, count: int) -> list[Request]:
        requests = [self._ahead.pop()] if self._ahead and not super().done else []
        more = count - len(requests)
        return requests + (self.take(more, synchronous=False) if more else [])

    def _next_check(self) -> list[Request]:
        if (x := self.journal_check.point) is None:
            return []
        handed_out = any(each.source == _CHECK for each in self._unanswered.get(x.tobytes(), ()))
        return [] if handed_out else [Request(x, _CHECK)]

    def _check(self, value: Any) -> None:
        try:
            self.journal_check.tell(value)
        except InputError as error:
            self._refusal = error
            assert self.journal is not None
            self.journal.undo_additions()
            raise

    def _request_for(self, point: Floats) -> Request:
        """The request that a told point answers, moved to that point; or a new one."""
        if (key := self._meant(point)) is None:
            self._unasked += bool(self._unanswered)
            return self.given(point)
        request = self._withdraw(key)
        request.x = point
        return request

    def _withdraw(self, key: bytes) -> Request:
        request = self._unanswered[key].pop(0)
        if not self._unanswered[key]:
            del self._unanswered[key]
        return request

    def _meant(self, point: Floats) -> bytes | None:
        """The nearest unanswered point that this one can be a rounding of, to its digits or to a grid."""
        if (key := point.tobytes()) in self._unanswered or not self._unanswered:
            return key if self._unanswered else None
        asked = np.array([np.frombuffer(other) for other in self._unanswered])
        digits = (Decimal(repr(x)).normalize().as_tuple() for x in np.nan_to_num(point).tolist())
        last_place = [10.0 ** min(int(number.exponent), 0) for number in digits]
        widths = np.nan_to_num(np.ptp(self.space.bounds, axis=1), posinf=0)
        gaps = np.abs(asked - point)
        near = (gaps <= np.maximum(last_place, SNAPPING * widths + 1e-5 * np.abs(asked))).all(axis=1)
        distances = np.where(near, (gaps / np.where(widths > 0, widths, 1)).sum(axis=1), np.inf)
        return asked[distances.argmin()].tobytes() if near.any() else None
