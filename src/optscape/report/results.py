"""What a report is made from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from optscape.core.arrays import Floats, State
from optscape.core.decision import Decision
from optscape.core.table import Table


@dataclass(frozen=True)
class Overview:
    name: str
    summary: str
    overrides: list[str]
    scale: str
    #: Setting, its value here, its value at `scale=paper`, and the methods concerned.
    reductions: list[list[str]]
    #: A file of conf/published/.
    published: dict[str, Any] | None
    #: What selectors are compared by, where their table has it. Otherwise by the table's headline.
    metric: str = "relert"


@dataclass(frozen=True)
class Label:
    method: str
    split: str
    #: Tells apart the suites, tables or split settings that share a split's name. Often empty.
    variant: str
    seed: int
    baseline: bool
    performance: str
    #: Each function with its group.
    groups: list[tuple[int, int]]
    representation: str = ""
    #: What one row of its probe holds: a sample, a population or a history.
    sees: str = ""
    #: Whether it is one of the study's variants of a method.
    derived: bool = False


@dataclass(frozen=True)
class Result:
    """One method under one split with one seed."""

    label: Label
    table: Table
    #: A line per test row: the fields of a row, `fold` (a line of `folds`), and the columns of `Table.score`.
    rows: pd.DataFrame
    decision: Decision
    #: group, metric, value, low, high
    scores: pd.DataFrame
    #: name, dimension (0 for all) and, but for baselines, each metric as `train_...` and `validation_...`.
    folds: pd.DataFrame
    #: What the model saw of one test row in each dimension.
    pictures: dict[int, State] = field(default_factory=dict)
    #: Of a network's first fold: each epoch's training and validation loss.
    history: Floats = field(default_factory=lambda: np.empty((0, 2)))

    @cached_property
    def choices(self) -> list[str]:
        return self.decision.labels(self.table.options)


@dataclass(frozen=True, eq=False)
class Method:
    """One method under one split, over all its seeds."""

    results: list[Result]

    @property
    def label(self) -> Label:
        return self.results[0].label

    @property
    def name(self) -> str:
        """Without the variant, which the heading above it gives."""
        return self.label.method.removesuffix(self.label.variant)

    @cached_property
    def rows(self) -> pd.DataFrame:
        return pd.concat([result.rows for result in self.results], ignore_index=True)

    @cached_property
    def folds(self) -> pd.DataFrame:
        return pd.concat([result.folds for result in self.results], ignore_index=True)

    @cached_property
    def scores(self) -> pd.DataFrame:
        """Means over the seeds, indexed by metric and group."""
        return pd.concat([result.scores for result in self.results]).groupby(["metric", "group"]).mean()

    def score(self, metric: str, group: str = "all", bound: str = "value") -> float:
        return float(self.scores[bound].get((metric, group), float("nan")))

    def interval(self, metric: str) -> tuple[float, float]:
        return self.score(metric, bound="low"), self.score(metric, bound="high")

    def validation(self, metric: str) -> float:
        return float("nan") if self.label.baseline else float(self.folds[f"validation_{metric}"].mean())


@dataclass(frozen=True)
class Setting:
    """Methods that were scored on the same problems and folds, and so can be compared."""

    split: str
    variant: str
    methods: list[Method]

    @property
    def title(self) -> str:
        return self.split + self.variant

    @property
    def table(self) -> Table:
        return self.methods[0].results[0].table

    @property
    def dimensions(self) -> list[int]:
        return sorted(self.methods[0].rows["dimension"].unique())

    @property
    def learned(self) -> list[Method]:
        return [method for method in self.methods if not method.label.baseline]

    @property
    def baselines(self) -> dict[str, Method]:
        return {method.name: method for method in self.methods if method.label.baseline}

    def comparable(self, published: dict[str, Any]) -> dict[str, Any]:
        """A paper's figures if they come from this table and split, and else none."""
        own = self.methods[0].label.performance, self.split
        return published if (published.get("performance"), published.get("split")) == own else {}

    def loss(self, metric: str | None = None) -> str:
        """The mean over rows, lower being better, that orders methods as the metric or headline does."""
        wording = self.table.wording
        return (wording.loss or wording.headline) if metric in (None, wording.headline) else str(metric)

    def best(self, metric: str) -> Method | None:
        """The best on the folds' validation rows. No test score plays a part in this choice."""
        return min(self.learned, key=lambda method: method.validation(self.loss(metric)), default=None)

    def group_name(self, group: int) -> str | None:
        group_of, table = dict(self.methods[0].label.groups), self.table
        named = zip(table.problems["function"].tolist(), table.families.tolist(), strict=False)
        return next((family for function, family in named if group_of.get(function) == group), None)


def methods(results: Sequence[Result]) -> dict[tuple[str, str], Method]:
    """By split and name."""
    return {(s.split, method.label.method): method for s in settings(results) for method in s.methods}


def settings(results: Sequence[Result]) -> Iterator[Setting]:
    grouped: dict[tuple[str, str], dict[str, list[Result]]] = {}
    for result in results:
        label = result.label
        grouped.setdefault((label.split, label.variant), {}).setdefault(label.method, []).append(result)
    for (split, variant), methods in grouped.items():
        yield Setting(split, variant, [Method(seeds) for seeds in methods.values()])
