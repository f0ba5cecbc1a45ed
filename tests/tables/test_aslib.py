"""study=aslib, and studies that are exported as a scenario."""

import numpy as np
import pandas as pd
import pytest

from optscape.core.errors import InputError
from optscape.tables.arff import read_arff, write_arff

STUDY = "study=aslib suite.path=S model=knn model.neighbours=1"
INSTANCES = ["'a, b.cnf'", "007", "c/d", "e"]
HEAD = "% a comment\n@relation X\n@attribute instance_id STRING\n@ATTRIBUTE repetition NUMERIC\n"
DESCRIPTION = """
scenario_id: S
performance_measures: [runtime, accuracy]
maximize: [false, true]
performance_type: [runtime, solution_quality]
algorithm_cutoff_time: 10
algorithm_cutoff_memory: ?
features_cutoff_time: 3
features_stochastic:
feature_steps:
  pre: {provides: [size, kind]}
  probe: {requires: pre, provides: [depth]}
  slow: {provides: [gap]}
default_steps: [probe]
""".replace(": ?", ": '?'")


def arff(attributes, rows):
    lines = [f"{name}, {row}\n" for name, own in zip(INSTANCES, rows, strict=True) for row in own.split(";")]
    return HEAD + "".join(f"@attribute {a}\n" for a in attributes.split(";")) + "\n@data\n" + "".join(lines)


STEPS = "pre {0};probe {0};slow {0}"
FILES = {
    "description.txt": DESCRIPTION,
    # The solver `fast` is the best everywhere, so a model chooses it. It is stochastic.
    "algorithm_runs.arff": arff(
        "algorithm STRING;runtime NUMERIC;accuracy NUMERIC;runstatus {ok, timeout, crash}",
        [
            f"1,fast,{first},0.5,ok;2,fast,{second},0.7,{status};1,slow,1,{accuracy},crash"
            for first, second, status, accuracy in [
                (1, 3, "ok", 0.9),
                (2, 10, "timeout", 0.1),
                (8, 8, "ok", 0.2),
                (5, 5, "ok", 0.3),
            ]
        ],
    ),
    "feature_values.arff": arff(
        "size NUMERIC;kind {sat, 'un sat'};depth real;gap NUMERIC",
        ["1,1,sat,5,0", "1,2,'un sat',6,0", "1,3,sat,?,0", "1,4,sat,?,?"],
    ),
    "feature_runstatus.arff": arff(
        STEPS.format("{ok, timeout, presolved, unknown}"),
        ["1,ok,ok,ok", "1,ok,ok,ok", "1,ok,timeout,ok", "1,presolved,unknown,unknown"],
    ),
    "feature_costs.arff": arff(STEPS.format("NUMERIC"), ["1,.5,1,9", "1,.5,1,9", "1,.5,?,9", "1,.25,?,?"]),
    "cv.arff": arff("fold NUMERIC", ["1,1;2,1", "1,2;2,3", "1,3;2,2", "1,3;2,1"]),
}


@pytest.fixture
def write(tmp_path):
    def scenario(name="", old="", new=""):
        (tmp_path / "S").mkdir()
        for file, text in FILES.items():
            if new is not None or file != name:
                (tmp_path / "S" / file).write_text(text.replace(old, new) if file == name else text)

    return scenario


def test_par10_counts_time_outs_feature_costs_and_presolving(scores, write):
    write()
    found = scores(STUDY)
    assert found["oracle"]["par10"] == pytest.approx((2 + 51 + 8 + 5) / 4)
    # The third instance's features time out after 3 s, which leaves too little for its run.
    assert found["knn"]["par10"] == pytest.approx((3.5 + (3.5 + 100) / 2 + 100 + 0.25) / 4)
    assert found["knn"]["unsolved"] == pytest.approx(1.5 / 4)


def test_a_second_measure_is_maximised(scores, write):
    write()
    found = scores(f"{STUDY} performance.measure=accuracy")
    assert found["oracle"]["value"] == pytest.approx((0.9 + 3 * 0.6) / 4)


def test_steps_choose_the_features_and_their_costs(inputs, write):
    write()
    found, table = inputs(STUDY)
    assert table.names.tolist() == ["007", "a, b.cnf", "c/d", "e"]
    assert found.names == ("size", "depth", "kind=sat", "kind=un sat")
    np.testing.assert_array_equal(found.values[:, 1], [6, 5, np.nan, np.nan])
    found, _ = inputs(f"{STUDY} representation.features=probe")
    assert (found.names, found.rows["evaluations"][0]) == (("depth",), 1.5)
    found, _ = inputs(f"{STUDY} representation.features=gap")
    assert (found.rows["evaluations"][0], found.rows["presolved"].any()) == (9, False)


def test_the_folds_are_the_scenarios(plan, write):
    write()
    folds = plan(*STUDY.split()).study.entries[0].experiment.folding.folds(None)
    tested = {fold.name: fold.test["function"].tolist() for fold in folds}
    assert list(tested) == [f"r{r}-fold{k}" for r in (1, 2) for k in (1, 2, 3)]
    assert list(tested.values()) == [[2], [1], [3, 4], [2, 4], [3], [1]]
    for fold in folds:
        assert sorted(np.concatenate([fold.train, fold.validation, fold.test])["function"]) == [1, 2, 3, 4]


@pytest.mark.parametrize("name", ["cv.arff", "feature_costs.arff", "feature_runstatus.arff"])
def test_an_optional_file_may_be_absent(scores, write, name):
    write(name, new=None)
    assert scores(f"{STUDY} methods=[]")["oracle"]["par10"] == pytest.approx(16.5)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("feature_values.arff", "", None, "it lacks feature_values.arff"),
        ("feature_values.arff", "c/d", "x", "algorithm_runs.arff has no row for 'x'"),
        ("feature_values.arff", "c/d", "e", r"line 14: the id 'e' is repeated"),
        ("feature_values.arff", "sat,5", "sat,five", "line 11: 'five' in 'depth' is not a number"),
        ("feature_values.arff", "sat,5,0", "sat,5", "line 11: 5 values for 6 attributes"),
        ("feature_values.arff", "depth", "width", "lacks depth, which description.txt lists"),
        ("cv.arff", "e, 1,3\ne, 2,1\n", "", "cv.arff has no row for 'e'"),
        ("algorithm_runs.arff", "e, 1,slow,1,0.3,crash\n", "", "no result for slow on 'e"),
        ("algorithm_runs.arff", "e, 1,fast,5", "e, 1,fast,-1", "line 20: the runtime is negative"),
        ("feature_costs.arff", "1,.25", "1,-512", "a cost is negative"),
        ("description.txt", "time: 10", "time: '?'", "needs a cutoff time"),
        ("description.txt", "requires: pre", "requires: post", "'post' is not among feature_steps"),
        ("description.txt", "maximize", "maximise", "'maximize' needs a value"),
    ],
)
def test_a_fault_is_named_before_any_job(plan, write, name, old, new, message):
    write(name, old, new)
    with pytest.raises(InputError, match=message):
        plan(*STUDY.split())


def test_any_name_and_number_survives_a_file(tmp_path):
    rng = np.random.default_rng(0)
    names = ["a" + "".join(rng.choice(list("b ,'\"\\%{é?"), 6)) + "z" for _ in range(200)]
    frame = pd.DataFrame({"id": names, "a 'b'": rng.normal(size=200) * 10.0 ** rng.integers(-30, 30, 200)})
    frame.loc[3, "a 'b'"] = np.nan
    write_arff(tmp_path / "a.arff", "x", frame, {})
    pd.testing.assert_frame_equal(read_arff(tmp_path / "a.arff").reset_index(drop=True), frame)


def test_an_exported_scenario_keeps_its_scores(scores, export, write):
    write()
    export(STUDY)
    before, after = scores(STUDY), scores(f"{STUDY} suite.path=out")
    for method in before:
        assert after[method] == pytest.approx(before[method], nan_ok=True)


@pytest.mark.parametrize("measure", ["maximise", "minimise performance.regret=relative"])
def test_exported_qualities_keep_their_scores(scores, export, tmp_path, measure):
    table = pd.DataFrame(np.random.default_rng(0).random((12, 5)), range(1, 13), list("stuvw")).rename_axis(
        "fid"
    )
    table[list("stu")].to_csv(tmp_path / "r.csv")
    table[list("vw")].to_csv(tmp_path / "f.csv")
    study = f"study=tables representation.path=f.csv performance.path=r.csv performance.measure={measure}"
    export(f"{study} model=knn scale=smoke")
    before, after = scores(f"{study} methods=[] scale=smoke"), scores("study=aslib suite.path=out methods=[]")
    assert after["single_best"]["regret"] == pytest.approx(before["single_best"]["regret"])


@pytest.mark.parametrize("representation", ["ela", "cloud"])
def test_a_probed_study_is_exported_with_its_held_out_runs(scores, export, inputs, tmp_path, representation):
    axes = {"function": range(1, 5), "dimension": (2, 3), "instance": (1, 2, 3), "solver": ("a b", "c")}
    runs = pd.MultiIndex.from_product(axes.values(), names=list(axes)).to_frame()
    spent = np.random.default_rng(0).integers(200, 9000, len(runs))
    runs.assign(evaluations=spent, success=spent < 7000).to_csv(tmp_path / "r.csv", index=False)
    study = (
        "study=files suite=bbob suite.functions=1-4 suite.dimensions=[2,3] suite.instances=1-3 probe=lhs "
        f"performance.path=r.csv split=instance representation={representation} scale=smoke "
        f"model={'knn' if representation == 'ela' else 'transformer'}"
    )
    export(study)
    before, after = scores(f"{study} methods=[]"), scores("study=aslib suite.path=out methods=[]")
    assert after["oracle"]["par10"] == before["oracle"]["relert"] == 1
    found, table = inputs("study=aslib suite.path=out")
    assert len(found.names) == (62 if representation == "ela" else 1)
    hits = runs.assign(y=np.where(spent < 7000, spent, np.inf)).set_index(list(axes))["y"].unstack()
    hits = hits[hits.min(axis=1) < np.inf]
    assert table.names.tolist() == [f"f{f}_d{d}_i{i}" for f, d, i in hits.index]
    np.testing.assert_allclose(table.values, hits.div(hits.min(axis=1), axis=0))
    if representation == "ela":
        probed = 50 * hits.index.get_level_values("dimension")
        np.testing.assert_allclose(found.rows["evaluations"], probed / hits.min(axis=1))
        export(study, "--features", "-o", "f.csv")
        again, _ = inputs(
            "study=tables representation.path=f.csv performance.path=r.csv performance.measure=runs"
        )
        assert again.names == found.names[:-1]
        assert set(again.rows["evaluations"]) == {100, 150}
