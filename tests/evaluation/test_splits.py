from dataclasses import replace

import numpy as np
import pytest

from optscape.core.errors import InputError
from optscape.core.rows import Request, locate
from optscape.evaluation.folding import Folding
from optscape.evaluation.leave_out import ByFunction, ByInstance, ByProblem
from optscape.evaluation.repetition import ByRepetition
from optscape.evaluation.reserved import ProblemReserved
from optscape.evaluation.runs import ByConfig, ByRun, Transformed

STUDY = Request(tuple(range(1, 25)), (2, 3, 5, 10), (1, 2, 3, 4, 5), (0,), (0, 1))
UNITS = {ByInstance: ["instance"], ByFunction: ["function"], ByProblem: ["function", "dimension"]}


@pytest.mark.parametrize(
    ("kind", "folds", "count"),
    [
        (ByInstance, None, 5),
        (ByFunction, None, 24),
        (ByProblem, None, 96),
        (ByFunction, 8, 8),
        (ByProblem, 4, 4),
    ],
)
def test_every_case_is_tested_once_and_no_unit_is_in_two_parts(kind, folds, count):
    further = STUDY.afresh(range(6, 16), repetitions=1)
    folding = Folding(split=kind(folds=folds), study=STUDY, seed=0, further=further)
    planned = [folding.for_fitting(fold) for fold in folding.folds(None)]
    assert len(planned) == count
    assert np.sort(np.concatenate([fold.test for fold in planned])).tolist() == STUDY.cases().tolist()
    for fold in planned:
        train, validation, test = (
            set(p[UNITS[kind]].tolist()) for p in (fold.train, fold.validation, fold.test)
        )
        assert len(train | validation | test) == len(train) + len(validation) + len(test)
        assert (locate(further.cases(), fold.train) >= 0).any()
        assert set(fold.train["dimension"]) == {2, 3, 5, 10}


def test_another_probe_on_the_same_instances_avoids_the_tested_one():
    further = Request(STUDY.functions, STUDY.dimensions, STUDY.instances, (0,), tuple(range(10)))
    folding = Folding(split=ByInstance(), study=STUDY, seed=0, further=further, fits_on_study=False)
    for fold in map(folding.for_fitting, folding.folds(None)):
        assert len(fold.train)
        assert len(fold.validation)
        assert not np.isin(
            np.concatenate([fold.train, fold.validation])["instance"], fold.test["instance"]
        ).any()


def test_too_few_units_are_refused():
    with pytest.raises(InputError, match="the suite has 2"):
        ByInstance().plan(Request((1,), (2,), (1, 2)), seed=0)


RUNS = Request(tuple(range(1, 31)), (10, 30), (1,), (0, 1), tuple(range(25)))


def test_runs_are_split_82_12_6_anew_in_each_repeat_whatever_the_other_dimensions():
    first, second = ByRun(repeats=2).plan(RUNS, seed=0)
    assert [len(part) for part in (first.train, first.validation, first.test)] == [2460, 360, 180]
    assert len(np.unique(np.concatenate([first.train, first.validation, first.test]))) == 3000
    assert set(first.test.tolist()) != set(second.test.tolist())
    [alone] = ByRun(repeats=1).plan(replace(RUNS, dimensions=(30,)), seed=0)
    assert alone.test.tolist() == first.test[first.test["dimension"] == 30].tolist()


@pytest.mark.parametrize(("kind", "new"), [(ByConfig, ["config"]), (Transformed, ["config", "instance"])])
def test_the_controls_test_the_fits_of_the_run_split_on_what_no_training_row_has(kind, new):
    split = kind(repeats=1, tests=4)
    folding = Folding(split=split, study=RUNS, seed=0, further=RUNS.afresh(range(2, 50), repetitions=1))
    [fold], [plain] = folding.folds(None), split.for_fitting().plan(RUNS, seed=0)
    assert (fold.train.tolist(), fold.validation.tolist()) == (
        plain.train.tolist(),
        plain.validation.tolist(),
    )
    fold = folding.for_fitting(fold)
    assert len(fold.test) == 240
    for name in new:
        assert not np.isin(fold.test[name], np.concatenate([fold.train, fold.validation])[name]).any()


def test_folds_that_fit_only_on_further_instances_share_a_fit_only_where_that_is_safe():
    shared = {"study": STUDY, "seed": 0, "further": STUDY.afresh(range(6, 16), 1), "fits_on_study": False}
    assert Folding(split=ByInstance(), **shared).fitted_as(None) == [0] * 5
    assert Folding(split=ByFunction(), **shared).fitted_as(None) == list(range(24))


def test_the_shares_of_runs_and_repetitions_can_be_set():
    [runs] = ByRun(repeats=1, validation_share=0.2, test_share=0.3).plan(RUNS, seed=0)
    assert [len(part) for part in (runs.train, runs.validation, runs.test)] == [1500, 600, 900]
    [repetitions] = ByRepetition(test_share=0.4).plan(RUNS, seed=0)
    assert set(repetitions.test["repetition"]) == set(range(15, 25))


def test_problem_reserved_keeps_the_fits_of_problem_and_tests_other_instances():
    split = ProblemReserved(folds=4, instances=[1001, 1002])
    assert split.for_fitting() == ByProblem(folds=4)
    for fold, usual in zip(split.plan(STUDY, 0), ByProblem(folds=4).plan(STUDY, 0), strict=True):
        assert fold.train.tolist() == usual.train.tolist()
        assert fold.validation.tolist() == usual.validation.tolist()
        held_out = set(usual.test[["function", "dimension"]].tolist())
        expected = [(*problem, instance) for problem in sorted(held_out) for instance in (1001, 1002)]
        assert fold.test[["function", "dimension", "instance"]].tolist() == expected
