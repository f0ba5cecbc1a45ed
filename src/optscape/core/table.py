"""A performance table, and where one comes from."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from optscape.core.arrays import Array, Floats, State
from optscape.core.component import Component
from optscape.core.decision import Decision
from optscape.core.examples import Costs
from optscape.core.metrics import Metric
from optscape.core.problem import Suite
from optscape.core.rows import PROBLEM, locate


@dataclass(frozen=True)
class Table(ABC):
    """How each of K options does on each of P problems."""

    metrics: ClassVar[Mapping[str, Metric]]

    problems: Array  # (P,) records with function and dimension
    options: tuple[str, ...]
    values: Floats  # (P, K), as measured
    #: What models minimise. NaN on a problem that cannot be scored, whose rows are left out.
    costs: Floats  # (P, K)
    ceiling: float

    @abstractmethod
    def score(self, decision: Decision, rows: Array) -> dict[str, Array]:
        """Per row, the columns that the metrics read."""

    @property
    def scorable(self) -> Array:
        return self.problems[~np.isnan(self.costs).any(axis=1)]

    def costs_of(self, rows: Array) -> Costs:
        lines, line = np.unique(locate(rows, self.problems, PROBLEM), return_inverse=True)
        return Costs(self.problems[lines], self.costs[lines], line, self.ceiling)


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


class Benchmark(Component):
    """Runs of one solver."""

    @abstractmethod
    def run(self, suite: Suite, seed: int) -> State: ...
