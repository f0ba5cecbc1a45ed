"""Whole studies on tables of pure noise, in which nothing can be learned, and with a signal planted in it."""

from itertools import product

import numpy as np
import pandas as pd
import pytest

from optscape.pipeline import store
from optscape.pipeline.running.runner import make

DIMENSIONS = list(range(2, 10))
SOLVERS = 20
# Features that give the problem away let a model learn all that its labels hold.
PLUGIN = """
from optscape.core.representation import Representation
import numpy as np

class Telltale(Representation):
    def transform(self, batch):
        problems = zip(batch.rows["function"].tolist(), batch.rows["dimension"].tolist())
        return np.array([np.random.default_rng(problem).normal(size=16) for problem in problems])
"""


@pytest.fixture
def gaps_closed(plan, tmp_path, monkeypatch):
    """The share of the way from `single_best` to `oracle` that each model goes under a split."""
    (tmp_path / "telltale.py").write_text(PLUGIN)
    (tmp_path / "conf/representation").mkdir(parents=True)
    (tmp_path / "conf/representation/telltale.yaml").write_text("_target_: telltale.Telltale")
    monkeypatch.syspath_prepend(tmp_path)

    def gaps(measure, split, signal, *overrides):
        rng, axes = np.random.default_rng(0), (range(1, 25), DIMENSIONS, range(SOLVERS), range(1, 6))
        runs = pd.DataFrame(product(*axes), columns=["function", "dimension", "solver", "instance"])
        values = rng.normal(size=len(runs)) + signal * rng.normal(size=len(runs) // 5).repeat(5)
        runs = runs.assign(solver="s" + runs["solver"].astype(str), evaluations=1000 * np.exp(values / 4))
        runs.assign(success=True).to_csv("runs.csv", index=False)
        planned = plan(
            *("study=files", "suite=bbob", f"suite.dimensions={DIMENSIONS}", "suite.instances=1-5"),
            *(
                "performance.path=runs.csv",
                "performance.column=evaluations",
                f"performance.measure={measure}",
            ),
            *("probe=uniform", "probe.points_per_dimension=2", "representation=telltale", f"split={split}"),
            *overrides,
        )
        costs, column = {}, "relert_uncharged" if measure == "runs" else "regret"
        for entry, job in zip(planned.study.entries, planned.scores, strict=True):
            if entry.experiment.representation or entry.method in ("oracle", "single_best"):
                costs[entry.method] = store.load(make(job))["outcomes"][column].mean()
        oracle, single = costs.pop("oracle"), costs.pop("single_best")
        return {method: (single - cost) / (single - oracle) for method, cost in costs.items()}

    return gaps


@pytest.mark.parametrize(
    ("measure", "split", "more"),
    [
        ("runs", "instance", ["model=rf,knn,regression", "model.trees=5"]),
        ("runs", "instance", ["model=knn", "train.instances=10", "train.only_further=true"]),
        ("runs", "reserved", ["model=mlp,recogniser", "model.epochs=15", "split.instances=1001-1002"]),
        ("runs", "reserved", ["model=knn", "split.instances=1001-1002"]),
        ("runs", "repetition", ["model=knn", "probe.repetitions=4"]),
        ("runs", "run", ["model=knn", "split.repeats=3", "split.test_share=0.2"]),
        ("runs", "problem", ["model=knn", "split.folds=3"]),
        ("runs", "function", ["model=knn", "split.folds=3"]),
        ("minimise", "instance", ["model=knn"]),
        ("minimise", "repetition", ["model=knn", "probe.repetitions=4"]),
    ],
)
def test_on_pure_noise_no_model_closes_the_gap(gaps_closed, measure, split, more):
    gaps = gaps_closed(measure, split, 0, *more)
    print(gaps)
    assert max(gaps.values()) <= 0.15


@pytest.mark.parametrize(
    ("measure", "split", "more"),
    [
        ("runs", "instance", ["train.instances=10", "train.only_further=true"]),
        ("runs", "reserved", ["split.instances=1001-1002"]),
        ("minimise", "repetition", ["probe.repetitions=4"]),
    ],
)
def test_a_planted_signal_is_found(gaps_closed, measure, split, more):
    [gap] = gaps_closed(measure, split, 3, "model=knn", *more).values()
    print(gap)
    assert gap > 0.8
