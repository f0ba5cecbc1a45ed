"""Tunes the constants of the fixed and the learned allocation alike, from runs that drew them at random."""

from collections.abc import Hashable, Sequence

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.component import Component
from optscape.solve.selection.policy import Policy

#: The fixed allocation has each solver's share tuned too. A tuned weight for each solver of the learned one
#: fitted the training suites, and lost on others.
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
        return np.log([getattr(policy.hedge, name) for name in LEARNED_CONSTANTS])
    return np.log([*policy.shares.values(), *(getattr(policy.allocation, name) for name in FIXED_CONSTANTS)])


def with_constants(policy: Policy, learned: bool, constants: Floats) -> Policy:
    """The policy with other `constants_of`."""
    if learned:
        return policy.model_copy(update={"hedge": _with(policy.hedge, LEARNED_CONSTANTS, constants)})
    logs, others = np.split(constants, [len(policy.solvers)])
    shares = dict(zip(policy.solvers, (np.exp(logs) / np.exp(logs).sum()).tolist(), strict=True))
    allocation = _with(policy.allocation, FIXED_CONSTANTS, others)
    return policy.model_copy(update={"shares": shares, "allocation": allocation})


def drawn(policy: Policy, learned: bool, rng: np.random.Generator) -> Floats:
    """Constants at random around a policy's."""
    middle = constants_of(policy, learned)
    constants = middle + _deviations(len(middle), learned) * rng.standard_normal(len(middle))
    if not learned:  # Only the ratios of the shares matter, so their logarithms are given a mean of 0.
        constants[: len(policy.solvers)] -= constants[: len(policy.solvers)].mean()
    return constants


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
        deviations[LEARNED_CONSTANTS.index("sharpness")] = SHARPNESS_DEVIATION
    return deviations


def _with(rules: Component, names: Sequence[str], constants: Floats) -> Component:
    """The rules with these settings, from their logarithms."""
    fields, values = type(rules).model_fields, zip(names, np.exp(constants).tolist(), strict=True)
    return rules.replace(**{k: max(1, round(v)) if fields[k].annotation is int else v for k, v in values})
