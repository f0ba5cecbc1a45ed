import moocore
import numpy as np
import pytest

import optscape
from optscape.core.errors import InputError
from optscape.core.problem import BiobjectiveProblem
from optscape.optimizers.biobjective.differences import Differences
from optscape.optimizers.biobjective.higa_mo import _weights
from optscape.optimizers.objective import Objective

GRADIENT = ("mole", "mogsa", "higa_mo")
SOLVERS = (*GRADIENT, "nsga2", "sms_emoa", "moead", "omni")


class Spheres(BiobjectiveProblem):
    """Efficient on the segment between two centres. It notes every point that it is asked for."""

    def __init__(self, dimension, seed=0):
        self.bounds = np.tile([-2.0, 2.0], (dimension, 1))
        self.centres, self.asked = np.random.default_rng(seed).uniform(-1.5, 1.5, (2, dimension)), []

    def evaluate(self, x):
        self.asked.append(x.copy())
        return ((x[:, None] - self.centres) ** 2).sum(axis=2)


@pytest.mark.parametrize("name", SOLVERS)
@pytest.mark.parametrize(("dimension", "budget"), [(2, 1), (1, 7), (2, 101), (5, 777), (3, 1234)])
def test_the_budget_is_exact_and_the_result_was_really_evaluated(name, dimension, budget):
    problem = Spheres(dimension)
    if dimension == 3:
        problem.bounds[1] = 0.5
    run = optscape.optimizer(name)(problem, budget=budget, seed=3)
    asked = np.concatenate(problem.asked)
    assert len(asked) == run.nfev == budget
    assert ((problem.bounds[:, 0] <= asked) & (asked <= problem.bounds[:, 1])).all()
    assert set(map(tuple, run.x)) <= set(map(tuple, asked))
    assert np.array_equal(run.fun, problem(run.x))
    assert len(run.x)
    assert (np.diff(run.fun, axis=0) * [1, -1] > 0).all()
    assert np.array_equal(optscape.optimizer(name)(problem, budget=budget, seed=3).x, run.x)


@pytest.mark.parametrize("name", GRADIENT)
@pytest.mark.parametrize(("dimension", "seed"), [(2, 0), (2, 1), (3, 2)])
def test_the_efficient_set_of_two_spheres_is_found(name, dimension, seed):
    problem = Spheres(dimension, seed)
    x = optscape.optimizer(name)(problem, budget=20_000, seed=seed).x
    start, end = problem.centres
    along = (x - start) @ (end - start) / ((end - start) ** 2).sum()
    beside = np.linalg.norm(x - start - along.clip(0, 1)[:, None] * (end - start), axis=1)
    assert np.median(beside) < 0.01
    assert np.diff([0, *np.sort(along[beside < 0.03]), 1]).max() < 0.1


@pytest.mark.parametrize("name", GRADIENT)
@pytest.mark.parametrize("units", [(1e3, 1e3), (1e6, 1e-6), (1, 3e4)])
def test_the_units_of_the_variables_do_not_matter(name, units):
    def spheres(x):
        return (x / units) @ (x / units), (x / units - 1) @ (x / units - 1)

    box = np.outer(units, [-2, 2])
    run = optscape.optimizer(name)(spheres, bounds=box, budget=5000)
    assert run.nfev == 5000
    assert ((box[:, 0] <= run.x) & (run.x <= box[:, 1])).all()
    assert np.array_equal(run.fun, [spheres(x) for x in run.x])
    # The front is (2t², 2(1 - t)²), whose hypervolume at (2, 2) is 10/3.
    assert 0.97 <= moocore.hypervolume(run.fun, (2, 2)) / (10 / 3) <= 1


def test_a_length_that_is_set_stays_in_the_units_of_the_problem():
    problem = Spheres(2)
    problem.bounds = 1000 * problem.bounds
    optscape.optimizer("higa_mo", population=2, difference=0.25)(problem, budget=6)
    points, stencil = problem.asked[:2]
    assert np.abs(stencil[0] - points[0]).max() == pytest.approx(0.25)


@pytest.mark.parametrize("name", GRADIENT)
@pytest.mark.parametrize("function", ["ZDT1", "MMF1"])
def test_most_of_the_true_hypervolume_is_reached(name, function):
    run = optscape.optimizer(name)(optscape.problem("biobjective", function), budget=20_000, seed=0)
    # Both fronts are 1 - sqrt(t) on [0, 1].
    assert 0.97 <= moocore.hypervolume(run.fun, (1.1, 1.1)) / (1.1**2 - 1 / 3) <= 1


@pytest.mark.parametrize("name", SOLVERS)
def test_failures_and_plateaus_neither_stop_a_run_nor_reach_its_result(name):
    def patchy(x):
        return (np.nan, -np.inf) if x[1] > 0.5 else (x[0], 1 - x[0] + x[1] ** 2)

    solver, box = optscape.optimizer(name), [(0, 1), (-1, 1)]
    run = solver(patchy, bounds=box, budget=1500)
    assert run.x[:, 1].max() <= 0.5
    assert moocore.hypervolume(run.fun, (1, 1)) > 0.4
    assert solver(lambda x: (1, 2), bounds=box, budget=450).fun.tolist() == [[1, 2]]
    failed = solver(lambda x: (np.nan, np.nan), bounds=box, budget=450)
    assert (failed.nfev, failed.fun.shape) == (450, (0, 2))


def test_a_wrong_number_of_objectives_is_refused():
    with pytest.raises(InputError, match="two numbers"):
        optscape.optimizer("mole")(lambda x: 1.0, bounds=[(0, 1)], budget=9)
    with pytest.raises(InputError, match="two objectives"):
        optscape.optimizer("mole")(optscape.problem("bbob", 1, 2), budget=9)
    with pytest.raises(InputError, match="one objective"):
        optscape.optimizer("de")(optscape.problem("biobjective", "ZDT1"), budget=9)


@pytest.mark.parametrize(("central", "cost"), [(True, 2 * 30 - 2), (False, 30)])
def test_differences_give_the_true_gradients_also_on_a_bound(central, cost):
    problem, x = Spheres(3), np.random.default_rng(0).uniform(-2, 2, (10, 3))
    x[0, 0], x[1, 2] = -2, 2
    objective = Objective(problem, 1000)
    gradients = Differences(objective, 1e-7, central).gradients(x, problem(x))
    assert gradients == pytest.approx(2 * (x[:, None] - problem.centres), abs=1e-5)
    assert objective.nfev == cost


def test_higa_mo_follows_the_gradient_of_each_layers_hypervolume():
    y = np.random.default_rng(0).random((30, 2))
    layers, reference = moocore.pareto_rank(y), y.max(axis=0) + np.ptp(y, axis=0)
    for (point, objective), weight in np.ndenumerate(_weights(y, layers)):
        moved, own = y.copy(), layers == layers[point]
        moved[point, objective] -= 1e-7
        gain = moocore.hypervolume(moved[own], reference) - moocore.hypervolume(y[own], reference)
        assert weight == pytest.approx(gain / 1e-7, abs=1e-6)
