"""The steady-state solver: its moves, its selection, its restarts, and its place in a portfolio."""

import numpy as np
import pytest

import optscape
from optscape.core.errors import InputError
from optscape.optimizers.function import FunctionProblem
from optscape.optimizers.moves import MOVES, Planner
from optscape.optimizers.objective import Objective, Stop
from optscape.optimizers.steady_state import MOST_MEMBERS, Population, SteadyState
from optscape.problems.bbob import Bbob

NAMES = list(MOVES)


class BatchSizes(Objective):
    def __init__(self, function, dimension, budget):
        super().__init__(FunctionProblem(function, [(0, 1)] * dimension), budget)
        self.sizes = []

    def batch(self, x):
        self.sizes.append(len(x))
        return super().batch(x)

    def solved(self):
        with pytest.raises(Stop):
            SteadyState().solve(self, np.random.default_rng(0))
        return self.sizes


def bowl(x):
    return ((x - 0.8) ** 2).sum()


def evolved(objective, members):
    rng = np.random.default_rng(0)
    population = Population(objective, members)
    plan = Planner(len(members), objective.dimension, rng).plan(600)
    for start in range(0, 600, 6):
        population.advance(plan, slice(start, start + 6))
    return population


def test_a_step_does_not_depend_on_where_the_population_lies():
    plan = Planner(20, 7, np.random.default_rng(0)).plan(500)
    assert set(plan.moves) == set(range(len(MOVES)))
    np.testing.assert_allclose(plan.weights.sum(axis=1), 0, atol=1e-12)


def test_a_jump_changes_a_few_adjacent_variables():
    plan = Planner(20, 30, np.random.default_rng(0)).plan(500)
    changed = plan.jumps[plan.moves == NAMES.index("jump")] != 0
    assert ((changed & ~np.roll(changed, 1, axis=1)).sum(axis=1) == 1).all()
    assert 1 < changed.sum(axis=1).mean() < 2


def test_a_move_that_succeeds_is_chosen_more_often_but_never_alone():
    planner, favoured = Planner(20, 5, np.random.default_rng(0)), NAMES.index("crossover")
    before = (planner.plan(2000).moves == favoured).mean()
    for _ in range(20):
        plan = planner.plan(60)
        planner.learn(plan, (plan.moves == favoured).astype(float))
    moves = planner.plan(2000).moves
    assert (moves == favoured).mean() > 3 * before
    assert len(set(moves)) == len(MOVES)


@pytest.mark.parametrize(
    "function", [bowl, lambda x: np.floor(30 * bowl(x)), lambda x: bowl(x) if x[0] > 0.7 else np.inf]
)
def test_members_stay_sorted_and_keep_their_own_values(function):
    objective = BatchSizes(function, 8, budget=1000)
    population = evolved(objective, np.random.default_rng(1).random((20, 8)))
    assert population.values == sorted(population.values) == [function(x) for x in population.points[:20]]
    assert population.values[0] == objective.fun


def test_an_incumbent_from_elsewhere_is_improved_but_does_not_join():
    objective = BatchSizes(lambda x: bowl(x) - 10 * (x[0] == 0.123), 8, budget=1000)
    given = objective(np.full(8, 0.123))
    population = evolved(objective, np.random.default_rng(1).random((20, 8)))
    assert objective.fun < given < 0 <= population.values[0]


@pytest.mark.parametrize("value", [1.0, np.nan])
def test_each_restart_is_larger_up_to_a_limit(value):
    sizes = BatchSizes(lambda x: value, 4, budget=5000).solved()
    assert sizes[:3] == [18, 28, 46]
    assert sizes[-1] == max(sizes) == MOST_MEMBERS


def test_a_small_budget_gets_a_small_population():
    assert BatchSizes(bowl, 100, budget=900).solved()[0] == 13


def test_every_batch_fills_the_workers():
    objective = BatchSizes(bowl, 2, budget=1000)
    objective.workers = 32
    assert min(objective.solved()) == 32


def test_it_solves_a_function_of_plateaus():
    problems = [Bbob().problem(7, 5, instance) for instance in range(101, 107)]
    assert sum(SteadyState()(problem, budget=5000).fun - problem.optimum <= 1e-8 for problem in problems) >= 4


@pytest.mark.parametrize("workers", [1, 8])
def test_it_works_in_a_portfolio(workers):
    portfolio = optscape.optimizer("portfolio", solvers=["steady_state"], selector=False)
    result = optscape.minimize(bowl, [(0, 1)] * 3, 800, seed=0, workers=workers, portfolio=portfolio)
    assert result.x == pytest.approx([0.8] * 3, abs=1e-3)


@pytest.mark.parametrize("settings", [{"members": 0}, {"members": np.inf}, {"growth": 0.5}])
def test_bad_settings_are_refused(settings):
    with pytest.raises(InputError, match=next(iter(settings))):
        SteadyState(**settings)
