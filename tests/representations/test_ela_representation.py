import subprocess
import sys

import numpy as np
import pytest
from scipy.stats import rankdata

from optscape import features
from optscape.core.errors import InputError
from optscape.core.probe import Batch
from optscape.core.rows import ROW
from optscape.representations import environments
from optscape.representations.ela.names import NAMES
from optscape.representations.ela.representation import Ela
from optscape.representations.pflacco import INTERPRETER, Pflacco

pytestmark = pytest.mark.filterwarnings("error")

BOUNDS = np.array([[-5.0, 5.0], [0.0, 100.0]])
UNIT_X = np.random.default_rng(0).random((3, 100, 2))
X = BOUNDS[:, 0] + UNIT_X * np.ptp(BOUNDS, axis=1)
Y = np.exp(8 * np.square(UNIT_X - 0.3).sum(-1)) - 40


def batch(*objectives, x=X):
    return Batch(x, np.stack(objectives, -1), BOUNDS, np.zeros(len(x), ROW))


def unit(y):
    return (y - y.min(1, keepdims=True)) / np.ptp(y, axis=1, keepdims=True)


def matrix(x, y):
    return np.column_stack(list(features(x, y).values()))


def assert_close(actual, expected):
    np.testing.assert_allclose(actual, expected, rtol=1e-7, atol=1e-12)


def test_scaling_maps_to_the_unit_box_and_interval():
    assert_close(Ela().transform(batch(Y)), matrix(UNIT_X, unit(Y)))
    np.testing.assert_array_equal(Ela(scaled=False).transform(batch(Y)), matrix(X, Y))


@pytest.mark.parametrize("y", [Y, Y.round()], ids=["distinct", "tied"])
def test_each_view_is_the_features_of_its_transformed_y(y):
    gaps = unit(y)
    deciles = np.array([[np.sort(row[row > 0])[(row > 0).sum() // 10]] for row in gaps])
    expected = [unit(rankdata(y, axis=1)), y, unit(np.log1p(gaps / deciles))]
    found = Ela(scaled=False, views=["rank", "linear", "log"]).transform(batch(y))
    assert_close(found, np.hstack([matrix(X, view) for view in expected]))


def test_log_and_rank_views_ignore_shift_and_scale():
    ela = Ela(scaled=False, views=("log", "rank"))
    assert_close(ela.transform(batch(1e4 * Y + 17)), ela.transform(batch(Y)))


def test_objectives_stand_side_by_side_under_their_names():
    ela = Ela(views=("linear", "log"))
    found = ela.transform(batch(Y, -Y))
    np.testing.assert_array_equal(found, np.hstack([ela.transform(batch(y)) for y in (Y, -Y)]))
    column = ela.columns(2).index("y2.ela_distr.skewness")
    assert_close(found[:, column], features(X, -Y)["ela_distr.skewness"])
    assert len(set(ela.columns(2))) == found.shape[1]
    assert Ela().columns() == NAMES


@pytest.mark.parametrize("size", [1, 2, 10])
def test_degenerate_float32_samples_give_float64(size):
    y = np.array([np.zeros(size), np.full(size, 3), np.linspace(-1, 1, size) * 3e38], dtype=np.float32)
    found = Ela(views=("linear", "log", "rank")).transform(batch(y, x=X[:, :size].astype(np.float32)))
    assert (found.shape, found.dtype) == ((3, 183), np.float64)


def test_scaling_does_not_hide_which_value_is_infinite():
    y = Y.copy()
    y[1, 4] = np.inf
    with pytest.raises(InputError, match="y is inf in row 4 of sample 1"):
        Ela().transform(batch(y))


@pytest.mark.parametrize("views", [(), ("sqrt",)])
def test_views_are_checked(views):
    with pytest.raises(InputError, match="views"):
        Ela(views=views)


def test_planning_imports_nothing_heavy():
    script = (
        "import sys; from optscape.representations.ela.representation import Ela;"
        "from optscape.representations.pflacco import Pflacco; Ela().columns(); Pflacco().columns();"
        "print(*{'numba', 'scipy'} & set(sys.modules))"
    )
    assert not subprocess.check_output([sys.executable, "-c", script], text=True).strip()


def test_pflacco_repeats_and_gives_nan_for_a_set_that_raises(pflacco_python, monkeypatch):
    monkeypatch.setenv(INTERPRETER, str(pflacco_python))
    twice = batch(Y[[0, 0]], np.ones((2, 100)), x=X[[0, 0]])
    found = Pflacco().transform(twice)
    np.testing.assert_array_equal(found[0], found[1])
    theirs = dict(zip(Pflacco().columns(2), found[0], strict=True))
    ours = dict(zip(Ela().columns(2), Ela().transform(twice)[0], strict=True))
    for name in ("y1.ela_meta.lin_simple.intercept", "y1.disp.diff_mean_10", "y2.disp.ratio_mean_10"):
        assert theirs[name] == pytest.approx(ours[name])
    assert np.isnan(theirs["y2.ela_level.mmce_lda_10"])


def test_pflacco_says_how_to_find_its_environment(monkeypatch):
    monkeypatch.delenv(INTERPRETER, raising=False)
    with pytest.raises(InputError, match=INTERPRETER):
        Pflacco().transform(batch(Y))


def test_an_unknown_environment_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"choose from: .*pflacco"):
        environments.build("flacco", tmp_path)
