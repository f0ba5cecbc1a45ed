"""study=tables: how the files are read and joined."""

import numpy as np
import pandas as pd
import pytest

import optscape
from optscape.core.errors import InputError

STUDY = "study=tables representation.path=f.csv performance.path=r.csv performance.measure=minimise model=knn"
FEATURES = "id,u,v\nwing,1,2\nbeam,3,4\ntruss,5,6\nvalve,7,8\n"
RESULTS = "id,s,t\nvalve,4,1\ntruss,3,5\nbeam,2,1\nwing,1,9\n"


@pytest.fixture
def write(tmp_path):
    def files(f=FEATURES, r=RESULTS, **others):
        for name, text in {"f": f, "r": r, **others}.items():
            (tmp_path / f"{name}.csv").write_text(text)

    return files


@pytest.mark.parametrize("long", [False, True])
@pytest.mark.parametrize(
    ("form", "settings"),
    [
        ("{}_{}", ""),
        ("bbob_f{:03}_i{:02}_d05", "suite.id_parts=[suite,function,instance,dimension]"),
        ("bbob_f{:03}_i{:02}_d05", ""),
        ("f{}_d5_i{}", ""),
        ("big_wing{}-{}", "suite.id_parts=[function,instance]"),
    ],
)
def test_shuffled_rows_are_joined_by_id(inputs, tmp_path, long, form, settings):
    rng, cases = np.random.default_rng(0), [(f, i) for f in range(1, 13) for i in (0, 2, 7)]
    index = pd.Index([form.format(*case) for case in cases], name="id")
    features = pd.DataFrame(rng.normal(size=(36, 2)), index, ["u", "v"])
    results = pd.DataFrame(rng.normal(size=(36, 3)), index, ["s1", "s2", "s10"])
    features.sample(frac=1, random_state=1).to_csv(tmp_path / "f.csv")
    written = results.melt(var_name="solver", ignore_index=False) if long else results
    written.sample(frac=1, random_state=2).to_csv(tmp_path / "r.csv", sep=";", decimal=",")
    found, table = inputs(f"{STUDY} {settings}")
    assert found.rows[["function", "instance"]].tolist() == cases
    assert table.options == ("s1", "s2", "s10")
    np.testing.assert_allclose(found.values, features, rtol=1e-12)
    np.testing.assert_allclose(table.values[table.index_of(found.rows)], results, rtol=1e-12)


@pytest.mark.parametrize(
    ("files", "settings", "message"),
    [
        ({"f": FEATURES + "beam,0,0\n"}, "", r"f.csv, line 6: the id 'beam' is repeated from line 3"),
        ({"r": RESULTS + "wing,1,9\n"}, "", r"r.csv, line 6: the id 'wing' is repeated from line 5"),
        ({"r": "id,solver,y\nwing,s,1\nwing,t,2\nwing,s,3\n"}, "", "'wing' for s is repeated"),
        ({"f": FEATURES + ",0,0\n"}, "", "f.csv, line 6: the id in column 'id' is missing"),
        ({"f": FEATURES + "gear,0,0\n"}, "", "r.csv has no row for 'gear' of f.csv"),
        ({"r": RESULTS + "gear,0,0\n"}, "", "f.csv has no row for 'gear' of r.csv"),
        ({"r": RESULTS.replace("2,1", "NA,1")}, "", "no result for s on 'beam"),
        ({"r": RESULTS.replace("2,1", "Inf,1")}, "", "line 4: 'Inf' in column 's' has no mean"),
        ({"f": FEATURES.replace("u,", "S,")}, "", "holds the results of solvers, in S"),
        ({"f": FEATURES.replace("u,", "s,")}, "representation.features=*", "results of solvers"),
        ({"f": FEATURES.replace("u,", "ela_meta.r2,")}, "", "other than its ELA features, in v"),
        ({"c": "id,time\nwing,1\nbeam,2\ntruss,3\n"}, "representation.costs=c.csv", "no row for 'valve'"),
        ({"f": FEATURES.replace("u,", "best_solver,")}, "", "what may be results, in best_solver"),
        (
            {"f": FEATURES.replace("u,", "auc_CMA-ES,"), "r": RESULTS.replace("s,t", "cmaes,t")},
            "",
            "in auc_CMA",
        ),
        ({"r": RESULTS.replace("s,t", "s,VBS")}, "", "'VBS' may be no solver"),
        ({"r": RESULTS.replace("s,t", "s,SD")}, "performance.only=[s,SD]", "'SD' is taken for a summary"),
        (
            {
                "f": "id,function,instance,u\n1,1,1,5\n2,1,2,6\n3,2,1,7\n",
                "r": "id,s,t\n1,1,2\n2,3,4\n3,6,5\n",
            },
            "suite.unmatched=drop",
            "its column 'id' would be joined to the functions of f.csv",
        ),
        (
            {"r": "id,dim,s,t\nf1_d2,2,1,2\nf2_d2,3,2,1\n"},
            "",
            "line 3: '3' in column 'dim' is not the dimension",
        ),
        ({}, "representation.costs=seconds", "no file and no column named 'seconds'"),
        ({}, "representation.path=r.csv", "holds both features and results"),
        ({}, "representation.features=w", "'w' names no feature; f has u, v"),
        ({}, "suite.columns.instance=seed", "no file has a column named 'seed'"),
        ({}, "suite.id_parts=[function,instance]", "line 2: 'valve' in column 'id' does not have the parts"),
        ({}, "performance.cutoff=5", "`cutoff` has no effect"),
        ({}, "performance.measure=null", "measure"),
        ({}, "representation.path=none.csv", "none.csv: there is no such file"),
        (
            {"r": "id,dim,s,t\nwing,2,1,2\nwing,3,2,1\n"},
            "suite.unmatched=drop",
            "does not state the dimension",
        ),
    ],
)
def test_a_fault_is_named_before_any_job(plan, write, files, settings, message):
    write(**files)
    with pytest.raises(InputError, match=message):
        plan(*f"{STUDY} {settings}".split())


def test_unmatched_ids_and_missing_results_are_dropped_on_request(inputs, write):
    write(FEATURES + "gear,0,0\n", RESULTS.replace("2,1", ",1") + "pump,1,2\n")
    _, table = inputs(f"{STUDY} suite.unmatched=drop performance.missing=drop")
    assert table.names.tolist() == ["beam", "truss", "valve", "wing"]
    assert table.scored.tolist() == [False, True, True, True]


def test_solvers_named_by_letters_are_no_dimension(inputs, write):
    write(r="id,a,b,c,d\nwing,1,2,3,4\nbeam,1,2,3,4\ntruss,1,2,3,4\nvalve,1,2,3,4\n")
    assert inputs(STUDY)[1].options == tuple("abcd")


def test_features_by_instance_join_results_by_problem(inputs, write):
    rows = "".join(f"{f},2,{i},{10 * f + i}\n" for f in (1, 2, 3) for i in (1, 2, 3))
    write(f"function,dim,instance,u\n{rows}", "function,dim,s,t\nf1,2,10,20\nf2,2,Inf,30\nf3,2,50,40\n")
    found, table = inputs(f"{STUDY} performance.measure=ert split=instance")
    assert table.values[table.index_of(found.rows), 1].tolist() == [20] * 3 + [30] * 3 + [40] * 3


def test_feature_sets_are_joined_chosen_and_charged(inputs, write, plan):
    write(
        g="id,u,nbc.a,nbc.b\nvalve,-7,0,1\ntruss,-5,0,1\nbeam,-3,0,1\nwing,-1,0,1\n",
        c="id,sampling,nbc,f\nwing,100,10,1\nbeam,200,20,2\ntruss,300,30,3\nvalve,400,40,4\n",
    )
    both = f"{STUDY} representation.path=[f.csv,g.csv] representation.costs=c.csv"
    found, _ = inputs(both)
    assert found.names == ("f/u", "v", "g/u", "nbc.a", "nbc.b")
    assert (found.values[0].tolist(), found.rows["evaluations"][0]) == ([3, 4, -3, 0, 1], 222)
    found, _ = inputs(f"{both} representation.features=[f,g/u] representation.without=v")
    assert (found.names, found.rows["evaluations"][0]) == (("f/u", "g/u"), 202)
    # A sweep over files makes one comparison, with one table and one set of baselines.
    swept = plan(*f"{STUDY} representation.path=f.csv,g.csv".split())
    assert len({job.inputs["performance"][0] for job in swept.scores}) == 1
    assert len(swept.scores) == 5


def test_times_are_charged_for_their_features(scores, write):
    write(
        "id,u,cost\nwing,1,0.5\nbeam,1,0.5\ntruss,1,0.5\nvalve,1,0.5\n",
        "id,s,t\nwing,1,20\nbeam,2,20\ntruss,9.75,20\nvalve,3,20\n",
    )
    found = scores(f"{STUDY} performance.measure=time performance.cutoff=10 model.neighbours=1")
    assert found["oracle"]["par10"] == pytest.approx(15.75 / 4)
    assert found["knn"]["par10"] == pytest.approx((1.5 + 2.5 + 100 + 3.5) / 4)


@pytest.mark.parametrize(
    ("column", "good", "bad"), [("solved", "true", "false"), ("runstatus", "ok", "crash")]
)
def test_a_run_that_fails_early_is_not_the_fastest(inputs, write, column, good, bad):
    times = {"wing": 0.1, "beam": 0.1, "truss": 0.1, "valve": ""}
    rows = "".join(f"{name},s,{time},{bad}\n{name},t,5,{good}\n" for name, time in times.items())
    write(r=f"id,solver,time,{column}\n{rows}")
    assert (
        inputs(f"{STUDY} performance.measure=time performance.cutoff=10")[1].costs.tolist() == [[100, 5]] * 4
    )


def test_the_row_numbers_of_a_file_that_pandas_saved_twice_are_left_out(inputs, write):
    def saved_again(text):
        rows = (f"{n},{n},{row}\n" for n, row in enumerate(text.splitlines()[1:]))
        return f"Unnamed: 0.1,Unnamed: 0,{text.splitlines()[0]}\n{''.join(rows)}"

    write(saved_again(FEATURES), saved_again(RESULTS))
    found, table = inputs(STUDY)
    assert (found.names, table.options) == (("u", "v"), ("s", "t"))


@pytest.mark.parametrize(("header", "row"), [("sampling,computing,total", "1,2,3"), ("total_time", "3")])
def test_a_total_of_costs_is_charged_once(inputs, write, header, row):
    write(c=f"id,{header}\n" + "".join(f"{name},{row}\n" for name in ("wing", "beam", "truss", "valve")))
    assert inputs(f"{STUDY} representation.costs=c.csv")[0].rows["evaluations"].tolist() == [3] * 4


def test_columns_may_be_numbered(inputs, write):
    write(FEATURES.replace("u,v", "0,1"), RESULTS.replace("s,t", "1,2"))
    found, table = inputs(STUDY)
    assert (found.names, table.options, table.values[0].tolist()) == (("0", "1"), ("1", "2"), [2, 1])


def test_a_regression_learns_from_results_in_small_units(scores, write):
    features = "".join(f"p{n},{n % 2}\n" for n in range(40))
    write(f"id,u\n{features}", "id,s,t\n" + "".join(f"p{n},{n % 2}e-11,{1 - n % 2}e-11\n" for n in range(40)))
    found = scores(f"{STUDY} model=joint_regression model.trees=10 split.folds=3")
    assert found["joint_regression"]["gap_closed"] == pytest.approx(1)


def test_an_edited_file_is_read_again(scores, write):
    write()
    assert scores(f"{STUDY} methods=[]")["oracle"]["value"] == 1.5
    write(r=RESULTS.replace("3,5", "7,5"))
    assert scores(f"{STUDY} methods=[]")["oracle"]["value"] == 2


def test_an_exported_selector_finds_a_data_frames_features_by_name(export, write):
    rows = "".join(f"p{n},{n % 2},{1 - n % 2}\n" for n in range(24))
    write(f=f"id,u,v\n{rows}", r=f"id,s,t\n{rows}")
    export(f"{STUDY} model.neighbours=1", "-o", "knn.selector")
    selector = optscape.load("knn.selector")
    frame = pd.DataFrame({"v": [1, 0], "u": [0, 1], "id": ["wing", "valve"]})
    for features in (frame, [[0, 1], [1, 0]]):
        assert selector.decide_on(features, dimension=1).labels(selector.options) == ["s", "t"]
    with pytest.raises(InputError, match="the data frame lacks: v"):
        selector.decide_on(frame[["u"]], dimension=1)
    with pytest.raises(InputError, match=r"rows of 2 features \(u, v\), got shape \(1, 3\)"):
        selector.decide_on([[1, 1, 2]], dimension=1)
