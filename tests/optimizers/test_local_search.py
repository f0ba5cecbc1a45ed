"""The local searches of `quadratic`, on the kinds of function that each hand-over is for."""

import numpy as np
import pytest

import optscape
from optscape.optimizers.bfgs import follow_gradient
from optscape.optimizers.brent_step import BrentStep
from optscape.optimizers.function import FunctionProblem
from optscape.optimizers.line_search import LineSearch
from optscape.optimizers.local_search import LocalSearch
from optscape.optimizers.objective import Objective
from optscape.optimizers.quadratic import Quadratic, descend
from optscape.optimizers.separable import SeparableSearch


def search_of(function, start, budget=10_000):
    objective = Objective(FunctionProblem(function, [(0, 1)] * len(start)), budget)
    return LocalSearch(objective, start := np.array(start, dtype=float), objective(start))


def rotated(size, condition):
    """The map from the unit cube to the coordinates in which an ellipsoid around 0.3 is a ball."""
    turn = np.linalg.qr(np.random.default_rng(0).normal(size=(size, size)))[0]
    root = turn * condition ** np.linspace(0, 0.5, size)
    return lambda x: (x - 0.3) @ root


def error_of(solver, function, size, per_variable):
    problem = optscape.problem("bbob", function, size, instance=101)
    return solver(problem, budget=per_variable * size).fun - problem.optimum


@pytest.mark.parametrize(
    ("function", "size", "per_variable"),
    [(10, 10, 150), (11, 20, 100), (13, 10, 300), (11, 60, 100), (3, 10, 100), (4, 5, 150), (3, 60, 100)],
)
def test_it_solves_ill_conditioned_and_separable_functions(function, size, per_variable):
    assert error_of(Quadratic(), function, size, per_variable) < 1e-7


def test_no_variable_starves_brent_step_where_their_scales_differ():
    assert error_of(BrentStep(), 2, 10, 50) < 1e-7


@pytest.mark.parametrize(("coupling", "separable"), [(0, True), (1e-3, False)])
def test_a_weak_coupling_is_told_from_none(coupling, separable):
    search = search_of(lambda x: np.cos(9 * x).sum() + coupling * x.prod(), [0.2, 0.5, 0.8])
    lines = SeparableSearch(search)
    for _ in range(3):
        lines.sweep(patience=10)
    assert lines.adds_up() == separable


def test_bfgs_follows_a_kink():
    ball = rotated(5, 100)
    search = search_of(lambda x: np.abs(ball(x)).max(), [0.8] * 5)
    assert follow_gradient(search, np.eye(5), 0.1)
    assert search.value < 1e-8


def test_bfgs_reports_a_plateau_after_one_gradient():
    search = search_of(lambda x: 1.0, [0.5] * 4)
    assert not follow_gradient(search, np.eye(4), 0.1)
    assert search.objective.nfev == 1 + 4


def test_a_difference_that_fails_is_taken_on_the_other_side():
    search = search_of(lambda x: np.nan if (x > 0.4).any() else ((x - 0.2) ** 2).sum(), [0.4] * 3)
    follow_gradient(search, np.eye(3), 0.1)
    assert search.value < 1e-12


def test_a_line_search_goes_on_along_the_bounds():
    search = search_of(lambda x: -x.sum(), [0.9, 0.5, 0.1])
    point, _ = LineSearch(search, search.x, search.value, np.full(3, 0.05), slope=-0.15).run(1)
    assert point.tolist() == pytest.approx([1, 1, 1])


def test_bfgs_takes_over_from_rounded_values():
    problem = optscape.problem("bbob", 11, 20, instance=101)
    result = optscape.minimize(lambda x: float(np.float32(problem(x))), problem.bounds, 2000)
    assert problem(result.x) - problem.optimum < 0.01


def test_a_search_that_returns_to_the_incumbent_is_given_up():
    ball, rng = rotated(4, 10), np.random.default_rng(0)
    first = search_of(lambda x: (ball(x) ** 2).sum(), [0.3] * 4)
    again = LocalSearch(first.objective, start := np.full(4, 0.8), first.objective(start))
    assert not again.hopeless(window=100)
    again(np.full(4, 0.301))
    assert again.hopeless(window=100)
    descend(again, rng, 0.1)
    assert first.objective.nfev <= 3 + 2 * 4


def test_brent_step_does_not_creep_along_a_valley():
    search = search_of(lambda x: 1e6 * (x[0] - x[1]) ** 2 + x.sum(), [0.5, 0.5])
    lines = SeparableSearch(search)
    assert not all(lines.sweep(patience=50) for _ in range(300))
