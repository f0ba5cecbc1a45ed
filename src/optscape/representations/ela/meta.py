"""The `ela_meta` set: how well linear and quadratic models fit (Mersmann et al., 2011)."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.compiled import in_place
from optscape.representations.ela.least_squares import fit
from optscape.representations.ela.moments import centred, mean
from optscape.representations.ela.samples import Columns, Samples


def compute(samples: Samples) -> Columns:
    """Return the adjusted R² of four models, and statistics of their coefficients."""
    size, dimension, y = samples.size, samples.dimension, samples.y_centred
    total = np.square(y).sum(-1)
    undefined = np.full(total.shape, np.nan)

    def adjusted_r2(residual: Floats, terms: int) -> Floats:
        dof = size - terms - 1
        return 1 - residual / total * (size - 1) / dof if dof > 0 else undefined

    def with_interactions(base: Floats) -> Floats:
        terms = _count_with_interactions(base.shape[1])
        return adjusted_r2(fit(_interaction_terms(base), y)[1], terms) if terms + 1 < size else undefined

    # Standardising x changes no model's fit, and keeps its equations well conditioned.
    linear, spread = samples.x_standard, samples.x_spread[:, None]
    quadratic = np.concatenate([linear, centred(np.square(linear))], axis=1)

    # With too few points the coefficients of least norm stand in, and those depend on the units of x.
    if size > dimension:
        slopes, linear_residual = fit(linear, y)
        slopes /= spread
    else:
        slopes, linear_residual = fit(samples.x_centred, y)
    if size > 2 * dimension:
        coefficients, quadratic_residual = fit(quadratic, y)
        curvatures = np.abs(coefficients[..., dimension:]) / np.square(spread)
    else:
        coefficients, quadratic_residual = fit(_raw_quadratic(samples), y)
        curvatures = np.abs(coefficients[..., dimension:])

    intercept = mean(samples.y) - (slopes * mean(samples.x)[:, None]).sum(-1)
    smallest, largest = np.abs(slopes).min(-1), np.abs(slopes).max(-1)
    return {
        "lin_simple.adj_r2": adjusted_r2(linear_residual, dimension),
        "lin_simple.intercept": intercept * samples.y_unit,
        "lin_simple.coef.min": smallest * samples.y_unit / samples.x_unit,
        "lin_simple.coef.max": largest * samples.y_unit / samples.x_unit,
        "lin_simple.coef.max_by_min": largest / smallest,
        "lin_w_interact.adj_r2": with_interactions(linear),
        "quad_simple.adj_r2": adjusted_r2(quadratic_residual, 2 * dimension),
        "quad_simple.cond": curvatures.max(-1) / curvatures.min(-1),
        "quad_w_interact.adj_r2": with_interactions(quadratic),
    }


def max_terms(size: int, dimension: int) -> int:
    """Return the number of terms of the largest model that is fitted to a sample of this shape."""
    optional = _count_with_interactions(dimension), _count_with_interactions(2 * dimension)
    return max([2 * dimension, *(terms for terms in optional if terms + 1 < size)])


def _count_with_interactions(terms: int) -> int:
    return terms * (terms + 1) // 2


def _raw_quadratic(samples: Samples) -> Floats:
    """Return x and x², centred and in the caller's units up to a common factor."""
    x, first, unit = samples.x, samples.x[..., :1], samples.x_unit[..., None]
    squares = centred((x - first) * (x + first))
    return np.concatenate([samples.x_centred / np.maximum(unit, 1), squares * np.minimum(unit, 1)], axis=1)


def _interaction_terms(base: Floats) -> Floats:
    """Return a constant, the terms of `base` (B, p, n), and their pairwise products."""
    batch, count, size = base.shape
    terms = np.empty((batch, 1 + _count_with_interactions(count), size))
    _fill_interaction_terms(base, terms)
    return terms


@in_place
def _fill_interaction_terms(base: Floats, terms: Floats) -> None:
    batch, count, size = base.shape
    for b in range(batch):
        for k in range(size):
            terms[b, 0, k] = 1.0
        row = 1
        for i in range(count):
            for k in range(size):
                terms[b, row, k] = base[b, i, k]
            for j in range(i):
                for k in range(size):
                    terms[b, row + 1 + j, k] = base[b, i, k] * base[b, j, k]
            row += 1 + i
