"""A performance table, and where one comes from."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

import numpy as np

from optscape.core.arrays import Array, Bools, Floats, State
from optscape.core.component import Component
from optscape.core.decision import Decision
from optscape.core.errors import InputError
from optscape.core.examples import Costs
from optscape.core.metrics import Metric
from optscape.core.problem import Suite
from optscape.core.rows import PROBLEM, locate


@dataclass(frozen=True)
class Wording:
    """What a report on selection needs to know of a kind of table."""

    #: The metric that methods are ranked by, unless the study names another.
    headline: str
    #: What `costs` are called, and a few sentences on what is measured.
    cost: str
    explanation: str
    #: Completes "Left out, because ...", of the problems that cannot be scored.
    left_out: str
    #: The headline as if probing were free. None where probing is never charged.
    uncharged: str | None = None
    #: For a headline that is no mean over rows: a metric that is, and that orders methods alike.
    loss: str | None = None


@dataclass(frozen=True)
class Table(ABC):
    """How each of K options does on each of P problems."""

    metrics: ClassVar[Mapping[str, Metric]]
    wording: ClassVar[Wording]

    problems: Array  # (P,) records with function and dimension
    options: tuple[str, ...]
    values: Floats  # (P, K), as measured
    #: What models minimise. NaN on a problem that cannot be scored, whose rows are left out.
    costs: Floats  # (P, K)
    ceiling: float
    #: (P,) the name of each problem's function and of its group. Empty where the suite has only numbers.
    names: Array = field(default_factory=lambda: np.empty(0, str), kw_only=True)
    families: Array = field(default_factory=lambda: np.empty(0, str), kw_only=True)

    @abstractmethod
    def score(self, decision: Decision, rows: Array) -> dict[str, Array]:
        """Per row, the columns that the metrics read."""

    def prices(self) -> Floats | None:
        """What one evaluation of a probe adds to each problem's cost. None where probing is not charged."""
        return None

    def remark(self) -> str:
        """What a reader of the report should know about its values."""
        return ""

    def named(self, suite: Suite) -> Self:
        """With the names that the suite gives its functions and groups."""
        functions, names = self.problems["function"].tolist(), suite.names_in(dict(suite))
        families = [suite.group_names[suite.group(f) - 1] for f in functions if suite.group_names]
        return replace(
            self,
            names=np.array([names[f - 1] for f in functions], dtype=str) if names else self.names,
            families=np.array(families, dtype=str),
        )

    def function_names(self) -> dict[int, str]:
        """By number. Empty where functions have no names."""
        return dict(zip(self.problems["function"].tolist(), self.names.tolist(), strict=False))

    def problem_names(self) -> list[str]:
        """For a reader. A named function needs no dimension where the table has only one."""
        names, several = self.function_names(), len(np.unique(self.problems["dimension"])) > 1
        return [
            names.get(function, f"f{function}") + (f" in {dimension}-D" if several or not names else "")
            for function, dimension in self.problems.tolist()
        ]

    @property
    def scored(self) -> Bools:
        """(P,) whether each problem can be scored."""
        return np.asarray(~np.isnan(self.costs).any(axis=1))

    @property
    def scorable(self) -> Array:
        return self.problems[self.scored]

    def costs_of(self, rows: Array) -> Costs:
        lines, line = np.unique(locate(rows, self.problems, PROBLEM), return_inverse=True)
        prices = self.prices()
        own = None if prices is None else prices[lines]
        return Costs(self.problems[lines], self.costs[lines], line, self.ceiling, own)


class Performance(Component):
    """A source of the table."""

    #: The models that run beside every method, without probing.
    baselines: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def table(self, suite: Suite, runs: Mapping[str, list[State]]) -> Table:
        """The table for the suite's problems. `runs` holds what each of `benchmarks()` measured."""

    def benchmarks(self) -> Mapping[str, "Benchmark"]:
        """The solver runs that the table needs, by solver."""
        return {}

    def check(self, suite: Suite) -> None:
        """Raise an `InputError` if it cannot cover the suite."""
        for solver, benchmark in self.benchmarks().items():
            if benchmark.objectives != suite.objectives:
                raise InputError(
                    f"the suite has {suite.objectives} objective(s), but {solver} minimises "
                    f"{benchmark.objectives}: use performance=live for one, performance=hypervolume for two"
                )


class Benchmark(Component):
    """Runs of one solver."""

    objectives: ClassVar[int] = 1

    @abstractmethod
    def run(self, suite: Suite, seed: int) -> State: ...
