"""Fitness maps, clouds and contour plots."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.decomposition import PCA

from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.core.rows import Case
from optscape.probes.grid import Grid
from optscape.problems.bbob import Bbob
from optscape.representations.cloud import Cloud
from optscape.representations.colours import coloured_points
from optscape.representations.contour import Contour
from optscape.representations.maps import FitnessMap
from optscape.representations.point_kernels import neighbours
from optscape.representations.points import random_symmetry

COLOURS = ("linear", "log", "rank", "linear_misfit", "separable_misfit", "quadratic_misfit")


def batch(x, y, low=0.0, high=4.0):
    x = np.array(x, dtype=float)
    return Batch(
        x[None], np.array(y, dtype=float)[None, :, None], np.tile([low, high], (x.shape[1], 1)), None
    )


def drawn(representation, sample, rng=None):
    return representation.render(representation.transform(sample), rng)[0]


def picture(**pixels):
    """A white 4×4 map with some pixels set, named as r<row>c<column>."""
    image = np.ones((4, 4))
    for name, value in pixels.items():
        image[int(name[1]), int(name[3])] = value
    return image


# Scaled, y is 0.5, 0, 0.25 and 1. The first two points share a pixel in the first two variables.
SAMPLE = batch([[0.5, 1.5, 3.5], [0.1, 1.9, 0.5], [4, 0, 2.5], [2.5, 2.5, 2.5]], [30, 10, 20, 50])
PAIRS = [
    picture(r1c0=0, r0c3=0.25),
    picture(r3c0=0.5, r0c0=0, r2c3=0.25),
    picture(r3c1=0.5, r0c1=0, r2c0=0.25),
]


def test_mc_has_a_channel_per_pair_and_leaves_the_rest_of_its_45_empty():
    image = drawn(FitnessMap(projection="mc", pixels=4), SAMPLE)
    np.testing.assert_array_equal(image, PAIRS + [picture()] * 42)


def test_rmc_is_the_mean_of_the_pairs():
    np.testing.assert_allclose(drawn(FitnessMap(pixels=4), SAMPLE), [np.mean(PAIRS, axis=0)], atol=1e-6)


def test_the_distance_map_has_rank_across_and_distance_from_the_best_down():
    # From the best point, the others lie 0.69, 0.44 and 0.46 of the box's diagonal away.
    expected = picture(r0c0=0, r2c1=0.25, r1c2=0.5)
    np.testing.assert_array_equal(drawn(FitnessMap(projection="distance", pixels=4), SAMPLE), [expected])


@pytest.mark.parametrize("projection", ["pca", "pca_func"])
@pytest.mark.parametrize("seed", range(3))
def test_pca_maps_put_each_point_where_scikit_learn_does(projection, seed):
    rng = np.random.default_rng(seed)
    x, y = rng.random((30, 4)) * [4, 3, 2, 1], rng.permutation(30) / 29
    components = PCA(2).fit_transform(x / 4 if projection == "pca" else np.column_stack([x / 4, y]))
    cells = np.minimum((components - components.min(axis=0)) / np.ptp(components, axis=0) * 8, 7).astype(int)
    expected = np.ones((8, 8))
    np.minimum.at(expected, (cells[:, 1], cells[:, 0]), y)
    np.testing.assert_allclose(
        drawn(FitnessMap(projection=projection, pixels=8), batch(x, y))[0], expected, atol=1e-6
    )


@pytest.mark.parametrize(
    "representation",
    [
        FitnessMap(projection=name, pixels=8, colours=COLOURS)
        for name in ("pca", "pca_func", "mc", "rmc", "distance")
    ]
    + [Cloud(colours=COLOURS), Cloud(tokens=7, p=0.5)],
)
def test_point_order_and_the_units_of_y_change_nothing_and_degenerate_samples_work(representation):
    rng = np.random.default_rng(0)
    x, y, order = rng.uniform(0, 4, (40, 3)), rng.integers(9, size=40), rng.permutation(40)
    expected = drawn(representation, batch(x, y))
    np.testing.assert_allclose(
        drawn(representation, batch(x[order], 1e6 * y[order] + 1e3)), expected, atol=1e-5
    )
    assert np.isfinite(drawn(representation, batch(np.ones((2, 3)), [5, 5]))).all()
    with pytest.raises(InputError, match="finite"):
        representation.transform(batch(x[:2], [1, np.nan]))


def test_each_misfit_is_black_where_its_model_is_exact():
    x = np.random.default_rng(0).uniform(0, 4, (60, 3))
    for exact, y in enumerate([x @ [1, 2, 3], x**2 @ [1, 2, 3], x[:, 0] * x[:, 2], np.sin(9 * x[:, 0])]):
        means = coloured_points(batch(x, y), COLOURS[3:])[1][0].mean(axis=0)
        assert (means[:exact] > 0.5).all()
        assert (means[exact:] == 0).all()


@pytest.mark.parametrize(("p", "radius"), [(2, np.inf), (1, np.inf), (0.5, np.inf), (2, 0.3)])
def test_neighbours_agree_with_scipy(p, radius):
    x = np.random.default_rng(0).random((50, 3))
    distances = cdist(x, x, "minkowski", p=p)
    order = np.argsort(distances, axis=1)[:, 1:6]
    expected = np.where(np.take_along_axis(distances, order, axis=1) < radius, order, np.arange(50)[:, None])
    np.testing.assert_array_equal(neighbours(x[None], 5, float(p), radius)[0], expected)


def test_a_token_holds_its_point_and_the_way_to_its_neighbour():
    tokens = drawn(Cloud(k=1, variables=3), batch([[0, 0], [4, 4], [1, 0]], [7, 9, 8]))
    assert tokens[0].tolist() == [1, -1, -1, 0, -1, 0.5, 0, 0, 1]


def test_augmentation_keeps_distances_and_reaches_every_symmetry():
    x = np.tile(np.random.default_rng(0).random((5, 2)), (200, 1, 1))
    varied = random_symmetry(x, np.random.default_rng(1))
    assert len(np.unique(varied, axis=0)) == 8
    for sample in varied[:10]:
        np.testing.assert_allclose(cdist(sample, sample), cdist(x[0], x[0]))


def test_the_grid_spans_two_random_variables_and_charges_every_point():
    problem, planes = Bbob().problem(1, 5), set()
    for repetition in range(60):
        [grid] = Grid(side=3).observe(problem, Case(1, 5, 1, 0, repetition), seed=0)
        plane = np.flatnonzero(grid.x[0].any(axis=0))
        assert grid.x[0][:, plane].tolist() == [[a, b] for b in (-5, 0, 5) for a in (-5, 0, 5)]
        planes.add(tuple(plane))
    assert (len(planes), grid.rows["evaluations"].tolist()) == (10, [9])


def test_a_contour_plot_has_the_bands_that_matplotlib_fills():
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    [grid] = Grid(side=200).observe(Bbob().problem(21, 2), Case(21, 2, 1, 0, 0), seed=0)
    field = grid.y.reshape(200, 200)
    canvas = FigureCanvasAgg(figure := Figure((2, 2), dpi=900))
    greys = [str(level / 15) for level in range(16)]
    axes = figure.add_axes((0, 0, 1, 1), frameon=False, xlim=(-0.5, 199.5), ylim=(199.5, -0.5))
    axes.contourf(field, np.linspace(field.min(), field.max(), 17), colors=greys)
    axes.set_axis_off()
    canvas.draw()
    ours = Contour(pixels=200).transform(grid)[0]
    assert (ours == np.asarray(canvas.buffer_rgba())[4::9, 4::9, 0]).mean() > 0.95
    halved = drawn(Contour(pixels=100), grid)
    assert np.abs(halved - ours.reshape(100, 2, 100, 2).mean(axis=(1, 3)) / 255).mean() < 0.01
