"""The sequential selector's stopping rule: stop once an evaluation costs more than it is expected to save.

A rule is a pair (rate, decay). It assumes that, after `spent` evaluations, one more removes the fraction
`rate / spent**decay` of the expected regret.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Bools, Floats, Ints

_CANDIDATE_RULES = [(0.0, 0.0), *product(np.geomspace(1e-4, 30, 23), (0.0, 1.0, 2.0))]


class Forecast(NamedTuple):
    """What the selector expects for each of N rows after each of T blocks.

    Attributes
    ----------
    schedule : ndarray of int, shape (N, T)
        The schedule with the least expected cost.
    regret : ndarray, shape (N, T)
        That expected cost, less the cost of the best solver.
    price : ndarray, shape (N, T)
        The expected cost of one more evaluation.
    """

    schedule: Ints
    regret: Floats
    price: Floats


def gain_rate(rule: Floats, spent: Floats) -> Floats:
    """Return the fraction of the regret that one more evaluation removes, according to the rule."""
    return rule[0] / spent ** rule[1]


def stops(forecast: Forecast, rate: Floats) -> Bools:
    """Return, for each row and block, whether one more evaluation would cost at least what it saves."""
    return forecast.regret * rate <= forecast.price


def last_block(stops: Bools) -> Ints:
    """Return each row's first block at which it stops, or the last block if it never does."""
    return np.where(stops.any(axis=1), stops.argmax(axis=1), stops.shape[1] - 1)


def learn(forecast: Forecast, spent: Floats, totals: Floats) -> tuple[float, Floats]:
    """Return the least mean cost of any rule, and that rule.

    `totals` (N, T) is the true cost of stopping after each block, probing included.
    """
    rules, rows = np.array(_CANDIDATE_RULES), np.arange(len(totals))
    means = [totals[rows, last_block(stops(forecast, gain_rate(rule, spent)))].mean() for rule in rules]
    return float(np.min(means)), rules[np.argmin(means)]
