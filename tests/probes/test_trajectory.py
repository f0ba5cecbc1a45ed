import numpy as np
import pytest

from optscape.core.errors import InputError
from optscape.core.rows import Case
from optscape.optimizers.cmaes import Cmaes
from optscape.optimizers.de import STRATEGIES, DifferentialEvolution
from optscape.optimizers.function import FunctionProblem
from optscape.optimizers.pso import ParticleSwarm
from optscape.optimizers.slsqp import Slsqp
from optscape.probes import trajectory
from optscape.probes.history import RunHistory
from optscape.probes.trajectory import Trajectory
from optscape.problems.bbob import Bbob
from optscape.problems.cec.cec2014 import Cec2014

CASE = Case(function=9, dimension=10, instance=2, config=5, repetition=1)
EVERY_SOLVER = pytest.mark.parametrize(
    "optimizer", [DifferentialEvolution(), Cmaes(), ParticleSwarm()], ids=["de", "cmaes", "pso"]
)


def whole_run(problem, case=CASE, seed=0, **settings):
    (batch,) = RunHistory(iterations=10**6, **settings).observe(problem, case, seed)
    return batch.x.reshape(-1, batch.population, case.dimension), batch.y.reshape(-1, batch.population)


def joined(probe, problem, case=CASE):
    batches = list(probe.observe(problem, case, 0))
    return [np.concatenate([getattr(b, name) for b in batches]) for name in ("x", "y", "rows", "marks")]


def min_max(values, axis):
    span = np.ptp(values, axis=axis, keepdims=True)
    return (values - values.min(axis=axis, keepdims=True)) / np.where(span > 0, span, 1)


@EVERY_SOLVER
@pytest.mark.parametrize("suite", [Cec2014(), Bbob()], ids=["cec2014", "bbob"])
@pytest.mark.parametrize("scaling", ["shared", "per_column"])
def test_trajectory_is_the_history_scaled_and_reduced(optimizer, suite, scaling):
    problem = suite.problem(*CASE[:3])
    settings = {"optimizer": optimizer, "budget_per_dimension": 1500}
    raw_x, raw_y = whole_run(problem, **settings)
    all_x, all_y = min_max(raw_x, (1, 2) if scaling == "shared" else 1), min_max(raw_y, 1)
    norms = np.linalg.norm(np.dstack([all_x, all_y]), axis=(1, 2))
    expected = np.zeros(len(norms), np.uint8)
    for bit, threshold in enumerate([0.1, 0.3, 0.5]):
        last = np.inf
        for t in range(1, len(norms)):
            if abs(norms[t] - last) >= threshold:
                expected[t] += 2**bit
                last = norms[t]
    (kept,) = expected.nonzero()

    probe = Trajectory(scaling=scaling, thresholds=[0.5, 0.1, 0.3], **settings)
    x, y, rows, marks = joined(probe, problem)
    assert probe.mark_names() == ("0.1", "0.3", "0.5")
    assert (x.dtype, y.dtype, marks.dtype) == (np.float32, np.float32, np.uint8)
    assert marks.tolist() == expected[kept].tolist()
    assert rows.tolist() == [(*CASE, t + 1, 10 * (t + 1)) for t in kept]
    np.testing.assert_allclose(x, all_x[kept], atol=1e-7)
    np.testing.assert_allclose(y, all_y[kept, :, None], atol=1e-7)


@EVERY_SOLVER
@pytest.mark.parametrize("dimension", [2, 10])
def test_history_is_what_the_problem_evaluated(optimizer, dimension):
    bbob, seen = Bbob().problem(15, dimension), []
    problem = FunctionProblem(lambda x: seen.append(x) or bbob(x), bbob.bounds)
    case, size = CASE._replace(dimension=dimension), max(dimension, 7)
    (batch,) = RunHistory(optimizer=optimizer, iterations=12).observe(problem, case, 0)
    np.testing.assert_array_equal(batch.x, [seen])
    np.testing.assert_array_equal(batch.y, bbob(seen)[None, :, None])
    np.testing.assert_array_equal(batch.bounds, bbob.bounds)
    assert (batch.rows.tolist(), batch.population) == ([(*case, 12, 12 * size)], size)


def test_a_short_history_is_the_start_of_the_whole_run():
    problem = Cec2014().problem(*CASE[:3])
    (batch,) = RunHistory(iterations=50).observe(problem, CASE, 0)
    np.testing.assert_array_equal(batch.x[0], whole_run(problem)[0][:50].reshape(500, 10))


def test_a_run_ends_at_the_first_of_the_three_rules():
    endings = set()
    for function in (2, 8, 11):
        problem = Cec2014().problem(function, 10)
        for config in range(12):
            _, y = whole_run(problem, Case(function, 10, 1, config, 0), budget_per_dimension=1500, target=3)
            best = np.minimum.accumulate(y.min(axis=1))
            rules = {
                "budget": np.arange(1, len(y) + 1) == 1500,
                "stalled": np.r_[np.zeros(100, bool), best[100:] == best[:-100]],
                "solved": best - problem.optimum <= 3,
            }
            assert np.flatnonzero(np.any(list(rules.values()), axis=0)).tolist() == [len(y) - 1]
            endings |= {name for name, met in rules.items() if met[-1]}
    assert endings == {"budget", "stalled", "solved"}


@EVERY_SOLVER
def test_a_configuration_depends_on_seed_function_dimension_and_config_alone(optimizer):
    def drawn(seed=0, **changes):
        return (
            Trajectory(optimizer=optimizer)
            .configuration(CASE._replace(**changes), seed)
            .replace(population=10)
        )

    assert drawn() == drawn(instance=7) == drawn(repetition=7)
    assert len({drawn(), drawn(seed=1), drawn(function=1), drawn(dimension=30), drawn(config=900)}) == 5


def test_random_configurations_cover_the_strategies_and_the_unit_square():
    drawn = [Trajectory().configuration(CASE._replace(config=config), 0) for config in range(500)]
    assert {de.strategy for de in drawn} == set(STRATEGIES)
    quantiles = np.quantile([(de.f, de.cr) for de in drawn], [0, 0.5, 1], axis=0)
    np.testing.assert_allclose(quantiles.T, [[0, 0.5, 1]] * 2, atol=0.07)


def test_the_optimizers_own_settings_can_be_kept():
    de = DifferentialEvolution(strategy="best/1/exp", f=0.9, population=4)
    assert Trajectory(optimizer=de, randomize=False).configuration(CASE, 0) == de


def test_each_case_and_seed_has_its_own_run():
    problem = Cec2014().problem(*CASE[:3])
    cases = [
        CASE,
        CASE,
        *(CASE._replace(**{name: 3}) for name in ("function", "instance", "config", "repetition")),
    ]
    starts = [whole_run(problem, case, budget_per_dimension=2)[0].tobytes() for case in cases]
    assert starts[0] == starts[1] != whole_run(problem, seed=1, budget_per_dimension=2)[0].tobytes()
    assert len(set(starts)) == 5


@EVERY_SOLVER
@pytest.mark.parametrize("scaling", ["shared", "per_column"])
def test_a_collapsed_population_scales_to_zero(optimizer, scaling):
    point = FunctionProblem(np.sum, [(3, 3)] * 10)
    x, y, _, _ = joined(Trajectory(optimizer=optimizer, scaling=scaling), point)
    assert (len(x), x.any(), y.any()) == (1, False, False)


def test_failed_evaluations_scale_to_one():
    problem = FunctionProblem(lambda x: np.nan if x[0] > 0 else x @ x, [(-1, 1)] * 10)
    failed = np.isinf(whole_run(problem, budget_per_dimension=20)[1][1:])
    _, y, _, _ = joined(Trajectory(thresholds=[0], budget_per_dimension=20), problem)
    assert set(y[failed, 0]) == {1}
    assert ((y >= 0) & (y <= 1)).all()


def test_a_long_run_comes_in_bounded_batches():
    case = CASE._replace(dimension=50)
    probe = Trajectory(thresholds=[0], budget_per_dimension=2000, patience=2000, target=0)
    batches = list(probe.observe(Cec2014().problem(*case[:3]), case, 0))
    assert max(batch.x.size for batch in batches) < 1.1 * trajectory.BATCH_COORDINATES
    assert np.concatenate([batch.rows["step"] for batch in batches]).tolist() == list(range(2, 2001))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"optimizer": Slsqp()}, "optimizer=Slsqp.*de, cmaes, pso"),
        ({"optimizer": DifferentialEvolution(population=6)}, "population=6 is too small"),
        ({"thresholds": list(range(9))}, "at most 8 thresholds"),
        ({"scaling": "global"}, "scaling='global'"),
        ({"budget_per_dimension": 6}, "budget_per_dimension=6 .* dimension 2"),
    ],
)
def test_what_cannot_work_is_refused_by_name(settings, message):
    with pytest.raises(InputError, match=message):
        Trajectory(**settings).check(2)
