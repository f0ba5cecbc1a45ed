"""Fits on two GPUs. A stand-in for torch reports them, and the fits log which one they were given."""

import subprocess
import sys
import tempfile
import threading
from collections import Counter
from contextlib import ExitStack, contextmanager

import pytest

from optscape.core.errors import InputError
from optscape.pipeline.running import resources, runner, runs
from optscape.pipeline.running.placement import Hardware, Placement
from optscape.training import gpus, leases


def test_fits_spread_over_both_and_neither_is_overbooked_though_a_holder_is_killed(lab):
    lab.with_gpus()
    lab.environment["CUDA_VISIBLE_DEVICES"] = "3,5"
    # Each fit waits until four are under way, so the second four need the slot of the one that died.
    sweep = (
        "model.k=range(1,9)",
        "model.crowd=4",
        "split.folds=3",
        "train.instances=5",
        "train.only_further=true",
    )
    log = lab.run(*lab.NAMING, *sweep, "fits_per_gpu=2", "--cores", "8", "--until", "fit_network", status=1)
    assert "Networks train on GPU 3, 5" in log
    assert log.count("failed: killed without a message") == 1
    busy, most = Counter(), Counter()
    for fit in lab.fits():
        busy[fit["CUDA_VISIBLE_DEVICES"]] += 1 if fit["event"] == "start" else -1
        most |= busy
        assert (fit["OPTSCAPE_DEVICE"], fit["OMP_NUM_THREADS"], fit["NUMBA_NUM_THREADS"]) == (
            "cuda",
            "1",
            "1",
        )
    assert most == {"3": 2, "5": 2}
    assert Counter(fit["CUDA_VISIBLE_DEVICES"] for fit in lab.fits() if fit["event"] == "end") == {
        "3": 4,
        "5": 4,
    }


def test_a_large_fit_waits_for_a_whole_gpu_and_small_ones_cannot_overtake_it(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    order = []

    @contextmanager
    def lease(slots):
        with ExitStack() as stack:
            yield leases.lease("ab", slots, 2, stack)

    def fit(name, slots):
        with lease(slots) as gpu:
            order.append((name, gpu))

    large, late = (
        threading.Thread(target=fit, args=("large", 2)),
        threading.Thread(target=fit, args=("late", 1)),
    )
    with lease(1) as first:
        with lease(1) as second:
            assert first != second
            for thread in (large, late):
                thread.start()
                thread.join(0.5)
            assert not order
        large.join(), late.join()
    assert dict(order)["large"] == second


@pytest.mark.parametrize(
    ("variables", "found", "reason"),
    [
        ({}, list("01234567"), ""),
        ({gpus.VISIBLE: "GPU-1f, 2"}, ["GPU-1f", "2"], ""),
        ({gpus.VISIBLE: ""}, [], "hides every GPU"),
        ({gpus.VISIBLE: "3,5", "OLD_GPUS": "3"}, ["5"], "GPU 3 cannot be used (CUDA error: no kernel image"),
        ({gpus.VISIBLE: "3", "OLD_DRIVER": "1"}, [], "driver on your system is too old"),
    ],
)
def test_only_visible_gpus_that_work_are_found(lab, monkeypatch, variables, found, reason):
    lab.with_gpus()
    monkeypatch.setattr(gpus, "torch_has_cuda", lambda: True)
    monkeypatch.delenv(gpus.VISIBLE, raising=False)
    for name, value in (variables | {"PYTHONPATH": lab.environment["PYTHONPATH"]}).items():
        monkeypatch.setenv(name, value)
    names, why = gpus.find_gpus()
    assert (names, bool(why)) == (found, bool(reason))
    assert reason in why


def test_a_run_whose_gpu_does_not_work_says_why_and_hides_it_from_its_jobs(lab):
    lab.with_gpus()
    lab.environment |= {gpus.VISIBLE: "0", "OLD_GPUS": "0"}
    log = lab.run(*lab.NAMING, "--until", "fit_network")
    assert "Networks train on the CPU: GPU 0 cannot be used (CUDA error: no kernel image" in log
    assert {(fit["OPTSCAPE_DEVICE"], fit[gpus.VISIBLE]) for fit in lab.fits()} == {("cpu", "")}


def test_a_job_that_a_cluster_gives_a_gpu_that_does_not_work_uses_the_cpu(lab, planned):
    [fit] = (job for job in planned(*lab.NAMING).jobs.values() if job.rule == "fit")
    for job in fit.upstream:
        runner.make(job)
    fit.freeze(Placement(Hardware(), scheduled=True).of(fit.stage))
    lab.with_gpus()
    environment = lab.environment | {gpus.VISIBLE: "0", "OLD_GPUS": "0"}
    command = [sys.executable, "-m", "optscape.pipeline", fit.output]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert "trains on the CPU: its GPU cannot be used (CUDA error: no kernel image" in done.stderr
    assert lab.fits()[0]["OPTSCAPE_DEVICE"] == runs.usage_of(fit.folder)["device"] == "cpu"


def test_asking_for_cuda_where_there_is_none_is_an_error_before_any_job(lab):
    lab.environment["CUDA_VISIBLE_DEVICES"] = ""
    log = lab.run(*lab.NAMING, "device=cuda", status=1)
    assert "error: device=cuda, but" in log
    assert "Traceback" not in log
    assert not list(lab.folder.glob("results/store/*/*/data.h5"))


@pytest.mark.parametrize("wrong", ["device=gpu", "device=cpu,cuda", "fits_per_gpu=0"])
def test_a_wrong_setting_is_named(wrong):
    with pytest.raises(InputError, match=wrong.partition("=")[0]):
        Hardware.split_off(["model=rf", wrong])


def test_a_gpu_goes_to_the_jobs_that_train_a_network_and_to_no_others(plan):
    placement = Placement(Hardware(), ("0",))
    slots = {}
    for overrides in (
        ["study=contour", "methods=[deep_ela_knn,contour_combined]"],
        ["study=opt2vec", "methods=[opt2vec_9]"],
        ["model=rf"],
    ):
        for job in plan("scale=smoke", *overrides).jobs.values():
            if resources.networks(job.stage):
                slots[job.rule, job.name.split("-")[0]] = placement.of(job.stage)["slots"]
            else:
                assert placement.of(job.stage) == {"device": "cpu"}
    assert slots == {
        ("pretrain", "deep_ela"): 4,
        ("fit", "contour_combined"): 2,
        ("learn", "opt2vec_9"): 1,
        ("fit", "opt2vec_9"): 1,
    }
