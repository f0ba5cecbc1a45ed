"""Users' own code and data in whole studies."""

import io
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from optscape.cli import main
from optscape.core.errors import InputError
from optscape.pipeline import store
from optscape.pipeline.store.export import export
from optscape.solve.selector import Selector

CODE = """
import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from optscape.core.problem import Suite
from optscape.optimizers.function import FunctionProblem


class Bowls(Suite):
    def build(self, function, dimension, instance):
        def f(x):
            z = x - instance / 10
            return float(z @ z + (function - 1) * np.abs(np.sin(5 * z)).sum())

        problem = FunctionProblem(f, [(-1, 3), (-20, 2), (-1, 1)][:dimension])
        problem.optimum = 0.0 if function < 4 else None
        return problem


class Few(Bowls):
    def build(self, function, dimension, instance):
        return super().build({1: 1, 2: 2}[function], range(4)[dimension], range(20)[instance])


def spread(X, y, power=1):
    X[:] = 0
    return [np.std(y) ** power, np.sign(y[0])]


def nothing(X, y):
    pass


def nearest(k=5):
    return make_pipeline(StandardScaler(), KNeighborsRegressor(k))


class Last(ClassifierMixin, BaseEstimator):
    def fit(self, X, y):
        self.last_ = int(y.max())
        return self

    def predict(self, X):
        return np.full(len(X), self.last_)
"""
SOLVERS = ["<script>alert(1)</script>", "=1+1", r"_$\input{x}$"]
FILES = "study=files", "scale=smoke", "suite.path=samples", "performance.path=results.csv"


@pytest.fixture
def project(plan, tmp_path, monkeypatch):
    """Writes `CODE` under a name of this test's own, and conf/ files whose `~` stands for it."""
    monkeypatch.setattr(sys, "path", [*sys.path])
    module = f"plugins_{abs(hash(tmp_path))}"
    Path(f"{module}.py").write_text(CODE)

    def write(**files):
        for name, text in files.items():
            (path := Path("conf", *name.split("_", 1)).with_suffix(".yaml")).parent.mkdir(
                parents=True, exist_ok=True
            )
            path.write_text(f"_target_: {text.replace('~', module)}")
        return module

    return write


@pytest.fixture
def recorded(plan):
    """Runs of four problems, each with its own dimension, instances and scale; solver k % 3 is best on k."""
    rng = np.random.default_rng(0)
    Path("samples").mkdir()
    for k, (dimension, instances) in enumerate([(2, 3), (2, 4), (3, 3), (3, 5)]):
        x = rng.uniform(-1, 1, (instances * 3, 4, 8, dimension))
        keys = {"instance": np.arange(instances * 3) // 3 + 1, "repetition": np.arange(instances * 3) % 3}
        np.savez(f"samples/part{k}.npz", x=x, y=10**k * (x**2).sum(axis=3), **keys)
    values = np.array([[200, 400, 900], [400, 200, 900], [900, 400, 200], [200, 900, 400]])
    pd.DataFrame(values, [f"Part{k}" for k in range(4)], SOLVERS).to_csv("results.csv", index_label="problem")


def scores(planned, run_jobs):
    run_jobs(planned, skip=["report"])
    jobs = zip(planned.study.entries, planned.report.inputs["score"], strict=True)
    return {(entry.method, entry.split): store.load(job.output) for entry, job in jobs}


@pytest.mark.parametrize("measure", ["ert", "minimise", "maximise"])
def test_recorded_samples_under_every_split_that_applies(project, recorded, plan, run_jobs, measure):
    project(representation_spread="~.spread")
    splits = ["instance", "problem", "function", "repetition", "run"]
    overrides = (
        f"performance.measure={measure}",
        f"split={','.join(splits)}",
        "split.repeats=1",
        "split.folds=2",
    )
    found = scores(plan(*FILES, *overrides, "representation=spread", "model=knn"), run_jobs)
    for split in splits:
        ours, oracle = (np.sort(found[method, split]["rows"]) for method in ("spread_knn", "oracle"))
        # Baselines are scored on just the samples that exist, and a method is charged for their points.
        assert set(ours["evaluations"]) == {32}
        assert [row[:5] for row in ours.tolist()] == [row[:5] for row in oracle.tolist()]
        assert len(ours) == {"repetition": 15, "run": 2}.get(split, 45)


def test_names_stay_text_and_a_selector_asks_before_it_runs_a_plugin(
    project, recorded, plan, run_jobs, capsys
):
    module = project(representation_spread="~.spread", model_nearest="~.nearest")
    planned = plan(
        *FILES,
        "split=instance",
        "representation=spread",
        "model=nearest",
        "model.k=1",
        "suite.maximise=true",
    )
    folder = run_jobs(planned)
    page, latex = ((folder / name).read_text(encoding="utf-8") for name in ("report.html", "tables.tex"))
    assert "&lt;script&gt;alert(1)" in page
    assert SOLVERS[0] not in page + latex
    assert r"\_\$\textbackslash{}input\{x\}\$" in latex
    assert "'=1+1" in set(pd.read_csv(folder / "costs.csv")["solver"]) & set(
        pd.read_csv(folder / "choices.csv")["choice"]
    )

    Path("results/files").mkdir()
    Path("results/files/config.yaml").write_text(planned.study.resolved())
    export("files").save("file")
    with pytest.raises(InputError, match=f"--trust {module}"):
        Selector.load("file")
    capsys.readouterr()
    assert main(["predict", "file", "samples/part1.npz", "--trust", module, "--features"]) == 0
    printed = pd.read_csv(io.StringIO(capsys.readouterr().out))
    assert printed["choice"].mode().tolist() == ["'=1+1"]
    np.testing.assert_allclose(printed["v1"], np.load("samples/part1.npz")["y"].std(axis=(1, 2)))
    assert set(printed["v2"]) == {-1}


def test_recorded_populations_feed_opt2vec_and_trajectory(recorded, plan, run_jobs):
    overrides = "study=opt2vec", "scale=smoke", "suite=files", "suite.path=samples", "split=run"
    planned = plan(*overrides, "methods=[opt2vec_9,trajectory]")
    found = scores(planned, run_jobs)
    assert set(found["opt2vec_9", "run"]["rows"]["evaluations"]) <= {16, 24, 32}
    assert set(found["trajectory", "run"]["rows"]["evaluations"]) == {32}
    Path("results/opt2vec").mkdir()
    Path("results/opt2vec/config.yaml").write_text(planned.study.resolved())
    assert main(["export", "opt2vec", "opt2vec_9", "--features", "-o", "codes.csv"]) == 0
    codes = pd.read_csv("codes.csv")
    assert (codes.columns[-1], len(codes.query("step == 2"))) == ("v9", 45)


def test_a_suite_file_of_recordings_under_another_name_is_replayed_too(project, recorded, plan):
    project(suite_parts="optscape.samples.suite.SampleFiles\npath: samples")
    overrides = "study=opt2vec", "scale=smoke", "split=run", "methods=[opt2vec_9,trajectory]"
    assert (
        plan(*overrides, "suite=parts").scores[0].hash
        == plan(*overrides, "suite=files", "suite.path=samples").scores[0].hash
    )


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ("suite.dimensions=[2,4]", "cannot build few f1 in 4-D, instance 1: IndexError"),
        ("suite.functions=1-3", "cannot build few f3 in 2-D, instance .*: KeyError"),
        ("train.instances=20", "cannot build few f1 in 2-D, instance 23: IndexError"),
    ],
)
def test_a_problem_that_a_users_suite_lacks_is_named_before_any_job(project, plan, overrides, message):
    project(suite_few="~.Few\nfunctions: 1-2\ndimensions: 2\ninstances: 1-3")
    with pytest.raises(InputError, match=message):
        plan("scale=smoke", "suite=few", "performance=identity", *overrides.split())


def test_live_solvers_are_refused_on_a_shipped_suite_whose_optima_are_unknown(plan):
    with pytest.raises(InputError, match="wide f1 in 1-D, instance 1 has no `optimum`"):
        plan("scale=smoke", "suite=wide", "suite.dimensions=[1,2]")


def test_maps_clouds_and_contours_of_a_users_suite_with_live_solvers(project, plan, run_jobs):
    project(suite_bowls="~.Bowls\nfunctions: 1-3\ndimensions: [2, 3]\ninstances: 1-2")
    common = "scale=smoke", "suite=bowls", "split=function", "performance.solvers=[slsqp,de]"
    with pytest.raises(InputError, match="bowls f4 in 2-D, instance 1 has no `optimum`"):
        plan(*common, "suite.functions=1-4")
    for method, rows, evaluations in [
        (("representation=map", "model=shufflenet", "representation.pixels=32"), 12, {100, 150}),
        (("representation=cloud", "model=transformer", "probe.points=20"), 12, {20}),
        (
            (
                "probe=grid",
                "representation=contour",
                "model=cnn",
                "representation.pixels=16",
                "model.search=null",
            ),
            6,
            {800},
        ),
    ]:
        planned = plan(*common, *method)
        tested = scores(planned, run_jobs)[planned.study.entries[-1].method, "function"]["rows"]
        assert (len(tested), set(tested["evaluations"])) == (rows, evaluations)


def test_estimators_take_their_own_arguments_and_an_edit_reruns_a_function(project, recorded, plan, run_jobs):
    bagged = "sklearn.ensemble.BaggingClassifier\nestimator: {_target_: ~.Last}"
    module = project(representation_spread="~.spread", model_bagged=bagged)
    overrides = *FILES, "representation=spread", "model=bagged", "model.n_estimators=2,3"
    planned = plan(*overrides)
    estimators = [entry.experiment.model.build(7, 10) for entry in planned.study.entries[-2:]]
    assert [(e.n_estimators, e.random_state, type(e.estimator).__name__) for e in estimators] == [
        (2, 7, "Last"),
        (3, 7, "Last"),
    ]
    with pytest.raises(InputError, match=r"'n_estimators' parameter of BaggingClassifier .* Got 'abc'"):
        plan(*overrides, "model.n_estimators=abc")
    tree = "model.estimator={_target_:sklearn.tree.DecisionTreeClassifier,max_depth:-1}"
    with pytest.raises(InputError, match="'max_depth' parameter of DecisionTreeClassifier"):
        plan(*overrides, tree)
    assert len(scores(planned, run_jobs)["spread_bagged[n_estimators=2]", "function"]["rows"]) == 45
    Path(f"{module}.py").write_text(CODE.replace("np.std", "np.var") + "\n")
    assert {job.rule for job in plan(*overrides).jobs.values() if not job.output.exists()} == {
        "represent",
        "fit",
        "score",
        "report",
    }


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (["representation=nearest"], r"cannot call \w+\.nearest with \(X, y\)"),
        (["representation=typo"], "unexpected keyword argument 'powr'; valid keys: scaled, power"),
        (["representation=nothing"], "should return a vector or a dict of numbers, not None"),
        (["model=scaler"], "neither a scikit-learn classifier nor a regressor"),
        (["probe=spread"], "should be a subclass of Probe"),
        (["probe=lhs"], "suite=files needs probe=recorded"),
        (["split=transformed"], "need new samples"),
        (["performance.solvers=[de]"], "solvers cannot run on recorded samples"),
        (["suite.path=null"], "'path' needs a value"),
        (["performance.path=null"], "give a folder, an archive or a CSV file"),
    ],
)
def test_what_cannot_work_is_named(project, recorded, plan, run_jobs, overrides, message):
    project(
        representation_nearest="~.nearest",
        representation_typo="~.spread\npowr: 2",
        representation_nothing="~.nothing",
    )
    project(model_scaler="sklearn.preprocessing.StandardScaler", probe_spread="~.spread")
    with pytest.raises(InputError, match=message):
        run_jobs(plan(*FILES, *overrides))
