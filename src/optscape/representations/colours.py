"""The colours of a map or a cloud: each point's value, or a simple model's residual at that point."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.representations.scaling import points_and_objectives
from optscape.representations.views import VIEWS, View

Misfit = Literal["linear_misfit", "separable_misfit", "quadratic_misfit"]
Colour = View | Misfit

# The colours span residuals from this many decades below the standard deviation of y up to that deviation.
_MISFIT_DECADES = 4


def coloured_points(batch: Batch, colours: Sequence[Colour]) -> tuple[Floats, Floats]:
    """Return x (B, n, D) in the unit cube and the colours (B, n, C) in [0, 1], the best point first.

    Ties are ordered by x, so the result does not depend on the order of the points.
    """
    if batch.y.shape[2] != 1 or not np.isfinite(batch.y).all():
        raise InputError("maps and clouds need one objective, with finite values")
    x, (y,) = points_and_objectives(batch, scaled=True)
    order = np.lexsort([*np.moveaxis(x, 2, 0), y], axis=1)
    x, y = np.take_along_axis(x, order[..., None], axis=1), np.take_along_axis(y, order, axis=1)
    return x, np.stack([VIEWS[name](y) if name in VIEWS else _misfit(x, y, name) for name in colours], axis=2)


def _misfit(x: Floats, y: Floats, model: str) -> Floats:
    """Return the size of each point's residual under a least-squares model, on a log scale in [0, 1]."""
    centred = 2 * x - 1
    terms = [np.ones((*y.shape, 1)), centred]
    if model != "linear_misfit":
        terms.append(centred**2)
    if model == "quadratic_misfit":
        terms += [centred[..., k : k + 1] * centred[..., :k] for k in range(1, x.shape[2])]
    design = np.concatenate(terms, axis=2)
    weights = np.linalg.solve(design.mT @ design + 1e-9 * np.eye(design.shape[2]), design.mT @ y[..., None])
    relative = np.abs(y - (design @ weights)[..., 0]) / np.maximum(y.std(axis=1, keepdims=True), 1e-300)
    return 1 + np.log10(np.clip(relative, 10.0**-_MISFIT_DECADES, 1)) / _MISFIT_DECADES
