"""What `minimize` promises of any function."""

import threading
import warnings
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import scipy.optimize as so

import optscape
from optscape.core.errors import InputError
from optscape.problems.bbob import Bbob

BOX = [(-5, 7), (-3, 4), (-6, 2)]
BEST = np.array([1.3, -0.7, -2.1])


def bowl(x):
    return float(((x - BEST) ** 2).sum())


def rastrigin(x):
    return bowl(x) + 10 * float((1 - np.cos(2 * np.pi * (x - BEST))).sum())


class Counted:
    def __init__(self, function):
        self.function, self.x = function, []

    def __call__(self, x):
        self.x.append(x.copy())
        return self.function(x)


AWKWARD = {
    "rugged": rastrigin,
    "optimum outside the box": lambda x: ((x + 9) ** 2).sum(),
    "constant": lambda x: 1,
    "always NaN": lambda x: np.nan,
    "-inf in half the box": lambda x: -np.inf if x[0] < 1.1 else bowl(x),
    "near overflow": lambda x: 1e308 * np.sin(x[1]),
    "near underflow": lambda x: 1e-300 * bowl(x),
    "steps": lambda x: int(abs(x).sum()),
}


@pytest.mark.parametrize(("budget", "workers"), [(1, 1), (2, 4), (19, 1), (130, 3), (701, 1)])
@pytest.mark.parametrize("name", AWKWARD)
def test_it_spends_the_exact_budget_inside_the_box_and_in_silence(name, budget, workers, capfd):
    function, box = Counted(AWKWARD[name]), np.array(BOX)
    with warnings.catch_warnings(action="error"):
        result = optscape.minimize(function, BOX, budget, seed=budget, workers=workers)
    x = np.array(function.x)
    y = np.array([AWKWARD[name](point) for point in x], dtype=float)
    assert result.nfev == len(x) == sum(result.spent.values()) == budget
    assert ((box[:, 0] <= x) & (x <= box[:, 1])).all()
    assert result.failures == (~np.isfinite(y)).sum()
    assert result.fun == y[np.isfinite(y)].min(initial=np.inf)
    assert result.success == np.isfinite(y).any()
    assert not result.success or AWKWARD[name](result.x) == result.fun
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("workers", [1, 4])
def test_the_seed_decides_the_run(workers):
    def points(seed):
        return sorted(optscape.minimize(rastrigin, BOX, 500, seed=seed, workers=workers).xs.tolist())

    assert points(3) == points(3) != points(4)


@pytest.mark.parametrize(
    ("function", "dimension", "budget"),
    [
        (1, 10, 40),
        (3, 3, 2500),
        (5, 5, 40),
        (7, 3, 2500),
        (9, 5, 900),
        (10, 5, 1500),
        (13, 3, 1500),
        (1, 60, 400),
    ],
)
def test_it_solves_each_kind_of_problem(function, dimension, budget):
    problem = Bbob().problem(function, dimension, instance=7)
    result = optscape.minimize(problem, problem.bounds, budget, target=problem.optimum + 1e-4)
    assert (result.success, result.message) == (True, "the target was reached")
    assert (result.ys[: -1 - result.spent["confirmation"]] > problem.optimum + 1e-4).all()


def test_a_missed_target_is_no_success():
    assert not optscape.minimize(bowl, BOX, 30, target=-1).success


@pytest.mark.parametrize("budget", [100, 1000])
def test_no_budget_is_spent_on_probing_but_for_one_repeat(budget):
    result = optscape.minimize(rastrigin, BOX, budget)
    assert (result.confidence, result.spent.get("probe", 0) <= 1) == (None, True)


def test_the_budget_moves_to_the_solver_that_gains():
    valley = optscape.minimize(so.rosen, [(-2, 3)] * 6, 2000, target=1e-4)
    assert valley.spent["quadratic"] > 0.8 * valley.nfev
    assert len(optscape.minimize(bowl, BOX, 600).spent) > 3


def test_fixed_and_logarithmic_variables():
    function = Counted(lambda x: (np.log10(x[0]) + 7) ** 2 + (x[2] - x[1]) ** 2)
    result = optscape.minimize(function, [(1e-9, 1e3), (0.1, 0.1), (-1, 1)], 60, log=[0])
    assert result.x == pytest.approx([1e-7, 0.1, 0.1], rel=1e-4)
    assert {x[1] for x in function.x} == {0.1}
    alone = optscape.minimize(bowl, [(1, 1)] * 3, 50)
    assert (alone.nfev, alone.fun) == (1, bowl(np.ones(3)))


def test_it_starts_from_x0_and_from_earlier_evaluations():
    def needle(x):
        return -np.exp(-3 * bowl(x)) if bowl(x) < 1 else 0.0

    near = BEST + 0.3
    started = optscape.minimize(needle, BOX, 80, x0=near)
    assert started.xs[0].tolist() == near.tolist()
    given = optscape.minimize(needle, BOX, 80, evaluations=([near, [9, 9, 9]], [needle(near), -5]))
    assert (started.fun, given.fun, given.nfev) == (pytest.approx(-1), pytest.approx(-1), 80)
    assert optscape.minimize(bowl, BOX, 9, target=0, evaluations=(BEST, 0.0)).nfev == 1


@pytest.mark.parametrize("workers", [1, 3])
@pytest.mark.parametrize("kind", [ZeroDivisionError, StopIteration])
def test_an_exception_reaches_the_caller_with_the_evaluations_so_far(kind, workers):
    returned, calls = [], iter(range(1000))

    def fragile(x):
        if next(calls) == 40:
            raise kind
        returned.append(bowl(x))
        return bowl(x)

    with pytest.raises(kind) as caught:
        optscape.minimize(fragile, BOX, 100, workers=workers)
    assert sorted(caught.value.partial_result.ys) == sorted(returned)
    assert (caught.value.partial_result.fun, caught.value.partial_result.success) == (min(returned), False)


def test_the_functions_own_warnings_show():
    with pytest.warns(RuntimeWarning, match="invalid value"):
        optscape.minimize(lambda x: np.sqrt(x[0]), BOX, 30)


def test_workers_are_all_busy_in_every_round_but_the_last_which_confirms_the_answer():
    together, calls = threading.Barrier(8, timeout=20), iter(range(401))
    with ThreadPoolExecutor(8) as pool:
        result = optscape.minimize(
            lambda x: (next(calls) < 400 and together.wait(), bowl(x))[1], BOX, 401, workers=8, executor=pool
        )
    assert result.fun < 1e-12
    many = optscape.minimize(bowl, BOX, 200, workers=32)
    assert (many.nfev, len(np.unique(many.xs, axis=0)) > 190) == (200, True)


def test_it_searches_a_small_island_among_failures():
    def island(x):
        return so.rosen(x) if np.abs(x - 1).max() < 0.2 else np.nan

    assert optscape.minimize(island, [(-5, 10)] * 4, 500, x0=[1.1, 0.9, 1.1, 0.9]).fun < 1e-8


def test_a_callback_sees_progress_and_can_stop():
    seen = []
    result = optscape.minimize(bowl, BOX, 100, callback=lambda now: seen.append(now.fun) or now.nfev == 7)
    assert (seen, result.nfev) == (np.minimum.accumulate(result.ys).tolist(), 7)


@pytest.mark.parametrize("seed", range(3))
def test_noise_is_measured_and_does_not_stop_the_search(seed):
    rng = np.random.default_rng(seed)
    result = optscape.minimize(lambda x: bowl(x) + 0.05 * rng.standard_normal(), BOX, 1000, seed=seed)
    assert 0.01 < result.noise < 0.15
    assert bowl(result.x) < 0.1


@pytest.mark.parametrize("spelling", ["{:.6g}", "{:.4f}"])
def test_rounding_is_noticed_and_costs_only_its_digits(spelling):
    result = optscape.minimize(lambda x: float(spelling.format(10 + so.rosen(x))), [(-2, 3)] * 4, 900)
    assert so.rosen(result.x) < 2e-4
    assert (result.noise, result.digits == 6 or spelling == "{:.4f}", result.digits is None) == (
        0,
        True,
        False,
    )
    assert optscape.minimize(rastrigin, BOX, 300).digits is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"bounds": [(0, 1), (2, 1)]}, r"bounds\[1\].*reversed"),
        ({"bounds": [(0, np.inf)]}, r"bounds\[0\].*not finite"),
        ({"bounds": [(None, 1)]}, "not finite"),
        ({"bounds": [(0, 1)] * 1001}, "the most is 1,000"),
        ({"fun": lambda x: x}, "a vector of 3"),
        ({"fun": lambda x: (1.0, x)}, "a vector of 2"),
        ({"fun": lambda x: None}, "returned None"),
        ({"fun": 3}, "must be a function"),
        ({"budget": 0}, "budget=0"),
        ({"workers": 0}, "workers=0"),
        ({"target": np.nan}, "target=nan"),
        ({"x0": [0, 0]}, "x0 has shape"),
        ({"x0": [0, 9, 0]}, r"9.0 is outside bounds\[1\]"),
        ({"log": True}, r"bounds\[0\].*log scale"),
        ({"log": [3]}, "indices below 3"),
        ({"evaluations": (np.zeros((2, 3)), [1])}, "2 points, but 1 values"),
        ({"selector": "nowhere.selector"}, "cannot be read"),
    ],
)
def test_bad_arguments_are_refused_by_name(arguments, message):
    with pytest.raises(InputError, match=message):
        optscape.minimize(**{"fun": bowl, "bounds": BOX, "budget": 10, **arguments})


def test_as_a_method_of_scipy():
    points, results = [], []

    def run(**arguments):
        settings = {"bounds": so.Bounds(-3, 3), "options": {"maxfev": 60, "seed": 2}, "tol": 1e-6} | arguments
        return so.minimize(lambda x, a: bowl(x) + a, [0, 0, 0], (4,), optscape.scipy_method, **settings)

    result = run(callback=points.append)
    assert (result.nfev, result.fun, points[-1].tolist()) == (60, pytest.approx(4), result.x.tolist())
    run(callback=lambda intermediate_result: results.append(intermediate_result.fun))
    assert results[-1] == result.fun
    for wrong, message in (
        ({"constraints": {"type": "equal", "fun": sum}}, "a constraint must be"),
        ({"options": {"xatol": 5}}, "unknown option 'xatol'"),
    ):
        with pytest.raises(InputError, match=message):
            run(**wrong)


def test_scipys_usual_arguments_are_honoured():
    def run(**arguments):
        return so.minimize(bowl, [99, 0, 0], method=optscape.scipy_method, **{"bounds": BOX} | arguments)

    limited, converged = run(options={"maxiter": 25}), run(tol=1e-6)
    assert (limited.nit, limited.xs[0].tolist()) == (25, [7, 0, 0])
    assert (converged.success, converged.nfev < 200, converged.fun < 1e-6) == (True, True, True)
    assert run(bounds=None, tol=1e-9).x == pytest.approx(BEST, abs=1e-4)
    local = {"method": optscape.scipy_method, "bounds": BOX, "options": {"maxfev": 30}}
    assert so.basinhopping(bowl, [0, 0, 0], 5, stepsize=20, minimizer_kwargs=local, rng=0).fun < 1e-9


def test_the_portfolio_component_makes_the_run_of_minimize():
    alone = optscape.optimizer("portfolio")(rastrigin, bounds=BOX, budget=700, seed=4)
    np.testing.assert_array_equal(alone.values, optscape.minimize(rastrigin, BOX, 700, seed=4).ys)
    other = optscape.optimizer("portfolio", solvers=["cmaes", "lshade"])
    assert set(optscape.minimize(rastrigin, BOX, 700, portfolio=other).schedule) == {"cmaes", "lshade"}


def test_named_variables_go_through_every_way_in(tmp_path):
    space = {"rate": optscape.Real(1e-4, 1, log=True), "depth": optscape.Integer(1, 12), "weight": (0, 1)}

    def loss(v):
        assert type(v["depth"]) is int
        return (np.log10(v["rate"]) + 2) ** 2 + (v["depth"] - 7) ** 2 + (v["weight"] - 0.3) ** 2

    settings = {"x0": {"rate": 0.1, "depth": 2, "weight": 0.5}, "journal": tmp_path / "run.csv"}
    with optscape.Search(space, 300, **settings) as search:
        while search.nfev < 50:
            points = search.ask(2)
            search.tell(points, [loss(v) for v in points])
    result = optscape.minimize(loss, space, 300, **settings)
    assert result.x == pytest.approx({"rate": 0.01, "depth": 7, "weight": 0.3}, rel=1e-2)
    with pytest.raises(InputError, match=r"2.5 is no whole number within bounds\['depth'\]"):
        optscape.minimize(loss, space, 9, x0={"rate": 0.1, "depth": 2.5, "weight": 0.5})


@pytest.mark.parametrize("count", [None, 4])
@pytest.mark.parametrize(
    ("snap", "reached"),
    [(lambda x: x.round(2), 1e-3), (np.round, 0.2), (np.float32, 1e-9), (lambda x: 3 * np.trunc(x / 3), 9)],
)
def test_points_may_be_told_rounded_in_any_way(snap, reached, count):
    search = optscape.Search(BOX, 120)
    while not search.done:
        points = np.atleast_2d(snap(search.ask(count)))
        assert len(points)
        search.tell(points, [bowl(x) for x in points])
    assert (search.nfev, search.fun < reached, bowl(search.result().x)) == (120, True, search.fun)


def test_ask_and_tell_makes_the_run_of_minimize():
    search = optscape.Search(BOX, 400, seed=5)
    while not search.done:
        x = search.ask()
        search.tell(x, rastrigin(x))
    np.testing.assert_array_equal(search.result().xs, optscape.minimize(rastrigin, BOX, 400, seed=5).xs)
    with pytest.raises(InputError, match="the run is done"):
        search.ask()


def test_points_may_come_back_late_shuffled_and_rounded():
    rng, search, out = np.random.default_rng(0), optscape.Search(BOX, 300), []
    while not search.done:
        out += list(search.ask(int(rng.integers(1, 4))))
        for _ in range(min(len(out), 2)):
            x = np.array([float(f"{value:.7g}") for value in out.pop(rng.integers(len(out)))])
            search.tell(x, bowl(x))
    assert (search.nfev, out, "given" in search.result().spent) == (300, [], False)
    assert search.fun < 1e-8
