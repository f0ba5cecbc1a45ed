"""One run of `minimize`: its budget, its history, its journal and its result."""

import math
import secrets
import weakref
from collections import Counter, defaultdict, deque
from numbers import Real
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, Any, Literal, Self

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.history import Evaluation, History
from optscape.core.space import Log, Space
from optscape.optimizers.base import whole
from optscape.solve import confirmation, earlier
from optscape.solve.advice import SelectorLike
from optscape.solve.journal import SOURCE as FROM_JOURNAL
from optscape.solve.journal import Journal, set_aside
from optscape.solve.journal_check import JournalCheck
from optscape.solve.penalties import is_penalty
from optscape.solve.portfolio import Portfolio
from optscape.solve.proposer import Request
from optscape.solve.scheduler import Budget

if TYPE_CHECKING:
    from scipy.optimize import OptimizeResult

#: The source of a point that the user chose.
GIVEN = "given"


class Minimization:
    """Hands out requests in rounds, and records their answers. `minimize` describes the arguments.

    A journal is replayed by making the same run again, and answering its requests from the file.
    """

    _driven_by_user = False

    def __init__(
        self,
        bounds: Any,
        budget: int,
        *,
        seed: int | None = 0,
        target: float | None = None,
        tol: float | None = None,
        x0: Any = None,
        log: Log = False,
        evaluations: tuple[Any, Any] | None = None,
        journal: str | Path | None = None,
        retry_failures: bool = False,
        selector: SelectorLike | Literal[False] | None = None,
        portfolio: Portfolio | None = None,
    ) -> None:
        unbounded = bounds is None and x0 is not None
        self.space = space = Space([(None, None)] * np.size(x0) if unbounded else bounds, log, x0)
        self.budget = min(whole("budget", budget, least=1), 2**62 if space.dimension else 1)
        for name, value, least in (("target", target, -math.inf), ("tol", tol, 0)):
            if value is not None and not (isinstance(value, Real) and least <= value < math.inf):
                raise InputError(f"{name}={value!r}: must be a finite number{', at least 0' * (not least)}")
        self._target, self._tol = -math.inf if target is None else float(target), tol
        seed = secrets.randbits(62) if seed is None else whole("seed", seed, least=0)
        self.history, self._room = History(), Budget(self.budget)
        self._confirmation = confirmation.Confirmation(self.history, self.budget, self._target)
        self._ending = ""
        self._answered: list[Request] = []
        self._last_gain, self._rounds_since_gain = math.inf, 0
        self._earlier = earlier.EarlierEvaluations(evaluations, space)
        self._starts = [] if x0 is None else [space.point("x0", x0)]
        if (best := self._earlier.best) and not any(np.array_equal(best.x, x) for x in self._starts):
            self._starts += [best.x] if best.status == "ok" else []

        portfolio = Portfolio() if portfolio is None else portfolio
        if not isinstance(portfolio, Portfolio):
            raise InputError(f"portfolio={portfolio!r}: must come from optscape.optimizer('portfolio', ...)")
        if selector is False:
            portfolio, selector = portfolio.replace(selector=False), None
        self._proposer = portfolio.start(space, self.history, self._room, seed, selector)
        weakref.finalize(self, self._proposer.close).atexit = False

        self.journal = None if journal is None else Journal(journal, space, self._driven_by_user)
        if self.journal and retry_failures:
            self.journal.drop_failures()
        #: Its evaluations are outside the budget. Whoever drives the run makes them.
        self.journal_check = JournalCheck(self.journal, before_replay=not self._driven_by_user)
        self._paid = 0
        #: The journal's values that the run has yet to ask for again. None before the replay begins.
        self._unreplayed: dict[bytes, deque[float]] | None = None

    @property
    def resumed(self) -> int:
        """The evaluations that came from the journal."""
        return len(self.journal.recorded) if self.journal else 0

    @property
    def nfev(self) -> int:
        """The evaluations that count toward the budget, those in the journal included."""
        return self._paid + self.resumed

    @property
    def done(self) -> bool:
        """Whether the run is over."""
        return self._confirmation.ends_the_run or self.nfev >= self.budget

    @property
    def x(self) -> Any:
        """The point with the lowest value so far."""
        known = self._known
        return self._argument(known.best.x if known.best and known.lowest < math.inf else None)

    @property
    def fun(self) -> float:
        """The lowest value so far."""
        return self._known.lowest

    def take(self, count: int, synchronous: bool = True) -> list[Request]:
        """The next round of up to `count` requests. It is empty once the budget is handed out.

        If every round is answered before the next one is taken, a round may be cut short, so that a point
        can be evaluated alone.
        """
        unreplayed = self._begin_replay() if self._unreplayed is None else self._unreplayed
        while unreplayed:
            requests = self._next_round(count, synchronous)
            fresh = []
            for request in requests:
                if values := unreplayed.get(key := request.x.tobytes()):
                    request.value, request.seconds = values.popleft(), math.nan
                    self._answered.append(request)
                    if not values:
                        del unreplayed[key]
                else:
                    fresh.append(request)
            if requests and not fresh:
                self.commit()
                continue
            self._end_replay()
            if not (fresh := fresh[: max(0, len(fresh) + min(0, self._room.left))]):
                self.commit()
            return fresh
        return self._next_round(count, synchronous)

    def answer(self, request: Request, value: float) -> None:
        """Write a request's value to the journal. It takes effect at the next `commit`."""
        if self.journal:
            self.journal.add(request.x, value)
        request.value, request.seconds = value, perf_counter() - request.seconds
        self._answered.append(request)
        self._paid += 1

    def commit(self) -> None:
        """Take in the answers, in the order of their requests, so that the run does not depend on timing."""
        answered, self._answered = self._answered, []
        if len(answered) > 1:
            answered.sort(key=lambda request: request.number)
        try:
            for request in answered:
                self._record(request)
        except confirmation.Interference as error:
            if not self.journal:
                raise
            self.journal.close()
            aside = set_aside(self.journal.path)
            raise type(error)(f"{error}. The journal holds wrong values, and was moved to {aside}") from None
        if self._tol is not None:
            self._test_convergence(self._tol)

    def result(self, stopped: str = "the run is not finished", failed: bool = False) -> "OptimizeResult":
        """The result so far. If the run is not over, or has `failed`, its message is `stopped`."""
        from scipy.optimize import OptimizeResult

        known, scheduler = self._known, self._proposer.scheduler
        paid = [each for each in known.evaluations if each.source != earlier.SOURCE]
        ys = np.array([each.y for each in paid])
        x, fun, reached = self.x, known.lowest, known.lowest <= self._target
        notes = [*self._earlier.notes]
        finished = self.done and not failed
        if finished and (estimate := self._confirmation.answer()):
            x, fun, reached = self._argument(estimate[0]), *estimate[1:]
            notes.append("the function gave different values at one point, so fun is a mean of repeats")
        elif known.noisy:
            notes.append("the function is noisy, and fun is only its lowest draw")
        status, message = self._status(fun, reached) if finished else (3, stopped)
        if (failures := int((~np.isfinite(ys)).sum())) and status != 2:
            notes.append(f"{failures} of {self.nfev} evaluations failed")
        return OptimizeResult(
            x=x,
            fun=fun,
            nfev=self.nfev,
            success=status == 0,
            status=status,
            message="; ".join([message, *notes]),
            failures=failures,
            resumed=self.resumed,
            checks=self.journal_check.count,
            noise=known.noise(),
            digits=scheduler.precision.digits,
            schedule=dict(scheduler.plan.shares),
            confidence=scheduler.plan.confidence,
            spent=dict(Counter([each.source for each in paid])),
            xs=np.concatenate([[], *[each.x for each in paid]]).reshape(-1, len(self.space.bounds)),
            ys=ys,
        )

    def close(self) -> None:
        """Free the solvers, and let go of the journal."""
        self._proposer.close()
        if self.journal:
            self.journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @property
    def _known(self) -> History:
        return self.journal.recorded if self.journal and self._unreplayed is None else self.history

    def _argument(self, x: Floats | None) -> Any:
        if x is None:
            return dict.fromkeys(self.space.named) or np.full(len(self.space.bounds), np.nan)
        return self.space.argument(x)

    def _status(self, fun: float, reached: bool) -> tuple[int, str]:
        ending = self._ending or "the budget was spent"
        if self._confirmation.ends_the_run and self._confirmation.reached is None:
            return 4, "the function now fails at a point where it worked before"
        if reached:
            return 0, "the target was reached"
        if fun == math.inf or (is_penalty(fun) and not (self.history.values > fun).any()):
            return 2, "every evaluation failed" + (f" or gave {fun:g}" if fun < math.inf else "")
        if self._target > -math.inf:
            return 1, f"{ending} before the target was reached" + " by repeats" * self.history.noisy
        return 0, ending

    def _next_round(self, count: int, synchronous: bool) -> list[Request]:
        confirming, left = self._confirmation, self._room.left
        if left <= 0 or confirming.ends_the_run:
            return []
        count = count if count < left else left
        if self._earlier.best:
            self._earlier.adopt_into(self.history)
        while self._starts:  # They go first, and the solvers wait for them.
            starts, self._starts = self._starts[:count], self._starts[count:]
            if requests := [self._issue(Request(x, GIVEN)) for x in starts if not self.history.find(x)]:
                return requests
        spare, requests = left - confirming.reserve, []
        closing = spare < (1 if synchronous else count)
        for x in confirming.due(count, left, closing, synchronous and count > 1):
            requests.append(self._issue(Request(x, confirmation.SOURCE)))
        if confirming.ends_the_run or (requests and synchronous and confirming.alone):
            return requests
        size = count if closing or count < spare else spare
        while len(requests) < size:
            if request := self._proposer.ask():
                requests.append(self._issue(request))
            elif not requests and self.nfev + self._room.left >= self.budget:
                self._wind_up("every point of the space was evaluated", 0 if closing else None)
                return self._next_round(count, synchronous)
            else:
                break
        return requests

    def _issue(self, request: Request) -> Request:
        self._room.left -= 1
        request.number, request.seconds = -self._room.left, perf_counter()
        return request

    def _record(self, request: Request) -> None:
        evaluation = Evaluation(request.x, request.value, request.source, request.seconds)
        self.history.add(evaluation)
        if request.source != confirmation.SOURCE:
            self._proposer.tell(request, request.value)
        self._confirmation.see(evaluation)

    def _begin_replay(self) -> dict[bytes, deque[float]]:
        if self._unreplayed is None:
            self._unreplayed = defaultdict(deque)
            for each in self.journal.recorded.evaluations if self.journal else ():
                self._unreplayed[each.x.tobytes()].append(each.y)
        return self._unreplayed

    def _end_replay(self) -> None:
        """With other settings the run takes another path, and the journal's other points are given to it."""
        unreplayed = self._begin_replay()
        for key, values in unreplayed.items():
            for value in values:
                self._room.left -= 1
                self._record(Request(np.frombuffer(key), FROM_JOURNAL, seconds=math.nan, value=value))
        unreplayed.clear()

    def _wind_up(self, reason: str, reserve: int | None = None) -> None:
        """End the run early, but for the evaluations that confirm the answer."""
        saved = max(0, self._room.left - (self._confirmation.reserve if reserve is None else reserve))
        self._ending, self.budget, self._room.left = reason, self.budget - saved, self._room.left - saved

    def _test_convergence(self, tol: float) -> None:
        lowest, patience = self.history.lowest, 20 * (self.space.dimension + 2)
        self._rounds_since_gain += 1
        if not self._last_gain - lowest <= tol * max(1, abs(lowest)):
            self._last_gain, self._rounds_since_gain = lowest, 0
        if self._rounds_since_gain == patience:
            self._wind_up(f"the best value improved by less than tol in {patience} rounds")
