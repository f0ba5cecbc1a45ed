"""The solvers for constraints and residuals, against SciPy and published optima."""

import numpy as np
import pytest
import scipy.optimize as so

import optscape
from optscape import Choice, Outcome, minimize
from optscape.core.problem import OutcomeProblem
from optscape.core.space import Space
from optscape.optimizers.constrained.models import Models
from optscape.optimizers.constrained.qp import LONGEST, within_ball
from optscape.solve.known_constraints import KnownConstraints

HS71, HS71_BOX = 17.0140173, [(1, 5)] * 4
TIMES = np.linspace(0, 10, 40)
#: The price of each metal, and the area that it needs.
METALS = {"steel": (1, 9), "titanium": (5, 1), "aluminium": (2, 1)}
PLATE = {"metal": Choice(list(METALS)), "a": (0.1, 10), "b": (0.1, 10)}


def hs71(x):
    return x[0] * x[3] * x[:3].sum() + x[2]


def vessel(x):
    shell, head, radius, length = x * [0.0625, 0.0625, 1, 1]
    cost = 0.6224 * shell * radius * length + 1.7781 * head * radius**2
    cost += shell**2 * (3.1661 * length + 19.84 * radius)
    volume = np.pi * radius**2 * (length + 4 / 3 * radius)
    return Outcome(cost, [0.0193 * radius - shell, 0.00954 * radius - head, 1296000 - volume])


def decay(x, times=TIMES):
    return x[0] * np.exp(-x[1] * times) + x[2] - 3000 * np.exp(-0.4 * times) - 0.02


def reaches(optimum, fun, bounds, budget, tolerance=1e-6, **options):
    result = minimize(fun, bounds, budget, target=optimum + tolerance * max(abs(optimum), 1), **options)
    return result.feasible and result.fun == pytest.approx(optimum, rel=tolerance, abs=tolerance)


AWKWARD = {
    "constant": lambda x: Outcome(1.0, 0.0, 0.0),
    "always NaN": lambda x: Outcome(np.nan, np.nan),
    "never feasible": lambda x: Outcome(x[0], [1, x[1]], [x[0] - 9, x[0] + 9]),
    "near overflow": lambda x: Outcome(1e308 * np.sin(x[1]), 1e300 * x[0]),
    "steps": lambda x: Outcome(residuals=np.floor(x / 100), constraints=np.sign(x[0])),
}


@pytest.mark.parametrize("name", AWKWARD)
@pytest.mark.parametrize("solver", ["sqp", "constrained_de", "response_surface"])
@pytest.mark.filterwarnings("error")
def test_it_spends_the_exact_budget_inside_the_box_and_in_silence(solver, name):
    seen = []

    class Watched(OutcomeProblem):
        bounds = np.array([(-0.3, 0.1), (2, 700), (4, 4)])

        def outcome(self, x):
            seen.append(x)
            return AWKWARD[name](x)

    assert optscape.optimizer(solver)(Watched(), budget=90).nfev == len(seen) == 90
    assert np.array_equal(np.clip(seen, *Watched.bounds.T), seen)


@pytest.mark.parametrize("seed", range(12))
def test_a_quadratic_programme_has_the_solution_that_slsqp_finds(seed):
    rng = np.random.default_rng(seed)
    size, count = rng.integers(1, 8), rng.choice([0, 3, 80])
    gradient, curvatures = rng.normal(size=size), rng.exponential(size=size) * rng.integers(2, size=size)
    rows, limits = rng.normal(size=(count, size)), rng.uniform(0.1, 3, count)
    step = within_ball(gradient, curvatures, rows, limits, 1e-7, 0).step

    def value(s):
        return gradient @ s + curvatures @ s**2 / 2

    inside = {"type": "ineq", "fun": lambda s: np.append(limits - rows @ s, step @ step - s @ s)}
    assert np.linalg.norm(step) <= LONGEST
    assert (rows @ step <= limits + 1e-6).all()
    assert value(step) == pytest.approx(so.minimize(value, 0 * step, constraints=inside).fun, abs=1e-4)


def test_an_output_of_few_variables_is_learned_from_few_points():
    rng = np.random.default_rng(0)

    def outputs(x):
        return x * np.roll(x, 1) + x**2

    def error(depends):
        models = Models(np.zeros(30), np.zeros(30), depends)
        for x in rng.normal(size=(8, 30)):
            models.add(x, outputs(x))
        models.refit(np.eye(30), 0)
        return np.abs(models.at(x := rng.normal(size=30))[0] - outputs(x)).mean()

    own = np.eye(30, dtype=bool)
    assert error(own | np.roll(own, -1, axis=1)) < 0.05 < 0.5 < error(own | True)


@pytest.mark.parametrize("scale", [1e-2, 1, 1e7])
def test_constraints_need_no_scaling(scale):
    def fun(x):
        return Outcome(hs71(x), scale * (25 - x.prod()), (x @ x - 40) / np.sqrt(scale))

    assert reaches(HS71, fun, HS71_BOX, 50, 1e-4)


def test_a_dependence_that_the_start_hides_is_found():
    def fun(x):
        return Outcome(((x - 0.1) ** 2).sum(), equalities=x[0] * x[1] + x[2] * x[3] - 2)

    assert reaches(3.24, fun, None, 120, x0=np.zeros(4))


def test_a_feasible_region_of_a_tiny_volume_is_found():
    assert reaches(
        19.8 - 0.01 * 6**0.5, lambda x: Outcome(x.sum(), sum((x - 3.3) ** 2) - 1e-4), [(-9, 9)] * 6, 80
    )


def test_many_linear_constraints_take_a_few_evaluations():
    rows = np.random.default_rng(0).normal(size=(2000, 5))
    optimum = so.linprog(np.ones(5), rows, np.ones(2000), bounds=(-5, 5)).fun
    assert reaches(optimum, lambda x: Outcome(x.sum(), rows @ x - 1), [(-5, 5)] * 5, 15)


@pytest.mark.parametrize("failure", ["outside", "at random"])
def test_failures_do_not_end_the_search(failure):
    def fun(x):
        fails = x @ x > 1 if failure == "outside" else x.view(np.int64).sum() % 5 == 0
        return Outcome(np.nan if fails else -x.sum(), x @ x - 1)

    assert reaches(-(3**0.5), fun, [(-1, 2)] * 3, 100, 1e-4)


def test_known_constraints_hold_at_every_evaluated_point():
    seen = []
    known = [so.NonlinearConstraint(np.prod, 25, np.inf), so.NonlinearConstraint(lambda x: x @ x, 40, 40)]
    assert reaches(HS71, lambda x: seen.append(x) or hs71(x), HS71_BOX, 30, constraints=known)
    assert max(max(25 - x.prod(), abs(x @ x - 40)) for x in seen) <= 1e-6


@pytest.mark.parametrize("seed", range(8))
def test_a_point_is_moved_to_the_nearest_one_that_meets_linear_constraints_of_any_scale(seed):
    rng, space = np.random.default_rng(seed), Space([(-1, 1)] * 6)
    rows, scales, unit = rng.normal(size=(5, 6)), 10 ** rng.uniform(-1, 6, 5), rng.random(6)
    low, high = np.array([0.1, *[-np.inf] * 4]), np.full(5, 0.1)
    scaled = so.LinearConstraint(rows * scales[:, None], low * scales, high * scales)
    known, x = KnownConstraints.of(scaled, space, 1e-6), space.from_unit(unit)
    plain = [so.LinearConstraint(rows[:1], 0.1, 0.1), so.LinearConstraint(rows[1:], ub=0.1)]
    nearest = so.minimize(lambda y: sum((y - x) ** 2), x, bounds=space.bounds, constraints=plain, tol=1e-12)
    assert known.hold_at(found := known.projected(unit, space))
    assert found == pytest.approx(nearest.x, abs=1e-4)


def test_known_constraints_that_cannot_hold_are_not_called_without_end():
    calls = []
    apart = so.NonlinearConstraint(lambda x: calls.append(x) or [x @ x, 4 - x[0]], -np.inf, 1)
    result = minimize(np.sum, [(-5, 5)] * 3, 40, constraints=apart)
    assert (result.status, result.nfev) == (5, 40)
    assert len(calls) < 200 * 40


@pytest.mark.parametrize("elsewhere", [np.nan, np.inf, -np.inf])
@pytest.mark.filterwarnings("error")
def test_a_known_constraint_need_not_be_finite_everywhere(elsewhere):
    known = {"type": "ineq", "fun": lambda x: [1 - x.sum(), elsewhere if x[0] < -0.5 else 1]}
    result = minimize(lambda x: sum((x - 1) ** 2), [(-2, 2)] * 2, 40, constraints=known)
    assert result.x == pytest.approx([0.5, 0.5], abs=1e-4)


def test_integers_are_moved_to_meet_a_known_equality():
    wanted = np.array([3.3, 7.1, 1.2, 9.4, 4.6, 2.2])
    total = so.LinearConstraint(np.ones(6), 22, 22)
    result = minimize(
        lambda x: sum((x - wanted) ** 2), [(0, 15)] * 6, 60, integrality=True, constraints=total
    )
    assert set(result.xs.sum(axis=1)) == {22}
    assert result.x.tolist() == [2, 6, 0, 9, 4, 1]


@pytest.mark.parametrize("seed", range(3))
def test_a_knapsack_comes_within_a_hundredth_of_its_exact_optimum(seed):
    rng, whole = np.random.default_rng(seed), np.ones(20)
    weights, values = rng.integers(5, 40, (2, 20)), rng.integers(5, 50, 20)
    best = so.milp(
        -values, constraints=so.LinearConstraint(weights, ub=200), integrality=whole, bounds=(0, 1)
    )
    result = minimize(lambda x: Outcome(-values @ x, weights @ x - 200), [(0, 1)] * 20, 150, integrality=True)
    assert result.fun == pytest.approx(best.fun, rel=0.01)


@pytest.mark.parametrize("edge", ["failure", "flag", "clipped"])
def test_an_edge_that_no_model_sees_is_followed(edge):
    def fun(x):
        value, excess = sum((x - 1) ** 2), x @ [1, 2, 3] - 1
        if edge == "failure":
            return Outcome(residuals=x - 1 if excess <= 0 else x * np.nan)
        return Outcome(value, float(excess > 0) if edge == "flag" else max(excess, 0))

    assert reaches(25 / 14, fun, [(-3, 3)] * 3, 600, 1e-2)


@pytest.mark.parametrize("budget", [14, 16, 18])
def test_a_run_that_ends_early_spends_its_last_evaluations_on_a_feasible_point(budget):
    result = minimize(lambda x: Outcome(-x.sum(), (x**4).sum() - 1), [(0.5, 3)] * 5, budget, x0=np.ones(5))
    assert result.feasible
    assert result.fun < -3


def test_the_pressure_vessel_has_its_published_optimum():
    assert reaches(6059.714335, vessel, [(1, 99)] * 2 + [(10, 200)] * 2, 400, integrality=[0, 1])


def plate(design):
    price, strength = METALS[design["metal"]]
    return Outcome(price * (design["a"] + design["b"]), strength - design["a"] * design["b"])


def test_each_choice_gets_its_own_local_search():
    assert reaches(4, plate, PLATE, 200)


@pytest.mark.parametrize("seed", range(2))
def test_the_best_choice_is_found_under_noise(seed):
    rng = np.random.default_rng(seed)
    result = minimize(lambda v: Outcome(rng.normal(plate(v).value, 0.2), plate(v).constraints), PLATE, 100)
    assert (result.feasible, result.x["metal"]) == (True, "aluminium")


def test_differential_evolution_meets_an_equality_on_a_rugged_problem():
    class Rugged(OutcomeProblem):
        bounds, optimum = np.tile([-4.0, 6.0], (3, 1)), 0

        def outcome(self, x):
            return Outcome((x**2 + 10 - 10 * np.cos(2 * np.pi * x)).sum(), equalities=x.sum())

    assert optscape.optimizer("constrained_de")(Rugged(), budget=5000, target=1e-6).fun < 1e-6


@pytest.mark.parametrize("x0", [(1, 1, 1), (1e5, 0.01, 0), (100, 3, 1e-3)])
def test_an_unbounded_fit_from_a_badly_scaled_start(x0):
    times = np.linspace(0, 10, 3000)
    result = minimize(lambda x: Outcome(residuals=decay(x, times)), None, 150, x0=x0, target=1e-10)
    assert result.x == pytest.approx([3000, 0.4, 0.02], rel=1e-3)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.filterwarnings("error")
def test_restarts_of_an_unbounded_fit_stay_where_its_exponential_does_not_overflow(seed):
    t = np.linspace(0, 4, 30)
    result = minimize(
        lambda p: Outcome(residuals=p[0] * np.exp(-p[1] * t) - 2 / np.e**t), None, 60, x0=[1, 3], seed=seed
    )
    assert result.x == pytest.approx([2, 1])


def test_a_fit_with_a_bound_and_a_constraint_agrees_with_slsqp():
    def residuals(x):
        return decay(x * [1000, 1, 100]) / 1000

    box, known = [(0, 2.5), (0, 2), (-5, 5)], {"type": "ineq", "fun": lambda x: x[1] - 0.45}
    best = so.minimize(lambda x: sum(residuals(x) ** 2), [2, 1, 0], bounds=box, constraints=known, tol=1e-12)
    assert reaches(best.fun, lambda x: Outcome(residuals=residuals(x), constraints=0.45 - x[1]), box, 40)


def test_a_sparse_system_of_a_hundred_variables_takes_little_more_than_one_jacobian():
    def broyden(x):
        return Outcome(residuals=(3 - 2 * x) * x - np.r_[0, x[:-1]] - 2 * np.r_[x[1:], 0] + 1)

    assert reaches(0, broyden, None, 115, x0=-np.ones(100))


def test_a_noisy_fit_ends_far_below_its_noise():
    rng, box = np.random.default_rng(0), [(0, 1e4), (0, 2), (-500, 500)]
    result = minimize(lambda x: Outcome(residuals=decay(x) + rng.normal(0, 30, 40)), box, 300, noise=True)
    assert sum(decay(result.x) ** 2) < 0.01 * 40 * 30**2


def test_a_noisy_value_under_an_exact_constraint():
    rng = np.random.default_rng(0)
    result = minimize(
        lambda x: Outcome(sum((x - 1) ** 2) + rng.normal(0, 0.1), x @ x - 1), [(-3, 3)] * 4, 300
    )
    assert result.x @ result.x <= 1 + 1e-6
    assert sum((result.x - 1) ** 2) < 1.05


def test_noise_is_noticed_before_any_point_is_feasible():
    rng = np.random.default_rng(0)
    result = minimize(lambda x: Outcome(rng.normal(x[0]), x @ x + 1), [(-3, 3)] * 2, 150)
    assert (result.status, result.spent["response_surface"] > 50) == (5, True)


def test_several_workers_need_fewer_rounds():
    def rounds(workers):
        search = optscape.Search(HS71_BOX, 400, workers=workers)
        for count in range(1, 100):
            for x in search.ask(workers):
                search.tell(x, outcome := Outcome(hs71(x), 25 - x.prod(), x @ x - 40))
                if outcome.violation < 1e-6 and outcome.value < HS71 + 1e-4:
                    return count

    assert rounds(5) < 0.7 * rounds(1)
