"""The solvers of two objectives beside pymoo's NSGA-II: CPU time a run, and the hypervolume reached.

Run it with OMP_NUM_THREADS=1.
"""

import time
from collections.abc import Callable
from typing import Any

import numpy as np
from moocore import hypervolume
from pymoo.algorithms.moo.nsga2 import NSGA2
from pymoo.core.problem import Problem
from pymoo.optimize import minimize

import optscape
from optscape.core.arrays import Floats
from optscape.performance.subset import best_subset

GRADIENT = ("higa_mo", "mogsa", "mole")
OURS = (*GRADIENT, "moead", "nsga2", "omni", "sms_emoa")
TIMED = ("ZDT1", "DTLZ3", "MMF1", "MMF15a", "BiObjBBOB2")
BUDGET = 20_000
SEEDS = range(100, 120)
# Of the front 1 - sqrt(t), which ZDT1 and MMF1 share.
REFERENCE, TRUE_VOLUME = np.array([1.1, 1.1]), 1.1**2 - 1 / 3


class Batched(Problem):
    def __init__(self, problem: Any) -> None:
        super().__init__(n_var=problem.dimension, n_obj=2, xl=problem.bounds[:, 0], xu=problem.bounds[:, 1])
        self.problem = problem

    def _evaluate(self, x: Floats, out: dict[str, Floats]) -> None:
        out["F"] = self.problem(x)


def peer(problem: Any, budget: int, seed: int) -> None:
    minimize(Batched(problem), NSGA2(100), ("n_eval", budget), seed=seed)


def seconds(solver: Callable[..., Any], name: str, budget: int, seeds: range) -> float:
    problem = optscape.problem("biobjective", name)
    solver(problem, budget=300, seed=0)  # Imports, and compiled code.
    start = time.process_time()
    for seed in seeds:
        solver(problem, budget=budget, seed=seed)
    return (time.process_time() - start) / len(seeds)


def main() -> None:
    solvers = {"pymoo's NSGA-II": peer} | {name: optscape.optimizer(name) for name in OURS}
    print("| CPU seconds a run |", " | ".join(TIMED), "| ZDT1, ten times the budget |")
    for label, solver in solvers.items():
        times = [seconds(solver, name, BUDGET, SEEDS[:3]) for name in TIMED]
        times.append(seconds(solver, "ZDT1", 10 * BUDGET, SEEDS[:1]))
        print(f"| {label} |", " | ".join(f"{value:.2f}" for value in times), "|")

    print("\n| Share of the true hypervolume: mean (least) | ZDT1 | MMF1 |")
    for label in GRADIENT:
        cells = []
        for name in ("ZDT1", "MMF1"):
            runs = (
                solvers[label](optscape.problem("biobjective", name), budget=BUDGET, seed=s) for s in SEEDS
            )
            shares = [
                hypervolume(best_subset(run.fun, REFERENCE, 100), REFERENCE) / TRUE_VOLUME for run in runs
            ]
            cells.append(f"{np.mean(shares):.3f} ({min(shares):.3f})")
        print(f"| {label} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
