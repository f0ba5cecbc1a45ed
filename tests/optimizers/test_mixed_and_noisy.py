"""The solvers for mixed variables and noise, alone and through `minimize`."""

import numpy as np
import pytest

import optscape
from optscape import Choice, Integer, Outcome, Real
from optscape.core.history import Evaluation
from optscape.core.problem import OutcomeProblem
from optscape.core.space import Space
from optscape.optimizers.archive import Archive
from optscape.optimizers.objective import Objective

COSTS = {"a": 3, "b": 1, "c": 0, "d": 2, "e": 4}
SPACE = {"rate": Real(1e-4, 1, log=True), "x": (-5, 5), "count": Integer(1, 30), "kind": Choice(list(COSTS))}
BOX = [(-5, 5)] * 4


def mixed(p):
    """It is 0 at rate=0.01, x=1, count=7 and kind="c". The best x depends on the kind."""
    cost = COSTS[p["kind"]]
    return (np.log10(p["rate"]) + 2) ** 2 + (p["x"] - 1 + cost) ** 2 + (p["count"] - 7) ** 2 / 10 + cost


def bowl(x):
    return float(((x - [1, -2, 0.5, 3]) ** 2).sum())


def with_noise(function, deviation, seed):
    rng = np.random.default_rng(seed)
    return lambda x: function(x) + deviation * rng.normal()


class Mixed(OutcomeProblem):
    space = Space(SPACE)
    bounds = space.bounds

    def __init__(self, function=mixed):
        self.function = function

    def outcome(self, x):
        return Outcome.of(self.function(self.space.argument(x)))


@pytest.mark.parametrize(
    ("name", "budget"), [("bayesian", 70), ("margin_cmaes", 700), ("mixed_hopping", 700)]
)
def test_each_solver_finds_the_best_choice_and_integer(name, budget):
    run = optscape.optimizer(name)(Mixed(), budget=budget)
    assert (run.x[2:].tolist(), run.nfev) == ([7, 2], budget)
    assert run.fun < 0.01


@pytest.mark.parametrize(("name", "budget"), [("bayesian", 70), ("margin_cmaes", 900)])
def test_constraints_need_no_scaling(name, budget):
    def limited(p):
        return Outcome(mixed(p), constraints=[1e6 * (9 - p["count"]), 1e-3 * (p["x"] - 0.5)])

    assert optscape.optimizer(name)(Mixed(limited), budget=budget).fun == pytest.approx(0.65, abs=0.05)


def test_the_archive_ranks_feasible_points_then_scaled_violations_then_failures():
    archive = Archive(Objective(Mixed(), 1))
    outcomes = [
        Outcome(np.nan),
        Outcome(0, [900, -1], 0),
        Outcome(5, [-1e3, -1], 0),
        Outcome(0, [-1e3, 2], 0),
    ]
    archive.add([Evaluation.of(np.zeros(4), each) for each in [*outcomes, Outcome(4, [-1e3, -1], 0)]])
    assert archive.ranking().tolist() == [4, 2, 1, 3, 0]


def test_minimize_refines_the_reals_of_a_mixed_problem():
    result = optscape.minimize(mixed, SPACE, 150)
    assert (result.x["kind"], result.x["count"]) == ("c", 7)
    assert result.fun < 1e-9


@pytest.mark.parametrize("solver", [None, "margin_cmaes", "mixed_hopping"])
def test_the_order_of_options_makes_no_difference(solver):
    from scipy.stats import mannwhitneyu

    portfolio = solver and optscape.optimizer("portfolio", solvers=[solver], selector=False)

    def values_seen(variable, shuffled):
        """For each seed, the mean cost of the options that were tried. In order, the costs form a valley."""
        for seed in range(40 if solver else 12):
            costs = np.abs(np.arange(40) - 19.7)
            costs = np.random.default_rng(seed).permutation(costs) if shuffled else costs
            space, cost = {"option": variable}, lambda p, costs=costs: costs[p["option"]]
            yield optscape.minimize(cost, space, 12, seed=seed, noise=False, portfolio=portfolio).ys.mean()

    choice = Choice(range(40))
    shuffled = list(values_seen(choice, shuffled=True))
    assert mannwhitneyu(list(values_seen(choice, shuffled=False)), shuffled).pvalue > 0.01
    # The same test notices that an integer has an order.
    assert mannwhitneyu(list(values_seen(Integer(0, 39), shuffled=False)), shuffled).pvalue < 0.01


def test_a_space_of_choices_is_searched_by_what_each_option_contributes():
    costs = np.random.default_rng(0).random((6, 5))
    space = {f"part {k}": Choice(range(5)) for k in range(6)}
    result = optscape.minimize(lambda p: costs[range(6), list(p.values())].sum(), space, 60, noise=False)
    assert list(result.x.values()) == costs.argmin(axis=1).tolist()
    assert len(np.unique(result.xs, axis=0)) == 60


def test_a_batch_saves_rounds():
    def rounds(workers):
        settings = {"integrality": [0, 1], "noise": False, "target": 0.01, "workers": workers}
        return sum(optscape.minimize(bowl, BOX, 200, seed=k, **settings).nfev for k in range(3)) / workers

    assert rounds(4) < rounds(1) / 2


@pytest.mark.parametrize("noise", [True, False])
def test_every_solver_has_a_share_if_only_time_limits_the_run(noise):
    with optscape.Search(SPACE, None, time_limit=60, noise=noise) as search:
        assert min(search.result().schedule.values()) > 0.1


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("noise", [True, None])
@pytest.mark.parametrize(("value", "status"), [(np.nan, 2), (1.0, 0)])
def test_a_function_that_always_fails_or_never_changes(noise, value, status):
    assert optscape.minimize(lambda p: value, SPACE, 40, noise=noise).status == status


@pytest.mark.parametrize("workers", [1, 4])
def test_it_goes_around_failures(workers):
    rng = np.random.default_rng(0)

    def fragile(p):
        return np.nan if p["x"] > 2 or p["kind"] == "b" or rng.random() < 0.1 else mixed(p)

    with optscape.Search(SPACE, 80) as search:
        while not search.done:
            points = search.ask(workers)
            search.tell(points, [fragile(p) for p in points])
    assert search.result().fun < 0.5
    assert search.result().failures < 35


def test_unbounded_variables_are_searched_near_the_start():
    result = optscape.minimize(bowl, None, 80, x0=[3, 1, 1, 1], integrality=[True, False, False, True])
    assert result.fun < 1e-6
    assert np.abs(result.xs).max() < 1e3


@pytest.mark.parametrize("noise", [True, None])
def test_under_noise_the_answer_is_far_better_than_the_noise(noise):
    runs = [optscape.minimize(with_noise(bowl, 0.3, k), BOX, 100, seed=k, noise=noise) for k in range(4)]
    assert np.mean([bowl(run.x) for run in runs]) < 0.05


def test_noise_is_found_early_for_one_evaluation():
    steady = optscape.minimize(bowl, BOX, 60)
    assert (steady.noise, steady.spent["confirmation"] <= 2) == (0, True)
    assert optscape.minimize(with_noise(bowl, 0.3, 0), BOX, 60).spent["bayesian"] > 20


def test_slight_noise_does_not_interrupt_a_descent():
    def valley(x):
        return float((100 * (x[1:] - x[:-1] ** 2) ** 2 + (1 - x[:-1]) ** 2).sum())

    assert valley(optscape.minimize(with_noise(valley, 1e-6, 0), [(-2, 3)] * 3, 200).x) < 1e-3


def test_an_outlier_is_not_the_answer():
    rng = np.random.default_rng(0)
    result = optscape.minimize(lambda x: bowl(x) + 0.1 * rng.standard_cauchy(), BOX, 150, noise=True)
    assert bowl(result.x) < 0.1


def test_a_population_averages_out_noise():
    run = optscape.optimizer("margin_cmaes", noisy=True)(with_noise(bowl, 1, 0), bounds=BOX, budget=3000)
    assert bowl(run.recommendations[-1][1]) < 0.1


def test_a_noisy_constrained_problem_with_an_integer_and_a_choice():
    noisy = with_noise(mixed, 0.1, 0)
    result = optscape.minimize(lambda p: Outcome(noisy(p), [9 - p["count"], p["x"] - 0.5]), SPACE, 150)
    assert (result.x["count"] >= 9, result.x["x"] <= 0.5 + 1e-6) == (True, True)
    assert mixed(result.x) < 0.65 + 0.4
