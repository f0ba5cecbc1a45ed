import shutil
from pathlib import Path

import pytest

from optscape.cli import main
from optscape.core import locks
from optscape.pipeline.running import runner, runs
from optscape.pipeline.store.publish import RECEIPT


def stored():
    return {str(path.relative_to("results/store")) for path in Path().glob("results/store/*/*/")}


def names(plan):
    return set(map(str, plan.jobs.values()))


@pytest.fixture
def published(lab, planned):
    """Leaves what a run does that `clean` looks at: each job's folder, and the report's receipt."""

    def publish(name, *overrides):
        plan = planned(*lab.NAMING, *overrides)
        for job in plan.jobs.values():
            job.freeze()
        shutil.rmtree(folder := Path("results", name), ignore_errors=True)
        folder.mkdir(parents=True)
        (folder / f"{RECEIPT}{plan.report.hash}").touch()
        return plan

    return publish


def test_it_lists_by_default_and_removes_only_what_no_result_uses(published, capsys):
    old, new = published("a", "model.k=1"), published("a", "model.k=2")
    kept = published("archive/b", "seed=1")
    Path("results/store/fit/my notes").mkdir()
    everything = stored()
    assert main(["clean"]) == 0
    listed = {line.partition("results/store/")[2] for line in capsys.readouterr().out.splitlines()}
    assert {name.partition("/")[0] for name in listed} == {"fit", "score", "report"}
    assert (listed, stored()) == (names(old) - names(new), everything)
    assert main(["clean", "--delete"]) == 0
    assert stored() == names(new) | names(kept) | {"fit/my notes"}


def test_an_unfinished_run_and_a_running_job_keep_theirs(published):
    stopped, orphan = published("a"), published("b", "seed=1")
    for name in "ab":
        shutil.rmtree(f"results/{name}")
    runs.register(Path("results/a/receipt"), [], [], [*names(stopped)]).close()
    with locks.acquire(orphan.scores[0].folder / runner.LOCK):
        assert main(["clean", "--delete"]) == 0
    assert stored() == names(stopped) | {str(orphan.scores[0])}


def test_it_keeps_what_another_project_with_the_same_store_uses(published, monkeypatch):
    kept = published("a")
    runs.register(Path("results/a/receipt"), [], [], []).close()
    Path("other/results").mkdir(parents=True)
    Path("other/results/store").symlink_to(Path("results/store").resolve())
    monkeypatch.chdir("other")
    assert main(["clean", "--delete"]) == 0
    assert stored() == names(kept)


def test_it_removes_nothing_when_it_cannot_tell_what_a_result_uses(published, capsys):
    published("a").scores[0].spec.write_text('{"inp')
    everything = stored()
    assert main(["clean", "--delete"]) == 1
    assert "job.json is damaged" in capsys.readouterr().err
    assert stored() == everything


def test_in_an_empty_folder_both_commands_say_so_and_make_nothing(lab, capsys):
    assert (main(["clean", "--delete"]), main(["status"])) == (0, 1)
    assert "no run was started here" in capsys.readouterr().err
    assert not Path("results").exists()
