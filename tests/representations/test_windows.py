import numpy as np
import pytest
import torch

import optscape
from optscape.core.rows import Case
from optscape.models.modules.resnet import encoder
from optscape.models.resnet import Resnet
from optscape.probes.windows import Windows
from optscape.representations.windows import ContourWindows

PROBLEM = optscape.problem("biobjective", "MMF8")


def observe(repetition, **settings):
    [batch] = Windows(**settings).observe(PROBLEM, Case(22, 2, 1, 0, repetition), seed=0)
    return batch


def test_windows_are_a_tenth_of_the_box_and_spread_evenly_within_it():
    from scipy.stats import kstest

    batch = observe(0, side=3, windows=400)
    low, high = PROBLEM.bounds.T
    unit = (batch.x[0].reshape(400, 9, 2) - low) / (high - low)
    assert np.ptp(unit, axis=1) == pytest.approx(0.1)
    assert 0 <= unit.min() < unit.max() <= 1
    assert kstest(unit.min(axis=1).ravel() / 0.9, "uniform").pvalue > 0.01
    assert np.array_equal(batch.y[0], PROBLEM(batch.x[0]))
    assert batch.rows["evaluations"].tolist() == [3600]
    assert not np.isin(observe(1, side=3).x, batch.x).any()


def test_each_plot_shows_its_own_objective_in_its_own_window():
    batch, windows = observe(0, side=20), ContourWindows(pixels=20, levels=256)
    [plots] = windows.render(windows.transform(batch))
    assert plots.shape == (2, 5, 20, 20)
    for objective, window in np.ndindex(2, 5):
        y = PROBLEM(batch.x[0, 400 * window : 400 * (window + 1)])[:, objective]
        assert plots[objective, window].ravel() == pytest.approx((y - y.min()) / np.ptp(y), abs=0.005)


def test_the_encoder_is_resnet_18():
    # The usual 11,689,512 weights, less the layer for ImageNet's 1,000 classes.
    network = encoder(3, Resnet().width, Resnet().blocks)
    assert sum(weights.numel() for weights in network.parameters()) == 11_689_512 - 513_000
    assert network[:-2](torch.zeros(1, 3, 224, 224)).shape == (1, 512, 7, 7)


@pytest.mark.parametrize("joining", ["combined", "separate", "paired"])
@pytest.mark.parametrize("shape", [(2, 5, 16, 16), (5, 16, 16)])
def test_every_plot_counts_and_only_for_its_own_row(joining, shape):
    torch.manual_seed(0)
    network = Resnet(joining=joining, width=4).build(shape, 7)
    images = torch.rand(3, *shape, requires_grad=True)
    assert network(images, torch.full((3,), 2.0)).shape == (3, 7)
    network.eval()(images, torch.full((3,), 2.0))[1].sum().backward()
    used = images.grad.abs().sum(dim=(-1, -2)).flatten(1) > 0
    assert used.all(dim=1).tolist() == used.any(dim=1).tolist() == [False, True, False]


@pytest.mark.parametrize(("pixels", "stride"), [(64, 2), (128, 4), (300, 9)])
def test_a_longer_stride_skips_no_pixel_and_keeps_the_later_layers_small(pixels, stride):
    first, images = encoder(1, 2, [1], stride)[0][0], torch.rand(1, 1, pixels, pixels, requires_grad=True)
    (maps := first(images)).square().sum().backward()
    assert maps.shape[-1] <= 34
    assert (images.grad != 0).all()


@pytest.mark.parametrize("joining", ["combined", "separate"])
def test_training_reorders_the_windows_of_both_objectives_alike(joining):
    torch.manual_seed(0)
    network, seen = Resnet(joining=joining, width=4, blocks=[1]).build((2, 3, 8, 8), 7), []
    network.encoder.eval()
    network.head.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0]))
    network(torch.rand(1, 1, 3, 8, 8).expand(50, 2, -1, -1, -1), torch.full((50,), 2.0))
    first, second = seen[0].chunk(2, dim=1)
    assert torch.allclose(first, second, atol=1e-5)
    assert len(first.round(decimals=3).unique(dim=0)) == 6
