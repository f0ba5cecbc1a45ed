"""All 61 features of one sample or of many."""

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

COMPUTE = {
    "ela_meta": meta.compute,
    "ela_distr": distribution.compute,
    "ela_level": level.compute,
    "nbc": nearest_better.compute,
    "disp": dispersion.compute,
    "ic": information.compute,
    "pca": pca.compute,
    "fitness_distance": fitness_distance.compute,
}

#: Samples go through in chunks whose largest array holds about this many numbers.
CHUNK = 2**20

# Made after the imports above, which load the BLAS libraries that it looks for.
_THREADS = ThreadpoolController()


def features(X: ArrayLike, y: ArrayLike) -> dict[str, Any]:
    """The 61 landscape features of points X (n, D) with values y (n,), under pflacco's names.

    >>> X = np.random.default_rng(0).uniform(-5, 5, (100, 2))
    >>> found = features(X, X[:, 0] ** 2 + 10 * X[:, 1] ** 2)
    >>> len(found), round(found["ela_meta.quad_simple.cond"], 6)
    (61, 10.0)

    Lower y is better. The sample is taken as it is, without scaling, and the order of its rows does not
    matter. A feature that the sample leaves undefined is NaN. For many samples of one shape, pass
    X (B, n, D) and y (B, n), and get an array (B,) for each name.
    """
    points, values = as_samples(X, y)
    if points.ndim == 2:
        return dict(zip(NAMES, table(points[None], values[None])[0, 0].tolist(), strict=True))
    return dict(zip(NAMES, table(points, values)[:, 0].T.copy(), strict=True))


def table(x: Floats, y: Floats, views: tuple[View, ...] = ("linear",)) -> Floats:
    """The features (B, V, 61) of float64 samples x (B, n, D) and y (B, n), for each view of y."""
    check(x, y)
    batch, size, dimension = x.shape
    found = np.empty((batch, len(views), len(NAMES)))
    step = max(1, CHUNK // (max(size, dimension) * meta.most_terms(size, dimension)))
    # With more threads BLAS sums in another order, and the last digits would depend on the machine's load.
    with _THREADS.limit(limits=1, user_api="blas"), np.errstate(all="ignore"):
        for start in range(0, batch, step):
            chunk = slice(start, start + step)
            samples = Samples(x[chunk], y[chunk], views)
            index = 0
            for group, names in SETS.items():
                columns = COMPUTE[group](samples)
                for name in names:
                    found[chunk, :, index] = columns[name]
                    index += 1
    found[np.isinf(found)] = np.nan
    return found
