"""Time each solver on BBOB, and count what it solves, with pycma's IPOP-CMA-ES as a peer.

    OMP_NUM_THREADS=1 python benchmarks/solvers.py

24 functions in 2, 3 and 5 dimensions, 5 instances, 1,000·D evaluations. Times are CPU time.
"""

import time
from itertools import product
from typing import NoReturn

import numpy as np

from optscape.optimizers.base import Optimizer
from optscape.optimizers.brent_step import BrentStep
from optscape.optimizers.cmaes import Cmaes
from optscape.optimizers.de import DifferentialEvolution
from optscape.optimizers.lbfgsb import Lbfgsb
from optscape.optimizers.nelder_mead import NelderMead
from optscape.optimizers.objective import TARGETS, Objective
from optscape.optimizers.pso import ParticleSwarm
from optscape.optimizers.slsqp import Slsqp
from optscape.problems.bbob import Bbob

SUITE = Bbob(dimensions=(2, 3, 5))
COARSE = TARGETS.tolist().index(1e-2)


class Pycma(Optimizer):
    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        import cma

        while True:
            cma.fmin2(
                lambda unit: objective(objective.from_unit(unit)),
                lambda: rng.uniform(0.1, 0.9, objective.dimension),
                0.2,
                {"bounds": [0, 1], "verbose": -9, "seed": int(rng.integers(1, 2**31))},
                restarts=9,
            )


SOLVERS = {
    "brent_step": BrentStep(),
    "cmaes": Cmaes(),
    "de": DifferentialEvolution(),
    "lbfgsb": Lbfgsb(),
    "nelder_mead": NelderMead(),
    "pso": ParticleSwarm(),
    "slsqp": Slsqp(),
    "pycma (peer)": Pycma(),
}


def main() -> None:
    problems = [SUITE.problem(*key) for key in product(SUITE.functions, SUITE.dimensions, SUITE.instances)]
    hits, seconds, evaluations = [], [], []
    for solver in SOLVERS.values():
        solver(problems[0], budget=100)  # imports and compiles
        start = time.process_time()
        runs = [
            solver(problem, budget=1000 * problem.dimension, seed=i) for i, problem in enumerate(problems)
        ]
        seconds.append(time.process_time() - start)
        evaluations.append(sum(run.nfev for run in runs))
        hits.append([run.hits for run in runs])

    coarse, fine = np.array(hits)[..., COARSE], np.array(hits)[..., -1]
    first = np.isfinite(coarse) & (coarse == coarse[:-1].min(axis=0))
    print(f"Of {len(problems)} problems\n")
    print("| Solver | CPU seconds | µs per evaluation | Reached 1e-2 | First to 1e-2 | Reached 1e-8 |")
    print("|---|" + "--:|" * 5)
    for i, name in enumerate(SOLVERS):
        cost = f"{seconds[i]:.1f} | {1e6 * seconds[i] / evaluations[i]:.1f}"
        wins = "" if isinstance(SOLVERS[name], Pycma) else first[i].sum()
        print(f"| {name} | {cost} | {np.isfinite(coarse[i]).sum()} | {wins} | {np.isfinite(fine[i]).sum()} |")


if __name__ == "__main__":
    main()
