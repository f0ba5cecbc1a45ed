"""The real workflow, run the way that a user runs it."""

import os
import re
import subprocess
import sys

import pandas as pd
import pytest
import yaml

from optscape.core.bundle import BUNDLE

SMOKE = ("scale=smoke", "split=instance")


def call(folder, *words, check=True, **options):
    done = subprocess.run(
        [sys.executable, "-m", *map(str, words)], cwd=folder, capture_output=True, text=True, **options
    )
    assert done.returncode == 0 or not check, done.stdout + done.stderr
    return done


def rules(done):
    return set(re.findall(r"Finished jobid: \d+ \(Rule: (\w+)\)", done.stdout + done.stderr)) - {"all"}


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("étude with spaces")
    call(folder, "optscape", "run", *SMOKE, "--cores", "2")
    return folder


def test_the_results_have_the_documented_form(finished):
    folder = finished / "results/quickstart"
    scores, choices = pd.read_csv(folder / "scores.csv"), pd.read_csv(folder / "choices.csv")
    assert " ".join(scores) == "method split seed group metric value low high"
    assert (
        " ".join(choices)
        == "method split seed fold function dimension instance repetition choice evaluations"
    )
    assert {"all", "d=2", "fg=1", "d=2/fg=1"} < set(scores["group"])
    probing, sequential = choices["method"].str.startswith("ela_"), choices["method"] == "sequential"
    assert (choices["evaluations"] == 50 * choices["dimension"] * probing)[~sequential].all()
    assert choices["evaluations"][sequential].between(4, 36).all()
    assert yaml.safe_load((folder / "config.yaml").read_text())["methods"]["ela_mlp"]["model"]["epochs"] == 2
    assert len(list(folder.glob("*.pdf"))) == (folder / "report.html").read_text().count("<img") >= 5


def test_only_what_changed_is_run_again_and_earlier_results_come_back(finished):
    scores, notes = finished / "results/quickstart/scores.csv", finished / "results/quickstart/my notes.pdf"
    first = scores.read_bytes()
    notes.write_text("mine")
    assert "Nothing to be done" in call(finished, "optscape", "run", *SMOKE).stderr
    snakemake = ("snakemake", "--snakefile", BUNDLE / "Snakefile", "--cores", "2", "--config", *SMOKE)
    changed = call(finished, *snakemake, "methods=[ela_mlp]", "set=model.lr=0.05 model.width=8")
    assert rules(changed) == {"fit_network", "score", "report", "publish"}
    assert scores.read_bytes() != first
    assert rules(call(finished, "optscape", "run", *SMOKE)) == {"publish"}
    assert (scores.read_bytes(), notes.read_text()) == (first, "mine")


def test_an_installed_wheel_on_one_core_gives_the_same_scores(finished, tmp_path):
    call(BUNDLE, "hatchling", "build", "--target", "wheel", "--directory", tmp_path / "dist")
    [wheel] = (tmp_path / "dist").iterdir()
    call(
        tmp_path,
        "uv",
        "pip",
        "install",
        "--offline",
        "--no-deps",
        "--python",
        sys.executable,
        "--target",
        "site",
        wheel,
    )
    (empty := tmp_path / "empty").mkdir()
    env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    done = call(empty, "optscape", "run", *SMOKE, "--cores", "1", env=env)
    assert str(tmp_path / "site/optscape/bundle/Snakefile") in done.stdout + done.stderr
    planned = call(empty, "optscape", "run", *SMOKE, "seed=1", "--profile", "slurm", "--dry-run", env=env)
    assert str(tmp_path / "site/optscape/bundle/workflow/profiles/slurm") in planned.stderr
    for name in ("scores.csv", "choices.csv"):
        assert (empty / "results/quickstart" / name).read_bytes() == (
            finished / "results/quickstart" / name
        ).read_bytes()


def test_a_mistake_is_one_line_and_a_failing_status(tmp_path):
    done = call(tmp_path, "optscape", "run", "model.lr=-1", check=False)
    assert done.returncode == 1
    assert "error: method ela_mlp: model: lr=-1" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_workflow_builds_pflaccos_environment_and_uses_it(tmp_path):
    small = "suite.functions=[1,8]", "suite.dimensions=2", "performance.solvers=[slsqp,nelder_mead]"
    done = call(tmp_path, "optscape", "run", *SMOKE, *small, "representation=pflacco,ela", "model=knn")
    assert "build_environment" in rules(done)
    assert {"pflacco_knn", "ela_knn"} < set(pd.read_csv(tmp_path / "results/quickstart/scores.csv")["method"])


def test_a_network_is_fitted_without_the_heavy_libraries(finished):
    job = next((finished / "results/store/fit").glob("ela_mlp*"))
    script = (
        "import sys, pathlib; from optscape.pipeline.store.job import execute;"
        "execute(pathlib.Path(sys.argv[1])); print(*sys.modules)"
    )
    output = job.with_name("copy") / "data.h5"
    output.parent.mkdir()
    output.with_name("job.json").write_bytes((job / "job.json").read_bytes())
    done = subprocess.run(
        [sys.executable, "-c", script, output], cwd=finished, capture_output=True, text=True
    )
    loaded = set(done.stdout.split())
    assert "torch" in loaded, done.stderr
    assert not loaded & {"numba", "scipy", "sklearn", "pandas", "hydra", "snakemake", "matplotlib"}
