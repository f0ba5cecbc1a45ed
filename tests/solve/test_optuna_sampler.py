import copy
import math

import optuna
import pytest

import optscape

optuna.logging.set_verbosity(optuna.logging.ERROR)


def bowl(trial):
    return (trial.suggest_float("a", -5, 5) - 1) ** 2 + math.log(
        trial.suggest_float("b", 1e-3, 1e3, log=True)
    ) ** 2


def every_kind(trial):
    stepped = trial.suggest_float("stepped", 0, 0.7, step=0.1) - 0.7
    even, wide = trial.suggest_int("even", 2, 20, step=2) - 8, trial.suggest_int("wide", 1, 64, log=True) / 4
    if (kind := trial.suggest_categorical("kind", ["a", None, 3])) == "a":
        return 1 + trial.suggest_float("only_for_a", 0, 1)
    return stepped**2 + even**2 / 50 + math.log(wide) ** 2 + (kind == 3) + trial.suggest_int("fixed", 0, 0)


def optimised(objective, trials, sampler=None, jobs=1, **settings):
    study = optuna.create_study(sampler=sampler or optscape.OptunaSampler(trials, seed=0), **settings)
    study.optimize(objective, trials, n_jobs=jobs, catch=ZeroDivisionError)
    return study


@pytest.mark.parametrize("jobs", [1, 3])
def test_it_beats_optunas_own_sampler_on_a_smooth_function(jobs):
    ours, tpe = optimised(bowl, 60, jobs=jobs), optimised(bowl, 60, optuna.samplers.TPESampler(seed=0))
    assert ours.best_value < tpe.best_value / 10


def test_every_kind_of_parameter_and_one_that_only_some_trials_have():
    study = optimised(every_kind, 80)
    assert (study.best_value < 0.2, study.best_params["kind"]) == (True, None)


def test_failed_pruned_and_enqueued_trials_and_a_study_that_outlasts_the_budget():
    def unreliable(trial):
        if (value := bowl(trial)) > 30:
            raise optuna.TrialPruned
        return -value / (trial.number % 9 != 5)

    study = optimised(unreliable, 20, optscape.OptunaSampler(10, seed=0), direction="maximize")
    study.enqueue_trial({"a": -2.0})
    study.sampler = copy.deepcopy(study.sampler)
    study.optimize(unreliable, 50, catch=ZeroDivisionError)
    assert (study.trials[20].params["a"], study.best_value > -1e-2) == (-2, True)


def test_a_stored_study_goes_on_from_another_samplers_trials(tmp_path):
    settings = {"storage": f"sqlite:///{tmp_path}/study.db", "study_name": "bowl", "load_if_exists": True}
    before = optimised(bowl, 15, optuna.samplers.RandomSampler(0), **settings).best_value
    assert optimised(bowl, 20, **settings).best_value < before / 100


def test_a_sampler_that_serves_a_second_study_forgets_the_first():
    sampler = optscape.OptunaSampler(seed=0)
    optimised(bowl, 25, sampler)
    assert optimised(lambda trial: -bowl(trial), 25, sampler, direction="maximize").best_value > -1e-3
    with pytest.raises(ValueError, match="unknown option 'nois'"):
        optscape.OptunaSampler(nois=True)


def test_constraints_several_objectives_and_an_exhausted_space():
    def limited(trial):
        trial.set_constraint("limit", 2 - trial.suggest_float("a", -5, 5))
        return bowl(trial)

    assert optimised(limited, 80).best_params["a"] == pytest.approx(2, abs=0.1)
    front = optimised(lambda trial: (bowl(trial), trial.params["a"]), 60, directions=["minimize", "maximize"])
    assert len(front.best_trials) > 5
    small = optimised(lambda trial: trial.suggest_int("n", 1, 4), 12)
    assert {trial.value for trial in small.trials[:5]} == {1, 2, 3, 4}
