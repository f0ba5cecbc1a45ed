import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import optscape
from optscape.core.errors import InputError
from optscape.pipeline.store.export import export
from optscape.pipeline.store.publish import publish
from optscape.problems.wide import FUNCTIONS, Wide
from optscape.solve.selector import Selector

BOX = [(-4, 6)] * 4
MIX = np.linalg.qr(np.random.default_rng(0).normal(size=(4, 4)))[0] * [1, 2, 3, 4]
NOISE = np.random.default_rng(0)


def bowl(x):
    return 1 + ((x @ MIX) ** 2).sum()


def rastrigin(x):
    return x @ x - 10 * np.cos(2 * np.pi * x).sum()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("function", "reason"),
    [
        (bowl, "smooth, variables interact, one basin"),
        (lambda x: np.exp(x / 2).sum(), "smooth, variables act separately, one basin"),
        (rastrigin, "rugged, variables act separately, several basins"),
        (lambda x: np.abs(x @ MIX).sum(), "has kinks, variables interact, one basin"),
        (lambda x: np.pi * (np.round(x) ** 2).sum(), "has plateaus, variables act separately"),
        (lambda x: float(f"{bowl(x):.6g}"), "smooth, variables interact, one basin, rounded to 6 digits"),
        (lambda x: x @ x + NOISE.normal(0, 0.01), "smooth, variables act separately, one basin, noisy (±0.0"),
        (lambda x: 2.0, "flat"),
    ],
)
def test_the_reason_describes_the_function(function, reason, seed):
    assert optscape.recommend(function, BOX, seed=seed).reason.startswith(reason)


def test_it_ranks_solvers_and_counts_every_evaluation():
    calls = []
    advice = optscape.recommend(lambda x: calls.append(x) or bowl(x), BOX)
    assert advice.solvers[0] == "quadratic"
    assert list(advice.shares.values()) == sorted(advice.shares.values(), reverse=True)
    assert (sum(advice.shares.values()), advice.nfev) == (pytest.approx(1), len(calls))
    assert 0 < advice.confidence <= 1
    assert optscape.minimize(bowl, BOX, 60, evaluations=advice.evaluations).fun == pytest.approx(1)


@pytest.mark.parametrize("seed", range(3))
def test_a_rugged_function_gets_other_advice_than_a_bowl_and_a_small_budget_other_than_a_large(seed):
    def advice(function, budget):
        problem = optscape.problem("bbob", function, 5, instance=900)
        return optscape.recommend(problem, problem.bounds, budget=budget, seed=seed)

    sphere, short, long = advice(1, 5000), advice(17, 100), advice(17, 5000)
    assert sphere.shares["quadratic"] > 0.8 > long.shares["quadratic"]
    assert short.shares["surrogate_cmaes"] < long.shares["surrogate_cmaes"]
    assert sphere.confidence > long.confidence


def test_minimize_imports_neither_the_workflow_nor_torch():
    code = "import optscape, sys; optscape.minimize(lambda x: x @ x, [(-1, 2)] * 2, 400); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split()
    assert "optscape.solve.selection.network" in modules
    assert not {"torch", "hydra", "snakemake", "sklearn", "pandas", "h5py"} & set(modules)


def test_no_function_of_the_training_suite_goes_below_its_optimum():
    rng = np.random.default_rng(0)
    for function in range(1, FUNCTIONS + 1):
        for dimension in (1, 3):
            problem = Wide().problem(function, dimension, instance=2)
            values = problem(rng.uniform(-5, 5, (200, dimension)))
            assert np.isfinite(values).all()
            assert values.min() >= (-np.inf if problem.optimum is None else problem.optimum - 1e-9)


def test_the_study_trains_selectors_that_minimize_runs(plan, run_jobs, tmp_path):
    small = "study=solver", "scale=smoke", "performance.solvers=[lshade,slsqp]"
    for name, overrides in (("lines", ()), ("ela", ("probe=lhs", "representation=ela", "model=knn"))):
        planned = plan(*small, *overrides, *(("suite.dimensions=2",) if overrides else ()), f"name={name}")
        folder = run_jobs(planned)
        publish(planned.report.output, tmp_path / "results" / name / "receipt")
        assert pd.read_csv(folder / "scores.csv").query("metric == 'relert'")["value"].min() == 1
        export(name).save(path := tmp_path / f"{name}.selector")
        result = optscape.minimize(rastrigin, BOX[:2], 900, selector=path)
        assert (
            set(result.schedule)
            <= {"lshade", "slsqp"}
            >= set(optscape.recommend(rastrigin, BOX[:2], selector=path).solvers)
        )
        assert all(result.spent[solver] > 50 for solver in result.schedule)
    # The sample of 50·D points would take more than a quarter of this budget.
    assert optscape.minimize(rastrigin, BOX[:2], 350, selector=path).spent["probe"] == 1
    selector = Selector.load(path)
    with pytest.raises(InputError, match="cannot run"):
        optscape.minimize(rastrigin, BOX[:2], 9, selector=Selector(**vars(selector) | {"solvers": {}}))


@pytest.mark.parametrize("seed", range(3))
def test_it_names_the_idle_variables_within_its_77_evaluations(seed):
    def function(x, weak=0):
        return (x[1] - 1) ** 2 + np.exp(x[4] / 3) + weak * x[0]

    advice = optscape.recommend(function, [(-5, 5)] * 6, seed=seed)
    assert (advice.idle, advice.nfev) == ([0, 2, 3, 5], 77)
    assert advice.reason.endswith("; no effect: x[0], x[2], x[3], x[5]")
    assert 0 not in optscape.recommend(lambda x: function(x, 1e-7), [(-5, 5)] * 6, seed=seed).idle
    space = {"a": (0, 1), "b": optscape.Choice(list("pqr")), "c": (0, 1)}
    assert optscape.recommend(lambda v: np.exp(v["a"] * v["c"]), space, seed=seed).idle == ["b"]
