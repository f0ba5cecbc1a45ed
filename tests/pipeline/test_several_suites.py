"""Studies of several suites: their settings, their jobs and their files."""

import numpy as np
import pandas as pd
import pytest

import optscape
from optscape.core.errors import InputError
from optscape.pipeline import store
from optscape.pipeline.running.runner import make
from optscape.pipeline.store.export import export, export_features, export_runs, finished_entry

BOTH = "suite=[bbob,wide]", "split=suite", "model=knn", "scale=smoke"
SMALL = (
    *("suite.bbob.functions=[1,2,8]", "suite.bbob.dimensions=2", "suite.bbob.instances=1-2"),
    *("suite.wide.functions=[1,37,43]", "suite.wide.dimensions=[2,3]", "suite.wide.instances=1"),
    *("performance=relative", "performance.solvers=[slsqp,nelder_mead]", "performance.most=60"),
    *("probe.points=12", "representation=cloud", "model=transformer"),
)


def members(planned):
    return planned.study.entries[-1].experiment.suite.each()


def test_a_key_applies_to_each_suite_or_to_the_one_that_it_names(plan):
    suites = members(plan(*BOTH, "suite.bbob.functions=[5,6]", "suite.functions=1-3", "suite.instances=7"))
    assert [(suite.functions, suite.instances) for suite in suites.values()] == [
        ((5, 6), (7,)),
        ((1, 2, 3), (7,)),
    ]
    [alone] = members(plan("scale=smoke", "suite=[bbob]", "suite.bbob.functions=1-4")).values()
    assert alone.functions == (1, 2, 3, 4)


def test_a_suite_keeps_its_default_where_it_lacks_what_the_study_was_written_for(plan):
    bbob, cec = members(plan("suite=[cec2014,bbob]", "split=suite", "model=rf", "scale=smoke")).values()
    assert (bbob.dimensions, cec.dimensions) == ((2, 3), (10, 30, 50))
    assert bbob.functions == cec.functions == (1, 2, 8, 10, 15, 21)


def test_the_order_of_the_suites_means_nothing(plan):
    assert plan(*BOTH).scores[-1].hash == plan(*BOTH, "suite=[wide,bbob]").scores[-1].hash


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ("suite=[bbob,nope]", "unknown suite 'nope'"),
        ("suite=[]", "suite=\\[\\] names no suite"),
        ("suite=bbob", "needs several suites"),
        ("suite.cec2014.functions=1", "no method has the key 'suite.cec2014.functions'.*suite.wide.KEY"),
        ("suite.functions=30", "suite.bbob: functions=30"),
        ("split.train=cec2014", "unknown suite 'cec2014'; valid choices: bbob, wide"),
        ("split.train=[bbob,wide]", "none to test on"),
        ("suite=[bbob,biobjective]", "differ in their number of objectives"),
        ("performance=kerschke2019", "BBOB results only"),
    ],
)
def test_mistakes_are_named(plan, overrides, message):
    with pytest.raises(InputError, match=message):
        plan(*BOTH, overrides)


def test_a_suite_gets_the_same_runs_and_samples_beside_others_as_alone(plan):
    def jobs(planned, rule):
        return [job for job in planned.jobs.values() if job.rule == rule]

    own = [key for key in SMALL if "bbob" not in key]
    both, alone = plan(*BOTH, *SMALL), plan(*BOTH, *own, "suite=wide", "split=function")
    assert {job.hash for job in jobs(alone, "benchmark")} < {job.hash for job in jobs(both, "benchmark")}
    beside, apart = (store.load(make(jobs(planned, "probe")[-1])) for planned in (both, alone))
    np.testing.assert_array_equal(beside["y"], apart["y"])


def test_the_files_name_each_row_by_its_suite_and_its_own_number(plan, run_jobs):
    live = "performance=live", "performance.target=10", "performance.budget_per_dimension=30"
    planned = plan(*BOTH, *SMALL[:6], *live, "performance.solvers=[slsqp,nelder_mead]", "model=knn")
    results = optscape.load(run_jobs(planned))
    choices = results["choices"].query("method == 'knn'")
    assert (choices["fold"] == choices["suite"]).all()
    tested = set(choices[["suite", "function", "dimension", "instance"]].itertuples(index=False, name=None))
    assert {("bbob", 1, 2, 1), ("bbob", 1, 2, 2), ("wide", 1, 3, 1)} <= tested
    assert not {row for row in tested if row[0] == "wide" and row[3] == 2}
    assert len(results["costs"].groupby(["suite", "function", "dimension"])) == 3 + 6

    folder = store.STORE.parent / "quickstart"
    folder.mkdir()
    (folder / "config.yaml").write_text(planned.study.resolved())
    header, rows = export_features(entry := finished_entry("quickstart", "knn"))
    features = pd.DataFrame(rows, columns=header)
    assert set(features.query("suite == 'wide'")["function"]) == {1, 37, 43}
    export_runs(entry, folder / "logs")
    assert sorted(path.parent.name for path in (folder / "logs").glob("*/slsqp")) == ["bbob", "wide"]
    assert export("quickstart").dimensions == (2, 3)
