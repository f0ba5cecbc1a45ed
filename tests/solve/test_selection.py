import math
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from sklearn.neural_network import MLPRegressor

import optscape
from optscape.core.errors import InputError
from optscape.core.history import Evaluation
from optscape.core.space import Space
from optscape.solve.selection import gains, progress, tuning
from optscape.solve.selection.network import Network
from optscape.solve.selection.policy import SHIPPED, Hedge, Policy, shipped
from optscape.solve.selection.recording import Recording, packed, record, unpacked
from optscape.solve.selection.state import RunState
from optscape.solve.selection.training import Learning, train
from optscape.solve.strategy import DEFAULT, Strategy

BOX = [(-4, 6)] * 4


def rastrigin(x):
    return x @ x - 10 * np.cos(2 * np.pi * x).sum()


def bbob(function, dimension):
    return optscape.problem("bbob", function=function, dimension=dimension, instance=900)


def features(points, values, sources, space):
    state = RunState(list(DEFAULT.solvers), space, budget=1000)
    evaluations = [Evaluation(*each) for each in zip(points, values, sources, strict=True)]
    rows = []
    while state.count < len(evaluations):
        state.add(evaluations[state.count : state.due])
        rows.append(np.concatenate(state.features(), axis=None))
    return np.array(rows)


def recording(**fields):
    blank = dict.fromkeys(Recording.__annotations__) | {"suite": "s", "problem": "p", "dimension": 1}
    return Recording(**blank | {"solvers": np.array(["a", "b"])} | fields)


@pytest.fixture(scope="module")
def recordings():
    portfolio = Strategy(selector=False)
    return [
        run
        for function in (15, 16, 17, 20, 22, 23)
        for run in record(
            portfolio, bbob(function, 3), 300, function, None, "ab"[function % 2], str(function)
        )
    ]


def test_the_state_depends_on_neither_the_box_nor_a_shift_or_scale_of_the_values():
    run = optscape.minimize(lambda x: rastrigin(x) + x[0] * x[1], BOX, 400, selector=False)
    values = run.ys.round(4)
    plain = features(run.xs, values, run.sources, Space(BOX))
    moved = features(2 * run.xs + 1, 1024 * values, run.sources, Space([(-7, 13)] * 4))
    assert moved == pytest.approx(plain, abs=1e-4)
    assert features(run.xs, values + 64, run.sources, Space(BOX)) == pytest.approx(plain, abs=1e-3)


def test_the_state_takes_a_penalty_for_a_failure():
    rng = np.random.default_rng(0)
    points, values, sources = rng.random((90, 4)), rng.random(90), rng.choice([*DEFAULT.solvers], 90).tolist()
    penalised, failed = (np.where(points[:, 0] < 0.6, bad, values) for bad in (1e99, math.nan))
    assert np.array_equal(*(features(points, each, sources, Space(BOX)) for each in (penalised, failed)))


@pytest.mark.parametrize("seed", range(20))
def test_the_state_is_finite_and_bounded_whatever_the_values(seed):
    rng = np.random.default_rng(seed)
    kinds = [math.nan, math.inf, -math.inf, 0.0, 1.0, 1.7e308, -1.7e308, 5e-324, 1e99]
    values = rng.choice(rng.choice(kinds, rng.integers(1, 5)), 80).tolist()
    sources = rng.choice([*DEFAULT.solvers, "given"], 80).tolist()
    assert np.abs(features(rng.uniform(-4, 6, (80, 4)), values, sources, Space(BOX))).max() < 10


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
def test_a_stored_network_predicts_what_scikit_learn_does():
    rng = np.random.default_rng(0)
    x, elsewhere = rng.normal(size=(2, 200, 5))
    model = MLPRegressor(loss="poisson", hidden_layer_sizes=(8, 4), max_iter=20, random_state=0)
    model.fit(x, rng.poisson(np.exp(x[:, 0])))
    assert np.exp(Network.of(model)(elsewhere)).ravel() == pytest.approx(model.predict(elsewhere), rel=2e-3)


def test_shares_follow_the_predicted_gains_and_leave_every_solver_some():
    hedge = Hedge(optimism=0.5, sharpness=2, floor=0.01)
    shares = hedge.shares({"a": 1.5, "b": 0.5, "c": 0})
    assert list(shares.values()) == pytest.approx(np.array([1.01, 0.26, 0.0725]) / 1.3425)


@pytest.mark.parametrize(("budget", "rate"), [(2, 1 / 10), (8, 26 / 80), (10**6, 28531 / 2500)])
def test_a_solver_that_needs_a_run_up_counts_only_where_the_budget_has_room_for_it(budget, rate):
    state = RunState(["a"], Space([(0, 1)]), budget)
    weights = np.zeros((gains.inputs(*state.features()).size + 1, 1))
    weights[-1] = 2  # The rate in a stretch is a tenth of its middle.
    assert gains.rates(Network(weights=[weights.tolist()], biases=[[0]]), state) == pytest.approx([rate])


def test_a_run_costs_the_mean_logarithm_of_its_evaluations_to_the_targets():
    # Of the relative targets, from 10**-0.5 to 1e-6, the two values reach none and half.
    run = recording(times=np.array([1, 40]), values=np.array([1, 10**-3.25]), optimum=math.nan, median=1.0)
    solved = replace(run, values=np.array([1.0, 0]))
    [reached, *_] = progress.progress_of([run, solved, solved])
    assert reached == pytest.approx([0, 0.5])
    cost = progress.log_evaluations(replace(run, budget=100), reached)
    assert cost == pytest.approx(math.log(math.sqrt(40 * 1000)))


@pytest.mark.parametrize(("move", "credit"), [(0.5, 0.6), (0.001, 0.1)])
def test_the_solver_that_finds_a_basin_also_earns_what_another_gains_there(move, credit):
    run = recording(
        sources=np.repeat([0, 1, 0], [100, 10, 10]),
        decisions=np.array([100, 110, 120]),
        times=np.array([1, 105, 115]),
        moves=np.array([0, move, 0.001]),
    )
    earned, spent = progress.later_gains(run, np.array([0, 0.1, 0.6]), np.array([0, 2, 20]))
    assert earned[0, 1] == pytest.approx([0, credit])
    assert spent[0, 1] == pytest.approx([0, 0.1])
    assert earned[1, :, 1] == pytest.approx([0.5, 0])


def test_tuning_finds_the_least_of_a_parabola_among_problems_of_unequal_cost():
    rng, policy = np.random.default_rng(0), Policy(shares={"a": 1})
    middle, offset = tuning.constants_of(policy, False), np.array([0, 0.8, -0.5, 0, 0.3, 0])
    drawn = np.array([tuning.drawn(policy, False, rng) for _ in range(4000)])
    groups = np.arange(4000) // 2
    costs = ((drawn - middle - offset) ** 2).sum(axis=1) + 100 * rng.normal(size=2000)[groups]
    best = tuning.best_constants(drawn, costs, groups.tolist(), np.ones(4000), False)
    assert best == pytest.approx(middle + offset, abs=0.03)
    assert tuning.with_constants(policy, False, best).allocation.opening == pytest.approx(222, abs=7)


def test_branches_share_their_opening_and_survive_being_packed(recordings):
    first, second = recordings[:2]
    assert first.values[first.times < 20] == pytest.approx(second.values[second.times < 20])
    assert not np.array_equal(first.sources, second.sources)
    for before, after in zip(recordings, unpacked(packed(recordings)), strict=True):
        np.testing.assert_equal(vars(after), vars(before))


def test_the_model_learns_which_solver_gains_and_the_run_follows_it(recordings, tmp_path):
    def rigged(run, winner):
        """Every solver takes its turn, and all gains are the winner's."""
        sources = np.arange(len(run.sources)) % len(run.solvers)
        sources[run.times - 1] = list(run.solvers).index(winner)
        return replace(run, sources=sources)

    spent = {}
    for winner in ("hopping", "brent_step"):
        policy = train([rigged(run, winner) for run in recordings], Learning(epochs=30, weight_decay=0.1))
        policy = policy.replace(hedge=Hedge(optimism=1e-3))
        policy.save(path := tmp_path / "mine.json")
        assert Policy.load(path) == policy
        # The budget is that of the recordings, since so few say nothing of longer runs.
        spent[winner] = optscape.minimize(bbob(24, 3), [(-5, 5)] * 3, 300, selector=path).spent
    for winner, other in permutations(spent):
        assert spent[winner][winner] > max(75, 3 * spent[other].get(winner, 0))
    fixed = optscape.optimizer("portfolio", selector=str(path), learned=False)
    result = optscape.minimize(bbob(24, 3), [(-5, 5)] * 3, 600, portfolio=fixed)
    assert result.schedule == pytest.approx(policy.shares)


def test_the_shipped_policy_is_small_knows_the_default_solvers_and_spends_no_evaluation():
    assert SHIPPED.stat().st_size < 2e6
    assert shipped().solvers == list(DEFAULT.solvers)
    result = optscape.minimize(rastrigin, BOX, 1000, noise=False)
    assert set(result.spent) <= set(DEFAULT.solvers)
    assert result.schedule != pytest.approx(shipped().shares, abs=0.01)


def test_the_shipped_policy_gives_way_to_a_users_own_shares_and_solvers():
    own = optscape.optimizer("portfolio", shares=dict.fromkeys(DEFAULT.solvers, 1))
    schedule = optscape.minimize(rastrigin, BOX, 300, portfolio=own).schedule
    assert list(schedule.values()) == pytest.approx([1 / len(schedule)] * len(schedule))
    others = optscape.optimizer("portfolio", solvers=["pso", "de"])
    assert optscape.minimize(rastrigin, BOX, 300, portfolio=others).schedule == {"de": 0.5, "pso": 0.5}
    with pytest.raises(InputError, match="not for pso, de"):
        optscape.minimize(rastrigin, BOX, 300, portfolio=others, selector=SHIPPED)


@pytest.mark.parametrize(
    "text",
    [
        None,
        "",
        "[1]",
        '{"shares": {}}',
        '{"shares": {"quadratic": 1}, "format_version": 2}',
        '{"shares": {"quadratic": 1}, "gains": {"weights": [[[1]]], "biases": [[0]]}}',
        '{"shares": {"quadratic": 1}, "forecast": {"weights": [[[1, 2], [3]]], "biases": [[0]]}}',
    ],
)
def test_a_file_that_is_no_policy_is_refused_before_any_evaluation(text, tmp_path):
    if text is not None:
        (tmp_path / "mine.json").write_text(text)
    with pytest.raises(InputError, match=r"mine\.json is not a policy"):
        optscape.minimize(pytest.fail, BOX, 100, selector=tmp_path / "mine.json")
