from itertools import combinations

import moocore
import numpy as np
import pytest

import optscape
from optscape.core.decision import Decision
from optscape.core.problem import Suite
from optscape.core.rows import CASE, Request, rows_of
from optscape.evaluation.scoring import distinct_outcomes, score_groups
from optscape.optimizers.biobjective.base import TwoObjectives
from optscape.performance.hypervolume import Hypervolume, HypervolumeTable
from optscape.performance.subset import best_subset
from optscape.problems.biobjective.suite import Biobjective

SOLVERS = {name: optscape.optimizer(name) for name in ("higa_mo", "mole")}


@pytest.mark.parametrize("seed", range(12))
def test_no_subset_has_more_hypervolume(seed):
    rng = np.random.default_rng(seed)
    front = np.column_stack([np.sort(rng.random(11)), np.sort(rng.random(11) ** 2)[::-1]])
    reference, size = rng.uniform(0.8, 1.5, 2), 1 + seed % 6
    most = max(moocore.hypervolume(np.array(some), reference) for some in combinations(front, size))
    subset = best_subset(front, reference, size)
    assert len(subset) <= size
    assert moocore.hypervolume(subset, reference) == pytest.approx(most, rel=1e-12)


def test_on_a_long_straight_front_the_best_points_are_evenly_spaced():
    t = np.linspace(0, 1, 10_101)
    subset = best_subset(np.column_stack([t, 1 - t]), np.ones(2), 100)
    assert subset[:, 0] == pytest.approx(np.arange(1, 101) / 101)


def recorded(*fronts, long=()):
    cases = np.array([(1, 2, 1, 0, run) for run in [*range(len(fronts)), *[0] * len(long)]], dtype=CASE)
    parts = [np.reshape(front, (-1, 2)).astype(float) for front in (*fronts, *long)]
    flags, sizes = np.arange(len(parts)) >= len(fronts), np.array(list(map(len, parts)))
    return [{"cases": cases, "long": flags, "sizes": sizes, "fronts": np.concatenate(parts)}]


def test_a_run_outside_the_reference_box_scores_0_and_is_not_missing():
    suite = Biobjective(functions="ZDT1", best_known={"ZDT1": (2, 2, 4)})
    runs = {"higa_mo": recorded([[0, 3], [2, 0]], []), "mole": recorded([[0, 1], [1, 0]], [[0, 1]])}
    table = Hypervolume(solvers=SOLVERS, runs=2).table(suite, runs)
    assert table.values.tolist() == [[0, (3 + 2) / 2 / 4]]
    assert len(table.scorable) == 1
    assert table.remark().startswith("2 of 4 runs")
    assert Hypervolume(solvers=SOLVERS, runs=2, points=1).table(suite, runs).values[0, 1] == 2 / 4


class Mine(Suite):
    objectives = 2

    def build(self, function, dimension, instance):
        return TwoObjectives(lambda x: (x @ x, (x - 1) @ (x - 1)), [(-2, 2)] * dimension)


def test_a_users_problem_is_scaled_by_the_worst_result_and_the_long_runs():
    suite = Mine(functions=1, dimensions=2)
    runs = {
        "higa_mo": recorded([[1, 4], [2, 2]], long=[[[0, 1], [9, 0]]]),
        "mole": recorded([[4, 3], [5, 1]], long=[[[1, 1]]]),
    }
    table = Hypervolume(solvers=SOLVERS, runs=1).table(suite, runs)
    assert table.references.tolist() == [[5, 4]]
    assert table.values[0] == pytest.approx([6 / 15, 1 / 15])


def test_only_a_problem_without_a_known_value_gets_long_runs():
    benchmark = Hypervolume(solvers=SOLVERS, budget=50, long_budget=90, runs=2).benchmarks()["mole"]
    assert benchmark.run(Mine(functions=1, dimensions=2), seed=0)["evaluations"].tolist() == [50, 90, 50]
    known = Biobjective(functions="ZDT1", best_known={"ZDT1": (2, 2, 4)})
    assert benchmark.run(known, seed=0)["evaluations"].tolist() == [50, 50]


def test_relhv_is_the_papers_formula_averaged_by_family():
    suite, rng = Biobjective(), np.random.default_rng(0)
    hv, options = rng.random((33, 3)), rng.integers(3, size=66)
    table = HypervolumeTable.of(suite.problems(), "abc", hv, maximise=True, unit=1, references=0, fronts=0)
    rows = rows_of(Request(suite.functions, (2,), (1,), repetitions=(0, 1)).cases())
    outcomes = distinct_outcomes(rows, table.identified(suite).score(Decision.of(options), rows))
    scores = score_groups(outcomes, table.metrics, suite.group).set_index(["group", "metric"])["value"]
    own = hv[rows["function"] - 1]
    chosen, single = own[np.arange(66), options], own[:, hv.mean(axis=0).argmax()]
    relhv = (chosen - single + 1e-8) / (own.max(axis=1) - single + 1e-8)
    means = [part.mean() for part in np.split(relhv, [10, 24, 60])]
    assert [scores[f"fg={group}", "relhv"] for group in (1, 2, 3, 4)] == pytest.approx(means)
    assert scores["all", "relhv"] == pytest.approx(np.mean(means))
    assert scores["all", "hv"] == pytest.approx(chosen.mean())
