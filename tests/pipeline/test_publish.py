"""Publishing and exporting replace nothing of the user's, and lose no earlier run."""

import shutil
from pathlib import Path

import pytest

import optscape
from optscape.cli import main
from optscape.core import own_files
from optscape.core.errors import InputError
from optscape.pipeline.running.runner import make
from optscape.pipeline.store import publish

STUDY = ("scale=smoke", "suite.dimensions=2", "split=instance", "performance=identity", "name=mine")
FOLDER = Path("results/mine")


@pytest.fixture
def run(plan, monkeypatch):
    """Checks, runs and publishes a study, as the workflow does. Its report has two small files."""

    def write_report(overview, results, folder, failures):
        (folder / "scores.csv").write_text(f"method\n{results[0].label.method}\n")
        (folder / f"{results[0].label.method}.pdf").write_text("a figure")
        return ["scores.csv", f"{results[0].label.method}.pdf"]

    monkeypatch.setattr("optscape.reports.write.write_report", write_report)

    def run(model):
        planned = plan(*STUDY, f"model={model}", "suite.functions=1-3")
        publish.check(receipt := FOLDER / f"{publish.RECEIPT}{planned.report.hash}")
        if not publish.is_published(make(planned.report), receipt):
            publish.publish(planned.report.output, receipt)
        return receipt

    return run


def visible(folder=FOLDER):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("[!.]*") if path.is_file())


@pytest.mark.parametrize("name", ["scores.csv", "earlier"])
def test_a_users_file_stops_the_run_before_any_work(run, name):
    FOLDER.mkdir(parents=True)
    (FOLDER / name).write_text("my own")
    with pytest.raises(InputError, match=f"did not write.*results/mine/{name}.*another name="):
        run("knn")
    assert visible(Path("results")) == [f"mine/{name}"]
    assert (FOLDER / name).read_text() == "my own"


@pytest.mark.parametrize("text", ["methods: [", "name: mine", ""])
def test_export_names_a_damaged_config(tmp_path, monkeypatch, capsys, text):
    monkeypatch.chdir(tmp_path)
    FOLDER.mkdir(parents=True)
    (FOLDER / "config.yaml").write_text(text)
    assert main(["export", "mine"]) == 1
    assert "results/mine/config.yaml is damaged" in capsys.readouterr().err


def test_an_edited_file_stays_and_a_deleted_one_comes_back(run):
    run("knn")
    (FOLDER / "scores.csv").write_text("annotated")
    (FOLDER / "config.yaml").unlink()
    run("knn").unlink()
    with pytest.raises(InputError, match=r"edited since \(results/mine/scores\.csv\)"):
        run("rf")
    assert visible() == ["config.yaml", "knn.pdf", "scores.csv"]
    (FOLDER / "scores.csv").rename(FOLDER / "notes.csv")
    run("rf")
    assert (FOLDER / "notes.csv").read_text() == "annotated"
    assert optscape.load(FOLDER / "earlier/1")["scores"]["method"].tolist() == ["knn"]


def test_an_earlier_run_keeps_its_report_its_methods_and_its_artefacts(run, capsys):
    for model in ("knn", "rf", "knn", "rf"):
        run(model)
    assert visible(FOLDER / "earlier/1") == ["config.yaml", "knn.pdf", "scores.csv"]
    assert [path.name for path in publish.earlier_reports(FOLDER)] == ["2", "1"]
    assert not (FOLDER / "knn.pdf").exists()
    assert main(["clean"]) == 0
    assert "Found 0 unused" in capsys.readouterr().err
    assert main(["clean", "--earlier", "--delete"]) == 0
    removed = [line.partition("store/")[2].split("-")[0] for line in capsys.readouterr().out.splitlines()]
    assert sorted(set(removed)) == ["fit/knn", "report/mine", "score/knn"]
    assert main(["export", "mine", "knn"]) == main(["export", "mine/earlier/1"]) == 0
    for folder in (FOLDER, FOLDER / "earlier/1"):
        assert optscape.load(folder / "knn.selector").about["method"] == "knn"


def test_export_replaces_only_its_own_file_or_one_that_is_named(run, capsys):
    run("knn")
    assert main(["export", "mine", "--features"]) == main(["export", "mine", "--features"]) == 0
    (path := FOLDER / "knn.features.csv").write_text("annotated")
    assert (main(["export", "mine", "--features"]), path.read_text()) == (1, "annotated")
    assert "name a file with -o" in capsys.readouterr().err
    assert main(["export", "mine", "--features", "-o", str(path)]) == 0
    assert path.read_text().startswith("function,")


@pytest.mark.parametrize("has_store", [True, False])
def test_a_report_from_before_the_ledger_is_kept_as_an_earlier_one(run, has_store):
    run("knn").with_suffix(".copy").unlink()
    (FOLDER / own_files.LEDGER).unlink()
    (FOLDER / "knn.pdf").write_text("edited")
    if has_store:
        with pytest.raises(InputError, match=r"knn\.pdf"):
            run("rf")
        (FOLDER / "knn.pdf").unlink()
    else:
        shutil.rmtree("results/store/report")
    run("rf")
    assert (FOLDER / "earlier/1/knn.pdf").read_text() == ("a figure" if has_store else "edited")
