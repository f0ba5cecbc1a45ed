"""A portfolio's run in the user's coordinates: it proposes only points whose values are not yet known."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.history import Evaluation
from optscape.core.seeds import stream
from optscape.core.space import Space
from optscape.optimizers.quadratic import Quadratic
from optscape.solve.advice import Adviser, SelectorLike
from optscape.solve.goal import ONE_NUMBER
from optscape.solve.penalties import for_solvers
from optscape.solve.plans import Kind, strategy_for
from optscape.solve.scheduler import SIGNIFICANT_SHARE, Scheduler, Ticket
from optscape.solve.selection.policy import Policy
from optscape.solve.selection.selection import Selection
from optscape.solve.selector import Selector
from optscape.solve.strategy import DEFAULT, Strategy
from optscape.solve.task import Task

#: After the solvers have asked for so many known points in a row, a random point is proposed.
MOST_LOOKUPS = 200
#: Where points can run out, that number then falls as far as this. After so many, the list is looked at too.
LEAST_LOOKUPS = 12
#: After so many points in a row that break the known constraints, such points are evaluated all the same.
MOST_REJECTIONS = 50
#: A finite space of up to so many points is listed, so that it is known when none is left.
MOST_LISTED = 10**6
#: A variable's range is too wide to search on a linear scale if it is this many times the variable's size.
TOO_WIDE = 1e3
#: Noise ends the opening at once if it is this share of the gain so far. Less waits until the opening stalls.
DISRUPTIVE_NOISE = 1e-4


@dataclass(slots=True, eq=False)
class Request:
    """A point to evaluate, who wants it, and the solvers that wait for its value."""

    x: Floats
    source: str
    tickets: list[Ticket] = field(default_factory=list)
    #: The bytes of the point as it was proposed. It may be evaluated rounded.
    key: bytes = b""
    #: Whether it must be evaluated with no other call running.
    alone: bool = False
    #: The rest is for whoever evaluates it: its place in the run, and when it was handed out.
    number: int = 0
    issued: float = 0.0


class Proposer:
    """Runs the solvers that suit the problem's kind, and answers their known points from the history.

    It also keeps three things from the solvers that would mislead them or waste evaluations: penalty values,
    points that break the known constraints, and a range so wide that all of interest lies in a speck of it.
    """

    # These are set anew whenever the solvers begin again.
    scheduler: Scheduler
    _attempts: range
    _x0: Floats
    _near_x0: bytes | None

    def __init__(self, strategy: Strategy, selector: SelectorLike | None, space: Space, task: Task) -> None:
        self._task, self._history, self._known = task, task.history, task.goal.known
        chosen = strategy.selector_for(selector)
        self._policy = chosen if isinstance(chosen, Policy) else None
        self._general = strategy.under(self._policy) if self._policy else strategy
        self._adviser = Adviser(chosen, space.dimension) if isinstance(chosen, Selector) else None
        if self._adviser:
            self._adviser.require_solvers()
        # Solvers that the user has chosen run whatever the kind.
        self._specialises = strategy.solvers == DEFAULT.solvers and not self._adviser
        self._rng = stream(task.seed, "unexplored")
        self._unanswered: dict[bytes, Request] = {}
        self._rejections = 0
        #: Whether any point is known to satisfy the known constraints.
        self._satisfiable = self._known is None
        #: The number of points in the space, which is infinite if a variable is real.
        self.size = math.prod(space.levels.tolist())
        self._listed = self._every_point(space) if space.dimension and self.size <= MOST_LISTED else None
        #: The point that was last taken from that list.
        self._last_listed: list[Floats] = []
        self._space, self._evidence, self._noisy = space, (task.history.noisy, task.shape), task.history.noisy
        self._begin(space, self._strategy_now())

    def ask(self, same_batch: bool = False) -> Request | None:
        """The next point to pay for. None if every point of the space is known or handed out.

        With `same_batch` it comes from the same solver's batch as the last, and is None at the end of that.
        """
        history, known_constraints = self._history, self._known
        if self._evidence != (history.noisy, self._task.shape):
            self._specialise()
        if self.scheduler.stalls != self._stalls_seen and history.noisy and not self._noisy:
            self._specialise()
        if self.scheduler.stalls != self._stalls_seen:
            self._rescale()
        for attempt in self._attempts if len(history) < self.size or history.noisy else ():
            if same_batch and not self.scheduler.batch_goes_on:
                return None
            if attempt == LEAST_LOOKUPS and self._exhausted():
                return None
            ticket, unit = self.scheduler.next(same_batch)
            solver = ticket[0]
            if solver.repeating is not None:
                return Request(solver.repeating, solver.name, [ticket])
            x = (
                known_constraints.projected(unit, self._space)
                if known_constraints
                else self._space.from_unit(unit)
            )
            if (key := x.tobytes()) == self._near_x0:
                x, key = self._x0, self._x0.tobytes()
            if not known_constraints or known_constraints.hold_at(x):
                self._rejections, self._satisfiable = 0, True
            elif not history.find(x):
                self._rejections += 1
                if self._rejections < MOST_REJECTIONS or self._satisfiable or history.lowest < math.inf:
                    self.scheduler.tell(ticket, self._task.goal.evaluation(x, math.nan, solver.name))
                    continue
            if history.noisy:
                return Request(x, solver.name, [ticket])
            if known := history.find(x):
                self.scheduler.tell(ticket, known)
            elif key in self._unanswered:
                self._unanswered[key].tickets.append(ticket)
            else:
                self._unanswered[key] = request = Request(x, solver.name, [ticket], key)
                return request
        if self._space.discrete.all() or known_constraints:
            # A look-up may cost a solver as much thought as a new point, and ever more will be in vain.
            self._attempts = self._attempts[: max(len(self._attempts) // 4, LEAST_LOOKUPS)]
        return None if (unknown := self._unknown_point()) is None else self.request(unknown, "random")

    def request(self, x: Floats, source: str) -> Request:
        """A request for a new point. A solver that wants the same point while it is out waits for it."""
        key = x.tobytes()
        self._unanswered[key] = request = Request(x, source, key=key)
        return request

    @property
    def starts_beside(self) -> bool:
        """Whether the opener can make its first moves while the request for `x0` is still out."""
        opener = self.scheduler.plan.solvers.get(self._strategy.allocation.opener)
        return isinstance(opener, Quadratic) and opener.centred and not len(self._history)

    def tell(self, request: Request, evaluation: Evaluation) -> None:
        """Give the solvers an evaluation. One that none of them asked for may be a new incumbent too."""
        self._unanswered.pop(request.key, None)
        if self._task.shape is None and (not evaluation.failed or evaluation.violation):
            self._task.shape = self._task.goal.shape
        for ticket in request.tickets:
            self.scheduler.tell(ticket, evaluation)
        if not request.tickets:
            self.scheduler.learn(evaluation)

    def close(self) -> None:
        """Free the solvers."""
        self.scheduler.close()

    def _begin(self, space: Space, strategy: Strategy) -> None:
        plan, name = strategy.plan(), strategy.allocation.opener
        if space.on_asinh_scale.any() and isinstance(opener := plan.solvers.get(name), Quadratic):
            radius = min(opener.radius, space.first_steps.min())
            plan = plan._replace(solvers=plan.solvers | {name: opener.replace(radius=radius)})
        self._space, self._strategy, self._stalls_seen = space, strategy, 0
        self._attempts = range(MOST_LOOKUPS if space.dimension else 0)
        # The way to the unit cube and back may change the last digit of x0.
        self._x0 = x0 = np.empty(0) if self._task.x0 is None else self._task.x0
        self._near_x0 = space.from_unit(space.to_unit(x0[None])[0]).tobytes() if len(x0) else None
        policy = self._policy if strategy is self._general else None
        selection = Selection(policy, policy.gains, space, self._task) if policy and policy.gains else None
        self.scheduler = Scheduler(plan, strategy.allocation, space, self._task, self._adviser, selection)

    def _begin_again(self, space: Space, strategy: Strategy) -> None:
        self.scheduler.close()
        for request in self._unanswered.values():
            request.tickets.clear()
        self._begin(space, strategy)
        if self._history.best:
            self.scheduler.learn(self._history.best)

    def _strategy_now(self) -> Strategy:
        """The strategy for what is known of the problem."""
        space, task, shape = self._space, self._task, self._task.shape or ONE_NUMBER
        if not self._specialises and (task.shape or not task.goal.several):
            self._general.require_objectives(shape.objectives)
        kind = Kind.of(
            space,
            task.budget,
            objectives=shape.objectives,
            constraints=bool(shape.constraints or shape.equalities),
            known_constraints=self._known is not None,
            residuals=bool(shape.residuals),
            noisy=self._noisy,
            workers=task.workers,
        )
        return (strategy_for(kind) if self._specialises and space.dimension else None) or self._general

    def _specialise(self) -> None:
        """Change solvers if the function's answers have shown it to be of another kind."""
        history, task = self._history, self._task
        first_front = task.goal.several and self._evidence[1] != task.shape
        self._evidence = history.noisy, task.shape
        scale = self.scheduler.typical_value - history.lowest
        share = SIGNIFICANT_SHARE if self.scheduler.stalls else DISRUPTIVE_NOISE
        self._noisy |= history.noisy and not 0 < (history.noise() or 0) <= share * scale < math.inf
        if (strategy := self._strategy_now()) != self._strategy or first_front:
            self._begin_again(self._space, strategy)

    def _rescale(self) -> None:
        """Begin again from the incumbent if the solvers have learned the wrong scale.

        That is so if a variable's best value is tiny beside its range, or if they began among penalties.
        """
        self._stalls_seen, best = self.scheduler.stalls, self._history.best
        if best is None or best.status != "ok":
            return
        wide, first = self._space.too_wide(best.x, TOO_WIDE), self.scheduler.typical_value
        if wide.any() or 0 < TOO_WIDE * for_solvers(first, best.y) < first:
            self._begin_again(self._space.stretched(wide, best.x), self._strategy)

    def _exhausted(self) -> bool:
        """Whether the list of a finite space shows that the solvers have nothing left to find."""
        certain = self._listed and self._satisfiable and not self._history.noisy
        return bool(certain) and self._unknown_point() is None

    def _unknown_point(self) -> Floats | None:
        """A random point that is not known or handed out, and that satisfies the known constraints."""
        history, known_constraints = self._history, self._known
        for x in chain(self._last_listed, self._listed) if self._listed else self._random_points():
            new = not history.find(x) and x.tobytes() not in self._unanswered
            if new and (not known_constraints or not len(history) or known_constraints.hold_at(x)):
                self._last_listed = [x]
                return x
        return None

    def _every_point(self, space: Space) -> Iterator[Floats]:
        for index in self._rng.permutation(int(self.size)):
            x = space.bounds[:, 0].copy()
            x[space.free] += np.unravel_index(index, space.levels.astype(int))
            yield x

    def _random_points(self) -> Iterator[Floats]:
        # Among n known points, so many draws miss a last unknown one with a chance of exp(-20).
        for _ in range(20 * (len(self._history) + len(self._unanswered) + 1)):
            unit = self._rng.random(self._space.dimension)
            yield self._known.projected(unit, self._space) if self._known else self._space.from_unit(unit)
