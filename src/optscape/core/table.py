"""Performance tables, and the components that make them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

import numpy as np

from optscape.core.arrays import Array, Bools, Floats, Ints, State
from optscape.core.component import Component
from optscape.core.decision import Decision
from optscape.core.errors import InputError
from optscape.core.examples import Costs
from optscape.core.metrics import Metric
from optscape.core.problem import ProblemId, Suite
from optscape.core.rows import PROBLEM, locate
from optscape.core.runs import no_runs


@dataclass(frozen=True)
class Wording:
    """The words and metrics with which a report presents one kind of table."""

    #: The metric that methods are ranked by, unless the study names another.
    headline: str
    #: What the table's costs are called.
    cost: str
    #: A few sentences on what is measured.
    explanation: str
    #: Why a problem cannot be scored. It completes the sentence "Left out, because ...".
    left_out: str
    #: The headline metric as if probing were free. None where probing is never charged.
    uncharged: str | None = None
    #: If the headline is not a mean over rows, a metric that is one and that ranks methods the same way.
    loss: str | None = None
    #: What a row's `evaluations` are called.
    probing: str = "Evaluations probed"


def _no_text() -> Array:
    return np.empty(0, str)


@dataclass(frozen=True)
class Table(ABC):
    """How each of K options does on each of P problems. A subclass says how decisions are scored.

    Parameters
    ----------
    problems : ndarray of shape (P,)
        Records of each problem's `function` and `dimension`, numbered as in the study's cases. In a table
        that has a row for each instance, they also have its `instance`.
    options : tuple of str
        What a model chooses among: solvers or, in identification, the problems themselves.
    values : ndarray of shape (P, K)
        The measurements, such as expected running times.
    costs : ndarray of shape (P, K)
        What models minimise. It is NaN on a problem that cannot be scored, whose cases are left out.
    ceiling : float
        The largest cost that a choice can have.
    runs : ndarray of shape (P, K, R), optional
        The runs that `values` average, as records of `optscape.core.runs.RUN`. Each fold divides them among
        its parts, with `over`. It is empty in a table that has only averages.
    suites, names, families : ndarray of shape (P,), optional
        The name of each problem's suite, function and function group, which `identified` fills in. The
        last two are empty where the suite has only numbers.
    """

    metrics: ClassVar[Mapping[str, Metric]]
    wording: ClassVar[Wording]

    problems: Array
    options: tuple[str, ...]
    values: Floats
    costs: Floats
    ceiling: float
    runs: Array = field(default_factory=no_runs, kw_only=True)
    suites: Array = field(default_factory=_no_text, kw_only=True)
    names: Array = field(default_factory=_no_text, kw_only=True)
    families: Array = field(default_factory=_no_text, kw_only=True)

    @abstractmethod
    def score(self, decision: Decision, rows: Array) -> dict[str, Array]:
        """Score a model's decisions.

        Parameters
        ----------
        decision : Decision
            What the model chose for each of N rows.
        rows : ndarray of shape (N,)
            The rows, as records of `optscape.core.rows.ROW`.

        Returns
        -------
        dict of ndarray of shape (N,)
            The columns that `metrics` read.
        """

    def over(self, kept: Bools, ceiling: float | None = None) -> Self:
        """Make the table of some of the `runs`. A subclass that has runs implements this.

        Parameters
        ----------
        kept : ndarray of bool, shape (P, K, R)
            The runs that count. A problem on which some solver keeps none cannot be scored.
        ceiling : float, optional
            The largest cost. By default it follows from the kept runs.

        Returns
        -------
        Table
            The same problems and options, with other `values` and `costs`.
        """
        raise NotImplementedError

    def prices(self) -> Floats | None:
        """Return what one evaluation of a probe adds to each problem's cost, or None if probing is free."""
        return None

    def remark(self) -> str:
        """Return what a reader of the report should know about the values."""
        return ""

    def identified(self, suite: Suite) -> Self:
        """Return the table with the identity and function group that the suite gives each problem."""
        functions = self.problems["function"].tolist()
        ids = [suite.identify(*problem) for problem in self.problems.tolist()]
        named = [problem.function for problem in ids] != functions
        families = [suite.group_names[suite.group(f) - 1] for f in functions if suite.group_names]
        return replace(
            self,
            suites=np.array([problem.suite for problem in ids], dtype=str),
            names=np.array([problem.function for problem in ids], dtype=str) if named else self.names,
            families=np.array(families, dtype=str),
        )

    @property
    def ids(self) -> list[ProblemId]:
        """The identity of each problem. Its suite is empty in a table that was never `identified`."""
        suites = self.suites.tolist() or [""] * len(self.problems)
        names = [int(name) if name.isdecimal() else name for name in self.names.tolist()]
        functions = names or self.problems["function"].tolist()
        return list(
            map(ProblemId, suites, functions, *(self.problems[name].tolist() for name in self.key[1:]))
        )

    @property
    def key(self) -> tuple[str, ...]:
        """The fields by which a row or case finds its place in `problems`."""
        return tuple(self.problems.dtype.names or PROBLEM)

    def index_of(self, rows: Array) -> Ints:
        """Return the index in `problems` of each row's or case's problem."""
        index = locate(rows, self.problems, self.key)
        if len(absent := rows[index < 0]):
            raise InputError(f"the table lacks {ProblemId('', *absent[list(self.key)][0].tolist())}")
        return index

    def function_names(self) -> dict[int, str]:
        """Return each function's name by its number, or nothing if functions have no names."""
        return dict(zip(self.problems["function"].tolist(), self.names.tolist(), strict=False))

    def problem_names(self) -> list[str]:
        """Name each problem for a reader, without a suite or a dimension that tells no two apart."""
        ids = self.ids
        if len({problem.suite for problem in ids}) == 1:
            ids = [problem._replace(suite="") for problem in ids]
        if len(self.names) and len({problem.dimension for problem in ids}) == 1:
            ids = [problem._replace(dimension=0) for problem in ids]
        return list(map(str, ids))

    @property
    def made(self) -> Bools:
        """Whether each entry of `runs` is a run, and not padding."""
        return np.asarray(~np.isnan(self.runs["value"]))

    @property
    def scored(self) -> Bools:
        """Whether each problem can be scored."""
        return np.asarray(~np.isnan(self.costs).any(axis=1))

    @property
    def scorable(self) -> Array:
        """The problems that can be scored."""
        return self.problems[self.scored]

    def costs_of(self, rows: Array) -> Costs:
        """Return the costs of these rows' problems alone, so that a model sees no held-out problem."""
        kept, index = np.unique(self.index_of(rows), return_inverse=True)
        prices = self.prices()
        kept_prices = None if prices is None else prices[kept]
        return Costs(self.problems[kept], self.costs[kept], index, self.ceiling, kept_prices)


class Performance(Component):
    """A source of a performance table, such as live runs or files. A subclass implements `table`."""

    #: The models that run beside every method, without probing.
    baselines: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def table(self, suite: Suite, runs: Mapping[str, list[State]]) -> Table:
        """Make the table.

        Parameters
        ----------
        suite : Suite
            The study's problems.
        runs : mapping of str to list of dict
            By solver, what each job of its benchmark measured. There is one job for each dimension.

        Returns
        -------
        Table
            It covers all of `suite.problems()`.
        """

    def benchmarks(self) -> Mapping[str, "Benchmark"]:
        """Return the runs that the table needs, by solver."""
        return {}

    def has_runs(self) -> bool:
        """Return whether the table holds single runs, so that each fold has labels of its own."""
        return False

    def idle_keys(self) -> Mapping[str, str]:
        """Return the keys that have no effect with these settings, each with the reason."""
        return {}

    def check(self, suite: Suite) -> None:
        """Raise an `InputError` if no table can be made for this suite."""
        for solver, benchmark in self.benchmarks().items():
            if benchmark.objectives != suite.objectives:
                raise InputError(
                    f"the suite has {suite.objectives} objective(s), but {solver} minimises "
                    f"{benchmark.objectives}: use performance=live for one, performance=hypervolume for two"
                )


class Benchmark(Component):
    """The runs of one solver on a suite."""

    objectives: ClassVar[int] = 1

    @abstractmethod
    def run(self, suite: Suite, seed: int) -> State:
        """Run the solver on every problem of the suite, and return the measurements as named arrays."""
