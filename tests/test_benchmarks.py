"""The benchmarks run outside the tests, so these check only that their parts fit."""

import importlib
import runpy
import sys

import numpy as np

from optscape.core.bundle import BUNDLE
from optscape.pipeline.planning.catalog import Catalog
from optscape.pipeline.planning.study import load_study

FOLDER = BUNDLE / "benchmarks/speed"


def test_every_program_of_a_task_exists(monkeypatch):
    monkeypatch.syspath_prepend(FOLDER)
    for task in runpy.run_path(str(FOLDER / "tasks.py"))["TASKS"]:
        programs = runpy.run_path(str(FOLDER / f"{task.module}.py"))
        assert callable(task.ours) or task.ours in programs
        assert {peer.program for peer in task.peers} <= programs.keys()


def test_every_peer_of_the_plain_boxes_spends_its_budget(monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    compared = load_study(["study=boxes"], Catalog(BUNDLE / "benchmarks/minimize")).comparison
    assert len(compared.suite.problems()) == 62
    for solver in compared.performance.solvers.values():
        assert solver(compared.suite.problem("shubert", 2), budget=40, target=None).nfev == 40


def test_the_cutest_boxes_have_the_values_of_s2mpj_and_none_below_the_optimum(monkeypatch):
    monkeypatch.syspath_prepend(BUNDLE / "benchmarks/minimize")
    boxes, s2mpj = map(importlib.import_module, ["cutest_boxes", "s2mpj"])
    for name, entry in boxes.ENTRIES.items():
        problem, source = boxes.CutestBoxes().problem(name, entry.dimension), s2mpj.load(name, entry.size)
        x = np.random.default_rng(0).uniform(*problem.bounds.T, (3, entry.dimension))
        np.testing.assert_allclose(problem(x), [source.fx(point) for point in x], 1e-10, err_msg=name)
        assert problem(x).min() > problem.optimum


def test_the_simulated_clock_counts_rounds_and_waits_for_the_slowest_call(monkeypatch):
    monkeypatch.syspath_prepend(BUNDLE / "benchmarks/minimize")
    workers = importlib.import_module("workers")
    clock = workers.Clock(np.array([5, 1]), workers=2, duration=iter([4, 1, 1, 2]).__next__)
    clock.batch([9, 9, 3])
    clock.batch([0])
    assert (clock.reached, clock.busy) == ([2, 6], 8)

    # A point and its two differences take two rounds of two workers, and one of four.
    box, start = np.array([[-1.0, 2.0]] * 2), np.ones(2)
    case = workers.Case("boxes", "bowl", 0, lambda x: x @ x, box, start, workers.LEVELS)
    two, four = workers.rows(case, "lbfgsb", [2, 4])
    assert two["to_1e-06"] == 2 * four["to_1e-06"] - 1 < 10
