"""A portfolio's run in the user's coordinates: it proposes only points whose values are not yet known."""

import math
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.history import History
from optscape.core.seeds import stream
from optscape.core.space import Space
from optscape.optimizers.quadratic import Quadratic
from optscape.solve.advice import Adviser, Plan
from optscape.solve.allocation import Allocation
from optscape.solve.penalties import for_solvers
from optscape.solve.scheduler import Budget, Scheduler, Ticket

#: After the solvers have asked for so many known points in a row, a random point is proposed.
MOST_LOOKUPS = 200
#: A variable's range is too wide to search on a linear scale if it is this many times the variable's size.
TOO_WIDE = 1e3


@dataclass(slots=True)
class Request:
    """A point to evaluate, who wants it, and the solvers that wait for its value."""

    x: Floats
    source: str
    tickets: list[Ticket] = field(default_factory=list)
    #: The bytes of the point as it was proposed. It may be evaluated rounded.
    key: bytes = b""
    #: The rest is for whoever evaluates it: its place in the run, when it was handed out, and the answer.
    number: int = 0
    seconds: float = 0.0
    value: float = math.nan


class Proposer:
    """Passes the solvers' points on, and answers those that the history knows from it.

    It also keeps two things from the solvers that would mislead them: penalty values, and a range so wide
    that all of interest lies in a speck of it.
    """

    def __init__(
        self,
        plan: Plan,
        allocation: Allocation,
        adviser: Adviser | None,
        space: Space,
        history: History,
        budget: Budget,
        seed: int,
    ) -> None:
        self._plan, self._opener, self._history = plan, allocation.opener, history
        self._schedule = partial(
            Scheduler, allocation=allocation, adviser=adviser, history=history, budget=budget, seed=seed
        )
        self._rng = stream(seed, "unexplored")
        self._unanswered: dict[bytes, Request] = {}
        self._begin(space)

    def ask(self) -> Request | None:
        """The next point to pay for. None if every point of the space is known or handed out."""
        if self.scheduler.stalls != self._stalls_seen:
            self._rescale()
        for _ in self._attempts:
            ticket, unit = self.scheduler.next()
            solver = ticket[0]
            if solver.repeating is not None:
                return Request(solver.repeating, solver.name, [ticket])
            x = self._space.from_unit(unit)
            if self._history.noisy:
                return Request(x, solver.name, [ticket])
            if known := self._history.find(x):
                self.scheduler.tell(ticket, for_solvers(known.y, self._history.lowest))
            elif (key := x.tobytes()) in self._unanswered:
                self._unanswered[key].tickets.append(ticket)
            else:
                self._unanswered[key] = request = Request(x, solver.name, [ticket], key)
                return request
        # Among n known points, so many draws miss a last unknown one with a chance of exp(-20).
        for _ in range(20 * (len(self._history) + len(self._unanswered) + 1)):
            x = self._space.from_unit(self._rng.random(self._space.dimension))
            if not self._history.find(x) and (key := x.tobytes()) not in self._unanswered:
                return self._unanswered.setdefault(key, Request(x, "random", key=key))
        return None

    def tell(self, request: Request, value: float) -> None:
        """Give the solvers a value. A request that none of them made can still improve their incumbent."""
        self._unanswered.pop(request.key, None)
        value = for_solvers(value, self._history.lowest)
        for ticket in request.tickets:
            self.scheduler.tell(ticket, value)
        if not request.tickets:
            self._learn(request.x, value)

    def close(self) -> None:
        """Free the solvers."""
        self.scheduler.close()

    def _begin(self, space: Space) -> None:
        plan = self._plan
        if space.on_asinh_scale.any() and isinstance(opener := plan.solvers.get(self._opener), Quadratic):
            # The first steps are then about as long as the variables are large.
            radius = min(opener.radius, 2 / np.ptp(space.box[space.on_asinh_scale[space.free]], axis=1).max())
            plan = plan._replace(solvers=plan.solvers | {self._opener: opener.replace(radius=radius)})
        self._space, self._stalls_seen = space, 0
        self._attempts = range(MOST_LOOKUPS if space.dimension else 0)
        self.scheduler = self._schedule(plan, space=space)

    def _rescale(self) -> None:
        """Begin again from the incumbent if the solvers have learned the wrong scale.

        That is so if a variable's best value is tiny beside its range, or if they began among penalties.
        """
        self._stalls_seen, best = self.scheduler.stalls, self._history.best
        if best is None or not math.isfinite(best.y):
            return
        wide, first = self._space.too_wide(best.x, TOO_WIDE), self.scheduler.typical_value
        if wide.any() or 0 < TOO_WIDE * for_solvers(first, best.y) < first:
            self.scheduler.close()
            self._begin(self._space.stretched(wide, best.x))
            self._learn(best.x, for_solvers(best.y, self._history.lowest))

    def _learn(self, x: Floats, value: float) -> None:
        if self._space.dimension:
            self.scheduler.learn(self._space.to_unit(x[None]), np.array([value]))
