"""No answer rests on a value that repeating its point would not bear out, and no known value is paid for."""

import itertools
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
import scipy.optimize as so

import optscape
from optscape.core.errors import InputError

BOX = [(-5, 5)] * 3


def bowl(x):
    return 1 + float(((x - 0.7) ** 2).sum())


def rugged(x):
    return bowl(x) + float((1 - np.cos(5 * (x - 0.7))).sum())


def noisy(seed, deviation=1.0):
    rng = np.random.default_rng(seed)
    return lambda x: bowl(x) + deviation * rng.standard_normal()


def paid_twice(*results):
    counts = Counter(x.tobytes() for result in results for x in result.xs)
    return counts.total() - len(counts)


@pytest.mark.parametrize("workers", [1, 4])
@pytest.mark.parametrize("budget", [12, 40, 400])
def test_a_lucky_draw_does_not_reach_the_target(budget, workers):
    for seed in range(10):
        result = optscape.minimize(noisy(seed), BOX, budget, target=0.01, seed=seed, workers=workers)
        assert (result.success, result.nfev, result.noise > 0) == (False, budget, True)


def test_a_target_within_reach_is_reached_under_noise():
    for seed in range(5):
        result = optscape.minimize(noisy(seed, 0.1), BOX, 1000, target=1.5, seed=seed)
        assert (result.success, result.nfev < 1000, bowl(result.x) < 1.5) == (True, True, True)


@pytest.mark.parametrize(("budget", "runs"), [(10, 30), (30, 30), (300, 10)])
def test_under_noise_the_value_is_no_lucky_draw(budget, runs):
    # Each stream of noise is used with both signs, so that only the choice among its draws can bias the mean.
    results = [optscape.minimize(noisy(k // 2, (-1) ** k), BOX, budget, seed=k) for k in range(runs)]
    errors = np.array([result.fun - bowl(result.x) for result in results])
    assert abs(errors.mean()) < 3 * errors.std() / np.sqrt(len(errors))
    if budget == 300:
        assert np.mean([result.ys.min() - bowl(result.x) for result in results]) < -2
        assert np.median([result.noise for result in results]) == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize("glitch", [5, 200, 390])
def test_a_single_wrong_value_is_not_the_answer(glitch):
    calls = itertools.count()
    result = optscape.minimize(lambda x: -7 if next(calls) == glitch else rugged(x), BOX, 400)
    assert result.fun == pytest.approx(rugged(result.x))


def test_ask_and_tell_confirms_too_and_always_fills_a_batch():
    search, function = optscape.Search(BOX, 80, target=0.01), noisy(0)
    for _ in range(20):
        points = search.ask(4)
        search.tell(points, [function(x) for x in points])
    assert (search.done, search.result().success, search.result().nfev) == (True, False, 80)


def test_parallel_calls_that_share_state_are_stopped_and_their_journal_is_set_aside(tmp_path):
    shared, together = {}, threading.Barrier(4)

    def simulate(x):
        shared["input"] = x
        try:
            together.wait(0.2)
        except threading.BrokenBarrierError:
            together.reset()
        return bowl(shared["input"])

    with pytest.raises(InputError, match="disturb each other") as caught:
        optscape.minimize(simulate, BOX, 20, workers=4, journal=tmp_path / "run.csv")
    assert (caught.value.partial_result.nfev < 12, caught.value.partial_result.success) == (True, False)
    assert [path.name for path in tmp_path.iterdir()] == ["run-1.csv"]


def test_parallel_calls_that_make_each_other_fail_are_stopped():
    licence = threading.Lock()

    def simulate(x):
        if not licence.acquire(blocking=False):
            return np.nan
        time.sleep(0.1)
        licence.release()
        return bowl(x)

    with pytest.raises(InputError, match="none fails alone"):
        optscape.minimize(simulate, BOX, 40, workers=4)


@pytest.mark.parametrize("seed", range(5))
def test_honest_noise_and_failures_do_not_stop_a_run(seed):
    rng = np.random.default_rng(seed)
    for function in (
        lambda x: round(bowl(x) + rng.normal(0, 0.03), 1),
        lambda x: bowl(x) + 5 * (rng.random() < 0.1),
        lambda x: np.nan if rng.random() < 0.7 else bowl(x),
    ):
        with ThreadPoolExecutor(1) as in_order:
            assert optscape.minimize(function, BOX, 200, seed=seed, workers=4, executor=in_order).success


def test_noise_that_takes_few_values_does_not_pass_for_none():
    def coin(seed):
        rng = np.random.default_rng(seed)
        return lambda x: round(bowl(x) - 1) + rng.integers(2)

    assert sum(optscape.minimize(coin(seed), BOX, 100, target=0.01).success for seed in range(40)) <= 6


@pytest.mark.parametrize("workers", [1, 5])
@pytest.mark.parametrize("function", [rugged, lambda x: x.sum(), lambda x: 3.0])
def test_a_point_is_paid_for_twice_only_to_confirm_it(function, workers):
    result = optscape.minimize(function, BOX, 600, workers=workers)
    assert 1 <= paid_twice(result) <= 1 + result.spent.get("confirmation", 0) <= 7


def test_earlier_evaluations_are_not_paid_for_again():
    first = optscape.minimize(rugged, BOX, 100)
    second = optscape.minimize(rugged, BOX, 100, evaluations=(first.xs, first.ys))
    assert (second.nfev, second.fun <= first.fun) == (100, True)
    assert sum(x.tolist() in first.xs.tolist() for x in second.xs) == 1


def test_earlier_evaluations_of_another_function_are_not_the_answer():
    first = optscape.minimize(lambda x: bowl(x + 2) - 50, BOX, 40)
    second = optscape.minimize(bowl, BOX, 60, evaluations=(first.xs, first.ys), target=0)
    assert (second.fun, second.success) == (pytest.approx(1), False)
    assert "other earlier values were not relied on" in second.message


def test_earlier_evaluations_outside_the_box_are_counted():
    result = optscape.minimize(bowl, BOX, 20, evaluations=([[9, 0, 0], [0, 0, 0]], [0, bowl(np.zeros(3))]))
    assert "1 of the 2 earlier evaluations are outside" in result.message


@pytest.mark.parametrize("workers", [1, 4])
def test_a_small_space_ends_when_it_is_exhausted(workers):
    space = {"depth": optscape.Integer(1, 4), "loss": optscape.Choice(["l1", "l2", None])}
    result = optscape.minimize(
        lambda v: abs(v["depth"] - 3) + (v["loss"] != "l2"), space, 99, workers=workers
    )
    assert (result.x, result.success) == ({"depth": 3, "loss": "l2"}, True)
    assert 12 == len(np.unique(result.xs, axis=0)) >= result.nfev - 6


def test_a_function_that_stops_working_stops_the_run_and_resumes_uncharged(tmp_path):
    calls, journal = itertools.count(), tmp_path / "run.csv"
    down = optscape.minimize(lambda x: rugged(x) if next(calls) < 50 else np.nan, BOX, 300, journal=journal)
    assert (down.status, down.success, down.nfev) == (4, False, 61)
    with pytest.raises(InputError, match="the function fails at"):
        optscape.minimize(lambda x: np.nan, BOX, 300, journal=journal)
    resumed = optscape.minimize(rugged, BOX, 300, journal=journal)
    assert (resumed.resumed, resumed.failures, resumed.checks) == (50, 0, 3)
    np.testing.assert_array_equal(resumed.xs, optscape.minimize(rugged, BOX, 300).xs)


@pytest.mark.parametrize(
    "failure",
    [
        np.ma.masked,
        np.ma.masked_invalid([np.nan, np.nan]).mean(),
        np.ma.masked_invalid([np.nan]),
        [np.ma.masked],
        pd.NA,
        10**400,
    ],
    ids=range(6),
)
def test_a_masked_or_missing_value_is_a_failure(failure):
    result = optscape.minimize(lambda x: failure if x[0] < 0 else bowl(x), BOX, 40)
    assert (result.fun, result.failures) == (pytest.approx(1), (result.xs[:, 0] < 0).sum())
    search = optscape.Search(BOX, 9)
    search.tell(search.ask(2), np.ma.masked_invalid([np.nan, 4]))
    assert search.fun == 4


def test_a_tensor_gives_its_value():
    import torch

    weight = torch.ones(1, requires_grad=True)
    for value in (2.5 * weight, (2.5 * weight).sum(), torch.tensor(2.5).bfloat16(), pd.Series([2.5], [7])):
        assert optscape.minimize(lambda x, value=value: value, BOX, 2).fun == 2.5


@pytest.mark.parametrize("penalty", [1e99, 1e10, 9.99e30, sys.float_info.max])
def test_a_round_penalty_acts_as_a_failure(penalty):
    def run(value):
        result = optscape.minimize(lambda x: value if x[0] <= 0.35 else so.rosen(x), BOX, 300, selector=False)
        # Only true failures have the best point tried again, so with fixed rules all else agrees.
        return result.xs[~np.isin(result.sources, ["confirmation", "probe"])][:250]

    np.testing.assert_array_equal(run(penalty), run(np.nan))
    result = optscape.minimize(lambda x: penalty, BOX, 20)
    assert (result.success, result.message) == (False, f"every evaluation failed or gave {penalty:g}")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("size", [1e6, 1.2345e30, 1e99])
def test_other_penalties_do_not_mislead_the_search(size, seed):
    def function(x):
        return size * (1.35 - x[0]) if x[0] <= 0.35 else so.rosen(x)

    assert optscape.minimize(function, BOX, 600, seed=seed).fun < 1e-8


@pytest.mark.parametrize(
    ("bounds", "x0", "shift"),
    [
        ([(-1e9, 1e9)] * 3, [0, 0, 0], 0),
        ([(-1e30, 1e30)] * 3, None, 0),
        ([(0, 1e9)] * 3, None, 0),
        ([(-1e9, 1e9), (-5, 5), (-5, 5)], [0, 0, 0], 0),
        ([(-1e12, 1e12)] * 3, [1e6] * 3, 1e6),
        ([(0, None), (-np.inf, np.inf), (None, 4)], [3, 3, 3], 0),
        (None, [0, 0, 0], 0),
    ],
)
def test_bounds_that_stand_for_no_bounds_do_not_hide_the_minimum(bounds, x0, shift):
    assert optscape.minimize(lambda x: so.rosen(x - shift), bounds, 1000, x0=x0, target=1e-8).success


@pytest.mark.parametrize("scale", [2.0**-200, 2.0**40])
def test_the_sign_and_size_of_the_values_do_not_restart_the_search(scale):
    plain, scaled = (optscape.minimize(lambda x, s=s: s * (rugged(x) - 99), BOX, 900) for s in (1, scale))
    assert plain.spent["probe"] == scaled.spent["probe"] < 30
    assert scaled.fun / scale == pytest.approx(plain.fun)


def test_a_range_that_really_is_wide_is_searched_like_any_other():
    small = optscape.minimize(rugged, BOX, 400)
    wide = optscape.minimize(lambda x: rugged(x / 2**30), np.multiply(BOX, 2**30), 400)
    np.testing.assert_array_equal(wide.ys, small.ys)
