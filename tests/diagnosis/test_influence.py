"""The verdicts on variables, on runs whose truth is known. benchmarks/minimize/influence.py has many more."""

import numpy as np
import pandas as pd
import pytest

import optscape
from optscape.diagnosis import comparisons, failures
from optscape.diagnosis.influence import Influence, Verdict
from optscape.diagnosis.matches import Matches
from optscape.solve.records import from_result, record_of

BOX = [(-5, 5)] * 6
CLEARED = {Verdict.NO_EFFECT, Verdict.LITTLE, Verdict.NONE_SO_FAR}


def bowl(x):
    return 3 + (x[1] - 1) ** 2 + 2 * (x[4] + 2) ** 2 + x[1] * x[4]


def verdicts(function, budget=400, bounds=BOX, **options):
    return Influence(from_result(optscape.minimize(function, bounds, budget, **options))).verdicts


def sampled(x, y):
    variables = [{"name": f"x{k}", "low": 0, "high": 1} for k in range(x.shape[1])]
    return record_of({"variables": variables}, x, y)


@pytest.mark.parametrize("seed", range(3))
def test_four_idle_variables_of_six_are_named(seed):
    none, matters = Verdict.NO_EFFECT, Verdict.MATTERS
    assert verdicts(bowl, seed=seed) == [none, matters, none, none, matters, none]


def test_a_short_run_hedges_and_a_shorter_one_says_that_it_cannot_tell():
    assert verdicts(bowl, 30).count(Verdict.NONE_SO_FAR) == 4
    assert set(verdicts(bowl, 3)) <= {Verdict.MATTERS, Verdict.UNCLEAR}


@pytest.mark.parametrize(
    "term",
    [
        lambda x: 1e-7 * x[0],
        lambda x: (x[0] * x[2]) ** 2 / 10,
        lambda x: 9 * max(0, x[0] - 3),
        lambda x: (x[1] - 1.7) ** 2 * (5 + x[0]),
    ],
    ids=["weak", "a product that is 0 at the start", "only at one end", "little near the optimum"],
)
def test_a_variable_that_acts_in_hiding_is_found(term):
    found = verdicts(lambda x: bowl(x) + term(x))
    assert found[0] == Verdict.MATTERS
    assert {found[3], found[5]} <= CLEARED


def test_a_variable_of_a_constraint_alone_matters():
    found = verdicts(lambda x: optscape.Outcome(bowl(x), [6 - x[0] - x[1]]), 100)
    assert found[0] == Verdict.MATTERS
    assert Verdict.MATTERS not in (found[2], found[3], found[5])


def test_a_variable_that_only_decides_failures_is_not_called_idle():
    record = from_result(optscape.minimize(lambda x: 1e9 if x[2] > 2 else bowl(x), BOX, 400))
    found = Influence(record)
    [region] = found.regions
    assert (found.verdicts[2], region.variable, region.high) == (Verdict.FAILURES, 2, np.inf)
    assert 2 < region.low < 2.5


@pytest.mark.parametrize("seed", range(4))
def test_pure_noise_gives_no_claim_though_the_points_crowd_together(seed):
    rng = np.random.default_rng(seed)
    x = (0.5 + np.cumsum(rng.normal(0, 0.05, (100, 4)) * (rng.random((100, 4)) < 0.4), axis=0)).clip(0, 1)
    y = rng.standard_t(3, 100)
    y[rng.random(100) < 0.2] = np.nan
    first = np.unique(x, axis=0, return_index=True)[1]  # No repeat gives the noise away.
    assert set(Influence(sampled(x[first], y[first])).verdicts) == {Verdict.UNCLEAR}


def test_under_noise_a_model_tells_the_variables_apart_with_sobols_shares():
    rng = np.random.default_rng(0)
    x = rng.random((100, 4))
    found = Influence(sampled(x, 2 * x[:, 0] + x[:, 1] + rng.normal(0, 0.03, 100)))
    assert found.verdicts == [Verdict.MATTERS] * 2 + [Verdict.LITTLE] * 2
    assert list(found.outputs[0].model.shares.values()) == pytest.approx([0.8, 0.2, 0, 0], abs=0.05)


def test_neither_of_two_variables_that_moved_together_is_cleared():
    rng = np.random.default_rng(0)
    x = rng.random((80, 3))
    x[:, 2] = (x[:, 0] + rng.normal(0, 1e-4, 80)).clip(0, 1)
    found = Influence(sampled(x, x[:, 0] + x[:, 1] + rng.normal(0, 0.01, 80))).verdicts
    assert found == [Verdict.UNCLEAR, Verdict.MATTERS, Verdict.UNCLEAR]


@pytest.mark.parametrize("seed", range(5))
def test_matches_are_the_groups_of_pandas(seed):
    rng = np.random.default_rng(seed)
    x, y = rng.choice([-0.0, 0.0, 1.0, 2.0, -1.0], (300, 5)), rng.random(300)
    ignored, usable = rng.permutation(5)[:seed].tolist(), rng.random(300) < 0.9
    groups = Matches(x).groups(usable, ignored)
    keys = list(np.delete(x, ignored, axis=1)[usable].T + 0.0)
    expected = pd.Series(y[usable]).groupby(keys).agg(np.ptp)
    assert sorted(groups.spans(y)) == sorted(expected[expected > 0])


@pytest.mark.parametrize(
    ("repeated", "exact"),
    [([1.2345678] * 2, True), ([1.2345678, 1.2345679], False), ([0.0] * 6, False), ([1.2345678], False)],
)
def test_comparisons_count_only_once_a_repeat_has_ruled_out_noise(repeated, exact):
    x, y = np.random.default_rng(0).random((2, 9))
    record = sampled(np.append(x, [0.5] * len(repeated))[:, None], np.append(y, repeated))
    assert comparisons.is_exact(record, record.y[:, 0]) == exact


def test_failures_with_one_option_are_traced_to_it():
    space = {"a": (0, 1), "mesh": optscape.Choice(["fine", "broken", "coarse"])}
    x = np.c_[np.random.default_rng(0).random(60), np.arange(60) % 3]
    description = optscape.minimize(lambda v: 0.0, space, 1).description
    record = record_of(description, x, np.where(x[:, 1] == 1, np.nan, x[:, 0]))
    assert failures.regions(record) == [(1, 1, 1)]
