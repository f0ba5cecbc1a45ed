import numpy as np
import pytest
import torch

from optscape.core.errors import InputError
from optscape.training.loop import Losses, restore, train
from optscape.training.losses import cost_sensitive
from optscape.training.settings import Training


def test_the_loss_is_equation_2():
    rng = np.random.default_rng(0)
    logits, costs = torch.tensor(rng.normal(size=(50, 12))), torch.tensor(rng.lognormal(size=(50, 12)))
    labels = torch.nn.functional.one_hot(costs.argmin(dim=1), 12)
    expected = ((labels - logits.softmax(dim=1)).abs() * costs).sum(dim=1).mean()
    assert cost_sensitive(logits, costs).item() == pytest.approx(expected.item())


def test_any_mix_of_tied_solvers_has_no_loss():
    assert cost_sensitive(torch.tensor([[3.0, 1.0, -99.0]]), torch.tensor([[1.0, 1.0, 500.0]])) < 1e-9


def scalar():
    layer = torch.nn.Linear(1, 1)
    torch.nn.init.zeros_(layer.bias)
    return layer


def pull_to(goal):
    return Losses(8, lambda network, rows: (network.bias[0] - goal) ** 2)


def test_the_epoch_with_the_least_validation_loss_is_kept_and_patience_ends_training():
    before = torch.random.get_rng_state()
    state = train(scalar, pull_to(10), pull_to(1), Training(lr=0.1, epochs=200, patience=5), seed=0)
    assert torch.equal(before, torch.random.get_rng_state())
    assert restore(scalar(), state).bias.item() == pytest.approx(1, abs=0.06)
    assert len(state["history"]) == state["history"][:, 1].argmin() + 6


def test_the_last_epoch_can_be_kept_instead():
    state = train(scalar, pull_to(3), pull_to(1), Training(lr=0.1, epochs=200, keep="last"), seed=0)
    assert restore(scalar(), state).bias.item() == pytest.approx(3, abs=0.01)


def test_a_loss_that_is_never_finite_is_an_error():
    with pytest.raises(InputError, match="not finite"):
        train(scalar, pull_to(np.inf), pull_to(1), Training(), seed=0)


def test_clipping_keeps_adam_moving_after_huge_gradients():
    def reached(**settings):
        cliff = Losses(8, lambda network, rows: 1e4 * (1 - network.bias[0]).relu() - network.bias[0])
        state = train(scalar, cliff, Losses(0, cliff.of), Training(lr=0.1, epochs=50, **settings), seed=0)
        return restore(scalar(), state).bias.item()

    assert reached() < 2.5
    assert reached(max_gradient_norm=1) == pytest.approx(5, abs=0.01)
