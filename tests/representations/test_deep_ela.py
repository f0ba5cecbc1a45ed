from dataclasses import replace

import numpy as np
import pytest

from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.representations.deep_ela.representation import DeepEla
from optscape.representations.deep_ela.tokens import tokens


@pytest.mark.parametrize(("size", "weights"), [("medium", 2_263_296), ("large", 9_189_888)])
def test_the_encoders_have_as_many_weights_as_the_authors(size, weights):
    assert sum(part.numel() for part in DeepEla(size=size).encoder().parameters()) == weights


def test_a_token_is_a_standardised_row_and_the_offsets_to_its_neighbours():
    x, y = np.array([[[0.0], [1], [5]]]), np.array([[[7.0], [3], [5]]])
    first = tokens(x, y, slots=2, k=2, stride=1, rng=np.random.default_rng(0))[0, 0].reshape(2, 2, 2)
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


def test_the_medium_size_refuses_six_variables():
    DeepEla(size="medium").check(5)
    with pytest.raises(InputError, match="up to 5-D"):
        DeepEla(size="medium").check(6)
