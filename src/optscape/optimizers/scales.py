"""Fast learning of each variable's scale in CMA-ES, after Akimoto and Hansen's diagonal decoding."""

import math

import numpy as np
from scipy.linalg.lapack import dsyev

from optscape.core.arrays import Floats
from optscape.optimizers.distribution import Distribution

# The learning rate in units of μ_eff / n^0.75, and also its upper limit.
_LEARNING_RATE = 0.6
# That rate falls once the correlations alone make one axis this many times as long as another.
_MILD_ELONGATION = 4
# The weight of the latest generation in the evolution path.
_PATH_RATE = 0.07
# The path counts once its squared length exceeds that under random selection by this share, over √n.
_SIGNIFICANCE = 1.5
# An injected or clipped point may move in one variable only, so its squared z-scores are cut to this.
_MAX_SQUARE = 16


class Scales:
    """Widens a distribution along the variables in which good points lie further out than bad ones.

    With n parameters in place of n², this is learned much faster than the covariance. It acts only on
    lasting evidence and while the correlations are weak, so it does little harm to a rotated function.
    """

    def __init__(self, distribution: Distribution) -> None:
        self._distribution, self._generation = distribution, 0
        self._path, self._random_square = np.zeros(distribution.dimension), 0.0

    def adapt(self, ranked: Floats) -> None:
        """Learn from a population that is sorted best first, before the distribution's own `update`."""
        search = self._distribution
        if self._generation % search.decomposition_period == 0:
            # The damping is computed only once it is needed.
            self._axes, self._damping = (axes := search.axes), 0.0
            # This is C^(-1/2), which whitens without turning.
            self._inverse_root = search.whitening @ (axes / np.sqrt(np.vecdot(axes.T, axes.T))).T
        self._generation += 1

        n, weights = search.dimension, search.positive_weights
        z = (ranked - search.mean) @ self._inverse_root
        squares = np.minimum(z * z / (np.vecdot(z, z)[:, None] / n + 1e-300), _MAX_SQUARE)
        evidence = weights @ (squares - squares[::-1])[: len(weights)]
        self._path += _PATH_RATE * (evidence - self._path)
        self._random_square *= (1 - _PATH_RATE) ** 2
        self._random_square += _PATH_RATE**2 * (evidence @ evidence)

        square, chance = self._path @ self._path, self._random_square * (1 + _SIGNIFICANCE / math.sqrt(n))
        if square > chance:
            self._damping = self._damping or _damping(self._axes)
            rate = _LEARNING_RATE * min(1, 1 / (weights @ weights) / n**0.75) / self._damping
            search.scale_variables(np.exp(rate / 2 * (1 - chance / square) * self._path))


def _damping(axes: Floats) -> float:
    """Return the divisor of the learning rate that the correlations of a distribution call for."""
    standardised = axes / np.sqrt(np.vecdot(axes, axes))[:, None]
    eigenvalues, *_ = dsyev(standardised @ standardised.T, compute_v=False)
    return max(1, math.sqrt(eigenvalues[-1] / max(eigenvalues[0], 1e-14)) - _MILD_ELONGATION)
