"""Whole studies on a table of pure noise, in which nothing can be learned.

Every file in conf/model and conf/split is found and tested. If a new one needs settings, give it a line in
`MODEL_SETTINGS` or `SPLIT_SETTINGS`. Any other way of running a study is a line in `SCENARIOS`.
"""

from itertools import product

import numpy as np
import pandas as pd
import pytest

from optscape.core.bundle import BUNDLE
from optscape.core.rows import FUNCTIONS_PER_SUITE
from optscape.performance.runtime import RuntimePerformance
from optscape.pipeline import store
from optscape.pipeline.planning.catalog import Catalog
from optscape.pipeline.planning.plan import Plan
from optscape.pipeline.planning.study import load_study
from optscape.pipeline.running.runner import make
from optscape.pipeline.stages import per_fold

#: The largest share of the gap between the single best solver and the oracle that a model may close.
LIMIT = 0.15
AXES = {
    "function": range(1, 25),
    "dimension": range(2, 14),
    "solver": list("abcdefgh"),
    "instance": (1, 2, 3),
}
COMMON = (
    "study=files suite=bbob suite.dimensions=2-13 suite.instances=1-3 performance.path=runs.csv "
    "performance.column=evaluations performance.measure=runs probe=centre representation=vector model=knn"
)
# An input that gives the problem away lets a model recall all that its labels hold.
PLUGIN = """
import numpy as np
from optscape.core.probe import Batch, Probe
from optscape.core.representation import Representation
from optscape.optimizers.base import Optimizer

class Centre(Probe):
    configs: int = 1

    def config_ids(self):
        return tuple(range(self.configs))

    def observe(self, problem, case, seed):
        yield Batch.of_sample(problem.bounds.mean(axis=1)[None], np.zeros(1), problem.bounds, case)

class Guess(Optimizer):
    salt: int

    def solve(self, objective, rng):
        objective.batch(objective.random_points(objective.remaining, rng.spawn(self.salt + 1)[-1]))

class Vector(Representation):
    def transform(self, batch):
        problems = batch.rows[["function", "dimension"]].tolist()
        return np.array([np.random.default_rng(problem).random(64) for problem in problems])

class Hint(Vector):
    def transform(self, batch):
        return super().transform(batch)[:, :4]

class Image(Vector):
    gives = "image"

    def transform(self, batch):
        return super().transform(batch).reshape(-1, 1, 8, 8)

class Cloud(Vector):
    gives = "cloud"

    def transform(self, batch):
        return super().transform(batch)[:, None]

class Blocks(Cloud):
    gives = "blocks"

    def transform(self, batch):
        return np.insert(super().transform(batch), 0, 1, axis=2)
"""
PLUGIN_FILES = (
    "probe/centre",
    *(f"representation/{kind}" for kind in ("vector", "hint", "image", "cloud", "blocks")),
)

# Each model has to be strong enough to recall its labels, which the control checks.
QUICK = "model.epochs=25 model.batch_size=96 model.lr=0.01"
MODEL_SETTINGS = {
    "boosting": "model.rounds=10 model.lr=0.5",
    "classifier": QUICK,
    "cnn": f"representation=image {QUICK} model.width=16 model.epochs=60",
    "cnn_recogniser": f"representation=image {QUICK}",
    "joint_regression": "model.trees=10",
    "knn": "model.neighbours=1",
    "mlp": QUICK,
    "recogniser": QUICK,
    "regression": "model.trees=10",
    "resnet": f"representation=image {QUICK} model.blocks=[1] model.width=32",
    "rf": "model.trees=5",
    "run_recogniser": QUICK,
    "sequential": f"representation=blocks {QUICK} model.epochs=60",
    "shufflenet": f"representation=image {QUICK} model.size=0.5x model.loss=cross_entropy "
    "model.lr_schedule=one_cycle",
    "transformer": f"representation=cloud {QUICK} model.layers=1",
}
RUNS = "split.repeats=2 split.test_share=0.3"
SPLIT_SETTINGS = {
    "config": f"{RUNS} split.tests=1 probe.configs=2",
    "function": "split.folds=3",
    "problem": "split.folds=3",
    "problem_reserved": "split.folds=3 split.instances=1001",
    "repetition": "probe.repetitions=3",
    "reserved": "split.instances=1001",
    "run": RUNS,
    "suite": "suite=[bbob,mabbob] suite.functions=1-24 performance.path=suites.csv",
    "transformed": f"{RUNS} split.tests=1",
}
# Random searches that differ only in their draws.
GUESSES = (
    "performance=live performance.solvers=[a,b,c,d] performance.runs=1 performance.budget_per_dimension=2"
)
#: These splits test only problems that no fit has seen, so a model has no label to recall.
NEW_PROBLEMS = {"function", "problem", "problem_reserved", "suite", "forest from one suite"}
BASELINES = *RuntimePerformance.baselines, "full_schedule"


def shipped(group):
    return sorted(path.stem for path in BUNDLE.glob(f"conf/{group}/*.yaml"))


def scenario(split, model="knn", more=""):
    return (
        f"split={split} model={model} {SPLIT_SETTINGS.get(split, '')} {MODEL_SETTINGS.get(model, '')} {more}"
    )


# split=scenario needs a scenario, and tests/tables/test_signal.py has it with the other studies from tables.
SCENARIOS = {
    **{split: scenario(split) for split in shipped("split") if split != "scenario"},
    **{model: scenario("reserved", model) for model in shipped("model") if model not in BASELINES},
    "forest from one suite": scenario("suite", "rf", "split.train=bbob representation=hint model.trees=30"),
    "sequential with a reserve": scenario("reserved", "sequential", "model.reserve=0.05"),
    "hedged": scenario("reserved", more="model.hedge=true"),
    "further instances": scenario("instance", more="train.instances=5 train.only_further=true"),
    "qualities by instance": scenario("instance", more="performance.measure=minimise"),
    "qualities by repetition": scenario("repetition", more="performance.measure=minimise"),
    "live aocc": scenario("instance", more=f"{GUESSES} performance.measure=aocc"),
    "live precision": scenario("instance", more=f"{GUESSES} performance.measure=precision"),
}


def write_project(folder, signal=0):
    """Write the plug-ins and a table of runs, whose solvers differ by `signal` times the noise."""
    (folder / "telltale.py").write_text(PLUGIN)
    for name in PLUGIN_FILES:
        (path := folder / f"conf/{name}.yaml").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"_target_: telltale.{path.stem.title()}")
    (folder / "conf/optimizer").mkdir()
    for salt, name in enumerate("abcd"):
        (folder / f"conf/optimizer/{name}.yaml").write_text(f"_target_: telltale.Guess\nsalt: {salt}")
    rng, instances = np.random.default_rng(0), len(AXES["instance"])
    runs = pd.DataFrame(product(*AXES.values()), columns=list(AXES))
    values = rng.normal(size=len(runs)) + signal * rng.normal(size=len(runs) // instances).repeat(instances)
    runs.assign(evaluations=1000 * np.exp(values / 4), success=True).to_csv(folder / "runs.csv", index=False)
    both = pd.concat([runs.assign(suite="bbob"), runs.assign(suite="mabbob")])
    # What carries over to new problems is a link between a feature and the best solver.
    numbers = both["function"] + FUNCTIONS_PER_SUITE * (both["suite"] == "mabbob")
    problems = list(zip(numbers, both["dimension"], strict=True))
    best = {
        problem: AXES["solver"][int(8 * np.random.default_rng(problem).random())] for problem in set(problems)
    }
    values = rng.normal(size=len(both)) - 2 * signal * (both["solver"] == list(map(best.get, problems)))
    both.assign(evaluations=1000 * np.exp(values / 4), success=True).to_csv(
        folder / "suites.csv", index=False
    )
    return folder


@pytest.fixture(scope="module")
def noise(tmp_path_factory):
    """One project for all tests on noise, so that they share the table, the rows and the baselines."""
    return write_project(tmp_path_factory.mktemp("noise"))


@pytest.fixture(scope="module")
def leaky(tmp_path_factory):
    """The same project with a store of its own, for the fits that see their test runs."""
    return write_project(tmp_path_factory.mktemp("leaky"))


@pytest.fixture
def gap_closed(monkeypatch):
    """The share of the way from `single_best` to `oracle` that the method of a scenario goes."""

    def share(project, name):
        monkeypatch.chdir(project)
        monkeypatch.syspath_prepend(project)
        overrides = dict(word.split("=", 1) for word in f"{COMMON} {SCENARIOS[name]}".split())
        if overrides.get("performance") == "live":
            del overrides["performance.path"], overrides["performance.column"]
        plan, costs = Plan(load_study(map("=".join, overrides.items()), Catalog(project))), {}
        for entry, job in zip(plan.study.entries, plan.scores, strict=True):
            role = "method" if entry.experiment.representation else entry.method
            if role in ("method", "single_best", "oracle"):
                outcomes = store.load(make(job))["outcomes"]
                costs[role] = outcomes["regret" if "regret" in outcomes else "relert_uncharged"].mean()
        return (costs["single_best"] - costs["method"]) / (costs["single_best"] - costs["oracle"])

    return share


@pytest.mark.parametrize("name", SCENARIOS)
def test_on_pure_noise_no_model_closes_the_gap(gap_closed, noise, name):
    assert gap_closed(noise, name) <= LIMIT


@pytest.mark.parametrize("name", [name for name in SCENARIOS if name not in NEW_PROBLEMS])
def test_labels_from_the_test_runs_would_be_caught(gap_closed, leaky, monkeypatch, name):
    monkeypatch.setattr(per_fold, "tables_of", lambda table, *_: (table,) * 3)
    assert gap_closed(leaky, name) > LIMIT


def test_a_planted_signal_is_found(gap_closed, tmp_path):
    project = write_project(tmp_path, signal=4)
    for name in ("further instances", "reserved", "qualities by repetition", "forest from one suite"):
        assert gap_closed(project, name) > 0.8
