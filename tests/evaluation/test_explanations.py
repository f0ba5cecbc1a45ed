import numpy as np
import pytest
from scipy import stats
from sklearn.decomposition import PCA
from sklearn.inspection import permutation_importance
from sklearn.preprocessing import RobustScaler, StandardScaler
from sklearn.tree import DecisionTreeClassifier

from optscape.core.decision import Decision
from optscape.core.examples import Costs, Examples
from optscape.evaluation.importance import cost_increases, importance
from optscape.evaluation.instance_space import Projection


def test_importance_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    x = rng.normal(size=(8000, 4))
    labels = (x @ [2, 1, 0, 0] > 0).astype(int)
    tree = DecisionTreeClassifier(max_depth=6, random_state=0).fit(x[:2000], labels[:2000])
    x, labels = x[2000:], labels[2000:]
    held_out = Examples(x, np.ones(len(x), int), Costs(np.arange(2), 1 - np.eye(2), labels, ceiling=1))
    increases = cost_increases(lambda queries: Decision.of(tree.predict(queries.inputs)), held_out, x, rng)
    found = importance(increases, np.arange(len(x)) % 30)
    expected = permutation_importance(tree, x, labels, random_state=0).importances_mean
    assert found["importance"].tolist() == pytest.approx(expected, abs=0.02)
    assert (found["p_holm"] < 0.05).tolist() == [True, True, False, False]


def test_importance_is_tested_over_functions():
    increases, functions = np.random.default_rng(1).normal(0.2, size=(60, 3)), np.repeat(np.arange(12), 5)
    found, means = importance(increases, functions), increases.reshape(12, 5, 3).mean(axis=1)
    assert found["p_value"].tolist() == pytest.approx(
        stats.ttest_1samp(means, 0, alternative="greater").pvalue
    )
    assert found["low"].tolist() == pytest.approx(stats.ttest_1samp(means, 0).confidence_interval().low)
    assert importance(increases, 0 * functions)["p_holm"].tolist() == [1, 1, 1]
    assert importance(0 * increases, functions)["p_holm"].tolist() == [1, 1, 1]


def test_the_projection_agrees_with_scikit_learn_and_leaves_distant_rows_outside():
    rng = np.random.default_rng(2)
    train = np.exp(rng.normal(size=(200, 5)) @ rng.normal(size=(5, 5)))
    test = train[:20] * 1e9
    robust = RobustScaler().fit(train)
    standard = StandardScaler().fit(np.arcsinh(robust.transform(train)))
    known, new = (standard.transform(np.arcsinh(robust.transform(rows))) for rows in (train, test))
    pca, projection = PCA(2).fit(known), Projection.fit(train)
    assert np.abs(projection(test)) == pytest.approx(np.abs(pca.transform(new)))
    assert projection.explained == pytest.approx(pca.explained_variance_ratio_)
    assert np.hypot(*projection(test).T).min() > np.hypot(*projection(train).T).max()


@pytest.mark.parametrize("train", [[[1.0, 2]], [[1.0], [2]], [[np.nan, 1, np.inf], [np.nan, 1, 3]]])
def test_the_projection_copes_with_few_rows_and_undefined_features(train):
    places = Projection.fit(np.array(train))(np.array(train) + 1)
    assert places.shape == (len(train), 2)
    assert np.isfinite(places).all()
