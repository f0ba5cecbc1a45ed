"""The first points of a local search, which also show which variables each output depends on."""

import math

import numpy as np
from scipy.linalg import null_space

from optscape.core.arrays import Floats
from optscape.core.history import Evaluation
from optscape.optimizers.constrained.chart import Chart
from optscape.optimizers.constrained.models import Models
from optscape.optimizers.constrained.outputs import Layout, outputs_of
from optscape.optimizers.speculation import Speculation

#: With fewer variables, every output is taken to depend on all.
LEAST_FOR_SPARSITY = 4
#: A change of an output below this share of its largest is put down to rounding.
NEGLIGIBLE = 1e-10
#: A known point is of no use to the first models if it changes an output by so many times what is usual.
OUTLIER = 3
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


def first_models_at_once(
    chart: Chart, start: Evaluation, known: list[Evaluation], length: float, rng: np.random.Generator
) -> tuple[Models, Evaluation] | None:
    """As `first_models`, for many workers and real variables. It looks for no sparsity, and so saves rounds.

    Moves are made only where the `known` points leave directions open, and it waits for no more answers
    than span them all. None if they do not.
    """
    objective, v = chart.objective, chart.of(start.x)
    calls, size, lengths, found = Speculation(objective), len(v), length * chart.ranges(v), list[Evaluation]()

    def open_directions(answers: list[Evaluation]) -> Floats:
        found.extend(each for each in answers if not each.failed and Layout.of(each) == Layout.of(start))
        moves = (chart.of(np.array([start.x, *(each.x for each in found)])) - v) / lengths
        return null_space(moves, rcond=1e-3).T

    def spanned(_: object) -> bool:
        answers = [each.evaluation for each in calls.collect() if each.evaluation]
        return bool(answers) and not len(open_directions(answers))

    if len(directions := open_directions(_without_outliers(start, known))):
        spare = rng.standard_normal((objective.allotted, size)) / math.sqrt(size)
        moves = np.vstack([directions * rng.choice([-1, 1], (len(directions), 1)), spare]) * lengths
        calls.offer(chart.points(chart.inward(v, moves)), spanned)
        if len(open_directions([each.evaluation for each in calls.collect() if each.evaluation])):
            return None
    models = Models(v, values := outputs_of(start), np.ones((len(values), size), dtype=bool))
    for each in found:
        models.add(chart.of(each.x), outputs_of(each))
    return models, start


def _without_outliers(start: Evaluation, known: list[Evaluation]) -> list[Evaluation]:
    """The other known points, but for any so far out that the outputs are nothing like linear on the way."""
    layout, values = Layout.of(start), outputs_of(start)
    if not (
        others := [each for each in known if not (each is start or each.failed) and Layout.of(each) == layout]
    ):
        return []
    changes = np.abs(np.array([outputs_of(each) for each in others]) - values)
    usual = np.abs(values) + np.quantile(changes, 0.25, axis=0)
    if layout.residuals:  # They share a unit, and a single one may be near 0 by chance.
        usual[: layout.residuals] = usual[: layout.residuals].max()
    return [each for each, row in zip(others, changes, strict=True) if (row <= OUTLIER * usual).all()]
