import numpy as np
import pytest

import optscape
from optscape.core.decision import Decision
from optscape.core.errors import InputError
from optscape.core.rows import Request, rows_of
from optscape.optimizers.objective import TARGETS
from optscape.performance.live import Live
from optscape.performance.runtime import RuntimeTable
from optscape.problems.bbob import Bbob

SOLVERS = {name: optscape.optimizer(name) for name in ("nelder_mead", "slsqp")}


def test_ert_counts_failed_runs_in_full_and_uses_the_chosen_target():
    suite = Bbob(functions=[1], dimensions=[2], instances=[1, 2, 3])
    hits = np.full((3, len(TARGETS)), np.inf)
    hits[0, np.asarray(TARGETS) > 0.9e-2], hits[1, np.asarray(TARGETS) > 0.9] = 40, 10
    runs = {"cases": Request((1,), (2,), (1, 2, 3)).cases(), "hits": hits, "evaluations": np.full(3, 100)}
    for target, ert in ((1e-2, 240), (1, 75)):
        table = Live(solvers=SOLVERS, target=target).table(suite, dict.fromkeys(SOLVERS, (runs,)))
        assert table.values.tolist() == [[ert, ert]]


def test_a_gradient_method_wins_on_the_sphere_and_an_unsolved_problem_is_left_out():
    suite, live = (
        Bbob(functions=[1, 24], dimensions=[5], instances=[1, 2]),
        Live(solvers=SOLVERS, budget_per_dimension=100),
    )
    table = live.table(suite, {name: [runs.run(suite, seed=0)] for name, runs in live.benchmarks().items()})
    assert table.scorable.tolist() == [(1, 5)]
    assert table.costs[0, 0] > table.costs[0, 1] == 1


def test_scoring_charges_probing_and_penalises_only_the_unsolved():
    suite = Bbob(functions=[1], dimensions=[2])
    table = RuntimeTable.of(suite.problems(), "abc", np.array([[10, 40, np.inf]]), penalty=None)
    rows = rows_of(Request((1,), (2,), (1, 2, 3)).cases(), evaluations=100)
    decision = Decision.of(np.array([[1, 0], [2, 0], [2, 0]]), np.array([[1, 0], [1, 0], [0.8, 0.2]]))
    scores = table.score(decision, rows)
    assert scores["relert"].tolist() == [14, 50, 15]
    assert scores["unsolved"].tolist() == [0, 1, 0]


def test_a_table_without_any_success_says_what_to_change():
    with pytest.raises(InputError, match="raise the budget"):
        RuntimeTable.of(Bbob(functions=1, dimensions=2).problems(), "ab", np.full((1, 2), np.inf), None)
