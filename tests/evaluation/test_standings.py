from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from optscape.evaluation.comparison import LEVEL, Standings, compare, holm, signed_rank_test


def frames(means, rows=1, rng=None):
    """Scored rows, from each method's cost on each function."""
    function = np.repeat(np.arange(len(next(iter(means.values())))), rows)
    return {
        name: pd.DataFrame({"function": function, "cost": np.array(costs, dtype=float)[function]})
        + ([0, 0.01] * rng.normal(size=(len(function), 1)) if rng else 0)
        for name, costs in means.items()
    }


def test_holms_correction_gives_what_statsmodels_does():
    p_values = np.array([0.012, 0.3, 0.004, 0.04, 0.012, 0.9, 0.0001, 0.45])
    # From multipletests(p_values, method="holm") of statsmodels.
    assert holm(p_values) == pytest.approx([0.072, 0.9, 0.028, 0.16, 0.072, 0.9, 0.0008, 0.9])


@pytest.mark.parametrize("seed", range(5))
def test_holms_correction_is_the_closure_of_bonferronis(seed):
    p = np.random.default_rng(seed).random(6) ** 3
    subsets = [list(subset) for size in range(1, 7) for subset in combinations(range(6), size)]
    closed = [max(min(1, len(s) * p[s].min()) for s in subsets if index in s) for index in range(6)]
    assert holm(p) == pytest.approx(closed)


def test_a_few_differences_among_many_ties_are_tested_exactly():
    differences = np.array([1.0, 2, 3, 4, 5] + [0] * 19)
    assert signed_rank_test(differences) == pytest.approx(stats.binomtest(5, 5).pvalue)


def test_ranks_and_tests_agree_with_scipy():
    costs = np.random.default_rng(0).random((4, 20)) + np.array([[0.6], [0], [0.2], [0.1]])
    scored = frames(dict(zip("abcd", costs, strict=True)), rows=3)
    standings = Standings(scored, "cost")
    assert standings.ranks[list("abcd")].tolist() == pytest.approx(stats.rankdata(costs, axis=0).mean(axis=1))
    expected = holm(np.array([stats.wilcoxon(x, y).pvalue for x, y in combinations(costs, 2)]))
    for (first, second), p_holm in zip(combinations("abcd", 2), expected, strict=True):
        pair = standings.pairs.loc[first, second]
        assert pair.p_holm == pytest.approx(p_holm)
        assert pair.iloc[:4].tolist() == pytest.approx(compare(scored[first], scored[second], "cost"))
    assert standings.pairs.loc["a", "b"].wins == (costs[0] < costs[1]).sum()
    higher = Standings(scored, "cost", higher_is_better=True)
    assert higher.ranks.index[0] == standings.ranks.index[-1] == "a"
    assert higher.pairs.loc["a", "b"].wins == (costs[0] > costs[1]).sum()


def test_the_tests_do_not_depend_on_the_unit():
    costs = np.random.default_rng(0).random((2, 12)) + np.array([[0.5], [0]])
    small = frames(dict(zip("ab", costs * 1e-11, strict=True)))
    expected = stats.wilcoxon(*costs).pvalue
    assert Standings(small, "cost").pairs.loc["a", "b"].p_value == pytest.approx(expected)
    assert compare(small["a"], small["b"], "cost").p_value == pytest.approx(expected)


def test_many_rows_of_a_function_do_not_make_equal_methods_differ():
    rng, by_function, by_row = np.random.default_rng(0), 0, 0
    for _ in range(20):
        scored = frames({name: rng.normal(size=12) for name in "abc"}, rows=100, rng=rng)
        by_function += (Standings(scored, "cost").pairs["p_holm"] < LEVEL).any()
        by_row += stats.wilcoxon(scored["a"]["cost"], scored["b"]["cost"]).pvalue < LEVEL
    assert by_function <= 3 < 12 < by_row


def test_a_bar_joins_only_methods_among_which_no_pair_differs():
    wide = np.resize([2.0, -2], 30) * np.linspace(1, 2, 30)
    small = np.linspace(0, 0.01, 30)
    # b lies between a and c and differs from neither. d is far behind.
    means = {"a": 0 * small, "b": 0.1 + wide, "c": 0.2 + small, "d": 9 + small}
    standings = Standings(frames(means), "cost")
    assert "".join(standings.ranks.index) == "abcd"
    assert standings.indistinct() == [(0, 1), (1, 2)]
    assert standings.indistinct(2) == [(0, 1)]
