from itertools import islice, permutations

import numpy as np
import pytest

from optscape.core.errors import InputError
from optscape.optimizers.de import STRATEGIES, DifferentialEvolution
from optscape.optimizers.function import FunctionProblem
from optscape.optimizers.objective import Objective
from optscape.problems.cec.cec2014 import Cec2014

F = 0.37
#: How many other members each mutation draws, and the mutant that it makes of them.
MUTATIONS = {
    "rand/1": (3, lambda parent, best, r: r[0] + F * (r[1] - r[2])),
    "rand/2": (5, lambda parent, best, r: r[0] + F * (r[1] - r[2] + r[3] - r[4])),
    "best/1": (2, lambda parent, best, r: best + F * (r[0] - r[1])),
    "best/2": (4, lambda parent, best, r: best + F * (r[0] - r[1] + r[2] - r[3])),
    "best/3": (6, lambda parent, best, r: best + F * (r[0] - r[1] + r[2] - r[3] + r[4] - r[5])),
    "rand-to-best/1": (2, lambda parent, best, r: parent + F * (best - parent + r[0] - r[1])),
}


def iterations(function, dimension, count, **settings):
    objective = Objective(FunctionProblem(function, [(-1, 1)] * dimension), budget=10**6)
    blocks = DifferentialEvolution(**settings).iterate(objective, np.random.default_rng(0))
    return map(np.concatenate, zip(*islice(blocks, count), strict=True))


@pytest.mark.parametrize("strategy", [name for name in STRATEGIES if name != "rand/rand/bin"])
def test_each_trial_follows_the_strategy_from_the_population_of_that_moment(strategy):
    drawn, mutant = MUTATIONS[strategy.rpartition("/")[0]]
    x, y = iterations(lambda x: x @ x, 6, 8, strategy=strategy, f=F, cr=1, population=7)
    members, values = x[0].copy(), y[0].copy()
    for trials, trial_values in zip(x[1:], y[1:], strict=True):
        for i, (trial, value) in enumerate(zip(trials, trial_values, strict=True)):
            picks = np.array(list(permutations(set(range(7)) - {i}, drawn)))
            possible = mutant(members[i], members[values.argmin()], members[picks.T]).clip(-1, 1)
            assert np.abs(possible - trial).max(axis=1).min() < 1e-12
            if value < values[i]:
                members[i], values[i] = trial, value


def test_rand_rand_draws_members_evenly_and_a_uniform_weight_for_each_trial():
    # On a constant function no trial is better, so the members stay as they began.
    x, _ = iterations(lambda x: 0.0, 30, 1201, strategy="rand/rand/bin", cr=1, population=4)
    triples = list(permutations([1, 2, 3]))
    counts, weights = np.zeros(len(triples)), []
    for trial in x[1:, 0]:
        inside = np.abs(trial) < 1
        for k, (a, b, c) in enumerate(triples):
            weight = ((trial - x[0, a]) / (x[0, b] - x[0, c]))[inside]
            if np.ptp(weight) < 1e-9 and weight[0] > 0:
                counts[k] += 1
                weights.append(weight[0])
    assert counts.sum() == 1200
    np.testing.assert_allclose(counts, 200, atol=45)
    np.testing.assert_allclose(np.quantile(weights, [0, 0.25, 0.5, 0.75, 1]), np.linspace(0, 1, 5), atol=0.05)


@pytest.mark.parametrize("cr", [0, 0.3, 0.8])
@pytest.mark.parametrize("crossover", ["bin", "exp"])
def test_crossover_takes_the_expected_coordinates(crossover, cr):
    x, _ = iterations(lambda x: 0.0, 10, 500, strategy=f"rand/1/{crossover}", cr=cr, population=10)
    taken = (x[1:] != x[0]).reshape(-1, 10)
    expected = 1 + 9 * cr if crossover == "bin" else sum(cr**k for k in range(10))
    assert taken.any(axis=1).all()
    np.testing.assert_allclose(taken.mean(axis=0), expected / 10, atol=0.025)
    runs = (taken & ~np.roll(taken, 1, axis=1)).sum(axis=1)
    assert (runs <= 1).all() == (crossover == "exp" or cr == 0)


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize(("function", "dimension", "budget"), [(8, 2, 3001), (1, 2, 5), (23, 30, 4999)])
@pytest.mark.parametrize("target", [1e-8, None])
def test_compiled_and_python_objectives_give_the_same_run(strategy, function, dimension, budget, target):
    compiled = Cec2014().problem(function, dimension)
    plain = FunctionProblem(compiled, compiled.bounds)
    plain.optimum = compiled.optimum
    de = DifferentialEvolution(strategy=strategy)
    fast, slow = (de(problem, budget=budget, seed=3, target=target) for problem in (compiled, plain))
    np.testing.assert_equal(vars(fast), vars(slow))
    assert fast.nfev == (budget if target is None else min(budget, fast.hits[-1]))


def test_it_never_calls_a_compiled_problem_from_python():
    problem = Cec2014().problem(2, 10)
    problem.evaluate = problem.evaluate_point = None
    assert DifferentialEvolution()(problem, budget=100_000).fun - problem.optimum <= 1e-8


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_too_small_a_population_is_refused_by_name(strategy):
    least = 1 + MUTATIONS[strategy.replace("/rand/", "/1/").rpartition("/")[0]][0]
    smallest = DifferentialEvolution(strategy=strategy, population=least)
    assert smallest(Cec2014().problem(1, 10), budget=500).nfev == 500
    with pytest.raises(InputError, match=f"population={least - 1} is too small: {strategy} needs {least}"):
        DifferentialEvolution(strategy=strategy, population=least - 1)


def test_an_unknown_strategy_is_refused_with_the_valid_ones():
    with pytest.raises(InputError, match=r"strategy='best/4/bin'.*rand-to-best/1/exp"):
        DifferentialEvolution(strategy="best/4/bin")
