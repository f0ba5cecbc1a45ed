"""How soon `minimize` and its peers reach their targets with many workers, on a simulated clock.

    python benchmarks/minimize/workers.py test.csv                        # run all solvers, and print tables
    python benchmarks/minimize/workers.py dev.csv --development --solvers minimize --workers 1 8

Runs that the file already holds are not made again. The fits need `pip install optimagic`.
"""

import argparse
import heapq
import math
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import fits
import numpy as np
import pandas as pd
import parallel_peers
from development import Development
from held_out import HeldOut
from scipy import stats
from tqdm import tqdm

from optscape.core.arrays import Floats
from optscape.core.outcome import Outcome
from optscape.core.problem import OutcomeProblem, Problem
from optscape.core.seeds import stream
from optscape.solve.asynchronous import AsynchronousRun
from optscape.solve.minimization import Minimization

#: The targets, as shares of the error at the median of a box, or at the start of a fit.
LEVELS = 10.0 ** -np.arange(1, 7)
TIMES = [f"to_{level:.0e}" for level in LEVELS]
BUDGET_PER_VARIABLE = 500
#: TPE takes milliseconds for each point, so it gets fewer, and only one run on each problem.
TPE_BUDGET = 160
MOST_FIT_VARIABLES = 12
#: A target that is missed costs so many budgets.
MISS = 10
#: Log-normal run times are simulated for so many workers.
UNEVEN_WORKERS = 8
SOLVERS = ["minimize", "lbfgsb", "pycma", "least_squares", "tpe"]
ASYNCHRONOUS = "minimize, asynchronous"
#: How long the next call takes.
Duration = Callable[[], float]


class Case(NamedTuple):
    """A problem, with the start and the targets that all solvers share."""

    kind: str
    name: str
    run: int
    fun: Callable[[Floats], float | Outcome]
    bounds: Floats
    x0: Floats
    targets: Floats

    @property
    def budget(self) -> int:
        return BUDGET_PER_VARIABLE * len(self.x0)


def cases(development: bool, runs: int, with_fits: bool = True) -> Iterator[Case]:
    """Each plain box from random starts, and each small fit, in both forms, from its instances' starts."""
    suite = Development() if development else HeldOut()
    for function, size in suite.sizes.items():
        box, name = suite.build(function, size, 1), suite.names[function - 1]
        sample = stream(0, "median", name).uniform(*box.bounds.T, (1001, size))
        targets = _targets(box, np.median(np.nan_to_num(box.evaluate(sample), nan=np.inf)))
        for run in range(runs):
            x0 = stream(run, "start", name).uniform(*box.bounds.T)
            yield Case("boxes", name, run, suite.listed[function - 1].fun, box.bounds, x0, targets)
    for name, size in (fits.DEVELOPMENT if development else fits.TEST).items():
        for run in range(runs if with_fits and size <= MOST_FIT_VARIABLES else 0):
            fit = fits.FitProblem(name, run + 1)
            targets = _targets(fit, fit.evaluate_point(fit.x0))
            yield Case("sums of squares", name, run, fit.evaluate_point, fit.bounds, fit.x0, targets)
            yield Case("residuals", name, run, fit.outcome, fit.bounds, fit.x0, targets)


def _targets(problem: Problem, reference: float) -> Floats:
    return problem.optimum + LEVELS * (reference - problem.optimum)


def _value(returned: float | Outcome) -> float:
    return float(returned.residuals @ returned.residuals if isinstance(returned, Outcome) else returned)


@dataclass
class Clock:
    """Workers on which calls take simulated time. It notes when each target is reached."""

    targets: Floats
    workers: int
    duration: Duration = lambda: 1.0
    now: float = 0.0
    busy: float = 0.0
    reached: list[float] = field(default_factory=list)
    running: list[tuple[float, int, float, Any]] = field(default_factory=list)
    started: int = 0

    @property
    def done(self) -> bool:
        return len(self.reached) == len(self.targets)

    def start(self, value: float, token: Any = None) -> None:
        """Start a call that will give this value."""
        assert len(self.running) < self.workers
        self.started += 1
        heapq.heappush(self.running, (self.now + self.duration(), self.started, value, token))

    def finish(self) -> Any:
        """Go on to the end of the next call, and give its token."""
        self.busy += len(self.running) * (self.running[0][0] - self.now)
        self.now, _, value, token = heapq.heappop(self.running)
        while not self.done and value <= self.targets[len(self.reached)]:
            self.reached.append(self.now)
        return token

    def batch(self, values: list[float]) -> None:
        """Give each call to the first free worker, and wait for them all."""
        for value in values:
            if len(self.running) == self.workers:
                self.finish()
            self.start(value)
        while self.running:
            self.finish()


def minimize_in_rounds(case: Case, workers: int) -> Iterator[list[float]]:
    """The values of each round."""
    with Minimization(case.bounds, case.budget, x0=case.x0, seed=case.run, workers=workers) as run:
        while requests := run.take(workers):
            answers = [case.fun(request.x.copy()) for request in requests]
            for request, returned in zip(requests, answers, strict=True):
                run.answer(request, returned)
            run.commit()
            yield (values := list(map(_value, answers)))
            if any(value <= case.targets[-1] for value in values):
                return


def minimize_asynchronously(case: Case, clock: Clock) -> None:
    with AsynchronousRun(case.bounds, case.budget, x0=case.x0, seed=case.run, workers=clock.workers) as run:
        while not clock.done:
            for request in run.startable():
                clock.start(_value(returned := case.fun(request.x.copy())), (request, returned))
            if not clock.running:
                return
            run.answer(*clock.finish())
            run.commit()


class Logged(OutcomeProblem):
    """A case as a problem, which sorts the values of its calls into batches."""

    def __init__(self, case: Case) -> None:
        self._fun, self.bounds, self.x0, self.optimum = case.fun, case.bounds, case.x0, case.targets[-1]
        self.batches: list[list[float]] = [[]]

    def outcome(self, x: Floats) -> Outcome:
        self.batches[-1].append(_value(returned := self._fun(x)))
        return returned if isinstance(returned, Outcome) else Outcome(returned)


def peer_batches(case: Case, solver: str, workers: int) -> list[list[float]]:
    """The values of each batch."""
    problem = Logged(case)
    peers = {"lbfgsb": parallel_peers.Lbfgsb, "least_squares": parallel_peers.LeastSquares}
    settings = {"workers": workers} if solver == "pycma" else {}
    peer = peers.get(solver, parallel_peers.Pycma)(wait=lambda: problem.batches.append([]), **settings)
    peer(problem, budget=case.budget, seed=case.run, target=0)
    return problem.batches


def tpe(case: Case, clock: Clock) -> None:
    """Optuna's TPE with a constant liar. Calls that end together are all told before it is asked again."""
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(constant_liar=True, seed=case.run))
    space = {f"x{k}": optuna.distributions.FloatDistribution(*ends) for k, ends in enumerate(case.bounds)}
    study.enqueue_trial(dict(zip(space, case.x0.tolist(), strict=True)))
    while not clock.done and (clock.running or clock.started < TPE_BUDGET):
        while len(clock.running) < clock.workers and clock.started < TPE_BUDGET:
            trial = study.ask(space)
            clock.start(value := case.fun(np.array([trial.params[name] for name in space])), (trial, value))
        end = clock.running[0][0]
        while clock.running and clock.running[0][0] == end:
            study.tell(*clock.finish())


def measure(case: Case, solver: str, counts: list[int]) -> Iterator[tuple[str, str, Clock]]:
    """The clocks of a solver's runs, each with its solver's name and the kind of its run times."""

    def uneven() -> Clock:
        return Clock(case.targets, UNEVEN_WORKERS, stream(case.run, "durations", case.name).lognormal)

    batches: list[list[float]] = []
    for workers in counts:
        even = Clock(case.targets, workers)
        for times, clock in [("even", even), *[("log-normal", uneven())] * (workers == UNEVEN_WORKERS)]:
            if solver == "tpe":
                tpe(case, clock)
            elif clock is even and solver == "minimize":
                batches = list(minimize_in_rounds(case, workers))
            elif not batches or (clock is even and solver == "pycma"):
                batches = peer_batches(case, solver, workers)
            for batch in batches:
                clock.batch(batch)
            yield solver, times, clock
        if solver == "minimize" and workers == UNEVEN_WORKERS:
            minimize_asynchronously(case, clock := uneven())
            yield ASYNCHRONOUS, "log-normal", clock


def rows(case: Case, solver: str, counts: list[int]) -> Iterator[dict[str, Any]]:
    """A row for each run of `measure`. A target that was missed has no time."""
    for name, times, clock in measure(case, solver, counts):
        evaluations = TPE_BUDGET if solver == "tpe" else case.budget
        yield {
            **{"kind": case.kind, "problem": case.name, "run": case.run, "solver": name, "times": times},
            "workers": clock.workers,
            # The mean of a log-normal time with σ = 1 is √e.
            "budget": evaluations / clock.workers * (1 if times == "even" else math.exp(0.5)),
            "busy": clock.busy / (clock.workers * clock.now),
            **dict(zip(TIMES, clock.reached + len(TIMES) * [math.nan], strict=False)),
        }


def applies(solver: str, case: Case) -> bool:
    if solver == "tpe":  # It needs bounds, which the fits lack.
        return case.kind == "boxes" and not case.run
    return solver == "minimize" or (solver == "least_squares") == (case.kind == "residuals")


def times_to_targets(runs: pd.DataFrame) -> pd.DataFrame:
    """A row for each run and target. A peer that reads no residuals counts for both forms of a fit."""
    plain = runs[(runs["kind"] == "sums of squares") & ~runs["solver"].str.startswith("minimize")]
    runs = pd.concat([runs, plain.assign(kind="residuals")])
    return runs.melt(runs.columns.difference(TIMES), TIMES, "target", "time")


def charged(times: pd.Series, budget: pd.Series) -> pd.Series:
    """The logarithm of each time, or of the cost of a miss if it is beyond the budget."""
    return np.log(times.where(times <= np.ceil(budget), MISS * budget))


def summary(table: pd.DataFrame) -> pd.DataFrame:
    """The geometric mean of the times, the share of targets reached, and how busy the workers were."""
    table = table.assign(time=charged(table["time"], table["budget"]), reached=table["time"].notna())
    means = table.groupby(["times", "kind", "solver", "workers"])[["time", "reached", "busy"]].mean()
    return means.assign(time=np.exp(means["time"]))


def ratios(table: pd.DataFrame) -> Iterator[dict[str, Any]]:
    """The time of `minimize` over that of one worker, and of each peer with as many workers."""
    keys = ["kind", "problem", "run", "target", "times"]
    ours = table[(table["workers"] > 1) & table["solver"].isin(["minimize", ASYNCHRONOUS])]
    pairs = ours.merge(table, on=keys, suffixes=("", "_other"))
    alone = pairs["workers_other"] == 1
    pairs = pairs[
        alone
        | (
            (pairs["workers"] == pairs["workers_other"])
            & (pairs["solver_other"] != ASYNCHRONOUS)
            & (pairs["solver"] != pairs["solver_other"])
        )
    ]
    pairs = pairs.assign(
        other=pairs["solver_other"].where(pairs["workers_other"] > 1, "one worker"),
        every=charged(pairs["time"], pairs[["budget", "budget_other"]].min(axis=1))
        - charged(pairs["time_other"], pairs["budget_other"]),
        both=np.log(pairs["time"] / pairs["time_other"]),
    )
    labels = ["times", "solver", "other", "workers", "kind"]
    for label, group in pd.concat(
        [pairs, pairs.assign(kind="all")[~pairs["other"].isin(["tpe", "least_squares"])]]
    ).groupby(labels):
        means = group.groupby("problem")[["every", "both"]].mean()
        yield dict(zip(labels, label, strict=True)) | {
            "every target": _with_interval(means["every"]),
            "those that both reach": _with_interval(means["both"].dropna()),
        }


def _with_interval(logs: pd.Series) -> str:
    """The geometric mean over problems, with its 95% interval."""
    interval = stats.bootstrap(
        [logs], np.mean, n_resamples=2000, method="percentile", rng=0
    ).confidence_interval
    return "{:.3f} ({:.3f} to {:.3f})".format(*np.exp([logs.mean(), *interval]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path, help="the CSV file that the runs are added to")
    parser.add_argument("--development", action="store_true", help="in place of the test problems")
    parser.add_argument("--solvers", nargs="*", default=SOLVERS, choices=SOLVERS)
    parser.add_argument("--workers", nargs="+", type=int, default=[1, 4, 8, 32])
    parser.add_argument("--runs", type=int, default=2)
    options = parser.parse_args()
    file, keys = options.file, ["kind", "problem", "run", "solver", "workers"]
    held = set(pd.read_csv(file)[keys].itertuples(index=False, name=None)) if file.exists() else set()
    listed = list(cases(options.development, options.runs)) if options.solvers else []
    jobs = [(solver, case) for solver, case in product(options.solvers, listed) if applies(solver, case)]
    for solver, case in tqdm(jobs, mininterval=5):
        counts = [count for count in options.workers if count > 1 or solver == "minimize"]
        if counts := [n for n in counts if (case.kind, case.name, case.run, solver, n) not in held]:
            with warnings.catch_warnings(action="ignore"):
                table = pd.DataFrame(rows(case, solver, counts))
            table.to_csv(file, mode="a", header=not file.exists(), index=False, float_format="%.5g")
    table = times_to_targets(pd.read_csv(file))
    print(summary(table).round(3).to_string(), pd.DataFrame(ratios(table)).to_string(index=False), sep="\n\n")


if __name__ == "__main__":
    main()
