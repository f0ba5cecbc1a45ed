"""The surrogate of `SurrogateCmaes`: a quadratic trend, and a Gaussian process for what it misses."""

import math

import numpy as np
from scipy.linalg.lapack import dpotrf, dsyev, dtrtrs

from optscape.core.arrays import Floats, Ints
from optscape.core.compiled import summing
from optscape.optimizers.curvatures import MOST_LOG_RATIO, to_factors
from optscape.optimizers.distribution import Distribution
from optscape.optimizers.trust_region import best_step

#: With more variables no model is fitted, since it would take longer than all else and save little.
MAX_DIMENSION = 100
# The model remembers this many points for each term of a full quadratic, and two populations more.
_POINTS_PER_TERM = 1.3
# A fit takes time in the cube of its points. With fewer than its terms, it learns part of the Hessian.
_MAX_POINTS = 150
# The prior variances, beside a variance of 1 for the Hessian. The last two scale with the squared `error`.
_SPHERE_VARIANCE = 30.0
_MATERN_VARIANCE = 1.0
_NOISE_VARIANCE = 0.03
# In sampling radii, as is the next.
_LENGTH_SCALE = 4.0
_TRUST_RADIUS = 0.9
# In length scales. Longer distances are cut to this, within which the kernel's exponential is accurate.
_UNCORRELATED = 50.0
# The model is fitted to (y + shift) ** power for the likeliest of these pairs, where y is 0 at the best value
# and 1 at the lower tercile. Squares turn a cone into a bowl, and roots tame steep walls.
_POWERS, _SHIFTS = np.array([(1, 1), (2, 0.3), (2, 2), (4, 2), (0.5, 0.1), (0.5, 1), (0.01, 0.3)]).T
_PRIOR_MEANS = (_SHIFTS + 0.5) ** _POWERS
_ERROR_LEARNING_RATE = 0.3
_MAX_ERROR = 2.0
# A model is dropped if the squares of its coefficients sum to more, since they could overflow.
_MAX_SQUARES = 1e200
# How fast the covariance follows the model's inverse Hessian, and the error from which it no longer does.
_SHAPE_LEARNING_RATE = 0.18
_MAX_SHAPING_ERROR = 1.5


class Surrogate:
    """A model of the latest evaluations, in the coordinates in which the `distribution` is a unit sphere.

    It is kernel regression with three parts: a tilted sphere, which is what a well-adapted distribution
    expects, a full quadratic, and a Matérn 3/2 kernel. It predicts an increasing function of the values.

    Attributes
    ----------
    fitted : bool
        Whether the latest points have given a model.
    error : float
        The recent error of its predictions, as a share of their spread in a population.
    """

    def __init__(self, distribution: Distribution) -> None:
        n = distribution.dimension
        self._distribution = distribution
        wanted = _POINTS_PER_TERM * (n + 1) * (n + 2) / 2 + 2 * distribution.population
        self._capacity = int(min(wanted, max(_MAX_POINTS, 3 * n))) if n <= MAX_DIMENSION else 0
        self._points: Floats = np.empty((0, n))
        self._values: Floats = np.empty(0)
        self.fitted, self.error = False, 0.5

    def learn(self, points: Floats, values: Floats) -> None:
        """Refit the model with new evaluations, dropping failed ones and the oldest."""
        if math.inf in values.tolist():
            points, values = points[values < math.inf], values[values < math.inf]
        self._points = np.concatenate([points, self._points])[: self._capacity]
        self._values = np.concatenate([values, self._values])[: self._capacity]
        self.fitted = len(self._values) > self._distribution.dimension + 2 and self._fit()

    def __call__(self, points: Floats) -> Floats:
        """Predict the `warped` values of points (n, D)."""
        z = (points - self._centre) @ self._to_z
        _to_kernel(kernel := z @ self._z.T, np.vecdot(z, z), self._squares, self._roughness, False)
        return kernel @ self._weights + self._prior_mean

    def warped(self, values: Floats) -> Floats:
        """Map values to the scale of the predictions."""
        return np.maximum((values - self._lowest) / self._unit + self._shift, 1e-9) ** self._power

    def score(self, predictions: Floats, rows: Ints, values: Floats) -> None:
        """Update `error` from the sorted predictions for a population, and the values of some of its rows."""
        count = len(predictions)
        spread = 0.6 * float(predictions[3 * count // 4] - predictions[count // 4])
        miss = float(np.abs(self.warped(values) - predictions[rows]).sum()) / len(values)
        error = max(miss / spread, 1e-3) if miss < _MAX_ERROR * spread else _MAX_ERROR
        self.error *= (error / self.error) ** _ERROR_LEARNING_RATE

    def optimum(self) -> Floats:
        """Return the minimum of the quadratic trend, within about one sampling radius of the mean."""
        search = self._distribution
        hessian = self._to_z @ self._hessian @ self._to_z.T
        gradient = self._to_z @ self._gradient + hessian @ (search.mean - self._centre)
        radius, step = _TRUST_RADIUS * (search.chi_n + 1), np.empty(search.dimension)
        multiplier = math.hypot(*(gradient @ search.axes).tolist()) / radius + 1e-300
        best_step(
            gradient, hessian, search.whitening @ search.whitening.T, radius, search.mean, multiplier, step
        )
        return search.mean + step

    def shape_distribution(self) -> None:
        """Move the covariance towards the trend's inverse Hessian, as far as the model can be trusted."""
        if not self.fitted or self.error >= _MAX_SHAPING_ERROR:
            return
        curvatures, directions, _ = dsyev(self._hessian)
        # Curvature that is small beside the model's error or its slope is moot.
        slope = math.sqrt(len(curvatures) * (self._gradient @ self._gradient))
        spread = math.sqrt(slope**2 + curvatures @ curvatures / 2)
        moot = (self.error * spread + 0.1 * slope) / math.sqrt(len(curvatures)) + 1e-300
        rate = _SHAPE_LEARNING_RATE * (1 - self.error / _MAX_SHAPING_ERROR)
        to_factors(factors := curvatures, moot, -rate / 2, MOST_LOG_RATIO)
        self._distribution.stretch(directions, factors)

    def _fit(self) -> bool:
        search, count = self._distribution, len(self._values)
        ordered = np.sort(self._values)
        self._lowest, self._unit = ordered[0], ordered[count // 3] - ordered[0]
        if not self._unit > 0:
            return False
        self._centre, self._to_z = search.mean, search.whitening / math.sqrt(search.dimension)
        # A typical sample's z has length 1.
        self._z = z = (self._points - self._centre) @ self._to_z
        self._squares, self._roughness = (squares := np.vecdot(z, z)), _MATERN_VARIANCE * self.error**2
        _to_kernel(kernel := z @ z.T, squares, squares, self._roughness, True)
        # What a quadratic misses grows with the cube of the distance, so far points count as noisy.
        noise = (_NOISE_VARIANCE * self.error**2 + 1e-10) / 8 * (1 + squares) ** 3
        kernel.ravel()[:: count + 1] = kernel.diagonal() * (1 + 1e-13) + noise
        factor, failed = dpotrf(kernel.T, lower=True, clean=False, overwrite_a=True)
        if failed:
            return False

        logs = np.log((self._values - self._lowest) / self._unit + _SHIFTS[:, None])
        targets = np.exp(_POWERS[:, None] * logs) - _PRIOR_MEANS[:, None]
        whitened = dtrtrs(factor, targets.T, lower=True, overwrite_b=True)[0].T
        # Box and Cox's likelihood: the misfit, corrected by the Jacobian of each warping.
        misfits = np.log(np.vecdot(whitened, whitened) / _POWERS**2)
        best = (misfits - 2 / count * (_POWERS - 1) * logs.sum(axis=1)).argmin()
        self._power, self._shift, self._prior_mean = _POWERS[best], _SHIFTS[best], _PRIOR_MEANS[best]
        self._weights = weights = dtrtrs(factor, whitened[best], lower=True, trans=True)[0]

        self._gradient = gradient = _SPHERE_VARIANCE * (weights @ z)
        self._hessian = hessian = (z.T * (2 * weights)) @ z
        hessian.ravel()[:: search.dimension + 1] += 2 * _SPHERE_VARIANCE * (weights @ squares)
        return bool(np.vdot(hessian, hessian) + np.vdot(gradient, gradient) < _MAX_SQUARES)


@summing
def _to_kernel(products: Floats, left: Floats, right: Floats, roughness: float, upper: bool) -> None:
    """Turn the inner products of two sets of z into their prior covariances, or only the `upper` triangle.

    `left` and `right` hold each set's |z|².
    """
    for i in range(len(left)):
        row, squares, square = products[i, i * upper :], right[i * upper :], left[i]
        for j in range(len(row)):
            t = row[j]
            distance = math.sqrt(abs(square + squares[j] - 2 * t)) / _LENGTH_SCALE
            distance = distance if distance < _UNCORRELATED else _UNCORRELATED
            # This is exp(-distance) to within 1e-7. Unlike a call, it lets the loop be vectorised.
            u = distance / 64
            decay = (1 - u * (1 - u * (1 / 2 - u * (1 / 6 - u * (1 / 24))))) ** 64
            sphere = _SPHERE_VARIANCE * (1 + t + square * squares[j])
            row[j] = sphere + t * t + roughness * decay * (1 + distance)
