import numpy as np
import pytest

from optscape.core.errors import InputError
from optscape.core.rows import Request, locate
from optscape.evaluation.leave_out import ByFunction, ByInstance, ByProblem
from optscape.pipeline.folding import Folding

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
