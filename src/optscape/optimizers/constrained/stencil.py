"""The first points of a local search, which also show which variables each output depends on."""

import math

import numpy as np
from scipy.linalg import null_space

from optscape.core.arrays import Floats
from optscape.core.history import Evaluation
from optscape.optimizers.constrained.chart import Chart
from optscape.optimizers.constrained.models import Models
from optscape.optimizers.constrained.outputs import outputs_of

#: With fewer variables, every output is taken to depend on all.
LEAST_FOR_SPARSITY = 4
#: A change of an output below this share of its largest is put down to rounding.
NEGLIGIBLE = 1e-10
#: Where a move fails, these multiples of it are tried in turn.
RETRIES = (1, -1, 0.03, -0.03)


def first_models(
    chart: Chart, start: Evaluation, length: float, normals: Floats, special: bool, rng: np.random.Generator
) -> tuple[Models, Evaluation] | None:
    """Evaluate one move along each variable, in one batch, and give linear models with their centre.

    Parameters
    ----------
    length : float
        A move's share of its variable's range.
    normals : ndarray of shape (k, n)
        The gradients of the known equalities. The moves keep to those, so k fewer are needed.
    special : bool
        Whether the start may hide a dependence, as x·y does at 0. The moves then start from a point nearby.

    Returns
    -------
    tuple or None
        None if every move fails.
    """
    objective, v = chart.objective, chart.of(start.x)
    size, found = len(v), []
    lengths = np.maximum(length * chart.ranges(v), chart.spacings) * rng.choice([-1, 1], size)
    sparse = size >= LEAST_FOR_SPARSITY and not len(normals)
    if sparse and special and not chart.spacings.all():
        shift = np.where(chart.spacings, 0, lengths) * rng.uniform(0.5, 1, size) / math.sqrt(size)
        [near] = objective.evaluate(chart.points(v + (chart.inward(v, np.diag(shift)) - v).sum(axis=0)[None]))
        if not near.failed:
            found, start, v = [start], near, chart.of(near.x)
    directions = null_space(normals * lengths).T if len(normals) else np.eye(size)
    moves = chart.inward(v, directions * lengths) - v
    values = outputs_of(start)
    changes = np.zeros((len(values), size))
    seen = np.zeros(size, dtype=bool)
    for factor in RETRIES:
        answers = objective.evaluate(chart.points(v + factor * moves))
        moved = np.abs(chart.of(np.reshape([each.x for each in answers], (-1, len(start.x)))) - v)
        moved = moved > 1e-4 * np.abs(lengths)
        useful = moved.any(axis=1) & np.array([not each.failed for each in answers], dtype=bool)
        for row in np.flatnonzero(useful):
            found.append(answers[row])
            changes[:, moved[row]] += np.abs(outputs_of(answers[row]) - values)[:, None]
            seen |= moved[row]
        if not len(moves := moves[~useful]):
            break
    if not seen.any():
        return None
    depends = changes > NEGLIGIBLE * changes.max(axis=1, keepdims=True)
    # An output that has not changed at all may be on a plateau.
    models = Models(v, values, depends | ~seen | ~depends.any(axis=1, keepdims=True) | (not sparse))
    for each in found:
        models.add(chart.of(each.x), outputs_of(each))
    return models, start
