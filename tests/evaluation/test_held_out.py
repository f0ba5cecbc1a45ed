from dataclasses import replace

import numpy as np
import pytest

from optscape.core.errors import InputError
from optscape.core.rows import Request
from optscape.core.runs import NO_INSTANCE, runs_of
from optscape.evaluation.held_out import tables_of
from optscape.evaluation.leave_out import ByFunction, ByInstance
from optscape.evaluation.noise import luck
from optscape.evaluation.repetition import ByRepetition
from optscape.performance.quality import QualityTable
from optscape.performance.runtime import RuntimeTable
from optscape.problems.bbob import Bbob
from optscape.reports.noise import averages_warning, protocol

PROBLEMS = Bbob(functions=[1, 2, 3], dimensions=2).problems()
STUDY = Request((1, 2, 3), (2,), (1, 2, 3), repetitions=(0, 1, 2, 3))


def runs_by_part(split, instances, number=0):
    """The places of the runs that train, validate and test. Each run is one bit of its part's sum."""
    bits = np.broadcast_to(2.0 ** np.arange(len(instances)), (3, 2, len(instances)))
    table = QualityTable.of(PROBLEMS, "ab", bits, maximise=True, instances=np.array(instances))
    tables = tables_of(table, split.plan(STUDY, 0)[number], number)
    counts = [(~np.isnan(part.run_costs[0, 0])).sum() for part in tables]
    sums = [round(part.values[0, 0] * count) for part, count in zip(tables, counts, strict=True)]
    return [[place for place in range(len(instances)) if total >> place & 1] for total in sums]


def test_runs_go_with_their_instance_and_those_of_other_instances_train():
    assert runs_by_part(ByInstance(), [1, 1, 2, 2, 3, 3, 41]) == [[4, 5, 6], [2, 3], [0, 1]]


def test_where_instances_are_shared_their_seeds_are_divided():
    assert runs_by_part(ByRepetition(), np.repeat([1, 2], 4)) == [[0, 1, 4, 5], [2, 6], [3, 7]]
    assert runs_by_part(ByRepetition(), [1, 1]) == [[0], [0], [1]]


def test_runs_without_instances_are_tested_in_turn():
    tested = [runs_by_part(ByInstance(), [NO_INSTANCE] * 6, number)[2] for number in range(3)]
    assert tested == [[4, 5], [2, 3], [0, 1]]


def test_a_held_out_instance_is_scored_against_the_best_solver_on_it():
    hits = np.tile([[10, 30, 50, 50, 20, 20], [40, np.inf, 5, 5, 80, 80]], (3, 1, 1))
    table = RuntimeTable.of_runs(PROBLEMS, "ab", runs_of(hits, 100, np.repeat([1, 2, 3], 2)), None)
    train, validation, test = tables_of(table, ByInstance().plan(STUDY, 0)[0], 0)
    assert [part.costs[0].tolist() for part in (train, validation, test)] == [[1, 4], [10, 1], [1, 7]]
    assert (train.ceiling, validation.ceiling, test.ceiling) == (40, 40, table.ceiling)


@pytest.mark.parametrize(("split", "tested"), [(ByInstance(), np.s_[:, 0, 0]), (ByFunction(), np.s_[0, 0])])
def test_no_test_run_reaches_a_fit_even_through_the_penalty(split, tested):
    hits = np.random.default_rng(0).uniform(10, 100, (3, 2, 3))
    hits[:, 1, 2], fold, seen = np.inf, split.plan(STUDY, 0)[0], []
    for factor in (1, 1000):
        hits[tested] *= factor
        table = RuntimeTable.of_runs(PROBLEMS, "ab", runs_of(hits, 1e6, np.array([1, 2, 3])), None)
        seen.append([(part.values, part.costs, part.ceiling) for part in tables_of(table, fold, 0)])
    np.testing.assert_equal(seen[0][:2], seen[1][:2])
    assert np.nansum(seen[0][2][0]) != np.nansum(seen[1][2][0])


def test_only_averages_serve_every_part_and_the_report_says_so():
    averages = RuntimeTable.of(PROBLEMS, "ab", np.ones((3, 2)), None)
    assert all(part is averages for part in tables_of(averages, ByInstance().plan(STUDY, 0)[0], 0))
    assert "the papers' protocol" in averages_warning(averages)
    runs = runs_of(np.ones((3, 2, 3)))
    assert not averages_warning(replace(averages, runs=runs))
    runs["value"][:, 0, 1:] = np.nan
    assert averages_warning(replace(averages, runs=runs)).startswith("3 cells")


@pytest.mark.parametrize(("signal", "low", "high"), [(0, 0.9, 1), (5, 0, 0.1)])
@pytest.mark.parametrize(("instances", "unit"), [(np.arange(5), "instance"), (1, "seed")])
def test_the_oracles_lead_is_luck_only_among_equal_solvers(signal, low, high, instances, unit):
    rng = np.random.default_rng(0)
    values = rng.normal(size=(96, 7, 5)) + signal * rng.normal(size=(96, 7, 1))
    table = QualityTable.of(Bbob().problems(), "abcdefg", values, maximise=True, instances=instances)
    assert low <= luck(table).share <= high
    assert f"one held-out {unit}, {luck(table).share:.0%} of" in protocol(table)


def test_one_live_run_cannot_both_train_and_test(plan):
    one = "scale=smoke", "suite.instances=1", "performance.runs=1", "probe.repetitions=4"
    plan(*one, "split=function")
    with pytest.raises(InputError, match=r"raise performance\.runs"):
        plan(*one, "split=repetition")
