"""Fits on two GPUs. A stand-in for torch reports them, and the fits log which one they were given."""

import tempfile
import threading
from collections import Counter

import pytest

from optscape.core.errors import InputError
from optscape.pipeline.running import demands, devices
from optscape.pipeline.running.placement import Hardware, Placement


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

    def fit(name, slots):
        with devices.lease("ab", slots, 2) as gpu:
            order.append((name, gpu))

    large, late = (
        threading.Thread(target=fit, args=("large", 2)),
        threading.Thread(target=fit, args=("late", 1)),
    )
    with devices.lease("ab", 1, 2) as first:
        with devices.lease("ab", 1, 2) as second:
            assert first != second
            for thread in (large, late):
                thread.start()
                thread.join(0.5)
            assert not order
        large.join(), late.join()
    assert dict(order)["large"] == second


@pytest.mark.parametrize(
    ("visible", "found"), [(None, tuple("01234567")), ("GPU-1f, 2", ("GPU-1f", "2")), ("", ())]
)
def test_the_visible_devices_are_honoured(lab, monkeypatch, visible, found):
    monkeypatch.setenv("PYTHONPATH", str(lab.with_gpus()))
    monkeypatch.setattr(devices, "torch_has_cuda", lambda: True)
    monkeypatch.delenv(devices.VISIBLE, raising=False) if visible is None else monkeypatch.setenv(
        devices.VISIBLE, visible
    )
    assert devices.local_gpus() == found
    assert Placement.here(Hardware(device="cpu"), trains=True).gpus == ()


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
            if demands.networks(job.stage):
                slots[job.rule, job.name.split("-")[0]] = placement.of(job.stage)["slots"]
            else:
                assert placement.of(job.stage) == {"device": "cpu"}
    assert slots == {
        ("pretrain", "deep_ela"): 4,
        ("fit", "contour_combined"): 2,
        ("learn", "opt2vec_9"): 1,
        ("fit", "opt2vec_9"): 1,
    }
