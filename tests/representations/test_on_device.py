"""What torch draws for a GPU, against what numpy and numba draw. Torch runs on the CPU here."""

import numpy as np
import pytest
import torch

from optscape.core.probe import Batch
from optscape.representations.cloud import Cloud
from optscape.representations.contour import Contour
from optscape.representations.maps import FitnessMap

DRAWN = [
    *(FitnessMap(projection=name, pixels=12) for name in ("pca", "pca_func", "rmc", "distance")),
    FitnessMap(projection="mc", pixels=12, variables=6, colours=["linear", "rank"]),
    FitnessMap(projection="rmc", pixels=40, colours=["log", "rank"]),
    Cloud(),
    Cloud(k=2, tokens=17, delta_max=0.3, colours=["linear", "rank"], variables=5),
]


@pytest.mark.parametrize("representation", DRAWN)
@pytest.mark.parametrize("dimension", [2, 5])
@pytest.mark.parametrize("seed", [None, 3])
def test_maps_and_clouds_agree_and_leave_the_stream_at_the_same_place(representation, dimension, seed):
    rng = np.random.default_rng(dimension)
    x = rng.uniform(size=(7, 100, dimension))
    x[:, 0], x[:, 1] = 0, 1  # the corners, which lie on the edge of the last pixel
    batch = Batch(x, rng.lognormal(size=(7, 100, 1)), np.tile([0.0, 1.0], (dimension, 1)), None)
    values, streams = representation.transform(batch), [seed and np.random.default_rng(seed) for _ in "ab"]
    expected = representation.render(values, streams[0])
    drawn = representation.render_on_device(torch.as_tensor(values), streams[1]).numpy()
    assert drawn.dtype == expected.dtype
    np.testing.assert_allclose(drawn, expected, atol=1e-6)
    assert seed is None or streams[0].random() == streams[1].random()


@pytest.mark.parametrize("seed", [None, 3])
def test_contours_agree(seed):
    values = np.random.default_rng(0).integers(256, size=(30, 6, 6), dtype=np.uint8)
    drawn = Contour().render_on_device(torch.as_tensor(values), seed and np.random.default_rng(seed)).numpy()
    np.testing.assert_array_equal(drawn, Contour().render(values, seed and np.random.default_rng(seed)))
