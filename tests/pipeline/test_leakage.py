import shutil

import h5py
import numpy as np
import pytest

from optscape.pipeline import store

HELD_OUT = 8


def alter_costs(file):
    line = file["problems"]["function"] == HELD_OUT
    for name in ("values", "costs"):
        file[name][line] = file[name][line][:, ::-1] * 1.5
    runs = file["runs"][()]
    runs[line] = runs[line][:, ::-1]
    file["runs"][...] = runs


def alter_probes(file):
    line = file["rows"]["function"] == HELD_OUT
    file["y"][line] = np.random.default_rng(0).normal(size=file["y"][line].shape)


def fitted(planned):
    """For the fold that holds the function out, and for one that trains on it, every array of every fit."""
    arrays = {"fold2": {}, "fold0": {}}
    for job in planned.jobs.values():
        for fold in arrays if job.rule == "fit" else ():
            with store.reading(job.output) as file:
                for name, value in store.get(file[fold]["state"]).items():
                    arrays[fold][job.name, name] = (
                        estimator(value) if name == "estimator" else value.tobytes()
                    )
    return arrays


def estimator(stored):
    """What the forest does. Its bytes hold memory addresses, which differ from run to run."""
    import skops.io

    forest = skops.io.loads(stored.tobytes(), trusted=["sklearn.tree._tree.Tree"])
    return forest.predict_proba(np.random.default_rng(0).normal(size=(200, forest.n_features_in_))).tobytes()


@pytest.mark.parametrize(("rule", "alter"), [("performance", alter_costs), ("probe", alter_probes)])
def test_nothing_fitted_depends_on_the_held_out_function(plan, run_jobs, rule, alter):
    planned = plan(
        "scale=smoke",
        "split=function",
        "split.folds=null",
        "performance.solvers=[slsqp,nelder_mead,brent_step]",
        "performance.penalty=500",
        "model=mlp,recogniser,rf",
        "model.width=16",
        "train.instances=5",
    )
    run_jobs(planned, skip={"score", "report"})
    before = fitted(planned)
    for job in planned.jobs.values():
        if job.rule == rule:
            with h5py.File(job.output, "r+") as file:
                alter(file)
        elif job.rule in ("represent", "fit"):
            shutil.rmtree(job.output.parent)
    run_jobs(planned, skip={"score", "report"})
    after = fitted(planned)
    assert after["fold2"] == before["fold2"]
    assert after["fold0"] != before["fold0"]
