"""Describes a run so far, and each solver's part in it. It reads the history, so it costs no evaluation."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.history import Evaluation
from optscape.core.space import Space
from optscape.solve.penalties import is_penalty

#: A run is described again once it has grown by this share.
GROWTH = 0.06
#: A difference of values counts down to this share of the run's whole gain, and a distance down to this.
LEAST_DIFFERENCE = 1e-13
LEAST_DISTANCE = 1e-8
#: An improvement counts as a success from this share of the run's whole gain.
LEAST_SUCCESS = 1e-10
#: A solver's spread is taken from at most so many of its latest points.
MOST_POINTS = 24
#: A solver is compared with itself so many of its own evaluations ago, for each variable.
SHORT_LAG = 4
LONG_LAG = 20
#: The features of a solver that count its own evaluations: all of them, and those since its last success.
OWN_DURATIONS = [1, 2]


class Snapshot(NamedTuple):
    """A solver's latest evaluations, in brief."""

    #: How many evaluations it has made, and how much they have lowered the incumbent's value.
    spent: int = 0
    gain: float = 0.0
    #: The lowest and the median of its latest values, and the share of them that repeat another or fail.
    lowest: float = math.inf
    median: float = math.inf
    ties: float = 0.0
    #: The root mean square deviation of its latest points in the unit cube.
    spread: float = 1.0


class SolverRecord:
    """What one solver has done in a run."""

    def __init__(self, dimension: int) -> None:
        self.snapshots = [Snapshot()]
        #: Its best point of late, in the unit cube, and the lowest value that it has ever found.
        self.position, self.lowest = np.full(dimension, 0.5), math.inf
        self.gain, self.successes = 0.0, 0
        #: Its own count and the run's at its last success, and the run's at its last evaluation.
        self.own_success = self.run_success = self.last_turn = 0
        self._latest: list[Evaluation] = []
        self._counts = [0]

    def add(self, new: list[Evaluation], space: Space) -> None:
        """Take a snapshot that includes these evaluations."""
        self._latest = latest = (self._latest + new)[-max(len(new), 2 * space.dimension + 8) :]
        values = [_value(each) for each in latest]
        ascending, best = sorted(values), latest[values.index(min(values))]
        unit = space.to_unit(np.array([best.x, *(each.x for each in latest[-MOST_POINTS:])]))
        offsets = unit[1:] - unit[1:].sum(axis=0) / (len(unit) - 1)
        self.position, self.lowest = unit[0], min(self.lowest, ascending[0])
        self._counts.append(self._counts[-1] + len(new))
        self.snapshots.append(
            Snapshot(
                spent=self._counts[-1],
                gain=self.gain,
                lowest=ascending[0],
                median=ascending[len(values) // 2],
                ties=1 - len(set(values)) / len(values),
                spread=math.sqrt(np.vdot(offsets, offsets) / offsets.size),
            )
        )

    def before(self, evaluations: int) -> Snapshot:
        """Its snapshot from at least so many of its own evaluations ago, or its first."""
        index = bisect_right(self._counts, self._counts[-1] - evaluations) - 1
        return self.snapshots[min(max(index, 1), len(self.snapshots) - 1)]


class RunState:
    """The features from which a policy predicts each solver's gain.

    None depends on a shift or scale of the values. Differences of values are logarithms of their share of the
    run's whole gain, and counts are logarithms of evaluations for each variable.

    Parameters
    ----------
    solvers : sequence of str
        The solvers to describe. An evaluation is theirs if its `source` is their name.
    space : Space
    budget : int
    """

    def __init__(self, solvers: Sequence[str], space: Space, budget: int) -> None:
        self._space, self._budget, self._dimension = space, budget, space.dimension
        self._records = {name: SolverRecord(space.dimension) for name in solvers}
        #: The evaluations that it has taken in.
        self.count = 0
        self._first_values: list[float] = []
        self._lowest, self._holder = math.inf, next(iter(self._records.values()))
        self._incumbent = np.full(space.dimension, 0.5)
        #: The incumbent's value after each of these counts.
        self._counts, self._lowests = [0], [math.inf]
        self._scale = 1.0

    @property
    def due(self) -> int:
        """The count of evaluations at which the run is worth describing again."""
        return self.count + max(self._dimension + 4, int(GROWTH * self.count))

    @property
    def left_per_variable(self) -> float:
        """The evaluations that the budget has left for each variable. It is never 0."""
        return max(self._budget - self.count, 1) / self._dimension

    def add(self, new: Sequence[Evaluation]) -> None:
        """Take in the run's next evaluations."""
        if (wanted := 2 * self._dimension + 3 - len(self._first_values)) > 0:
            self._first_values += [value for value in map(_value, new) if value < math.inf][:wanted]
            self._first_values.sort()
        by_solver: dict[str, list[Evaluation]] = defaultdict(list)
        best = None
        for count, each in enumerate(new, self.count + 1):
            by_solver[each.source].append(each)
            if each.y < self._lowest and _value(each) < math.inf:
                self._improve(best := each, count, len(by_solver[each.source]))
        self.count += len(new)
        for name, record in self._records.items():
            if name in by_solver:
                record.add(by_solver[name], self._space)
                record.last_turn = self.count
        if best:
            self._incumbent = self._space.to_unit(best.x[None])[0]
        self._counts.append(self.count)
        self._lowests.append(self._lowest)

    def features(self) -> tuple[Floats, Floats]:
        """The features of the whole run (n,), and those of each solver (solvers, m)."""
        count, lowest, size = self.count, self._lowest, self._size
        earlier = (self._lowest_at(share * count) for share in (0.99, 0.75, 0.5, 0.25))
        whole = [
            math.log(self._dimension) / 2,
            self._duration(count),
            math.log(min(max((self._budget - count) / (count + 1), 0.02), 100)) / 2,
            *(size(value - lowest) for value in earlier),
            size(self._first_values[-1] - lowest) if self._first_values else 0,
            size(self._first_values[0] - lowest) if self._first_values else 0,
            np.count_nonzero(np.abs(self._incumbent - 0.5) > 0.5 - LEAST_DISTANCE) / self._dimension,
            self._duration(count - self._holder.run_success),
        ]
        return np.array(whole), np.array([self._describe(record) for record in self._records.values()])

    def _improve(self, evaluation: Evaluation, count: int, own_count: int) -> None:
        """Credit a new incumbent, which is the run's `count`-th and its solver's `own_count`-th new one."""
        gain = self._lowest - evaluation.y if self._lowest < math.inf else 0.0
        self._lowest, first = evaluation.y, self._first_values
        self._scale = (first[len(first) // 2] - evaluation.y if first else 0) or self._scale
        if record := self._records.get(evaluation.source):
            record.gain += gain
            if gain > LEAST_SUCCESS * abs(self._scale):
                record.successes += 1
                record.own_success, record.run_success = record.snapshots[-1].spent + own_count, count
                self._holder = record

    def _describe(self, record: SolverRecord) -> list[float]:
        size, duration, lowest, now = self._size, self._duration, self._lowest, record.snapshots[-1]
        short, long = (record.before(lag * self._dimension + 8) for lag in (SHORT_LAG, LONG_LAG))
        offset = record.position - self._incumbent
        level, spread = size(now.median - lowest), _length(now.spread)
        return [
            float(record is self._holder),
            duration(now.spent),
            duration(now.spent - record.own_success),
            duration(self.count - record.run_success),
            math.log1p(record.successes) / 3,
            size(now.gain),
            size(now.gain - long.gain),
            size(now.gain - short.gain),
            size(now.gain - record.snapshots[max(len(record.snapshots) - 2, 0)].gain),
            size(self._lowest_at(record.last_turn) - lowest),
            size(record.lowest - lowest),
            size(now.lowest - lowest),
            level,
            size(now.median - now.lowest),
            _trend(level, size(short.median - lowest)),
            _trend(level, size(long.median - lowest)),
            _trend(size(now.lowest - lowest), size(short.lowest - lowest)),
            now.ties,
            spread,
            _trend(spread, _length(short.spread)),
            _trend(spread, _length(long.spread)),
            _length(math.sqrt(offset @ offset / self._dimension)),
        ]

    def _lowest_at(self, count: float) -> float:
        return self._lowests[bisect_right(self._counts, count) - 1]

    def _size(self, difference: float) -> float:
        """A difference of values on a log scale. Where failures leave it undefined, it is the largest."""
        share = abs(difference / self._scale)
        return math.log10(share + LEAST_DIFFERENCE) / 4 + 1 if share < 1e3 else 1.75

    def _duration(self, evaluations: float) -> float:
        return math.log((evaluations + 1) / self._dimension) / 2 - 1


def prolonged(durations: Floats, evaluations: Floats) -> Floats:
    """Features that count evaluations, as they will be after so many more for each variable."""
    return np.log(np.exp(2 * (durations + 1)) + evaluations) / 2 - 1


def _value(evaluation: Evaluation) -> float:
    """Its value, or infinity for a failure or a penalty."""
    return math.inf if not evaluation.y > -math.inf or is_penalty(evaluation.y) else evaluation.y


def _length(distance: float) -> float:
    return math.log10(distance + LEAST_DISTANCE) / 2 + 1


def _trend(now: float, before: float) -> float:
    """A change on a log scale, with small ones magnified."""
    return math.asinh(30 * (now - before)) / 2
