import pickle
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
import pytest

import optscape


def points(problem):
    return np.random.default_rng(0).uniform(*problem.bounds.T, (4, problem.dimension))


@pytest.mark.parametrize(
    ("suite", "functions", "dimension"),
    [
        ("bbob", 24, 3),
        ("bbob", 2, 60),
        ("wide", 72, 1),
        ("wide", 72, 3),
        ("cec2014", 30, 10),
        ("cec2022", 12, 10),
        ("mabbob", 3, 4),
        ("biobjective", 33, 2),
    ],
)
def test_a_copy_of_any_problem_gives_the_values_that_the_original_would(suite, functions, dimension):
    for function in range(1, functions + 1):
        problem = optscape.problem(suite, function, dimension, 1 if suite == "biobjective" else 2)
        x = points(problem)
        problem(x)  # A noisy problem's copy has to go on from here.
        copy = pickle.loads(pickle.dumps(problem))
        np.testing.assert_array_equal(copy(x), problem(x))
        assert copy.optimum == problem.optimum


def test_a_new_process_evaluates_a_problem():
    problems = [
        optscape.problem("bbob", 8, 3),
        optscape.problem("wide", 30, 3),
        optscape.problem("wide", 71, 3),
    ]
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        for problem in problems:
            assert list(pool.map(problem, points(problem))) == [problem(x) for x in points(problem)]
