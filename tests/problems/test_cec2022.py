import ioh
import numpy as np
import pytest

from optscape.core.errors import InputError
from optscape.problems.cec import instances
from optscape.problems.cec.cec2022 import Cec2022

OPTIMA = 300, 400, 600, 800, 900, 1800, 2000, 2200, 2300, 2400, 2600, 2700


def functions_in(dimension):
    return [function for function in range(1, 13) if dimension > 2 or function not in (6, 7, 8)]


@pytest.mark.parametrize("dimension", [2, 10, 20])
def test_it_matches_minionpy_across_the_box_and_near_every_shift(minionpy_values, dimension):
    rng = np.random.default_rng(dimension)
    for function in functions_in(dimension):
        near = [
            shift + distance * rng.standard_normal(dimension)
            for shift in instances.load(2022, function, dimension, 1).shifts
            for distance in (0, 1e-6, 1e-3, 1, 10)
        ]
        x = np.vstack([rng.uniform(-100, 100, (30, dimension)), near, np.full((1, dimension), 5000.0)])
        expected = minionpy_values(2022, function, dimension, x.tolist())
        np.testing.assert_allclose(
            Cec2022().problem(function, dimension)(x), expected, 1e-9, err_msg=function
        )


@pytest.mark.parametrize("dimension", [10, 20])
def test_it_matches_ioh_but_where_ioh_departs_from_the_organisers_code(dimension):
    x = np.random.default_rng(0).uniform(-100, 100, (30, dimension))
    for function in set(range(1, 13)) - {3, 5, 9}:
        expected = ioh.problem.CEC2022.create(1000 + function, 1, dimension)(x)
        np.testing.assert_allclose(
            Cec2022().problem(function, dimension)(x), expected, 1e-9, err_msg=function
        )


@pytest.mark.parametrize("dimension", [2, 10, 20])
@pytest.mark.parametrize("instance", [1, 2])
def test_the_optimum_is_at_the_solution(dimension, instance):
    noise = np.random.default_rng(0).standard_normal((40, dimension)) * np.logspace(-1, 1, 40)[:, None]
    for function in functions_in(dimension):
        problem = Cec2022().problem(function, dimension, instance)
        assert problem.optimum == OPTIMA[function - 1] == pytest.approx(problem(problem.solution), abs=1e-10)
        assert (problem(problem.solution + noise) > problem.optimum).all()


def test_what_has_no_data_is_refused_by_name():
    with pytest.raises(
        InputError, match=r"CEC 2022 has no data for dimension 30; valid dimensions: 2, 10, 20$"
    ):
        Cec2022(dimensions=30)
    with pytest.raises(InputError, match=r"dimension 2 for function 6, 7, 8$"):
        Cec2022(dimensions=2)
