"""Tables of expected running time (ERT), scored relative to each problem's best solver."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar, Self

import numpy as np
from pydantic import Field

from optscape.core.arrays import Array, Bools, Floats
from optscape.core.decision import Decision, schedule_cost
from optscape.core.errors import InputError
from optscape.core.metrics import Metric, geometric_mean, median
from optscape.core.table import Performance, Table, Wording

# The default penalty is this many times the largest finite relERT (Kerschke and Trautmann, 2019).
_PENALTY_FACTOR = 10


@dataclass(frozen=True)
class RuntimeTable(Table):
    """A table whose `values` are ERTs, infinite where a solver never succeeded."""

    metrics: ClassVar[Mapping[str, Metric]] = {
        "relert": Metric.over_rows("relert", title="Mean relERT"),
        "relert_uncharged": Metric.over_rows("relert_uncharged", title="Mean, uncharged"),
        "relert_median": Metric.over_rows("relert", median, title="Median"),
        "relert_geomean": Metric.over_rows("relert", geometric_mean, title="Geometric mean"),
        "unsolved": Metric.over_rows("unsolved", title="Unsolved", share=True),
    }
    wording = Wording(
        headline="relert",
        cost="relERT",
        explanation=(
            "relERT is the chosen solver's expected running time plus the evaluations spent probing, over "
            "the best solver's on that problem. Lower is better."
        ),
        left_out="no solver reached the target on them, or one has no result",
        uncharged="relert_uncharged",
    )

    #: The penalty that the user set, or 0 for the default.
    penalty: float = field(default=0.0, kw_only=True)

    @classmethod
    def of(cls, problems: Array, solvers: Sequence[str], ert: Floats, penalty: float | None) -> Self:
        """Make a table from ERTs of shape (P, K). Its costs are relative to each problem's best solver."""
        table = cls(problems, tuple(solvers), ert, *_relative(ert, penalty), penalty=penalty or 0.0)
        if np.isnan(table.costs).all():
            raise InputError("no solver reached the target on any problem: raise the budget or the target")
        return table

    @classmethod
    def of_runs(cls, problems: Array, solvers: Sequence[str], runs: Array, penalty: float | None) -> Self:
        """Make a table from runs of shape (P, K, R), whose values are the evaluations of their first hits."""
        return replace(
            cls.of(problems, solvers, cls.average(runs["value"], runs["spent"]), penalty), runs=runs
        )

    @staticmethod
    def average(values: Floats, spent: Floats) -> Floats:
        """Return the run time that each cell's runs give."""
        return expected_running_time(values, spent)

    def over(self, kept: Bools, ceiling: float | None = None) -> Self:
        """Return the table of some runs, with costs relative to the best solver on those runs."""
        ert = self.average(np.where(kept, self.runs["value"], np.nan), self.runs["spent"])
        costs, ceiling = _relative(ert, ceiling or float(self.penalty))
        return replace(self, values=ert, costs=costs, ceiling=ceiling)

    def prices(self) -> Floats:
        """Return the relERT of one evaluation on each problem."""
        return 1 / self.values.min(axis=1)

    def remark(self) -> str:
        """Say how often the penalty applies."""
        unsolved = np.isinf(self.values[self.scored]).sum()
        return (
            f"In {unsolved} cells a solver never reached the target, which costs the penalty of "
            f"{self.ceiling:,.2f}. A relERT compares only with others from this table and this penalty."
        )

    def score(self, decision: Decision, rows: Array) -> dict[str, Array]:
        """Return each row's relERT, with and without its probing, and whether it stays unsolved."""
        index = self.index_of(rows)
        best = self.values.min(axis=1)[index]
        chosen = self.values[index[:, None], decision.options]
        uncharged = schedule_cost(chosen / best[:, None], decision.shares, self.ceiling)
        return {
            "relert": uncharged + rows["evaluations"] / best,
            "relert_uncharged": uncharged,
            "unsolved": (np.isinf(chosen) | (decision.shares == 0)).all(axis=1).astype(float),
        }


class RuntimePerformance(Performance):
    """A source of run times.

    Parameters
    ----------
    penalty : float, optional
        The relERT of an unsolved problem. By default, it is ten times the largest finite one.
    """

    baselines = ("oracle", "single_best", "by_dimension", "interleaved", "static_schedule")

    penalty: Annotated[float, Field(gt=1)] | None = None


def expected_running_time(hits: Floats, spent: Array) -> Floats:
    """Return the evaluations of all runs, each up to its hit or its end, divided by the number of hits.

    This is equation 1 of Prager et al. (2022). The runs lie along the last axis, where NaN marks no run.

    >>> float(expected_running_time(hits=np.array([100, np.inf, 300]), spent=np.array([500, 1000, 400])))
    700.0
    """
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.nansum(np.minimum(hits, spent), axis=-1) / np.isfinite(hits).sum(axis=-1)


def _relative(ert: Floats, penalty: float | None) -> tuple[Floats, float]:
    """Return the relERTs, capped at the penalty, and that penalty."""
    with np.errstate(invalid="ignore"):
        relative = ert / ert.min(axis=1, keepdims=True)
    ceiling = penalty or _PENALTY_FACTOR * float(relative[np.isfinite(relative)].max(initial=1))
    return np.minimum(relative, ceiling), ceiling
