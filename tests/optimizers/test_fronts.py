"""The search behind `pareto`, against moocore's hypervolume and fronts that are known."""

import moocore
import numpy as np
import pytest
from pymoo.problems import get_problem

import optscape
from optscape import Choice, Integer, Outcome, Real
from optscape.core.errors import InputError
from optscape.optimizers.multiobjective import archive
from optscape.optimizers.multiobjective.improvement import GRID_POINTS, Improvement
from optscape.problems.bbob_biobj import BbobBiobj


def exact_improvements(front, points, reference):
    before = moocore.hypervolume(front, reference)
    return np.array([moocore.hypervolume(np.vstack([front, y]), reference) - before for y in points])


def on_a_sphere(count, objectives, rng):
    points = np.abs(rng.standard_normal((count, objectives)))
    return points / np.linalg.norm(points, axis=1, keepdims=True)


@pytest.mark.parametrize("objectives", [2, 3, 4])
def test_the_improvement_is_moocores_for_a_small_front_and_never_more_for_a_large_one(objectives):
    rng = np.random.default_rng(objectives)
    points, reference = rng.uniform(-0.2, 1.4, (60, objectives)), rng.uniform(0.9, 1.5, objectives)
    front = on_a_sphere(GRID_POINTS[objectives], objectives, rng)
    found = Improvement(front, front[0], reference)(points)
    np.testing.assert_allclose(found.clip(0), exact_improvements(front, points, reference), atol=1e-12)
    front = on_a_sphere(100, objectives, rng)
    found = Improvement(front, front[0], reference)(points)
    assert (found <= exact_improvements(front, points, reference) + 1e-12).all()


@pytest.mark.parametrize("seed", range(3))
def test_every_piece_of_a_broken_front_is_found(seed):
    tanaka = get_problem("tnk")

    def fun(x):
        return Outcome(*tanaka.evaluate(x, return_values_of=["F", "G"]))

    front = optscape.pareto(fun, list(zip(tanaka.xl, tanaka.xu, strict=True)), 200, seed=seed).fun
    # The pieces lie at 0.04 to 0.2, 0.45 to 0.78 and 0.93 to 1.04 in the first objective.
    assert np.histogram(front[:, 0], [0, 0.25, 0.85, 1.1])[0].min() >= 2


def test_the_front_between_two_bowls_has_nearly_all_of_the_true_hypervolume():
    result = optscape.pareto(lambda x: (x @ x / 4, (x - 1) @ (x - 1) / 4), [(-3, 5)] * 4, 120)
    assert moocore.hypervolume(result.fun, [1, 1]) > 0.97 * 5 / 6


def test_a_front_is_found_on_an_equality():
    result = optscape.pareto(lambda x: Outcome(x[:2], equalities=x @ x - 1), [(-2, 2)] * 3, 120)
    assert len(result.x) > 10
    np.testing.assert_allclose(np.linalg.norm(result.x, axis=1), 1, atol=1e-6)


def test_a_front_is_found_among_integers_choices_and_failures():
    def fun(v):
        cost = v["n"] + {"a": 3, "b": 0, "c": np.nan}[v["kind"]] + np.log10(100 * v["rate"]) ** 2
        return cost, 10 / v["n"]

    space = {"n": Integer(1, 10), "kind": Choice(["a", "b", "c"]), "rate": Real(1e-4, 1, log=True)}
    result = optscape.pareto(fun, space, 100)
    assert [(v["n"], v["kind"]) for v in result.x] == [(n, "b") for n in range(1, 11)]


def test_a_long_run_forgets_points_and_keeps_the_ends_of_its_front(monkeypatch):
    sizes, add = [], archive.FrontArchive.add
    monkeypatch.setattr(archive, "MOST_KEPT", 20)
    monkeypatch.setattr(archive.FrontArchive, "add", lambda a, new: (add(a, new), sizes.append(len(a.x))))
    result = optscape.pareto(lambda x: (x @ x, (x - 1) @ (x - 1)), [(-3, 5)] * 2, 200)
    assert max(sizes) < 60
    assert result.fun.min(axis=0).max() < 0.01


@pytest.mark.parametrize("function", [1, 2, 20, 55])
def test_no_point_of_bbob_biobj_is_better_than_its_ideal(function):
    problem = BbobBiobj().problem(function=function, dimension=2, instance=3)
    y = problem.evaluate(np.random.default_rng(0).uniform(-5, 5, (4000, 2)))
    shortfall = (y.min(axis=0) - problem.ideal) / (np.median(y, axis=0) - problem.ideal)
    assert ((shortfall >= 0) & (shortfall < 0.1)).all()


def test_a_portfolio_of_your_own_must_suit_the_number_of_objectives():
    nsga2, cmaes = (optscape.optimizer("portfolio", solvers=[name]) for name in ("nsga2", "cmaes"))
    assert optscape.pareto(lambda x: (x[0], -x[0]), [(0, 1)], 30, portfolio=nsga2).spent == {"nsga2": 30}
    with pytest.raises(InputError, match="do not take two objectives: cmaes"):
        optscape.pareto(lambda x: (x[0], -x[0]), [(0, 1)], 30, portfolio=cmaes)
    with pytest.raises(InputError, match="do not take one objective: nsga2"):
        optscape.minimize(sum, [(0, 1)], 30, portfolio=nsga2)
