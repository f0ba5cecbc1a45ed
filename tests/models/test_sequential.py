from dataclasses import replace
from itertools import product

import numpy as np
import pandas as pd
import pytest

from optscape.core.errors import InputError
from optscape.core.examples import Costs, Examples, Queries
from optscape.core.rows import PROBLEM, Case, locate
from optscape.models import hedging, stopping
from optscape.models.baselines import FullSchedule
from optscape.models.knn import Knn
from optscape.models.schedules import ScheduleCosts
from optscape.models.sequential import Sequential
from optscape.optimizers.function import FunctionProblem
from optscape.performance.kerschke2019 import Kerschke2019
from optscape.performance.runtime import RuntimeTable
from optscape.probes.lines import Lines
from optscape.problems.bbob import Bbob
from optscape.representations.profiles import Profiles

# One solver each for separable, smooth and rugged functions. Only the last solves them all.
KINDS = {1: 0, 2: 0, 3: 0, 4: 0, 8: 1, 9: 1, 10: 1, 12: 1, 16: 2, 17: 2, 18: 2, 23: 2}
SUITE = Bbob(functions=list(KINDS), dimensions=[2, 5])
RELATIVE = np.array([[1, np.inf, 20], [np.inf, 1, 20], [np.inf, np.inf, 1]])
BEST = {1: 10, 2: 50}
TABLE = RuntimeTable.of(
    SUITE.problems(),
    ["separable", "smooth", "safe"],
    np.array([RELATIVE[KINDS[f]] * BEST.get(f, 5000) for f, _ in SUITE.problems().tolist()]),
    penalty=1e4,
)
MODEL = Sequential(epochs=20, lr=0.01, lr_schedule="one_cycle", batch_size=32, width=32)


def blocks(problem, case):
    [batch] = Lines(lines=4).observe(problem, Case(*case, 0, 0), seed=0)
    return Profiles().transform(batch), batch.rows


@pytest.fixture(scope="module")
def probed():
    cases = [(f, d, i) for f, d in SUITE.problems().tolist() for i in range(1, 81)]
    return [np.concatenate(parts) for parts in zip(*(blocks(SUITE.build(*c), c) for c in cases), strict=True)]


def examples(probed, instances, functions=tuple(KINDS)):
    inputs, rows = probed
    own = np.isin(rows["instance"], instances) & np.isin(rows["function"], functions)
    return Examples(inputs[own], rows["dimension"][own], TABLE.costs_of(rows[own])), rows[own]


@pytest.fixture(scope="module")
def state(probed):
    return MODEL.fit(examples(probed, range(1, 51))[0], examples(probed, range(51, 71))[0], seed=0)


def test_it_recognises_known_functions_and_probes_cheap_ones_least(probed, state):
    test, rows = examples(probed, range(71, 81))
    decision = MODEL.predict(state, Queries(test.inputs, test.dimensions))
    scores = TABLE.score(decision, decision.charged(rows))
    # The best fixed schedule costs 3.2.
    assert scores["relert"].mean() < 1.6
    assert not scores["unsolved"].any()
    assert decision.stop.all()
    assert np.median(decision.evaluations[rows["function"] == 1]) <= 8
    assert decision.evaluations[rows["function"] > 2].mean() > 16


def test_a_reserve_bounds_the_cost_where_the_training_runs_misled(probed, state):
    model, (test, rows) = MODEL.replace(reserve=0.15), examples(probed, range(71, 81))
    reserved = model.fit(examples(probed, range(1, 31))[0], examples(probed, range(51, 61))[0], seed=0)
    misleading = RuntimeTable.of(TABLE.problems, TABLE.options, np.roll(TABLE.values, 1, axis=1), 1e4)
    assert misleading.score(MODEL.predict(state, test), rows)["unsolved"].any()
    decision = model.predict(reserved, test)
    assert misleading.score(decision, rows)["relert_uncharged"].max() <= 3 / 0.15 + 1e-9
    assert decision.shares.sum(axis=1) == pytest.approx(1)
    assert TABLE.score(decision, rows)["relert_uncharged"].mean() < 2


@pytest.mark.parametrize("seed", range(3))
def test_the_full_schedule_is_the_best_of_all_with_its_reserve(probed, seed):
    rng, (rows_only, rows) = np.random.default_rng(seed), examples(probed, [1])
    ert = np.where(rng.random((24, 4)) < 0.3, np.inf, rng.lognormal(5, 2, (24, 4)))
    ert[:, 0] = np.minimum(ert[:, 0], 1e7)
    table = RuntimeTable.of(TABLE.problems, "abcd", ert, penalty=1e4)
    train = replace(rows_only, costs=table.costs_of(rows))
    model = FullSchedule(solvers=4, parts=5, reserve=0.2)
    cost = table.score(model.predict(model.fit(train, train, 0), train), rows)["relert_uncharged"].mean()
    shares = [0.8 * np.array(parts) / 5 + 0.05 for parts in product(range(6), repeat=4) if sum(parts) == 5]
    assert cost == pytest.approx(min(((ert / each).min(1) / ert.min(1)).mean() for each in shares))


def test_deciding_block_by_block_gives_the_decision_that_is_scored(probed, state):
    test, _ = examples(probed, [75, 76])
    whole = MODEL.predict(state, test)
    for row in range(len(test)):
        for count in range(1, 7):
            live = MODEL.predict(state, Queries(test.inputs[[row], :count], test.dimensions[[row]]))
            if live.stop[0]:
                break
        assert live.evaluations[0] == whole.evaluations[row] == test.inputs[row, count - 1, 0]
        assert live.labels(TABLE.options) == whole.labels(TABLE.options)[row : row + 1]


def test_what_comes_after_the_stop_changes_nothing(probed, state):
    test, _ = examples(probed, range(71, 81))
    decision = MODEL.predict(state, test)
    unpaid = test.inputs[..., :1] > decision.evaluations[:, None, None]
    garbled = MODEL.predict(state, replace(test, inputs=np.where(unpaid, -3, test.inputs)))
    assert unpaid.any()
    assert garbled.labels(TABLE.options) == decision.labels(TABLE.options)


def test_it_widens_the_schedule_on_rows_unlike_its_training_data(probed, state):
    test, _ = examples(probed, range(71, 81), [8, 9, 10, 12])
    strange = test.inputs + np.random.default_rng(0).normal(0, 3, test.inputs.shape).astype(np.float32)
    usual, widened = (MODEL.predict(state, replace(test, inputs=x)) for x in (test.inputs, strange))
    assert np.median(usual.shares[:, 0]) >= 0.95
    assert widened.shares[:, 0].mean() < 0.8


@pytest.mark.parametrize("dimension", [1, 3, 100])
def test_one_model_serves_every_dimension(state, dimension):
    ripples = FunctionProblem(lambda x: (x * x - 10 * np.cos(6 * x)).sum(), [(-4, 5)] * dimension)
    inputs = np.concatenate([blocks(ripples, (1, dimension, i))[0] for i in range(20)])
    decision = MODEL.predict(state, Queries(inputs, np.full(20, dimension)))
    assert np.allclose(decision.shares.sum(axis=1), 1)
    assert (decision.options[:, 0] == 0).mean() > 0.7


@pytest.mark.parametrize("geometric", [False, True])
def test_on_unseen_functions_it_goes_by_resemblance_and_solves_all(probed, geometric):
    model = MODEL.replace(geometric=geometric)
    train, validation = (examples(probed, range(1, 41), f)[0] for f in ([1, 2, 3, 8, 10, 16, 17], [12, 23]))
    state = model.fit(train, validation, seed=0)
    test, rows = examples(probed, range(41, 81), [4, 9, 18])
    decision = model.predict(state, test)
    scores = TABLE.score(decision, decision.charged(rows))
    assert "history" not in state
    assert np.median(scores["relert"]) < 2
    assert geometric or (scores["relert"].mean() < 2.6 and not scores["unsolved"].any())


def test_the_rule_learns_to_go_on_just_while_that_pays():
    spent, regret = np.array([10.0, 20, 30]), np.array([[5, 0.5, 0.4], [5, 0.5, 0.01]])
    price = np.array([[0.05] * 3, [0.001] * 3])
    forecast = stopping.Forecast(np.zeros((2, 3), int), regret, price)
    _, rule = stopping.learn(forecast, spent, 1 + regret + price * spent)
    assert stopping.last_block(stopping.stops(forecast, stopping.gain_rate(rule, spent))).tolist() == [1, 2]


def test_every_candidate_schedule_solves_all_that_can_be_solved():
    table = ScheduleCosts(TABLE.costs_of(TABLE.problems))
    schedules = table.coarse_schedules() + table.fine_schedules()
    assert np.allclose(schedules.shares.sum(axis=1), 1)
    assert ((schedules.options == 2) & (schedules.shares > 0)).any(axis=1).all()


def test_any_model_can_hedge_against_its_own_mistakes():
    def noisy(seed):
        rows = np.repeat(TABLE.problems, 30)
        kinds = np.eye(3)[[KINDS[function] for function in rows["function"]]]
        inputs = kinds + np.random.default_rng(seed).normal(0, 0.3, kinds.shape)
        return Examples(inputs, rows["dimension"], TABLE.costs_of(rows))

    def cost(model):
        test = noisy(2)
        decision = hedging.predict(model, hedging.fit(model, noisy(0), noisy(1), seed=0), test)
        rows = np.rec.fromarrays(
            [*zip(*test.costs.problems[test.costs.problem_index].tolist(), strict=True), 0 * test.dimensions],
            names="function,dimension,evaluations",
        )
        return TABLE.score(decision, rows)["relert"].mean()

    assert cost(Knn()) > 50
    assert cost(Knn(hedge=True)) < 2.5


def test_a_hedged_models_validation_score_owes_nothing_to_the_validation_costs():
    def examples(functions, reverse=False):
        rows = np.repeat(TABLE.problems[np.isin(TABLE.problems["function"], functions)], 5)
        costs = TABLE.costs_of(rows)
        costs = replace(costs, values=costs.values[:, ::-1]) if reverse else costs
        return Examples(np.eye(3)[[KINDS[f] for f in rows["function"]]], rows["dimension"], costs)

    model, train, fitted, scored = Knn(hedge=True), examples([1, 2, 3, 4]), [], []
    for validation in (examples([8, 16]), examples([8, 16], reverse=True)):
        state = hedging.fit(model, train, validation, seed=0) | {"hedge.uniform_share": np.array(0.3)}
        unseen = hedging.for_validation(model, state, train, validation, seed=0)
        fitted.append(hedging.predict(model, state, validation).labels("abc"))
        scored.append(hedging.predict(model, unseen, validation).labels("abc"))
    assert fitted[0] != fitted[1]
    assert scored[0] == scored[1]


def test_schedules_need_run_times():
    with pytest.raises(InputError, match="run time"):
        ScheduleCosts(Costs(TABLE.problems, TABLE.costs, np.arange(24), 1e4))


def test_the_study_charges_what_was_read_and_reports_it(plan, run_jobs, data):
    few = "study=sequential", "scale=smoke", "methods=[sequential]", "suite.functions=[1,2,5,8,15,21]"
    planned = plan(*few, "split=reserved")
    folder = run_jobs(planned)
    choices = pd.read_csv(folder / "choices.csv").query("method == 'sequential'")
    scores = pd.read_csv(folder / "scores.csv").query("method == 'sequential' and group == 'all'")
    assert set(choices["instance"]) == {1001, 1002}
    assert set(choices["evaluations"]) <= {4, 8, 12, 24, 36}
    assert choices["evaluations"].min() < 36
    table = Kerschke2019().table(Bbob(), {})
    best = table.values.min(axis=1)[locate(choices.to_records(), table.problems, PROBLEM)]
    value = scores.set_index("metric")["value"]
    assert value["relert"] - value["relert_uncharged"] == pytest.approx(
        (choices["evaluations"] / best).mean(), 1e-4
    )
    for title in ("relERT against evaluations spent", "Evaluations spent, by function", "Calibration"):
        assert title in (folder / "report.html").read_text()
    fits = [job for job in plan(*few, "split=instance").jobs.values() if job.name.startswith("sequential")]
    assert [job.hash in planned.jobs for job in fits if job.rule == "fit"] == [True]


def test_a_solver_that_never_failed_is_kept_even_where_specialists_cover_the_known_problems():
    table = ScheduleCosts(TABLE.costs_of(TABLE.problems[TABLE.problems["function"] < 16]))
    assert ((table.coarse_schedules() + table.fine_schedules()).options == 2).any(axis=1).all()


def test_the_validation_score_on_new_functions_is_not_from_a_fit_that_knows_them(probed):
    train = examples(probed, range(1, 41), [1, 2, 3, 8, 9, 10, 16, 17, 18])[0]
    held_out, rows = examples(probed, range(1, 41), [4, 12, 23])
    state = MODEL.fit(train, held_out, seed=0)
    # Only a model that has seen the validation labels can follow them when they are shuffled.
    shuffled = replace(held_out, costs=replace(held_out.costs, values=np.roll(held_out.costs.values, 1, 1)))
    other = MODEL.fit(train, shuffled, seed=0)
    assert not np.array_equal(state["mapping"], other["mapping"])
    honest, other = (MODEL.for_validation(each, train, seed=0) for each in (state, other))
    np.testing.assert_array_equal(honest["mapping"], other["mapping"])
    assert (state["centres"].shape[2], honest["centres"].shape[2]) == (12, 9)
    decision = MODEL.predict(honest, held_out)
    assert np.isfinite(TABLE.score(decision, decision.charged(rows))["relert"]).all()
