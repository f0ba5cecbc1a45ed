"""Baselines that need no probe. A method has to beat them to be worth its evaluations."""

from collections.abc import Iterator
from itertools import combinations, product
from math import comb
from typing import Annotated

import numpy as np
from pydantic import Field, PositiveInt

from optscape.core.arrays import Floats, Ints, State
from optscape.core.decision import Decision, schedule_cost
from optscape.core.examples import Costs, Examples, Queries
from optscape.core.model import Model
from optscape.models.schedules import with_reserve

# Beyond this many costs of subsets on problems, only a shortlist of solvers is combined.
_MOST_CELLS = 5_000_000
_SHORTLISTED = 16


class Oracle(Model):
    """The virtual best solver, which looks up each test problem's best. It is a bound, not a method."""

    reads = ()
    sees_test_costs = True

    def fit(self, train: Examples, validation: Examples, seed: int) -> State:
        return {}

    def predict(self, state: State, queries: Queries) -> Decision:
        assert isinstance(queries, Examples)
        return Decision.of(queries.costs.labels())


class FixedSchedule(Model):
    """The one schedule with the least mean cost on the training and validation rows.

    It is found by trying all schedules, or in a very large table all those of a few solvers that
    complement each other. With the default settings it is the single best solver.

    Parameters
    ----------
    solvers : int
        The largest number of solvers in the schedule.
    parts : int
        Shares are multiples of `1 / parts`.
    or_fewer : bool
        Whether the schedule may have fewer than `solvers` solvers.
    per_dimension : bool
        Whether each dimension gets its own schedule. A new dimension takes that of the nearest one.
    """

    reads = ()

    solvers: Annotated[int, Field(ge=1, le=4)] = 1
    parts: Annotated[PositiveInt, Field(le=20)] = 1
    or_fewer: bool = True
    per_dimension: bool = False

    def fit(self, train: Examples, validation: Examples, seed: int) -> State:
        # There is nothing to validate, so the validation rows count too.
        both = Costs.joined(train.costs, validation.costs)
        costs, scope = both.values, both.problems["dimension"] * self.per_dimension
        dimensions = np.unique(scope)
        weights = (scope == dimensions[:, None]) * both.counts
        least = np.full(len(dimensions), np.inf)
        options = np.zeros((len(dimensions), self.solvers), dtype=int)
        shares = np.zeros(options.shape)
        for subsets, candidate_shares in self._candidates(_shortlist(costs, self.solvers)):
            totals = weights @ self._costs(both, subsets, candidate_shares)
            better = totals.min(axis=1) < least
            least[better] = totals.min(axis=1)[better]
            options[better, : len(candidate_shares)] = subsets[totals.argmin(axis=1)[better]]
            shares[better, : len(candidate_shares)] = candidate_shares
        return {"dimensions": dimensions, "options": options, "shares": shares}

    def predict(self, state: State, queries: Queries) -> Decision:
        nearest = np.abs(queries.dimensions[:, None] - state["dimensions"]).argmin(axis=1)
        return Decision.of(state["options"][nearest], state["shares"][nearest])

    def _costs(self, costs: Costs, subsets: Ints, shares: Floats) -> Floats:
        """Return the cost on each problem of each subset of solvers with these shares."""
        return schedule_cost(costs.values[:, subsets], shares, costs.ceiling)

    def _candidates(self, solvers: list[int]) -> Iterator[tuple[Ints, Floats]]:
        """Yield all subsets of solvers of one size with one vector of shares, the smallest subsets first."""
        for size in range(1 if self.or_fewer else self.solvers, min(self.solvers, len(solvers)) + 1):
            subsets = np.array(list(combinations(solvers, size)))
            for parts in product(range(1, self.parts + 1), repeat=size):
                if sum(parts) == self.parts:
                    yield subsets, np.array(parts) / self.parts


class FullSchedule(FixedSchedule):
    """The best `FixedSchedule` when a part of its budget is divided evenly among all solvers.

    It runs beside any method that has such a reserve, so that the method gets no credit for the reserve.

    Parameters
    ----------
    reserve : float
        The share that is divided. In a study, it is that of the method.
    """

    reserve: Annotated[float, Field(gt=0, lt=1)] = 0.2

    def fit(self, train: Examples, validation: Examples, seed: int) -> State:
        return super().fit(train, validation, seed) | {"solver_count": np.array(train.costs.values.shape[1])}

    def predict(self, state: State, queries: Queries) -> Decision:
        chosen = super().predict(state, queries)
        return Decision.of(
            *with_reserve(chosen.options, chosen.shares, self.reserve, int(state["solver_count"]))
        )

    def _costs(self, costs: Costs, subsets: Ints, shares: Floats) -> Floats:
        least_share = self.reserve / costs.values.shape[1]
        chosen = super()._costs(costs, subsets, (1 - self.reserve) * shares + least_share)
        return np.minimum(chosen, costs.values.min(axis=1, keepdims=True) / least_share)


def _shortlist(costs: Floats, size: int) -> list[int]:
    """The solvers to make schedules of `size` from: all, or those that greedily lower the oracle's cost."""
    if size == 1 or len(costs) * comb(costs.shape[1], size) <= _MOST_CELLS:
        return list(range(costs.shape[1]))
    chosen, least = set(), np.full((len(costs), 1), np.inf)
    for _ in range(_SHORTLISTED):
        chosen.add(best := int(np.minimum(costs, least).sum(axis=0).argmin()))
        least = np.minimum(least, costs[:, [best]])
    return sorted(chosen | set(costs.sum(axis=0).argsort()[:size].tolist()))
