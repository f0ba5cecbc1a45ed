"""The scripts in examples/, run as they are. The circuit's test is among those of the simulators."""

import runpy
import sys

import moocore
import numpy as np
import pytest
from scipy.optimize import least_squares

from optscape.core.bundle import BUNDLE


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run(name, *arguments):
        monkeypatch.setattr(sys, "argv", [name, *arguments])
        return runpy.run_path(str(BUNDLE / "examples" / name))

    monkeypatch.chdir(tmp_path)
    return run


def test_the_tuned_model_beats_the_default_one(run):
    names = run("tune_model.py")
    assert names["result"].fun >= names["accuracy"]({"components": 30})
    assert names["test_accuracy"] > 0.9


def test_the_fit_is_that_of_scipy_from_the_true_rates(run):
    names = run("fit_ode.py")

    def residuals(x):
        return names["misfit"](dict(zip(names["space"], x, strict=True))).residuals

    expected = least_squares(residuals, [0.45, 0.15, 8]).x
    np.testing.assert_allclose(list(names["result"].x.values()), expected, rtol=1e-3)


def test_the_spring_has_the_best_known_weight(run):
    result = run("design_spring.py")["result"]
    assert (result.feasible, result.fun) == (True, pytest.approx(0.012665, abs=1e-6))


def test_the_front_of_the_truss_is_near_that_of_theory(run, tmp_path):
    front = run("truss_front.py")["front"].fun
    # With equal stresses in both bars, volume times stress is 100·(4 + depth²) / depth, and so at least 400.
    stresses = np.linspace(1e4, 1e5, 200)
    hypervolume = moocore.Hypervolume([0.06, 1e5])
    assert front.prod(axis=1).min() > 400 - 1e-6
    assert hypervolume(front) > 0.97 * hypervolume(np.c_[400 / stresses, stresses])
    assert (tmp_path / "front.png").exists()


def test_the_study_scores_a_forest_on_each_suite(run):
    small = "suite.functions=[1,3,4]", "suite.mabbob.functions=1-3", "performance.budget_per_dimension=20"
    names = run("study_across_suites.py", "scale=smoke", "performance.solvers=[de,slsqp]", *small)
    assert set(names["results"]["choices"]["suite"]) == {"bbob", "cec2017", "mabbob"}
    scores = names["scores"].set_index("method")["value"]
    assert scores["rf"] > scores["oracle"] == 1
