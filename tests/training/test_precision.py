"""Networks without convolutions or attention, under `mixed_precision=always`."""

import numpy as np
import pytest
import torch

from optscape.models import set_network
from optscape.training import loop
from optscape.training.layers import Dropout, perceptron
from optscape.training.settings import Training


@pytest.fixture(autouse=True)
def any_processor_has_bfloat16(monkeypatch):
    monkeypatch.setattr(loop, "has_bfloat16", lambda: True)


@pytest.mark.parametrize(
    ("mixed", "kind"), [("always", torch.bfloat16), (True, torch.float32), (False, torch.float32)]
)
def test_a_perceptron_trains_in_bfloat16_only_when_told_to(mixed, kind):
    x, seen = loop.tensor(np.random.default_rng(0).normal(size=(64, 3))), set()

    def loss(network, rows):
        output = network(x[rows])
        seen.add((network.training, output.dtype))
        return (output[:, 0] - x[rows, 0].abs()).square().mean()

    rows, settings = loop.Losses(64, loss), Training(epochs=20, batch_size=16, lr=0.02, mixed_precision=mixed)
    state = loop.train(lambda: perceptron([3, 32, 1], dropout=0.1), rows, rows, settings, seed=0)
    assert seen == {(True, kind), (False, torch.float32)}
    assert state["history"][:, 1].min() < 0.03


@pytest.mark.parametrize("rate", [0.1, 0.5, 0.9])
def test_dropout_in_bfloat16_drops_its_share_at_every_place_and_keeps_the_mean(rate):
    torch.manual_seed(0)
    with torch.autocast("cpu"):
        output = Dropout(rate)(torch.ones(40_001, 5, dtype=torch.bfloat16)).float().flatten()
    dropped = (output[:-1] == 0).view(-1, 4).numpy()
    np.testing.assert_allclose(dropped.mean(axis=0), rate, atol=0.01)
    np.testing.assert_allclose(np.corrcoef(dropped.T), np.eye(4), atol=0.02)
    assert output.mean().item() == pytest.approx(1, abs=0.03)


def test_the_set_network_learns_the_same_in_bfloat16():
    rng, labels = np.random.default_rng(0), np.arange(64) % 3
    blocks = (rng.normal(size=(64, 8, 5)) + np.eye(5)[labels, None]).astype(np.float32)
    rows = blocks, np.full(64, 3), labels
    full, mixed = (
        set_network.fit(rows, rows, 3, 16, Training(epochs=15, lr=0.01, mixed_precision=mixed), 0)["history"]
        for mixed in (False, "always")
    )
    assert full[-1, 0] < 0.7 * full[0, 0]
    assert not np.array_equal(mixed, full)
    np.testing.assert_allclose(mixed, full, rtol=0.03)
