"""Tunes the constants of the fixed and the learned allocation alike, from runs that drew them at random."""

from collections.abc import Hashable, Sequence

import numpy as np

from optscape.core.arrays import Floats
from optscape.solve.selection.policy import Policy

#: Besides each solver's share or weight, these are tuned.
FIXED_CONSTANTS = ("opening", "patience", "lead_share", "lead_duration", "share_half_life")
LEARNED_CONSTANTS = ("opening", "optimism", "sharpness", "floor")
#: The standard deviation of the logarithm of a drawn constant. An exponent needs a smaller one.
DEVIATION = 1.0
SHARPNESS_DEVIATION = 0.4
#: A tuned constant lies within so many deviations of the middle of the latest draws.
LARGEST_MOVE = 1.25
#: The prior's weight, in runs, on a constant having no effect.
RIDGE = 30


def constants_of(policy: Policy, learned: bool) -> Floats:
    """The logarithms of the constants of a policy's learned or fixed allocation."""
    if learned:
        weights = [policy.hedge.weights.get(name, 1) for name in policy.solvers]
        return np.log([*weights, *(getattr(policy.hedge, name) for name in LEARNED_CONSTANTS)])
    return np.log([*policy.shares.values(), *(getattr(policy.allocation, name) for name in FIXED_CONSTANTS)])


def with_constants(policy: Policy, learned: bool, constants: Floats) -> Policy:
    """The policy with other `constants_of`."""
    weights, others = np.split(np.exp(constants), [len(policy.solvers)])
    shares = dict(zip(policy.solvers, (weights / weights.sum()).tolist(), strict=True))
    rules, names = (policy.hedge, LEARNED_CONSTANTS) if learned else (policy.allocation, FIXED_CONSTANTS)
    settings = {
        name: max(1, round(value)) if type(rules).model_fields[name].annotation is int else value
        for name, value in zip(names, others.tolist(), strict=True)
    }
    if learned:
        return policy.model_copy(update={"hedge": rules.replace(weights=shares, **settings)})
    return policy.model_copy(update={"shares": shares, "allocation": rules.replace(**settings)})


def drawn(policy: Policy, learned: bool, rng: np.random.Generator) -> Floats:
    """Constants at random around a policy's."""
    middle = constants_of(policy, learned)
    return _centred(middle + _deviations(len(middle), learned) * rng.standard_normal(len(middle)), learned)


def best_constants(
    constants: Floats, costs: Floats, groups: Sequence[Hashable], weights: Floats, learned: bool
) -> Floats:
    """The constants that cost least, by a parabola in each, fitted to the differences within groups.

    Parameters
    ----------
    constants : ndarray of shape (runs, constants)
    costs, weights : ndarray of shape (runs,)
    groups : sequence
        Equal for the runs that share a problem, a budget and an opening.
    learned : bool
        Whether they are the constants of the learned allocation.
    """
    middle, deviations = constants.mean(axis=0), _deviations(constants.shape[1], learned)
    z = (constants - middle) / deviations
    table = np.column_stack([z, z**2, costs])
    numbers = {group: number for number, group in enumerate(groups)}
    rows = np.array([numbers[group] for group in groups])
    sums = np.zeros_like(table)
    np.add.at(sums, rows, table)
    table -= sums[rows] / np.bincount(rows)[rows, None]
    design, weighted = table[:, :-1], table[:, :-1].T * weights / weights.mean()
    fit = np.linalg.solve(weighted @ design + RIDGE * np.eye(len(weighted)), weighted @ table[:, -1])
    slopes, curvatures = np.split(fit, 2)
    # A slope that is small beside its standard error moves nothing far.
    error = np.std(table[:, -1] - design @ fit) * np.sqrt(2 / len(costs))
    moves = -slopes / (2 * np.maximum(curvatures, 0) + 3 * error + 1e-12)
    return middle + deviations * moves.clip(-LARGEST_MOVE, LARGEST_MOVE)


def _deviations(count: int, learned: bool) -> Floats:
    deviations = np.full(count, DEVIATION)
    if learned:
        deviations[LEARNED_CONSTANTS.index("sharpness") - len(LEARNED_CONSTANTS)] = SHARPNESS_DEVIATION
    return deviations


def _centred(constants: Floats, learned: bool) -> Floats:
    """Only the ratios of the solvers' weights matter, so their logarithms are given a mean of 0."""
    weights, others = np.split(constants, [-len(LEARNED_CONSTANTS if learned else FIXED_CONSTANTS)])
    return np.concatenate([weights - weights.mean(), others])
