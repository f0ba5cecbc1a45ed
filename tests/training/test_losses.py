import numpy as np
import pytest
import torch
from sklearn.metrics import mean_gamma_deviance

from optscape.training.losses import gamma_deviance


def test_the_gamma_deviance_is_scikit_learns_and_least_at_the_mean():
    true, predicted = np.random.default_rng(0).normal(size=(2, 50))
    found = gamma_deviance(torch.tensor(predicted), torch.tensor(true), unit=2.0)
    assert 2 * found.item() == pytest.approx(mean_gamma_deviance(np.exp(2 * true), np.exp(2 * predicted)))
    at_the_mean = torch.tensor(np.log(np.exp(true).mean()), requires_grad=True)
    gamma_deviance(at_the_mean, torch.tensor(true)).backward()
    assert at_the_mean.grad.item() == pytest.approx(0, abs=1e-12)
