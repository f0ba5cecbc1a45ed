import numpy as np
import pytest
from sklearn import metrics

from optscape.core.decision import Decision
from optscape.core.rows import PROBLEM, Request, locate
from optscape.evaluation.scoring import distinct_outcomes, score_groups
from optscape.performance.identity import Identity
from optscape.problems.bbob import Bbob


@pytest.mark.parametrize("seed", range(3))
def test_the_metrics_are_those_of_scikit_learn(seed):
    suite, rng = Bbob(functions=[1, 2, 7, 20], dimensions=[2, 3]), np.random.default_rng(seed)
    table = Identity().table(suite, {})
    rows = rng.choice(Request(suite.functions, suite.dimensions, (1,)).cases(), 300, p=np.arange(1, 9) / 36)
    truth = locate(rows, table.problems, PROBLEM)
    named = np.where(rng.random(300) < 0.6, truth, rng.integers(8, size=300))
    outcomes = distinct_outcomes(rows, table.score(Decision.of(named), rows))
    scores = score_groups(outcomes, table.metrics, suite.group).query("group == 'all'")
    references = metrics.accuracy_score, metrics.balanced_accuracy_score
    expected = [score(truth, named) for score in references] + [
        metrics.f1_score(truth, named, average="macro")
    ]
    assert scores["value"].tolist() == pytest.approx(expected)
