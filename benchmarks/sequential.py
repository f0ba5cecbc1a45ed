"""Checks on the selector: `python benchmarks/sequential.py`, after `optscape run study=sequential`.

It times a decision, shifts and scales y, tries functions from outside BBOB, and really runs schedules.
"""

import time
from collections.abc import Callable

import numpy as np
import pandas as pd

import optscape
from optscape.core.arrays import Floats
from optscape.core.decision import Decision
from optscape.core.probe import Batch
from optscape.core.problem import Problem
from optscape.core.progress import progress
from optscape.core.rows import Case
from optscape.core.seeds import derive
from optscape.optimizers.function import FunctionProblem
from optscape.optimizers.objective import TARGETS
from optscape.optimizers.schedule import run_schedule
from optscape.performance.runtime import expected_running_time
from optscape.pipeline.store.export import export
from optscape.solve.selector import Selector

# Instances that no study uses.
CASES = [(f, d, i) for f in range(1, 25) for d in (2, 3, 5, 10) for i in range(2001, 2011)]
TARGET = int(np.abs(TARGETS - 1e-2).argmin())
BUDGET_PER_DIMENSION = 1000


def probe(selector: Selector, problem: Problem, case: tuple[int, int, int]) -> Batch:
    return next(selector.probe.observe(problem, Case(*case, 0, 0), seed=0))


def milliseconds_a_block(selector: Selector, dimension: int) -> list[float]:
    """Placing a block, describing all so far and deciding: after the first block, and after the last."""
    whole, times = probe(selector, optscape.problem("bbob", 17, dimension), (17, dimension, 1)), []
    for seen in (4, whole.x.shape[1]):
        batch = Batch(whole.x[:, :seen], whole.y[:, :seen], whole.bounds, whole.rows)
        start = time.process_time()
        for _ in range(300):
            selector.probe.next(batch.x[0, :-12] / 10 + 0.5, batch.y[0, :-12, 0], 0)
            selector.decide(batch)
        times.append((time.process_time() - start) / 0.3)
    return times


def decide(selector: Selector, make: Callable[..., Problem], cases: list[tuple[int, int, int]]) -> Decision:
    return Decision.joined([selector.decide(probe(selector, make(*case), case)) for case in cases])


def bbob(*case: int) -> Problem:
    return optscape.problem("bbob", *case)


def rescaled(*case: int) -> Problem:
    problem = bbob(*case)
    return FunctionProblem(lambda x: 1e6 * problem(x) + 1e3, problem.bounds)


def real_and_bound(function: int, dimension: int, choice: str) -> tuple[float, float]:
    """The ERT of a schedule that is really run on five instances, and its solvers' least ERT / share."""
    parts = [part.partition(":") for part in choice.split(";")]
    solvers, shares = [optscape.optimizer(name) for name, _, _ in parts], [float(s or 1) for *_, s in parts]
    cases = [(function, dimension, instance, 0, 0) for instance in range(1, 6)]

    def ert(team: list, weights: Floats, budget: float) -> float:
        runs = [
            run_schedule(
                team,
                weights,
                bbob(*case[:3]),
                budget=int(budget),
                seed=derive(0, "benchmark", *case),
                target=1e-2,
            )
            for case in cases
        ]
        return expected_running_time(
            np.array([run.hits[TARGET] for run in runs]), np.array([run.nfev for run in runs])
        )

    budget = BUDGET_PER_DIMENSION * dimension
    bounds = [ert([solver], [1], budget) / share for solver, share in zip(solvers, shares, strict=True)]
    # The bound supposes that the solver which sets it may spend the budget that the table gave it.
    return ert(solvers, shares, budget / shares[int(np.argmin(bounds))]), min(bounds)


def main() -> None:
    selector = export("sequential", "sequential", split="instance")
    for dimension in (2, 10, 100):
        print(
            f"{dimension}-D: {{:.2f}} to {{:.2f}} ms a block".format(
                *milliseconds_a_block(selector, dimension)
            )
        )
    plain, moved = (decide(selector, make, CASES) for make in (bbob, rescaled))
    changed = np.not_equal(plain.labels(selector.options), moved.labels(selector.options))
    print(f"1e6 y + 1e3 changes {changed.sum()} of {len(CASES)} choices")
    cec = [(function, 10, instance) for function in range(1, 31) for instance in range(1, 6)]
    unknown = decide(selector, lambda *case: optscape.problem("cec2014", *case), cec)
    for name, shares in (
        ("BBOB", plain.shares[[d == 10 for _, d, _ in CASES], 0]),
        ("CEC 2014", unknown.shares[:, 0]),
    ):
        print(
            f"{name} in 10-D: the leading share is under 0.9 in {(shares < 0.9).mean():.0%} of the schedules"
        )
    choices = pd.read_csv("results/sequential/choices.csv")
    chosen = choices.query("method == 'sequential_live' and split == 'function' and seed == 0")
    some = chosen.groupby(["function", "dimension"])["choice"].first().iloc[::3]
    real, bound = np.array(
        [real_and_bound(*problem, choice) for problem, choice in progress(some.items(), "runs")]
    ).T
    ratio = (real / bound)[np.isfinite(bound)].round(12)  # Dividing by a share such as 0.1 rounds.
    print(
        f"{len(ratio)} schedules really run: {(ratio <= 1).sum()} within the bound; real over bound has "
        f"median {np.median(ratio):.2f} and maximum {ratio.max():.2f}"
    )


if __name__ == "__main__":
    main()
