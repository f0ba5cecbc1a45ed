"""Which jobs of real plans an edit reruns: to optscape, to a plug-in, or to what a plug-in reads."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from optscape.core.bundle import PACKAGE
from optscape.core.errors import InputError
from optscape.core.provenance import fingerprint
from optscape.pipeline.running.runner import make
from optscape.pipeline.store import load, publish
from optscape.pipeline.store.job import READS

STUDY = ("scale=smoke", "suite.dimensions=2", "split=instance", "performance.solvers=[slsqp,de]")
DOWNSTREAM = {"represent", "fit", "score", "report"}


@pytest.fixture
def copy_of_source(tmp_path, monkeypatch):
    """Has fingerprints read a copy of optscape's source, which the test may edit."""
    copy = shutil.copytree(PACKAGE, tmp_path / "copy/optscape", ignore=shutil.ignore_patterns("__pycache__"))
    find = fingerprint.source_file

    def source_file(module):
        path = find(module)
        return copy / path.relative_to(PACKAGE) if path and path.is_relative_to(PACKAGE) else path

    monkeypatch.setattr(fingerprint, "source_file", source_file)
    return copy


def test_edits_to_optscape_rerun_what_they_can_change(plan, copy_of_source):
    def rerun(files, text="\nEDITED = True\n"):
        before = plan(*STUDY, "model=rf,knn,mlp").jobs
        for path in (path for pattern in files for path in copy_of_source.glob(pattern)):
            path.write_text(path.read_text() + text)
        jobs = (job for key, job in plan(*STUDY, "model=rf,knn,mlp").jobs.items() if key not in before)
        return {
            job.rule + (f" {job.name.split('-')[0]}" if job.rule in ("fit", "score") else "") for job in jobs
        }

    def only(*methods):
        return {"report", *(f"{rule} {method}" for rule in ("fit", "score") for method in methods)}

    assert not rerun(["**/*.py"], '\n# A comment.\n"""A string."""\nprint("a message")\n')
    assert not rerun(["core/startup.py", "core/progress.py", "core/locks.py", "cli/*.py", "solve/*.py"])
    assert not rerun(
        ["pipeline/running/*.py", "pipeline/store/[jrp][oeu][bc]*.py", "pipeline/planning/[ps]*.py"]
    )
    assert not rerun(["models/analogy.py", "models/sequential.py"])
    assert rerun(["models/knn.py"]) == only("knn")
    assert rerun(["training/*.py"]) == only("mlp")
    assert rerun(["representations/ela/meta.py"]) == only("rf", "knn", "mlp") | {"represent"}
    assert rerun(["pipeline/stages/represent.py"]) == only("rf", "knn", "mlp") | {"represent"}
    assert rerun(["reports/page.py"]) == {"report"}


def test_the_portfolio_reruns_with_its_code_and_that_of_its_policy_and_solvers(plan, copy_of_source):
    def runs():
        jobs = plan(*STUDY[:3], "performance.solvers=[portfolio,de]").jobs.values()
        return {job.name for job in jobs if job.rule == "benchmark"}

    for file in ("solve/scheduler.py", "solve/selection/gains.py", "optimizers/steady_state.py"):
        before, path = runs(), copy_of_source / file
        path.write_text(path.read_text() + "\nEDITED = True\n")
        assert [name.split("-")[0] for name in runs() - before] == ["portfolio"]


PLUGIN = """
import os
import numpy as np
from optscape.models.knn import Knn

def features(X, y):
    with open("calls.log", "a") as log:
        log.write("called")
    [name] = os.listdir("tables")
    return [np.std(y) * np.loadtxt(f"tables/{name}"), 1]

class Mine(Knn):
    def build(self, seed, rows):
        return super().build(seed, rows)
"""


@pytest.fixture
def project(plan, tmp_path, monkeypatch):
    """A representation that reads a file, and a model, in one module. Gives a function that plans them."""
    monkeypatch.setattr(sys, "path", [*sys.path])
    module = f"plugin_{abs(hash(tmp_path))}"
    for name, text in {
        f"{module}.py": PLUGIN,
        "tables/scale.txt": "2",
        "conf/representation/mine.yaml": f"_target_: {module}.features",
        "conf/model/mine.yaml": f"_target_: {module}.Mine\nneighbours: 1",
    }.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    return lambda: plan(*STUDY[:3], "performance=identity", "representation=mine", "model=mine")


def run(planned):
    """The stages that had work to do, the report included. It is slow to make, and so is left out."""
    waiting = {job.rule for job in planned.jobs.values() if not job.output.exists()}
    make(planned.scores[0])
    planned.report.freeze()
    planned.report.output.touch()
    return waiting


def features(planned):
    return load(planned.scores[0].inputs["rows"][0].output)["values"]


def test_a_file_that_a_plugin_read_reruns_its_job_and_those_after_it(project):
    table = Path("tables/scale.txt")
    run(first := project())
    original = features(first)[:, 0]
    os.utime(table, (1, 1))
    Path("calls.log").write_text("edited")
    assert not run(project())
    table.write_text("4")
    assert run(second := project()) == DOWNSTREAM
    assert (features(second)[:, 0] == 2 * original).all()
    assert not run(project())
    table.write_text("2")
    assert project().report.hash == first.report.hash

    # What a job read is not forgotten with its artefact, and an artefact is not trusted without it.
    shutil.rmtree("results/store/represent")
    table.write_text("8")
    assert run(project()) == DOWNSTREAM
    shutil.rmtree(READS)
    table.write_text("16")
    assert run(third := project()) == DOWNSTREAM
    assert (features(third)[:, 0] == 8 * original).all()


def test_editing_one_plugin_leaves_the_others_in_its_module_alone(project):
    [module] = Path().glob("plugin_*.py")
    before = project().jobs
    module.write_text(PLUGIN.replace("(X, y):", '(X: np.ndarray, y):\n    """Two features."""'))
    assert project().jobs.keys() == before.keys()
    module.write_text(PLUGIN.replace("build(seed, rows)", "build(seed + 1, rows)"))
    assert {job.rule for key, job in project().jobs.items() if key not in before} == DOWNSTREAM - {
        "represent"
    }


def rewrite(old, new):
    [module] = Path().glob("plugin_*.py")
    module.write_text(PLUGIN.replace(old, new))


def test_an_environment_variable_reruns_the_plugin_that_names_it(project, monkeypatch):
    def rerun(name, value):
        before = project().jobs
        monkeypatch.setenv(name, value)
        return {job.rule for key, job in project().jobs.items() if key not in before}

    rewrite(", 1]", ", os.environ['MY_SCALE'], *map(os.getenv, ['SLURM_JOB_ID', 'MY_TOKEN'])]")
    assert rerun("MY_SCALE", "2") == rerun("MY_SCALE", "3") == DOWNSTREAM
    assert (
        not rerun("MY_SCALE", "3") | rerun("OTHER", "1") | rerun("SLURM_JOB_ID", "7") | rerun("MY_TOKEN", "a")
    )


def test_a_plugin_reruns_with_what_it_takes_from_optscape_by_name(project, copy_of_source):
    rewrite(
        "    [name]", "    import optscape\n    optscape.features(X, y), optscape.optimizer('de')\n    [name]"
    )
    for file in ("representations/ela/meta.py", "optimizers/de.py"):
        before, path = project().report.hash, copy_of_source / file
        path.write_text(path.read_text() + "\nEDITED = True\n")
        assert project().report.hash != before


def test_deleting_a_stale_cache_reruns_the_jobs_that_read_it(project):
    cached = "os.path.exists('c.npy') or np.save('c.npy', np.loadtxt('tables/scale.txt'))\n    [name]"
    rewrite("[name]", cached)
    [module] = Path().glob("plugin_*.py")
    module.write_text(module.read_text().replace('np.loadtxt(f"tables/{name}")', "np.load('c.npy')"))
    run(first := project())
    Path("tables/scale.txt").write_text("4")
    assert run(project()) == DOWNSTREAM
    Path("c.npy").unlink()
    assert run(last := project()) == DOWNSTREAM
    assert (features(last)[:, 0] == 2 * features(first)[:, 0]).all()
    assert not run(project())


def test_a_report_whose_jobs_read_two_versions_of_a_file_is_not_published(project, plan):
    words = "scale=smoke", "suite.dimensions=[2,3]", "split=instance", "performance=identity"
    planned = plan(*words, "suite.functions=1-3", "representation=mine", "model=mine")
    make(planned.scores[0].inputs["fit"][0].inputs["rows"][0])
    Path("tables/scale.txt").write_text("4")
    with pytest.raises(InputError, match=r"different versions of tables/scale\.txt"):
        publish.publish(make(planned.report), Path("results/mine", publish.RECEIPT))
    assert not Path("results/mine").exists()


def test_a_file_read_on_import_reaches_the_published_report_and_a_touch_does_not(project):
    def optscape(*words):
        done = subprocess.run([sys.executable, "-m", "optscape", *words], capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout + done.stderr

    def optscape_run():
        optscape("run", *study)
        return Path("results/mine/scores.csv").read_text()

    study = *STUDY[:3], "performance=identity", "representation=mine", "model=mine", "name=mine"
    [module] = Path().glob("plugin_*.py")
    Path("elsewhere").mkdir()
    Path("elsewhere/factors.py").write_text("FACTOR = float(open('factor' + '.txt').read())")
    top = "import sys\nsys.path.append('elsewhere')\nfrom factors import FACTOR\ndef features"
    module.write_text(PLUGIN.replace("def features", top).replace("np.std(y)", "np.std(y) ** FACTOR"))
    Path("factor.txt").write_text("1")
    first = optscape_run()
    Path("factor.txt").write_text("0")
    # An export runs jobs in its own process, after the plug-in's import. The next run takes them over.
    optscape("export", "mine")
    made = set(Path("results/store/represent").iterdir())
    assert optscape_run() != first == Path("results/mine/earlier/1/scores.csv").read_text()
    assert set(Path("results/store/represent").iterdir()) == made
    for path in Path("results/store").glob("probe/*/data.h5"):
        path.touch()
    assert "Nothing to be done" in optscape("run", *study, "--dry-run")
