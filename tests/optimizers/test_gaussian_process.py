"""The Gaussian process, against scikit-learn's, SciPy's densities and finite differences."""

import numpy as np
import pytest
from scipy import integrate, stats
from sklearn.gaussian_process.kernels import DotProduct, Matern

from optscape.core.space import Choice, Integer, Space
from optscape.optimizers.gaussian_process import GaussianProcess, log_expected_improvement

CUBE = Space([(0, 1)] * 3)
MIXED = Space({"real": (0, 1), "count": Integer(1, 6), "kind": Choice(list("abcd"))})


def bowl(x):
    return ((x - 0.3) ** 2).sum(axis=1) + 0.1 * np.sin(6 * x[:, 0])


def fitted(x, y, space=CUBE, noisy=False):
    model = GaussianProcess(space, noisy)
    for _ in range(6):
        model.fit(x, y)
    return model


def reference_kernel(model, a, b):
    a, b = (model._scaled(model._encoded(points)) for points in (a, b))
    linear, squares, products = model._trend
    dot = DotProduct(sigma_0=0)
    return Matern(nu=2.5)(a, b) + linear * dot(a, b) + squares * dot(a * a, b * b) + products * dot(a, b) ** 2


@pytest.fixture
def repeated():
    """Noisy values of a mixed space, in which some points occur three times."""
    rng = np.random.default_rng(0)
    x = MIXED.snap(rng.random((20, 3)))[[*range(20), *range(5), *range(5)]]
    y = np.exp(bowl(x) + 0.1 * rng.normal(size=len(x)))
    model = fitted(x, y, MIXED, noisy=True)

    def condition(theta):
        model._theta, model._extra = theta, np.zeros(len(y))
        return model._condition(model._encoded(x[np.unique(model._group, return_index=True)[1]]), y)

    return model, x, y, condition


def test_predictions_are_those_of_the_textbook_formulas(repeated):
    model, x, y, condition = repeated
    condition(model._theta)
    new = MIXED.snap(np.random.default_rng(1).random((7, 3)))
    k, cross = reference_kernel(model, x, x) + model._noise * np.eye(len(x)), reference_kernel(model, new, x)
    mean = model._mean + cross @ np.linalg.solve(k, model.warp(y) - model._mean)
    covariance = model._amplitude * (reference_kernel(model, new, new) - cross @ np.linalg.solve(k, cross.T))
    np.testing.assert_allclose(model.predict(new), [mean, covariance.diagonal() ** 0.5], rtol=1e-6)
    of_difference = covariance.diagonal()[1:] + covariance[0, 0] - 2 * covariance[0, 1:]
    expected = [mean[1:] - mean[0], of_difference**0.5]
    np.testing.assert_allclose(model.predict(new[1:], against=new[0]), expected, rtol=1e-6)


def test_the_gradient_is_that_of_the_likelihood(repeated):
    model, x, y, condition = repeated

    def log_likelihood(theta):
        condition(theta)
        covariance = model._amplitude * (reference_kernel(model, x, x) + model._noise * np.eye(len(x)))
        jacobian = np.log(model.warp(y + 1e-20j).imag).sum()
        return stats.multivariate_normal.logpdf(model.warp(y) - model._mean, cov=covariance) + jacobian

    theta = np.random.default_rng(2).normal(-0.5, 0.5, len(model._theta))
    steps = 1e-5 * np.eye(len(theta))
    expected = [(log_likelihood(theta + step) - log_likelihood(theta - step)) / 2e-5 for step in steps]
    np.testing.assert_allclose(condition(theta), expected, atol=1e-5)


def test_it_learns_the_noise_in_spite_of_outliers():
    rng = np.random.default_rng(0)
    x, new = rng.random((2, 100, 3))
    y = bowl(x) + 0.02 * rng.normal(size=100)
    y[:6] += [1e3, -1e3, 5, -5, 1e6, 2]
    model = fitted(x, y, noisy=True)
    assert np.std(model.unwarp(model.predict(new)[0]) - bowl(new)) < 0.025
    assert 0.01 < np.diff(model.unwarp(np.array([0, model.noise])))[0] < 0.03


def test_it_ranks_values_that_span_decades():
    x, new = np.random.default_rng(0).random((2, 60, 3))
    model = fitted(x, 10 ** (8 * bowl(x)))
    assert stats.spearmanr(model.predict(new)[0], bowl(new)).statistic > 0.9


def test_the_order_of_the_options_does_not_matter():
    x = MIXED.snap(np.random.default_rng(0).random((40, 3)))
    permuted = np.column_stack([x[:, :2], (np.array([2, 0, 3, 1])[(4 * x[:, 2]).astype(int)] + 0.5) / 4])
    first, second = (fitted(each[:30], bowl(x[:30]), MIXED).predict(each[30:]) for each in (x, permuted))
    np.testing.assert_allclose(first, second, rtol=1e-4)


@pytest.mark.parametrize("noisy", [False, True])
@pytest.mark.parametrize(
    "y",
    [[1.0], [2.0] * 8, [np.nan] * 8, [0, np.inf, 1, np.nan], [1e308, -1e308, 0, 1], [1e-300, 0, 0, 1e300]],
)
def test_plateaus_failures_and_extremes_give_finite_predictions(y, noisy):
    rng = np.random.default_rng(0)
    model = fitted(rng.random((len(y), 3)), np.array(y, dtype=float), noisy=noisy)
    mean, deviation = model.predict(rng.random((5, 3)))
    assert np.isfinite([mean, np.log(deviation)]).all()


def test_an_assumed_point_lowers_the_deviation_and_keeps_the_mean():
    x, new = np.random.default_rng(0).random((2, 12, 3))
    model = fitted(x, bowl(x))
    mean, deviation = model.predict(new)
    model.assume(new[0])
    np.testing.assert_allclose(model.predict(new)[0], mean)
    assert model.predict(new)[1][0] < min(model.noise, deviation[0] / 2)


@pytest.mark.parametrize("gain", [-60.0, -7.0, -0.3, 0.0, 1.1, 9.0])
def test_expected_improvement_is_its_integral(gain):
    at_zero = stats.norm.logpdf(0, gain, 2)
    integral = integrate.quad(lambda g: g * np.exp(stats.norm.logpdf(g, gain, 2) - at_zero), 0, 30)[0]
    assert log_expected_improvement(np.array(gain), np.array(2.0)) == pytest.approx(
        np.log(integral) + at_zero
    )


def test_held_out_errors_are_those_of_fits_without_each_point():
    rng = np.random.default_rng(0)
    x, column = rng.random((25, 2)), rng.normal(size=25)
    process = GaussianProcess(Space([(0, 1)] * 2), noisy=True, sparse=True)
    process.fit(x, np.sin(5 * x[:, 0]) + x[:, 1] + rng.normal(0, 0.1, 25))
    z = process._z[process._group]
    # A large constant in the kernel stands for an unknown mean.
    kernel = process._kernel(z, z) + np.diag(process._noise + process._extra) + 1e6
    others = [np.delete(np.arange(25), k) for k in range(25)]
    predicted = [
        kernel[k, o] @ np.linalg.solve(kernel[np.ix_(o, o)], column[o]) for k, o in enumerate(others)
    ]
    assert process.held_out_errors(column[:, None])[:, 0] == pytest.approx(column - predicted, abs=1e-3)
