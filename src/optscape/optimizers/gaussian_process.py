"""A Gaussian process on real, integer and unordered variables, for solvers that refit it at every step.

Equation numbers are those of Rasmussen and Williams, "Gaussian Processes for Machine Learning" (2006).
"""

import math

import numpy as np
from scipy.linalg.lapack import dpotrf, dtrtri
from scipy.special import erfcx, ndtr

from optscape.core.arrays import Floats, Ints
from optscape.core.space import Space

# The hyperparameters are logarithms: a length scale for each variable, and then these five. Variances are
# shares of the Matérn term's, length scales of the points' extent, and the warp of the values' spread.
LINEAR, SQUARES, PRODUCTS, NOISE, WARP = range(-5, 0)
#: The mean and deviation of a normal prior, and the least and the greatest value, for each of the five.
PRIORS = [(-1, 2, -8, 10), (-1, 2, -8, 10), (-1, 2, -8, 10), (-9, 4, -18, 4), (1, 2.5, -2.5, 14)]
NOISY_PRIOR = (-3, 2.5, -14, 6)
#: The prior deviation of the length scales' common level, and of each one about that level.
LEVEL_DEVIATION = 1.0
LENGTH_DEVIATION = 0.8
#: In a sparse model each has this deviation, and there is no common level, so that a variable can drop out.
SPARSE_DEVIATION = 2.5
#: The steps toward the most probable hyperparameters, in the first fit and in each later one.
FIRST_STEPS = 12
LATER_STEPS = 2
SHORTEST_STEP = 0.04
LONGEST_STEP = 0.7
#: The warp is b·asinh(asinh(t) / b) with this b. The outer asinh keeps a cliff from dwarfing all else.
BEND = 2.0
#: A value counts as an outlier if the others predict it wrongly by more than so many deviations.
OUTLIER_DEVIATIONS = 3.0
#: This share of the largest prior variance is added to the noise, so that the factorisation succeeds.
JITTER = 1e-11


class GaussianProcess:
    """A model of one function on the unit cube, which says how uncertain it is.

    Its kernel is a Matérn 5/2 term plus a quadratic trend, with a length scale for each variable. All options
    of a choice are equally far apart. It models *warped* values, which are linear near the lowest ones and
    flatten beyond a scale that it learns, so values may span many decades. It also learns the noise, and
    discounts outliers.

    Each fit moves the hyperparameters a few steps on from those of the last one. So keep one model for each
    function, and refit it as points arrive. A fit takes time in n³, about a millisecond for 100 points.

    Parameters
    ----------
    space : Space
        The kinds of the variables.
    noisy : bool
        Whether a low value may be luck. Without noise, only high values can be outliers.
    sparse : bool
        Whether it readily drops variables.

    Examples
    --------
    >>> x = np.linspace(0, 1, 9)[:, None]
    >>> model = GaussianProcess(Space([(0, 1)]))
    >>> model.fit(x, np.exp(8 * x[:, 0]))
    >>> mean, deviation = model.predict(np.array([[0.55]]))
    >>> np.log(model.unwarp(mean)).round(1)
    array([4.4])
    """

    # Each fit sets these.
    _z: Floats
    _alpha: Floats
    _whitening: Floats
    _noise: float

    def __init__(self, space: Space, noisy: bool = False, sparse: bool = False) -> None:
        self._noisy, self._unordered, dimension = noisy, space.unordered, space.dimension
        self._least_extent = np.where(space.unordered, 1, 1 / space.levels)
        # A choice has a column for each of its options, and any other variable has one.
        columns = np.where(space.unordered, space.levels, 1).astype(int)
        self._variable = np.repeat(np.arange(dimension), columns)
        self._option = np.concatenate([np.arange(count) for count in columns])
        self._options, self._is_option = columns[self._variable], space.unordered[self._variable]

        length = math.log(0.4 * math.sqrt(dimension))
        priors = np.array([(length, LENGTH_DEVIATION, length - 4, length + 4)] * dimension + PRIORS, float)
        if noisy:
            priors[NOISE] = NOISY_PRIOR
        self._prior_mean, deviations, self._least, self._greatest = priors.T
        covariance = np.diag(deviations**2)
        covariance[:dimension, :dimension] += LEVEL_DEVIATION**2
        if sparse:
            covariance[:dimension, :dimension] = SPARSE_DEVIATION**2 * np.eye(dimension)
            self._greatest[:dimension] += SPARSE_DEVIATION
        self._prior_precision = np.linalg.inv(covariance)
        self._theta = self._prior_mean.copy()
        self._steps, self._signs = np.full(len(priors), LONGEST_STEP / 2), np.zeros(len(priors))
        #: The distance along each variable over which the function changes.
        self.lengths = np.exp(self._theta[:LINEAR])
        #: The variance that each outlier has on top of the noise, by its value.
        self._outliers: dict[float, float] | None = None

    def fit(self, x: Floats, y: Floats, centre: float | None = None) -> None:
        """Learn from points (n, D) of the unit cube and their values (n,).

        A point may be repeated, which costs almost no time. A value that is not finite counts as the worst.
        The warp is finest near `centre`, by default one of the lowest values. For a constraint, give 0.
        """
        finite = np.isfinite(y)
        y = np.where(finite, y, y[finite].max() if finite.any() else 0).clip(-1e150, 1e150)
        if centre is None:
            rank = len(y) // 10 if self._noisy else 0
            centre = float(np.partition(y, rank)[rank])
        gaps = np.unique(np.abs(y - centre))
        self._centre, self._spread = centre, max(gaps[(len(gaps) + 2) // 4], 1e-140 * gaps[-1]) or 1.0

        first, self._group = distinct_rows(x)
        encoded, extent = self._encoded(x[first]), np.maximum(np.ptp(x, axis=0), self._least_extent)
        self._extent = np.where(self._unordered, 1, np.maximum(extent, 1e-3 * extent.max() or 1))
        self._origin = encoded.mean(axis=0)

        steps, known = (FIRST_STEPS, {}) if self._outliers is None else (LATER_STEPS, self._outliers)
        self._extra = np.array([known.get(value, 0.0) for value in y.tolist()])
        for _ in range(steps):
            self._climb(self._condition(encoded, y))
        self._outliers = dict(zip(y[self._extra > 0].tolist(), self._extra[self._extra > 0], strict=True))

    def predict(self, x: Floats, against: Floats | None = None) -> tuple[Floats, Floats]:
        """The mean and the deviation of the warped function, without its noise, at points (n, D).

        If a point (D,) is given as `against`, they are those of the difference from its value.
        """
        z = self._scaled(self._encoded(x if against is None else np.vstack([x, against])))
        k = self._kernel(z, self._z)
        mean, v, variance = k @ self._alpha, k @ self._whitening.T, self._prior_variance(z)  # eq. 2.25, 2.26
        if against is None:
            mean += self._mean
        else:
            mean, v = mean[:-1] - mean[-1], v[:-1] - v[-1]
            variance = variance[:-1] + variance[-1] - 2 * self._kernel(z[:-1], z[-1:])[:, 0]
        variance -= np.einsum("ij,ij->i", v, v)
        return mean, np.sqrt(self._amplitude * np.maximum(variance, 1e-14))

    def assume(self, x: Floats) -> None:
        """Until the next fit, assume that the point (D,) gave its predicted value, to spread out a batch."""
        z = self._scaled(self._encoded(x[None]))
        v = self._whitening @ self._kernel(z, self._z)[0]
        deviation = math.sqrt(max(self._prior_variance(z)[0] - v @ v, 0) + self._noise)
        row = np.append(-v @ self._whitening, 1) / deviation
        self._whitening = np.vstack([np.pad(self._whitening, ((0, 0), (0, 1))), row])
        self._z, self._alpha = np.vstack([self._z, z]), np.append(self._alpha, 0)

    def held_out_errors(self, columns: Floats) -> Floats:
        """Each row of `columns` (n, k) less its prediction from the others, as if they were the values."""
        z = self._z[self._group]
        inverse = np.linalg.inv(self._kernel(z, z) + np.diag(self._noise + self._extra))
        ones = inverse.sum(axis=1)
        inverse -= np.outer(ones, ones) / ones.sum()  # The constant mean is estimated too.
        return inverse @ columns / inverse.diagonal()[:, None]  # eq. 5.12

    def warp(self, y: Floats) -> Floats:
        """Values on the scale of the predictions. Their order is kept."""
        return BEND * np.arcsinh(np.arcsinh((y - self._centre) / self._scale) / BEND)

    def unwarp(self, warped: Floats) -> Floats:
        """The values that these warped ones stand for."""
        return self._centre + self._scale * np.sinh(BEND * np.sinh(warped / BEND))

    @property
    def noise(self) -> float:
        """The deviation of the warped values about the model."""
        return math.sqrt(self._amplitude * self._noise)

    def _encoded(self, x: Floats) -> Floats:
        if not self._unordered.any():
            return x
        x = x[:, self._variable]
        chosen = np.minimum(np.floor(x * self._options), self._options - 1) == self._option
        return np.where(self._is_option, chosen * math.sqrt(0.5), x)

    def _scaled(self, encoded: Floats) -> Floats:
        return (encoded - self._origin) / self.lengths[self._variable]

    def _kernel(self, a: Floats, b: Floats) -> Floats:
        return self._terms(a, b)[0]

    def _terms(self, a: Floats, b: Floats) -> tuple[Floats, Floats, Floats, Floats]:
        """The kernel between scaled points, their inner products, and s = √5·r with exp(-s)."""
        linear, squares, products = self._trend
        inner, a2, b2 = a @ b.T, a * a, b * b
        s = -10 * inner
        s += 5 * a2.sum(axis=1)[:, None]
        s += 5 * b2.sum(axis=1)
        decay = np.exp(-np.sqrt(np.abs(s, out=s), out=s))
        k = ((s / 3 + 1) * s + 1) * decay  # eq. 4.17
        k += (products * inner + linear) * inner
        k += squares * a2 @ b2.T
        return k, inner, s, decay

    def _prior_variance(self, z: Floats) -> Floats:
        linear, squares, products = self._trend
        norms = (z2 := z * z).sum(axis=1)
        return 1 + (products * norms + linear) * norms + squares * (z2 * z2).sum(axis=1)

    def _condition(self, encoded: Floats, y: Floats) -> Floats:
        """Condition on the data, find its outliers, and return the gradient of the log likelihood."""
        parameters, group, size = np.exp(self._theta), self._group, len(encoded)
        self.lengths = parameters[:LINEAR] * self._extent
        self._trend, self._scale = parameters[LINEAR:NOISE], parameters[WARP] * self._spread
        self._z = z = self._scaled(encoded)
        k, inner, s, decay = self._terms(z, z)
        self._noise = parameters[NOISE] + JITTER * k.diagonal().max()

        # The values at one point act as one: their mean, weighted by their precisions.
        w, noises = self.warp(y), self._noise + self._extra
        pooled_noise = 1 / np.bincount(group, 1 / noises)
        shares = pooled_noise[group] / noises
        pooled = np.bincount(group, shares * w)
        k.flat[:: size + 1] += pooled_noise
        self._whitening = dtrtri(dpotrf(k, lower=True, clean=True)[0], lower=True)[0]
        inverse = self._whitening.T @ self._whitening
        # The constant mean and the amplitude have most likely values in closed form.
        ones = inverse.sum(axis=1)
        self._mean = ones @ pooled / ones.sum()
        self._alpha = alpha = self._whitening.T @ (self._whitening @ (pooled - self._mean))
        # These are α and the diagonal of K⁻¹ as they would be with a row for every value.
        alphas = (w - pooled[group]) / noises + shares * alpha[group]
        precisions = (1 - shares) / noises + shares**2 * inverse.diagonal()[group]
        self._amplitude = amplitude = max(alphas @ (w - self._mean) / len(y), 0) or 1.0

        # An outlier gets the variance that makes its leave-one-out residual (eq. 5.12) plausible.
        residuals = alphas / precisions
        excess = residuals**2 / (OUTLIER_DEVIATIONS**2 * amplitude) - (1 / precisions - self._extra)
        self._extra = np.maximum(excess, 0) * (self._noisy | (residuals > 0))

        # Each derivative is half the sum of weights * ∂K/∂θ (eq. 5.9).
        weights, (linear, squares, products), z2 = (
            np.outer(alpha, alpha / amplitude) - inverse,
            self._trend,
            z * z,
        )
        radial = weights * (1 + s) * decay
        by_distance = 5 / 3 * (radial.sum(axis=1) @ z2 - (z * (radial @ z)).sum(axis=0))
        by_linear = linear * (z * (weights @ z)).sum(axis=0)
        by_squares = squares * (z2 * (weights @ z2)).sum(axis=0)
        by_products = products * (z * ((weights * inner) @ z)).sum(axis=0)
        by_length = np.bincount(self._variable, by_distance - by_linear - 2 * by_squares - 2 * by_products)
        by_noise = parameters[NOISE] * (alphas @ alphas / amplitude - precisions.sum())
        u, slope = BEND * np.sinh(w / BEND), 1 / np.cosh(w / BEND)
        by_jacobian = np.tanh(u) * (np.tanh(u) + u * (slope / BEND) ** 2) - 1
        by_warp = alphas @ (np.tanh(u) * slope) / amplitude + by_jacobian.sum()
        by_variance = np.array([by_linear.sum(), by_squares.sum(), by_products.sum(), by_noise]) / 2
        return np.concatenate([by_length, by_variance, [by_warp]])

    def _climb(self, gradient: Floats) -> None:
        """Take a step of Rprop, which needs no line search: steps grow while a derivative keeps its sign."""
        signs = np.sign(np.nan_to_num(gradient - self._prior_precision @ (self._theta - self._prior_mean)))
        self._steps = (self._steps * np.where(signs == -self._signs, 0.5, 1.3)).clip(
            SHORTEST_STEP, LONGEST_STEP
        )
        self._theta, self._signs = (
            (self._theta + signs * self._steps).clip(self._least, self._greatest),
            signs,
        )


def distinct_rows(x: Floats) -> tuple[Ints, Ints]:
    """The first index of each distinct row, and for each row its place among those."""
    rows = np.ascontiguousarray(x).view(f"V{x.itemsize * x.shape[1]}").ravel()
    return np.unique(rows, return_index=True, return_inverse=True)[1:]


def log_expected_improvement(gain: Floats, deviation: Floats) -> Floats:
    """The logarithm of E[max(0, G)] for a normal G with mean `gain`. It does not underflow far below zero.

    >>> np.exp(log_expected_improvement(np.array([0.0, 3.0]), np.array([1.0, 0.1]))).round(3)
    array([0.399, 3.   ])
    """
    u = np.maximum(gain / deviation, -1e6)
    low, high = np.minimum(u, 0), np.maximum(u, 0)
    # Both are √(2π)·(φ(u) + u·Φ(u)), which below zero is divided by exp(-u²/2).
    below = 1 + low * math.sqrt(math.pi / 2) * erfcx(-low / math.sqrt(2))
    above = np.exp(-(high**2) / 2) + high * math.sqrt(2 * math.pi) * ndtr(high)
    return np.log(deviation * np.where(u < 0, below, above) / math.sqrt(2 * math.pi)) - low**2 / 2
