"""The entry points for fitting and querying any model, which apply its `hedge` setting.

Hedging replaces the solver that a model chooses by a schedule. The choice is read as evidence about which
training function the problem is, and the schedule with the least expected cost given that evidence is taken.
"""

from dataclasses import replace

import numpy as np

from optscape.core.arrays import State
from optscape.core.decision import Decision
from optscape.core.examples import Costs, Examples, Queries
from optscape.core.model import Model
from optscape.models.schedules import UNIFORM_SHARE, ScheduleCosts, nearest_dimension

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
    known = np.isin(validation.costs.problems["function"], train.costs.problems["function"]).all()
    schedules = table.coarse_schedules() + table.fine_schedules() if known else table.coarse_schedules()
    on_similar = table.on_similar(schedules)
    likelihood = table.on_grid(table.costs.values**-_LIKELIHOOD_EXPONENT).mT  # (dimensions, K, functions)
    posterior = likelihood / likelihood.sum(axis=2, keepdims=True)
    informed = posterior @ (table.on_known(schedules) if known else on_similar)
    uninformed = on_similar.mean(axis=1)[:, None]
    # A few unseen validation functions cannot show that a small uniform share is safe.
    shares = [share for share in _UNIFORM_SHARES if known or share >= UNIFORM_SHARE]
    policies = [((1 - share) * informed + share * uninformed).argmin(axis=2) for share in shares]

    dimension = nearest_dimension(validation.dimensions, table.dimensions)
    choice, problem = model.predict(state, validation).options[:, 0], validation.costs.problem_index
    costs = schedules.costs(validation.costs.values, validation.costs.ceiling)
    best = schedules[min(policies, key=lambda policy: costs[problem, policy[dimension, choice]].mean())]
    return state | {
        "hedge.dimensions": table.dimensions,
        "hedge.options": best.options,
        "hedge.shares": best.shares,
    }


def predict(model: Model, state: State, queries: Queries) -> Decision:
    """Return the model's decision, with each choice replaced by its schedule if the model hedges."""
    decision = model.predict(state, queries)
    if not model.hedge:
        return decision
    cells = nearest_dimension(queries.dimensions, state["hedge.dimensions"]), decision.options[:, 0]
    return replace(decision, options=state["hedge.options"][cells], shares=state["hedge.shares"][cells])
