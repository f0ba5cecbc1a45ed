"""The normal distribution of active CMA-ES, and its update (Hansen, The CMA Evolution Strategy: A Tutorial).

No library serves: a surrogate has to add points and to rank some unevaluated, pycma takes several times as
long, and modcma does not install beyond Python 3.12.
"""

import math

import numpy as np

from optscape.core.arrays import Floats


class Distribution:
    """A point is mean + axes·z for a standard normal z, and z is (point − mean)·whitening."""

    def __init__(self, mean: Floats, sigma: float, shape: Floats, population: int) -> None:
        size, parents = len(mean), population // 2
        weights = math.log((population + 1) / 2) - np.log(np.arange(1, population + 1))
        weights[:parents] /= weights[:parents].sum()
        positive, negative = weights[:parents], weights[parents:]
        self._effective = effective = 1 / float(positive @ positive)
        self._path_rate = (4 + effective / size) / (size + 4 + 2 * effective / size)
        self._sigma_rate = (effective + 2) / (size + effective + 3)
        self._damping = 1 + self._sigma_rate + 2 * max(0, math.sqrt((effective - 1) / (size + 1)) - 1)
        self._one = one = 2 / ((size + 1.3) ** 2 + effective)
        # 1.4 times the usual rate, since budgets are short.
        self._mu = mu = min(1 - one, 2.8 * (effective - 1.75 + 1 / effective) / ((size + 2) ** 2 + effective))
        balanced = 1 + 2 * negative.sum() ** 2 / (negative @ negative) / (effective + 2)
        negative *= min(1 + one / mu, balanced, (1 - one - mu) / (size * mu)) / -negative.sum()

        self.mean, self._sigma, self._weights, self._parents = mean, sigma, weights, parents
        #: The expected length of z.
        self.usual = math.sqrt(size) * (1 - 1 / (4 * size) + 1 / (21 * size**2))
        self._covariance, self._path, self._sigma_path = shape @ shape.T, np.zeros(size), np.zeros(size)
        self._generation = 0
        self._refresh()

    def sample(self, rng: np.random.Generator) -> Floats:
        return self.mean + rng.standard_normal((len(self._weights), len(self.mean))) @ self.axes.T

    def update(self, ranked: Floats) -> None:
        """From a population, best first. A point that was moved or added too far out is drawn in."""
        size, parents, weights = len(self.mean), self._parents, self._weights.copy()
        z = (ranked - self.mean) @ self.whitening
        lengths = np.sqrt((z * z).sum(axis=1)) + 1e-300
        drawn_in = np.minimum(1, (self.usual + 3) / lengths)
        steps = (ranked - self.mean) * (drawn_in / self._sigma)[:, None]
        shift = weights[:parents] @ steps[:parents]
        self.mean = self.mean + self._sigma * shift
        self._generation += 1

        rate, turned = self._sigma_rate, self._turn @ (self._sigma * shift @ self.whitening)
        self._sigma_path = (1 - rate) * self._sigma_path + self._gain(rate) * turned
        length = math.sqrt(self._sigma_path @ self._sigma_path) / self.usual
        steady = length < (1.4 + 2 / (size + 1)) * math.sqrt(1 - (1 - rate) ** (2 * self._generation))
        self._path = (1 - self._path_rate) * self._path + steady * self._gain(self._path_rate) * shift
        self._sigma *= math.exp(min(1, rate / self._damping * (length - 1)))

        self._covariance *= 1 - self._one - self._mu * weights.sum()
        weights[parents:] *= size / np.maximum((lengths * drawn_in)[parents:] ** 2, 0.1)
        self._covariance += (
            self._one * self._path[:, None] * self._path + (steps.T * (self._mu * weights)) @ steps
        )
        self._refresh()

    def _gain(self, rate: float) -> float:
        return math.sqrt(rate * (2 - rate) * self._effective)

    def _refresh(self) -> None:
        if self._generation % (1 + len(self.mean) // 20) == 0:
            variances, self._turn = np.linalg.eigh(self._covariance)
            self._deviations = np.sqrt(np.maximum(variances, max(1e-14 * variances[-1], 1e-200)))
        deviations = self._sigma * self._deviations
        self.axes, self.whitening = self._turn * deviations, self._turn / deviations
        #: False once it has shrunk to a point, or blown up. Even a tiny first step gets two generations.
        self.sound = self._generation < 2 or 1e-12 < deviations[-1] < 1e3
