"""Scores solvers' runs, and sets some solvers against their peers. Every problem has the same weight."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from optscape.core.arrays import Floats
from optscape.core.metrics import Metric, geometric_mean
from optscape.core.problem import ProblemId
from optscape.evaluation.comparison import compare
from optscape.evaluation.scoring import score_groups
from optscape.performance.benchmark.errors import error_curves
from optscape.performance.benchmark.settings import Traces
from optscape.performance.benchmark.trace import RunTrace
from optscape.performance.relative import MISS

METRICS = {
    "evaluations": Metric.over_rows("evaluations", geometric_mean, title="Evaluations", digits=0),
    "reached": Metric.over_rows(
        "reached", title="Targets reached", digits=0, share=True, higher_is_better=True
    ),
    "solved": Metric.over_rows("solved", title="Solved", digits=0, share=True, higher_is_better=True),
    "regret": Metric.over_rows("regret", geometric_mean, title="Regret"),
    "aocc": Metric.over_rows("aocc", title="AOCC", digits=3, higher_is_better=True),
    "rank": Metric.over_rows("rank", title="Mean rank"),
}
#: What solvers are compared by. `matching` is the evaluations that reach an error which both reach.
RATIOS = ("evaluations", "regret", "matching")


class Ratio(NamedTuple):
    """A solver's measure over a peer's: the geometric mean over problems, with its paired 95% interval."""

    solver: str
    peer: str
    budget: str
    measure: str
    ratio: float
    low: float
    high: float
    p_value: float


class SolverScores:
    """The scores of several solvers on the problems that all of them ran on.

    Parameters
    ----------
    runs : sequence of (str, RunTrace)
        Each run with its solver.
    settings : Traces
    groups : mapping of ProblemId to int
        The function group of each problem that has one, in the order of its suite.

    Attributes
    ----------
    problems, left_out : list of ProblemId
        The problems that are scored, and those on which some solver has no run.
    solvers, ours, peers : list of str
        All solvers, from the best to the worst, and those on each side of the verdict.
    runs : DataFrame
        The measures of each run at each budget. Its `run` indexes `curves` and `hits`.
    curves : list of ErrorCurve
    hits : ndarray of shape (runs, targets)
        The evaluation at which each target was reached within the whole budget, or infinity.
    cells : DataFrame
        The measures of each solver on each problem at each budget, averaged over the runs.
    """

    def __init__(
        self, runs: Sequence[tuple[str, RunTrace]], settings: Traces, groups: Mapping[ProblemId, int]
    ) -> None:
        ran: dict[ProblemId, set[str]] = {}
        for solver, trace in runs:
            ran.setdefault(trace.problem._replace(instance=None), set()).add(solver)
        solvers = set[str]().union(*ran.values())
        listed = [problem for problem in dict.fromkeys([*groups, *ran]) if problem in ran]
        self.problems = [problem for problem in listed if ran[problem] == solvers]
        self.left_out = [problem for problem in listed if ran[problem] != solvers]
        self.settings, self._groups = settings, groups
        self.objectives = max(trace.values.shape[1] for _, trace in runs)
        self.targets, self.error_range = (
            settings.levels(self.objectives),
            settings.error_range(self.objectives),
        )
        self.budgets = list(settings.budgets(1))

        places = {problem: place for place, problem in enumerate(self.problems)}
        runs = [run for run in runs if run[1].problem._replace(instance=None) in places]
        budgets = [np.array([*settings.budgets(trace.problem.dimension).values()]) for _, trace in runs]
        self.curves = error_curves([trace for _, trace in runs], settings.relative_to, budgets)
        self.hits = np.array([c.hits(self.targets, b[0]) for c, b in zip(self.curves, budgets, strict=True)])
        self.runs = pd.DataFrame(self._measure(runs, places))
        self.cells = self._average()
        self.solvers = self.ranking(self.budgets[0], settings.verdict)
        self.ours = [solver for solver in settings.ours if solver in solvers] or self.solvers[:1]
        self.peers = [solver for solver in self.solvers if solver not in self.ours]

    def by_problem(self, budget: str, measure: str) -> pd.DataFrame:
        """Return a measure with a row for each of `problems`, and a column for each solver."""
        cells = self.cells[self.cells["budget"] == budget]
        return cells.pivot(index="problem", columns="solver", values=measure)

    def ranking(self, budget: str, measure: str) -> list[str]:
        """Return the solvers from the best to the worst, by evaluations or by regret."""
        return list(np.log(self.by_problem(budget, measure)).mean().sort_values(kind="stable").index)

    def scores(self) -> pd.DataFrame:
        """Return every metric of every solver at every budget, overall and by dimension and group."""
        group_of = dict(zip(self.cells["function"], self.cells["group"], strict=True)).__getitem__
        parts = [
            score_groups(cells.assign(count=1), METRICS, group_of).assign(solver=solver, budget=budget)
            for (budget, solver), cells in self.cells.groupby(["budget", "solver"], sort=False)
        ]
        return pd.concat(parts)[["solver", "budget", "group", "metric", "value", "low", "high"]]

    def best_peer(self, budget: str, measure: str) -> str:
        """Return the best single peer at this budget. The peer to match is that with the least regret."""
        ranking = self.ranking(budget, "regret" if measure == "matching" else measure)
        return next(solver for solver in ranking if solver in self.peers)

    def ratio(self, solver: str, peer: str, budget: str, measure: str, group: int | None = None) -> Ratio:
        """Set a solver against a peer by one of `RATIOS`, on all problems or on those of one group."""
        table = (
            self._matching(solver, peer, budget)
            if measure == "matching"
            else self.by_problem(budget, measure)
        )
        cells = self.cells if group is None else self.cells[self.cells["group"] == group]
        functions = cells.groupby("problem")["function"].first()
        table = table.loc[functions.index]
        sides = [pd.DataFrame({"function": functions, "log": np.log(table[name])}) for name in (solver, peer)]
        found = compare(sides[0], sides[1], "log")
        ratios = np.exp([found.difference, found.low, found.high]).tolist()
        return Ratio(solver, peer, budget, measure, ratios[0], ratios[1], ratios[2], found.p_value)

    def _measure(
        self, runs: Sequence[tuple[str, RunTrace]], places: Mapping[ProblemId, int]
    ) -> Iterator[dict[str, object]]:
        for run, ((solver, trace), curve) in enumerate(zip(runs, self.curves, strict=True)):
            for label, budget in self.settings.budgets(trace.problem.dimension).items():
                hits = curve.hits(self.targets, budget)
                yield {
                    "run": run,
                    "solver": solver,
                    "problem": places[trace.problem._replace(instance=None)],
                    "dimension": trace.problem.dimension,
                    "instance": trace.problem.instance,
                    "repetition": trace.repetition,
                    "budget": label,
                    "limit": budget,
                    "evaluations": np.exp(np.log(np.minimum(hits, MISS * budget)).mean()),
                    "reached": np.isfinite(hits).mean(),
                    "solved": float(hits[-1] < np.inf),
                    "regret": float(curve.at(budget)),
                    "aocc": curve.aocc(budget, self.error_range),
                    "worst": curve.errors[curve.errors < np.inf].max(initial=self.error_range[1]),
                }

    def _average(self) -> pd.DataFrame:
        """Average each solver's runs on each problem, and rank the solvers there."""
        # A run with no feasible point counts with the worst error that any run had on that problem.
        regret = np.minimum(self.runs["regret"], self.runs.groupby("problem")["worst"].transform("max"))
        runs = self.runs.assign(evaluations=np.log(self.runs["evaluations"]), regret=regret)
        keys = ["budget", "solver", "problem", "dimension"]
        cells = (
            runs.groupby(keys, sort=False)[[name for name in METRICS if name != "rank"]].mean().reset_index()
        )
        cells["evaluations"] = np.exp(cells["evaluations"].round(12))
        cells["regret"] = cells["regret"].clip(lower=self.error_range[0])
        cells["rank"] = cells.groupby(["budget", "problem"])[self.settings.verdict].rank()
        functions = pd.factorize(pd.Series([problem[:2] for problem in self.problems]))[0]
        groups = np.array([self._groups.get(problem, 1) for problem in self.problems])
        return cells.assign(function=functions[cells["problem"]], group=groups[cells["problem"]])

    def _matching(self, solver: str, peer: str, budget: str) -> pd.DataFrame:
        """For each problem, each one's median evaluations to the larger of their median final errors."""
        runs = self.runs[(self.runs["budget"] == budget) & self.runs["solver"].isin([solver, peer])]
        medians = runs.groupby(["problem", "solver"])["regret"].quantile(0.5, interpolation="higher")
        # A goal stays finite, so that a solver which finds no feasible point misses it.
        goals = np.minimum(medians.groupby("problem").max(), runs.groupby("problem")["worst"].max())
        targets: Floats = goals.clip(lower=self.error_range[0]).to_numpy()[runs["problem"]]
        hits = [
            self.curves[r].hits(t, b) for r, t, b in zip(runs["run"], targets, runs["limit"], strict=True)
        ]
        runs = runs.assign(hit=np.minimum(hits, MISS * runs["limit"]))
        return runs.groupby(["problem", "solver"])["hit"].quantile(0.5, interpolation="higher").unstack()
