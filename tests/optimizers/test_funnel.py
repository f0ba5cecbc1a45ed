import numpy as np
import pytest

from optscape.optimizers.funnel import Funnel
from optscape.optimizers.trend import Trend
from optscape.problems.bbob import Bbob

BOTTOM = np.array([0.15, 0.8, 0.3, 0.7])


def rippled_bowl(points):
    steps = (points - BOTTOM) * [1, 2, 3, 4]
    return (steps**2).sum(axis=1) + 0.02 * np.cos(300 * steps).sum(axis=1)


def trend_of(function, rounds):
    trend, rng = Trend(len(BOTTOM)), np.random.default_rng(0)
    for _ in range(rounds):
        points = trend.sample(rng)
        trend.learn(points, function(points))
    return trend


def test_the_trend_finds_the_bottom_beneath_ripples_and_knows_how_well():
    early, late = trend_of(rippled_bowl, 5), trend_of(rippled_bowl, 25)
    assert late.minimum == pytest.approx(BOTTOM, abs=0.02)
    assert np.abs(np.linalg.solve(late.uncertainty, late.minimum - BOTTOM)).max() < 4
    assert np.linalg.norm(late.uncertainty) < 0.7 * np.linalg.norm(early.uncertainty)


def test_the_trend_leaves_out_failed_points():
    trend = trend_of(lambda points: np.where(points[:, 1] < 0.6, np.inf, rippled_bowl(points)), 25)
    assert trend.minimum == pytest.approx(BOTTOM, abs=0.02)


@pytest.mark.filterwarnings("ignore:invalid value")
def test_a_plateau_exhausts_the_trend():
    assert trend_of(lambda points: np.ones(len(points)), 1).exhausted


def test_it_mostly_solves_the_rotated_rastrigin_function():
    problems = [Bbob().problem(15, 5, instance) for instance in range(101, 106)]
    assert sum(Funnel()(problem, budget=5000).fun - problem.optimum <= 1e-8 for problem in problems) >= 4


def test_with_many_variables_it_fits_no_trend(monkeypatch):
    monkeypatch.delattr(Trend, "sample")
    assert Funnel()(lambda x: x @ x, bounds=[(-1, 2)] * 41, budget=50).nfev == 50
