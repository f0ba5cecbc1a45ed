from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from optscape.core.rows import Request, rows_of
from optscape.performance.runtime import RuntimeTable
from optscape.problems.bbob import Bbob
from optscape.reports import networks
from optscape.reports.results import Overview, settings
from optscape.reports.verdict import answer
from optscape.reports.write import write_report

SUITE = Bbob(dimensions=[2])
SOLVERS = ("<script>alert(1)</script>", "=1+1", r"$\broken$")
# Solver 0 wins on odd functions and solver 1 on even ones. Nothing solves f24.
ERT = np.array([[100, 2000, 900], [2000, 100, 900]] * 12, dtype=float)
ERT[-1] = np.inf
TABLE = RuntimeTable.of(SUITE.problems(), SOLVERS, ERT, None)
CASES = Request(tuple(range(1, 24)), (2,), (1,)).cases()
BEST, SAFE = (CASES["function"] + 1) % 2, np.full(len(CASES), 2)


@pytest.fixture
def result(result_on):
    return lambda method, options, evaluations=0, validation=None: result_on(
        SUITE, TABLE, rows_of(CASES, evaluations=evaluations), method, options, validation
    )


@pytest.fixture
def baselines(result):
    return [result("oracle", BEST), result("by_dimension", SAFE), result("single_best", SAFE * 0)]


@pytest.mark.parametrize(
    ("evaluations", "tone", "words"),
    [(100, "good", "beats every baseline"), (1000, "bad", "does not beat by_dimension")],
)
def test_the_answer_counts_the_cost_of_probing(result, baselines, evaluations, tone, words):
    [setting] = settings([*baselines, result("perfect", BEST, evaluations, validation=2)])
    assert answer(setting, "relert").tone == tone
    assert words in answer(setting, "relert").verdict


def test_the_best_method_is_chosen_on_validation_not_on_the_test(result, baselines):
    [setting] = settings(
        [*baselines, result("lucky", BEST, validation=9), result("sound", SAFE, validation=2)]
    )
    assert answer(setting, "relert").verdict.startswith("sound is the best")


def test_a_network_that_has_learned_only_the_dimension_is_named(result, baselines):
    curves = {"constant": (SAFE, [[5000.0, 3000], [7, 6]]), "perfect": (BEST, [[2.0, np.nan], [1, np.nan]])}
    trained = [
        replace(result(name, options, validation=2), history=np.array(history))
        for name, (options, history) in curves.items()
    ]
    [setting] = settings([*baselines, *trained, result("forest", SAFE, validation=2)])
    [section] = networks.compose(setting.learned, [setting])
    assert section.text.endswith("of the test rows: constant (100.0%).")
    assert [axes.get_yscale() for axes in section.blocks[0].figure.axes] == ["log", "linear"]


def test_the_page_shows_published_figures_and_what_was_left_out_and_names_stay_text(
    result, baselines, tmp_path
):
    figures = {"all": [11.11, 2, 3, 4, 5, 66.66]}
    published = {
        "credit": "A. Author",
        "performance": "mine",
        "split": "instance",
        "relert": {SOLVERS[0]: figures, "theirs": {"d=2": figures["all"]}},
        "cell_tests": ["single_best", "theirs"],
    }
    overview = Overview("study", "", [], "laptop", [["model.epochs", "2", "500", "mlp"]], published)
    write_report(overview, [*baselines, result(SOLVERS[0], BEST, 100, validation=2)], tmp_path)
    page = (tmp_path / "report.html").read_text()
    assert "<script" not in page
    for text in (
        "&lt;script&gt;",
        "(11.11)",
        "(66.66)",
        "A. Author",
        "theirs, as published",
        "f24 in 2-D",
        "model.epochs",
    ):
        assert text in page
    assert set(pd.read_csv(tmp_path / "choices.csv")["choice"]) == {SOLVERS[0], "'=1+1", SOLVERS[2]}


@pytest.mark.parametrize(
    ("change", "differences"),
    [
        ([], ""),
        (["performance.penalty=1000"], "penalty"),
        (["suite.dimensions=[2,3]"], "dimensions"),
        (["performance=files", "performance.path=[kerschke2019,more.csv]"], "performance, solvers, penalty"),
    ],
)
def test_published_figures_stand_only_beside_comparable_ones(
    data, plan, run_jobs, tmp_path, change, differences
):
    rows = "".join(f"{f},{d},2\n" for f in range(1, 25) for d in (2, 3, 5, 10))
    (tmp_path / "more.csv").write_text("function,dimension,quick\n" + rows)
    planned = plan("study=prager2022", "methods=[]", "split=instance", "probe.repetitions=1", *change)
    page = (run_jobs(planned) / "report.html").read_text()
    assert ("(30.37)" in page) == (not differences)
    assert (f"differs from the paper in: {differences}." in page) == bool(differences)
    assert "12 published solvers" not in page or "performance=files" not in change
