"""The model of each solver's remaining gain: its inputs, and what it predicts from them."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.solve.selection.network import Network

#: How far ahead a solver's gain is predicted: its own further evaluations, over the run's so far.
HORIZONS = np.array([0.05, 0.4, 3.0])
#: Of each solver's features, those that the model also sees when it judges the others.
SEEN_BY_OTHERS = [1, 2, 5, 10]


def inputs(whole: Floats, own: Floats) -> Floats:
    """The model's rows (..., solvers, inputs - 1) for the features of `RunState`, without the horizon."""
    *states, solvers, _ = own.shape
    holder = np.einsum("...k,...kf->...f", own[..., 0], own[..., 1:])
    seen = own[..., SEEN_BY_OTHERS].reshape(*states, solvers * len(SEEN_BY_OTHERS))
    common = np.concatenate([whole, holder, own[..., 0], seen], -1)
    rows = np.empty((*states, solvers, solvers + own.shape[-1] + common.shape[-1]), own.dtype)
    rows[..., :solvers] = np.eye(solvers)
    rows[..., solvers : -common.shape[-1]] = own
    rows[..., -common.shape[-1] :] = common[..., None, :]
    return rows


def with_horizon(rows: Floats, horizon: Floats) -> Floats:
    """Append each row's horizon to it."""
    return np.column_stack([rows, np.log(horizon).astype(rows.dtype) / 2])


def log_rates(network: Network, whole: Floats, own: Floats) -> Floats:
    """The logarithm of each solver's gain for an evaluation, over the horizon that suits it best.

    As in a Gittins index, a solver that needs a long run-up is judged by a long horizon, and one that is
    about to gain by a short one.
    """
    rows = inputs(whole, own)
    each = with_horizon(rows.repeat(len(HORIZONS), axis=0), np.tile(HORIZONS, len(rows)))
    return network(each).reshape(len(rows), -1).max(axis=1)
