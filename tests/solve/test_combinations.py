"""Kinds of problem in combination, where one feature can break another."""

import math

import numpy as np
import pytest
import scipy.optimize as so

import optscape
from optscape import Outcome

BOX = [(-2, 3), (-4, 2)]


def bowl(x):
    return float(((x - 1.3) ** 2).sum())


def test_known_constraints_are_first_called_at_x0():
    inverse = {"type": "ineq", "fun": lambda v: 1 / v["a"] - 0.6}
    result = optscape.minimize(lambda v: (v["a"] - 2) ** 2, None, 30, x0={"a": 1}, constraints=inverse)
    assert result.x["a"] == pytest.approx(1 / 0.6, abs=1e-4)


def test_one_nan_stands_for_all_the_numbers_of_a_known_constraint():
    below = so.NonlinearConstraint(lambda x: x if x[0] < 0.9 else math.nan, -np.inf, 1)
    result = optscape.minimize(bowl, BOX, 15, constraints=below)
    assert (result.success, result.xs[:, 0].max() < 0.9) == (True, True)


def test_declared_noise_is_not_said_to_have_been_seen():
    result = optscape.minimize(bowl, BOX, 12, noise=True)
    assert result.message == "the budget was spent; fun is a mean of repeats"


@pytest.mark.parametrize(
    ("run", "function"),
    [
        (optscape.minimize, lambda x: Outcome(bowl(x), math.nan if x[0] > 0.6 else x[1])),
        (optscape.pareto, lambda x: (bowl(x), math.nan if x[0] > 0.6 else x @ x)),
    ],
)
def test_a_journal_resumes_where_only_the_first_number_could_be_computed(run, function, tmp_path):
    first, again = (run(function, BOX, 15, journal=tmp_path / "run.csv") for _ in range(2))
    assert first.failures > 0
    np.testing.assert_array_equal(again.fun, first.fun)
