"""The instance space: a plane in which the training rows' features vary most."""

from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from optscape.core.arrays import Floats


class Projection(NamedTuple):
    """The first two principal components of robustly scaled features.

    Landscape features span many orders of magnitude, so each is centred on its median, divided by its
    interquartile range, and compressed by arcsinh. Unlike ranks, that leaves a new row free to lie outside.

    Attributes
    ----------
    median, spread : ndarray of shape (F,)
        The spread is infinite for a feature that does not vary, which thus plays no part.
    mean : ndarray of shape (F,)
        The mean of the compressed features.
    axes : ndarray of shape (F, 2)
        The components, as weights of the compressed features.
    explained : ndarray of shape (2,)
        The share of the variance along each.
    """

    median: Floats
    spread: Floats
    mean: Floats
    axes: Floats
    explained: Floats

    @classmethod
    def fit(cls, train: Floats) -> Self:
        """Fit it to training rows of shape (N, F). An undefined value counts as the median."""
        frame = pd.DataFrame(np.where(np.isfinite(train), train, np.nan), dtype=float)
        least, low, median, high, most = np.nan_to_num(frame.quantile([0, 0.25, 0.5, 0.75, 1]).to_numpy())
        spread = np.select([high > low, most > least], [high - low, most - least], np.inf)
        compressed = _compressed(train, median, spread)
        mean, deviation = compressed.mean(axis=0), compressed.std(axis=0)
        deviation[deviation == 0] = 1
        _, singular, components = np.linalg.svd((compressed - mean) / deviation, full_matrices=False)
        # A single row or feature has one component, and the second is then 0.
        axes = np.pad(components[:2], [(0, 1), (0, 0)])[:2].T / deviation[:, None]
        shares = singular**2 / ((singular**2).sum() or 1)
        return cls(median, spread, mean, axes, np.append(shares, 0)[:2])

    def __call__(self, rows: Floats) -> Floats:
        """Return the rows' places in the plane, with shape (N, 2)."""
        return (_compressed(rows, self.median, self.spread) - self.mean) @ self.axes


def _compressed(rows: Floats, median: Floats, spread: Floats) -> Floats:
    return np.arcsinh((np.where(np.isfinite(rows), rows, median) - median) / spread)
