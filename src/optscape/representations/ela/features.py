"""`optscape.features`: all 61 ELA features of one sample or of many."""

from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from threadpoolctl import ThreadpoolController

from optscape.core.arrays import Floats
from optscape.representations.ela import (
    dispersion,
    distribution,
    fitness_distance,
    information,
    level,
    meta,
    nearest_better,
    pca,
)
from optscape.representations.ela.checks import as_samples, check
from optscape.representations.ela.names import NAMES, SETS
from optscape.representations.ela.samples import Samples
from optscape.representations.views import View

SET_MODULES = meta, distribution, level, nearest_better, dispersion, information, pca, fitness_distance
#: Samples are processed in chunks whose largest array holds about this many numbers.
CHUNK_VALUES = 2**20

# Made after the imports above, which load the BLAS libraries that it looks for.
_THREADS = ThreadpoolController()


def features(X: ArrayLike, y: ArrayLike) -> dict[str, Any]:
    """Compute the 61 exploratory landscape analysis (ELA) features of a sample.

    The sample is used as it is, without scaling, and the order of its rows does not matter.

    Parameters
    ----------
    X : array_like of shape (n, D) or (B, n, D)
        The n points of one sample in D dimensions, or those of B samples of the same shape.
    y : array_like of shape (n,) or (B, n)
        The function's value at each point. Lower is better.

    Returns
    -------
    dict
        The features under pflacco's names, such as `ela_meta.lin_simple.adj_r2`. Each is a float for one
        sample, or an array (B,) for several. A feature that the sample leaves undefined is NaN.

    Raises
    ------
    ValueError
        If the shapes do not match, a value is not finite, or the sample is too large (over 20,000 points,
        1,000 variables, or 1.7 GB for its quadratic model).

    Examples
    --------
    >>> X = np.random.default_rng(0).uniform(-5, 5, (100, 2))
    >>> found = features(X, X[:, 0] ** 2 + 10 * X[:, 1] ** 2)
    >>> len(found), round(found["ela_meta.quad_simple.cond"], 6)
    (61, 10.0)
    """
    points, values = as_samples(X, y)
    if points.ndim == 2:
        return dict(zip(NAMES, table(points[None], values[None])[0, 0].tolist(), strict=True))
    return dict(zip(NAMES, table(points, values)[:, 0].T.copy(), strict=True))


def table(x: Floats, y: Floats, views: tuple[View, ...] = ("linear",)) -> Floats:
    """Return the features (B, V, 61) of float64 samples x (B, n, D) and y (B, n), for each view of y."""
    check(x, y)
    batch, size, dimension = x.shape
    found = np.empty((batch, len(views), len(NAMES)))
    step = max(1, CHUNK_VALUES // (max(size, dimension) * meta.max_terms(size, dimension)))
    # With more threads BLAS sums in another order, and the last digits would depend on the machine's load.
    with _THREADS.limit(limits=1, user_api="blas"), np.errstate(all="ignore"):
        for start in range(0, batch, step):
            chunk = slice(start, start + step)
            samples = Samples(x[chunk], y[chunk], views)
            columns = {name: part for module in SET_MODULES for name, part in module.compute(samples).items()}
            for target, name in zip(found[chunk].transpose(2, 0, 1), chain(*SETS.values()), strict=True):
                target[...] = columns[name]
    found[np.isinf(found)] = np.nan
    return found
