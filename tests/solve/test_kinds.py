"""Constraints, residuals, discrete variables, noise and several objectives, through every way in."""

import itertools
import math
import re
import time

import moocore
import numpy as np
import pytest
import scipy.optimize as so

import optscape
from optscape import Choice, Integer, Outcome, Real
from optscape.core.errors import InputError
from optscape.solve.journal_check import StaleJournal
from optscape.solve.records import from_result

BOX = [(-2, 3), (-4, 2)]
TIMES = np.linspace(0, 1, 7)


def bowl(x):
    return float(((x - [1.3, -0.7]) ** 2).sum())


def in_a_disc(x):
    return Outcome(x[0] + x[1], constraints=[x @ x - 1, -x[0] - 5])


def on_a_line(x):
    return Outcome(bowl(x), equalities=x[0] - x[1])


def decay(x):
    return Outcome(residuals=x[0] * np.exp(x[1] * TIMES) - 2 * np.exp(-TIMES))


def two_bowls(x):
    return bowl(x), float(x @ x)


def two_bowls_in_a_half(x):
    return Outcome(two_bowls(x), constraints=0.5 - x[0])


def failing_first(function):
    """The middle of the box, which is evaluated first, fails before anything shows the function's shape."""
    return lambda x: math.nan if np.abs(x - [0.5, -1]).max() < 0.05 else function(x)


FUNCTIONS = {
    "constraints": (optscape.minimize, in_a_disc),
    "equalities": (optscape.minimize, on_a_line),
    "residuals": (optscape.minimize, decay),
    "objectives": (optscape.pareto, two_bowls),
    "objectives and constraints": (optscape.pareto, two_bowls_in_a_half),
}
every_kind = pytest.mark.parametrize(("run", "function"), FUNCTIONS.values(), ids=FUNCTIONS)


class Stop(Exception):
    pass


def stopping_after(calls, function):
    count = itertools.count()

    def stopping(x):
        if next(count) == calls:
            raise Stop
        return function(x)

    return stopping


@every_kind
@pytest.mark.parametrize("workers", [1, 3])
def test_an_interrupted_run_resumes_as_if_it_had_never_stopped(run, function, workers, tmp_path):
    function, settings = failing_first(function), {"journal": tmp_path / "run.csv", "workers": workers}
    with pytest.raises(Stop):
        run(stopping_after(25, function), BOX, 50, **settings)
    resumed, whole = run(function, BOX, 50, **settings), run(function, BOX, 50, workers=workers)
    assert (resumed.resumed >= 25, resumed.nfev, resumed.failures >= 1) == (True, 50, True)
    for field in ("xs", "ys", "violations", "x", "fun"):
        np.testing.assert_array_equal(resumed[field], whole[field])
    assert [path.name for path in tmp_path.iterdir()] == ["run.csv"]


@every_kind
def test_ask_and_tell_and_a_vectorized_function_find_the_same_as_a_plain_one(run, function):
    plain, several = run(function, BOX, 40), run is optscape.pareto
    with optscape.Search(BOX, 40, objectives=2 if several else 1) as search:
        while not search.done:
            search.tell(x := search.ask(), function(x))
    np.testing.assert_array_equal(search.result().xs, plain.xs)
    np.testing.assert_array_equal(search.fun, plain.fun if plain.feasible else math.inf)
    batched = run(lambda points: [function(x) for x in points], BOX, 40, vectorized=True, workers=4)
    np.testing.assert_array_equal(batched.xs, run(function, BOX, 40, workers=4).xs)


@pytest.mark.parametrize(
    "changed",
    [
        lambda x: Outcome(x[0] + x[1], constraints=[x @ x - 2, -x[0] - 5]),
        lambda x: Outcome(x[0] + x[1], constraints=[x @ x - 1]),
        lambda x: x[0] + x[1],
    ],
)
def test_a_journal_is_refused_if_only_the_constraints_have_changed(changed, tmp_path):
    optscape.minimize(in_a_disc, BOX, 30, journal=(journal := tmp_path / "run.csv"))
    before = journal.read_text()
    with pytest.raises(StaleJournal, match="another function"):
        optscape.minimize(changed, BOX, 60, journal=journal)
    assert (journal.read_text(), before.split("\n")[1]) == (before, "x1,x2,y,g1,g2,violation,source")


def test_a_journal_with_constraints_resumes_after_a_spreadsheet_has_saved_it(tmp_path):
    first = optscape.minimize(in_a_disc, BOX, 20, journal=(journal := tmp_path / "run.csv"))
    title, header, *rows = journal.read_text().splitlines()
    rows = [
        ";".join(f"{float(cell):.9g}".replace(".", ",") for cell in row.split(",")[:-1]) + ";x"
        for row in rows
    ]
    journal.write_text("\r\n".join([title, header.upper().replace(",", ";"), *rows]))
    result = optscape.minimize(in_a_disc, BOX, 60, journal=journal)
    assert (result.resumed, result.feasible, result.fun <= first.fun + 1e-8) == (20, True, True)


@pytest.mark.parametrize(
    ("first", "later", "message"),
    [
        (in_a_disc, lambda x: Outcome(1.0, constraints=[0]), "constraints .* gave 2 before, and now 1"),
        (in_a_disc, bowl, "constraints .* gave 2 before, and now 0"),
        (bowl, on_a_line, "equalities .* gave 0 before, and now 1"),
        (decay, lambda x: Outcome(residuals=x), "residuals .* gave 7 before, and now 2"),
        (two_bowls, lambda x: (1, 2, 3), "objectives .* gave 2 before, and now 3"),
    ],
)
def test_a_change_in_number_is_named_and_nothing_is_lost(first, later, message, tmp_path):
    calls, run = itertools.count(), optscape.pareto if first is two_bowls else optscape.minimize
    with pytest.raises(InputError, match=message) as caught:
        run(lambda x: (first if next(calls) < 9 else later)(x), BOX, 30, journal=tmp_path / "run.csv")
    assert caught.value.partial_result.nfev == 9
    assert run(first, BOX, 12, journal=tmp_path / "run.csv").resumed == 9


@pytest.mark.parametrize(
    "failure", [math.nan, math.inf, 1e99, Outcome(math.nan), Outcome(-9, constraints=[math.nan, 0])]
)
def test_a_failure_may_take_any_form_and_is_never_the_answer(failure):
    result = optscape.minimize(lambda x: failure if x[0] > 0.6 else in_a_disc(x), BOX, 80)
    assert (result.feasible, result.x[0] <= 0.6, result.fun) == (True, True, result.x.sum())
    assert result.failures == (result.xs[:, 0] > 0.6).sum()


@pytest.mark.parametrize("slack", [-math.inf, -1e99])
def test_a_constraint_with_endless_slack_holds_in_the_search_the_journal_and_the_report(slack, tmp_path):
    def function(x):
        return Outcome(x.sum(), constraints=[slack, x @ x - 1 if x @ x > 0.25 else slack])

    optscape.minimize(function, BOX, 30, journal=tmp_path / "run.csv")
    result = optscape.minimize(function, BOX, 60, journal=tmp_path / "run.csv")
    assert (result.resumed, result.constraints[0]) == (30, slack)
    assert result.fun == pytest.approx(-(2**0.5), abs=1e-5)
    optscape.report(result, tmp_path / "run.html")
    assert re.findall("has slack|>active<", (tmp_path / "run.html").read_text()) == [">active<", "has slack"]
    known = {"type": "ineq", "fun": lambda x: [-slack, 1 - x @ x]}
    assert optscape.minimize(np.sum, BOX, 30, constraints=known).fun == pytest.approx(-(2**0.5), abs=1e-5)


@pytest.mark.parametrize("maximize", [False, True])
@pytest.mark.parametrize("workers", [1, 3])
def test_a_penalty_that_comes_before_any_constraint_does_not_pass_for_feasible(maximize, workers):
    def never_feasible(x):
        return 1e9 if x.tolist() == [0.5, -1] else Outcome(x[0], bowl(x) + 1)

    result = optscape.minimize(never_feasible, BOX, 20, maximize=maximize, workers=workers)
    assert (result.status, result.fun, result.failures >= 1) == (5, result.x[0], True)


def test_a_penalty_with_blank_constraints_does_not_pass_for_feasible():
    result = optscape.minimize(lambda x: Outcome(1e9, 0.0) if x[0] < 1 else Outcome(x[0], 1.0), BOX, 15)
    assert (result.status, result.fun) == (5, result.x[0])


@pytest.mark.parametrize("usual", [bowl, in_a_disc, decay])
@pytest.mark.parametrize("settings", [{}, {"workers": 3}, {"constraints": so.LinearConstraint([1, 0], ub=2)}])
def test_a_run_that_began_with_bare_penalties_resumes_on_the_same_path(usual, settings, tmp_path):
    def function(x):
        return usual(x) if x[0] < -0.5 else 1e9

    whole = optscape.minimize(function, BOX, 60, journal=(path := tmp_path / "run.csv"), **settings)
    path.write_text("".join(path.read_text().splitlines(keepends=True)[:47]))
    resumed = optscape.minimize(function, BOX, 60, journal=path, **settings)
    np.testing.assert_equal((resumed.xs, resumed.ys), (whole.xs, whole.ys))
    np.testing.assert_equal(whole.ys[0], 1e9 if usual is bowl else math.nan)


def test_a_round_value_among_others_of_its_size_is_no_penalty(tmp_path):
    space, settings = {"n": Integer(1, 5)}, {"x0": {"n": 1}, "journal": tmp_path / "run.csv"}
    for _ in range(2):
        best = optscape.minimize(lambda v: Outcome(1e9 * v["n"], v["n"] - 1), space, 9, **settings)
        assert (best.x, best.fun, best.failures) == ({"n": 1}, 1e9, 0)
    assert from_result(best).feasible.tolist() == (best.xs[:, 0] == 1).tolist()
    front = optscape.pareto(lambda v: (1e9 * v["n"], -v["n"]), space, 9, x0={"n": 1}, callback=lambda _: None)
    assert front.fun[:, 0].tolist() == [1e9, 2e9, 3e9, 4e9, 5e9]


@pytest.mark.parametrize("failure", [math.nan, -math.inf, 1e9])
def test_a_front_survives_the_failure_of_one_objective(failure):
    result = optscape.pareto(lambda x: (x[0], failure if x[0] < 0 else -x[0]), BOX, 25)
    assert (result.success, result.x[:, 0].min() >= 0, result.failures > 0) == (True, True, True)


@pytest.mark.parametrize("constraints", [(), {"type": "ineq", "fun": lambda v: 2 - v["n"]}])
def test_a_search_is_done_as_soon_as_a_finite_space_is_exhausted(constraints, tmp_path):
    settings = {"time_limit": 1e6, "constraints": constraints, "journal": tmp_path / "run.csv"}
    for _ in range(2):
        with optscape.Search({"n": Integer(1, 4)}, **settings) as search:
            while not search.done:
                search.tell(v := search.ask(), math.sin(v["n"]))
        assert search.result().x == {"n": 1 if constraints else 4}


def test_a_vectorized_function_that_errs_is_refused_and_its_other_answers_are_kept():
    with pytest.raises(InputError, match="a row for each point"):
        optscape.pareto(lambda x: (x[:, 0], x[:, 1]), BOX * 2, 10, vectorized=True, workers=2)
    calls = itertools.count()
    with pytest.raises(InputError, match="must not change") as caught:
        optscape.minimize(
            lambda rows: [on_a_line(x) if next(calls) == 1 else bowl(x) for x in rows],
            BOX,
            20,
            vectorized=True,
            workers=4,
        )
    assert caught.value.partial_result.nfev == next(calls) - 1 > 1


def test_scipy_takes_named_variables_too():
    space, options = {"n": Integer(1, 3), "kind": Choice(["a", "bb"])}, {"budget": 9}
    result = so.minimize(
        lambda v: v["n"] * len(v["kind"]), [7, 1], method=optscape.scipy_method, bounds=space, options=options
    )
    assert (result.xs[0].tolist(), result.x) == ([3, 1], {"n": 1, "kind": "a"})


def test_the_answer_is_the_best_feasible_point_or_else_the_least_violated():
    result = optscape.minimize(in_a_disc, BOX, 60)
    assert result.fun == result.ys[result.violations == 0].min()
    assert (result.maxcv <= 1e-6, result.constraints[0]) == (True, result.x @ result.x - 1)
    none = optscape.minimize(lambda x: Outcome(x[0], constraints=bowl(x) + 2), BOX, 60, target=9)
    assert (none.success, none.status, none.feasible) == (False, 5, False)
    assert "no feasible point" in none.message
    assert (none.maxcv, none.fun) == (none.violations.min(), none.x[0])
    assert optscape.minimize(lambda x: Outcome(x[0], constraints=0.1), BOX, 9, feasibility=0.2).success


@pytest.mark.parametrize(
    "constraints",
    [
        {"type": "ineq", "fun": lambda x, limit: limit - x.sum(), "args": (0,)},
        [{"type": "eq", "fun": np.sum}],
        so.LinearConstraint([[1, 1]], ub=0),
        (so.NonlinearConstraint(lambda x: [x.sum(), x[0]], [0, -np.inf], [0, 9]),),
    ],
)
def test_no_evaluation_is_spent_where_known_constraints_are_broken(constraints):
    arguments = {"bounds": BOX, "constraints": constraints}
    ours = so.minimize(bowl, [-1, 1], method=optscape.scipy_method, options={"budget": 120}, **arguments)
    assert ours.x == pytest.approx(so.minimize(bowl, [-1, 1], method="SLSQP", **arguments).x, abs=1e-3)
    assert (ours.nfev, ours.xs.sum(axis=1).max() <= 1e-6) == (120, True)


def test_known_constraints_on_integers_and_ones_that_cannot_hold():
    space = {"a": Integer(0, 6), "b": Integer(0, 6)}
    result = optscape.minimize(
        lambda v: v["a"] * v["b"],
        space,
        30,
        maximize=True,
        constraints={"type": "eq", "fun": lambda v: v["a"] + v["b"] - 6},
    )
    assert (result.x, result.fun, len(np.unique(result.xs, axis=0))) == ({"a": 3, "b": 3}, 9, 7)
    impossible = optscape.minimize(bowl, BOX, 5, constraints=so.LinearConstraint([[1, 0]], lb=4))
    assert (impossible.status, impossible.maxcv) == (5, pytest.approx(1))


@pytest.mark.parametrize("workers", [1, 4])
def test_a_finite_space_ends_once_each_point_is_known(workers):
    space = {"n": Integer(1, 30, log=True), "kind": Choice([None, (1, 2), "x"])}
    result = optscape.minimize(lambda v: np.sin(v["n"]) + (v["kind"] is None), space, 500, workers=workers)
    assert (len(np.unique(result.xs, axis=0)), result.x["n"]) == (90, 11)
    assert result.nfev <= 91 + result.spent["confirmation"] < 97
    assert result.message == "every point of the space was evaluated"


def test_noise_in_a_finite_space_gets_the_whole_budget():
    rng = np.random.default_rng(0)
    result = optscape.minimize(lambda v: v["n"] + rng.normal(0, 0.5), {"n": Integer(0, 3)}, 80)
    assert (result.nfev, result.x) == (80, {"n": 0})


@pytest.mark.parametrize("integrality", [[True, False], [1, 0], [0]])
def test_integrality_flags_variables_as_in_scipy(integrality):
    result = optscape.minimize(bowl, [(-2.5, 3.5), (-4, 2)], 60, integrality=integrality)
    assert set(result.xs[:, 0]) <= set(range(-2, 4))
    assert result.x == pytest.approx([1, -0.7], abs=1e-6)
    assert result.fun == pytest.approx(0.09, abs=1e-12)


def test_step_sets_the_first_scale_of_unbounded_variables():
    def far(x):
        return bowl((x - 5e6) * 1e3)

    result = optscape.minimize(far, None, 150, x0=[5e6, 5e6], step=1e-3)
    assert (np.abs(result.xs[:5] - 5e6).max() < 0.1, result.fun < 1e-6) == (True, True)
    named = optscape.minimize(lambda v: (v["a"] - 3) ** 2, None, 80, x0={"a": 1.0})
    assert named.x == pytest.approx({"a": 3}, abs=1e-3)


def test_maximize_makes_the_mirrored_run_and_keeps_the_functions_sign(tmp_path):
    seen, journal = [], tmp_path / "run.csv"
    high = optscape.minimize(
        lambda x, top: top - bowl(x),
        BOX,
        60,
        args=5,
        maximize=True,
        target=4.99,
        journal=journal,
        callback=lambda now: seen.append(now.fun),
    )
    low = optscape.minimize(lambda x: bowl(x) - 5, BOX, 60, target=-4.99)
    np.testing.assert_array_equal(high.ys, -low.ys)
    np.testing.assert_array_equal(np.loadtxt(journal, delimiter=",", skiprows=2, usecols=2), high.ys)
    assert (high.fun, seen[-1], high.message) == (-low.fun, high.fun, "the target was reached")


@pytest.mark.parametrize("noise", [None, True, 0.3])
def test_under_noise_fun_is_unbiased_and_its_error_is_honest(noise):
    errors = []
    for seed in range(20):
        rng = np.random.default_rng(seed)
        result = optscape.minimize(lambda x: bowl(x) + rng.normal(0, 0.3), BOX, 40, seed=seed, noise=noise)  # noqa: B023
        errors.append((result.fun - bowl(result.x), result.standard_error or 0))
    misses, stated = np.transpose(errors)
    # The lowest draw would be about 0.5 too low.
    assert abs(misses.mean()) < 3 * misses.std() / 20**0.5 < 0.25
    assert 0.5 < np.sqrt((stated**2).mean()) / misses.std() < 2


def test_a_function_without_noise_is_never_evaluated_twice():
    result = optscape.minimize(bowl, BOX, 150, noise=False, workers=2)
    assert (len(np.unique(result.xs, axis=0)), result.noise, result.standard_error) == (150, 0, None)
    assert (optscape.minimize(bowl, BOX, 150, noise=False, target=1e-3).ys <= 1e-3).sum() == 1


def test_a_time_limit_ends_the_run_before_an_evaluation_that_would_pass_it(monkeypatch):
    now = [time.perf_counter()]
    for module in ("stopping", "minimization"):
        monkeypatch.setattr(f"optscape.solve.{module}.perf_counter", lambda: now[0])

    def slow(x):
        now[0] += 60
        return bowl(x)

    result = optscape.minimize(slow, BOX, time_limit=1230)
    assert (result.nfev, result.success, result.message) == (20, True, "the time limit was reached")
    assert result.xs[-1].tolist() == result.x.tolist()


def test_a_vectorized_function_gets_whole_populations_and_named_columns(capsys):
    sizes = []

    def rugged(v):
        sizes.append(len(v["a"]))
        return v["a"] ** 2 - np.cos(9 * v["a"]) + v["b"] ** 2 - np.cos(9 * v["b"])

    result = optscape.minimize(rugged, {"a": (-2, 3), "b": (-4, 2)}, 800, vectorized=True, progress=True)
    assert (sum(sizes), max(sizes) > 5, result.fun) == (800, True, pytest.approx(-2))
    assert "800/800" in capsys.readouterr().err
    with pytest.raises(InputError, match="a row for each point"):
        optscape.minimize(so.rosen, BOX, 30, vectorized=True, workers=2)


def test_earlier_outcomes_are_used_but_bare_values_do_not_pass_for_feasible():
    x = np.array([[-0.7, -0.7], [-2, -4], [0, 0]])
    used = optscape.minimize(in_a_disc, BOX, 3, evaluations=(x, [in_a_disc(each) for each in x]))
    assert (used.xs[0].tolist(), used.fun <= -1.4, used.message) == (
        [-0.7, -0.7],
        True,
        "the budget was spent",
    )
    bare = optscape.minimize(in_a_disc, BOX, 40, evaluations=(x, x.sum(axis=1)))
    assert (bare.feasible, bare.x @ bare.x <= 1 + 1e-6, "not relied on" in bare.message) == (True, True, True)


def test_the_front_is_every_feasible_point_that_no_other_dominates():
    result = optscape.pareto(
        lambda x: Outcome((bowl(x), -x @ x), 0.5 - x[0]), BOX, 150, maximize=[False, True]
    )
    feasible = result.ys[result.violations == 0]
    expected = moocore.filter_dominated(feasible, maximise=[False, True])
    np.testing.assert_array_equal(result.fun, expected[expected[:, 0].argsort()])
    assert result.fun[:, 0].tolist() == [bowl(x) for x in result.x]
    named = optscape.pareto(lambda v: (v["n"], -v["n"], 0), {"n": Integer(1, 3)}, 20)
    assert (named.x, named.nfev) == ([{"n": 1}, {"n": 2}, {"n": 3}], 3)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Choice([]), "at least one option"),
        (lambda: Choice("abc"), "as a list"),
        (lambda: Choice({"a", "b"}), "as a list"),
        (lambda: Choice(["a", "b", "a"]), "'a' twice"),
        (lambda: Outcome(), "either a value or residuals"),
        (lambda: Outcome(1, residuals=[1]), "either a value or residuals"),
        (lambda: Outcome(1, constraints=[True, False]), "constraints must be numbers"),
        (lambda: Outcome(residuals=[1j]), "must be real"),
        (lambda: optscape.minimize(sum, {"a": ["x", "y"]}, 9), r"bounds\['a'\].*or a Choice"),
        (lambda: optscape.minimize(sum, {"a": Integer(0.5, 3)}, 9), "whole numbers"),
        (lambda: optscape.minimize(sum, {"a": Real(3, 1)}, 9), r"bounds\['a'\].*reversed"),
        (lambda: optscape.minimize(sum, {"a": Real()}, 9), "give a box, or x0"),
        (lambda: optscape.minimize(sum, {"a": [False, True]}, 9), "or a Choice"),
        (lambda: optscape.minimize(sum, {"a": Choice([1])}, 9, x0={"a": 2}), "x0 has a=2, but the options"),
        (lambda: optscape.minimize(sum, {"a": (0, 1)}, 9, x0={"b": 0}), "x0 .* lacks 'a'"),
        (lambda: optscape.pareto(lambda x: {"a": 1, "b": 2}, BOX, 9), "objectives as a list"),
        (lambda: optscape.minimize(sum, {}, 9), "bounds must be"),
        (lambda: optscape.minimize(sum, [(0.2, 0.8)], 9, integrality=True), "no whole number"),
        (lambda: optscape.minimize(sum, None, 9, x0=[1], step=0), "step=0"),
        (lambda: optscape.minimize(bowl, BOX), "budget=None"),
        (lambda: optscape.minimize(bowl, BOX, 9, noise=-1), "noise=-1"),
        (lambda: optscape.minimize(bowl, BOX, 9, maximize="no"), "maximize='no'"),
        (lambda: optscape.minimize(decay, BOX, 9, maximize=True), "cannot be maximised"),
        (lambda: optscape.minimize(bowl, BOX, 9, constraints=np.sum), "a constraint must be"),
        (lambda: optscape.minimize(bowl, BOX, 9, constraints=so.LinearConstraint([1], 0)), "1 columns"),
        (lambda: optscape.minimize(two_bowls, BOX, 9), "one number.*pareto"),
        (lambda: optscape.pareto(bowl, BOX, 9), "must return 2 to 4 objectives"),
        (lambda: optscape.pareto(lambda x: np.ones(5), BOX, 9), "must return 2 to 4 objectives"),
        (lambda: optscape.pareto(two_bowls, BOX, 9, maximize=[True] * 3), "must return 3 objectives"),
        (lambda: optscape.pareto(two_bowls, BOX, 9, target=1), "target applies only to one objective"),
    ],
)
def test_a_malformed_problem_is_refused_by_name(make, message):
    with pytest.raises(InputError, match=message):
        make()
