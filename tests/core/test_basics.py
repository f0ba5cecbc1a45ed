import numpy as np
import pytest
from scipy.stats import gmean

from optscape.core import metrics
from optscape.core.decision import schedule_cost
from optscape.core.examples import Costs
from optscape.core.rows import PROBLEM, Request, locate


@pytest.mark.parametrize("seed", range(20))
def test_weighted_averages_equal_those_of_the_repeated_values(seed):
    rng = np.random.default_rng(seed)
    values, weights = rng.lognormal(size=7), rng.integers(0, 4, (3, 7)) + np.eye(3, 7, dtype=int)
    for ours, reference in (
        (metrics.mean, np.mean),
        (metrics.median, np.median),
        (metrics.geometric_mean, gmean),
    ):
        expected = [reference(np.repeat(values, counts)) for counts in weights]
        np.testing.assert_allclose(ours(values, weights), expected)


def test_locate_agrees_with_a_dictionary():
    cases = Request((1, 5, 9), (2, 40), (1, 199_999), (0, 1_000_007), (0, 1)).cases()
    among = np.random.default_rng(0).permutation(cases)[:20]
    position = {case: index for index, case in enumerate(among.tolist())}
    assert locate(cases, among).tolist() == [position.get(case, -1) for case in cases.tolist()]
    assert (locate(cases, among[:0], PROBLEM) == -1).all()


def test_fresh_instances_get_new_configurations_only_if_the_probe_has_any():
    assert set(Request((1,), (2,), (1,)).afresh([7, 8], 1).cases()["config"]) == {0}
    configs = Request((1,), (2,), (1,), configs=(0, 1)).afresh([7, 8], 1).cases()["config"]
    assert len(set(configs) - {0, 1}) == 2


def test_a_schedule_ignores_solvers_without_a_share_and_is_capped():
    costs = np.array([[np.inf, 1.0, 4.0], [np.inf, 1.0, np.inf], [0.0, 3.0, 3.0]])
    shares = np.array([[0.5, 0, 0.5], [0.5, 0, 0.5], [0, 0.5, 0.5]])
    assert schedule_cost(costs, shares, ceiling=50).tolist() == [8, 50, 6]


def test_a_tied_label_goes_to_the_solver_that_is_better_elsewhere():
    costs = Costs(np.arange(2), np.array([[1.0, 1.0, 5.0], [90.0, 2.0, 1.0]]), np.array([0, 1, 0]), 100)
    assert costs.labels().tolist() == [1, 2, 1]
