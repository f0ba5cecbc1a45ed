"""Counts how often a run's report and `recommend` are right, wrong or silent about which variables matter.

Each case is a function of a few variables, hidden among idle ones. The seed draws their order and the
optimum. The method was developed on seeds 100 to 103.

    python benchmarks/minimize/influence.py --seeds $(seq 0 9) -o results/reference/minimize/influence.csv
"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.stats import rankdata
from tqdm import tqdm

import optscape
from optscape.core.arrays import Floats
from optscape.diagnosis.influence import LITTLE_SHARE, Verdict
from optscape.reports.run.findings import Findings
from optscape.solve.records import from_result

BUDGETS = (40, 150, 600)
#: Each kind of variable, and what turns its value into a number from -1 to 1.
KINDS: dict[str, tuple[Any, Callable[[Any], float]]] = {
    "r": ((-5, 5), lambda x: x / 5),
    "l": (optscape.Real(1e-6, 1, log=True), lambda x: np.log10(x) / 3 + 1),
    "i": (optscape.Integer(0, 10), lambda x: x / 5 - 1),
    "c": (optscape.Choice(list("abc")), lambda x: "cab".index(x) - 1),
    "u": (optscape.Real(), lambda x: x / 5),
}


class Case(NamedTuple):
    """A function of u, the variables that act, and of z, which is u less the optimum. Both hold columns."""

    group: str
    acting: int
    function: Callable[[Floats, Floats], Floats]
    #: The kind of each variable, with those that act first.
    kinds: str = "rrrrrr"
    #: Turns the value, u and a generator into what the function returns.
    spoil: Callable[[float, Floats, np.random.Generator], Any] = lambda y, u, rng: y
    options: dict[str, Any] = {}  # noqa: RUF012


def bowl(u: Floats, z: Floats) -> Floats:
    return 3 + z[0] ** 2 + 2 * z[1] ** 2 + z[0] * z[1]


def rastrigin(u: Floats, z: Floats) -> Floats:
    return (25 * z**2 + 10 - 10 * np.cos(10 * np.pi * z)).sum(axis=0)


def ackley(u: Floats, z: Floats) -> Floats:
    return 23 - 20 * np.exp(-2 * np.sqrt((z**2).mean(axis=0))) - np.exp(np.cos(20 * z).mean(axis=0))


def rosenbrock(u: Floats, z: Floats) -> Floats:
    x = 2 * z + 1
    return (100 * (x[1:] - x[:-1] ** 2) ** 2 + (1 - x[:-1]) ** 2).sum(axis=0)


def fit(y: float, u: Floats, rng: np.random.Generator) -> optscape.Outcome:
    t = np.linspace(0, 2, 12)
    return optscape.Outcome(residuals=(2 + u[0]) * np.exp((u[1] - 1) * t) - 2.3 * np.exp(-0.7 * t))


SMOOTH, ROUGH, NOISY, TRAPS, CONTROL = "smooth", "rough", "noisy", "traps", "pure noise"
CASES = {
    "bowl": Case(SMOOTH, 2, bowl),
    "centred sphere": Case(SMOOTH, 2, lambda u, z: (u**2).sum(axis=0)),
    "rosenbrock": Case(SMOOTH, 2, rosenbrock),
    "exponential": Case(SMOOTH, 2, lambda u, z: np.exp(6 * z[0]) + np.exp(-5 * z[0] + 4 * z[1]) - z[1]),
    "log scales": Case(SMOOTH, 2, bowl, "lrllrr"),
    "integers and choices": Case(SMOOTH, 2, bowl, "cricrl"),
    "unbounded": Case(SMOOTH, 2, bowl, "uuuuuu"),
    "maximize": Case(SMOOTH, 2, lambda u, z: np.exp(-bowl(u, z)), options={"maximize": True}),
    "fit": Case(SMOOTH, 2, bowl, spoil=fit),
    "front": Case(SMOOTH, 2, bowl, spoil=lambda y, u, rng: (y, (u[0] - 1) ** 2 + u[1]), options={"front": 1}),
    "rastrigin": Case(ROUGH, 2, rastrigin),
    "ackley": Case(ROUGH, 2, ackley),
    "kinks": Case(ROUGH, 2, lambda u, z: np.abs(z[0] + z[1]) + 3 * np.abs(z[0] - z[1])),
    "plateaus": Case(ROUGH, 2, lambda u, z: (np.round(5 * z) ** 2).sum(axis=0)),
    "three digits": Case(ROUGH, 2, bowl, spoil=lambda y, u, rng: float(f"{y:.3g}")),
    "random failures": Case(ROUGH, 2, bowl, spoil=lambda y, u, rng: y if rng.random() > 0.15 else np.nan),
    "penalty": Case(ROUGH, 2, bowl, spoil=lambda y, u, rng: 1e9 if u[0] + u[1] > 0.6 else y),
    "slight noise": Case(NOISY, 2, bowl, spoil=lambda y, u, rng: y + rng.normal(0, 0.01)),
    "strong noise": Case(NOISY, 2, bowl, spoil=lambda y, u, rng: y + rng.normal(0, 0.3)),
    "relative noise": Case(NOISY, 2, rosenbrock, spoil=lambda y, u, rng: y * rng.lognormal(0, 0.2)),
    "noise with outliers": Case(NOISY, 2, bowl, "rricrl", lambda y, u, rng: y + 0.02 * rng.standard_cauchy()),
    "weak": Case(TRAPS, 5, lambda u, z: bowl(u, z) + 1e-2 * z[2] ** 2 + 1e-4 * z[3] + 1e-6 * z[4] ** 2),
    "weak under noise": Case(
        TRAPS,
        4,
        lambda u, z: bowl(u, z) + 0.7 * z[2] ** 2 + 0.1 * z[3],
        spoil=lambda y, u, rng: y + rng.normal(0, 0.05),
    ),
    "product": Case(TRAPS, 4, lambda u, z: bowl(u, z) + 2 * (u[2] * u[3]) ** 2),
    "idle at the optimum": Case(TRAPS, 3, lambda u, z: bowl(u, z) + 2 * z[0] ** 2 * (1 + u[2])),
    "conditional": Case(TRAPS, 4, lambda u, z: bowl(u, z) + (u[3] > 0.5) * (1 + 2 * z[2] ** 2), "rrrcrr"),
    "hinge": Case(TRAPS, 3, lambda u, z: bowl(u, z) + 5 * np.maximum(u[2] - 0.6, 0)),
    "maximum": Case(TRAPS, 6, lambda u, z: np.abs(z).max(axis=0)),
    "all rugged": Case(TRAPS, 6, rastrigin),
    "decides failure": Case(TRAPS, 3, bowl, spoil=lambda y, u, rng: np.nan if u[2] > 0.4 else y),
    "only in a constraint": Case(
        TRAPS, 3, bowl, spoil=lambda y, u, rng: optscape.Outcome(y, constraints=[0.9 - u[0] - u[2]])
    ),
    "four of twenty": Case(TRAPS, 4, rosenbrock, "r" * 20),
    "normal": Case(CONTROL, 0, lambda u, z: 1, spoil=lambda y, u, rng: rng.normal()),
    "heavy tails, mixed": Case(CONTROL, 0, lambda u, z: 1, "rlicrr", lambda y, u, rng: rng.lognormal(0, 2)),
    "counts": Case(CONTROL, 0, lambda u, z: 1, spoil=lambda y, u, rng: float(rng.poisson(5))),
    "never repeated": Case(
        CONTROL, 0, lambda u, z: 1, spoil=lambda y, u, rng: rng.normal(), options={"noise": False}
    ),
}


class Problem:
    """One case with its variables in a random order."""

    def __init__(self, name: str, seed: int) -> None:
        self.case, self._seed = CASES[name], seed
        self._rng = np.random.default_rng([seed, *name.encode()])
        self._optimum = self._rng.uniform(-0.6, 0.6, self.case.acting)
        self.order = self._rng.permutation(len(self.case.kinds)).tolist()
        self.space = {f"v{k}": KINDS[self.case.kinds[k]][0] for k in self.order}

    def __call__(self, values: dict[str, Any]) -> Any:
        with np.errstate(all="ignore"):
            return self.case.spoil(*self.unspoilt(values), self._rng)

    def unspoilt(self, values: dict[str, Any]) -> tuple[float, Floats]:
        """The value without noise or faults, and u."""
        u = np.array([KINDS[self.case.kinds[k]][1](values[f"v{k}"]) for k in range(self.case.acting)])
        return float(self.case.function(u, u - self._optimum)), u

    def run(self, budget: int) -> Any:
        options = (
            self.case.options | {"x0": dict.fromkeys(self.space, 1.0)}
            if "u" in self.case.kinds
            else dict(self.case.options)
        )
        search = optscape.pareto if options.pop("front", False) else optscape.minimize
        return search(self, self.space, budget, seed=self._seed, **options)

    def share(self, variable: int) -> float:
        """A variable's total Sobol' index over the box, for the values or their ranks if that is more."""
        u, other = np.random.default_rng(0).uniform(-1, 1, (2, self.case.acting, 20_000))
        moved = u.copy()
        moved[variable] = other[variable]
        y = np.array([self.case.function(each, each - self._optimum[:, None]) for each in (u, moved)])
        # One that acts only through `spoil` decides a failure or a constraint, which is no small thing.
        return max(np.mean((a - b) ** 2) / 2 / a.var() for a, b in (y, rankdata(y).reshape(2, -1))) or 1.0


def judged(problem: Problem, verdicts: list[Verdict]) -> Iterator[dict[str, Any]]:
    """Yield each variable's verdict, and whether it is false."""
    for variable, verdict in zip(problem.order, verdicts, strict=True):
        acts = variable < problem.case.acting
        if verdict in (Verdict.LITTLE, Verdict.NONE_SO_FAR):
            false = acts and problem.share(variable) > LITTLE_SHARE
        else:
            false = verdict != Verdict.UNCLEAR and acts == (verdict == Verdict.NO_EFFECT)
        yield {"variable": variable, "acts": acts, "verdict": str(verdict), "false": false}


def in_bands(problem: Problem, found: Findings) -> list[bool]:
    """Whether the model's band holds the function, at points on the slices of the variables that matter."""
    record, model, held = found.record, found.objectives[0].model, []
    for k in found.influence.having(Verdict.MATTERS) if model and model.trusted else ():
        for position in np.linspace(*np.quantile(record.positions[~record.failed, k], [0, 1]), 9):
            x = record.x[found.best.row].copy()
            x[k] = record.variables[k].values(position)
            pairs = list(zip(record.variables, x, strict=True))
            _, low, high = model.predict(np.array([[each.positions(value) for each, value in pairs]]))
            y, _ = problem.unspoilt({v.name: v.option(value) if v.options else value for v, value in pairs})
            held.append(bool(low[0] <= (-y if record.maximize[0] else y) <= high[0]))
    return held


def measure(name: str, seed: int, budget: int) -> list[dict[str, Any]]:
    """Judge one run, or `recommend` if the budget is 0."""
    problem, bands = Problem(name, seed), []
    if budget:
        found = Findings(from_result(problem.run(budget)))
        verdicts, bands = (
            found.influence.verdicts,
            [] if name in ("fit", "front") else in_bands(problem, found),
        )
    elif problem.case.options or name in ("unbounded", "fit", "only in a constraint"):
        return []
    else:
        idle = optscape.recommend(problem, problem.space, seed=seed).idle
        verdicts = [Verdict.NO_EFFECT if each in idle else Verdict.UNCLEAR for each in problem.space]
    run = {"group": problem.case.group, "case": name, "seed": seed, "budget": budget}
    run |= {"on_slices": len(bands), "in_band": sum(bands)}
    return [run | each for each in judged(problem, verdicts)]


def counted(verdicts: pd.DataFrame) -> pd.DataFrame:
    """A row for each run, with its numbers of variables, of right claims and of false ones."""
    acts, right, verdict = verdicts["acts"], ~verdicts["false"], verdicts["verdict"]
    counts = {
        "idle": ~acts,
        "no_effect": ~acts & (verdict == Verdict.NO_EFFECT),
        "little": ~acts & (verdict == Verdict.LITTLE),
        "so_far": ~acts & (verdict == Verdict.NONE_SO_FAR),
        "acting": acts,
        "found": acts & verdict.isin([Verdict.MATTERS, Verdict.FAILURES]),
        "false_matters": ~right & ~acts,
        "false_no_effect": ~right & (verdict == Verdict.NO_EFFECT),
        "false_little": ~right & (verdict == Verdict.LITTLE),
        "false_so_far": ~right & (verdict == Verdict.NONE_SO_FAR),
    }
    keys = [verdicts[key] for key in ("group", "case", "budget", "seed")]
    slices = verdicts[["on_slices", "in_band"]].groupby(keys, sort=False).first()
    return pd.DataFrame(counts).groupby(keys, sort=False).sum().join(slices)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seeds", type=int, nargs="+", default=[0])
    parser.add_argument(
        "--budgets", type=int, nargs="+", default=[*BUDGETS, 0], help="0 stands for recommend"
    )
    parser.add_argument("--cases", nargs="+", default=list(CASES), choices=CASES, metavar="CASE")
    parser.add_argument("-o", "--output", type=Path, help="a CSV file with a row for each run")
    options = parser.parse_args()
    runs = [
        (name, seed, budget) for seed in options.seeds for name in options.cases for budget in options.budgets
    ]
    counts = counted(pd.DataFrame([row for run in tqdm(runs, disable=None) for row in measure(*run)]))
    if options.output:
        counts.to_csv(options.output)
    print(counts.groupby(["group", "budget"], sort=False).sum().to_string())


if __name__ == "__main__":
    main()
