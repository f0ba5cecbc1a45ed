"""Selection by recognition: classify the function, then choose the solver with the least expected cost."""

from itertools import product

import numpy as np

from optscape.core.arrays import Bools, Floats, Ints, State
from optscape.core.decision import Decision
from optscape.core.examples import Costs, Examples
from optscape.models.schedules import nearest_dimension

# Candidates for calibration: the share of the probability that is spread evenly over all functions, and the
# softmax temperature. The most cautious come first, so that they win a tie on the validation rows.
_UNIFORM_SHARES = (1.0, 0.3, 0.1, 1e-2, 1e-3, 1e-4, 1e-5, 0.0)
_TEMPERATURES = (3.0, 2.0, 1.5, 1.25, 1.0)
# The weight of a function's other dimensions in an estimated cost, for a solver that solved it in them all.
_PROVEN_WEIGHT = 0.7
# The same for a solver that merely solves the most other functions in this dimension.
_RELIABLE_WEIGHT = 0.3
# With estimated costs, smaller probabilities are dropped: times the penalty, they rule out every specialist.
_MIN_PROBABILITY = 3e-3


def cost_table(costs: Costs) -> State:
    """Tabulate each solver's cost by dimension and function, estimating the pairs that training lacks."""
    problems = costs.problems
    functions, dimensions = np.unique(problems["function"]), np.unique(problems["dimension"])
    table = np.empty((len(dimensions), len(functions), costs.values.shape[1]))
    for (d, dimension), (f, function) in product(enumerate(dimensions), enumerate(functions)):
        same_function, same_dimension = problems["function"] == function, problems["dimension"] == dimension
        known = costs.values[same_function & same_dimension]
        table[d, f] = known[0] if len(known) else _estimate(costs, same_function, same_dimension)
    measured = {"problems": problems, "measured": costs.values, "ceiling": np.array(costs.ceiling)}
    return {"dimensions": dimensions, "costs": table, **measured}


def _estimate(costs: Costs, same_function: Bools, same_dimension: Bools) -> Floats:
    """Estimate a missing problem's costs, from the problems that share its function or its dimension.

    Solvers fail as the dimension grows, so a solver counts as proven only if it also succeeded in a higher
    dimension. docs/methods.md states the rule.
    """
    solved = costs.values < costs.ceiling
    dimensions = costs.problems["dimension"]
    log_ratios = np.log(dimensions[same_function] / dimensions[same_dimension][0])
    nearness = log_ratios**-2 / (log_ratios**-2).sum()
    in_other_dimensions = (costs.values[same_function] ** nearness[:, None]).prod(axis=0)
    successes = solved[same_dimension].sum(axis=0)
    typical = (costs.values * solved)[same_dimension].sum(axis=0) / np.maximum(successes, 1)
    proven = solved[same_function].all(axis=0) & (log_ratios.max() > 0) & (successes > 0)
    typical = np.where(proven, typical, costs.values[same_dimension].mean(axis=0))
    weight = np.where(proven, _PROVEN_WEIGHT, _RELIABLE_WEIGHT)
    trusted = proven | (successes == successes.max())
    return np.where(trusted, in_other_dimensions**weight * typical ** (1 - weight), costs.ceiling)


def calibrate(state: State, logits: Floats, validation: Examples) -> State:
    """Choose the uniform share and the temperature with the least cost on the validation rows.

    The state holds that pair as `caution`, and any cutoff for small probabilities as `plausible`.
    """
    trained, held_out = state["problems"], validation.costs.problems
    if np.isin(held_out["function"], trained["function"]).all() and not np.isin(held_out, trained).any():
        # Known functions in new dimensions: too few problems to calibrate on, but they add to the table.
        costs = Costs(trained, state["measured"], np.arange(len(trained)), float(state["ceiling"]))
        both = Costs.joined(costs, validation.costs)
        # A network that has not even learned its training rows gets a uniform share of 1.
        untrained = state["history"][:, 0].min() > np.log(logits.shape[1]) / 2
        calibration = np.array([float(untrained), 1.0])
        return cost_table(both) | {"caution": calibration, "plausible": np.array(_MIN_PROBABILITY)}

    def cost(calibration: State) -> float:
        return validation.costs.mean(decide(state | calibration, logits, validation.dimensions).options[:, 0])

    return min(({"caution": np.array(pair)} for pair in product(_UNIFORM_SHARES, _TEMPERATURES)), key=cost)


def decide(state: State, logits: Floats, dimensions: Ints) -> Decision:
    """Choose the solver with the least expected cost. The confidence is its probability of being best."""
    uniform_share, temperature = state["caution"]
    probabilities = (1 - uniform_share) * softmax(logits / temperature) + uniform_share / logits.shape[1]
    cutoff = np.minimum(state.get("plausible", 0), probabilities.max(axis=1, keepdims=True))
    probabilities *= probabilities >= cutoff
    dimension_index = nearest_dimension(dimensions, state["dimensions"])
    options, confidence = np.empty(len(logits), dtype=int), np.empty(len(logits))
    for index, costs in enumerate(state["costs"]):
        rows = dimension_index == index
        options[rows] = (probabilities[rows] @ costs).argmin(axis=1)
        is_best = costs == costs.min(axis=1, keepdims=True)
        confidence[rows] = (probabilities[rows] * is_best.T[options[rows]]).sum(axis=1)
    return Decision.of(options, confidence=confidence)


def softmax(logits: Floats) -> Floats:
    """Return the softmax along the last axis, in float64."""
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True), dtype=np.float64)
    return weights / weights.sum(axis=-1, keepdims=True)
