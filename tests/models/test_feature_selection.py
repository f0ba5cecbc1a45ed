import numpy as np
import pytest

from optscape.models.feature_selection import floating_forward_selection


# The last column is what mlxtend 0.25.0's SequentialFeatureSelector(k_features=(1, max_size), floating=True)
# chooses with the same costs. A small scale makes many subsets tie.
@pytest.mark.parametrize(
    ("seed", "n_features", "scale", "max_size", "expected"),
    [
        (0, 6, 1000, 10, (2, 4)),
        (1, 40, 1000, 15, (2, 3, 6, 16, 17, 19, 20, 22, 38)),
        (2, 40, 1, 15, (0, 3, 6, 7, 10, 28)),
        (3, 70, 3, 15, (10, 11, 13, 16, 21, 26, 28, 31, 34, 43, 47, 51, 59)),
        (4, 18, 1, 15, (7, 11)),
        (5, 70, 0.5, 5, (6,)),
        (6, 12, 3, 1, (8,)),
    ],
)
def test_it_chooses_what_mlxtend_chooses_and_tries_no_subset_twice(
    seed, n_features, scale, max_size, expected
):
    pair_costs = np.random.default_rng(seed).normal(size=(n_features, n_features))
    tried = []

    def cost(subset):
        tried.append(subset)
        return np.round(scale * pair_costs[np.ix_(subset, subset)].sum() / len(subset))

    assert floating_forward_selection(cost, n_features, max_size) == expected
    assert len(tried) == len(set(tried))


def test_it_drops_the_best_single_feature_once_two_others_do_better():
    costs = {(0,): 5, (0, 1): 4, (0, 1, 2): 3, (1, 2): 1}
    assert floating_forward_selection(lambda subset: costs.get(subset, 9), 4, 3) == (1, 2)
