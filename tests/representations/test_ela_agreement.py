"""The features against pflacco: equal, except for the differences that docs/features.md lists."""

import cocoex
import numpy as np
import pytest
from scipy.spatial.distance import pdist
from scipy.stats import norm

from optscape import features
from optscape.representations.ela.names import NAMES

PEAKS, CORRELATION = "ela_distr.number_of_peaks", "fitness_distance.fd_correlation"


def named(*prefixes):
    return {name for name in NAMES if name.startswith(prefixes)}


def undefined(found, index=0):
    return {name for name in NAMES if np.isnan(found[name][index])}


def assert_agree(ours, theirs, but=()):
    for name in sorted(set(NAMES) - {PEAKS, CORRELATION, *but}):
        expected = np.where(np.isinf(theirs[name]), np.nan, theirs[name])
        np.testing.assert_allclose(ours[name], expected, rtol=1e-6, atol=1e-11, err_msg=name)


def rugged(batch, size, dimension, seed=0):
    x = np.random.default_rng(seed).uniform(-5, 5, (batch, size, dimension))
    return x, (x**2 + 5 * np.sin(2 * x) + x).sum(-1)


@pytest.mark.parametrize(
    ("dimension", "functions"), [(2, range(1, 25)), (5, (2, 6, 12, 16, 21)), (10, (10, 19, 23))]
)
def test_bbob_samples_agree(pflacco, dimension, functions):
    x = np.random.default_rng(dimension).uniform(-5, 5, (len(functions), 50 * dimension, dimension))
    y = np.array([cocoex.BareProblem("bbob", f, dimension, 1)(p) for f, p in zip(functions, x, strict=True)])
    ours, theirs = features(x, y), pflacco(x, y)
    for index, function in enumerate(functions):
        # f5 is linear, so its curvatures are rounding noise. f7 has plateaus, and pflacco cuts ties anywhere.
        skip = {5: ["ela_meta.quad_simple.cond"], 7: named("fitness_distance")}.get(function, ())
        assert_agree(*({name: found[name][index] for name in NAMES} for found in (ours, theirs)), but=skip)


def test_random_and_awkward_samples_agree(pflacco):
    rng = np.random.default_rng(1)
    x, y = rugged(6, 137, 3)
    y[0] = rng.normal(size=137)
    x[1] = x[1] * [1e-2, 1, 1e2] + [0, 30, -7]
    x[2] = x[2] @ rng.normal(size=(3, 3))
    x[3] = rng.normal(size=(137, 1)) + 0.05 * rng.normal(size=(137, 3))
    y[4] = 1e9 + 1e6 * np.exp(y[4] / 10)
    y[5] *= 1e-4
    ours = features(x, y)
    assert not undefined(ours)
    assert_agree(ours, pflacco(x, y))


def test_a_tie_for_the_best_value_agrees(pflacco):
    x, y = rugged(2, 120, 3)
    y = np.maximum(y, np.sort(y)[:, 5:6])
    assert_agree(features(x, y), pflacco(x, y), but=named("fitness_distance"))


def test_adjusted_r2_is_nan_without_a_spare_point(pflacco):
    # The 10% level also has fewer points than variables here, which leaves QDA's covariance singular.
    x, y = rugged(2, 100, 10)
    ours, theirs = features(x, y), pflacco(x, y)
    name = "ela_meta.quad_w_interact.adj_r2"
    assert theirs[name] == pytest.approx(1)
    assert undefined(ours) == {name}
    assert_agree(ours, theirs, but=[name])

    assert np.isnan(features(x[0, :11], y[0, :11])["ela_meta.lin_simple.adj_r2"])
    assert features(x[0, :12], y[0, :12])["ela_meta.lin_simple.adj_r2"] < 1


def test_a_population_has_nbc_and_the_coefficients_of_least_norm(pflacco):
    x, y = rugged(3, 10, 10)
    ours, theirs = features(x, y), pflacco(x, y)
    assert named("nbc") <= undefined(theirs)
    assert not named("nbc", "ic", "pca", "ela_distr") & undefined(ours)
    assert_agree(ours, theirs, but=named("nbc", "ela_meta"))

    # pflacco means to give these too, but on some samples takes rounding noise for one more direction.
    def least_norm(terms):
        inverse = np.linalg.pinv(terms - terms.mean(1, keepdims=True), 1e-10)
        return np.abs(inverse @ y[..., None])[..., 0]

    slopes, curvatures = least_norm(x), least_norm(np.concatenate([x, x**2], -1))[:, 10:]
    assert ours["ela_meta.lin_simple.coef.min"] == pytest.approx(slopes.min(1))
    assert ours["ela_meta.quad_simple.cond"] == pytest.approx(curvatures.max(1) / curvatures.min(1))


def test_a_small_sample_loses_only_the_levels_with_under_ten_points(pflacco):
    x, y = rugged(1, 91, 2)
    assert undefined(pflacco(x, y)) == named("ela_level")
    assert undefined(features(x, y)) == {name for name in named("ela_level") if name.endswith("_10")}
    assert not undefined(features(*rugged(1, 92, 2)))


@pytest.fixture(scope="module")
def cases(pflacco):
    """Samples of 100 points in 2-D, one for each difference: x, y, our features and pflacco's."""
    (x,), (y,) = rugged(1, 100, 2)
    twins = np.concatenate([x[:50], x[:50]])
    samples = {
        "cone": (x, np.linalg.norm(x - x[0], axis=1)),
        "twins": (twins, np.tile(y[:50], 2)),
        "noisy twins": (twins, y),
        "constant": (x, np.full(100, 0.5)),
        "plain": (x, y),
        "reversed": (x[::-1], y[::-1]),
        "nan": (x, np.where(np.arange(100) == 7, np.nan, y)),
    }
    theirs = pflacco(*map(np.array, zip(*samples.values(), strict=True)), as_given=True)
    return {
        case: (x, y, None if case == "nan" else features(x, y), {name: theirs[name][i] for name in NAMES})
        for i, (case, (x, y)) in enumerate(samples.items())
    }


def test_a_perfect_cone_has_correlation_one(cases):
    _, _, ours, theirs = cases["cone"]
    assert (ours[CORRELATION], theirs[CORRELATION]) == pytest.approx((1, 0.9))
    _, _, ours, theirs = cases["plain"]
    assert ours[CORRELATION] == pytest.approx(theirs[CORRELATION] / 0.9)


def test_peaks_are_counted_by_their_mass(pflacco):
    # pflacco adds a mode's width to its height, so even one point in 200 passes its threshold.
    x, _ = rugged(1, 200, 2)
    y = np.append(norm.ppf(np.linspace(0.01, 0.99, 199)), 8)[None]
    assert (features(x, y)[PEAKS], pflacco(x, y)[PEAKS]) == (1, 2)


def test_dispersion_keeps_zero_distances(cases):
    x, y, ours, theirs = cases["twins"]
    best, everyone = pdist(x[y <= np.quantile(y, 0.1)]), pdist(x)
    assert ours["disp.ratio_mean_10"] == pytest.approx(best.mean() / everyone.mean())
    assert theirs["disp.ratio_mean_10"] == pytest.approx(
        best[best > 0].mean() / everyone[everyone > 0].mean()
    )
    assert ours["disp.ratio_mean_10"] < 0.95 * theirs["disp.ratio_mean_10"]


def test_duplicate_points_are_one_stop_of_the_tour(cases):
    x, y, ours, theirs = cases["noisy twins"]
    assert all(np.isnan(theirs[name]) for name in named("ic"))
    merged = (y[:50] + y[50:]) / 2
    # The tour starts at the best row, whose mean need not be the best: make it so in both.
    y = y.copy()
    y[[merged.argmin(), merged.argmin() + 50]] -= 1000
    ours, expected = features(x, y), features(x[:50], (y[:50] + y[50:]) / 2)
    assert [ours[name] for name in named("ic")] == pytest.approx([expected[name] for name in named("ic")])


def test_constant_y_loses_only_what_is_undefined(cases):
    _, _, ours, theirs = cases["constant"]
    assert all(np.isnan(theirs[name]) for name in named("pca"))
    assert {name for name in named("pca") if np.isnan(ours[name])} == named(
        "pca.expl_var.cor_init", "pca.expl_var_PC1.cor_init"
    )
    assert all(np.isnan(ours[name]) for name in named("ela_distr", "ela_level", "nbc", "ela_meta.quad"))
    assert ours["ela_meta.lin_simple.intercept"] == pytest.approx(0.5)
    assert (ours["ela_meta.lin_simple.coef.max"], ours["ic.h_max"], ours["disp.ratio_mean_02"]) == (0, 0, 1)


def test_row_order_changes_only_pflacco(cases):
    (_, _, ours, theirs), (_, _, ours_reversed, theirs_reversed) = cases["plain"], cases["reversed"]
    assert ours == ours_reversed
    for group in ("ic", "ela_level"):
        assert any(theirs[name] != pytest.approx(theirs_reversed[name]) for name in named(group))


def test_a_nan_in_y_is_refused_where_pflacco_lets_it_through(cases):
    x, y, _, theirs = cases["nan"]
    assert np.isfinite(theirs["ela_distr.skewness"])
    with pytest.raises(ValueError, match="y is nan in row 7"):
        features(x, y)


def test_there_are_61_features_and_no_run_times(cases):
    ours = cases["plain"][2]
    assert len(ours) == 61
    assert not [name for name in ours if "costs" in name]
