"""Failing methods, damaged artefacts, full disks and rival runs."""

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import h5py
import pandas as pd
import pytest

from optscape.cli import main
from optscape.core.errors import InputError
from optscape.pipeline import store
from optscape.pipeline.running import runner, runs
from optscape.pipeline.store import records

# As Cray's file systems answer.
NO_FLOCK = """
import fcntl, pathlib
def flock(*_):
    pathlib.Path("refused").touch()
    raise OSError(524, "Unknown error 524")
fcntl.flock = flock
"""


def only(plan, rule, label=""):
    return next(job for job in plan.jobs.values() if job.rule == rule and job.name.startswith(label))


def status(capsys):
    assert main(["status"]) == 0
    text = capsys.readouterr().out
    return text, {
        stage: tuple(map(int, counts.split()))
        for stage, counts in re.findall(r"^(\w+)((?: +\d+){4}) ", text, re.MULTILINE)
    }


def test_failing_methods_leave_the_others_and_a_second_run_is_refused(lab, capsys):
    study = (*lab.NAMING, "model.fault=wait,raise,die", "--cores", "3")
    run = lab.start(*study)
    lab.wait(run, lambda: run.log.read_text().count("Error in rule") == 2 and len(lab.fits()) == 5)
    text, counts = status(capsys)
    assert "quickstart: running" in text
    assert (counts["probe"], counts["fit"], counts["score"]) == ((1, 0, 0, 0), (0, 1, 2, 0), (0, 0, 0, 3))
    assert re.search(r"running fit/\S*wait\S*: for 0:0\d:\d\d on \S+, cpu", text)

    assert re.search(
        r"error: the run 'quickstart' \(process \d+ on .*\) is writing", lab.run(*study, status=1)
    )
    assert main(["clean", "--delete"]) == 0
    assert "Removed 0 unused" in capsys.readouterr().err
    Path("go").touch()

    log, page = lab.finish(run, status=1), Path("results/quickstart/report.html").read_text()
    assert [
        name.rpartition("=")[2] for name in pd.read_csv("results/quickstart/scores.csv")["method"].unique()
    ] == ["wait]"]
    for said in (log, status(capsys)[0]):
        assert re.search(r"fit/\S*raise\S*( failed)?: ZeroDivisionError: <b>on request</b>", said)
        assert re.search(r"fit/\S*die\S*( failed)?: killed without a message", said)
    for words in ("2 of its experiments failed", "ZeroDivisionError: &lt;b&gt;on request", "killed without"):
        assert words in page
    assert "quickstart: failed" in status(capsys)[0]


def test_ctrl_c_is_no_failure_and_a_forced_rule_redoes_nothing_that_follows_from_equal_bytes(lab, capsys):
    study = (*lab.NAMING, "model.fault=wait")
    run = lab.start(*study)
    lab.wait(run, lab.fits)
    os.killpg(run.pid, signal.SIGINT)
    assert "Stopped. The same command carries on" in lab.finish(run, status=1)
    assert "quickstart: stopped" in status(capsys)[0]

    Path("go").touch()
    lab.run(*study)
    fits, before = lab.fits(), {path: path.read_text() for path in Path().glob("results/store/*/*/*.jsonl")}
    assert "(Rule: fit_network)" in lab.run(*study, "--forcerun", "represent")
    assert lab.fits() == fits
    assert {path.parts[2] for path, text in before.items() if path.read_text() != text} == {"represent"}


def test_a_whole_study_runs_on_a_file_system_without_locks(lab):
    (site := lab.folder.parent / "site").mkdir()
    (site / "sitecustomize.py").write_text(NO_FLOCK)
    lab.environment["PYTHONPATH"] = os.pathsep.join([str(site), os.environ.get("PYTHONPATH", "")])
    assert "The report is" in lab.run(*lab.NAMING)
    assert Path("refused").exists()


def test_a_report_can_be_made_whichever_experiments_failed(lab, planned):
    plan = planned(*lab.TINY, "model=nearest", "seed=0,1")
    entries = [(entry.method, entry.experiment.seed) for entry in plan.study.entries]
    folder = runner.make(plan.report_without({entries.index(("single_best", 1)): "no luck"})).parent
    assert len(pd.read_csv(folder / "scores.csv").groupby(["method", "seed"])) == len(entries) - 1
    assert "no luck" in (folder / "report.html").read_text()


def test_runs_may_overlap_unless_they_share_an_unfinished_job(lab):
    with runs.register(Path("results/a/receipt"), [], [], ["probe/x", "fit/a"]):
        runs.register(Path("results/b/receipt"), [], [], ["fit/b"]).close()
        with pytest.raises(InputError, match=r"'a' .* has yet to finish 1 jobs .* probe/x"):
            runs.register(Path("results/b/receipt"), [], [], ["probe/x", "fit/b"])
    runs.register(Path("results/b/receipt"), [], [], ["probe/x", "fit/b"]).close()


def test_a_job_that_outlived_its_run_and_is_started_again_is_done_once(lab, planned):
    fit = only(planned(*lab.NAMING, "model.fault=wait"), "fit")
    for job in fit.upstream:
        runner.make(job)
    fit.freeze()
    twins = [subprocess.Popen([sys.executable, "-m", "optscape.pipeline", fit.output]) for _ in range(2)]
    lab.wait(twins[0], lab.fits)
    Path("go").touch()
    assert [twin.wait() for twin in twins] == [0, 0]
    assert len({entry["pid"] for entry in lab.fits()}) == 1


def truncate(job, other):
    os.truncate(job.output, job.output.stat().st_size // 2)


def overwrite(job, other):
    shutil.copyfile(other.output, job.output)


def overwrite_the_folder(job, other):
    for name in (store.DATA, records.RECORD):
        shutil.copy2(other.folder / name, job.folder)


def edit(job, other):
    with h5py.File(job.output, "r+") as file:
        file["fold0/state/costs"][0, 0] += 1


def edit_and_hide(job, other):
    before = job.output.stat()
    edit(job, other)
    os.utime(job.output, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize("damage", [truncate, overwrite, overwrite_the_folder, edit, edit_and_hide])
def test_a_job_refuses_a_damaged_input_and_the_next_run_remakes_it(lab, planned, damage):
    plan = planned(*lab.NAMING, "seed=0,1")
    (fit, other), score = (job.inputs["fit"][0] for job in plan.scores), plan.scores[0]
    whole, _ = runner.make(fit).read_bytes(), runner.make(other)
    damage(fit, other)
    score.freeze()
    with pytest.raises(InputError, match="is damaged or gone: run the same command again"):
        runner.run(score.folder)
    assert not score.output.exists()
    runner.make(score)
    assert fit.output.read_bytes() == whole


def test_the_same_command_repairs_the_store_and_repeats_nothing_that_is_whole(lab, planned):
    plan = planned(*lab.NAMING, "model.k=1,3")
    scores = runner.make(plan.report).with_name("scores.csv")
    expected, fits = scores.read_text(), len(lab.fits())
    truncate(only(plan, "represent"), None)
    overwrite(*plan.scores)
    scores.write_text(expected.replace("0.", "1."))
    os.utime(only(plan, "probe").output)
    assert lab.run(*lab.NAMING, "model.k=1,3").count("is damaged, and is made again") == 3
    assert (lab.scores(), len(lab.fits())) == (expected, fits)


def test_what_was_made_from_an_input_that_came_out_differently_is_made_again(lab, planned):
    fit = only(planned(*lab.NAMING), "fit")
    whole, rows = runner.make(fit).read_bytes(), fit.inputs["rows"][0]
    with h5py.File(rows.output, "r+") as file:  # as a network's output would on another device
        file["values"][...] = file["values"][()] * 1.001
    records.seal(rows.folder, rows.output, [job.folder for job in rows.upstream])
    assert runner.make(fit).read_bytes() != whole


def test_a_users_file_that_is_edited_after_planning_stops_the_job(lab, planned):
    Path("notes.txt").write_text("planned")
    fit = only(planned(*lab.NAMING, "model.notes=notes.txt"), "fit")
    Path("notes.txt").write_text("edited")
    with pytest.raises(InputError, match=r"notes.txt was edited after the run was planned"):
        runner.make(fit)


FILL_THEN_FREE = """
mount -t tmpfs -o size=1m tmpfs "$1"
for room in 0 4 12 24 40; do
  rm -f "$1"/*; cp job.json "$1"
  head -c $((room * 1024)) /dev/zero > "$1/.room"; cat /dev/zero > "$1/.filler" 2> /dev/null; rm "$1/.room"
  "$0" -m optscape.pipeline "$1/data.h5"; echo "status $? and $(ls "$1" | grep -c data.h5) artefacts"
  rm "$1/.filler"
done
"$0" -m optscape.pipeline "$1/data.h5" && cp "$1/data.h5" recovered.h5
"""


@pytest.mark.parametrize("rule", ["probe", "fit"])
def test_a_full_disk_is_named_and_leaves_no_artefact(lab, planned, as_root, rule):
    as_root("mount")
    job = only(planned(*lab.NAMING), rule)
    whole = runner.make(job).read_bytes()
    shutil.copy(job.spec, ".")
    command = ["unshare", "--mount", "sh", "-c", FILL_THEN_FREE, sys.executable, job.folder]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stdout.splitlines() == ["status 1 and 0 artefacts"] * 5, done.stderr
    assert [line[:23] for line in done.stderr.splitlines()] == ["error: the disk is full"] * 5, done.stderr
    assert Path("recovered.h5").read_bytes() == whole
