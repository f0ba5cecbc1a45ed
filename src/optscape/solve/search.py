"""Ask and tell: the one loop behind `minimize`, with its budget, its journal and its result."""

import math
import secrets
import weakref
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.space import Log, Space
from optscape.optimizers.base import whole
from optscape.optimizers.function import one_number
from optscape.solve.journal import Journal
from optscape.solve.probing import Adviser, SelectorLike
from optscape.solve.team import Team, Ticket

if TYPE_CHECKING:
    from scipy.optimize import OptimizeResult


class Search:
    """A run of `minimize` that you drive yourself. It takes the same arguments, but for the function.

    >>> search = Search([(-5, 5)] * 2, budget=40)
    >>> while not search.done:
    ...     x = search.ask()
    ...     search.tell(x, ((x - [1, 2]) ** 2).sum())
    >>> search.result().x.round(6)
    array([1., 2.])

    Several points may be out at once, and come back in any order. Use it from one thread.
    """

    def __init__(
        self,
        bounds: ArrayLike,
        budget: int,
        *,
        seed: int | None = 0,
        target: float | None = None,
        x0: ArrayLike | None = None,
        log: Log = False,
        evaluations: tuple[ArrayLike, ArrayLike] | None = None,
        journal: str | Path | None = None,
        selector: SelectorLike | Literal[False] = None,
        version: str = "",
    ) -> None:
        """`version` stands for the function in the journal. Resuming with another one gives a warning."""
        self.space = space = Space(bounds, log)
        self.budget = whole("budget", budget, least=1)
        if not space.dimension:  # There is but one point.
            self.budget = 1
        if target is not None and (not isinstance(target, Real) or not target < math.inf):
            raise InputError(f"target={target!r}: must be a number, the value that is good enough")
        self._target = -math.inf if target is None else float(target)
        adviser = None if selector is False else Adviser(selector, space.box)
        if adviser:
            adviser.require_solvers()
        seed = secrets.randbits(62) if seed is None else whole("seed", seed, least=0)
        # Weak, so that a search that is dropped unfinished still frees its solvers.
        search = weakref.proxy(self)
        self._team = Team(max(space.dimension, 1), lambda: search._left, seed, adviser)
        weakref.finalize(self, self._team.close).atexit = False

        #: The best point and value so far.
        self.x, self.fun = np.full(len(space.bounds), np.nan), math.inf
        self._xs: list[Floats] = []
        self._ys: list[float] = []
        self._spent: Counter[str] = Counter()
        self._pending: dict[bytes, list[Ticket | None]] = {}
        self._out = 0
        self._start = self._checked_start(x0) if space.dimension else space.bounds[:, 0].copy()
        if evaluations is not None:
            self._hand_in(evaluations)

        self._journal = None if journal is None else Journal(journal, space, version)
        #: The journal's values that the run has yet to ask for again.
        self._recorded: defaultdict[bytes, deque[float]] = defaultdict(deque)
        self._replaying = self._journal is not None
        if self._journal:
            for x, value in zip(self._journal.x, self._journal.y.tolist(), strict=True):
                self._recorded[x.tobytes()].append(value)
                self._count(x, value)
        #: The evaluations that came from the journal.
        self.resumed = self.nfev

    @property
    def nfev(self) -> int:
        return len(self._ys)

    @property
    def done(self) -> bool:
        return len(self._ys) >= self.budget or self.fun <= self._target

    def ask(self, count: int | None = None) -> Floats:
        """The next point (D,); or up to `count` points (n, D), fewer as the budget ends."""
        points = self.take(1 if count is None else whole("count", count, least=1))
        if count is not None:
            return np.array(points).reshape(-1, len(self.x))
        if not points:
            raise InputError(
                "no point is left to ask for: " + ("the run is done" if self.done else "tell the last")
            )
        return points[0].copy()

    def tell(self, x: ArrayLike, y: ArrayLike) -> None:
        """The value of one point, or the values of several. NaN tells of a failure.

        A point that was not asked for is welcome, and counts toward the budget.
        """
        points = self.space.points("x", x)
        for point in points:
            if self._nearly(point) in self._pending:  # Rounding may have taken it past a bound.
                point[:] = point.clip(*self.space.bounds.T)
        self.space.inside("x", points)
        values = [one_number(value) for value in (y if np.ndim(y) else [y])]  # type: ignore[union-attr]
        if len(values) != len(points):
            raise InputError(
                f"there are {len(points)} points, but {len(values)} values: each needs one number"
            )
        for point, value in zip(points, values, strict=True):
            self.give(point, value)

    def take(self, count: int) -> list[Floats]:
        """`ask`, unchecked."""
        fresh: list[Floats] = []
        while not fresh and self._room:
            self._team.settle()
            for ticket, x in self._next(count):
                if self._recorded and (values := self._recorded.get(x.tobytes())):
                    self._replay(ticket, x, values)
                else:
                    self._pending.setdefault(x.tobytes(), []).append(ticket)
                    self._out += 1
                    fresh.append(x)
        if self._replaying:
            self._learn_the_rest()
        return fresh

    def give(self, x: Floats, value: float) -> None:
        """`tell`, unchecked."""
        if self._journal:
            self._journal.add(x, value)
        self._count(x, value)
        ticket = None
        if tickets := self._pending.get(key := self._nearly(x)):
            ticket = tickets.pop(0)
            self._out -= 1
            if not tickets:
                del self._pending[key]
        self._pass_on(ticket, x, value)

    def result(self, stopped: str = "the run is not finished") -> "OptimizeResult":
        from scipy.optimize import OptimizeResult

        ys, precision = np.array(self._ys), self._team.precision
        failures = int((~np.isfinite(ys)).sum())
        if self.fun <= self._target:
            status, message = 0, "the target was reached"
        elif not self.done:
            status, message = 3, stopped
        elif self.fun == math.inf:
            status, message = 2, "every evaluation failed"
        elif self._target > -math.inf:
            status, message = 1, "the budget was spent before the target was reached"
        else:
            status, message = 0, "the budget was spent"
        if failures and status != 2:
            message += f"; {failures} of {self.nfev} evaluations failed"
        if self._journal and self.fun in self._journal.y:
            message += "; the best value comes from the journal"
        return OptimizeResult(
            x=self.x.copy(),
            fun=self.fun,
            nfev=self.nfev,
            success=status == 0,
            status=status,
            message=message,
            failures=failures,
            resumed=self.resumed,
            noise=precision.noise,
            digits=precision.digits,
            schedule=dict(self._team.schedule),
            confidence=self._team.confidence,
            spent=dict(self._spent + Counter(journal=self.nfev - self._spent.total())),
            xs=np.array(self._xs).reshape(-1, len(self.x)),
            ys=ys,
        )

    def close(self) -> None:
        """Free the solvers, and let go of the journal."""
        self._team.close()
        if self._journal:
            self._journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _next(self, count: int) -> Iterator[tuple[Ticket | None, Floats]]:
        if self._start is not None:
            start, self._start = self._start, None
            yield None, start
            return
        while True:
            ticket, unit = self._team.next()
            yield ticket, self.space.from_unit(unit)
            if not ((count := count - 1) and self._room):
                return

    @property
    def _left(self) -> int:
        """While the journal is replayed, as it was then: the run must take the same path."""
        return self.budget - self._out - (self._spent.total() if self._replaying else len(self._ys))

    @property
    def _room(self) -> bool:
        return len(self._ys) + self._out < self.budget and self.fun > self._target

    def _count(self, x: Floats, value: float) -> None:
        self._xs.append(x)
        self._ys.append(value)
        self._improve(x, value)

    def _improve(self, x: Floats, value: float) -> None:
        if -math.inf < value < self.fun:
            self.x, self.fun = x, value

    def _pass_on(self, ticket: Ticket | None, x: Floats, value: float) -> None:
        self._spent[ticket[0].name if ticket else "given"] += 1
        if ticket:
            self._team.tell(ticket, value if math.isfinite(value) else math.inf)
        else:
            self._learn(x[None], np.array([value]))

    def _learn(self, x: Floats, values: Floats) -> None:
        if len(values) and self.space.dimension:
            self._team.learn(self.space.to_unit(x), np.where(np.isfinite(values), values, np.inf))

    def _replay(self, ticket: Ticket | None, x: Floats, values: deque[float]) -> None:
        self._pass_on(ticket, x, values.popleft())
        if not values:
            del self._recorded[x.tobytes()]

    def _learn_the_rest(self) -> None:
        """With other settings the run takes another path, and the journal's other points are given to it."""
        self._replaying = False
        rest = [(np.frombuffer(key), value) for key, values in self._recorded.items() for value in values]
        self._learn(np.array([x for x, _ in rest]), np.array([value for _, value in rest]))

    def _nearly(self, x: Floats) -> bytes:
        """The point that is out and was meant, since one may come back from a file with six digits."""
        if (key := x.tobytes()) in self._pending or not self._pending:
            return key
        asked = np.array([np.frombuffer(other) for other in self._pending])
        slack = 1e-5 * np.abs(asked) + 1e-6 * np.ptp(self.space.bounds, axis=1) + 1e-300
        gaps = (np.abs(asked - x) / slack).max(axis=1)
        return asked[gaps.argmin()].tobytes() if gaps.min() <= 1 else key

    def _checked_start(self, x0: ArrayLike | None) -> Floats | None:
        if x0 is None:
            return None
        if len(points := self.space.inside("x0", self.space.points("x0", x0))) != 1:
            raise InputError(f"x0 must be one point, but is {len(points)}")
        return points[0]

    def _hand_in(self, evaluations: tuple[ArrayLike, ArrayLike]) -> None:
        try:
            x, y = evaluations
            values = np.array(y, dtype=np.float64).reshape(-1)
        except (TypeError, ValueError):
            raise InputError("evaluations must be a pair: points (n, D), and their values (n,)") from None
        if len(points := self.space.points("evaluations[0]", x)) != len(values):
            raise InputError(f"evaluations has {len(points)} points, but {len(values)} values")
        inside = self.space.holds(points).all(axis=1)
        for point, value in zip(points[inside], values[inside].tolist(), strict=True):
            self._improve(point, value)
        self._learn(points[inside], values[inside])
