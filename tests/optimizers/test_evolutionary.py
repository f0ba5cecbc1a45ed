"""The evolutionary solvers of two objectives against pymoo's: each selection exactly, and whole runs."""

import moocore
import numpy as np
import pytest
from pymoo.algorithms.moo.moead import ParallelMOEAD
from pymoo.algorithms.moo.nsga2 import NSGA2, binary_tournament
from pymoo.algorithms.moo.omni import OmniOptimizer, OmniOptimizerSurvival
from pymoo.algorithms.moo.sms import SMSEMOA, LeastHypervolumeContributionSurvival
from pymoo.core.population import Population as Individuals
from pymoo.operators.crossover.sbx import SBX
from pymoo.operators.mutation.pm import PM
from pymoo.operators.sampling.rnd import FloatRandomSampling
from pymoo.operators.selection.rnd import RandomSelection
from pymoo.operators.selection.tournament import TournamentSelection
from pymoo.operators.survival.rank_and_crowding import RankAndCrowding
from pymoo.optimize import minimize
from pymoo.problems import get_problem

import optscape
from optscape.optimizers.biobjective.evolutionary import Population
from optscape.optimizers.biobjective.moead import best_for_each_weight

SIZE = 30
ZDT1 = get_problem("zdt1", n_var=6)


def candidates(seed):
    """Twice a population, in many layers for seed 0 and in fewer for each later seed."""
    rng = np.random.default_rng(seed)
    x, along = rng.random((2 * SIZE, 6)), rng.random((2 * SIZE, 1))
    return Population(x, np.hstack([along, 1 - along]) + rng.random((2 * SIZE, 2)) * 3 / 5**seed)


def individuals(population):
    return Individuals.new(X=population.x, F=population.y)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("name", "settings", "survival"),
    [
        ("nsga2", {}, RankAndCrowding()),
        ("omni", {}, OmniOptimizerSurvival(var_crowding=False)),
        ("omni", {"delta": 0.1, "variable_crowding": True}, OmniOptimizerSurvival(delta=0.1)),
    ],
)
def test_survivors_have_the_ranks_and_crowding_distances_of_pymoos(name, settings, survival, seed):
    solver, everyone = optscape.optimizer(name, population=SIZE, **settings), candidates(seed)
    ours, crowding = solver.survivors(everyone, np.random.default_rng(0))
    theirs = survival.do(ZDT1, individuals(everyone), n_survive=SIZE, seed=0)
    assert np.sort(crowding) == pytest.approx(np.sort(theirs.get("crowding").astype(float)))
    assert sorted(solver.ranks(ours.y)) == sorted(solver.ranks(theirs.get("F")))
    # The two ends of a layer tie.
    assert len(set(ours.y[:, 0]) - set(theirs.get("F")[:, 0])) <= 1


@pytest.mark.parametrize("seed", range(6))
def test_sms_emoa_keeps_the_points_that_pymoo_keeps(seed):
    everyone = candidates(seed)
    members, children = everyone[np.arange(SIZE)], everyone[np.arange(SIZE, 2 * SIZE)]
    box = {"ideal": members.y.min(axis=0), "nadir": members.y.max(axis=0)}
    theirs = LeastHypervolumeContributionSurvival().do(ZDT1, individuals(everyone), n_survive=SIZE, **box)
    ours = optscape.optimizer("sms_emoa").survivors(members, children)
    assert sorted(ours.y.tolist()) == sorted(theirs.get("F").tolist())


@pytest.mark.parametrize("seed", range(4))
def test_moead_replaces_the_members_that_pymoo_replaces(seed):
    everyone, shares = candidates(seed), np.linspace(0, 1, SIZE)
    theirs = ParallelMOEAD(np.column_stack([shares, 1 - shares]), n_neighbors=7).setup(ZDT1)
    theirs.pop, theirs.ideal = individuals(everyone)[:SIZE].copy(), everyone.y.min(axis=0)
    theirs.indices = np.random.default_rng(seed).permutation(SIZE)
    theirs._advance(individuals(everyone)[SIZE:])
    ours = best_for_each_weight(everyone.y - theirs.ideal, shares, theirs.neighbors[theirs.indices])
    assert np.array_equal(everyone.y[ours], theirs.pop.get("F"))


def pymoos(name, ours):
    settings = {
        "crossover": SBX(prob=ours.crossover, eta=ours.crossover_index),
        "mutation": PM(prob=1.0, prob_var=ours.mutation, eta=ours.mutation_index),
        "eliminate_duplicates": False,
    }
    if name == "omni":
        mating = {"sampling": FloatRandomSampling(), "selection": TournamentSelection(binary_tournament)}
        return OmniOptimizer(SIZE, var_crowding=False, **mating, **settings)
    return (
        NSGA2(SIZE, **settings) if name == "nsga2" else SMSEMOA(SIZE, selection=RandomSelection(), **settings)
    )


@pytest.mark.parametrize("name", ["nsga2", "sms_emoa", "omni"])
def test_a_run_converges_as_fast_as_pymoos(name):
    solver, budget, seeds = optscape.optimizer(name, population=SIZE), 10 * SIZE, range(30)
    ours = [solver(ZDT1.evaluate, bounds=[(0, 1)] * 6, budget=budget, seed=seed).fun for seed in seeds]
    theirs = [minimize(ZDT1, pymoos(name, solver), ("n_eval", budget), seed=seed).F for seed in seeds]
    volumes = np.array([[moocore.hypervolume(front, (1, 4)) for front in own] for own in (ours, theirs)])
    standard_error = np.sqrt(volumes.var(axis=1, ddof=1).sum() / len(seeds))
    assert abs(volumes[0].mean() - volumes[1].mean()) < 3 * standard_error


@pytest.mark.parametrize(
    ("name", "settings"),
    [("nsga2", {}), ("omni", {}), ("moead", {"neighbours": 50}), ("sms_emoa", {"offspring": 1})],
)
def test_a_small_odd_population_keeps_its_size(name, settings):
    solver = optscape.optimizer(name, population=5, **settings)
    run = solver(lambda x: (x[0], 1 - x[0]), bounds=[(0, 1)], budget=203)
    assert run.nfev == 203
    assert 3 <= len(run.x) <= 5
