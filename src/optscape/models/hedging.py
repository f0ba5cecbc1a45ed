"""The entry points for fitting and querying any model, which apply its `hedge` setting.

Hedging replaces the solver that a model chooses by a schedule. The choice is read as evidence about which
training function the problem is, and the schedule with the least expected cost given that evidence is taken.
"""

from dataclasses import replace

import numpy as np

from optscape.core.arrays import Floats, Ints, State
from optscape.core.decision import Decision
from optscape.core.examples import Costs, Examples, Queries
from optscape.core.model import Model
from optscape.models.schedules import UNIFORM_SHARE, ScheduleCosts, Schedules, nearest_dimension

# Candidates for the probability that the model's choice is uninformative. A tie goes to the earliest.
_UNIFORM_SHARES = (1.0, 0.6, 0.3, UNIFORM_SHARE, 0.05, 1e-2, 1e-3, 1e-4)
# Given the choice of a solver, a function's likelihood falls with this power of the solver's cost on it.
_LIKELIHOOD_EXPONENT = 4


def fit(model: Model, train: Examples, validation: Examples, seed: int) -> State:
    """Fit the model and, if it hedges, a schedule for each dimension and each solver that it may choose."""
    if not model.hedge:
        return model.fit(train, validation, seed)
    table = ScheduleCosts(Costs.joined(train.costs, validation.costs))
    state = model.fit(train, validation, seed)
    known = _known(train, validation)
    schedules, informed, uninformed = _expected_costs(table, known)
    # A few unseen validation functions cannot show that a small uniform share is safe.
    shares = [share for share in _UNIFORM_SHARES if known or share >= UNIFORM_SHARE]
    policies = {share: _policy(informed, uninformed, share) for share in shares}

    dimension = nearest_dimension(validation.dimensions, table.dimensions)
    choice, problem = model.predict(state, validation).options[:, 0], validation.costs.problem_index
    costs = schedules.costs(validation.costs.values, validation.costs.ceiling)
    share = min(shares, key=lambda share: costs[problem, policies[share][dimension, choice]].mean())
    return state | _stored(table, schedules[policies[share]]) | {"hedge.uniform_share": np.array(share)}


def for_validation(model: Model, state: State, train: Examples, validation: Examples, seed: int) -> State:
    """Return the model's `for_validation` state, with schedules that know only the training rows' costs."""
    state = model.for_validation(state, train, seed)
    if not model.hedge:
        return state
    table = ScheduleCosts(train.costs)
    schedules, informed, uninformed = _expected_costs(table, _known(train, validation))
    return state | _stored(
        table, schedules[_policy(informed, uninformed, float(state["hedge.uniform_share"]))]
    )


def predict(model: Model, state: State, queries: Queries) -> Decision:
    """Return the model's decision, with each choice replaced by its schedule if the model hedges."""
    decision = model.predict(state, queries)
    if not model.hedge:
        return decision
    cells = nearest_dimension(queries.dimensions, state["hedge.dimensions"]), decision.options[:, 0]
    return replace(decision, options=state["hedge.options"][cells], shares=state["hedge.shares"][cells])


def _known(train: Examples, validation: Examples) -> bool:
    return bool(np.isin(validation.costs.problems["function"], train.costs.problems["function"]).all())


def _expected_costs(table: ScheduleCosts, known: bool) -> tuple[Schedules, Floats, Floats]:
    """Return S schedules, with their costs after each choice (dimensions, K, S) and after a blind one."""
    schedules = table.coarse_schedules() + table.fine_schedules() if known else table.coarse_schedules()
    on_similar = table.on_similar(schedules)
    likelihood = table.on_grid(table.costs.values**-_LIKELIHOOD_EXPONENT).mT  # (dimensions, K, functions)
    posterior = likelihood / likelihood.sum(axis=2, keepdims=True)
    informed = posterior @ (table.on_known(schedules) if known else on_similar)
    return schedules, informed, on_similar.mean(axis=1)[:, None]


def _policy(informed: Floats, uninformed: Floats, uniform_share: float) -> Ints:
    """Return the best schedule for each dimension and choice."""
    return ((1 - uniform_share) * informed + uniform_share * uninformed).argmin(axis=2)


def _stored(table: ScheduleCosts, best: Schedules) -> State:
    return {"hedge.dimensions": table.dimensions, "hedge.options": best.options, "hedge.shares": best.shares}
