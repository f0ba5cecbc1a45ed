"""The folds of studies with several suites."""

import pytest

from optscape.core.errors import InputError
from optscape.pipeline.planning.catalog import Catalog
from optscape.pipeline.planning.study import load_study

THREE = "suite=[bbob,mabbob,cec2022] suite.mabbob.functions=1-30 suite.mabbob.instances=1 model=knn"


def folds_of(overrides):
    """Each fold's name, with the identities of the functions that it trains, validates and tests on."""
    experiment = load_study(f"{THREE} {overrides}".split(), Catalog()).entries[-1].experiment
    folds = {}
    for fold in map(experiment.folding.for_fitting, experiment.folding.folds(None)):
        parts = (set(part["function"].tolist()) for part in (fold.train, fold.validation, fold.test))
        folds[fold.name] = [
            {experiment.suite.identify(f, 0): set(experiment.suite.ingredients(f)) for f in part}
            for part in parts
        ]
    return folds


def suites(functions):
    return {function.suite for function in functions}


def mixed_with(fitted, tested):
    """The pairs of a fitted and a tested function of which one is an ingredient of the other."""
    pairs = [(a, b) for a in fitted for b in tested]
    return [(a, b) for a, b in pairs if str(a) in tested[b] or str(b) in fitted[a]]


def test_each_suite_is_held_out_in_turn_and_no_further_instance_brings_it_back():
    folds = folds_of("split=suite train.instances=5")
    assert list(folds) == ["bbob", "cec2022", "mabbob"]
    for name, (train, validation, test) in folds.items():
        assert suites(test) == {name}
        assert suites(train) == suites(validation) == set(folds) - {name}
        assert not train.keys() & validation.keys()
        assert len(train) + len(validation) + len(test) == 24 + 12 + 30


def test_training_on_one_suite_tests_on_the_others():
    [(name, (train, validation, test))] = folds_of("split=suite split.train=mabbob").items()
    assert (name, suites(train | validation), len(test)) == ("bbob+cec2022", {"mabbob"}, 36)


def test_split_suite_parts_mixtures_from_ingredients_when_it_is_asked_to():
    for apart in (False, True):
        folds = folds_of(f"split=suite split.apart={apart} suite.bbob.functions=1-4").values()
        assert any(mixed_with(train | validation, test) for train, validation, test in folds) != apart
    with pytest.raises(InputError, match=r"when cec2022\+mabbob is tested: set split.apart=false"):
        folds_of("split=suite split.apart=true split.train=bbob")


def test_split_function_always_parts_them_and_still_tests_every_function():
    folds = folds_of("split=function split.folds=12")
    assert next(iter(folds)).startswith("bbob.f1+bbob.f13+cec2022.f1+mabbob.f1+")
    assert sum(len(test) for *_, test in folds.values()) == 24 + 12 + 30
    for train, validation, test in folds.values():
        assert suites(train) == {"bbob", "cec2022", "mabbob"}
        assert not mixed_with(train | validation, test)
