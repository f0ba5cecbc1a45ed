"""Kinds of problem in combination, where one feature can break another."""

import math
import warnings
from concurrent.futures import Executor, Future

import numpy as np
import pytest
import scipy.optimize as so

import optscape
from optscape import Outcome
from optscape.solve.scheduler import Scheduler

BOX = [(-2, 3), (-4, 2)]


def bowl(x):
    return float(((x - 1.3) ** 2).sum())


def test_known_constraints_are_first_called_at_x0():
    inverse = {"type": "ineq", "fun": lambda v: 1 / v["a"] - 0.6}
    result = optscape.minimize(lambda v: (v["a"] - 2) ** 2, None, 30, x0={"a": 1}, constraints=inverse)
    assert result.x["a"] == pytest.approx(1 / 0.6, abs=1e-4)


@pytest.mark.parametrize("edge", [0.2, 0.9], ids=["at the start", "later"])
@pytest.mark.parametrize("limit", [1, [1, 1]])
def test_one_nan_stands_for_all_the_numbers_of_a_known_constraint(edge, limit):
    below = so.NonlinearConstraint(lambda x: x if x[0] < edge else math.nan, -np.inf, limit)
    result = optscape.minimize(bowl, BOX, 15, constraints=below)
    assert (result.success, result.xs[:, 0].max() < edge, result.gs.shape) == (True, True, (15, 2))


def test_a_known_constraint_may_have_one_argument_but_must_return_something():
    below = {"type": "ineq", "fun": lambda x, limit: limit - x[0], "args": 1}
    assert optscape.minimize(bowl, BOX, 12, constraints=below).x[0] == pytest.approx(1)
    with pytest.raises(ValueError, match=r"constraints\[0\] must return numbers"):
        optscape.minimize(bowl, BOX, 12, constraints={"type": "ineq", "fun": lambda x: None})


def test_declared_noise_is_not_said_to_have_been_seen():
    result = optscape.minimize(bowl, BOX, 12, noise=True)
    assert result.message == "the budget was spent; fun is a mean of repeats"


@pytest.mark.parametrize(
    ("run", "function"),
    [
        (optscape.minimize, lambda x: Outcome(bowl(x), math.nan if x[0] > 0.6 else x[1])),
        (optscape.pareto, lambda x: (bowl(x), math.nan if x[0] > 0.6 else x @ x)),
    ],
)
def test_a_journal_resumes_where_only_the_first_number_could_be_computed(run, function, tmp_path):
    first, again = (run(function, BOX, 15, journal=tmp_path / "run.csv") for _ in range(2))
    assert first.failures > 0
    np.testing.assert_array_equal(again.fun, first.fun)


class InOrder(Executor):
    """Calls end in the order in which they began, so that an asynchronous run can be repeated."""

    def submit(self, call):
        (future := Future()).set_result(call())
        return future


ASYNCHRONOUS = {"workers": 4, "asynchronous": True, "executor": InOrder()}


@pytest.mark.parametrize("kept", [5, 9, 11])
def test_a_run_that_exhausts_its_space_resumes_exactly_even_among_ties(kept, tmp_path):
    def run():
        settings = {"integrality": True, "journal": tmp_path / "run.csv", **ASYNCHRONOUS}
        return optscape.minimize(lambda x: Outcome(x[0] // 2, x.sum() - 2), [(0, 2), (0, 3)], 30, **settings)

    whole, lines = run(), (tmp_path / "run.csv").read_text().splitlines(keepends=True)
    (tmp_path / "run.csv").write_text("".join(lines[: 2 + kept]))
    resumed = run()
    assert (resumed.xs.tolist(), resumed.ys.tolist()) == (whole.xs.tolist(), whole.ys.tolist())


def test_a_start_that_is_still_out_is_not_handed_out_again():
    with optscape.Search(BOX, 20, x0=[1, 1]) as search:
        assert len({search.ask().tobytes() for _ in range(3)}) == 3


def test_solvers_stop_looking_once_the_constraints_allow_no_new_point(monkeypatch):
    asked, propose = [], Scheduler.next
    monkeypatch.setattr(Scheduler, "next", lambda *args: asked.append(1) or propose(*args))
    result = optscape.minimize(
        bowl, [(0, 5)] * 2, 30, integrality=True, constraints=so.LinearConstraint([1, 1], 2, 2)
    )
    assert (result.x.tolist(), result.nfev, len(asked) < 100) == ([1, 1], 4, True)
    assert result.message == "the points that the constraints allow ran out"


def test_a_point_that_meets_exact_constraints_once_beats_a_repeated_one_that_does_not():
    with optscape.Search([(0, 9)], 3, noise=0.1) as search:
        for x in (1, 1, 5):
            search.add([x], Outcome(x, 4 - x))
    assert (search.result().x.tolist(), search.result().success) == ([5], True)


def test_a_noisy_search_follows_its_points_where_a_known_equality_moves_them():
    settings = {"x0": [1.4], "noise": 0.1, "constraints": so.LinearConstraint([1], 2, 2), **ASYNCHRONOUS}
    with warnings.catch_warnings(action="error"):
        result = optscape.minimize(lambda x: Outcome(bowl(x), float(x[0] > 1)), None, 14, **settings)
    assert result.status == 5


def test_a_run_with_only_fixed_variables_does_not_claim_to_have_spent_its_budget():
    result = optscape.minimize(bowl, [(1, 1)], 9)
    assert (result.nfev, result.message) == (1, "every point of the space was evaluated")
