"""The time that `optscape.minimize` takes on a function that costs almost nothing, beside pycma.

    OMP_NUM_THREADS=1 python benchmarks/minimize/speed.py

Times are CPU time, with the kernels already compiled.
"""

import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial

from peers import Pycma

import optscape
from optscape.core.arrays import Floats
from optscape.optimizers.suspended import Suspended
from optscape.problems.bbob import Bbob

BUDGET = 10_000
FIRST = "import os, optscape; optscape.minimize(lambda x: os._exit(0), [(-5, 5)] * 10, 10_000)"


def seconds(action: Callable[[], object]) -> float:
    start = time.process_time()
    action()
    return time.process_time() - start


def pycma(function: Callable[[Floats], float], bounds: Floats, budget: int) -> None:
    Pycma(function="fmin2", arguments={"bipop": True})(function, bounds=bounds, budget=budget)


def overhead(**settings: object) -> float:
    """The µs per evaluation that are spent neither in a solver nor in the function."""
    problem, inside, resume = Bbob().problem(15, 10), 0, Suspended.resume

    def timed(action: Callable[..., object], *arguments: object) -> object:
        nonlocal inside
        start = time.thread_time_ns()
        answer = action(*arguments)
        inside += time.thread_time_ns() - start
        return answer

    Suspended.resume = lambda loop: timed(resume, loop)
    total = seconds(lambda: optscape.minimize(partial(timed, problem), problem.bounds, BUDGET, **settings))
    Suspended.resume = resume
    return (1e6 * total - inside / 1e3) / BUDGET


def main() -> None:
    print("| BBOB function | D | Evaluations | minimize, s | pycma, s |\n|---|--:|--:|--:|--:|")
    sizes = [(function, 10, BUDGET) for function in (1, 8, 15, 21)] + [
        (15, 10, 10 * BUDGET),
        (15, 100, BUDGET),
    ]
    for function, dimension, budget in [(15, 10, 2000), *sizes]:
        problem = Bbob().problem(function, dimension)
        times = [seconds(partial(run, problem, problem.bounds, budget)) for run in (optscape.minimize, pycma)]
        if budget >= BUDGET:  # The first pair imports and loads.
            print(f"| f{function} | {dimension} | {budget:,} | {times[0]:.2f} | {times[1]:.2f} |")
    with tempfile.TemporaryDirectory() as folder:
        plain, kept = overhead(), overhead(journal=f"{folder}/journal.csv")
    print(f"\nOverhead per evaluation: {plain:.1f} µs, or {kept:.1f} µs with a journal")
    subprocess.run([sys.executable, "-c", FIRST], check=True)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"From starting Python to the first evaluation: {usage.ru_utime + usage.ru_stime:.2f} s")


if __name__ == "__main__":
    main()
