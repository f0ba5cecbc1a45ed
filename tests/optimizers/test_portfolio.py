"""What every solver promises."""

import random
import warnings

import numpy as np
import pytest

from optscape.core.errors import InputError
from optscape.core.problem import Problem
from optscape.optimizers.brent_step import BrentStep
from optscape.optimizers.cmaes import Cmaes
from optscape.optimizers.de import DifferentialEvolution
from optscape.optimizers.dual_annealing import DualAnnealing
from optscape.optimizers.hopping import Hopping
from optscape.optimizers.lbfgsb import Lbfgsb
from optscape.optimizers.lshade import Lshade
from optscape.optimizers.nelder_mead import NelderMead
from optscape.optimizers.objective import TARGETS
from optscape.optimizers.pso import ParticleSwarm
from optscape.optimizers.quadratic import Quadratic
from optscape.optimizers.slsqp import Slsqp
from optscape.optimizers.steady_state import SteadyState
from optscape.optimizers.surrogate_cmaes import SurrogateCmaes
from optscape.problems.bbob import Bbob

SOLVERS = [BrentStep, Cmaes, DifferentialEvolution, Lbfgsb, NelderMead, ParticleSwarm, Slsqp]
SOLVERS += [DualAnnealing, Hopping, Lshade, Quadratic, SteadyState, SurrogateCmaes]
BOUNDS = np.array([(-0.3, 0.1), (2, 700), (4, 4)])

AWKWARD = {
    "optimum outside the box": lambda x: ((x + 9) ** 2).sum(),
    "constant": lambda x: 1.0,
    "always NaN": lambda x: np.nan,
    "NaN in half the box": lambda x: np.nan if x[0] < -0.1 else x[0] + x[1],
    "near overflow": lambda x: 1e308 * np.sin(x[1]),
    "steps": lambda x: np.floor(x[1] / 100),
}


@pytest.fixture(params=SOLVERS, ids=lambda solver: solver.__name__)
def solver(request):
    return request.param()


class Watched(Problem):
    def __init__(self, function, bounds, optimum=None):
        self.function, self.bounds, self.optimum = function, bounds, optimum
        self.x, self.y = [], []

    def evaluate(self, x):
        self.x.extend(x.copy())
        self.y.extend(self.function(point) for point in x)
        return np.array(self.y[-len(x) :])


def watched_bbob(function, dimension):
    problem = Bbob().problem(function, dimension)
    return Watched(problem, problem.bounds, problem.optimum)


@pytest.mark.parametrize("budget", [1, 2, 5, 16, 17, 211, 3001])
@pytest.mark.parametrize("name", AWKWARD)
def test_it_spends_the_exact_budget_inside_the_box_and_in_silence(solver, name, budget, capfd):
    problem = Watched(AWKWARD[name], BOUNDS)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        run = solver(problem, budget=budget, seed=budget)
    x, y = np.array(problem.x), np.nan_to_num(problem.y, nan=np.inf)
    assert run.nfev == len(x) == budget
    assert ((BOUNDS[:, 0] <= x) & (x <= BOUNDS[:, 1])).all()
    assert (run.fun, run.x.tolist()) == (y.min(), x[y.argmin()].tolist())
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("function", [1, 8, 15, 21])
def test_hits_agree_with_the_values_that_the_problem_saw(solver, function):
    problem = watched_bbob(function, 3)
    run = solver(problem, budget=1500, seed=1)
    reached = np.array(problem.y)[:, None] - problem.optimum <= TARGETS
    assert reached.any()
    np.testing.assert_array_equal(run.hits, np.where(reached.any(0), reached.argmax(0) + 1, np.inf))


def test_it_stops_at_the_target_unless_there_is_none(solver):
    sphere = Bbob().problem(1, 3)
    run = solver(sphere, budget=4000)
    # A batch is evaluated whole.
    assert run.hits[-1] <= run.nfev < run.hits[-1] + 16
    assert solver(sphere, budget=4000, target=None).nfev == 4000


def test_it_restarts_after_converging(solver):
    problem = watched_bbob(1, 2)
    run = solver(problem, budget=8000, target=None)
    assert max(problem.y[int(run.hits[-1]) + 2000 :]) > run.fun + 1


def test_the_seed_alone_decides_the_run(solver):
    def points(seed, disturb=False):
        problem = watched_bbob(15, 2)
        if disturb:
            rastrigin = problem.function
            problem.function = lambda x: (solver(rastrigin, budget=3), rastrigin(x))[1]
        solver(problem, budget=200, seed=seed)
        return np.array(problem.x).tolist()

    assert points(5) == points(5, disturb=True) != points(6)


def test_it_leaves_no_trace(solver, tmp_path, monkeypatch):
    def next_draws(action):
        random.seed(0)
        np.random.seed(0)  # noqa: NPY002
        action()
        return random.random(), np.random.random()  # noqa: NPY002

    monkeypatch.chdir(tmp_path)
    assert next_draws(lambda: solver(Bbob().problem(15, 2), budget=2000)) == next_draws(lambda: None)
    assert not list(tmp_path.iterdir())


def test_it_minimises_a_plain_function_of_one_variable_that_overwrites_its_argument(solver):
    def parabola(x):
        x -= 3
        return x**2

    run = solver(parabola, bounds=[(-10, 10)], budget=1000)
    assert run.x == pytest.approx([3], abs=1e-4)
    assert np.isinf(run.hits).all()


def test_the_functions_errors_and_warnings_reach_the_caller(solver):
    with pytest.raises(ZeroDivisionError):
        solver(lambda x: 1 / 0, bounds=BOUNDS, budget=10)
    with pytest.warns(RuntimeWarning, match="invalid value"):
        solver(lambda x: np.sqrt(-x[1]), bounds=BOUNDS, budget=10)


@pytest.mark.parametrize(
    ("solver_class", "function", "budget"),
    [
        *((BrentStep, function, 1000) for function in range(1, 6)),
        (Cmaes, 10, 4000),
        (DifferentialEvolution, 2, 6000),
        (Lbfgsb, 8, 2000),
        (NelderMead, 10, 5000),
        (ParticleSwarm, 2, 6000),
        (Slsqp, 9, 2000),
        (DualAnnealing, 5, 500),
        (Hopping, 8, 1500),
        (Lshade, 2, 4000),
        (Quadratic, 1, 20),
        (Quadratic, 9, 1000),
        (SteadyState, 2, 5000),
        (SurrogateCmaes, 10, 2000),
    ],
)
def test_each_solves_what_it_is_made_for_in_five_dimensions(solver_class, function, budget):
    for instance in (1, 2, 3):
        problem = Bbob().problem(function, 5, instance)
        assert solver_class()(problem, budget=budget).fun - problem.optimum <= 1e-8


@pytest.mark.parametrize("kind", [Cmaes, SurrogateCmaes])
def test_a_first_step_too_small_to_go_on_with_still_spends_the_budget(kind):
    assert kind(sigma=1e-14)(Bbob().problem(1, 3), budget=100).nfev == 100


@pytest.mark.parametrize("function", [1, 8, 10, 11, 14])
def test_cmaes_needs_no_more_evaluations_than_pycma_within_a_fifth(function):
    import cma

    ours, theirs = [], []
    for instance in range(1, 8):
        problem = Bbob().problem(function, 5, instance)
        ours.append(Cmaes()(problem, budget=20_000, seed=instance).nfev)
        options = {"bounds": [-5, 5], "ftarget": problem.optimum + 1e-8, "seed": instance, "verbose": -9}
        start = np.random.default_rng(instance).uniform(-4, 4, 5)
        theirs.append(cma.CMAEvolutionStrategy(start, 2, options).optimize(problem).countevals)
    assert np.median(ours) < 1.2 * np.median(theirs)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"bounds": None}, "needs bounds"),
        ({"bounds": (0, 1)}, "pair of numbers per variable"),
        ({"bounds": [(0, 1), (2, 1)]}, r"bounds\[1\].*reversed"),
        ({"bounds": [(0, np.inf)]}, r"bounds\[0\].*not finite"),
        ({"bounds": [(0, 1)] * 2}, "must return one number"),
        ({"budget": 0}, "budget=0"),
        ({"budget": 2.5}, "budget=2.5"),
        ({"seed": -1}, "seed=-1"),
    ],
)
def test_bad_arguments_are_refused_by_name(arguments, message):
    with pytest.raises(InputError, match=message):
        NelderMead()(lambda x: x, **{"bounds": [(0, 1)], "budget": 5, **arguments})
