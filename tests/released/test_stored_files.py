"""What release 0.3.0 stored opens whole, and means what it meant."""

import json
import shutil
from pathlib import Path

import h5py
import numpy as np
import pandas as pd
import pytest

import optscape
from optscape.cli import main
from optscape.core.probe import Batch
from optscape.core.rows import Case
from optscape.core.targets import build, describe, present_key
from optscape.pipeline import store

SELECTORS = "trees", "schedule", "network", "sequential", "learned", "pretrained", "contour", "biobjective"
SOLVERS = Path(__file__).with_name("solvers.jsonl").read_text().splitlines()


def decisions(selector, suite):
    """As in write.sh."""
    for function in (1, 2, 3, 8):
        problem = optscape.problem(suite, function, 2)
        batch = next(iter(selector.probe.observe(problem, Case(function, 2, 1, 0, 0), 0)))
        if selector.merged:
            parts = {key: np.repeat(getattr(batch, key), selector.merged, 0) for key in ("x", "y", "rows")}
            batch = Batch(bounds=batch.bounds, **parts)
        decision, size = selector.decide(batch), np.nansum(np.abs(selector.inputs(batch)))
        yield [decision.labels(selector.options)[0], float(decision.confidence[0]), float(size)]


def assert_decides_as_released(path, name):
    selector = optscape.load(path, trusted=["my_study"])
    found = decisions(selector, "biobjective" if name == "biobjective" else "bbob")
    for ours, theirs in zip(found, json.loads(Path("decisions.json").read_text())[name], strict=True):
        assert ours[0] == theirs[0]
        assert ours[1:] == pytest.approx(theirs[1:], rel=1e-3, nan_ok=True)


@pytest.mark.parametrize("name", SELECTORS)
def test_a_selector_decides_as_it_did_and_is_saved_without_module_paths(project, name):
    assert_decides_as_released(f"{name}.selector", name)
    selector = optscape.load(f"{name}.selector", trusted=["my_study"])
    selector.save("again")
    settings = json.loads(np.load("again")["selector.json"])
    assert "optscape." not in str({key: value for key, value in settings.items() if key != "about"})
    again = optscape.load("again", trusted=["my_study"])
    assert (again.probe, again.representation, again.model) == (
        selector.probe,
        selector.representation,
        selector.model,
    )


@pytest.mark.parametrize("line", SOLVERS, ids=lambda line: json.loads(line)["_target_"].rpartition(".")[2])
def test_a_solver_is_built_from_the_settings_that_a_selector_holds(line):
    settings = json.loads(line)
    found = describe(build(settings))
    assert all(found[present_key(found["_target_"], key)] == settings[key] for key in [*settings][1:])


@pytest.mark.parametrize("name", ["mine.selector", "mine.json"])
def test_minimize_runs_a_released_selector_under_any_name(project, name):
    shutil.copy("sequential.selector", name)
    assert optscape.load(name).options == optscape.load("sequential.selector").options
    result = optscape.minimize(lambda x: float(x @ x), [(-1, 2)] * 2, 300, selector=name)
    assert result.fun < 1e-6


@pytest.mark.parametrize(
    ("name", "metric", "options"),
    [
        ("network", "relert", ("de", "slsqp")),
        ("sequential", "relert", ("de", "slsqp")),
        ("learned", "accuracy", ("f1d2", "f3d2", "f8d2")),
        ("biobjective", "relhv", ("mole", "nsga2")),
    ],
)
def test_each_kind_of_performance_table_is_read(released, name, metric, options):
    table = store.load_table(path := released / f"tables/{name}.h5")
    assert metric in table.metrics
    assert table.options == options
    with h5py.File(path) as file:
        np.testing.assert_array_equal(table.values, file["values"])


def test_every_artefact_is_loaded_whole(released):
    paths = sorted(released.glob("results/store/*/*/data.h5"))
    assert len({path.parts[-3] for path in paths}) == 7
    for path in paths:
        loaded = optscape.load(path)
        assert loaded["attrs"]["format_version"] == 1
        with h5py.File(path) as file:
            assert set(loaded) == {*file, "attrs"}


def test_results_are_loaded_and_have_a_status(project, capsys):
    results = optscape.load("results/mine")
    assert results["scores"]["value"].tolist() == pytest.approx(
        pd.read_csv("results/mine/scores.csv")["value"].tolist(), nan_ok=True
    )
    assert {"trees", "oracle"} < set(results["choices"]["method"]) == set(results["config"]["methods"])
    assert main(["status"]) == 0
    assert "mine: finished" in capsys.readouterr().out


def test_clean_removes_only_what_the_results_do_not_use(project):
    def fits():
        return sorted(path.name.rpartition("-")[0] for path in Path("results/store/fit").glob("trees-*"))

    scores = list(Path("results/store/score").iterdir())
    # The second fit of fold 0 is the one that `export` made.
    assert fits() == ["trees-family-0", "trees-family-0", "trees-family-1", "trees-family-2"]
    assert main(["clean", "--delete"]) == 0
    assert fits() == ["trees-family-0", "trees-family-1", "trees-family-2"]
    assert all((folder / "data.h5").is_file() for folder in scores)


def test_results_are_exported_as_they_were(project):
    assert main(["export", "mine", "trees", "-o", "new.selector"]) == 0
    assert_decides_as_released("new.selector", "trees")
    assert main(["export", "mine", "--features", "-o", "new.csv"]) == 0
    pd.testing.assert_frame_equal(pd.read_csv("new.csv"), pd.read_csv("trees.features.csv"))
    assert main(["export", "mine", "--coco"]) == 0
    assert {path.name for path in Path("results/mine/coco").iterdir()} == {
        "hill_climber",
        "nelder_mead",
        "slsqp",
    }


def test_the_starters_plugins_score_as_they_did(project, plan, run_jobs):
    report = run_jobs(plan(*optscape.load("results/mine")["config"]["overrides"], "performance.runs=1"))
    for name in ("scores.csv", "choices.csv", "costs.csv"):
        then = pd.read_csv(Path("results/mine", name))
        pd.testing.assert_frame_equal(pd.read_csv(report / name)[then.columns], then)
