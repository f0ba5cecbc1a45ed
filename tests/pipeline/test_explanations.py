"""Importance, the instance space and sweeps, from tables of features and results to the report's files."""

import numpy as np
import pandas as pd
import pytest

import optscape
from optscape.pipeline import store

STUDY = (
    *("study=tables", "representation.path=features.csv", "performance.path=results.csv"),
    *("performance.measure=minimise", "model=rf", "model.trees=10"),
)


@pytest.fixture
def write_tables(tmp_path):
    """Writes 40 functions of 5 instances, whose features vary little within a function."""

    def write(planted, shift=0.0):
        rng = np.random.default_rng(0)
        function, instance = np.repeat(np.arange(1, 41), 5), np.tile(np.arange(1, 6), 40)
        features = rng.normal(size=(41, 8))[function] + 0.01 * rng.normal(size=(200, 8))
        first_wins = (features[:, 3] if planted else rng.normal(size=41)[function]) > 0
        features[function > 30] += shift
        ids = pd.DataFrame({"suite": np.where(function > 30, "new", "old"), "function": function})
        ids["instance"] = instance
        names = ["a", "b", "c", "=planted", "e", "f", "g", "h"]
        ids.join(pd.DataFrame(features, columns=names)).to_csv(tmp_path / "features.csv", index=False)
        ids.assign(one=1.0 - first_wins, two=1.0 * first_wins).to_csv(tmp_path / "results.csv", index=False)

    return write


def test_a_planted_feature_is_named_though_each_fold_holds_few_functions(write_tables, plan, run_jobs):
    write_tables(planted=True)
    folder = run_jobs(plan(*STUDY, "model.trees=3,30", "split.folds=8"))
    found = optscape.load(folder)
    named = found["importance"].query("p_holm < 0.05")
    assert named[["method", "feature"]].to_numpy().tolist()[-1] == ["rf[trees=30]", "=planted"]
    assert set(named["feature"]) == {"=planted"}
    assert "'=planted" in (folder / "importance.csv").read_text()

    scores = found["scores"].query("group == 'all' and metric == 'gap_closed'").set_index("method")["value"]
    sweep = found["sweeps"].set_index("method")
    assert sweep[["key", "setting"]].to_numpy().tolist() == [["model.trees", 3], ["model.trees", 30]]
    assert sweep["value"].tolist() == scores[sweep.index].tolist()
    assert (folder / "sweep-model.trees-function.pdf").exists()

    choices = found["choices"].merge(
        found["costs"].rename(columns={"solver": "choice"}), on=["suite", "function", "instance", "choice"]
    )
    expected = choices.groupby(keys := ["method", "suite", "function"])["cost"].mean()
    assert found["functions"].set_index(keys)["value"].to_dict() == pytest.approx(expected.to_dict())
    pairs = found["paired_tests"].set_index(["method", "other"])["p_holm"]
    assert len(pairs) == 6
    assert pairs["rf[trees=30]", "single_best"] < 0.05 < pairs["rf[trees=30]", "rf[trees=3]"]


def test_on_noise_no_feature_is_named(write_tables, plan, run_jobs):
    write_tables(planted=False)
    found = optscape.load(run_jobs(plan(*STUDY, "split.folds=4")))["importance"]
    assert len(found) == 8
    assert found["importance"].any()
    assert found["p_holm"].min() > 0.05


def test_explaining_changes_no_score_and_no_test_row_moves_the_plane(
    write_tables, plan, run_jobs, monkeypatch
):
    def scored(shift):
        write_tables(planted=True, shift=shift)
        planned = plan(*STUDY, "split=suite", "split.train=old")
        planned.scores[-1].output.unlink(missing_ok=True)
        run_jobs(planned, skip={"report"})
        return store.load(planned.scores[-1].output)

    near, far = scored(0), scored(1000)
    before, after = (pd.DataFrame(each["explanations"]["0"]["points"]) for each in (near, far))
    assert before.query("part == 'train'").equals(after.query("part == 'train'"))
    distance = np.hypot(after["x"], after["y"]).groupby(after["part"])
    assert distance.min()["test"] > distance.max()["train"]

    monkeypatch.setattr("optscape.pipeline.stages.score.can_explain", lambda pool: False)
    plain = scored(0)
    assert not plain["explanations"]
    np.testing.assert_equal(plain | {"explanations": {}}, near | {"explanations": {}})
