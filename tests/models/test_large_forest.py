import numpy as np

from optscape.core.examples import Costs, Examples
from optscape.models import estimator
from optscape.models.forest import Forest


def test_a_forest_that_is_stored_tree_by_tree_decides_the_same(monkeypatch):
    rng, problems = np.random.default_rng(0), np.rec.fromrecords([(1, 2)] * 50, names="function,dimension")
    rows = Examples(
        rng.random((50, 3)), np.full(50, 2), Costs(problems, rng.random((50, 4)), np.arange(50), 1)
    )
    forest = Forest(trees=12)
    whole = forest.fit(rows, rows, seed=0)
    monkeypatch.setattr(estimator, "_LARGE_FOREST_BYTES", 0)
    divided = forest.fit(rows, rows, seed=0)
    assert len(divided) == len(whole) + 12
    np.testing.assert_equal(forest.predict(divided, rows).arrays(), forest.predict(whole, rows).arrays())
