"""One run of `minimize`: its budget, its history, its journal and its result."""

import math
import secrets
import weakref
from numbers import Real
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, Any, Literal, Self

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.history import Evaluation
from optscape.core.outcome import FEASIBILITY
from optscape.core.space import Log, Space
from optscape.optimizers.base import whole
from optscape.solve import confirmation, earlier, result
from optscape.solve.advice import SelectorLike
from optscape.solve.estimate import Estimate
from optscape.solve.goal import Goal
from optscape.solve.journal import Journal, set_aside
from optscape.solve.journal_check import JournalCheck
from optscape.solve.judged_history import JudgedHistory
from optscape.solve.point_blocks import empty_rows
from optscape.solve.proposer import Proposer, Request
from optscape.solve.replay import Replay
from optscape.solve.stopping import StoppingRules
from optscape.solve.strategy import Strategy
from optscape.solve.task import Task

if TYPE_CHECKING:
    from scipy.optimize import OptimizeResult

#: The source of a point that the user chose.
GIVEN = "given"
#: The budget of a run that only its time limit ends.
UNLIMITED = 2**62
#: Why a run ends when it has no new point, without known constraints and with them.
NO_POINT_LEFT = "every point of the space was evaluated"
NO_POINT_ALLOWED = "the points that the constraints allow ran out"


class Minimization:
    """Hands out requests in rounds, and records their answers. `minimize` describes the arguments.

    A journal is replayed by making the same run again, and answering its requests from the file.
    """

    _driven_by_user = False

    def __init__(
        self,
        bounds: Any,
        budget: int | None = None,
        *,
        seed: int | None = 0,
        x0: Any = None,
        step: Any = None,
        log: Log = False,
        integrality: Log = False,
        objectives: int | None = 1,
        maximize: Any = False,
        constraints: Any = (),
        feasibility: float = FEASIBILITY,
        noise: bool | float | None = None,
        target: float | None = None,
        tol: float | None = None,
        time_limit: float | None = None,
        evaluations: tuple[Any, Any] | None = None,
        journal: str | Path | None = None,
        retry_failures: bool = False,
        workers: int = 1,
        selector: SelectorLike | Literal[False] | None = None,
        portfolio: Strategy | None = None,
    ) -> None:
        if not isinstance(space := bounds, Space):
            unbounded = bounds is None and x0 is not None
            space = Space(_unbounded(x0) if unbounded else bounds, log, x0, integrality, step)
        x0 = None if x0 is None else space.point("x0", x0)
        self.space, self.goal = space, Goal(space, objectives, maximize, constraints, feasibility, x0)
        budget = UNLIMITED if budget is None and time_limit is not None else whole("budget", budget, least=1)
        self.budget = min(budget, UNLIMITED if space.dimension else 1)
        portfolio = Strategy() if portfolio is None else portfolio
        if not isinstance(portfolio, Strategy):
            raise InputError(f"portfolio={portfolio!r}: must come from optscape.optimizer('portfolio', ...)")
        noise = getattr(portfolio, "noise", None) if noise is None else noise
        _check_numbers(self.goal, target=target, tol=tol, noise=noise, time_limit=time_limit)
        self.workers = whole("workers", workers, least=1)
        self._target = -math.inf if target is None else self.goal.signed(float(target))
        self._rules = (
            StoppingRules(tol, time_limit, space.dimension, self.workers)
            if (tol, time_limit) != (None, None)
            else None
        )

        self.history = JudgedHistory(self.goal)
        self.history.noisy = bool(noise)
        self._task = task = Task(
            self.goal,
            self.budget,
            left=self.budget,
            seed=secrets.randbits(62) if seed is None else whole("seed", seed, least=0),
            x0=x0,
            noise=None if noise is None or noise is True or noise is np.True_ else float(noise),
            workers=self.workers,
            history=self.history,
        )
        self._confirmation = confirmation.Confirmation(task, self._target)
        self._ending, self._front = "", result.Front(space, self.goal)
        self._answered: list[tuple[Request, Evaluation]] = []
        self._earlier = earlier.EarlierEvaluations(evaluations, space, self.goal)
        self._starts = [] if task.x0 is None else [task.x0]
        if (best := self._earlier.best) and not any(np.array_equal(best.x, x) for x in self._starts):
            self._starts += [] if best.failed else [best.x]
        if selector is False:
            portfolio, selector = portfolio.replace(selector=False), None
        self._proposer = Proposer(portfolio, selector, space, task)
        weakref.finalize(self, self._proposer.close).atexit = False

        self.journal = None if journal is None else Journal(journal, space, self.goal, self._driven_by_user)
        if self.journal and retry_failures:
            self.journal.drop_failures()
        #: Its evaluations are outside the budget. Whoever drives the run makes them.
        self.journal_check = JournalCheck(self.journal, self.goal, before_replay=not self._driven_by_user)
        self._paid, self._rows = 0, empty_rows(len(space.bounds), self.budget)
        #: The evaluations that the run has taken in. During a replay they are fewer than `nfev`.
        self._taken_in = 0
        #: None before the replay begins.
        self._replay: Replay | None = None

    @property
    def resumed(self) -> int:
        """The evaluations that came from the journal."""
        return len(self.journal.recorded) if self.journal else 0

    @property
    def nfev(self) -> int:
        """The evaluations that count toward the budget, those in the journal included."""
        return self._paid + self.resumed

    @property
    def left(self) -> int:
        """The evaluations that are neither spent nor handed out."""
        return self._task.left

    @property
    def may_be_exhausted(self) -> bool:
        """Whether a finite space may have no new point left. Only taking the next request shows it."""
        size, some_excluded = self._proposer.size, self.goal.known or self._earlier.best
        return size < math.inf and len(self._known) >= (1 if some_excluded else size)

    @property
    def done(self) -> bool:
        """Whether the run is over."""
        return self._confirmation.ends_the_run or self.nfev >= self.budget

    @property
    def x(self) -> Any:
        """The feasible point with the best value so far, or the front's points."""
        return self._so_far()["x"]

    @property
    def fun(self) -> Any:
        """The best value of a feasible point so far, or the front's values."""
        return self._so_far()["fun"] if self.goal.several else self.goal.signed(self._known.lowest)

    @property
    def incumbents(self) -> list[Evaluation]:
        """The best evaluation so far, or those of the front."""
        known = self._known
        if self.goal.several:
            return self._front.of(known)
        return [known.best] if known.best and not known.best.failed else []

    def take(self, count: int | None, synchronous: bool = True) -> list[Request]:
        """The next round of up to `count` requests. It is empty once the budget is handed out.

        With no count, a round is what one solver asks for at once. If every round is answered before the
        next one is taken, a round may be cut short, so that a point can be evaluated alone.
        """
        while self.journal and self._begin_replay():
            requests = self._next_round(count, synchronous)
            fresh = [request for request in requests if not self._replayed(request)]
            if requests and not fresh:
                self.commit()
                continue
            self._end_replay()
            if not (fresh := fresh[: max(0, len(fresh) + min(0, self._task.left))]):
                self.commit()
            return fresh
        return self._next_round(count, synchronous)

    def given(self, x: Floats) -> Request:
        """A request for a point that the user has chosen. It counts toward the budget."""
        self._end_replay()
        return self._issue(Request(x, GIVEN))

    def take_back(self) -> None:
        """Return to the budget a request that will never be answered."""
        self._task.left += 1

    def answer(self, request: Request, returned: Any) -> None:
        """Write what the function returned to the journal. It takes effect at the next `commit`."""
        answer = self.goal.read(returned)
        x = next(self._rows)
        x[:] = request.x
        evaluation = self.goal.evaluation(x, answer, request.source, perf_counter() - request.issued)
        if self.journal:
            self.journal.add(evaluation, answer)
        self._answered.append((request, evaluation))
        self._paid += 1

    def commit(self) -> None:
        """Take in the answers, in the order of their requests, so that the run does not depend on timing."""
        answered, self._answered = self._answered, []
        if len(answered) > 1:
            answered.sort(key=lambda pair: pair[0].number)
        try:
            for request, evaluation in answered:
                self._record(request, evaluation)
        except confirmation.Interference as error:
            if not self.journal:
                raise
            self.journal.close()
            aside = set_aside(self.journal.path)
            raise type(error)(f"{error}. The journal holds wrong values, and was moved to {aside}") from None
        if self._rules and answered:
            # Under a time limit the budget may be far more than will be spent.
            reserve = min(self._confirmation.reserve, self._taken_in // 4)
            if ending := self._rules.check([each for _, each in answered], self.history.lowest, reserve):
                self._wind_up(*ending)

    def estimate(self) -> Estimate | None:
        """Under noise, the answer that repeated evaluations bear out."""
        return self._confirmation.estimate()

    def result(
        self, stopped: str = "the run is not finished", failed: bool = False, last: bool = False
    ) -> "OptimizeResult":
        """The result so far. If the run is not over, or has `failed`, its message is `stopped`.

        The `last` result takes over the run's points in place of a copy, so the run must not go on.
        """
        from scipy.optimize import OptimizeResult

        known, scheduler, goal = self._known, self._proposer.scheduler, self.goal
        best, reached, error = known.best, known.lowest <= self._target, None
        notes, finished = [*self._earlier.notes], self.done and not failed
        if finished and (estimate := self.estimate()):
            best, error, reached = estimate
            differed = "the function gave different values at one point, so " * bool(known.noise())
            notes.append(f"{differed}fun is a mean of repeats")
        elif known.noisy:
            notes.append(f"the function is noisy, and fun is only its best draw{'s' * goal.several}")
        answer = self._so_far() if goal.several else result.best_point(best, self.space, goal)
        status, message = self._status(best, reached) if finished else (result.UNFINISHED, stopped)
        paid = [each for each in known.evaluations if each.source != earlier.SOURCE]
        listed = result.every_evaluation(paid, self.space, goal, move_points=last)
        if listed["failures"] and status != result.ALL_FAILED:
            notes.append(f"{listed['failures']} of {self.nfev} evaluations failed")
        return OptimizeResult(
            **answer,
            nfev=self.nfev,
            success=status == result.SUCCESS,
            status=status,
            message="; ".join([message, *notes]),
            resumed=self.resumed,
            checks=self.journal_check.count,
            noise=known.noise() if known.repeated_points() else self._task.noise,
            standard_error=error,
            digits=scheduler.precision.digits,
            schedule=dict(scheduler.plan.shares),
            confidence=scheduler.plan.confidence,
            **listed,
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
    def _known(self) -> JudgedHistory:
        return self.journal.recorded if self.journal and self._replay is None else self.history

    def _so_far(self) -> dict[str, Any]:
        known = self._known
        if self.goal.several:
            return self._front.fields(known)
        return result.best_point(known.best if known.lowest < math.inf else None, self.space, self.goal)

    def _status(self, best: Evaluation | None, reached: bool) -> tuple[int, str]:
        ending = self._ending or ("the budget was spent" if self.space.dimension else NO_POINT_LEFT)
        if self._confirmation.ends_the_run and self._confirmation.reached is None:
            return result.STOPPED_WORKING, "the function now fails at a point where it worked before"
        if reached:
            return result.SUCCESS, "the target was reached"
        if best is None or best.failed:
            suspects = [] if self.goal.several else self._known.suspects
            penalty = f" or gave {self.goal.signed(suspects[0].stated.y):g}" if suspects else ""
            return result.ALL_FAILED, f"every evaluation failed{penalty}"
        if best.violation:
            return (
                result.INFEASIBLE,
                f"no feasible point was found, and x has the least violation, {best.violation:.3g}",
            )
        if self._target > -math.inf:
            by_repeats = " by repeats" * self.history.noisy
            return result.TARGET_MISSED, f"{ending} before the target was reached{by_repeats}"
        return result.SUCCESS, ending

    def _next_round(self, count: int | None, synchronous: bool) -> list[Request]:
        confirming, left, proposer = self._confirmation, self._task.left, self._proposer
        if left <= 0 or confirming.ends_the_run:
            return []
        parallel, one_batch = synchronous and self.workers > 1 and left > 1, count is None
        count = count if count and count < left else left
        if self._earlier.best:
            self._earlier.adopt_into(self.history)
        requests: list[Request] = []
        while self._starts and not requests:  # They go first, and most solvers wait for them.
            starts, self._starts = self._starts[:count], self._starts[count:]
            requests = [self._issue(proposer.request(x, GIVEN)) for x in starts if not self.history.find(x)]
        if requests and not (self.workers > 1 and count > 1 and proposer.starts_beside):
            return requests
        spare = left - confirming.reserve
        closing = spare < (1 if synchronous else count)
        requests = requests or self._repeats(count, closing, parallel)
        if confirming.ends_the_run or (requests and synchronous and (confirming.alone or one_batch)):
            return requests
        size = count if closing or count < spare else spare
        while len(requests) < size:
            if request := proposer.ask(same_batch=one_batch and bool(requests)):
                requests.append(self._issue(request))
            elif requests or self._taken_in + len(self._answered) + self._task.left < self.budget:
                break
            # The space is exhausted, unless a repeat shows the function to be noisy.
            elif not (requests := self._repeats(count, True, parallel)):
                self._wind_up(NO_POINT_ALLOWED if self.goal.known else NO_POINT_LEFT, 0)
                break
        return requests

    def _repeats(self, count: int, closing: bool, parallel: bool) -> list[Request]:
        points = self._confirmation.due(count, self._task.left, closing, parallel)
        return [self._issue(Request(x, confirmation.SOURCE, alone=self._confirmation.alone)) for x in points]

    def _issue(self, request: Request) -> Request:
        self._task.left -= 1
        request.number, request.issued = -self._task.left, perf_counter()
        return request

    def _record(self, request: Request, evaluation: Evaluation) -> None:
        self.history.add(evaluation)
        self._taken_in += 1
        if request.source != confirmation.SOURCE:
            self._proposer.tell(request, evaluation)
        self._confirmation.see(evaluation)

    def _begin_replay(self) -> Replay:
        if self._replay is None:
            self._replay = Replay(self.journal.recorded.evaluations if self.journal else ())
        return self._replay

    def _replayed(self, request: Request) -> bool:
        """Answer a request from the journal, if that holds its point."""
        if evaluation := self._begin_replay().answer(request):
            self._answered.append((request, evaluation))
        return bool(evaluation)

    def _end_replay(self) -> None:
        """With other settings the run takes another path, and the journal's other points are given to it."""
        for each in self._begin_replay().rest():
            self._task.left -= 1
            self._record(Request(each.x, each.source), each)

    def _wind_up(self, reason: str, reserve: int) -> None:
        """End the run early, but for the evaluations that confirm the answer."""
        saved = max(0, self._task.left - reserve)
        self._ending, self.budget, self._task.left = reason, self.budget - saved, self._task.left - saved


def _unbounded(x0: Any) -> Any:
    return dict.fromkeys(x0, (None, None)) if isinstance(x0, dict) else [(None, None)] * np.size(x0)


def _check_numbers(goal: Goal, **settings: Any) -> None:
    for name, value in settings.items():
        least = -math.inf if name == "target" else 0
        if value is not None and goal.several and name != "time_limit":
            raise InputError(f"{name} applies only to one objective")
        if value is not None and not (
            isinstance(value, Real | np.bool_) and least <= float(value) < math.inf
        ):
            raise InputError(f"{name}={value!r}: must be a finite number{', at least 0' * (not least)}")
