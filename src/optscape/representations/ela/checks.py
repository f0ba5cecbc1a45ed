"""Validation of the samples that the features are computed from."""

import numpy as np
from numpy.typing import ArrayLike

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.representations.ela.meta import max_terms

MAX_POINTS = 20_000
MAX_DIMENSION = 1_000
#: The memory allowed for the largest `ela_meta` design matrix and its factorisation.
MAX_MODEL_BYTES = 1.7e9


def as_samples(X: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    """Convert to float64 arrays: X (n, D) and y (n,), or X (B, n, D) and y (B, n)."""
    points, values = _as_floats(X, "X"), _as_floats(y, "y")
    if points.ndim not in (2, 3):
        hint = "; for one variable, pass X.reshape(-1, 1)" if points.ndim == 1 else ""
        raise InputError(f"X must have shape (n, D) or (B, n, D), not {points.shape}{hint}")
    shape = points.shape[:-1]
    if values.shape not in (shape, (*shape, 1)):
        raise InputError(
            f"X has shape {points.shape}, so y needs one value for each point, shape {shape}, "
            f"not {values.shape}"
        )
    return points, values.reshape(shape)


def _as_floats(values: ArrayLike, name: str) -> Floats:
    try:
        array = np.asarray(values)
        if array.dtype.kind in "cmM":
            raise TypeError(f"its type is {array.dtype}")
        floats = array.astype(np.float64, copy=False)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"{name} must be a rectangular array of real numbers: {error}") from None
    return np.where(values.mask, np.nan, floats) if isinstance(values, np.ma.MaskedArray) else floats


def check(x: Floats, y: Floats) -> None:
    """Raise an `InputError` if the samples x (B, n, D) and y (B, n) are empty, too large or not finite."""
    batch, size, dimension = x.shape
    if not size or not dimension:
        raise InputError(f"a sample needs at least one point and one variable, not {size} and {dimension}")
    if size > MAX_POINTS:
        raise InputError(f"{size:,} points exceed the limit of {MAX_POINTS:,}; pass a random subset")
    if dimension > MAX_DIMENSION:
        raise InputError(
            f"{dimension:,} variables exceed the limit of {MAX_DIMENSION:,}; each row of X must be a point"
        )
    terms = max_terms(size, dimension)
    if (needed := 2 * 8 * terms * size) > MAX_MODEL_BYTES:
        raise InputError(
            f"{size:,} points in {dimension}-D need {needed / 1e9:.2f} GB for a model of {terms:,} terms, "
            f"over the limit of {MAX_MODEL_BYTES / 1e9} GB; pass fewer points"
        )
    for name, values in (("X", x), ("y", y)):
        finite = np.isfinite(values)
        if not finite.all():
            place = tuple(np.argwhere(~finite)[0])
            sample = f" of sample {place[0]}" if batch > 1 else ""
            raise InputError(
                f"{name} is {values[place]} in row {place[1]}{sample} (counting from 0); "
                "features need finite values, so drop or replace that row"
            )
