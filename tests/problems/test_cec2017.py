import numpy as np
import pytest

from optscape.core.errors import InputError
from optscape.problems.cec import instances
from optscape.problems.cec.cec2017 import Cec2017

FUNCTIONS = 1, *range(3, 31)


@pytest.mark.parametrize("dimension", [10, 30, 50, 100])
def test_it_matches_minionpy_across_the_box_and_near_every_shift(minionpy_values, dimension):
    rng = np.random.default_rng(dimension)
    for function in FUNCTIONS:
        near = [
            shift + distance * rng.standard_normal(dimension)
            for shift in instances.load(2017, function, dimension, 1).shifts
            for distance in (0, 1e-3, 1, 10)
        ]
        x = np.vstack([rng.uniform(-100, 100, (20, dimension)), near])
        expected = minionpy_values(2017, function, dimension, x.tolist())
        np.testing.assert_allclose(
            Cec2017().problem(function, dimension)(x), expected, 1e-9, err_msg=function
        )


@pytest.mark.parametrize("dimension", [10, 30])
@pytest.mark.parametrize("instance", [1, 2])
def test_the_optimum_is_at_the_solution_and_in_the_box(dimension, instance):
    noise = np.random.default_rng(0).standard_normal((40, dimension)) * np.logspace(-1, 1, 40)[:, None]
    for function in FUNCTIONS:
        problem = Cec2017().problem(function, dimension, instance)
        assert problem.optimum == 100 * function == pytest.approx(problem(problem.solution), abs=1e-10)
        assert (problem(problem.solution + noise) > problem.optimum).all()
        assert np.abs(problem.solution).max() < 100


def test_what_has_no_data_is_refused_by_name():
    with pytest.raises(InputError, match=r"dimension 20; valid dimensions: 10, 30, 50, 100$"):
        Cec2017(dimensions=20)
    with pytest.raises(InputError, match=r"withdrew function 2$"):
        Cec2017(functions="1-3")
