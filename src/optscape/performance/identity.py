"""Identification as selection: the options are the problems themselves, and a wrong one costs 1."""

from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from optscape.core.arrays import Array, Floats, State
from optscape.core.decision import Decision
from optscape.core.metrics import Metric, Outcomes
from optscape.core.problem import Suite
from optscape.core.rows import FUNCTIONS_PER_SUITE
from optscape.core.table import Performance, Table


def _class_share(outcomes: Outcomes) -> Floats:
    """Return weights under which every class that occurs counts once."""
    return outcomes["count"] / np.bincount(outcomes["truth"], outcomes["count"])[outcomes["truth"]]


def _f1(outcomes: Outcomes) -> tuple[Floats, Floats]:
    truth, named, count = outcomes["truth"], outcomes["named"], outcomes["count"]
    classes = max(truth.max(), named.max()) + 1
    hits = np.bincount(truth, count * outcomes["accuracy"], classes)
    claims = np.bincount(truth, count, classes) + np.bincount(named, count, classes)
    return 2 * hits[truth] / claims[truth], _class_share(outcomes)


class IdentityTable(Table):
    """A table with one option for each problem, which is right on that problem alone."""

    metrics: ClassVar[Mapping[str, Metric]] = {
        "accuracy": Metric.over_rows("accuracy"),
        "balanced_accuracy": Metric(lambda outcomes: (outcomes["accuracy"], _class_share(outcomes))),
        "macro_f1": Metric(_f1),
    }

    def score(self, decision: Decision, rows: Array) -> dict[str, Array]:
        """Return each row's true and predicted class, and whether they agree."""
        truth = self.index_of(rows)
        named = decision.options[np.arange(len(rows)), decision.shares.argmax(axis=1)]
        return {"accuracy": (named == truth).astype(float), "truth": truth, "named": named}


class Identity(Performance):
    """`performance=identity`: the task is to name the problem, so no solver runs."""

    def table(self, suite: Suite, runs: Mapping[str, list[State]]) -> Table:
        """Make the table, with the problems in order of dimension."""
        problems = np.sort(suite.problems(), order=["dimension", "function"])
        prefixes = [f"{name}." for name in suite.each()] if len(suite.each()) > 1 else [""]
        numbers = ((*divmod(function, FUNCTIONS_PER_SUITE), d) for function, d in problems.tolist())
        names = tuple(f"{prefixes[place]}f{function}d{dimension}" for place, function, dimension in numbers)
        right = np.eye(len(problems))
        return IdentityTable(problems, names, right, 1 - right, ceiling=1.0)
