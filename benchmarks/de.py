"""Time differential evolution on CEC 2014 beside pygmo's, and the probes that record it.

    OMP_NUM_THREADS=1 python benchmarks/de.py [pygmo] [probes]

The first part needs pygmo, which the project does not depend on. Times are CPU time.
"""

import sys
import time
from collections.abc import Callable

import numpy as np
from speed.programs import de_run, pygmo_run

from optscape.core.rows import Case, Request
from optscape.probes.history import RunHistory
from optscape.probes.trajectory import Trajectory
from optscape.problems.cec.cec2014 import Cec2014

SUITE = Cec2014()
ITERATIONS = {10: 3000, 30: 300, 50: 120}
REPEATS = 7
# The paper has 2 configurations and 25 runs of each. A sample learns more from many configurations.
CONFIGS = 10
PAPER_RUNS = 30 * 2 * 25


def nanoseconds_per_evaluation(run: Callable[[], int]) -> float:
    start = time.process_time_ns()
    evaluations = run()
    return (time.process_time_ns() - start) / evaluations


def both_runs(function: int, dimension: int) -> list[float]:
    budget = ITERATIONS[dimension] * dimension
    return [nanoseconds_per_evaluation(way(function, dimension, budget)) for way in (de_run, pygmo_run)]


def beside_pygmo() -> None:
    # Whole sweeps are repeated, so that a busy moment on the machine cannot spoil all of one function's runs.
    sweeps = [[[both_runs(f, d) for d in SUITE.dimensions] for f in SUITE.functions] for _ in range(REPEATS)]
    times = np.min(sweeps, axis=0)
    print("Nanoseconds per evaluation: ours, pygmo's, and their ratio\n")
    print("| Function |", *(f"{dimension}-D | pygmo | Ratio |" for dimension in SUITE.dimensions))
    print("|---|" + "--:|" * 3 * len(SUITE.dimensions))
    for name, row in [*zip(SUITE.functions, times, strict=True), ("Mean", times.mean(axis=0))]:
        print(f"| {name} |", *(f"{ours:,.0f} | {peer:,.0f} | {peer / ours:.1f} |" for ours, peer in row))


def sample_of_runs(probe: Trajectory | RunHistory, dimension: int, instance: int) -> tuple[float, np.ndarray]:
    """Seconds per run, and each run's rows per mark."""
    cases = Request(SUITE.functions, (dimension,), (instance,), tuple(range(CONFIGS))).cases()
    retained = np.zeros((len(cases), len(probe.mark_names())))
    start = time.process_time()
    for counts, case in zip(retained, map(Case._make, cases.tolist()), strict=True):
        for batch in probe.observe(SUITE.problem(*case[:3]), case, seed=0):
            counts += [np.count_nonzero(batch.marks >> bit & 1) for bit in range(len(counts))]
    return (time.process_time() - start) / len(cases), retained


def probes() -> None:
    print(f"\nFrom {30 * CONFIGS} runs, scaled to the paper's {PAPER_RUNS:,} per dimension\n")
    print("| Settings | D | CPU seconds | Retained at 0.1 | 0.3 | 0.5 |\n|---|" + "--:|" * 5)
    for name, settings in {"defaults": {}, "patience=10000": {"patience": 10_000}}.items():
        probe = Trajectory(thresholds=(0.1, 0.3, 0.5), **settings)
        next(probe.observe(SUITE.problem(1, 10), Case(1, 10, 1, 0, 0), seed=0))  # compiles
        for dimension in SUITE.dimensions:
            seconds, retained = sample_of_runs(probe, dimension, instance=1)
            means, errors = retained.mean(axis=0), retained.std(axis=0) / len(retained) ** 0.5
            cells = PAPER_RUNS / 1000 * np.column_stack([means, errors])
            counts = (f"{mean:,.0f}k ± {error:,.0f}k |" for mean, error in cells)
            print(f"| {name} | {dimension} | {seconds * PAPER_RUNS:.0f} |", *counts)
    for dimension in SUITE.dimensions:
        seconds, _ = sample_of_runs(RunHistory(), dimension, instance=2)
        print(f"A history in {dimension}-D, with drawing its instance: {1000 * seconds:.1f} ms")


if __name__ == "__main__":
    parts = {"pygmo": beside_pygmo, "probes": probes}
    for part in sys.argv[1:] or parts:
        parts[part]()
