"""A plug-in that writes into its arguments, or reuses its buffers, gives the results of one that does not."""

from dataclasses import dataclass

import numpy as np
import pytest

import optscape
from optscape.core.decision import Decision
from optscape.core.examples import Costs, Examples
from optscape.core.model import Model
from optscape.core.probe import Batch, Probe, SequentialProbe
from optscape.core.problem import Problem, ProblemId, Suite
from optscape.core.representation import Representation
from optscape.core.rows import ROW, Case, Request
from optscape.optimizers.base import Optimizer
from optscape.probes.grid import Grid
from optscape.probes.lines import Lines
from optscape.probes.sample import Sample
from optscape.probes.trajectory import Trajectory
from optscape.representations.function import FunctionRepresentation

CASE = Case(1, 2, 1, 0, 0)
BUFFER = np.empty(100_000)


class Careful(Problem):
    optimum = 0.0

    def __init__(self):
        self.bounds = np.tile([-5.0, 5.0], (2, 1))

    def evaluate(self, x):
        return ((x - 3) ** 2).sum(axis=1)


class InPlace:
    def evaluate(self, x):
        x -= 3
        return np.sum(x**2, axis=1, out=BUFFER[: len(x)])


class Careless(InPlace, Careful):
    pass


class CarelessByPoint(Careful):
    def evaluate_point(self, x):
        x -= 3
        return float((x**2).sum())


@pytest.mark.parametrize(
    "probe", [Sample(), Grid(side=5), Lines(), Trajectory(budget_per_dimension=50)], ids=type
)
def test_a_careless_problem_leaves_samples_unchanged(probe):
    problem = Careless()
    batches = list(probe.observe(problem, CASE, 0))
    problem(np.ones((1000, 2)))
    for batch, expected in zip(batches, probe.observe(Careful(), CASE, 0), strict=True):
        assert (batch.x.tolist(), batch.y.tolist()) == (expected.x.tolist(), expected.y.tolist())


@pytest.mark.parametrize("kind", [Careless, CarelessByPoint])
@pytest.mark.parametrize("name", ["nelder_mead", "cmaes"])
def test_a_careless_problem_leaves_runs_and_the_callers_point_unchanged(kind, name):
    result, expected = (optscape.optimizer(name)(problem, budget=60) for problem in (kind(), Careful()))
    assert (result.x.tolist(), result.fun) == (expected.x.tolist(), expected.fun)
    point = np.zeros(2)
    assert (kind()(point), point.tolist()) == (18, [0, 0])


class Refilling(Probe):
    def observe(self, problem, case, seed):
        x, rows = np.zeros((1, 3, 2)), np.array([(*case, 0, 3)], dtype=ROW)
        for step in range(2):
            x[:], rows["step"] = step, step
            yield Batch(x, problem(x[0])[None, :, None], problem.bounds, rows)


class Sorting(SequentialProbe):
    def next(self, unit, y, seed):
        y.sort()
        unit *= 0
        return np.full((int(len(y) < 3), 2), (len(y) + 1) / 4)


def test_probes_may_reuse_buffers_and_write_into_what_they_saw():
    batches = list(Refilling().observe(Careful(), CASE, 0))
    assert [(batch.x.max(), *batch.rows["step"]) for batch in batches] == [(0, 0), (1, 1)]
    [batch] = Sorting().observe(Careful(), CASE, 0)
    assert batch.x[0, :, 0].tolist() == [-2.5, 0, 2.5]
    assert batch.y[0, :, 0].tolist() == Careful()(batch.x[0]).tolist()


class Centring(Representation):
    def transform(self, batch):
        batch.y[:] -= batch.y.min()
        batch.rows["function"], batch.bounds[:] = 9, 0
        BUFFER[0] = batch.y.max()
        return BUFFER[None, :1]


def first_value(x, y):
    BUFFER[0] = y[0]
    return BUFFER[:1]


def test_representations_change_neither_their_batch_nor_their_earlier_results():
    y = np.arange(1.0, 7).reshape(2, 3, 1)
    batch = Batch(np.zeros((2, 3, 2)), y, Careful().bounds, np.zeros(2, dtype=ROW))
    spread = Centring().transform(batch)
    assert FunctionRepresentation(call=f"{__name__}.first_value").transform(batch).tolist() == [[1], [4]]
    assert (spread.tolist(), batch.rows["function"].max(), batch.bounds.max()) == ([[5]], 0, 5)


class Scaling(Model):
    def fit(self, train, validation, seed):
        train.inputs[:] = train.costs.values[:] = 0
        BUFFER[0] = seed
        return {"seed": BUFFER[:1]}

    def predict(self, state, queries):
        state["seed"] += 1
        queries.dimensions[:] = 0
        return Decision.of(np.zeros(len(queries), dtype=int))


def test_a_model_changes_neither_its_rows_nor_its_stored_state():
    costs = Costs(Request((1,), (2,), (1,)).cases(), np.ones((1, 2)), np.zeros(3, dtype=int), 10)
    rows = Examples(np.ones((3, 4)), np.full(3, 2), costs)
    states = [Scaling().fit(rows, rows, seed) for seed in (1, 2)]
    Scaling().predict(state=states[0], queries=rows)
    assert [state["seed"].tolist() for state in states] == [[1], [2]]
    assert (rows.inputs.min(), costs.values.min(), rows.dimensions.min()) == (1, 1, 2)


class Overwriting(Optimizer):
    careless: bool

    def solve(self, objective, rng):
        while True:
            x = objective.random_points(4, rng)
            y, point = objective.batch(x), x[0] / 2
            objective(point)
            if self.careless:
                x[:] = y[:] = point[:] = objective.x[:] = 0


def test_a_solver_may_overwrite_its_points_and_values():
    def outcomes(solver):
        result = solver(Careful(), budget=23)
        return result.x.tolist(), result.fun, result.hits.tolist(), result.values.tolist()

    assert outcomes(Overwriting(careless=True)) == outcomes(Overwriting(careless=False))


class Shrinking(Optimizer):
    def solve(self, objective, rng):
        objective.upper *= 0.5


class Narrowing(Probe):
    def observe(self, problem, case, seed):
        _, high = problem.bounds.T
        high -= 1
        yield


class Delegating(Optimizer):
    inner: Optimizer

    def solve(self, objective, rng):
        self.inner.solve(objective, rng)


def test_the_box_cannot_be_written_into():
    with pytest.raises(ValueError, match="read-only"):
        Shrinking()(Careful(), budget=5)
    with pytest.raises(ValueError, match="read-only"):
        next(Narrowing().observe(Careful(), CASE, 0))


@pytest.mark.parametrize("name", ["lbfgsb", "slsqp", "dual_annealing", "pso"])
def test_shipped_solvers_work_within_a_plug_in(name):
    inner = optscape.optimizer(name)
    assert Delegating(inner=inner)(Careful(), budget=30).fun == inner(Careful(), budget=30).fun


@dataclass(frozen=True)
class Frozen(Problem):
    bounds: np.ndarray
    evaluate = staticmethod(lambda x: np.add(x, 1, out=x).sum(axis=1))


class FrozenSuite(Suite):
    names = ("plane",)

    def build(self, function, dimension, instance):
        return Frozen(np.tile([0.0, 1.0], (dimension, 1)))


def test_a_frozen_problem_with_a_static_method_is_isolated_and_identified():
    problem, x = FrozenSuite(functions=1, dimensions=2).problem("plane", 2, 3), np.zeros((1, 2))
    assert (problem(x).tolist(), x.max()) == ([2], 0)
    assert problem.identity == ProblemId("frozensuite", "plane", 2, 3)
