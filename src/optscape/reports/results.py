"""What a report is made from: results, grouped into methods and then into settings that compare them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from optscape.core.arrays import Floats, State
from optscape.core.decision import Decision
from optscape.core.rows import PROBLEM
from optscape.core.table import Table
from optscape.performance.identity import IdentityTable

T = TypeVar("T")


@dataclass(frozen=True)
class Overview:
    """What the report says of the study as a whole."""

    name: str
    summary: str
    overrides: list[str]
    scale: str
    #: For each key that the scale changes: its name, its value here and at `scale=paper`, and its methods.
    reductions: list[list[str]]
    #: The content of the study's file in conf/published/.
    published: dict[str, Any] | None
    #: The metric that selectors are compared by. A table that lacks it uses its own headline metric.
    metric: str = "relert"


@dataclass(frozen=True)
class Label:
    """What tells one result from the others."""

    method: str
    split: str
    #: Tells apart the suites, tables or split settings that share a split's name. It is often empty.
    variant: str
    seed: int
    baseline: bool
    performance: str
    #: Pairs of a function's number and its group's.
    groups: list[tuple[int, int]]
    representation: str = ""
    #: What one row of its probe holds: a sample, a population or a history.
    sees: str = ""
    #: Whether it is one of the study's variants of a method.
    derived: bool = False
    #: The settings of its suite and its performance component.
    measured_on: dict[str, Any] = field(default_factory=dict)
    #: The value of each key that the study sweeps, as text.
    swept: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class ExperimentResult:
    """One method under one split with one seed."""

    label: Label
    table: Table
    #: The test rows, each with its `fold` (an index into `folds`) and the columns of `Table.score`.
    rows: pd.DataFrame
    decision: Decision
    #: Its columns are group, metric, value, and the interval's low and high.
    scores: pd.DataFrame
    #: Each fold's name and dimension (0 for all). A learned method adds `train_...` and `validation_...`.
    folds: pd.DataFrame
    #: What the model saw of one test row in each dimension.
    pictures: dict[int, State] = field(default_factory=dict)
    #: For a network, each epoch's training and validation loss, averaged over the folds.
    history: Floats = field(default_factory=lambda: np.empty((0, 2)))
    #: For a method that reads features, what `pipeline.stages.explain` measured on each fold.
    explanations: dict[int, dict[str, Any]] = field(default_factory=dict)

    @cached_property
    def choices(self) -> list[str]:
        """The solver or schedule that was chosen for each test row."""
        return self.decision.labels(self.table.options)


@dataclass(frozen=True, eq=False)
class Method:
    """One method under one split, over all its seeds."""

    results: list[ExperimentResult]

    @property
    def label(self) -> Label:
        """The label of its first seed."""
        return self.results[0].label

    @property
    def name(self) -> str:
        """The name without the variant, which the heading above it gives."""
        return self.label.method.removesuffix(self.label.variant)

    @cached_property
    def rows(self) -> pd.DataFrame:
        """The test rows of all seeds."""
        return pd.concat([result.rows for result in self.results], ignore_index=True)

    @cached_property
    def folds(self) -> pd.DataFrame:
        """The folds of all seeds."""
        return pd.concat([result.folds for result in self.results], ignore_index=True)

    @cached_property
    def scores(self) -> pd.DataFrame:
        """Means over the seeds, indexed by metric and group."""
        return pd.concat([result.scores for result in self.results]).groupby(["metric", "group"]).mean()

    def score(self, metric: str, group: str = "all", bound: str = "value") -> float:
        """Return a test score or an end of its interval, or NaN if there is none."""
        return float(self.scores[bound].get((metric, group), float("nan")))

    def interval(self, metric: str) -> tuple[float, float]:
        """Return the 95% interval of a score over all problems."""
        return self.score(metric, bound="low"), self.score(metric, bound="high")

    def validation(self, metric: str) -> float:
        """Return the mean score on the folds' validation rows, or NaN for a baseline."""
        return float("nan") if self.label.baseline else float(self.folds[f"validation_{metric}"].mean())

    def agreement(self, baseline: "Method") -> float:
        """Return the fraction of the test rows on which it makes the same choice as a baseline."""
        matched = self._choices().merge(baseline._choices().drop_duplicates(), how="left", indicator=True)
        return float((matched["_merge"] == "both").mean())

    def _choices(self) -> pd.DataFrame:
        return pd.concat(
            result.rows[[*PROBLEM, "fold"]].assign(seed=result.label.seed, choice=result.choices)
            for result in self.results
        )


@dataclass(frozen=True)
class Setting:
    """Methods that were scored on the same problems and folds, and so can be compared."""

    split: str
    variant: str
    methods: list[Method]

    @property
    def title(self) -> str:
        """The split's name with its variant."""
        return self.split + self.variant

    @property
    def table(self) -> Table:
        """The performance table of the first seed."""
        return self.methods[0].results[0].table

    @property
    def dimensions(self) -> list[int]:
        """The dimensions of the test rows."""
        return sorted(self.methods[0].rows["dimension"].unique())

    @property
    def learned(self) -> list[Method]:
        """The methods that are not baselines."""
        return [method for method in self.methods if not method.label.baseline]

    @property
    def baselines(self) -> dict[str, Method]:
        """The baselines, by name."""
        return {method.name: method for method in self.methods if method.label.baseline}

    def comparable(self, published: dict[str, Any]) -> dict[str, Any]:
        """Return a paper's figures if they were measured as these were, and otherwise none."""
        return {} if self.differences(published) else published

    def differences(self, published: dict[str, Any]) -> list[str]:
        """Name what differs from a paper's table and split. Its file lists the rest under `measured_on`."""
        label, table = self.methods[0].label, self.table
        scored = list(compress(table.ids, table.scored))
        ours = label.measured_on | {
            "performance": label.performance,
            "split": self.split,
            "suite": ", ".join(sorted({problem.suite for problem in scored})),
            "functions": len({problem[:2] for problem in scored}),
            "dimensions": sorted({problem.dimension for problem in scored}),
            "solvers": sorted(table.options),
            "penalty": round(table.ceiling, 2),
        }
        source = {key: published.get(key) for key in ("performance", "split")}
        theirs = source | published.get("measured_on", {})
        return [key for key, value in theirs.items() if ours.get(key) != value]

    def headline(self, wanted: str) -> str:
        """Return the metric that the study asks for if the table has it, and otherwise the table's own."""
        if isinstance(self.table, IdentityTable):
            return "accuracy"
        return wanted if wanted in self.table.metrics else self.table.wording.headline

    def loss(self, metric: str | None = None) -> str:
        """Return the metric that ranks methods as this one does, but is a mean in which lower is better."""
        wording = self.table.wording
        return (wording.loss or wording.headline) if metric in (None, wording.headline) else str(metric)

    def best(self, metric: str) -> Method | None:
        """Return the best method on the folds' validation rows. No test score plays a part."""
        return min(self.learned, key=lambda method: method.validation(self.loss(metric)), default=None)

    def group_name(self, group: int) -> str | None:
        """Return the name of a function group, if the suite gives it one."""
        group_of, table = dict(self.methods[0].label.groups), self.table
        named = zip(table.problems["function"].tolist(), table.families.tolist(), strict=False)
        return next((family for function, family in named if group_of.get(function) == group), None)


def grouped(items: Iterable[T], key: Callable[[T], object]) -> list[list[T]]:
    """Group the items that have the same key, in the order in which the keys first occur."""
    groups: dict[object, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return list(groups.values())


def settings(results: Iterable[ExperimentResult]) -> Iterator[Setting]:
    """Group results into settings, and the seeds of each method within them."""
    for group in grouped(results, lambda result: (result.label.split, result.label.variant)):
        methods = map(Method, grouped(group, lambda result: result.label.method))
        yield Setting(group[0].label.split, group[0].label.variant, list(methods))


def distinct_tables(results: Iterable[ExperimentResult]) -> list[ExperimentResult]:
    """Return one result for each distinct performance table."""
    return [group[0] for group in grouped(results, lambda result: id(result.table))]
