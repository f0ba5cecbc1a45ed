"""The parts of the model-based solvers, against scipy and against exact quadratics."""

import numpy as np
import pytest
from scipy.optimize import NonlinearConstraint, minimize

from optscape.optimizers.curvatures import to_factors
from optscape.optimizers.distribution import Distribution
from optscape.optimizers.function import FunctionProblem
from optscape.optimizers.local_model import refit
from optscape.optimizers.objective import Objective, Stop
from optscape.optimizers.slsqp import Slsqp
from optscape.optimizers.surrogate import _to_kernel
from optscape.optimizers.trust_region import best_step


def positive(size, rng):
    root = rng.normal(size=(size, size))
    return root @ root.T + 0.1 * np.eye(size)


@pytest.mark.parametrize("seed", range(20))
def test_the_step_is_the_best_of_its_length_within_the_cube(seed):
    rng = np.random.default_rng(seed)
    size, radius = int(rng.integers(1, 7)), 10 ** rng.uniform(-1.5, 1)
    gradient, hessian, metric = 3 * rng.normal(size=size), positive(size, rng), positive(size, rng)
    x, step = rng.uniform(-0.2, 1.2, size).clip(0, 1), np.empty(size)
    length, promise = best_step(gradient, hessian, metric, radius, x, 1.0, step)
    inside = NonlinearConstraint(
        lambda s: s @ metric @ s, 0, length**2 if length > 0.89 * radius else radius**2
    )
    reference = minimize(
        lambda s: gradient @ s + s @ hessian @ s / 2,
        0 * x,
        bounds=np.c_[-x, 1 - x],
        constraints=inside,
        tol=1e-12,
    )
    assert length <= 1.05 * radius
    assert promise == pytest.approx(-reference.fun, rel=1e-4, abs=1e-9)
    assert (np.abs(x + step - 0.5) <= 0.5 + 1e-12).all()


@pytest.mark.parametrize("size", [1, 2, 5])
def test_the_local_model_recovers_a_quadratic(size):
    rng = np.random.default_rng(size)
    slope, curvature, steps = rng.normal(size=size), positive(size, rng), rng.normal(0, 0.1, (40, size))
    values = 7 + steps @ slope + ((steps @ curvature) * steps).sum(axis=1) / 2
    gradient, hessian, order = np.zeros(size), np.zeros((size, size)), values.argsort()
    best, others = order[0], order[1:]
    known = steps[others], values[others], steps[best], values[best], 0.0
    for _ in range(20):
        refit(*known, 8 * np.eye(size), 30, gradient, hessian, np.ones(size))
    np.testing.assert_allclose(gradient, slope + curvature @ steps[best], atol=1e-4)
    np.testing.assert_allclose(hessian, curvature, atol=1e-3)


def test_the_distribution_learns_the_inverse_hessian():
    rng = np.random.default_rng(0)
    root = np.linalg.qr(rng.normal(size=(4, 4)))[0] * [1, 5, 20, 100]
    distribution = Distribution(np.full(4, 0.4), 0.1, np.eye(4), 12)
    for _ in range(70):
        points = distribution.sample(rng)
        values = (((points - 0.6) @ root) ** 2).sum(axis=1)
        distribution.update(points[values.argsort()])
    assert np.linalg.cond(root.T @ distribution.axes) < 6


def test_finite_differences_widen_with_the_error_of_the_values():
    def best(relative_error):
        problem = FunctionProblem(lambda x: float(f"{1 + ((x - 0.3) ** 2).sum():.6g}"), [(-1, 1)] * 5)
        objective = Objective(problem, 100)
        objective.relative_error = relative_error
        with pytest.raises(Stop):
            Slsqp().solve(objective, np.random.default_rng(0))
        return objective.fun - 1

    assert best(2e-6) < 1e-4 < 0.05 < best(0)


def test_shape_factors_follow_the_curvatures_within_a_limit():
    factors = np.array([-1.0, 4.0, 16.0])
    to_factors(factors, 0.0, 0.5, np.inf)
    np.testing.assert_allclose(factors, [0.5, 1, 2])
    factors = np.array([0.0, 9.0, 99.0])
    to_factors(factors, 1.0, -1.0, np.log(5))
    np.testing.assert_allclose(factors, [5, 1, 0.2])


def test_the_surrogates_kernel_agrees_with_its_formula():
    z = np.random.default_rng(0).normal(size=(40, 3)) * np.geomspace(0.01, 100, 40)[:, None]
    products, squares = z @ z.T, (z * z).sum(axis=1)
    rough, smooth = products.copy(), products.copy()
    _to_kernel(rough, squares, squares, 1e6, True)
    _to_kernel(smooth, squares, squares, 0.0, False)
    distances = np.linalg.norm(z[:, None] - z, axis=2) / 4
    matern = (1 + distances) * np.exp(-distances)
    np.testing.assert_allclose(smooth, products**2 + 30 * (1 + products + np.outer(squares, squares)))
    np.testing.assert_allclose(np.triu(rough - smooth) / 1e6, np.triu(matern), atol=3e-7)
