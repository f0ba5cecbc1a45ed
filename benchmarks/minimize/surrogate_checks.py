"""The Gaussian process's time, its batches and its showing on plain boxes, and the calibration of `fun`.

OMP_NUM_THREADS=1 python benchmarks/minimize/surrogate_checks.py
"""

import time
from collections.abc import Callable

import numpy as np
from development import Development

import optscape
from optscape.core.arrays import Floats
from optscape.core.seeds import stream

VARIABLES = 20
WINDOWS = [(0, 100), (100, 500), (500, 1000), (1000, 1500), (1500, 2000)]
BOX = [(-5, 5)] * 4
DEVIATION = 0.3


def bowl(x: Floats) -> float:
    return float(((x - [1, -2, 0.5, 3]) ** 2).sum())


def with_noise(function: Callable[[Floats], float], seed: int) -> Callable[[Floats], float]:
    rng = stream(seed, "noise")
    return lambda x: function(x) + DEVIATION * rng.normal()


def milliseconds(noisy: bool) -> Floats:
    """The CPU time before each evaluation of a rugged function, half of whose variables are integers."""
    times = [time.process_time()]

    def rugged(x: Floats) -> float:
        times.append(time.process_time())
        return float(((x - 1.3) ** 2 - np.cos(5 * x)).sum())

    optscape.minimize(
        with_noise(rugged, 0) if noisy else rugged,
        [(-5, 5)] * VARIABLES,
        WINDOWS[-1][1] + 100 * noisy,  # The last hundred measure the answer.
        integrality=range(VARIABLES // 2),
        noise=noisy,
        portfolio=optscape.optimizer(
            "portfolio", solvers={"bayesian": optscape.optimizer("bayesian", noisy=noisy)}, selector=False
        ),
    )
    return 1e3 * np.diff(times)


def print_times() -> None:
    print("Milliseconds for a point (mean, 99th percentile), in the evaluations", WINDOWS)
    for noisy in (False, True):
        parts = [times[start:end] for times in [milliseconds(noisy)] for start, end in WINDOWS]
        print(f"noisy={noisy}:", *(f"{part.mean():.1f} ({np.quantile(part, 0.99):.1f})" for part in parts))


def print_rounds(runs: int = 10) -> None:
    """The rounds until a bowl with two integers is within 0.01 of its least value."""
    for workers in (1, 4, 8):
        settings = {"integrality": [0, 1], "noise": False, "target": 0.01, "workers": workers}
        spent = [optscape.minimize(bowl, BOX, 200, seed=seed, **settings).nfev for seed in range(runs)]
        print(f"workers={workers}: {np.mean(spent) / workers:.1f} rounds")


def print_calibration(runs: int = 60) -> None:
    """The true value of the answer on a noisy bowl, and how far `fun` is from it."""
    for noise in (True, None):
        results = [optscape.minimize(with_noise(bowl, k), BOX, 100, seed=k, noise=noise) for k in range(runs)]
        true, fun, stated = np.transpose([(bowl(r.x), r.fun, r.standard_error) for r in results])
        errors = fun - true
        print(
            f"noise={noise}: regret {true.mean():.3f};",
            f"bias {errors.mean():.3f} ± {errors.std() / runs**0.5:.3f};",
            f"error {errors.std():.3f}, stated {np.sqrt((stated**2).mean()):.3f};",
            f"within two standard errors {(np.abs(errors) < 2 * stated).mean():.0%}",
        )


def print_plain_boxes() -> None:
    """The regret of `bayesian` over the portfolio's, down to a millionth of the regret at the start."""
    suite, solvers = Development(), [optscape.optimizer(name) for name in ("bayesian", "portfolio")]
    for budget in (30, 100):
        regrets = []
        for function, dimension in suite.problems().tolist():
            problem = suite.instantiate(function, dimension, 1)
            runs = [solver(problem, budget=budget) for solver in solvers]
            least = 1e-6 * max(runs[1].values[0] - problem.optimum, 1e-6)
            regrets.append([max(run.fun - problem.optimum, least) for run in runs])
        logs = np.log(regrets) @ [1, -1]
        ahead, behind = (logs < 0).sum(), (logs > 0).sum()
        print(f"budget={budget}: {np.exp(logs.mean()):.1f} times; ahead on {ahead}, behind on {behind}")


if __name__ == "__main__":
    print_rounds()
    print_times()
    print_calibration()
    print_plain_boxes()
