"""Candidate schedules, and their expected costs on the training functions and on similar unseen ones."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, permutations, product

import numpy as np

from optscape.core.arrays import Array, Floats, Ints
from optscape.core.decision import schedule_cost
from optscape.core.errors import InputError
from optscape.core.examples import Costs

#: The largest number of solvers in a schedule.
MAX_SOLVERS = 4
#: A solver counts as good on a problem if it costs at most this many times as much as the best.
GOOD_COST_RATIO = 2.0
#: For an unseen function, this share of the probability is spread evenly over all the known ones.
UNIFORM_SHARE = 0.15
# A similar function is modelled by a known one's costs times log-normal noise with this σ.
_NOISE_SIGMA = 0.7
_NOISE_DRAWS = 16
# Its costs also mix in the known function's other dimensions, with weights exp(-|Δ log D| / bandwidth).
_DIMENSION_BANDWIDTH = 0.7
# Coarse and fine schedules are built from this many of the highest-ranked solvers.
_COARSE_POOL = 7
_FINE_POOL = 12
# The shares that a fine schedule may give to a solver other than its favourite.
_MINOR_SHARES = (0.01, 0.03, 0.07, 0.15, 0.3)

#: Schedules as pairs of solvers and their shares.
Candidates = Iterable[tuple[tuple[int, ...], tuple[float, ...]]]


@dataclass(frozen=True)
class Schedules:
    """S schedules, each of which shares a budget among a few solvers.

    Attributes
    ----------
    options : ndarray of int, shape (S, MAX_SOLVERS)
        The solvers of each schedule, the one with the largest share first.
    shares : ndarray, shape (S, MAX_SOLVERS)
        Their shares, padded with zeros.
    """

    options: Ints
    shares: Floats

    @classmethod
    def of(cls, candidates: Candidates) -> "Schedules":
        """Build the arrays from pairs of solvers and shares."""
        subsets, splits = zip(*candidates, strict=True)
        options = np.array([solvers + solvers[:1] * (MAX_SOLVERS - len(solvers)) for solvers in subsets])
        shares = np.array([split + (0,) * (MAX_SOLVERS - len(split)) for split in splits])
        order = np.argsort(-shares, axis=1, kind="stable")
        return cls(np.take_along_axis(options, order, 1), np.take_along_axis(shares, order, 1))

    def __getitem__(self, indices: Ints) -> "Schedules":
        return Schedules(self.options[indices], self.shares[indices])

    def __add__(self, other: "Schedules") -> "Schedules":
        return Schedules(np.vstack([self.options, other.options]), np.vstack([self.shares, other.shares]))

    def costs(self, values: Floats, ceiling: float) -> Floats:
        """Return each schedule's cost on each problem, (P, S), from the solvers' costs (P, K)."""
        return schedule_cost(values[:, self.options], self.shares, ceiling)


@dataclass(frozen=True)
class ScheduleCosts:
    """Proposes schedules for some problems, and tabulates their costs by dimension and function.

    Attributes
    ----------
    costs : Costs
        The solvers' run times on the problems.
    geometric : bool
        Whether schedules are judged by the geometric mean of their costs, and not the arithmetic mean.
    """

    costs: Costs
    geometric: bool = False

    def __post_init__(self) -> None:
        if self.costs.prices is None:
            raise InputError("a schedule shares out run time, and this performance table holds none")

    @cached_property
    def functions(self) -> Ints:
        """The distinct functions, in ascending order."""
        return np.unique(self.costs.problems["function"])

    @cached_property
    def dimensions(self) -> Ints:
        """The distinct dimensions, in ascending order."""
        return np.unique(self.costs.problems["dimension"])

    def grid_indices(self, costs: Costs) -> tuple[Ints, Ints]:
        """Return each row's index into `dimensions`, and its index into `functions`."""
        problems = costs.problems[costs.problem_index]
        dimension = nearest_dimension(problems["dimension"], self.dimensions)
        return dimension, np.searchsorted(self.functions, problems["function"])

    def on_grid(self, values: Array, bandwidth: float = 1e-2) -> Floats:
        """Rearrange per-problem values (P, ...) as (dimensions, functions, ...).

        Each cell averages its function's problems, with weights that fall with the distance in log D. With
        the default `bandwidth`, it is in effect the value of the nearest dimension.
        """
        problems = self.costs.problems
        table = np.empty((len(self.dimensions), len(self.functions), *values.shape[1:]), np.float32)
        for column, function in enumerate(self.functions):
            indices = np.flatnonzero(problems["function"] == function)
            distances = np.abs(np.log(self.dimensions[:, None] / problems["dimension"][indices]))
            weights = np.exp((distances.min(axis=1, keepdims=True) - distances) / bandwidth)
            table[:, column] = np.tensordot(weights / weights.sum(axis=1, keepdims=True), values[indices], 1)
        return table

    def loss(self, costs: Floats) -> Floats:
        """Return the quantity whose mean is minimised: the cost or its logarithm. The best solver has 1."""
        return 1 + np.log(costs) if self.geometric else costs

    def on_known(self, schedules: Schedules) -> Floats:
        """Return each schedule's loss on each training function: (dimensions, functions, S)."""
        return self.on_grid(self.loss(schedules.costs(self.costs.values, self.costs.ceiling)))

    def on_similar(self, schedules: Schedules) -> Floats:
        """Like `on_known`, but the expected loss on an unseen function that resembles each training one."""
        costs = sum(self.loss(schedules.costs(values, self.costs.ceiling)) for values in self._noisy_costs)
        return self.on_grid(np.asarray(costs) / _NOISE_DRAWS, _DIMENSION_BANDWIDTH)

    def good(self) -> Floats:
        """Return the probability that each solver is good: (dimensions, 2 × functions, K).

        The known functions come first, and then an unseen function that resembles each.
        """
        values = self._noisy_costs
        similar = (values <= GOOD_COST_RATIO * values.min(axis=2, keepdims=True)).mean(axis=0)
        known = self.on_grid(self.costs.values <= GOOD_COST_RATIO)
        return np.hstack([known, self.on_grid(similar, _DIMENSION_BANDWIDTH)])

    def coarse_schedules(self) -> Schedules:
        """Return the schedules of up to four solvers with shares in tenths."""
        return self._safest(
            (solvers, tuple(np.diff([0, *cuts, 10]) / 10))
            for size in range(1, MAX_SOLVERS + 1)
            for cuts in combinations(range(1, 10), size - 1)
            for solvers in combinations(self._ranked[:_COARSE_POOL], size)
        )

    def fine_schedules(self) -> Schedules:
        """Return the schedules of one favourite, alone or with small shares for one or two others."""
        return self._safest(
            (solvers, (1 - sum(minor), *minor))
            for size in range(3)
            for minor in product(_MINOR_SHARES, repeat=size)
            for solvers in permutations(self._ranked[:_FINE_POOL], size + 1)
            if size < 2 or solvers[1] < solvers[2]
        )

    def _safest(self, candidates: Candidates) -> Schedules:
        """Keep the schedules that leave the fewest problems unsolved, since one penalty ruins a mean."""
        schedules = Schedules.of(candidates)
        if self.geometric:
            return schedules
        fails = self.costs.values >= self.costs.ceiling
        if (never_fails := fails.sum(axis=0) == 0).any():
            # Specialists that only cover the known problems together are likelier to fail on a new one.
            return schedules[np.flatnonzero(never_fails[schedules.options].any(axis=1))]
        unsolved = fails[:, schedules.options].all(axis=2).sum(axis=0)
        return schedules[np.flatnonzero(unsolved == unsolved.min())]

    @cached_property
    def _ranked(self) -> list[int]:
        """The solvers in greedy order: each is the one that best complements those before it."""
        logs = np.log(self.costs.values)
        best_so_far, solvers = np.full(len(logs), np.inf), list[int]()
        for _ in range(logs.shape[1]):
            totals = np.minimum(best_so_far[:, None], logs).sum(axis=0)
            totals[solvers] = np.inf
            solvers.append(int(totals.argmin()))
            best_so_far = np.minimum(best_so_far, logs[:, solvers[-1]])
        return solvers

    @cached_property
    def _noisy_costs(self) -> Floats:
        """Random draws of the costs of similar functions, with shape (draws, P, K)."""
        values = np.where(self.costs.values < self.costs.ceiling, self.costs.values, np.inf)
        noise = np.random.default_rng(0).normal(size=(_NOISE_DRAWS, *values.shape))
        return (values * np.exp(_NOISE_SIGMA * noise - _NOISE_SIGMA**2 / 2)).astype(np.float32)


def with_reserve(options: Ints, shares: Floats, reserve: float, solvers: int) -> tuple[Ints, Floats]:
    """Divide the share `reserve` of each schedule evenly among all solvers. The largest share comes first.

    Such a schedule never costs more than `solvers / reserve` times as much as the best solver.

    >>> with_reserve(np.array([[2, 0]]), np.array([[0.75, 0.25]]), reserve=0.2, solvers=4)
    (array([[2, 0, 1, 3]]), array([[0.65, 0.25, 0.05, 0.05]]))
    """
    whole = np.full((len(options), solvers), reserve / solvers)
    np.add.at(whole, (np.arange(len(options))[:, None], options), (1 - reserve) * shares)
    order = np.argsort(-whole, axis=1, kind="stable")
    return order, np.take_along_axis(whole, order, axis=1)


def nearest_dimension(dimensions: Ints, among: Ints) -> Ints:
    """Return, for each of `dimensions`, the index of the nearest in `among` on a logarithmic scale."""
    return np.abs(np.log(dimensions[:, None] / among)).argmin(axis=1)
