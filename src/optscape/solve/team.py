"""Which solver gets the next evaluation.

A descent opens, alone, for as long as it gains: most problems end there. Then the function is checked for
noise and probed, and the solvers take turns by their shares. One that lowers the best value leads, and gets
most of the evaluations while it goes on doing so. All share the best point.
"""

import math
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from statistics import median

from optscape.core.arrays import Floats
from optscape.core.seeds import derive, stream
from optscape.optimizers.base import Optimizer
from optscape.optimizers.quadratic import Quadratic
from optscape.solve.lane import Lane, Shared
from optscape.solve.precision import REPEATS, Precision
from optscape.solve.probing import FIXED, SOLVERS, Adviser, TooCostly

# In evaluations for each variable: the longest opening, how long a leader may gain nothing,
_OPENING, _PATIENCE = 100, 5
# and after how long a lead starts to fade, so that a creeping solver cannot starve the others.
_FADING = 200
#: A solver's share has halved after so many without a gain, so that the others get their chance.
_TIRING = 100
#: What the leader gets on top of its share, where all shares sum to 1.
_LEAD = 6
#: With fewer evaluations left, nothing is probed. A probe may spend this share of them.
_WORTH_PROBING, _PROBING_SHARE = 100, 0.25
#: Under noise, an evolution strategy gets this on top of its share.
_FOR_NOISE = 2

#: A point that is out: its lane, and its place in the lane's batch.
Ticket = tuple[Lane, int]


class Team:
    def __init__(self, dimension: int, left: Callable[[], int], seed: int, adviser: Adviser | None) -> None:
        """`left` gives the evaluations that are neither spent nor out."""
        self.precision = Precision()
        #: The shares in force, and the selector's confidence if one was asked.
        self.schedule: Mapping[str, float] = FIXED
        self.confidence: float | None = None
        self._dimension, self._left, self._seed, self._adviser = dimension, left, seed, adviser
        self._objective = Shared(dimension)
        self._lanes: list[Lane] = []
        self._out: list[Lane] = []
        self._first_values: list[float] = []
        self._usual = math.nan
        self._scheduled = {name: self._add(name, SOLVERS[name], share) for name, share in FIXED.items()}
        self._opener = self._scheduled["quadratic"]
        self._leader: Lane | None = self._opener
        #: The lane that goes before all others: the opener, and then the inspection.
        self._first: Lane | None = self._opener
        self._led = 0

    def next(self) -> tuple[Ticket, Floats]:
        """A point of the unit cube. Call `settle` first, so that it follows from all that was told."""
        while True:
            lane = self._objective.lane = self._due()
            if (slot := lane.hand_out()) is not None and lane.points is not None:
                break
        if lane is not self._first:
            lead = _LEAD * min(1, _FADING * self._dimension / (self._led + 1)) if lane is self._leader else 0
            share = lane.share / (1 + lane.idle / (_TIRING * self._dimension))
            lane.clock += 1 / (share + lead) if share else 0
        lane.unanswered += 1
        if not lane.ready:
            self._out.append(lane)
        return (lane, slot), lane.points[slot]

    def tell(self, ticket: Ticket, value: float) -> None:
        lane, slot = ticket
        lane.values[slot] = value
        lane.unanswered -= 1

    def settle(self) -> None:
        """Resume the solvers that have all their values. The order in which those came does not matter."""
        out, self._out = self._out, []
        for lane in out:
            if lane.unanswered:
                self._out.append(lane)
            else:
                self._credit(lane)
                self._objective.lane = lane
                lane.resume()

    def learn(self, unit: Floats, values: Floats) -> None:
        """Evaluations that no solver asked for."""
        self._objective.record(unit, values)

    def close(self) -> None:
        for lane in self._lanes:
            lane.close()

    def _due(self) -> Lane:
        if self._first is not None and self._first.ready:
            return self._first
        due, least = None, math.inf
        for lane in self._scheduled.values():
            if lane.clock < least and lane.ready:
                due, least = lane, lane.clock
        # Where every solver waits for a value, further descents keep the workers busy.
        spare = (lane for lane in self._lanes if not lane.share and lane.ready)
        if not (due := due or next(spare, None)):
            due = self._add("quadratic", Quadratic(centred=False), 0)
            due.knows = -math.inf  # It takes no hints, since all would polish the same point.
        return due

    def _add(self, name: str, solver: Optimizer, share: float) -> Lane:
        rng = stream(self._seed, name, len(self._lanes))
        self._lanes.append(Lane(name, lambda: solver.solve(self._objective, rng), share, clock=0))
        return self._lanes[-1]

    def _credit(self, lane: Lane) -> None:
        objective, size, count = self._objective, self._dimension, len(lane.values)
        if not self.precision.exact or len(self._first_values) <= 2 * size:
            self._watch(lane.values)
        if (best := min(lane.values)) < objective.fun:
            lane.gain += objective.fun - best
            lane.knows = min(lane.knows, best)
            self._rescale(best)
        lane.idle += count
        if lane.gain > objective.least_gain:
            lane.gain = lane.idle = 0
            if lane is not self._leader and self._first is not self._opener:
                self._leader, self._led = lane, 0
        if lane is self._leader:
            self._led += count
            if lane.idle > _PATIENCE * size + 10:
                self._leader = None
            if self._first is self._opener and (self._leader is None or self._led > _OPENING * size):
                self._first = Lane("probe", self._inspect, share=1, clock=0)
                self._lanes.append(self._first)

    def _watch(self, values: Iterable[float]) -> None:
        for value in values:
            self.precision.see(value)
            if len(self._first_values) <= 2 * self._dimension and value < math.inf:
                self._first_values.append(value)
                self._usual = median(self._first_values)

    def _rescale(self, best: float) -> None:
        objective, spread = self._objective, self._usual - best
        objective.error = self.precision.error(best)
        objective.relative_error = objective.error / spread if spread > 0 else 0
        # The first values may be freaks, as where atoms coincide, so the best value's own size counts too.
        objective.least_gain = max(objective.error, min(1e-7 * spread, 1e-6 * abs(best)))

    def _inspect(self) -> None:
        objective, shares = self._objective, dict(FIXED)
        if self._left() > 5 * REPEATS and objective.fun < math.inf:
            best = objective.x[None]
            self.precision.measure_noise(objective.fun, lambda count: objective.batch(best.repeat(count, 0)))
            self._rescale(objective.fun)
        solvers = SOLVERS.__getitem__
        if self._adviser and self._left() >= _WORTH_PROBING:
            with suppress(TooCostly):
                seed, allowance = derive(self._seed, "probe"), _PROBING_SHARE * self._left()
                shares, self.confidence = self._adviser.advise(objective.batch, seed, allowance)
                solvers = self._adviser.solver
        if (self.precision.noise or 0) > 1e-7 * (self._usual - objective.fun) and "surrogate_cmaes" in shares:
            shares["surrogate_cmaes"] += _FOR_NOISE
            shares = {name: round(share / (1 + _FOR_NOISE), 4) for name, share in shares.items()}
        self._adopt(shares, {name: solvers(name) for name in shares})

    def _adopt(self, shares: Mapping[str, float], solvers: Mapping[str, Optimizer]) -> None:
        earlier, self._scheduled, self.schedule = self._scheduled, {}, shares
        for name, share in shares.items():
            lane = (
                earlier[name] if SOLVERS.get(name) == solvers[name] else self._add(name, solvers[name], share)
            )
            lane.share, lane.clock, self._scheduled[name] = share, 0, lane
