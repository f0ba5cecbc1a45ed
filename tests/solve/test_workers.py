"""Asynchronous runs, and workers that are lost: in processes, on Dask and under SLURM."""

import heapq
import json
import os
import random
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np
import psutil
import pytest

import optscape
from optscape.core.errors import InputError
from optscape.solve.asynchronous import AsynchronousRun
from optscape.solve.journal_file import read_journal

BOX = [(-5, 7), (-3, 4), (-6, 2)]
# Each call notes its process, its worker and its point, and when it has ended, its point again.
SIMULATOR = """echo $$ $PPID >> "$LOG/started"; sleep 0.05; echo $1 >> "$LOG/ended"; echo "cost = $1" """
SLOW = "--command", "sh sim.sh {a}", "--space=space.yaml", "--workdir=.", "--workers=2", "--asynchronous"


def rugged(x):
    return float(((x - 1) ** 2 - 3 * np.cos(5 * x)).sum())


def simulated(budget, stop_after=None, **settings):
    """Eight workers on a simulated clock, on which a point decides how long its call takes."""
    running, now, idle = [], 0.0, 0.0
    with AsynchronousRun(BOX, budget, workers=8, **settings) as run:
        while run.nfev != stop_after:
            for request in run.startable():
                duration = np.random.default_rng(request.x.view(np.uint32)).lognormal()
                heapq.heappush(running, (now + duration, request.number, request))
            if not running:
                break
            if run.left:  # Once every call has started, workers can only wait for the slowest.
                idle += (8 - len(running)) * (running[0][0] - now)
            now, _, request = heapq.heappop(running)
            run.answer(request, rugged(request.x))
            run.commit()
        return run.result(), 1 - idle / (8 * now), [request.x.tolist() for *_, request in running]


def test_asynchronous_workers_are_always_busy():
    results, busy, _ = zip(*(simulated(1500, seed=seed) for seed in range(3)), strict=True)
    assert ({result.nfev for result in results}, np.median(busy) > 0.95) == ({1500}, True)


def test_an_asynchronous_run_resumes_with_the_very_calls_that_were_cut_off(tmp_path):
    for stop_after in (5, 70, 200):
        result, _, cut_off = simulated(300, stop_after, journal=tmp_path / "run.csv")
        with AsynchronousRun(BOX, 300, workers=8, journal=tmp_path / "run.csv") as run:
            restarted = [request.x.tolist() for request in run.startable()]
            assert (len(restarted), [x for x in cut_off if x not in restarted]) == (8, [])
            assert run.result().spent == result.spent
    other = optscape.minimize(
        rugged, BOX, 203, seed=1, workers=8, asynchronous=True, journal=tmp_path / "run.csv"
    )
    assert (other.resumed, other.nfev, len(other.xs)) == (200, 203, 203)


def test_one_slow_call_holds_up_no_other():
    calls, others_are_done = iter(range(99)), threading.Event()

    def uneven(x):
        if (call := next(calls)) == 1:
            assert others_are_done.wait(60)
        elif call == 30:
            others_are_done.set()
        return rugged(x)

    assert optscape.minimize(uneven, BOX, 40, workers=2, asynchronous=True).nfev == 40


def test_asynchronous_calls_that_disturb_each_other_are_stopped():
    shared = {}

    def careless(x):
        shared["input"] = x
        time.sleep(0.02)
        return rugged(shared["input"])

    with pytest.raises(InputError, match="disturb each other"):
        optscape.minimize(careless, BOX, 400, workers=4, asynchronous=True)


def test_a_process_that_dies_costs_only_its_own_call(minimize):
    Path("fragile.py").write_text(
        "import os\ncost = lambda x: os._exit(1) if x[0] == 0.5 else (x[0] - 0.2) ** 2"
    )
    result = minimize("fragile:cost", "--bounds=0:1", "--budget=20", "--workers=2")
    assert (result["failures"], result["nfev"], result["x"]) == (1, 20, pytest.approx([0.2], abs=1e-3))


def test_a_dask_client_evaluates_each_repeat_anew():
    from distributed import Client

    with Client(processes=False, n_workers=1, threads_per_worker=3, dashboard_address=None) as client:
        settings = {"workers": 3, "executor": client, "noise": True}
        result = optscape.minimize(lambda x: x[0] + random.random(), [(0, 1)], 40, **settings)
    assert (len(set(result.ys)), len(np.unique(result.xs)) < 40) == (40, True)


@pytest.fixture
def log(minimize, tmp_path, monkeypatch):
    Path("sim.sh").write_text(SIMULATOR)
    Path("space.yaml").write_text("a: {low: 0, high: 1}\nb: {low: 0, high: 1}")
    monkeypatch.setenv("LOG", str(tmp_path))
    for name in ("started", "ended"):
        Path(name).touch()
    return lambda name: [line.split() for line in Path(name).read_text().splitlines()]


def test_kills_at_random_moments_lose_no_finished_evaluation_and_leave_no_process(log, processes):
    rng, words = random.Random(0), (*SLOW, "--budget=70", "--journal=run.csv")
    for kills, victim in enumerate(("run", "run", "dask run", "worker"), 1):
        before = len(log("started"))
        with processes.started(*words, *["--executor=dask"] * (victim != "run")) as run:
            processes.wait_for(lambda before=before: len(log("started")) > before + 7)
            time.sleep(rng.uniform(0, 0.1))
            family = [child.pid for child in psutil.Process(run.pid).children(recursive=True)]
            os.kill(int(log("started")[-1][1]) if victim == "worker" else run.pid, signal.SIGKILL)
            output = run.communicate()[0]
        pids = family + [pid for pid, _ in log("started")]
        processes.wait_for(lambda pids=pids: not any(map(processes.is_alive, pids)))
        # Besides a journal's checks, only the calls that were running at a kill can be missing.
        assert len(log("ended")) - len(read_journal(Path("run.csv")).rows) <= (2 + 2) * kills
    result = json.loads(output)
    assert (result["nfev"], result["failures"], result["fun"]) == (70, 0, 0)
    assert [path.name[:4] for path in Path("run-calls").iterdir()] == ["best"]


def test_calls_run_in_slurm_jobs_that_end_with_the_run(log, as_root):
    as_root("slurmctld", "slurmd", "sbatch", "munged", "ip")
    Path("sim.sh").write_text('echo $SLURM_JOB_ID >> "$LOG/started"; echo "cost = $1"')
    script = 'timeout 200 "$@" && while squeue -h | grep -q .; do sleep 0.2; done'
    words = sys.executable, "-m", "optscape", "minimize", *SLOW, "--budget=12", "--executor=slurm"
    within = Path(__file__).parents[1] / "cluster/with-slurm", "timeout", "230", "sh", "-c", script, "sh"
    output = subprocess.check_output([*within, *words, "--slurm=memory=1GB", "--slurm=interface=lo"])
    assert (json.loads(output)["nfev"], len(log("started")), all(log("started"))) == (12, 12, True)
