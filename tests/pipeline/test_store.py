import json
import sys

import h5py
import numpy as np
import pytest

from optscape.core.errors import InputError
from optscape.core.provenance import fingerprint
from optscape.pipeline import store
from optscape.pipeline.store.job import execute

SMALL = ("scale=smoke", "performance.solvers=[slsqp,nelder_mead]", "split=instance")


def rerun(before, after):
    return {job.rule for job in after.jobs.values() if job.hash not in before.jobs}


@pytest.mark.parametrize(
    ("change", "rules"),
    [
        ("model.lr=0.02", {"fit", "score"}),
        ("representation.scaled=false", {"represent", "fit", "score"}),
        ("probe.design=sobol", {"probe", "represent", "fit", "score"}),
        ("performance.target=1", {"performance", "fit", "score"}),
        ("performance.runs=3", {"benchmark", "performance", "fit", "score"}),
        ("name=other", set()),
        ("performance.solvers=[nelder_mead,slsqp]", set()),
    ],
)
def test_a_change_reruns_exactly_what_depends_on_it(plan, change, rules):
    assert rerun(plan(*SMALL), plan(*SMALL, change)) == rules | {"report"}


def test_equal_values_of_different_types_are_one_job(plan):
    first, second = (
        plan("model.dropout=0", "suite.dimensions=[3,2]"),
        plan("model.dropout=0.0", "suite.dimensions=2-3"),
    )
    assert rerun(first, second) == {"report"}


def test_a_result_stored_under_another_label_is_found(plan, run_jobs):
    run_jobs(plan(*SMALL, "model=knn"), skip={"report"})
    again = plan(*SMALL, "model=knn", "model.neighbours=5,6")
    waiting = [job.name for job in again.jobs.values() if job.rule == "fit" and not job.output.exists()]
    assert [name.split("-instance")[0] for name in waiting] == ["knn-neighbours-6"]


@pytest.fixture
def plugin(tmp_path):
    """A user's model, which imports a module of theirs inside a function."""
    (tmp_path / "conf/model").mkdir(parents=True)
    (tmp_path / "conf/model/mine.yaml").write_text(f"_target_: {tmp_path.name}_model.Mine\n")
    (tmp_path / f"{tmp_path.name}_model.py").write_text(
        "from optscape.models.knn import Knn\n"
        "class Mine(Knn):\n"
        "    def build(self, seed, rows):\n"
        f"        import {tmp_path.name}_helper\n"
        "        return super().build(seed, rows)\n"
    )
    (helper := tmp_path / f"{tmp_path.name}_helper.py").write_text("A = 1\n")
    yield helper
    sys.path.remove(str(tmp_path))


def test_editing_an_imported_module_reruns_its_jobs_and_stops_those_already_planned(plan, plugin):
    before = plan(*SMALL, "model=mine")
    plugin.write_text("A = 22\n")
    assert rerun(before, plan(*SMALL, "model=mine")) == {"fit", "score", "report"}
    job = next(job for job in before.jobs.values() if job.name.startswith("mine"))
    job.freeze()
    with pytest.raises(InputError, match="was edited after the run was planned"):
        execute(job.output)


def test_fingerprints_cover_lazy_imports_and_libraries_but_not_other_stages():
    sources, libraries = fingerprint.fingerprint(["optscape.models.mlp", "optscape.pipeline.stages.fit"])
    assert "optscape.training.loop" in sources
    assert not [name for name in sources if name.startswith(("optscape.reports", "optscape.optimizers"))]
    assert set(libraries) == {"numpy", "torch"}
    assert "torch" not in fingerprint.fingerprint(["optscape.representations.ela.representation"])[1]


def test_artefacts_carry_their_provenance_and_read_with_plain_h5py(plan, run_jobs):
    planned = plan(*SMALL, "model=knn", "seed=3")
    run_jobs(planned, skip={"fit", "score", "report"})
    with h5py.File(next(job.output for job in planned.jobs.values() if job.rule == "represent")) as file:
        assert (file.attrs["format_version"], file.attrs["seed"]) == (2, 3)
        assert json.loads(file.attrs["config"])["representation"]["scaled"] is True
        assert json.loads(file.attrs["libraries"])["numpy"] == np.__version__
        assert file["values"].shape == (len(file["rows"]), len(file["columns"])) == (18, 61)


def test_a_failed_job_leaves_no_artefact(plan, monkeypatch):
    job = next(job for job in plan(*SMALL).jobs.values() if job.rule == "probe")
    monkeypatch.setattr(type(job.stage), "batches", lambda stage: 1 / 0)
    job.freeze()
    with pytest.raises(ZeroDivisionError):
        execute(job.output)
    assert list(job.folder.iterdir()) == [job.spec]


def test_damage_is_noticed(tmp_path):
    path = tmp_path / "data.h5"
    with store.writing(path, {}) as file:
        store.put(file, {"values": np.arange(10_000.0), "names": ["é", "<b>"]})
    assert store.load(path)["names"].tolist() == ["é", "<b>"]
    whole = path.read_bytes()
    for damaged in (whole[:40_000], whole[:40_000] + b"damage" + whole[40_006:]):
        path.write_bytes(damaged)
        with pytest.raises(InputError, match="delete its folder"):
            store.load(path)
