"""The examples in the README and the docs, run as they are written."""

import re
import shlex
import sys

import pandas as pd
import pytest
import yaml

from optscape.cli.run import split_arguments
from optscape.core.bundle import BUNDLE
from optscape.pipeline.planning.catalog import Catalog
from optscape.pipeline.planning.study import load_study
from optscape.pipeline.running.placement import Hardware

# These studies take their problems from libraries that are not installed.
BENCHMARKS = {f"study={path.stem}" for path in BUNDLE.glob("benchmarks/minimize/conf/study/*.yaml")}
PAGES = ["README.md", *sorted(str(path.relative_to(BUNDLE)) for path in BUNDLE.glob("docs/**/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (BUNDLE / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_readme_examples(capsys):
    minimizing, describing = blocks("README.md", "python")
    exec(minimizing, {})
    assert capsys.readouterr().out == "[1. 1. 1. 1. 1.] 2000\n"
    exec(describing, {})
    fit, best = map(float, capsys.readouterr().out.split())
    assert 0 < fit < 1
    assert best == pytest.approx(149.15, abs=1e-6)


def anchors(path):
    prose = re.sub(r"```.*?```", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def write_files(page, folder):
    """The blocks that open with a file's name."""
    for text in (*blocks(page, "python"), *blocks(page, "yaml")):
        if name := re.match(r"# (\S+\.(py|yaml))\n", text):
            (folder / name[1]).parent.mkdir(parents=True, exist_ok=True)
            (folder / name[1]).write_text(text)


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_to_a_file_and_a_heading(page):
    path = BUNDLE / page
    for file, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", path.read_text(encoding="utf-8")):
        assert (target := path.parent / file if file else path).exists()
        assert not anchor or anchor in anchors(target), anchor


@pytest.mark.parametrize(
    ("page", "check"),
    [
        ("biobjective", "run.fun.shape[1:] == (2,) and run.nfev == 20_000"),
        ("reference/cec2014", "f(f.solution) == 900"),
        ("features", "Xs.shape == (1000, 100, 2)"),
        ("guides/minimize", "result.fun < 1e-9 and advice.reason == 'smooth, variables interact, one basin'"),
        ("guides/run_report", "report.verdicts == {'kp': 'matters', 'ki': 'matters', 'offset': 'no effect'}"),
        ("reference/suites", "f(f.solution) == 900"),
        ("portfolio", "other.nfev == 500"),
        ("solvers", "run.fun - f.optimum < 1e-8 and RandomSearch()(f, budget=150).nfev == 150"),
    ],
)
def test_the_python_examples_of_a_page_run_in_turn(page, check, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks(f"docs/{page}.md", "python")), names := {"__name__": "example"})
    assert eval(check, names)


@pytest.mark.parametrize("page", PAGES)
def test_every_study_that_a_page_runs_is_valid(page, data, tmp_path, monkeypatch):
    """But for those on a reader's own files, which the tutorial's test makes and runs."""
    monkeypatch.setattr(sys, "path", [*sys.path])
    write_files(page, tmp_path)
    commands = re.findall(
        r"optscape run ([^`#&\n]*)", (BUNDLE / page).read_text(encoding="utf-8").replace("\\\n", "")
    )
    for command in {command for command in commands if not re.search(r"path=|mine|roughness|<", command)}:
        overrides = Hardware.split_off(split_arguments(shlex.split(command))[0])[1]
        if BENCHMARKS.isdisjoint(overrides):
            assert load_study(overrides, Catalog(tmp_path)).resolved(), command


@pytest.mark.parametrize(
    "path", sorted(BUNDLE.glob("results/reference/*/config.yaml")), ids=lambda path: path.parent.name
)
def test_the_committed_scores_come_from_todays_settings(path, data):
    committed = path.read_text(encoding="utf-8")
    assert load_study(yaml.safe_load(committed)["overrides"], Catalog()).resolved() == committed


def test_a_users_own_model_and_study(plan, run_jobs, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    for page in ("docs/architecture.md", "docs/reference/configuration.md"):
        write_files(page, tmp_path)
    assert {"small", "large_sobol"} < {entry.method for entry in plan("study=mine").study.entries}
    small = "scale=smoke", "split=instance", "performance.solvers=[slsqp,nelder_mead]"
    scores = pd.read_csv(run_jobs(plan(*small, "model=logistic", "model.c=1,10")) / "scores.csv")
    assert {"logistic[c=1]", "logistic[c=10]"} < set(scores["method"])
