import sys

import ioh
import numpy as np
import pytest

import optscape
from optscape.core.errors import InputError


@pytest.mark.parametrize("function", range(1, 25))
def test_values_agree_with_an_independent_implementation(function):
    rng = np.random.default_rng(function)
    dimension, instance = int(rng.integers(2, 41)), int(rng.integers(1, 200_001))
    problem, x = optscape.problem("bbob", function, dimension, instance), rng.uniform(-5, 5, (10, dimension))
    reference = ioh.get_problem(function, instance, dimension)
    np.testing.assert_allclose(problem(x), reference(x), rtol=1e-9)
    assert problem(x[0]) == problem(x)[0]
    assert problem.optimum == pytest.approx(reference.optimum.y)


@pytest.mark.parametrize("function", range(1, 25))
def test_values_are_the_same_without_coco(function, monkeypatch):
    x = np.random.default_rng(function).uniform(-6, 6, (10, 5))
    by_coco = optscape.problem("bbob", function, 5, 3)
    monkeypatch.setitem(sys.modules, "cocoex", None)
    by_ioh = optscape.problem("bbob", function, 5, 3)
    np.testing.assert_allclose([*by_ioh(x), by_ioh(x[0])], [*by_coco(x), by_coco(x[0])], rtol=1e-10)
    assert by_ioh.optimum == by_coco.optimum


@pytest.mark.parametrize("dimension", [54, 55, 100])
def test_dimensions_that_would_crash_coco_work(dimension):
    problem = optscape.problem("bbob", function=10, dimension=dimension)
    assert problem(np.zeros(dimension)) > problem.optimum == -54.94
    assert problem(np.zeros((0, dimension))).shape == (0,)


@pytest.mark.parametrize(
    ("key", "value"),
    [("function", 0), ("function", 25), ("function", 1.5), ("function", [1, 2]), ("dimension", 1),
     ("dimension", 10**6), ("instance", 0), ("instance", 2**40), ("instance", None)],
)  # fmt: skip
def test_bad_values_are_refused_by_name(key, value):
    with pytest.raises(InputError, match=key):
        optscape.problem("bbob", **{"function": 1, "dimension": 2, key: value})


@pytest.mark.parametrize("shape", [(), (2,), (4, 2), (1, 1, 3)])
def test_points_of_the_wrong_shape_are_refused(shape):
    with pytest.raises(InputError, match=r"\(n, 3\)"):
        optscape.problem("bbob", 1, 3)(np.zeros(shape))
