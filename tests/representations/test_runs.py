"""The representations of populations and of whole runs."""

from dataclasses import replace

import numpy as np
import pytest

from optscape.core.probe import Batch
from optscape.core.rows import Case
from optscape.probes.history import RunHistory
from optscape.problems.cec.cec2014 import Cec2014
from optscape.representations.autoencoder import Autoencoder
from optscape.representations.dynamorep import DynamoRep
from optscape.representations.trajectory.representation import RunStatistics
from optscape.training.loop import PREFIX


def history(function, dimension=10, iterations=40, config=0):
    problem = Cec2014().problem(function, dimension)
    [batch] = RunHistory(iterations=iterations).observe(
        problem, Case(function, dimension, 1, config, 0), seed=0
    )
    return batch


def statistics(batch):
    return RunStatistics().transform(batch)[0]


@pytest.mark.parametrize(("function", "dimension"), [(1, 10), (9, 10), (12, 30), (17, 10), (23, 10)])
def test_trajectory_ignores_order_translation_and_the_units_of_y(function, dimension):
    batch, rng = history(function, dimension, 200), np.random.default_rng(function)
    size = batch.population
    individuals = rng.permuted(np.arange(batch.x.shape[1]).reshape(-1, size), axis=1).ravel()
    x = batch.x[:, individuals][..., rng.permutation(dimension)] + rng.uniform(-50, 50, dimension)
    moved = replace(batch, x=x, y=37.0 * batch.y[:, individuals] - 1234)
    assert np.isfinite(statistics(batch)).mean() > 0.4
    np.testing.assert_allclose(statistics(moved), statistics(batch), atol=0.02)


def test_trajectory_has_one_length_for_any_dimension_and_any_length_of_run():
    lengths = {len(statistics(history(1, d, iterations))) for d in (2, 10, 50) for iterations in (2, 200)}
    assert len(lengths) == 1


@pytest.mark.parametrize(
    "y", [np.zeros(20), np.arange(20.0), np.full(20, np.inf), np.r_[np.inf, np.arange(19.0)]]
)
@pytest.mark.parametrize("spread", [0, 1])
def test_collapsed_populations_and_failed_evaluations_give_no_infinity(y, spread):
    x = spread * np.random.default_rng(0).random((1, 20, 2))
    values = statistics(Batch(x, y[None, :, None], np.tile([0.0, 1.0], (2, 1)), None, population=10))
    assert not np.isinf(values).any()
    assert np.isfinite(values).any()


def test_trajectory_finds_the_conditioning_of_a_quadratic():
    from optscape.representations.trajectory.fits import FULL_FEATURES, full_fit, standardised

    rng = np.random.default_rng(0)
    x, rotation = rng.random((200, 3)), np.linalg.qr(rng.normal(size=(3, 3)))[0]
    out = np.empty(FULL_FEATURES)
    full_fit(*standardised(x), (x @ rotation) ** 2 @ [0.5, 5, 500], out)
    # No residual, convex, and Hessian eigenvalues of 1, 10 and 1,000.
    assert out[0] < -7
    assert out[[1, 2, 3, -1]] == pytest.approx([1, 1, -1, 2], abs=1e-3)


def test_dynamorep_lists_each_iterations_statistics_and_repeats_the_last():
    batch = history(4, iterations=3)
    values = DynamoRep(iterations=5).transform(batch)[0]
    second = np.column_stack([batch.y[0], batch.x[0]])[10:20]
    np.testing.assert_allclose(
        values[1], [second.mean(0), second.std(0), second.min(0), second.max(0)], rtol=1e-6
    )
    np.testing.assert_array_equal(values[4], values[2])


def test_the_autoencoder_has_the_papers_widths_and_learns_to_reconstruct():
    rng = np.random.default_rng(0)
    populations = rng.random((3, 10, 11))[rng.integers(3, size=300)].astype(np.float32)
    autoencoder = Autoencoder(size=9, epochs=60, batch_size=50, lr=0.01)
    state = autoencoder.fit(populations[:250], populations[250:], seed=0)
    shapes = [value.shape for name, value in state.items() if name.startswith(PREFIX) and value.ndim == 2]
    assert shapes == [(31, 110), (9, 31), (31, 9), (110, 31)]
    errors = autoencoder.squared_errors(state, populations)
    np.testing.assert_allclose(
        errors, ((autoencoder.decode(state, populations) - populations) ** 2).mean((1, 2)), atol=1e-6
    )
    assert errors.max() < 0.005
    assert len(np.unique(autoencoder.encode(state, populations).round(3), axis=0)) == 3
