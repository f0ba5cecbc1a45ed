"""Choices that probe nothing. A method has to beat these to be worth its evaluations."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import Annotated

import numpy as np
from pydantic import Field, PositiveInt

from optscape.core.arrays import Floats, Ints, State
from optscape.core.decision import Decision, schedule_cost
from optscape.core.examples import Costs, Examples, Queries
from optscape.core.model import Model


class Oracle(Model):
    """Looks up each test problem's best solver: the bound, not a method."""

    reads = ()
    sees_test_costs = True

    def fit(self, train: Examples, validation: Examples, seed: int) -> State:
        return {}

    def predict(self, state: State, queries: Queries) -> Decision:
        assert isinstance(queries, Examples)
        return Decision.of(queries.costs.labels())


class FixedSchedule(Model):
    """The schedule with the least mean cost, found by trying them all. One solver is a schedule too."""

    reads = ()

    #: The most solvers in a schedule.
    solvers: Annotated[int, Field(ge=1, le=4)] = 1
    #: Shares are multiples of one over this.
    parts: Annotated[PositiveInt, Field(le=20)] = 1
    #: False allows only schedules with exactly `solvers` solvers.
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
        for teams, split in self._candidates(costs.shape[1]):
            totals = weights @ schedule_cost(costs[:, teams], split, both.ceiling)
            better = totals.min(axis=1) < least
            least[better] = totals.min(axis=1)[better]
            options[better, : len(split)] = teams[totals.argmin(axis=1)[better]]
            shares[better, : len(split)] = split
        return {"dimensions": dimensions, "options": options, "shares": shares}

    def predict(self, state: State, queries: Queries) -> Decision:
        nearest = np.abs(queries.dimensions[:, None] - state["dimensions"]).argmin(axis=1)
        return Decision.of(state["options"][nearest], state["shares"][nearest])

    def _candidates(self, portfolio: int) -> Iterator[tuple[Ints, Floats]]:
        """All teams of a size with one way to share among them, the smallest teams first."""
        for size in range(1 if self.or_fewer else self.solvers, min(self.solvers, portfolio) + 1):
            teams = np.array(list(combinations(range(portfolio), size)))
            for parts in product(range(1, self.parts + 1), repeat=size):
                if sum(parts) == self.parts:
                    yield teams, np.array(parts) / self.parts
