"""Jobs that start as forks of one process."""

import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from optscape.pipeline.running import preloads, runner, runs
from optscape.pipeline.running.launcher import Launcher, Request

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only on Linux are jobs forks")

# Each of these is added to the user's module.
WITNESS = """
if "IN_JOB" in os.environ:
    import numpy, sys
    LOG_LEFT_OPEN = open(f"open-{os.getpid()}.txt", "w")
    LOG_LEFT_OPEN.write(f"{numpy.random.random()} {'pandas' in sys.modules}")
"""
BUSY = """
if "IN_JOB" in os.environ:
    print("said by the job")
    ballast = b"1" * 300 * 2**20
    del ballast
    while time.process_time() < 0.7:
        pass
"""
ORPHAN = """
if "IN_JOB" in os.environ:
    Path("orphan").touch()
    if not os.fork():
        _wait(Path("go").exists)
        os._exit(0)
"""


@pytest.fixture
def launcher(lab):
    (launcher := Launcher()).start(["pandas", "one that fails"])
    yield launcher
    Path("go").touch()
    launcher.stop(at_once=False)


@pytest.fixture
def fits(lab, planned):
    """Freezes the fits of a study, after adding some code to the user's module."""

    def freeze(*overrides, code=""):
        with Path("lab.py").open("a") as module:
            module.write(code)
        jobs = [job for job in planned(*lab.NAMING, *overrides).jobs.values() if job.rule == "fit"]
        for job in jobs:
            for other in job.upstream:
                runner.make(other)
            job.freeze()
        return jobs

    return freeze


def request(job, fork=True):
    files = (str(job.folder / name) for name in ("data.h5", "job.log", runs.BENCHMARK))
    return Request(*files, os.environ | {"IN_JOB": "1"}, fork)


def test_forks_make_the_same_artefacts(launcher, fits):
    jobs = fits("model.k=1,3")
    expected = [runner.make(job).read_bytes() for job in jobs]
    for job in jobs:
        runner.discard(job.folder)
        assert launcher.run(request(job))
    assert [job.output.read_bytes() for job in jobs] == expected


def test_forks_share_libraries_but_no_random_state_and_flush_a_plug_ins_files(launcher, fits):
    jobs = fits("model.k=1,2,3", code=WITNESS)
    assert all(launcher.run(request(job, fork)) for job, fork in zip(jobs, (True, True, False), strict=True))
    draws, preloaded = zip(*(path.read_text().split() for path in Path().glob("open-*.txt")), strict=True)
    assert (len(set(draws)), sorted(preloaded)) == (3, ["False", "True", "True"])


@pytest.mark.parametrize("fork", [True, False])
def test_the_log_and_the_benchmark_are_those_of_the_job(capfd, launcher, fits, fork):
    [job] = fits(code=BUSY)
    launcher.stop(at_once=True)
    launcher.start([])  # Only now is the output captured.
    assert launcher.run(request(job, fork))
    assert "said by the job" in capfd.readouterr().err
    used = runs.usage_of(job.folder)
    assert used["cpu_seconds"] >= 0.7
    assert 300 < used["peak_mb"] < 1000
    assert launcher.run(request(job, fork))  # It now has nothing to do.
    assert (runs.usage_of(job.folder), (job.folder / "job.log").read_text()) == (used, "said by the job\n")


@pytest.mark.parametrize("fault", ["raise", "die"])
def test_a_job_that_fails_is_reported_without_waiting_for_its_workers(lab, launcher, fits, fault):
    [job] = fits(f"model.fault={fault}", code=ORPHAN)
    with ThreadPoolExecutor() as threads:
        assert not threads.submit(launcher.run, request(job)).result(timeout=60)
    assert Path("orphan").exists()
    assert len({entry["pid"] for entry in lab.fits()}) == 1


def test_stopping_at_once_drops_the_waiting_jobs_and_a_dead_server_is_replaced(launcher, fits):
    [job] = fits()
    os.kill(launcher._server.pid, signal.SIGSTOP)  # as if it were still importing
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(launcher.run, request(job))
        with pytest.raises(TimeoutError):
            waiting.result(timeout=0.2)
        launcher.stop(at_once=True)
        assert not waiting.result(timeout=60)
    assert not job.output.exists()
    launcher.start([])
    assert launcher.run(request(job))


def test_only_what_jobs_share_is_preloaded(plan):
    def shared(*overrides):
        return set(preloads.shared_by(plan("scale=smoke", *overrides).jobs.values()))

    forest, network = shared("model=rf"), shared("model=mlp")
    assert {"sklearn", "skops"} <= forest - network
    assert {"torch", "torch.optim", "optscape.models.mlp.Mlp"} <= network - forest
    assert {"scipy", "pandas", "numba", "optscape.pipeline.stages.fit.Fit"} <= forest & network
    assert "matplotlib" not in forest | network, "only the report draws"
