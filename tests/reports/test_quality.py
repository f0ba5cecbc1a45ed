from functools import partial

import numpy as np
import pytest
from scipy.stats import ttest_ind

from optscape.core.rows import Request, rows_of
from optscape.evaluation.noise import fresh_lead, leads
from optscape.performance.quality import QualityTable
from optscape.problems.bbob import Bbob
from optscape.reports.noise import judge
from optscape.reports.results import Overview
from optscape.reports.write import write_report

SUITE = Bbob(dimensions=[2, 3])
SOLVERS = ("_hidden", "<b>", r"$\broken$")


def table_of(runs, **fields):
    return QualityTable.of(SUITE.problems(), SOLVERS, runs, maximise=True, unit=1, **fields)


def test_the_margin_is_welchs_with_a_correction_for_the_choice():
    costs = np.random.default_rng(0).normal(size=(10, 4, 6)) + np.array([9, 0, 0, 0])[:, None]
    costs[:, 0, 2] = np.nan
    for own, value, margin in zip(costs, *leads(costs, 0), strict=True):
        test = ttest_ind(own[0], own[1 + own[1:].mean(axis=1).argmin()], equal_var=False, nan_policy="omit")
        assert (value - margin, value + margin) == pytest.approx(test.confidence_interval(1 - 0.05 / 3))


def test_among_equal_solvers_the_oracle_leads_only_on_the_runs_that_it_saw():
    costs = np.random.default_rng(0).normal(size=(2000, 7, 5))
    each = leads(costs, 0)
    assert each.value.mean() > 0.5
    assert (each.value > each.margin).mean() < 0.05
    assert abs(fresh_lead(costs, 0).value) < 0.05


@pytest.mark.parametrize(("spread", "words"), [(0, "within the noise"), (5, "beyond the noise")])
def test_the_report_says_whether_there_is_a_gap(spread, words):
    rng = np.random.default_rng(0)
    runs = rng.normal(size=(48, 3, 5)) + spread * rng.normal(size=(48, 3, 1))
    answer, table = judge(table_of(runs), "")
    assert words in answer.verdict
    assert (sum(row[2].text == "clear" for row in table.rows) > 10) == bool(spread)
    assert judge(table_of(runs[..., 0]), "") is None


def test_a_page_is_written_from_what_the_table_declares(result_on, tmp_path):
    values = np.random.default_rng(0).random((48, 3))
    values[-2:, 0] = np.nan
    table = table_of(values, names=np.repeat([f"<task {number}>" for number in range(1, 25)], 2))
    rows = rows_of(Request(tuple(range(1, 24)), (2, 3), (1,)).cases())

    result = partial(result_on, SUITE, table, rows)
    best, single = values[:-2].argmax(axis=1), np.full(46, table.single_best)
    results = [result("single_best", single), result("poor", single, 9), result("perfect", best, 1)]
    write_report(Overview("study", "", [], "laptop", [], None), results, tmp_path)
    page = (tmp_path / "report.html").read_text()
    assert "perfect is the best method on validation, and beats every baseline" in page
    assert "Its gap closed on the test rows is 1.000" in page
    assert "&lt;task 24&gt; in 3-D" in page
    assert "relERT" not in page
