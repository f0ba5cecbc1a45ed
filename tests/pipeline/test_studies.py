"""Each study from its configuration to its report, and its networks at the papers' sizes."""

from collections import Counter

import numpy as np
import pandas as pd
import pytest

from optscape.core.examples import Costs, Examples
from optscape.core.rows import Case
from optscape.models.network import Network
from optscape.pipeline.planning.catalog import Catalog
from optscape.pipeline.planning.study import load_study

LIVE = ("performance=live", "performance.solvers=[slsqp,nelder_mead]", "performance.budget_per_dimension=100")
FEW = ("scale=smoke", "suite.functions=[1,2,5,8,10,14]")


def results(folder):
    scores = pd.read_csv(folder / "scores.csv")
    assert np.isfinite(scores[["value", "low", "high"]]).all(axis=None)
    return scores[scores["group"] == "all"], (folder / "report.html").read_text()


def test_opt2vec(plan, run_jobs, page_beside_the_paper):
    planned = plan("study=opt2vec", "scale=smoke", "methods=[opt2vec_raw*,opt2vec_9*,iela,conv*,dyn*,traj*]")
    scores, page = results(run_jobs(planned))
    ran = set(zip(scores["method"], scores["split"], strict=True))
    assert ran == {(entry.method, entry.split) for entry in planned.study.entries}
    assert set(scores["metric"]) == {"accuracy", "balanced_accuracy", "macro_f1", "mse", "rmse"}
    assert "differs from the paper in: functions." in page
    page = page_beside_the_paper(planned)
    tables = [f"Table {number}:" for number in (3, 6, 7, 8, 9, 10, "A.11")]
    for title in (*tables, "(0.783)", "Confusion matrices", "Accuracy against iteration", "Embeddings"):
        assert title in page


@pytest.mark.parametrize("study", ["opt2vec", "prager2022", "contour", "contour_biobjective", "sequential"])
def test_a_study_as_it_ships_runs_on_the_problems_of_its_paper(study, data):
    loaded = load_study([f"study={study}"], Catalog())
    theirs, first = loaded.published["measured_on"], loaded.entries[0].experiment
    ours = dict(first.performance) | {
        "functions": len(first.suite.functions),
        "dimensions": [*first.suite.dimensions],
    }
    shared = theirs.keys() & {"functions", "dimensions", "budget", "points"}
    assert {key: ours[key] for key in shared} == {key: theirs[key] for key in shared} != {}


def test_the_controls_and_other_models_reuse_what_the_run_split_fitted(plan):
    alone = plan("study=opt2vec", "methods=[opt2vec_9]", "split=run")
    more = plan("study=opt2vec", "methods=[opt2vec_9]", "model.lr=0.001,0.01")
    rules = Counter(job.rule for job in more.jobs.values() if job.hash not in alone.jobs)
    assert (rules["learn"], rules["fit"]) == (0, 3)


@pytest.mark.parametrize("optimizer", ["cmaes", "pso"])
def test_other_solvers_and_suites_are_recorded_by_name_alone(plan, run_jobs, optimizer):
    small = "methods=[opt2vec_raw]", "split=run", "suite.dimensions=3"
    scores, _ = results(
        run_jobs(plan("study=opt2vec", "scale=smoke", "suite=bbob", f"optimizer={optimizer}", *small))
    )
    assert set(scores["method"]) == {"opt2vec_raw"}


def test_another_suite_brings_its_own_functions(plan):
    [entry] = plan("study=opt2vec", "suite=bbob", "methods=[opt2vec_raw]", "split=run").study.entries
    assert entry.experiment.suite.functions == tuple(range(1, 25))


def test_problems_can_be_named_from_maps(plan, run_jobs):
    _, page = results(
        run_jobs(plan(*FEW, "performance=identity", "representation=map", "model=cnn", "split=instance"))
    )
    assert "What each model sees" in page


def test_a_validation_function_that_no_solver_solves_is_replaced(plan, run_jobs):
    hard = "suite.functions=[1,24,2,5]", "suite.dimensions=5", "split=function", "split.folds=4", "seed=0,1"
    scores, page = results(run_jobs(plan("scale=smoke", *LIVE, *hard, "model=knn")))
    assert set(scores.query("method == 'knn'")["seed"]) == {0, 1}
    assert "f24 in 5-D" in page


def test_a_trajectory_selects_solvers_and_is_charged(plan, run_jobs):
    method = "probe=history", "probe.iterations=5", "representation=trajectory", "model=rf"
    choices = pd.read_csv(run_jobs(plan(*FEW, *LIVE, *method, "split=instance")) / "choices.csv")
    assert not load_study(method, Catalog()).entries[-1].experiment.probe.randomize
    # Five iterations of seven points. Only on the linear slope does a run reach the optimum sooner.
    own = choices.query("method == 'history_trajectory_rf' and function != 5")
    assert set(own["evaluations"]) == {5 * 7}


def test_prager2022_on_live_performance(plan, run_jobs):
    planned = plan("study=prager2022", *FEW, *LIVE, "suite.instances=1-3", "split=instance", "split.folds=3")
    scores, page = results(run_jobs(planned))
    assert set(scores["method"]) == {entry.method for entry in planned.study.entries}
    assert "What each model sees" in page
    assert "Learning curves" in page


def test_contour(data, plan, run_jobs):
    folder = run_jobs(plan("study=contour", *FEW, "split=problem", "seed=0"))
    _, page = results(folder)
    choices = pd.read_csv(folder / "choices.csv").query("method == 'contour_combined[pixels=64]'")
    assert choices["evaluations"].tolist() == [5 * 20**2] * 12
    assert "probing not charged" in page
    assert "as published" not in page


def networks():
    entries = [
        e
        for study in ("prager2022", "contour")
        for e in load_study([f"study={study}", "scale=paper"], Catalog()).entries
    ]
    return {
        entry.method: entry.experiment
        for entry in entries
        if isinstance(model := entry.experiment.model, Network)
        and not (model.blind or entry.method.startswith("deep_ela"))
    }


@pytest.mark.parametrize("method", networks())
def test_each_network_takes_a_training_step_at_the_papers_size(method, paper):
    experiment = paper[method]
    representation, suite = (
        experiment.representation,
        experiment.suite.replace(functions=[1, 2], dimensions=10),
    )
    inputs = []
    for function in suite.functions:
        [batch] = experiment.probe.observe(suite.problem(function, 10), Case(function, 10, 1, 0, 0), seed=0)
        row = representation.render(representation.transform(batch))
        inputs.append(row.repeat(5, axis=0) if representation.merges_instances else row[0])
    costs = Costs(suite.problems(), np.array([[1.0, 9], [9, 1]]), np.arange(2), 90)
    rows = Examples(np.array(inputs), np.full(2, 10), costs)
    state = experiment.model.replace(epochs=2, search=None).fit(rows, rows, seed=0)
    first, second = state["history"][:, 0]
    assert np.isfinite(second)
    assert first != second


@pytest.fixture(scope="module")
def paper():
    return networks()


def test_deep_ela_takes_a_training_step_at_the_papers_size(plan):
    entry = plan("study=contour", "scale=paper", "methods=[deep_ela_knn]").study.entries[-1]
    state = entry.experiment.representation.replace(epochs=1, functions=2).pretrain(seed=0)
    assert sum(value.size for name, value in state.items() if ".encoder." in name) == 9_189_888
    assert np.isfinite(state["history"][0, 0])
