"""The examples in the README and the docs, run as they are written. `make docs` checks the links."""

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
# What is true once a page's examples have run.
CLAIMS = {
    "README.md": ["result.x.round(6).tolist() == [1] * 5"],
    "docs/biobjective.md": ["run.fun.shape[1:] == (2,) and run.nfev == 20_000"],
    "docs/features.md": ["Xs.shape == (1000, 100, 2)"],
    "docs/guides/minimize.md": [
        "result.fun < 1e-9",
        "tuned.x == {'rate': approx(1e-4, abs=1e-3), 'depth': 7, 'loss': 'l2'}",
        "design.feasible and design.x == approx([3.745, 7.490], abs=0.01)",
        "slim.x[1] == approx(3 * slim.x[0], abs=0.01)",
        "fit.x == approx([2, 1])",
        "longer.resumed == 100",
    ],
    "docs/guides/run_report.md": [
        "report.verdicts == {'kp': 'matters', 'ki': 'matters', 'offset': 'no effect'}"
    ],
    "docs/guides/selectors.md": ["len(ela) == 61 and run.fun == approx(f.optimum)"],
    "docs/reference/cec2014.md": ["f(f.solution) == 900"],
    "docs/reference/suites.md": ["f(f.solution) == 900"],
    "docs/solvers.md": ["run.fun - f.optimum < 1e-8", "RandomSearch()(f, budget=150).nfev == 150"],
}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (BUNDLE / page).read_text(encoding="utf-8"), re.DOTALL)


def script_of(page):
    """A page's Python, but for the files that it lists and the whole studies, which other tests run."""
    listed_or_study = r"^# \S+\.py\n|optscape\.(run|load)\("
    return "\n".join(text for text in blocks(page, "python") if not re.search(listed_or_study, text))


def write_files(page, folder):
    """The blocks that open with a file's name."""
    for text in (*blocks(page, "python"), *blocks(page, "yaml")):
        if name := re.match(r"# (\S+\.(py|yaml))\n", text):
            (folder / name[1]).parent.mkdir(parents=True, exist_ok=True)
            (folder / name[1]).write_text(text)


@pytest.mark.parametrize("page", [page for page in PAGES if script_of(page)])
def test_the_python_examples_of_a_page_run_in_turn(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(script_of(page), names := {"__name__": "example"})
    for claim in CLAIMS.get(page, ()):
        assert eval(claim, {"approx": pytest.approx} | names), claim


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
