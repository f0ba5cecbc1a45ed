"""Trains each kind of network on the CPU and on a device: `python compare_devices.py DEVICE`. Prints JSON.

Each goes through its real stage, from the real store, in the working folder.
"""

import json
import os
import shutil
import sys
from pathlib import Path

import h5py
import numpy as np
import stand_in

from optscape.core import checkpoints
from optscape.pipeline import store
from optscape.pipeline.planning.catalog import Catalog
from optscape.pipeline.planning.plan import Plan
from optscape.pipeline.planning.study import load_study
from optscape.pipeline.running import resources
from optscape.pipeline.running.runner import make
from optscape.pipeline.store import pool
from optscape.pipeline.store.job import Index, execute
from optscape.training import device, loop
from optscape.training.settings import DEVICE

FEW = ["scale=smoke", "suite.functions=[1,2,8]", "suite.dimensions=[2,3]", "performance=identity"]
FEW += ["split=instance", "model.epochs=2"]
AUGMENTED = "representation.augment=true"
CASES = {
    "maps": [*FEW, "representation=map", AUGMENTED, "model=shufflenet", "model.size=0.5x"],
    "clouds": [*FEW, "representation=cloud", AUGMENTED, "model=transformer", "model.layers=1"],
    "contours": [*FEW, "split=problem", "probe=grid", "representation=contour", AUGMENTED, "model=cnn"],
    "windows": [
        "scale=smoke",
        "study=contour_biobjective",
        "methods=[contour_separate_64]",
        "split=repetition",
        "performance=identity",
        "representation.pixels=16",
    ],
    "sequential": [
        "scale=smoke",
        "study=sequential",
        "methods=[sequential_live]",
        "split=instance",
        "suite.dimensions=2",
        "performance.solvers=[slsqp,nelder_mead]",
    ],
    "autoencoder": [
        "scale=smoke",
        "study=opt2vec",
        "methods=[opt2vec_9]",
        "split=run",
        "suite.functions=[1,2]",
    ],
    "deep_ela": [*FEW[:-1], "representation=deep_ela", "representation.epochs=2", "model=knn"],
}


class Killed(BaseException):
    pass


def first_fold(job):
    if hasattr(job.stage, "folds"):
        return type(job)(job.stage.replace(folds=job.stage.folds[:1]), "first", job.inputs, Index())
    return job


def trained(job, name):
    os.environ[DEVICE] = name
    execute(job.output)
    with h5py.File(job.output) as file:
        return store.get(file if "history" in file else file[next(iter(file))]["state"])


def trained_with_a_kill(job, name):
    save = checkpoints.Checkpoint.save

    def save_and_die(*arguments, **options):
        save(*arguments, **options)
        checkpoints.Checkpoint.save = save
        raise Killed

    checkpoints.Checkpoint.save, os.environ[checkpoints.INTERVAL] = save_and_die, "0"
    shutil.rmtree("kept", ignore_errors=True)
    try:
        with checkpoints.kept_in(Path("kept")):
            trained(job, name)
    except Killed:
        with checkpoints.kept_in(Path("kept")):
            return trained(job, name)


def compare(job, name):
    for other in job.upstream:
        make(other)
    job.freeze()
    on_cpu, drawn = trained(job, "cpu"), []
    take = pool.Pool.take
    pool.Pool.take = lambda *arguments: drawn.append(taken := take(*arguments)) or taken
    on_device = trained(job, name)
    pool.Pool.take = take
    resumed = trained_with_a_kill(job, name)
    return {
        "cpu": on_cpu["history"][:, 0].tolist(),
        "device": on_device["history"][:, 0].tolist(),
        "resumed": resumed["history"][:, 0].tolist(),
        "drawn_on_device": any(not isinstance(batch, np.ndarray) for batch in drawn),
    }


if __name__ == "__main__":
    if (name := sys.argv[1]) == stand_in.NAME:
        library, device.has_room = stand_in.install(), lambda size: True
        loop.has_bfloat16 = lambda: False  # The stand-in has none, and the CPU must round as it does.
    found = {}
    for case in sys.argv[2:] or CASES:
        jobs = Plan(load_study(CASES[case], Catalog())).jobs.values()
        for job in {job.rule: job for job in jobs if resources.networks(job.stage)}.values():
            found[f"{case} {job.rule}"] = compare(first_fold(job), name)
    print(json.dumps(found))
