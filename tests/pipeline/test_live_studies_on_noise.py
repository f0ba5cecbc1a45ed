"""`study=transfer` and `study=benchmark` find nothing among equal solvers, and find a planted difference."""

import sys

import pytest

import optscape
from optscape.core.errors import InputError
from optscape.pipeline import store
from optscape.pipeline.running.runner import make

PLUGINS = '''
import numpy as np

from optscape.core.representation import Representation
from optscape.optimizers.base import Optimizer


class Guess(Optimizer):
    """A random search. With `knack`, it starts from a very good point on a third of the functions."""

    salt: int
    knack: bool = False

    def solve(self, objective, rng):
        suited = self.knack and objective.problem.identity.function % 3 == self.salt
        draws = objective.remaining * (100 if suited else 1)
        points = objective.random_points(draws, rng.spawn(3)[self.salt])
        best = np.argmin(objective.problem.evaluate(points)) if suited else 0
        objective.batch(np.roll(points, -best, axis=0)[: objective.remaining])


class Telltale(Representation):
    """Says which solver has the knack, and gives the function away."""

    def transform(self, batch):
        own = batch.rows["function"] % 1_000_000
        return np.c_[own % 3, batch.rows["function"]].astype(float)
'''
SOLVERS = "performance.solvers=[a,b,c] performance.budget_per_dimension=10 suite.dimensions=2"
TRANSFER = (
    f"study=transfer scale=smoke {SOLVERS} suite.bbob.functions=1-24 suite.cec2022.functions=[1,2,3,4,5,9] "
    "suite.mabbob.functions=1-60 split.train=bbob model=rf representation=telltale probe.points=2 "
    "train.instances=0 model.trees=20"
)


@pytest.fixture
def planned(plan, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.delitem(sys.modules, "guesses", raising=False)
    (tmp_path / "guesses.py").write_text(PLUGINS)
    files = {f"optimizer/{name}": f"Guess\nsalt: {salt}" for salt, name in enumerate("abc")}
    for name, text in (files | {"representation/telltale": "Telltale"}).items():
        (path := tmp_path / f"conf/{name}.yaml").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"_target_: guesses.{text}")

    def with_knack(command, gifted):
        return plan(*command.split(), *(f"performance.solvers.{name}.knack=true" for name in gifted))

    return with_knack


@pytest.mark.parametrize(("gifted", "low", "high"), [("", -1, 0.15), ("abc", 0.8, 1)])
def test_the_gap_that_a_forest_closes_across_suites(planned, gifted, low, high):
    study, costs = planned(TRANSFER, gifted), {}
    for entry, job in zip(study.study.entries, study.scores, strict=True):
        method = "forest" if entry.experiment.representation else entry.method.partition("[")[0]
        if method in ("forest", "single_best", "oracle"):
            mean = store.load(make(job))["outcomes"]["relert_uncharged"].mean()
            costs.setdefault(entry.split, {})[method] = mean
    assert set(costs) == {"suite", "reserved"}
    for own in costs.values():
        closed = (own["single_best"] - own["forest"]) / (own["single_best"] - own["oracle"])
        assert low < closed <= high


@pytest.mark.parametrize("gifted", ["", "a"])
def test_a_benchmark_finds_a_lead_only_where_there_is_one(planned, run_jobs, gifted):
    study = planned(f"study=benchmark {SOLVERS} performance.functions_per_job=24", gifted)
    ratios = optscape.load(run_jobs(study))["ratios"].query("measure == 'evaluations'")
    assert (ratios["high"] < 1).tolist() == [bool(gifted)] * 2
    assert (ratios["low"] < 1).all()


def test_live_runs_are_not_scored_by_their_luckiest_draw(plan):
    study = plan("scale=smoke", "suite=bbob_noisy", "model=rf")
    with pytest.raises(InputError, match=r"bbob-noisy f101 .* is noisy"):
        make(study.scores[0])
