"""The quadratic surrogate of `SurrogateCmaes`, after Hansen's lq-CMA-ES."""

import math

import numpy as np
from scipy.linalg.lapack import dposv

from optscape.core.arrays import Floats
from optscape.optimizers.distribution import Distribution
from optscape.optimizers.quadratic import MOST_MODELLED
from optscape.optimizers.trust_region import best_step

# With more variables the model is diagonal: it has only squares, along the distribution's axes.
_MAX_FULL_DIMENSION = 12
# Kendall's τ is computed on at least this many points.
_MIN_TAU_POINTS = 12


class Surrogate:
    """A quadratic model of the latest evaluations, in the whitened coordinates of the `distribution`."""

    def __init__(self, distribution: Distribution) -> None:
        dimension = distribution.dimension
        self._distribution = distribution
        self._squares = np.diag_indices(dimension)
        self._products = np.triu_indices(dimension) if dimension <= _MAX_FULL_DIMENSION else self._squares
        self._terms = 1 + dimension + len(self._products[0])
        self._capacity = 2 * self._terms + distribution.population
        self._points: Floats = np.empty((0, dimension))
        self._values: Floats = np.empty(0)

    def add(self, points: Floats, values: Floats) -> None:
        """Add evaluations to the training data, dropping failed ones and the oldest."""
        finite = values < np.inf
        self._points = np.concatenate([points[finite], self._points])[: self._capacity]
        self._values = np.concatenate([values[finite], self._values])[: self._capacity]

    def fit(self) -> bool:
        """Fit the model by least squares, with more weight on better points. Return whether that worked."""
        count, dimension = self._points.shape
        if count <= 2 * dimension + 3 or dimension > MOST_MODELLED:
            return False
        self._pairs = self._products if count > 1.3 * self._terms else self._squares
        weights = 1 / (1 + self._values.argsort().argsort() / count)
        design = self._design(self._points) * weights[:, None]
        normal = design.T @ design
        normal.flat[:: len(normal) + 1] *= 1 + 1e-10
        _, self._coefficients, failed = dposv(normal, (self._values - self._values.min()) * weights @ design)
        return not failed and math.isfinite(self._coefficients.sum())

    def __call__(self, points: Floats) -> Floats:
        """Predict the values of points (n, D), up to an additive constant."""
        return self._design(points) @ self._coefficients

    def optimum(self) -> Floats:
        """Return the model's minimum within about one sampling radius of the mean."""
        mean, whitening = self._distribution.mean, self._distribution.whitening
        dimension, radius = len(mean), 0.7 * (self._distribution.chi_n + 1)
        slope = self._coefficients[1 : dimension + 1]
        upper, step = np.zeros((dimension, dimension)), np.empty(dimension)
        upper[self._pairs] = self._coefficients[dimension + 1 :]
        hessian, metric = whitening @ (upper + upper.T) @ whitening.T, whitening @ whitening.T
        best_step(whitening @ slope, hessian, metric, radius, mean, math.hypot(*slope) / radius, step)
        return mean + step

    def kendall_tau(self, points: Floats, values: Floats) -> float:
        """Return the rank correlation of predictions and values, on these new points and the latest ones."""
        older = max(0, _MIN_TAU_POINTS - len(values))
        predicted = self(np.concatenate([points, self._points[:older]]))
        true = np.concatenate([values, self._values[:older]])
        concordance = np.sign(predicted[:, None] - predicted) * np.sign(true[:, None] - true)
        return float(concordance.sum()) / (len(true) * (len(true) - 1))

    def _design(self, points: Floats) -> Floats:
        z = (points - self._distribution.mean) @ self._distribution.whitening
        return np.concatenate([np.ones((len(z), 1)), z, z[:, self._pairs[0]] * z[:, self._pairs[1]]], axis=1)
