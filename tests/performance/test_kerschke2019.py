import numpy as np
import pandas as pd
import pytest
import requests

from optscape.core.decision import Decision
from optscape.core.errors import InputError
from optscape.core.rows import Request, rows_of
from optscape.performance.kerschke2019 import Kerschke2019
from optscape.problems.bbob import Bbob


@pytest.fixture(scope="module")
def table(data):
    return Kerschke2019().table(Bbob(), {})


def test_the_penalty_is_the_published_one(table):
    assert round(table.ceiling, 2) == 36690.32
    assert (table.costs == table.ceiling).sum() == 347


@pytest.mark.parametrize(("column", "points"), [("Conv-rMC", None), ("PCT-100", 100), ("PCT-500", 500)])
def test_charging_the_rule_by_dimension_gives_the_papers_totals(table, data, column, points):
    cases = Request(tuple(range(1, 25)), (2, 3, 5, 10), (1,)).cases()
    options = np.where(cases["dimension"] <= 3, table.options.index("HMLSL"), table.options.index("HCMA"))
    rows = rows_of(cases, evaluations=points or 50 * cases["dimension"])
    published = pd.read_csv(data / "published/prager2022_table1.csv")[column].iloc[-1]
    assert round(table.score(Decision.of(options), rows)["relert"].mean(), 2) == published


def test_the_baselines_of_the_study_have_their_known_values(data, plan, run_jobs):
    scores = pd.read_csv(run_jobs(plan("study=prager2022", "methods=[]")) / "scores.csv")
    relert = scores[scores["metric"] == "relert"].set_index(["method", "split", "group"])["value"].round(2)
    expected = {"oracle": 1, "single_best": 30.37, "by_dimension": 6.05, "interleaved": 5.05}
    assert relert[:, "instance", "all"].to_dict() == expected | {"static_schedule": 3.60}
    assert relert[:, "function", "all"].to_dict() == expected | {"static_schedule": 6.28}
    published = pd.read_csv(data / "published/prager2022_table1.csv", dtype={"dimension": str, "group": str})
    for dimension, group, value in published[["dimension", "group", "SBS"]].itertuples(index=False):
        key = "/".join(f"{k}={v}" for k, v in (("d", dimension), ("fg", group)) if v != "all") or "all"
        assert relert["single_best", "instance", key] == value


@pytest.fixture
def offline(monkeypatch, tmp_path):
    def refuse(*args, **kwargs):
        raise requests.ConnectionError

    monkeypatch.setattr(requests, "get", refuse)
    monkeypatch.setattr("pooch.os_cache", lambda name: tmp_path / "cache")
    monkeypatch.setenv("OPTSCAPE_DATA", str(tmp_path))


def test_offline_the_error_names_the_file_and_its_place(offline, tmp_path):
    with pytest.raises(InputError, match="could not download") as error:
        Kerschke2019().table(Bbob(), {})
    assert str(tmp_path / "kerschke2019" / "algo_perf.csv") in str(error.value)


def test_an_altered_copy_is_refused(offline, tmp_path):
    (tmp_path / "kerschke2019").mkdir()
    (tmp_path / "kerschke2019/algo_perf.csv").write_text("dim,fid,HCMA\n2,1,1\n")
    with pytest.raises(InputError, match="not the published file"):
        Kerschke2019().table(Bbob(), {})
