"""The search distribution of active CMA-ES, and its update.

Symbols and equation numbers are those of Hansen, "The CMA Evolution Strategy: A Tutorial" (2016).

It is written here because the surrogate has to inject points and to rank unevaluated ones. Of the libraries,
pycma takes several times as long, and modcma does not install beyond Python 3.12.
"""

import math

import numpy as np

from optscape.core.arrays import Floats

# As a share of the largest.
_LEAST_EIGENVALUE = 1e-14


class Distribution:
    """The normal distribution N(mean, σ²C) from which CMA-ES samples each generation.

    Parameters
    ----------
    mean : ndarray, shape (n,)
        The initial mean.
    sigma : float
        The initial step size σ.
    shape : ndarray, shape (n, n)
        A matrix A that gives the initial covariance C = AAᵀ.
    population : int
        The population size λ.

    Attributes
    ----------
    axes : ndarray, shape (n, n)
        σBD, where C = BD²Bᵀ. A sample is `mean + axes @ z` for a standard normal z.
    whitening : ndarray, shape (n, n)
        The inverse map: z is `(x - mean) @ whitening`.
    chi_n : float
        The expected length of z.
    decomposition_period : int
        For how many generations B and D are kept.
    degenerate : bool
        Whether the distribution has collapsed to a point or diverged.
    """

    def __init__(self, mean: Floats, sigma: float, shape: Floats, population: int) -> None:
        self.mean, self._sigma, self.dimension = mean, sigma, (n := len(mean))
        self.chi_n = math.sqrt(n) * (1 - 1 / (4 * n) + 1 / (21 * n**2))
        self._C, self._p_c, self._p_sigma = shape @ shape.T, np.zeros(n), np.zeros(n)
        self._generation, self.decomposition_period = 0, 1 + n // 20
        self.resize(population)
        self._decompose()

    def resize(self, population: int) -> None:
        """Set the population size λ, and the weights and learning rates that follow from it."""
        n, mu = self.dimension, population // 2
        weights = math.log((population + 1) / 2) - np.log(np.arange(1, population + 1))  # eq. 49
        weights[:mu] /= weights[:mu].sum()
        positive, negative = weights[:mu], weights[mu:]
        self._mu_eff = mu_eff = 1 / float(positive @ positive)

        # Eq. 55, with 3 in place of the 5 in the denominator.
        self._c_sigma = (mu_eff + 2) / (n + mu_eff + 3)
        self._d_sigma = 1 + self._c_sigma + 2 * max(0, math.sqrt((mu_eff - 1) / (n + 1)) - 1)
        self._c_c = (4 + mu_eff / n) / (n + 4 + 2 * mu_eff / n)  # eq. 56
        self._c_1 = c_1 = 2 / ((n + 1.3) ** 2 + mu_eff)
        # The rank-μ rate is 1.4 times the usual one, since budgets are short.
        self._c_mu = c_mu = min(1 - c_1, 2.8 * (mu_eff - 1.75 + 1 / mu_eff) / ((n + 2) ** 2 + mu_eff))
        # The negative weights are scaled by the least of three bounds (eqs. 50 to 53).
        alpha_mu_eff = 1 + 2 * negative.sum() ** 2 / (negative @ negative) / (mu_eff + 2)
        negative *= min(1 + c_1 / c_mu, alpha_mu_eff, (1 - c_1 - c_mu) / (n * c_mu)) / -negative.sum()
        self.population, self._weights, self._mu = population, weights, mu

    @property
    def positive_weights(self) -> Floats:
        """The recombination weights of the μ best points, which sum to 1."""
        return self._weights[: self._mu]

    @property
    def singular(self) -> bool:
        """Whether the covariance is too ill-conditioned for its shortest axis to be computed."""
        return bool(self._D[0] ** 2 < 1.01 * _LEAST_EIGENVALUE * self._D[-1] ** 2)

    def sample(self, rng: np.random.Generator) -> Floats:
        """Draw a population, with shape (λ, n)."""
        return self.mean + rng.standard_normal((self.population, self.dimension)) @ self.axes.T

    def sample_mirrored(self, rng: np.random.Generator) -> Floats:
        """Draw a population in pairs that lie opposite each other, with shape (λ, n)."""
        steps = rng.standard_normal(((self.population + 1) // 2, self.dimension)) @ self.axes.T
        return self.mean + np.concatenate([steps, -steps])[: self.population]

    def stretch(self, directions: Floats, factors: Floats) -> None:
        """Scale the covariance along the orthonormal columns of z, with effect from the next `update`."""
        transform = (self.axes @ directions * factors) @ (self.whitening @ directions).T
        self._C = transform @ self._C @ transform.T

    def scale(self, factor: float) -> None:
        """Multiply the step size σ."""
        self._sigma *= factor
        self.axes: Floats = self.axes * factor
        self.whitening: Floats = self.whitening / factor

    def scale_variables(self, factors: Floats) -> None:
        """Scale the covariance along each variable, with effect from the next `update`."""
        self._C *= factors
        self._C *= factors[:, None]

    def update(self, ranked: Floats) -> None:
        """Adapt the mean, the step size and the covariance to a population that is sorted best first."""
        n, mu, weights = self.dimension, self._mu, self._weights.copy()
        c_sigma, c_c, c_1, c_mu = self._c_sigma, self._c_c, self._c_1, self._c_mu

        # Selection and recombination. An injected or clipped point may lie far out, so long steps are cut.
        z = (ranked - self.mean) @ self.whitening
        z_norms = np.sqrt((z * z).sum(axis=1)) + 1e-300
        shortening = np.minimum(1, (self.chi_n + 3) / z_norms)
        y = (ranked - self.mean) * (shortening / self._sigma)[:, None]
        y_w = weights[:mu] @ y[:mu]  # eq. 41
        self.mean = self.mean + self._sigma * y_w
        self._generation += 1

        # Step-size control.
        whitened_y_w = self._B @ (self._sigma * y_w @ self.whitening)
        self._p_sigma = (1 - c_sigma) * self._p_sigma + self._normalisation(c_sigma) * whitened_y_w
        path_length = math.sqrt(self._p_sigma @ self._p_sigma) / self.chi_n
        self._sigma *= math.exp(min(1, c_sigma / self._d_sigma * (path_length - 1)))

        # Covariance matrix adaptation. Eq. 47 is used without its correction term δ(h_σ).
        h_sigma = path_length < (1.4 + 2 / (n + 1)) * math.sqrt(1 - (1 - c_sigma) ** (2 * self._generation))
        self._p_c = (1 - c_c) * self._p_c + h_sigma * self._normalisation(c_c) * y_w  # eq. 45
        self._C *= 1 - c_1 - c_mu * weights.sum()
        weights[mu:] *= n / np.maximum((z_norms * shortening)[mu:] ** 2, 0.1)  # eq. 46
        self._C += c_1 * self._p_c[:, None] * self._p_c + (y.T * (c_mu * weights)) @ y  # eq. 47
        self._decompose()

    def _normalisation(self, c: float) -> float:
        """Return the factor that keeps the variance of an evolution path with learning rate `c` constant."""
        return math.sqrt(c * (2 - c) * self._mu_eff)

    def _decompose(self) -> None:
        """Update `axes` and `whitening`. In high dimensions, B and D are kept for a few generations."""
        if self._generation % self.decomposition_period == 0:
            eigenvalues, self._B = np.linalg.eigh(self._C)
            self._D = np.sqrt(np.maximum(eigenvalues, max(_LEAST_EIGENVALUE * eigenvalues[-1], 1e-200)))
        deviations = self._sigma * self._D
        self.axes, self.whitening = self._B * deviations, self._B / deviations
        # Even a tiny initial step size gets two generations.
        self.degenerate = self._generation >= 2 and not 1e-12 < deviations[-1] < 1e3
