import itertools
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from scipy import optimize, stats
from scipy.spatial.distance import pdist, squareform
from threadpoolctl import threadpool_limits

from optscape import features
from optscape.core.errors import InputError
from optscape.representations.ela.bandwidth import sheather_jones

pytestmark = pytest.mark.filterwarnings("error")

SHAPES = [(1, 1), (1, 3), (2, 1), (2, 2), (3, 2), (10, 10), (21, 1), (40, 3), (30, 30), (101, 5)]


def awkward(size, dimension, seed=0):
    """One batch of samples: plain, tied, duplicated, degenerate, huge and tiny."""
    rng = np.random.default_rng(seed)
    x, y = rng.uniform(-5, 5, (size, dimension)), rng.normal(size=size)
    lattice = rng.integers(0, 3, x.shape).astype(float)
    outlier = np.where(np.arange(size) == 0, 1e300, y)
    points = [x, lattice, x[rng.integers(0, size, size)], x * 0 + 0.1, x[:, :1] + 0 * x]
    points += [np.where(np.arange(dimension) == 0, 5.0, x), 50 + x * 1e-13, x * 1e300, x * 1e-320]
    values = [y, y.round(), y * 0 + 0.1, y * 0, np.sign(y) * 1.7e308, y * 1e-320, outlier]
    return map(np.array, zip(*itertools.product(points, values), strict=True))


def matrix(found):
    return np.array(list(found.values())).T


def sample(size=120, dimension=3, seed=0):
    x = np.random.default_rng(seed).uniform(-5, 5, (size, dimension))
    return x, (x**2 + 5 * np.sin(2 * x)).sum(1)


@pytest.mark.parametrize(("size", "dimension"), SHAPES)
def test_neither_row_order_nor_batch_changes_a_bit(size, dimension):
    x, y = awkward(size, dimension)
    x.flags.writeable = y.flags.writeable = False
    together = matrix(features(x, y))
    assert not np.isinf(together).any()
    order = np.random.default_rng(1).permutation(size)
    alone = [matrix(features(a[order], b[order])) for a, b in zip(x, y, strict=True)]
    np.testing.assert_array_equal(alone, together)


def test_chunks_and_threads_change_no_bit():
    x, y = map(np.array, zip(*(sample(500, 10, seed) for seed in range(12)), strict=True))
    with threadpool_limits(2):
        together = matrix(features(x, y))
    with threadpool_limits(1):
        np.testing.assert_array_equal(matrix(features(x[::-1], y[::-1]))[::-1], together)


def test_arguments_are_unchanged():
    x, y = sample()
    frame, series = pd.DataFrame(x, columns=["a", "b", "c"]), pd.Series(y, name="cost")
    features(x, y)
    features(frame, series)
    for given in ((x, y), (frame, series)):
        for array, original in zip(given, sample(), strict=True):
            np.testing.assert_array_equal(array, original)
    assert (list(frame), series.name) == (["a", "b", "c"], "cost")


@pytest.mark.parametrize(
    "convert",
    [
        lambda x, y: (x.tolist(), y.tolist()),
        lambda x, y: (pd.DataFrame(x), pd.DataFrame({"y": y})),
        lambda x, y: (pd.DataFrame(x).convert_dtypes(), pd.Series(y).convert_dtypes()),
        lambda x, y: (x.astype(int), y.astype(int)),
        lambda x, y: (x.astype(np.float32), y.astype(np.float32)),
        lambda x, y: (np.asfortranarray(x), y[:, None]),
    ],
)
def test_any_array_like_will_do(convert):
    x, y = (np.round(100 * values) for values in sample())
    found = features(*convert(x, y))
    assert all(type(value) is float for value in found.values())
    np.testing.assert_equal(found, features(x, y))


def test_an_empty_batch_gives_empty_columns():
    assert matrix(features(np.empty((0, 20, 2)), np.empty((0, 20)))).shape == (0, 61)


@pytest.mark.parametrize(
    ("x", "y", "message"),
    [
        ([[0.0], [np.inf]], [1, 2], "X is inf in row 1 "),
        (np.zeros((2, 3, 1)), [[1, 2, 3], [1, 2, np.nan]], "y is nan in row 2 of sample 1"),
        ([[0], [1]], [1, None], "y is nan in row 1"),
        ([[0], [1]], np.ma.array([1, 2], mask=[True, False]), "y is nan in row 0"),
        (np.zeros((5, 2)), np.zeros(4), r"shape \(5,\), not \(4,\)"),
        (np.zeros((5, 2)), np.zeros((5, 2)), "one value for each point"),
        (np.zeros(5), np.zeros(5), "reshape"),
        ([[1, 2], [3]], [1, 2], "X must be a rectangular array"),
        ([[1], [2]], ["low", "high"], "y must be a rectangular array of real numbers"),
        ([[1], [2]], [1j, 2], "real numbers"),
        (np.zeros((0, 2)), [], "at least one point"),
        (np.zeros((20_001, 1)), np.zeros(20_001), "limit of 20,000"),
        (np.zeros((2, 1001)), np.zeros(2), "limit of 1,000"),
        (np.broadcast_to(0.0, (20_000, 90)), np.zeros(20_000), "16,290 terms"),
    ],
)
def test_bad_input_is_refused_with_its_cause(x, y, message):
    with pytest.raises(InputError, match=message):
        features(x, y)


@pytest.mark.parametrize("factor", [2.0**-900, 2.0**900])
def test_huge_and_tiny_y_lose_nothing(factor):
    x, y = sample()
    plain, scaled = features(x, y), features(x, y * factor)
    for name, value in plain.items():
        if name.endswith(("intercept", "coef.min", "coef.max", "fd_cov", "fitness_mean", "fitness_std")):
            assert scaled[name] == value * factor
        elif not name.startswith("ic.") and not name.endswith("cov_init"):
            assert scaled[name] == value


@pytest.mark.parametrize(("size", "dimension"), [(2, 2), (3, 1), (10, 10), (60, 2), (203, 7)])
def test_dispersion_matches_the_full_distance_matrix(size, dimension):
    x, y = sample(size, dimension)
    for points in (x, x.round(), np.sign(x), np.where(np.arange(size)[:, None] == 0, 1e9, x * 1e-3)):
        found, best, everyone = features(points, y), pdist(points[y <= np.quantile(y, 0.25)]), pdist(points)
        for statistic in (np.mean, np.median):
            expected = statistic(best) - statistic(everyone) if len(best) else np.nan
            assert found[f"disp.diff_{statistic.__name__}_25"] == pytest.approx(expected, nan_ok=True)


@pytest.mark.parametrize("size", [5, 20, 64])
def test_nbc_matches_its_definition_where_distances_tie(size):
    rng = np.random.default_rng(size)
    x, y = rng.permutation(list(np.ndindex(8, 8)))[:size], np.sort(rng.normal(size=size))
    distances = squareform(pdist(x)) + np.diag(np.full(size, np.inf))
    to_better = np.where(y[None] < y[:, None], distances, np.inf)[1:]
    nearest = distances.min(1)
    followers = np.bincount(to_better.argmin(1), minlength=size)
    found = features(x, y)
    assert found["nbc.nn_nb.mean_ratio"] == pytest.approx(
        nearest.sum() / (nearest[0] + to_better.min(1).sum())
    )
    assert found["nbc.nb_fitness.cor"] == pytest.approx(np.corrcoef(followers, y)[0, 1])


def test_a_redundant_variable_changes_no_classifier():
    x, y = sample()
    plain = features(x, y)
    for extra in (np.full(len(x), 0.3), x[:, 0] - 2 * x[:, 1]):
        found = features(np.column_stack([x, extra]), y)
        assert all(found[name] == plain[name] for name in plain if name.startswith("ela_level"))


def test_a_design_with_two_levels_fits_what_it_can():
    # x² is constant here, so the quadratic terms add nothing to the fit.
    x = np.array(list(itertools.product((-1.0, 1.0), repeat=5)))
    found = features(x, x[:, 0] + 2 * x[:, 1] * x[:, 2])
    assert found["ela_meta.lin_w_interact.adj_r2"] == pytest.approx(1)
    assert found["ela_meta.quad_simple.adj_r2"] == pytest.approx(1 - 0.8 * 31 / 21)


@pytest.mark.parametrize("distribution", [stats.norm(), stats.gamma(3), stats.dweibull(3)])
def test_the_bandwidth_solves_sheather_and_jones_equation(distribution):
    size = 300
    y = np.sort(distribution.rvs(size, random_state=0))
    scale = min(y.std(ddof=1), stats.iqr(y) / 1.349)

    def roughness(order, width):
        u = (y[:, None] - y) / width
        hermite = np.polynomial.HermiteE.basis(order)(u)
        return abs((hermite * stats.norm.pdf(u)).sum()) / (size * (size - 1) * width ** (order + 1))

    ratio = roughness(4, 1.24 * scale * size ** (-1 / 7)) / roughness(6, 1.23 * scale * size ** (-1 / 9))

    def excess(h):
        return (2 * np.sqrt(np.pi) * size * roughness(4, 1.357 * ratio ** (1 / 7) * h ** (5 / 7))) ** -0.2 - h

    # The kernel puts the values into 1,000 bins first.
    assert sheather_jones(y, scale) == pytest.approx(optimize.brentq(excess, 0.03, 1), rel=0.01)


@pytest.mark.parametrize(
    ("counts", "peaks"), [((500,), 1), ((250, 250), 2), ((300, 100, 100), 3), ((490, 10), 2), ((497, 3), 1)]
)
def test_a_mode_counts_above_one_percent_of_the_mass(counts, peaks):
    y = np.concatenate(
        [8 * i + stats.norm.ppf((np.arange(n) + 0.5) / n) / (1 + 9 * (n < 50)) for i, n in enumerate(counts)]
    )
    for factor in (1e-6, 1, 1e6):
        assert features(np.zeros((500, 1)), y * factor)["ela_distr.number_of_peaks"] == peaks


def test_memory_does_not_hold_the_distance_matrix():
    features(*sample())
    x, y = sample(4000, 2)
    tracemalloc.start()
    try:
        features(x, y)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 4000**2
