"""The model of each solver's remaining gain: its inputs, and what it predicts from them."""

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.solve.selection.network import Network
from optscape.solve.selection.state import OWN_DURATIONS, RunState, prolonged

#: A gain is predicted for each stretch of a solver's further evaluations. These are their ends and their
#: middles on a log scale, in evaluations for each variable.
STRETCHES = np.array([0, 2, 8, 25, 80, 250])
MIDDLES = np.array([1, 4, 15, 50, 150])
#: Of each solver's features, those that the model also sees when it judges the others.
SEEN_BY_OTHERS = [1, 2, 5, 10]


def inputs(whole: Floats, own: Floats) -> Floats:
    """The model's rows (..., solvers, inputs - 1) for the features of `RunState`, without the stretch."""
    *states, solvers, _ = own.shape
    holder = np.einsum("...k,...kf->...f", own[..., 0], own[..., 1:])
    seen = own[..., SEEN_BY_OTHERS].reshape(*states, solvers * len(SEEN_BY_OTHERS))
    common = np.concatenate([whole, holder, own[..., 0], seen], -1)
    rows = np.empty((*states, solvers, solvers + own.shape[-1] + common.shape[-1]), own.dtype)
    rows[..., :solvers] = np.eye(solvers)
    rows[..., solvers : -common.shape[-1]] = own
    rows[..., -common.shape[-1] :] = common[..., None, :]
    return rows


def ahead(rows: Floats, solvers: int, stretches: Ints) -> Floats:
    """Append a stretch to each row, and set its solver's counts as if it had got there without a gain."""
    middles, counts = MIDDLES[stretches, None].astype(rows.dtype), np.add(solvers, OWN_DURATIONS)
    rows = np.column_stack([rows, np.log(middles / 10) / 2])
    rows[:, counts] = prolonged(rows[:, counts], middles)
    return rows


def rates(network: Network, state: RunState) -> Floats:
    """Each solver's gain for an evaluation, over the length of run that suits it best within the budget.

    As in a Gittins index, a solver that needs a run-up is judged by a long run, and one that is about to gain
    by a short one. The mean over the training runs is 1.
    """
    solvers, count = len(rows := inputs(*state.features())), len(MIDDLES)
    each = ahead(rows.repeat(count, axis=0), solvers, np.arange(solvers * count) % count)
    ends = np.minimum(STRETCHES, state.left_per_variable)
    gains = np.exp(network(each).reshape(solvers, count)) * (ends[1:] - ends[:-1])
    return (gains.cumsum(axis=1) / ends[1:]).max(axis=1)
