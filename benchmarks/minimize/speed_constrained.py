"""The CPU time that `minimize` takes to choose a point under constraints, and in fits.

    OMP_NUM_THREADS=1 python benchmarks/minimize/speed_constrained.py

The function's own time is left out. The first row also pays for the imports.
"""

import time
from collections.abc import Callable
from functools import partial

import numpy as np
from scipy.optimize import NonlinearConstraint

import optscape
from optscape.core.arrays import Floats

#: The kind of the outputs, their number, the variables and the budget.
CASES = [
    ("constraints", 5, 5, 3000),
    ("constraints", 200, 20, 2000),
    ("known constraints", 5, 20, 2000),
    ("residuals", 50, 5, 3000),
    ("residuals", 1000, 20, 1500),
    ("constraints", 20, 100, 300),
]
WINDOW = 1000


def curved(rows: Floats, x: Floats) -> Floats:
    """Outputs that each depend on every variable, which is the slowest case."""
    return np.tanh(rows @ x) + 0.02 * x @ x - 0.5


def waits(kind: str, count: int, size: int, budget: int) -> Floats:
    """The milliseconds before each evaluation."""
    rng = np.random.default_rng(0)
    outputs: Callable[[Floats], Floats] = partial(curved, rng.normal(size=(count, size)) / size**0.5)
    centre, stamps = 2 * rng.normal(size=size), [time.process_time()]

    def fun(x: Floats) -> optscape.Outcome:
        stamps.append(time.process_time())
        if kind == "residuals":
            outcome = optscape.Outcome(residuals=outputs(x))
        else:
            outcome = optscape.Outcome(sum((x - centre) ** 2), outputs(x) if kind == "constraints" else None)
        stamps.append(time.process_time())
        return outcome

    known = [NonlinearConstraint(outputs, -np.inf, 0)] * (kind == "known constraints")
    optscape.minimize(fun, [(-5, 5)] * size, budget, constraints=known)
    return 1e3 * np.diff(stamps)[::2]


def main() -> None:
    print(
        "| Outputs | D | Evaluations | First 1,000, ms | Later ones, ms | 99th percentile, ms | Longest, ms |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    for kind, count, size, budget in CASES:
        times = waits(kind, count, size, budget)
        later = f"{times[WINDOW:].mean():.1f}" if budget > WINDOW else ""
        cells = f"{times[:WINDOW].mean():.1f} | {later} | {np.percentile(times, 99):.0f} | {times.max():.0f}"
        print(f"| {count:,} {kind} | {size} | {budget:,} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
