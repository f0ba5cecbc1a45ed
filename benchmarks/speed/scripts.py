"""The scripts that people write in place of a study. Each prints a score, and none gives an interval.

A program gets the folder of its input, or else its size. Some run in pflacco's environment.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

FOLDS = 5
#: The problems of the studies that run solvers.
DIMENSION = 4
INSTANCES = range(101, 104)
BBOB = range(2, 25, 2)
MIXTURES = range(1001, 1013)
TARGETS = 10.0 ** np.linspace(2, -8, 51)


def _select(features: np.ndarray, costs: np.ndarray, folds: np.ndarray) -> None:
    """Print the mean cost of a forest's choices, with each fold held out in turn."""
    from sklearn.ensemble import RandomForestClassifier

    chosen = np.empty(len(costs))
    for test in (folds == fold for fold in np.unique(folds)):
        forest = RandomForestClassifier(100, random_state=0).fit(features[~test], costs[~test].argmin(axis=1))
        chosen[test] = costs[test, forest.predict(features[test])]
    print(chosen.mean())


def tables(folder: Path) -> None:
    import pandas as pd

    features, results = (
        pd.read_csv(folder / name, index_col="id") for name in ("features.csv", "results.csv")
    )
    _select(features.to_numpy(), results.loc[features.index].to_numpy(), np.arange(len(features)) % FOLDS)


def aslib(folder: Path) -> None:
    import pandas as pd

    def read(name: str) -> Any:
        with (folder / f"{name}.arff").open() as file:
            columns = [line.split()[1] for line in iter(file.readline, "@DATA\n") if "@ATTRIBUTE" in line]
            return pd.read_csv(file, names=columns, index_col="instance_id").drop(columns="repetition")

    features, runs = read("feature_values"), read("algorithm_runs")
    runs["runtime"] *= np.where(runs["runstatus"] == "ok", 1, 10)
    costs = runs.pivot(columns="algorithm", values="runtime").loc[features.index]
    _select(features.to_numpy(), costs.to_numpy(), read("cv")["fold"][features.index].to_numpy())


def _problems(functions: Iterable[int], mixtures: Iterable[int] = ()) -> list[Any]:
    import ioh

    plain = [ioh.get_problem(f, instance, DIMENSION) for f, instance in product(functions, INSTANCES)]
    return plain + [ioh.problem.ManyAffine(k - 1, DIMENSION) for k, _ in product(mixtures, INSTANCES)]


def _cmaes(function: Callable[..., float], seed: int) -> None:
    import cma

    start = np.random.default_rng(seed).uniform(-4, 4, DIMENSION)
    cma.fmin2(function, start, 2, {"bounds": [-5, 5], "verbose": -9, "seed": seed + 1}, restarts=9)


def _de(function: Callable[..., float], seed: int) -> None:
    from scipy.optimize import differential_evolution

    differential_evolution(function, [(-5, 5)] * DIMENSION, tol=0, polish=False, seed=seed)


def _first_hits(solver: Callable[..., None], problem: Any, budget: int) -> np.ndarray:
    """The evaluation at which a run first reached each target, or infinity."""
    errors: list[float] = []

    def counted(x: np.ndarray) -> float:
        if len(errors) == budget or (errors and errors[-1] < TARGETS[-1]):
            raise TimeoutError
        errors.append(problem(x) - problem.optimum.y)
        return errors[-1]

    with suppress(TimeoutError):
        for seed in range(budget):
            solver(counted, seed)
    reached = np.array(errors)[:, None] <= TARGETS
    return np.where(reached.any(axis=0), reached.argmax(axis=0) + 1, np.inf)


def benchmark(budget_per_dimension: int) -> None:
    """pycma and scipy's DE on ioh's BBOB, and one figure of their run-time distributions."""
    from matplotlib.figure import Figure

    axes, budget = Figure().subplots(), budget_per_dimension * DIMENSION
    for solver in (_cmaes, _de):
        hits = np.sort([_first_hits(solver, problem, budget) for problem in _problems(BBOB)], axis=None)
        axes.semilogx(hits, np.arange(len(hits)) / len(hits))
        print(np.isfinite(hits).mean())
    axes.figure.savefig("distributions.pdf")


def suites(budget_per_dimension: int) -> None:
    """The same solvers on BBOB and MA-BBOB, pflacco's features, and a forest that is tested on the other."""
    import pandas as pd
    from usual_study import describe

    problems, rng = _problems(BBOB, MIXTURES), np.random.default_rng(0)
    budget, samples = (
        budget_per_dimension * DIMENSION,
        rng.uniform(-5, 5, (len(problems), 50 * DIMENSION, DIMENSION)),
    )
    costs = [
        [_first_hits(solver, each, budget).clip(max=budget).mean() for solver in (_cmaes, _de)]
        for each in problems
    ]
    features = pd.DataFrame(
        [describe(x, np.array(f(x))) for f, x in zip(problems, samples, strict=True)], dtype=float
    )
    usable = features.replace([np.inf, -np.inf], np.nan).dropna(axis=1).to_numpy()
    _select(usable, np.array(costs), np.arange(len(problems)) < len(BBOB) * len(INSTANCES))
