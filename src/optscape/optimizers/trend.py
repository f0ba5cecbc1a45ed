"""The quadratic trend beneath a rugged function, estimated by regression on a wide sample."""

import math

import numpy as np
from scipy.linalg.lapack import dposv

from optscape.core.arrays import Floats

# The sample's standard deviation at first, at most, and once it has collapsed, as shares of the box's width.
_FIRST_SPREAD = 0.2
_MAX_SPREAD = 0.25
_LEAST_SPREAD = 1e-3
# The factors by which one round can narrow and widen an axis of the sample.
_MOST_NARROWING = 0.5
_MOST_WIDENING = 1.5
# The sample is kept so wide that the trend rises over it by this many standard deviations of the residuals.
_SIGNAL_TO_NOISE = 1.1
# That holds for so many points per variable. More of them make up for a weaker signal, by this power.
_REFERENCE_POINTS = 50
_NARROWING_POWER = 0.35
# A round samples this many points per variable beside half the terms, or this share of the points that count.
_POINTS_PER_DIMENSION = 12
_GROWTH = 0.1
# A point has half the weight at this squared distance, in sampling radii, and is forgotten at the second.
_HALF_WEIGHT_DISTANCE = 2.5
_FORGOTTEN_DISTANCE = 12.0
# This bounds the memory that the design matrix takes.
_MAX_ENTRIES = 8_000_000


class Trend:
    """A quadratic fitted to samples around its own minimum, in the unit cube.

    The sample narrows until the ripples, which the regression treats as noise, would hide the trend. There
    it stays, and each round makes the minimum more certain. Coulom's CLOP does the like for noisy functions.

    Attributes
    ----------
    minimum : ndarray, shape (D,)
        The estimate of the trend's minimum.
    uncertainty : ndarray, shape (D, D)
        A matrix A such that AAᵀ is the covariance of that estimate.
    exhausted : bool
        Whether further rounds are of no use, since the function is smooth or flat where they sample it.
    """

    def __init__(self, dimension: int) -> None:
        self._pairs = np.triu_indices(dimension)
        self._terms = 1 + dimension + len(self._pairs[0])
        self._axes = _FIRST_SPREAD * np.eye(dimension)
        self._points: Floats = np.empty((0, dimension))
        self._values: Floats = np.empty(0)
        self._count = 0.0
        self.minimum, self.uncertainty, self.exhausted = np.full(dimension, 0.5), self._axes, False

    @property
    def round_size(self) -> int:
        """How many points the next round takes."""
        least = _POINTS_PER_DIMENSION * len(self.minimum) + self._terms * (0.5 if self._count else 2)
        return 2 * int(max(least, _GROWTH * self._count) / 2)

    def sample(self, rng: np.random.Generator) -> Floats:
        """Draw a round, in mirrored pairs so that errors in the curvature do not reach the slope."""
        steps = rng.standard_normal((self.round_size // 2, len(self.minimum))) @ self._axes.T
        return (self.minimum + np.concatenate([steps, -steps])).clip(0, 1)

    def learn(self, points: Floats, values: Floats) -> None:
        """Refit the trend with a round's values, and move the sample to its minimum."""
        points, values = np.concatenate([points, self._points]), np.concatenate([values, self._values])
        z = (points - self.minimum) @ np.linalg.inv(self._axes).T
        distances = (z * z).mean(axis=1)
        kept = np.flatnonzero((values < np.inf) & (distances < _FORGOTTEN_DISTANCE))
        kept = kept[: _MAX_ENTRIES // self._terms]
        self._points, self._values = points[kept], values[kept]
        weights = 1 / (1 + (distances[kept] / _HALF_WEIGHT_DISTANCE) ** 2)
        self._count = weights @ weights
        if len(kept) > self._terms:
            gradient, hessian, deviation = self._regress(z[kept], weights)
            self.exhausted = not 1e-9 < deviation < math.inf
            if not self.exhausted:
                self._move(gradient, hessian, deviation)

    def _regress(self, z: Floats, weights: Floats) -> tuple[Floats, Floats, float]:
        """Return the gradient, the Hessian and the residuals' deviation, in units of the values' range."""
        (count, n), (rows, columns) = z.shape, self._pairs
        design = np.concatenate([np.ones((count, 1)), z, z[:, rows] * z[:, columns]], axis=1)
        design *= weights[:, None]
        excess = self._values - self._values.min()
        targets = weights * excess / excess.max()
        _, coefficients, _ = dposv(design.T @ design + 1e-6 * np.eye(self._terms), targets @ design)
        residuals, upper = targets - design @ coefficients, np.zeros((n, n))
        upper[self._pairs] = coefficients[n + 1 :]
        freedom = max(self._count - self._terms, 0.1 * self._count)
        return coefficients[1 : n + 1], upper + upper.T, math.sqrt(residuals @ residuals / freedom)

    def _move(self, gradient: Floats, hessian: Floats, deviation: float) -> None:
        """Take Newton's step, of at most one sampling radius, and fit the sample's shape to the Hessian."""
        n, error = len(gradient), deviation / math.sqrt(self._count)
        curvatures, directions = np.linalg.eigh(hessian)
        # Noise spreads the eigenvalues, so they are shrunk towards their mean, as by James and Stein.
        spread = curvatures - curvatures.mean()
        curvatures -= spread * min(1, error**2 * n * (n + 1) / (spread @ spread + 1e-300))
        curvatures = np.maximum(curvatures, 2 * error * math.sqrt(n))

        axes, step = self._axes @ directions, -(gradient @ directions) / curvatures
        self.minimum = (self.minimum + axes @ step / max(1, math.sqrt(step @ step / n))).clip(0, 1)
        self.uncertainty = axes * (error / curvatures)

        rise = _SIGNAL_TO_NOISE * deviation * (_REFERENCE_POINTS * n / self._count) ** _NARROWING_POWER
        factors = np.sqrt(rise / math.sqrt(n) / curvatures).clip(_MOST_NARROWING, _MOST_WIDENING)
        turn, lengths, _ = np.linalg.svd(axes * factors)
        self._axes = turn * lengths.clip(1e-9, _MAX_SPREAD)
        self.exhausted = lengths[0] < _LEAST_SPREAD
