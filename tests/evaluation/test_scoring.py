import numpy as np
import pandas as pd
import pytest
from scipy import stats

from optscape.core.rows import Request
from optscape.evaluation.comparison import compare
from optscape.evaluation.scoring import distinct_outcomes, score_groups
from optscape.performance.runtime import RuntimeTable
from optscape.problems.bbob import Bbob

ROWS = Request(tuple(range(1, 25)), (2, 3), (1, 2, 3)).cases()


def outcomes(seed):
    rng = np.random.default_rng(seed)
    return rng.uniform(1, 9, 25)[ROWS["function"]] + rng.integers(0, 3, len(ROWS))


def test_scores_by_group_and_their_interval_over_functions():
    relert = outcomes(0)
    metrics = {name: RuntimeTable.metrics[name] for name in ("relert", "relert_median")}
    scores = score_groups(distinct_outcomes(ROWS, {"relert": relert}), metrics, Bbob().group)
    scores = scores.set_index(["group", "metric"])
    assert len(scores) == 2 * (1 + 2 + 5 + 10)
    part = relert[(ROWS["dimension"] == 3) & np.isin(ROWS["function"], [6, 7, 8, 9])]
    assert scores["value"]["d=3/fg=2"].tolist() == pytest.approx([part.mean(), np.median(part)])
    reference = stats.bootstrap([relert.reshape(24, -1).mean(axis=1)], np.mean, method="percentile", rng=0)
    bounds = scores.loc[("all", "relert"), ["low", "high"]].tolist()
    assert bounds == pytest.approx(reference.confidence_interval, abs=0.1)


def test_comparison_pairs_functions():
    first, second = (pd.DataFrame({"function": ROWS["function"], "cost": outcomes(seed)}) for seed in (0, 1))
    gap = compare(first, second, "cost")
    means = [frame["cost"].to_numpy().reshape(24, -1).mean(axis=1) for frame in (first, second)]
    assert gap.p_value == pytest.approx(stats.wilcoxon(*means).pvalue)
    assert gap.low < gap.difference == pytest.approx(means[0].mean() - means[1].mean())
    assert compare(first, first.assign(cost=first["cost"] + 1), "cost")[:3] == pytest.approx((-1, -1, -1))
    assert compare(first, first, "cost") == (0, 0, 0, 1)
