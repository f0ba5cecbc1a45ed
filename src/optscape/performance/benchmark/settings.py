"""`performance=traces`: the solvers that a benchmark compares, their budgets, and how runs are scored."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, product
from pathlib import Path
from typing import Any, Literal, NoReturn, Self

import numpy as np
from pydantic import PositiveFloat, PositiveInt, field_validator, model_validator

from optscape.core.arrays import Floats, State
from optscape.core.component import SetOf
from optscape.core.errors import InputError
from optscape.core.names import some
from optscape.core.problem import ProblemId, Suite
from optscape.core.table import Performance
from optscape.optimizers.base import Optimizer
from optscape.optimizers.objective import TARGETS
from optscape.performance.benchmark.files import files_at, read_runs
from optscape.performance.benchmark.runs import FINEST, TraceRuns
from optscape.performance.benchmark.trace import RelativeTo, RunTrace
from optscape.performance.measures import ERROR_RANGE
from optscape.performance.relative import LEVELS

#: The default targets for the share of the best hypervolume that is missing.
HYPERVOLUME_TARGETS = 10.0 ** -np.arange(0.5, 3.1, 0.5)
_NO_TABLE = "performance=traces compares solvers with no selector: use it with study=benchmark"


class Traces(Performance):
    """`performance=traces`: the runs that `study=benchmark` compares.

    Parameters
    ----------
    solvers : dict of str to Optimizer
        The solvers to run, by name.
    path : str or list of str, optional
        Further solvers' runs: COCO or IOHprofiler logs, or the results folder of an earlier benchmark.
        NAME=PATH names the solver of that path.
    missing : {"refuse", "drop"}, default "refuse"
        "drop" leaves out the problems on which some solver has no run.
    budget_per_dimension : int, default 1000
        The evaluations of one run, for each variable.
    budget : int, optional
        The evaluations of one run in any dimension, in place of `budget_per_dimension`.
    most_evaluations : int, optional
        A cap on `budget_per_dimension` times the dimension, so that a few large problems stay affordable.
    checkpoints : list of int, optional
        Smaller budgets at which the same runs are scored too, in the budget's own unit.
    runs : int, default 1
        The runs on each instance.
    random_start : bool, default False
        Give each run a random `x0`, the same for every solver, in place of the problem's own.
    relative_to : {"none", "start", "median", "optimum"}, default "none"
        An error is the distance to the optimum. This divides it by that distance at the start, as Moré and
        Wild do, or at the median over the box, or by the optimum's size if that is above 1.
    targets : list of float, optional
        The errors to reach. By default they are COCO's 51 from 1e2 to 1e-8, or 1e-1 to 1e-6 if errors are
        relative, or six from 0.3 to 1e-3 for several objectives.
    stop_at_target : bool, default False
        End a run at the last target. That saves time, but other targets then need new runs.
    ours : list of str, optional
        The solvers that the verdict is about. All others are their peers. By default it is the first.
    verdict : {"evaluations", "regret"}, default "evaluations"
        The measure that ranks the solvers: the evaluations to the targets, or the error at the budget.
    slow : list of str, optional
        The solvers that get a job for each run, and not for each problem.
    functions_per_job : int, default 1
        How many functions share a job of any other solver.
    """

    solvers: dict[str, Optimizer] = {}  # noqa: RUF012
    path: tuple[str, ...] = ()
    missing: Literal["refuse", "drop"] = "refuse"
    budget_per_dimension: PositiveInt = 1000
    budget: PositiveInt | None = None
    most_evaluations: PositiveInt | None = None
    checkpoints: SetOf[PositiveInt] | None = None
    runs: PositiveInt = 1
    random_start: bool = False
    relative_to: RelativeTo = "none"
    targets: SetOf[PositiveFloat] | None = None
    stop_at_target: bool = False
    ours: tuple[str, ...] = ()
    verdict: Literal["evaluations", "regret"] = "evaluations"
    slow: tuple[str, ...] = ()
    functions_per_job: PositiveInt = 1

    @field_validator("path", "ours", "slow", mode="before")
    @classmethod
    def _listed(cls, value: Any) -> Any:
        return () if value is None else tuple(map(str, value if isinstance(value, list | tuple) else [value]))

    @model_validator(mode="after")
    def _can_be_scored(self) -> Self:
        if max(self.checkpoints or [0]) > (limit := self.budget or self.budget_per_dimension):
            raise ValueError(f"checkpoints cannot exceed the budget, {limit}")
        if min(self.targets or [1]) < FINEST and not self.stop_at_target:
            raise ValueError(f"runs end at an error of {FINEST:g}: for finer targets set stop_at_target=true")
        return self

    def table(self, suite: Suite, runs: Mapping[str, list[State]]) -> NoReturn:
        """Refuse: traces make no table for a selector."""
        raise InputError(_NO_TABLE)

    def check(self, suite: Suite) -> NoReturn:
        """Refuse: traces make no table for a selector."""
        raise InputError(_NO_TABLE)

    def files(self) -> tuple[Path, ...]:
        """List the files at the paths."""
        return files_at(self.path)

    def budgets(self, dimension: int) -> dict[str, int]:
        """Return the evaluations at which runs are scored, by labels such as `50D`. The largest is first."""
        sizes = sorted({self.budget or self.budget_per_dimension, *(self.checkpoints or ())}, reverse=True)
        if self.budget:
            return {str(size): size for size in sizes}
        cap = self.most_evaluations or sizes[0] * dimension
        return {f"{size}D": min(size * dimension, cap) for size in sizes}

    def levels(self, objectives: int) -> Floats:
        """Return the targets, from the easiest to the hardest."""
        if self.targets:
            return np.array(self.targets[::-1])
        return HYPERVOLUME_TARGETS if objectives > 1 else TARGETS if self.relative_to == "none" else LEVELS

    def error_range(self, objectives: int) -> tuple[float, float]:
        """Return the errors between which AOCC is measured. Regrets count from the lower one up."""
        last, absolute = float(self.levels(objectives)[-1]), objectives == 1 and self.relative_to == "none"
        return last, max(ERROR_RANGE[1] if absolute else 1.0, 10 * last)

    def jobs(self, solver: str, suite: Suite) -> Iterator[tuple[TraceRuns, Suite]]:
        """Divide a solver's runs on a suite in one dimension into jobs, each with its problems."""
        slow, [dimension] = solver in self.slow, suite.dimensions
        size = 1 if slow else self.functions_per_job
        for _, functions in groupby(suite.functions, key=lambda function: (function - 1) // size):
            part = suite.replace(functions=list(functions))
            runs = TraceRuns(
                optimizer=self.solvers[solver],
                budget=max(self.budgets(dimension).values()),
                runs=self.runs,
                random_start=self.random_start,
                median=self.relative_to == "median",
                stop=(self.levels(1)[-1], self.relative_to) if self.stop_at_target else None,
            )
            if not slow:
                yield runs, part
            for instance, first in product(part.instances, range(self.runs)) if slow else ():
                yield runs.replace(runs=1, first=first), part.replace(instances=instance)

    def as_run(self, trace: RunTrace) -> RunTrace:
        """Return a live run's trace. If it stopped at the last target, its budget is what it had spent."""
        stopped = self.stop_at_target and self._is_solved(trace)
        return trace._replace(budget=float(trace.evaluations[-1])) if stopped else trace

    def file_runs(self, suite: Suite | None) -> list[tuple[str, RunTrace]]:
        """Return each run at the paths with its solver, on the suite's problems if one is given.

        A solver that is run here replaces its namesake in an earlier benchmark.
        """
        found = [(solver, trace) for solver, trace in read_runs(self.path).runs if solver not in self.solvers]
        if suite is None:
            return found
        runs, wanted = [], set(suite.problem_ids())
        instances = {name: set(member.instances) for name, member in suite.each().items()}
        for solver, trace in found:
            # Logs count on all their instances, as in COCO, since their errors need no other run.
            chosen = trace.budget == np.inf or trace.problem.instance in instances.get(
                trace.problem.suite, ()
            )
            if chosen and trace.problem._replace(instance=None) in wanted:
                runs.append((solver, trace))
        return runs

    def check_comparison(self, suite: Suite | None) -> None:
        """Raise an `InputError` unless every solver has, or can make, runs that cover the problems."""
        found = self.file_runs(suite)
        stored = [solver for solver, _ in self.file_runs(None)]
        read_runs(self.path).check(self.solvers, suite)
        if not (solvers := list(dict.fromkeys([*self.solvers, *stored]))):
            raise InputError("there is nothing to compare: set performance.solvers or performance.path")
        for name in (name for name in self.ours if name not in solvers):
            raise InputError(f"performance.ours names '{name}', but the solvers are {some(solvers, 30)}")
        if suite and self.solvers:
            self._check_objectives(suite)
        self._check_runs(found)
        self._check_instances(found, suite)
        covered = {(solver, trace.problem._replace(instance=None)) for solver, trace in found}
        problems = suite.problem_ids() if suite else list(dict.fromkeys(problem for _, problem in covered))
        absent = [cell for cell in product(dict.fromkeys(stored), problems) if cell not in covered]
        if absent and (self.missing == "refuse" or {problem for _, problem in absent} == set(problems)):
            raise InputError(
                f"the files have no run of {some(sorted(f'{s} on {p}' for s, p in absent))}. Narrow suite."
                "functions or suite.dimensions, choose another suite, or set performance.missing=drop"
            )

    def _is_solved(self, trace: RunTrace) -> bool:
        """Whether a run ends within the last target of a known optimum."""
        distance = self.levels(1)[-1] * trace.scale(self.relative_to, trace.optimum)
        return bool(len(trace.values) and trace.values[-1, 0] - trace.optimum <= distance)

    def _check_objectives(self, suite: Suite) -> None:
        for problem in suite.one_of_each():
            for name, solver in self.solvers.items():
                if not solver.takes(problem.objectives):
                    raise InputError(
                        f"{name} cannot minimise the {problem.objectives} objective(s) of "
                        f"{problem.identity}: choose other performance.solvers"
                    )

    def _check_instances(self, runs: Sequence[tuple[str, RunTrace]], suite: Suite | None) -> None:
        """Refuse an earlier benchmark that lacks an instance on which another solver is scored."""
        ran: dict[tuple[str, ProblemId], set[int | None]] = defaultdict(set)
        needed: dict[ProblemId, set[int | None]] = defaultdict(set)
        live = suite.each() if suite and self.solvers else {}
        for solver, trace in (run for run in runs if run[1].budget < np.inf):
            problem = trace.problem._replace(instance=None)
            ran[solver, problem].add(trace.problem.instance)
            needed[problem].add(trace.problem.instance)
            needed[problem].update(live[problem.suite].instances if problem.suite in live else ())
        for (solver, problem), instances in ran.items():
            if absent := sorted(map(str, needed[problem] - instances)):
                raise InputError(
                    f"{solver} has no run on instance {some(absent)} of {problem}, so the solvers would be "
                    "scored on different instances: narrow suite.instances, or run it again"
                )

    def _check_runs(self, runs: Sequence[tuple[str, RunTrace]]) -> None:
        for solver, trace in runs:
            budget = max(self.budgets(trace.problem.dimension).values())
            if trace.budget < budget and not self._is_solved(trace):
                raise InputError(
                    f"{solver} had {trace.budget:,.0f} evaluations on {trace.problem}, and the budget is now "
                    f"{budget:,}: keep its budget and targets, or run it again"
                )
            logged, one = trace.budget == np.inf, trace.values.shape[1] == 1
            if (logged and self.relative_to == "optimum") or (
                one and self.relative_to == "median" and np.isnan(trace.median)
            ):
                raise InputError(f"the runs of {solver} do not record the problems' {self.relative_to}")
