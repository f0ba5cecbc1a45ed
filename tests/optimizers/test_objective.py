import numpy as np
import pytest

from optscape.optimizers.function import FunctionProblem
from optscape.optimizers.objective import TARGETS, Objective, Stop


def first_coordinate(budget, target=None, optimum=0.0):
    problem = FunctionProblem(lambda x: x[0], [(0, 1000), (-1, 1)])
    problem.optimum = optimum
    return Objective(problem, budget, target)


def points(*values):
    return np.column_stack([values, np.zeros(len(values))])


def test_targets_run_from_100_to_1e_minus_8_in_fifths_of_a_decade():
    assert TARGETS[::5].tolist() == [float(f"1e{power}") for power in range(2, -9, -1)]
    np.testing.assert_allclose(np.diff(np.log10(TARGETS)), -0.2)


def test_a_batch_that_overruns_the_budget_counts_only_its_head():
    objective = first_coordinate(budget=3)
    objective(np.array([9.0, 0.0]))
    with pytest.raises(Stop):
        objective.batch(points(8, 7, 1))
    assert (objective.nfev, objective.fun) == (3, 7)
    with pytest.raises(Stop):
        objective(np.zeros(2))


def test_batches_and_single_points_keep_the_same_books():
    x = points(*10 ** np.random.default_rng(0).uniform(-7, 3, 200) * np.logspace(0, -2, 200))
    single, batched = first_coordinate(200), first_coordinate(200)
    for point in x:
        single(point)
    for part in np.split(x, [1, 40, 41, 150]):
        batched.batch(part)
    expected = [next((i + 1 for i, value in enumerate(x[:, 0]) if value <= t), np.inf) for t in TARGETS]
    assert single.hits.tolist() == batched.hits.tolist() == expected
    assert single.fun == batched.fun == batched.x[0] == x[:, 0].min()


def test_points_are_moved_into_the_box_without_changing_the_argument():
    objective, x = first_coordinate(1), np.array([2000.0, np.nan])
    assert objective(x) == 1000
    assert objective.x.tolist() == [1000, -1]
    assert x[0] == 2000


@pytest.mark.parametrize("bad", [np.nan, np.inf, -np.inf])
def test_a_value_that_is_not_finite_is_the_worst(bad):
    problem = FunctionProblem(lambda x: bad if x[0] < 0 else x[0], [(-1, 1), (-1, 1)])
    problem.optimum = 0.0
    objective = Objective(problem, budget=10, target=1e-8)
    assert objective(np.array([-1.0, 0.0])) == np.inf
    assert objective.batch(points(-1, 0.5)).tolist() == [np.inf, 0.5]
    assert (objective.fun, objective.hits[0], objective.remaining) == (0.5, 3, 7)


@pytest.mark.parametrize(("target", "optimum", "remaining"), [(1, 0, 0), (None, 0, 9), (1, None, 9)])
def test_it_stops_only_at_a_target_above_a_known_optimum(target, optimum, remaining):
    objective = first_coordinate(10, target, optimum)
    objective(np.array([0.5, 0.0]))
    assert objective.remaining == remaining
