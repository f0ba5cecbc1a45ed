from dataclasses import replace

import numpy as np
import pytest
import torch

from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.problems.generated import random_values, usable
from optscape.representations.deep_ela import pretraining
from optscape.representations.deep_ela.representation import DeepEla
from optscape.representations.deep_ela.tokens import neighbourhoods, tokens


@pytest.mark.parametrize(("size", "weights"), [("medium", 2_263_296), ("large", 9_189_888)])
def test_the_encoders_have_as_many_weights_as_the_authors(size, weights):
    assert sum(part.numel() for part in DeepEla(size=size).encoder().parameters()) == weights


def test_a_token_is_a_standardised_row_and_the_offsets_to_its_neighbours():
    x, y = np.array([[[0.0], [1], [5]]]), np.array([[[7.0], [3], [5]]])
    first = tokens(x, y, neighbourhoods(x, 2, 1), 2, np.random.default_rng(0))[0, 0].numpy().reshape(2, 2, 2)
    # Variables and objectives keep to their own halves, in different slots.
    assert (first[0] != 0).sum(axis=0).tolist() == (first[0] != 0).sum(axis=1).tolist() == [1, 1]
    expected = [[-2 / x.std(), 2 / y.std()], [1 / x.std() / 2**0.5, -4 / y.std() / 2**0.5]]
    np.testing.assert_allclose(first.sum(axis=2), expected, rtol=1e-6)


def test_training_lowers_the_loss_and_features_ignore_units_order_and_the_batch():
    settings = DeepEla(
        size="medium",
        width=16,
        blocks=1,
        functions=256,
        epochs=5,
        batch_size=32,
        lr=0.005,
        points_per_dimension=10,
    )
    state = settings.pretrain(seed=0)
    assert state["history"][-1, 0] < state["history"][0, 0] - 0.3
    rng = np.random.default_rng(0)
    x, order = rng.random((3, 50, 2)), rng.permutation(50)
    batch = Batch(x, np.sin(9 * x).sum(axis=2, keepdims=True), None, None)
    features = settings.apply(state, batch)
    assert features.shape == (3, 24)
    moved = replace(batch, x=10 * x[2:, order] - 5, y=1e3 * batch.y[2:, order] + 7)
    np.testing.assert_allclose(settings.apply(state, moved), features[2:], atol=1e-5)


@pytest.mark.parametrize("count", [1, 300])
def test_functions_drawn_together_are_usable_and_nearly_all_different(count):
    rng = np.random.default_rng(count)
    x = rng.uniform(-5, 5, (100, 3)).astype(np.float32)
    values = random_values(count, np.vstack([x, x[:1]]), rng)
    assert values.shape == (count, 101)
    assert usable(values).all()
    np.testing.assert_allclose(values[:, 0], values[:, -1], rtol=1e-3, atol=1e-2)
    alike = np.abs(np.atleast_2d(np.corrcoef(values))) > 0.9999
    assert (alike.sum(axis=1) == 1).mean() > 0.9


def test_a_batch_in_parts_has_the_same_gradient_and_keeps_few_activations(monkeypatch):
    settings = DeepEla(size="medium", width=64, blocks=2)
    views = list(pretraining.paired_views(32, settings.architecture, 10, np.random.default_rng(0)))

    def step():
        torch.manual_seed(0)
        network, kept = pretraining.Contrastive(settings.encoder().eval(), 24, 0.05), []
        with torch.autograd.graph.saved_tensors_hooks(lambda t: kept.append(t.numel()) or t, lambda t: t):
            network(*views).backward()
        return network.encoder.layers[0].weight.grad, sum(kept)

    whole, activations = step()
    monkeypatch.setattr(pretraining, "_TOKENS_AT_ONCE", 5 * views[0].shape[1])
    in_parts, few = step()
    torch.testing.assert_close(in_parts, whole, atol=1e-4, rtol=1e-3)
    assert few < activations / 10


def test_the_medium_size_refuses_six_variables():
    DeepEla(size="medium").check(5)
    with pytest.raises(InputError, match="up to 5-D"):
        DeepEla(size="medium").check(6)
