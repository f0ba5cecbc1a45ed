"""Networks away from the CPU: on a stand-in device everywhere, and on CUDA where there is a GPU."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

from optscape.core.errors import InputError
from optscape.training import device, gpus, loop
from optscape.training.settings import DEVICE, Training

needs_a_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU, and torch with CUDA")


def compared(folder, name):
    command = [sys.executable, Path(__file__).with_name("compare_devices.py"), name]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    assert {case.split()[1] for case in found} == {"fit", "learn", "pretrain"}
    drawn = {case.split()[0] for case, result in found.items() if result["drawn_on_device"]}
    assert drawn >= {"maps", "clouds", "contours"}
    return found.items()


def test_each_network_trains_and_resumes_on_a_stand_in_device_as_on_the_cpu(tmp_path):
    for case, losses in compared(tmp_path, "standin"):
        # Deep networks on a few rows soon magnify a difference in rounding.
        assert losses["device"][0] == pytest.approx(losses["cpu"][0], rel=1e-3), case
        assert losses["device"] == pytest.approx(losses["cpu"], rel=0.1), case
        assert losses["resumed"] == losses["device"], case


@needs_a_gpu
def test_each_network_trains_and_resumes_on_a_gpu(tmp_path):
    for case, losses in compared(tmp_path, "cuda"):
        # Dropout draws other numbers there, and some networks train in bfloat16.
        assert losses["device"] == pytest.approx(losses["cpu"], rel=0.5), case
        assert losses["resumed"] == pytest.approx(losses["device"], rel=0.05), case


def fitted(settings, seen=None):
    x = np.random.default_rng(0).normal(size=(32, 1, 4, 4))
    read = device.resident(x)

    def build():
        return torch.nn.Sequential(torch.nn.Conv2d(1, 1, 4), torch.nn.Flatten(0))

    def loss(network, rows):
        output = network(inputs := loop.tensor(read(rows)))
        if seen is not None:
            seen.add((network.training, output.dtype))
        return (output - inputs[:, 0, 0, 0]).square().mean()

    state = loop.train(build, loop.Losses(32, loss), loop.Losses(32, loss), settings, seed=0)
    return state, lambda: loop.infer(lambda rows: loop.restore(build(), state)(loop.tensor(x[rows])), 32)


@needs_a_gpu
@pytest.mark.parametrize("compiled", [False, True])
def test_weights_from_a_gpu_predict_the_same_on_the_cpu(monkeypatch, compiled):
    monkeypatch.setenv(DEVICE, "cuda")
    state, predict = fitted(Training(epochs=30, batch_size=8, lr=0.03, compiled=compiled))
    assert state["history"][:, 1].min() < 0.02
    on_gpu = predict()
    monkeypatch.setenv(DEVICE, "cpu")
    np.testing.assert_allclose(on_gpu, predict(), atol=0.01)


@pytest.mark.parametrize(("mixed", "training"), [(True, torch.bfloat16), (False, torch.float32)])
def test_mixed_precision_is_for_training_alone_and_keeps_full_weights(monkeypatch, mixed, training):
    monkeypatch.setattr(loop, "has_bfloat16", lambda: True)
    state, _ = fitted(Training(epochs=30, batch_size=8, lr=0.03, mixed_precision=mixed), seen := set())
    assert seen == {(True, training), (False, torch.float32)}
    assert state["network.0.weight"].dtype == np.float32
    assert state["history"][:, 1].min() < 0.02


def test_inputs_that_do_not_fit_or_that_vary_stay_on_the_host(monkeypatch):
    monkeypatch.setattr(device, "accelerated", lambda: True)
    monkeypatch.setattr(device, "has_room", lambda size: size <= 4 * 30)
    values, rows = np.arange(60.0).reshape(20, 3), np.array([7, 2])
    assert torch.equal(device.resident(values[:10])(rows), torch.tensor(values[rows]).float())
    assert isinstance(device.resident(values)(rows), np.ndarray)
    unknown = type(
        "Unknown", (), {"__getitem__": lambda self, rows: values[rows], "__len__": lambda self: 10}
    )
    assert isinstance(device.resident(unknown())(rows), np.ndarray)


def test_a_job_that_was_promised_cuda_does_not_fall_back(monkeypatch):
    monkeypatch.setenv(DEVICE, "cuda")
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(device, "gpu_fault", gpus.gpu_fault.__wrapped__)
    with pytest.raises(InputError, match=r"CUDA was asked for.*finds no GPU"):
        fitted(Training(epochs=1))


@pytest.mark.parametrize("algorithm", ["adam", "adamax"])
def test_training_on_the_cpu_does_not_initialise_cuda(monkeypatch, algorithm):
    def initialise(*_):
        raise AssertionError("CUDA was initialised")

    fitted(Training(epochs=1))  # Torch imports more on its first step, which must not see the mocks.
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.accelerator, "current_accelerator", lambda **_: torch.device("cuda"))
    monkeypatch.setattr(torch.accelerator, "current_stream", initialise)
    monkeypatch.setattr(torch.cuda, "is_current_stream_capturing", initialise)
    monkeypatch.setattr(torch.cuda, "_lazy_init", initialise)
    with pytest.raises(AssertionError, match="CUDA was initialised"):
        torch.optim.AdamW([torch.zeros(1)]).step()
    state, predict = fitted(Training(epochs=2, algorithm=algorithm))
    assert (len(state["history"]), len(predict())) == (2, 32)
