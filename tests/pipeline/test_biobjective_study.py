import re
import sys

import numpy as np
import pandas as pd
import pytest

from optscape.core.bundle import BUNDLE
from optscape.core.errors import InputError
from optscape.core.rows import locate

STUDY = "study=contour_biobjective"


def test_the_study_runs_from_names_to_its_report(plan, run_jobs, page_beside_the_paper):
    functions = ["ZDT1", "DTLZ2", "DTLZ5", "MMF1", "MMF2", "BiObjBBOB3"]
    methods = "methods=[contour_*_64,contour_tuned,deep_ela_knn,ela_knn,ela_knn_at_500]"
    planned = plan(STUDY, "scale=smoke", f"suite.functions=[{','.join(functions)}]", methods)
    folder = run_jobs(planned)
    scores = (
        pd.read_csv(folder / "scores.csv").query("group == 'all'").set_index(["method", "split", "metric"])
    )
    assert set(scores.index.droplevel("metric")) == {(e.method, e.split) for e in planned.study.entries}
    assert np.isfinite(scores["value"]).all()
    assert scores.loc["oracle"].query("metric in ['relhv', 'gap_closed']")["value"].tolist() == [1] * 4
    assert scores.loc[("single_best", "repetition", "gap_closed"), "value"] == 0

    choices = pd.read_csv(folder / "choices.csv").query("method == 'contour_separate_64'")
    assert set(choices["function"]) == set(functions)
    assert set(choices["evaluations"]) == {5 * 12**2}
    best = scores.query("split == 'repetition' and metric == 'hv'")["value"].droplevel([1, 2])
    assert best["oracle[budget=150]"] < best["oracle"]
    assert "differs from the paper in: functions, budget." in (folder / "report.html").read_text()
    page = page_beside_the_paper(planned)
    for text in ("Table III", "(0.974)", "The windows", "Fronts", "noise between seeds", "BiBBOB", "MMF2"):
        assert text in page
    assert "relERT" not in page


def test_no_fold_fits_on_a_test_row_or_on_the_twin_of_a_test_function(plan):
    methods = "methods=[contour_tuned,contour_combined_64]"
    entries = plan(STUDY, methods, "split=repetition,function").study.entries
    for entry in (entry for entry in entries if entry.experiment.representation):
        folding = entry.experiment.folding
        for fold in map(folding.for_fitting, folding.folds(None)):
            fitted, tested = np.concatenate([fold.train, fold.validation]), set(fold.test["function"])
            assert (locate(fold.test, fitted) < 0).all()
            assert (locate(fold.validation, fold.train) < 0).all()
            if entry.split == "function":
                assert not tested & set(fitted["function"])
                assert (7 in tested) == (10 in tested)
            else:
                assert sorted(fold.test["repetition"]) == sorted([*range(15, 20)] * 33)
                assert entry.method == "contour_tuned" or len(fitted) == 15 * 33


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ([STUDY, "performance=live"], "performance=hypervolume for two"),
        (["performance=hypervolume"], "performance=live for one"),
        ([STUDY, "performance.solvers=[de,mole]"], "needs two objectives"),
        ([STUDY, "suite.functions=[ZDT1,ZDT5]"], "unknown function 'ZDT5'"),
        ([STUDY, "probe.repetitions=2"], "raise probe.repetitions"),
    ],
)
def test_what_cannot_work_is_refused_before_any_job(plan, overrides, message):
    with pytest.raises(InputError, match=message):
        plan(*overrides)


def test_the_examples_of_the_docs(plan, run_jobs, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    page = (BUNDLE / "docs/biobjective.md").read_text(encoding="utf-8")
    _, *files = re.findall(r"```(?:python|yaml)\n(.*?)```", page, re.DOTALL)
    for text in files:
        path = tmp_path / text.partition("\n")[0].removeprefix("# ")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    [command] = re.findall(r"optscape run (.*suite=beams.*)", page)
    folder = run_jobs(plan(*command.split(), "scale=smoke"))
    assert set(pd.read_csv(folder / "choices.csv")["function"]) == {"short", "medium", "long"}
