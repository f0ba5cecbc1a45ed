"""Jobs that start as forks of one process."""

import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from optscape.core import locks
from optscape.pipeline.running import launcher, preloads, runner

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the launcher")

# Stands in for Snakemake: it starts the launcher, says where that is, and lives until its input ends.
HOST = f"""
import os, sys
from optscape.pipeline.running import launcher
launcher.start(sys.argv[1:])
print(os.environ[{launcher.ADDRESS!r}], flush=True)
sys.stdin.read()
"""
WITNESS = """
import numpy
LOG_LEFT_OPEN = open(f"open-{os.getpid()}.txt", "w")
LOG_LEFT_OPEN.write(f"{numpy.random.random()} {os.getppid()}")
"""
ORPHAN = """
if os.environ.get("WITH_ORPHAN"):
    Path("orphan").touch()
    if not os.fork():
        _wait(Path("go").exists)
        os._exit(0)
"""


@pytest.fixture
def command(lab):
    """Starts a job's command, beside a launcher that has imported these libraries."""
    hosts = {}

    def start(job, libraries=("pandas",), **variables):
        if libraries not in hosts:
            words = [sys.executable, "-c", HOST, *libraries]
            host = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
            hosts[libraries] = host, host.stdout.readline().strip()
        environment = os.environ | {launcher.ADDRESS: hosts[libraries][1]} | variables
        words = [sys.executable, "-m", "optscape.pipeline", job.output]
        # Tests that run in the background of a shell inherit an ignored SIGINT.
        hear = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        return subprocess.Popen(words, env=environment, preexec_fn=hear)

    start.host = lambda: hosts[("pandas",)][0].pid
    yield start
    Path("go").touch()
    for host, _ in hosts.values():
        host.communicate(timeout=60)


def fits(plan, **placement):
    jobs = [job for job in plan.jobs.values() if job.rule == "fit"]
    for job in jobs:
        for other in job.upstream:
            runner.make(other)
        job.freeze(placement)
    return jobs


def test_forks_make_the_same_artefacts_flush_a_plug_ins_files_and_share_no_random_state(
    lab, planned, command
):
    jobs = fits(planned(*lab.NAMING, "model.k=1,3"))
    expected = [runner.make(job).read_bytes() for job in jobs]
    assert [runner.discard(job.folder) or command(job).wait() for job in jobs] == [0, 0]
    assert [job.output.read_bytes() for job in jobs] == expected

    with Path("lab.py").open("a") as module:
        module.write(WITNESS)
    assert [command(job).wait() for job in fits(planned(*lab.NAMING, "model.k=1,3"))] == [0, 0]
    draws, parents = zip(*(path.read_text().split() for path in Path().glob("open-*.txt")), strict=True)
    assert (len(set(draws)), len(set(parents))) == (2, 1)
    assert parents[0] != str(os.getpid())


def test_killing_the_command_ends_its_fork(lab, planned, command):
    [job] = fits(planned(*lab.NAMING, "model.fault=wait"))
    waiting = command(job)
    waiting.log = job.spec
    lab.wait(waiting, lab.fits)
    assert lab.fits()[0]["pid"] != waiting.pid
    waiting.send_signal(signal.SIGKILL)
    waiting.wait()
    with locks.attempt(job.folder / runner.LOCK, seconds=30):
        assert not job.output.exists()


def test_a_command_does_not_wait_for_the_workers_of_a_fork_that_died(lab, planned, command):
    with Path("lab.py").open("a") as module:
        module.write(ORPHAN)
    [job] = fits(planned(*lab.NAMING, "model.fault=die"))
    assert command(job, WITH_ORPHAN="1").wait(timeout=60) == 1
    assert Path("orphan").exists()


def test_ctrl_c_while_the_launcher_is_busy_starts_no_job(lab, planned, command):
    first, second = fits(planned(*lab.NAMING, "model.k=1,3"))
    assert command(first).wait() == 0
    server = int(Path(f"/proc/{command.host()}/task/{command.host()}/children").read_text())
    os.kill(server, signal.SIGSTOP)
    waiting = command(second)
    while not any("socket" in str(path.resolve()) for path in Path(f"/proc/{waiting.pid}/fd").iterdir()):
        time.sleep(0.02)
    waiting.send_signal(signal.SIGINT)
    try:
        assert waiting.wait(timeout=60) == 130
    finally:
        os.kill(server, signal.SIGCONT)
    runner.discard(first.folder)
    assert command(first).wait() == 0
    assert not second.output.exists()


def test_a_later_run_in_the_same_process_does_not_get_the_earlier_launcher(lab, planned):
    [job] = fits(planned(*lab.NAMING))
    launcher.start([])
    stale = dict(os.environ)
    launcher.stop()
    assert launcher.ADDRESS not in os.environ
    process = subprocess.Popen([sys.executable, "-m", "optscape.pipeline", job.output], env=stale)
    assert (process.wait(), lab.fits()[0]["pid"]) == (0, process.pid)


@pytest.mark.parametrize("fault", ["raise", "die"])
def test_a_fork_that_fails_fails_its_command_and_is_not_tried_again(lab, planned, command, fault):
    [job] = fits(planned(*lab.NAMING, f"model.fault={fault}"))
    assert (process := command(job)).wait() == 1
    assert len({entry["pid"] for entry in lab.fits()} | {process.pid}) == 2


@pytest.mark.parametrize(
    ("placement", "settings"),
    [({"device": "cuda"}, {}), ({}, {"OMP_NUM_THREADS": "2"}), ({}, {"libraries": ("one that fails",)})],
    ids=["on a GPU", "with more threads", "without a launcher"],
)
def test_other_jobs_run_in_their_own_process(lab, planned, command, placement, settings):
    [job] = fits(planned(*lab.NAMING), **placement)
    assert (process := command(job, **settings)).wait() == 0
    assert {entry["pid"] for entry in lab.fits()} == {process.pid}


def test_only_libraries_that_jobs_share_are_preloaded(plan):
    def libraries(*overrides):
        return set(preloads.shared_by(plan("scale=smoke", *overrides).jobs.values()))

    assert libraries("model=rf") == {"scipy", "pandas", "sklearn", "skops", "numba"}
    assert libraries("model=mlp") == {"scipy", "pandas", "torch", "training", "numba"}
