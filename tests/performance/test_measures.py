"""Precision and AOCC, from curves, logs and live runs, and IOHprofiler's former format."""

import zipfile

import numpy as np
import pandas as pd
import pytest

import optscape
from optscape.core.errors import InputError
from optscape.core.problem import ProblemId
from optscape.core.seeds import derive
from optscape.optimizers.objective import TARGETS
from optscape.performance.benchmark.references import reference_erts
from optscape.performance.files.performance import Files
from optscape.performance.live import Live
from optscape.performance.measures import ErrorCurve
from optscape.problems.bbob import Bbob
from optscape.problems.mabbob import Mabbob

FORMER_INFO = 'suite = "BBOB", funcId = 3, DIM = 2, maximization = "F", algId = "es", algInfo = ""'
FORMER_COLUMNS = '"function evaluation" "current f(x)" "best-so-far f(x)" "current af(x)+b" "best af(x)+b"'


def plain_aocc(errors, budget):
    """The competition's definition, evaluation by evaluation."""
    best = np.minimum.accumulate(np.append(errors, np.full(budget, np.inf))[:budget])
    return np.mean(1 - (np.log10(best.clip(1e-8, 1e2)) + 8) / 10)


@pytest.mark.parametrize("seed", range(20))
def test_a_curve_agrees_with_the_definitions(seed):
    rng = np.random.default_rng(seed)
    errors, budget = 10 ** rng.uniform(-10, 4, rng.integers(1, 40)), int(rng.integers(1, 60))
    errors[rng.random(len(errors)) < 0.2] = np.inf
    order = rng.permutation(len(errors))
    curve = ErrorCurve.of_best(order + 1.0, errors[order])
    assert curve.aocc(budget) == pytest.approx(plain_aocc(errors, budget))
    assert curve.precision(budget) == np.log10(max(errors[:budget].min(), 1e-8))
    first = [next((n + 1 for n, error in enumerate(errors[:budget]) if error <= t), np.inf) for t in TARGETS]
    assert curve.hits(TARGETS, budget).tolist() == first


@pytest.mark.parametrize("measure", ["aocc", "precision"])
def test_live_runs_and_their_logs_give_the_same_measure(tmp_path, measure):
    import ioh

    suite = Bbob(functions=[1, 15], dimensions=2, instances=[1, 2])
    solvers = {name: optscape.optimizer(name) for name in ("nelder_mead", "pso")}
    live = Live(solvers=solvers, budget_per_dimension=100, runs=1, measure=measure)
    table = live.table(suite, {name: [runs.run(suite, 0)] for name, runs in live.benchmarks().items()})
    for name, solver in solvers.items():
        logger = ioh.logger.Analyzer(root=str(tmp_path), folder_name=name, algorithm_name=name)
        for function, instance in [(1, 1), (1, 2), (15, 1), (15, 2)]:
            (problem := ioh.get_problem(function, instance, 2)).attach_logger(logger)
            solver(
                problem,
                bounds=[(-5, 5)] * 2,
                budget=200,
                seed=derive(0, "benchmark", function, 2, instance, 0, 0),
            )
            problem.reset()
        logger.close()
    logged = Files(path=tmp_path, measure=measure, budget_per_dimension=100).table(suite, {})
    assert type(logged) is type(table)
    np.testing.assert_allclose(logged.runs["value"], table.runs["value"], atol=1e-3)
    assert table.runs["instance"][0, 0].tolist() == [1, 2]
    # A regret keeps the measure's own units.
    np.testing.assert_allclose(table.costs.sum(axis=1), np.ptp(table.values, axis=1))
    assert table.costs[0].argmin() == 0


def test_coco_logs_give_the_precision_between_their_targets(tmp_path, monkeypatch, printed):
    import cocoex

    monkeypatch.chdir(tmp_path)
    observer, suite = (
        cocoex.Observer("bbob", "algorithm_name: walk"),
        cocoex.Suite("bbob", "", "dimensions: 2"),
    )
    problem = suite[0].observe_with(observer)
    best = cocoex.BareProblem("bbob", 1, 2, 1)
    for step in range(40):
        problem(np.add(best.best_parameter(), [0.999**step, 0]))
    problem.free()
    found = printed("exdata", "--measure", "precision", "--budget-per-dimension", 10)
    assert found == {("1", "2", "walk"): pytest.approx(np.log10(0.999**38), rel=1e-6)}


def test_the_competitions_logs_are_a_thousand_problems_with_the_published_aocc(data, plan, run_jobs):
    folder = data / "mabbob/competition"
    planned = plan("study=benchmark", f"performance.path={folder}", "performance.budget_per_dimension=2000")
    found = optscape.load(run_jobs(planned))
    scores = found["scores"].set_index(["solver", "metric", "group"])["value"]
    erads = "ERADS_QuantumFluxUltraRefined"
    assert [round(scores[erads, "aocc", group], 3) for group in ("d=2", "d=5")] == [0.837, 0.751]
    assert sorted(set(found["runs"]["function"])) == list(range(1, 1001))

    files = Files(path=folder, measure="aocc", budget_per_dimension=2000)
    files.check(first := Mabbob(path=str(folder), functions="1-100"))
    assert files.table(first, {}).values[:, 1].reshape(-1, 2).mean(axis=0).round(3).tolist() == [0.831, 0.730]
    with pytest.raises(InputError, match=r"another mixture than the suite's: set suite\.path"):
        files.check(Mabbob())


def test_the_former_format_maximises(data, printed):
    path = data / "logs/ioh/old_format.zip"
    found = printed(path, "--target", 16)
    assert {key[0] for key in found} == {"OneMax", "LeadingOnes", "IsingRing", "NQueens"}
    with zipfile.ZipFile(path) as archive:
        lines = archive.read("JSS/RLS/data_f2/IOHprofiler_f2_DIM16.dat").decode().splitlines()
    hits = [int(line.split()[0]) for line in lines if line.split()[2] == "+1.60000e+001"]
    assert (len(hits), found["LeadingOnes", "16", "RLS"]) == (25, pytest.approx(np.mean(hits)))
    assert found["NQueens", "16", "RLS"] == np.inf
    with pytest.raises(InputError, match="does not show the optimum of OneMax: it gives no aocc"):
        Files(path=path, measure="aocc").results()


def test_the_former_format_of_bbob(tmp_path, printed):
    def write(runs, offset=79):
        (tmp_path / "IOHprofiler_f3.info").write_text(
            f"{FORMER_INFO}\n%\nIOHprofiler_f3.dat, 1:30|0.001, 2:50|4;0.5"
        )
        lines = [
            [FORMER_COLUMNS, *(f"{n} {y} {y} {y + offset} {y + offset}" for n, y in run)] for run in runs
        ]
        (tmp_path / "IOHprofiler_f3.dat").write_text("".join(f"{line}\n" for run in lines for line in run))

    write(runs := [[(1, 10), (30, 0.001)], [(1, 100), (7, 4)]])
    assert printed(tmp_path) == {("3", "2", "es"): 30 + 50}
    assert printed(tmp_path, "--measure", "precision", "--budget-per-dimension", 3) == {("3", "2", "es"): 1.5}
    write(runs, offset=0)
    with pytest.raises(InputError, match="does not show the optimum of Rastrigin: give a target"):
        Files(path=tmp_path).results()
    write(runs[:1])
    with pytest.raises(InputError, match=r"it has 1 runs, but its \.info file lists 2"):
        Files(path=tmp_path).results()


@pytest.mark.parametrize("dimension", [2, 5, 20])
def test_the_reference_algorithm_has_its_published_curve(data, dimension):
    shares = pd.read_csv(data / "coco_archive/bbob_shares.csv")
    published = shares.query("suite == 'bbob' and label == 'best 2009' and dimension == @dimension").iloc[0]
    erts = reference_erts("best 2009", [ProblemId("bbob", f, dimension) for f in range(1, 25)], TARGETS)
    for budget in (10, 100, 1000, 10_000):
        assert (erts <= budget * dimension).mean() == pytest.approx(published[f"within_{budget}D"], abs=0.015)
