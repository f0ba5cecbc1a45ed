"""`optscape.report` and `optscape report`: the page of each kind of run, from results and from journals."""

import base64
import html
import json
import re
import shlex
import shutil
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import optscape
from optscape.cli import main
from optscape.core.errors import InputError
from optscape.solve import records

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning", "error::UserWarning")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def bowl(x):
    return 3 + (x[0] - 1) ** 2 + 2 * (x[1] + 2) ** 2 + x[0] * x[1]


def text_of(report):
    return html.unescape(re.sub(r"<[^>]*>", " ", report.path.read_text(encoding="utf-8")))


def point_of(report):
    return json.loads(html.unescape(re.search("<pre>(.*)</pre>", report.path.read_text(encoding="utf-8"))[1]))


def test_the_page_gives_the_answer_spends_nothing_and_needs_no_other_file():
    calls = []
    result = optscape.minimize(lambda x: calls.append(x) or -bowl(x), [(-5, 5)] * 3, 300, maximize=True)
    report = optscape.report(result)
    assert (len(calls), report.path) == (300, Path("run.html"))
    assert report.verdicts == {"x1": "matters", "x2": "matters", "x3": "no effect"}
    assert list(point_of(report).values()) == result.x.tolist()
    first = result.ys.argmax()
    assert f"at evaluation {first + 1} of 300 by {result.sources[first]}" in report.summary
    assert f"Highest value {result.fun:.8g}".replace("-", "−") in text_of(report)
    assert all(re.search(rf"{name}\s[^\d]*{count} ", text_of(report)) for name, count in result.spent.items())
    assert set(re.findall(r'(?:src|href)="(.{5})', report.path.read_text())) == {"data:"}


def test_a_journal_holds_what_the_result_does():
    def function(x):
        return 1e99 if x[0] > 3 else optscape.Outcome(bowl(x), [x[0] + x[1] + 2], [x[2] - 1])

    result = optscape.minimize(function, [(-5, 5)] * 3, 50, journal="j.csv", x0=[4, 0, 0])
    ours, (theirs, _) = records.from_result(result), records.from_journal(Path("j.csv"))
    for name in ("x", "y", "constraints", "equalities", "feasible", "sources"):
        np.testing.assert_array_equal(getattr(ours, name), getattr(theirs, name))
    assert ours.failed.tolist() == (result.xs[:, 0] > 3).tolist()
    text = text_of(optscape.report("j.csv"))
    assert re.search(r"g1 ≤ 0\s+active.*h1 = 0\s+holds", text, re.DOTALL)
    assert f"{ours.failed.sum()} of 50 evaluations" in text


def test_a_run_that_is_going_is_described_up_to_its_last_whole_line():
    with optscape.Search([(-5, 5)] * 2, 100, journal="j.csv") as search:
        with pytest.raises(InputError, match="no evaluation yet"):
            optscape.report("j.csv")
        search.tell(x := search.ask(), bowl(x))
        assert set(optscape.report(search).verdicts.values()) == {"too few data to tell"}
        for _ in range(6):
            search.tell(x := search.ask(), bowl(x))
        before = Path("j.csv").read_bytes()
        assert " of 7" in optscape.report("j.csv").summary
        assert Path("j.csv").read_bytes() == before
    Path("j.csv").write_bytes(before + b"1.0,2.0,-9")
    assert " of 7" in optscape.report("j.csv").summary


def test_the_front_is_that_of_the_result():
    def function(x):
        return x[0] ** 2 + x[1] ** 2, -((x[0] - 1) ** 2)

    result = optscape.pareto(function, [(-2, 2)] * 2, 30, maximize=[False, True], journal="j.csv")
    report = optscape.report("j.csv")
    assert f"A front of {len(result.fun)} points" in report.summary
    assert list(point_of(report).values()) in result.x.tolist()


def test_under_noise_the_answer_is_the_mean_and_not_the_luckiest_draw():
    rng, space = np.random.default_rng(0), {"a": (-5, 5), "b": optscape.Choice([None, abs])}
    result = optscape.minimize(lambda v: v["a"] ** 2 + rng.normal(), space, 50, noise=True, journal="j.csv")
    for report in map(optscape.report, (result, "j.csv")):
        assert point_of(report)["a"] == result.x["a"]
        shown = float(re.search(r"Lowest value (\S+) ±", report.summary)[1].replace("−", "-"))
        assert abs(shown - result.fun) < result.standard_error < shown - result.ys.min()


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda x: np.nan, "What failed? 12 of 12"),
        (lambda x: 0.0, "No two evaluations gave different values"),
        (lambda x: optscape.Outcome(x[0], [2 + x[0] ** 2]), "No feasible point. The least violation is 2"),
        (lambda x: np.exp(709 * x[0]) - 2e299 * (x[0] < -0.9), "Lowest value"),
    ],
)
def test_a_run_that_went_wrong_has_a_page_too(function, words):
    with np.errstate(all="ignore"):
        result = optscape.minimize(function, [(-1, 1)], 12)
    assert words in optscape.report(result).summary


def test_names_and_options_stay_text(capsys):
    options = ["; rm x", "</text><script>alert(1)</script>", "$\\frac{\x1b[2J钛"]
    space = {
        "<script>": (0, 1),
        "$x_{": optscape.Real(1, 9, log=True),
        '"{{ 7*7 }}\x1b': optscape.Choice(options),
    }
    optscape.minimize(lambda v: hash(str(v)) % 99 / 7, space, 12, journal="<img src=x>.csv")
    assert main(["report", "<img src=x>.csv", "-o", "page.html"]) == 0
    assert "\x1b" not in capsys.readouterr().out
    page = Path("page.html").read_text(encoding="utf-8")
    assert not re.search("<script|<img src=x", page)
    assert all(name in html.unescape(page) for name in space)
    drawings = [ElementTree.fromstring(base64.b64decode(each)) for each in re.findall('base64,(.*?)"', page)]
    assert not any(element.tag.endswith("script") for each in drawings for element in each.iter())
    assert "; rm x" in {text for each in drawings for text in each.itertext()}


def test_a_journal_of_the_last_release_is_read_and_no_other_file_is_replaced():
    shutil.copy(Path(__file__).parents[1] / "released/journal.csv", "old.csv")
    table = np.loadtxt("old.csv", delimiter=",", skiprows=2)
    report = optscape.report("old.csv")
    assert list(point_of(report).values()) == table[np.nanargmin(table[:, 2]), :2].tolist()
    assert "names neither its variables" in text_of(report)
    Path("mine.html").write_text("<p>mine")
    for path, cause in (("old.csv", "is no page"), ("mine.html", "is no page"), (".", "is a folder")):
        with pytest.raises(InputError, match=cause):
            optscape.report("old.csv", path)
    assert Path("mine.html").read_text() == "<p>mine"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a,b\n1,2\n", "is not a journal"),
        ('# optscape journal {"variables": []}\nx1,y\n1,2\n', "does not describe its columns"),
        ('# optscape journal {"variables": [{"name": "a" & "options": ["p"]}]}\nx1,y\n3,2\n', "a = 3.0"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(content, cause, capsys):
    Path("j.csv").write_text(content)
    assert main(["report", "j.csv"]) == 1
    assert cause in capsys.readouterr().err
    assert not Path("j.html").exists()


def test_the_command_that_minimize_prints_works(capsys, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    words = ["scipy.optimize:rosen", "--bounds=-2:2,-2:2", "--budget=9"]
    assert main(["minimize", *words, "--journal", "my run.csv"]) == 0
    command = shlex.split(capsys.readouterr().err.rpartition(": optscape ")[2])
    assert main(command) == 0
    assert capsys.readouterr().out.endswith("The page is my run.html\n")


def test_another_librarys_result_is_refused():
    with pytest.raises(InputError, match=r"needs a result of optscape\.minimize"):
        optscape.report({"x": [0], "fun": 0})
