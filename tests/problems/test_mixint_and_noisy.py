"""The bbob-mixint and bbob-noisy suites, against COCO's own optima and noise."""

import pickle

import cocoex
import numpy as np
import pytest
from scipy import stats

import optscape


@pytest.mark.parametrize(("dimension", "instance"), [(5, 1), (10, 77)])
def test_the_least_mixint_values_are_those_at_cocos_optima(dimension, instance, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for coco in cocoex.Suite("bbob-mixint", f"instances: {instance}", f"dimensions: {dimension}"):
        coco._best_parameter("print")
        x = np.loadtxt("._bbob_problem_best_parameter.txt")
        problem = optscape.problem("bbob_mixint", coco.id_function, dimension, instance)
        assert problem.space.holds(x[None]).all()
        assert problem(x) == coco(x) == pytest.approx(problem.optimum, abs=1e-9)


def test_the_noise_is_distributed_as_cocos():
    rng = np.random.default_rng(0)
    for coco in cocoex.Suite("bbob-noisy", "instances: 2", "dimensions: 3"):
        problem = optscape.problem("bbob_noisy", coco.id_function, 3, 2)
        x = np.tile(rng.uniform(-5, 5, 3), (1000, 1))
        ours, theirs = np.float32([problem(x), [coco(point) for point in x]])
        assert stats.ks_2samp(ours, theirs, method="asymp").statistic < 0.11, coco.id


@pytest.mark.parametrize(
    ("noisy", "noiseless"), [(101, 1), (106, 8), (114, 7), (119, 14), (123, 17), (130, 21)]
)
def test_true_values_are_those_of_the_noiseless_function(noisy, noiseless):
    problem, plain = optscape.problem("bbob_noisy", noisy, 5, 3), optscape.problem("bbob", noiseless, 5, 3)
    x = np.random.default_rng(0).uniform(-5, 5, (50, 5))
    np.testing.assert_allclose([problem.true_value(point) for point in x], plain(x), atol=1e-9, rtol=1e-12)
    assert problem.optimum == plain.optimum


def test_the_noise_depends_on_nothing_but_the_problems_own_evaluations():
    first, second = (optscape.problem("bbob_noisy", 107, 2) for _ in range(2))
    second.true_value(np.ones(2))
    assert first([1, 2]) == second([1, 2])
    assert pickle.loads(pickle.dumps(first))([1, 2]) == second([1, 2])
