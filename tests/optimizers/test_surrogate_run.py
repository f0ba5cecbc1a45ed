import numpy as np
import pytest

from optscape.optimizers.distribution import Distribution
from optscape.optimizers.function import FunctionProblem
from optscape.optimizers.objective import Objective, Stop
from optscape.optimizers.scales import Scales
from optscape.optimizers.surrogate_cmaes import SurrogateCmaes
from optscape.optimizers.surrogate_run import SurrogateRun


def deviations_after(function, generations, with_scales):
    rng, search = np.random.default_rng(0), Distribution(np.ones(30), 1.0, np.eye(30), 28)
    scales = Scales(search)
    for _ in range(generations):
        points = search.sample_mirrored(rng)
        ranked = points[function(points, rng).argsort()]
        if with_scales:
            scales.adapt(ranked)
        search.update(ranked)
    return np.linalg.norm(search.axes, axis=1)


def test_scales_are_learned_faster_than_by_the_covariance_alone():
    def ellipsoid(points, rng):
        return ((points * np.geomspace(1, 1000, 30)) ** 2).sum(axis=1)

    plain, fast = (deviations_after(ellipsoid, 100, with_scales) for with_scales in (False, True))
    assert fast[0] / fast[-1] > 5 * plain[0] / plain[-1]


def test_random_selection_hardly_changes_the_scales():
    def lottery(points, rng):
        return rng.random(len(points))

    plain, fast = (np.log(deviations_after(lottery, 100, with_scales)) for with_scales in (False, True))
    assert fast.std() < 1.3 * plain.std()


@pytest.mark.parametrize(("error", "shrinks"), [(0, True), (1, False)])
def test_a_stalled_run_shrinks_its_steps_unless_the_values_are_known_to_be_noisy(error, shrinks, monkeypatch):
    rng, factors = np.random.default_rng(0), []
    objective = Objective(FunctionProblem(lambda x: rng.normal(), [(0, 1)] * 5), 400)
    objective.error = error
    search = Distribution(np.full(5, 0.5), 0.1, np.eye(5), 16)
    monkeypatch.setattr(search, "scale", factors.append)
    with pytest.raises(Stop):
        SurrogateRun(objective, search, 0.8).run(rng)
    assert bool(factors) == shrinks


def test_the_first_restart_keeps_the_learned_shape_and_the_next_is_isotropic(monkeypatch):
    starts, run = [], SurrogateRun.run

    def recorded(self, rng):
        starts.append(np.linalg.cond(self.early_axes))
        run(self, rng)

    def valley(x):
        return 1 + abs(x[0] + x[1] - 1) + 100 * abs(x[0] - x[1])

    monkeypatch.setattr(SurrogateRun, "run", recorded)
    SurrogateCmaes()(valley, bounds=[(-2, 2)] * 2, budget=2500)
    assert starts[1] > 10
    assert starts[0] == starts[2] == 1


@pytest.mark.parametrize("steepness", [100, 200, 300])
def test_values_that_span_hundreds_of_decades_do_not_break_the_surrogate(steepness):
    def wall(x):
        return np.exp(steepness * x[0]) + x[-1] ** 2

    runs = [SurrogateCmaes()(wall, bounds=[(-1, 2)] * 7, budget=300, seed=seed) for seed in range(4)]
    assert max(run.fun for run in runs) < 1
