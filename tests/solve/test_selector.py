import json
import subprocess
import sys
import zipfile
from dataclasses import replace

import numpy as np
import pytest

from optscape.cli import main
from optscape.core.errors import InputError
from optscape.core.rows import Case
from optscape.models.baselines import FixedSchedule
from optscape.optimizers.de import DifferentialEvolution
from optscape.pipeline.planning.experiment import FinalExperiment
from optscape.pipeline.store.export import export, finished_entry, score_job
from optscape.pipeline.store.pool import Pool
from optscape.pipeline.store.row_files import RowFile
from optscape.probes.sample import Sample
from optscape.problems.bbob import Bbob
from optscape.solve.selector import POOLED, Fitted, Selector

SMALL = "scale=smoke", "suite.functions=[1,3,8]", "split=instance", "performance.solvers=[de,slsqp]"


@pytest.fixture
def finish(plan, tmp_path):
    """Leaves what `export` reads of a study. It makes the jobs that it needs."""

    def finish(*overrides):
        folder = tmp_path / "results/quickstart"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "config.yaml").write_text(plan(*overrides).study.resolved())

    return finish


@pytest.fixture
def saved(tmp_path):
    state = {"dimensions": np.array([0]), "options": np.array([[1]]), "shares": np.array([[1.0]])}
    solvers = {"de": DifferentialEvolution(f=0.7)}
    selector = Selector(Sample(), None, FixedSchedule(), ("a", "de"), {POOLED: Fitted(state)}, (2,), solvers)
    selector.save(path := tmp_path / "fixed.selector")
    return path


def rewritten(path, **settings):
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(new := path.with_name("new"), "w") as file:
        for name in old.namelist():
            data = old.read(name)
            file.writestr(name, json.dumps(json.loads(data) | settings) if name.endswith("json") else data)
    return new


def sample(selector, function, dimension, instance):
    problem = Bbob().problem(function, dimension, instance)
    return next(selector.probe.observe(problem, Case(function, dimension, instance, 0, 0), 0))


@pytest.mark.parametrize("scope", ["pooled", "per_dimension"])
def test_an_exported_method_has_learned_every_row_but_those_that_validate(finish, tmp_path, scope):
    finish(*SMALL[:3], "performance=identity", "model=knn", "model.neighbours=1", f"split.scope={scope}")
    assert main(["export", "quickstart"]) == 0
    selector = Selector.load(tmp_path / "results/quickstart/knn.selector")
    # The first fold tests on instance 1 and validates on 2. A nearest neighbour is sure of a row that it has.
    for function, dimension, instance in [(1, 2, 1), (3, 3, 1), (8, 2, 1), (8, 3, 3)]:
        decision = selector.decide(sample(selector, function, dimension, instance))
        assert decision.labels(selector.options) == [f"f{function}d{dimension}"]
    folding = FinalExperiment(**dict(finished_entry("quickstart", None, None, None).experiment)).folding
    [fold] = folding.folds(folding.scopes()[0])
    assert (set(fold.train["instance"]), set(fold.validation["instance"])) == ({1, 3}, {2})
    if scope == "per_dimension":
        with pytest.raises(InputError, match="not 5-D"):
            selector.decide(sample(selector, 1, 5, 1))


def test_a_learned_representation_of_padded_rows_gives_what_training_saw(finish, tmp_path):
    finish(*SMALL, "probe=trajectory", "probe.repetitions=1", "representation=autoencoder", "model=knn")
    export("quickstart").save(tmp_path / "file")
    selector = Selector.load(tmp_path / "file")
    assert list(selector.solvers) == list(selector.options) == ["de", "slsqp"]
    entry = finished_entry("quickstart", None, None, None)
    paths = [job.output for job in score_job(entry).inputs["rows"]]
    batch = next(RowFile(paths[0]).batches(np.arange(4)))
    seen = Pool(paths, selector.representation).take(np.arange(4), None)
    assert seen.shape[2] > batch.x.shape[2] + 1
    codes = selector.representation.encode(selector.fitted(2).representation, seen)
    np.testing.assert_array_equal(selector.inputs(batch), codes)
    with pytest.raises(InputError, match="trained on"):
        selector.decide(replace(batch, x=np.tile(batch.x, 3), bounds=np.tile(batch.bounds, (3, 1))))


def test_export_names_the_valid_choices(finish):
    with pytest.raises(InputError, match="finished studies in this folder: none"):
        export("quickstart")
    finish(*SMALL)
    with pytest.raises(InputError, match="ela_mlp, ela_recogniser"):
        export("quickstart")
    with pytest.raises(InputError, match="valid choices: instance"):
        export("quickstart", "ela_mlp", split="function")
    with pytest.raises(InputError, match="looks up the answer"):
        export("quickstart", "oracle")
    assert export("quickstart", "single_best").representation is None


def test_a_file_keeps_its_solvers_and_loads_with_numpy_alone(saved):
    selector = Selector.load(saved)
    assert selector.solvers["de"].f == 0.7
    assert selector.decide(sample(selector, 1, 7, 1)).labels(selector.options) == ["de"]
    selector.save(again := saved.with_name("again"))
    assert again.read_bytes() == saved.read_bytes()
    code = f"from optscape.solve.selector import *; Selector.load({str(saved)!r}); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"hydra", "omegaconf", "h5py", "torch", "sklearn", "pandas"} & set(modules.split())


def test_a_file_runs_nothing_but_components(saved, tmp_path, monkeypatch):
    marker = tmp_path / "ran"
    (tmp_path / "stranger.py").write_text(
        f"open({str(marker)!r}, 'w').close()\nfrom optscape.probes.sample import Sample"
    )
    monkeypatch.syspath_prepend(tmp_path)
    for probe, cause in [
        ({"_target_": "os.mkdir", "path": str(marker)}, "not a component"),
        ({"_target_": "optscape.cli.main"}, "not a component"),
        ({"_target_": "optscape.__main__.main"}, "would run code"),
        ({"_target_": "optscape.models.knn.Knn"}, "instance of Probe"),
        ({"_target_": "stranger.Sample"}, "--trust stranger"),
    ]:
        with pytest.raises(InputError, match=cause):
            Selector.load(rewritten(saved, format_version=1, probe=probe))
    assert not marker.exists()
    assert Selector.load(saved.with_name("new"), trusted=["stranger"]).probe == Sample()


def test_a_damaged_or_newer_file_is_named(saved):
    with pytest.raises(InputError, match="has format 3"):
        Selector.load(rewritten(saved, format_version=3))
    whole, rng = saved.read_bytes(), np.random.default_rng(0)
    for cut in rng.integers(len(whole), size=20):
        saved.write_bytes(whole[:cut])
        with pytest.raises(InputError, match=saved.name):
            Selector.load(saved)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    "edit",
    [
        {"options": ["a"]},
        {"options": "de"},
        {"options": ["de"], "solvers": {}},
        {"dimensions": []},
        {"dimensions": ["two"]},
        {"fits": []},
        {"fits": [[3, [], False]]},
        {"merged": "x"},
        {"model": {"_target_": "model/knn"}},
        {"model": {"_target_": "model/nope"}},
        {"model": None},
        {"solvers": {"de": 5}},
        {"solvers": {"de": {"_target_": "probe/lhs"}}},
        {"solvers": {"pso": {"_target_": "optimizer/pso"}}},
        {"optoins": []},
    ],
    ids=str,
)
def test_a_file_that_was_edited_by_hand_is_refused_as_it_is_loaded(saved, version, edit):
    assert Selector.load(rewritten(saved, format_version=version)).options == ("a", "de")
    with pytest.raises(InputError, match="new"):
        Selector.load(rewritten(saved, format_version=version, **edit))


def test_an_edit_that_would_give_wrong_answers_silently_is_refused(saved):
    with pytest.raises(InputError, match="changed after it was exported"):
        Selector.load(rewritten(saved, options=["de", "a"]))
    other = saved.with_name("other")
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(other, "w") as file:
        for name in old.namelist():
            file.writestr(name, old.read(name.replace("options.npy", "dimensions.npy")))
    with pytest.raises(InputError, match="changed after it was exported"):
        Selector.load(other)
    solvers = {"de": {"_target_": "optimizer/de", "f": 0.9}}
    assert Selector.load(rewritten(saved, solvers=solvers, about={"note": "mine"})).solvers["de"].f == 0.9
