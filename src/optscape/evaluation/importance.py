"""Permutation importance: how much more a model's choices cost when one feature is another row's."""

from collections.abc import Callable

import numpy as np
import pandas as pd
from scipy import stats

from optscape.core.arrays import Floats, Ints
from optscape.core.decision import Decision, schedule_cost
from optscape.core.examples import Examples, Queries, slices
from optscape.evaluation.comparison import holm

# The most feature values that a model gets in one call.
_VALUES_PER_CALL = 4_000_000


def cost_increases(
    predict: Callable[[Queries], Decision], held_out: Examples, donors: Floats, rng: np.random.Generator
) -> Floats:
    """Replace each feature of each row in turn by that of a random donor, and return the rise in cost.

    Parameters
    ----------
    predict : callable
        A fitted model.
    held_out : Examples
        N rows of F features that it was not fitted on.
    donors : ndarray of shape (M, F)
        The rows that lend their values. They should span all functions: where a fold holds one function,
        its own rows are so alike that an exchange among them would change nothing.
    rng : numpy.random.Generator

    Returns
    -------
    ndarray of shape (N, F)
    """
    (count, width), costs = held_out.inputs.shape, held_out.costs
    features, increases = np.arange(width), []
    for rows in slices(count, max(1, _VALUES_PER_CALL // width**2)):
        # Each row has a copy for each feature, and then one that stays as it is.
        copies = np.repeat(held_out.inputs[rows][:, None], width + 1, axis=1)
        copies[:, features, features] = donors[rng.integers(len(donors), size=(len(rows), width)), features]
        source = np.repeat(rows, width + 1)
        decision = predict(Queries(copies.reshape(-1, width), held_out.dimensions[source]))
        chosen = costs.values[costs.problem_index[source, None], decision.options]
        cost = schedule_cost(chosen, decision.shares, costs.ceiling).reshape(len(rows), -1)
        increases.append(cost[:, :-1] - cost[:, -1:])
    return np.concatenate(increases)


def importance(increases: Floats, functions: Ints) -> pd.DataFrame:
    """Average the result of `cost_increases` within each function and then over functions, and test it.

    The test is Student's, one-sided. A rank test would be misled by a useless feature, whose replacement
    often costs a little and now and then gains much.

    Returns
    -------
    DataFrame
        A row for each feature, with its `importance`, the 95% interval `low` to `high`, the `p_value`, and
        `p_holm`, which is corrected for the number of features.
    """
    means = pd.DataFrame(increases, dtype=float).groupby(functions).mean()
    mean, error, student = means.mean(), means.sem(), stats.t(max(1, len(means) - 1))
    margin, p_values = error * student.ppf(0.975), np.nan_to_num(student.sf(mean / error), nan=1)
    bounds = {"low": mean - margin, "high": mean + margin}
    return pd.DataFrame({"importance": mean, **bounds, "p_value": p_values, "p_holm": holm(p_values)})
