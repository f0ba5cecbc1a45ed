"""Tables of the quality that each solver reaches within a fixed budget."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

import numpy as np

from optscape.core.arrays import Array, Bools, Floats, Ints
from optscape.core.decision import Decision
from optscape.core.errors import InputError
from optscape.core.metrics import Metric, ratio
from optscape.core.rows import PROBLEM
from optscape.core.runs import NO_INSTANCE, mean_of_runs, no_runs, runs_of
from optscape.core.table import Performance, Table, Wording

GAP_CLOSED = (
    "Gap closed is 0 for the solver with the best mean over the whole table, and 1 for the oracle. "
    "Evaluations spent probing are not charged."
)


@dataclass(frozen=True)
class GapTable(Table):
    """A table whose choices are also scored by the share of the single best solver's gap that they close."""

    metrics: ClassVar[Mapping[str, Metric]] = {
        "gap_closed": Metric.over_rows(
            ("gain", "gap"), ratio, title="Gap closed", digits=3, higher_is_better=True
        )
    }

    #: In a table of some of the runs, the single best solver over all of them. Otherwise it is -1.
    overall_best: int = field(default=-1, kw_only=True)

    @property
    def single_best(self) -> int:
        """The solver with the least mean cost over the whole table."""
        return int(self.overall_best if self.overall_best >= 0 else np.nanmean(self.costs, axis=0).argmin())


@dataclass(frozen=True)
class QualityTable(GapTable):
    """A table whose `values` are mean qualities, and whose `costs` are regrets.

    A regret is the shortfall from the problem's best solver, in percent.

    >>> problems = np.array([(1, 2), (2, 2)], dtype=[("function", "i4"), ("dimension", "i4")])
    >>> QualityTable.of(problems, "abc", np.array([[1, 2, 5], [30, 10, 10]]), maximise=False).costs.tolist()
    [[0.0, 25.0, 100.0], [100.0, 0.0, 0.0]]
    """

    metrics: ClassVar[Mapping[str, Metric]] = {
        **GapTable.metrics,
        "regret": Metric.over_rows("regret", title="Mean regret, %", digits=3),
        "best_chosen": Metric.over_rows(
            "best_chosen", title="Best chosen", digits=0, share=True, higher_is_better=True
        ),
    }
    wording = Wording(
        headline="gap_closed",
        cost="Regret, %",
        explanation=(
            "Regret is the chosen solver's shortfall from the problem's best solver, as a share of the "
            f"worst solver's. {GAP_CLOSED}"
        ),
        left_out="a solver has no value on them, or none has a finite one",
        loss="regret",
    )

    #: The regret of each of R runs, of shape (P, K, R). A cell with fewer runs is padded with NaN.
    run_costs: Floats
    maximise: bool = field(default=False, kw_only=True)
    #: The shortfall that is a regret of 100%, or 0 for that of each problem's worst solver.
    unit: float = field(default=0.0, kw_only=True)

    @classmethod
    def of(
        cls,
        problems: Array,
        solvers: Sequence[str],
        values: Floats,
        *,
        maximise: bool,
        unit: float = 0.0,
        instances: Ints | int = NO_INSTANCE,
        **fields: Any,
    ) -> Self:
        """Make a table from qualities of shape (P, K), or (P, K, R) by run, where NaN marks no run.

        A regret of 100% is a shortfall of `unit`, or by default that of each problem's worst solver. A
        run that has an infinitely bad value counts as the worst finite one or, if all those tie, as
        100% worse. A problem on which some solver has no run is left out.
        """
        runs = np.atleast_3d(np.asarray(values, dtype=float))
        if len(perfect := np.argwhere(runs == (np.inf if maximise else -np.inf))):
            row, column, _ = perfect[0]
            raise InputError(
                f"{solvers[column]} is infinitely good on function {problems['function'][row]} in "
                f"{problems['dimension'][row]}-D: is the quality really to be "
                f"{'maximised' if maximise else 'minimised'}?"
            )
        fields |= _regrets(runs, maximise, unit)
        if np.isnan(fields["costs"]).all():
            raise InputError("no problem has a finite quality and a value for every solver")
        fields["runs"] = runs_of(runs, instances=instances) if runs.shape[2] > 1 else no_runs()
        return cls(problems, tuple(solvers), maximise=maximise, unit=unit, **fields)

    def over(self, kept: Bools, ceiling: float | None = None) -> Self:
        """Return the table of some runs. No regret is capped, so `ceiling` plays no part."""
        regrets = _regrets(np.where(kept, self.runs["value"], np.nan), self.maximise, self.unit)
        return replace(self, overall_best=self.single_best, **regrets)

    def score(self, decision: Decision, rows: Array) -> dict[str, Array]:
        """Return each row's regret, and how much of the single best solver's regret it avoids."""
        index, chosen = self.index_of(rows), sole_choices(decision)
        regret, gap = self.costs[index, chosen], self.costs[index, self.single_best]
        return {"regret": regret, "gain": gap - regret, "gap": gap, "best_chosen": (regret == 0) * 1.0}


@dataclass(frozen=True)
class AbsoluteTable(QualityTable):
    """A table of qualities that compare across problems, so that regrets keep their units.

    >>> problems = np.array([(1, 2), (2, 2)], dtype=[("function", "i4"), ("dimension", "i4")])
    >>> AbsoluteTable.of(problems, "abc", np.array([[1, 2, 5], [30, 10, 10]]), maximise=False).costs.tolist()
    [[0.0, 1.0, 4.0], [20.0, 0.0, 0.0]]
    """

    metrics: ClassVar[Mapping[str, Metric]] = {
        **QualityTable.metrics,
        "regret": Metric.over_rows("regret", title="Mean regret", digits=4),
        "value": Metric.over_rows("value", title="Mean value", digits=4),
    }
    wording = replace(
        QualityTable.wording,
        cost="Regret",
        explanation=f"Regret is the choice's shortfall from the best, in the table's units. {GAP_CLOSED}",
    )

    @classmethod
    def of(cls, problems: Array, solvers: Sequence[str], values: Floats, **fields: Any) -> Self:
        """Make a table from finite qualities, as `QualityTable.of` does."""
        # A percentage of 100 is the shortfall itself.
        return super().of(problems, solvers, values, unit=100, **fields)

    def score(self, decision: Decision, rows: Array) -> dict[str, Array]:
        """Also return the quality of each row's choice."""
        return super().score(decision, rows) | {
            "value": self.values[self.index_of(rows), sole_choices(decision)]
        }

    def remark(self) -> str:
        """Give the mean quality of the single best solver and of the oracle."""
        values, costs = self.values[self.scored], self.costs[self.scored]
        text = (
            f"The single best solver, {self.options[self.single_best]}, averages "
            f"{values[:, self.single_best].mean():.4g}, and the oracle "
            f"{values[np.arange(len(values)), costs.argmin(axis=1)].mean():.4g}."
        )
        rows, informed = best_on_other_instances(self)
        if len(rows):
            mean = self.values[rows, informed].mean()
            text += f" The solver that is best on a problem's other instances averages {mean:.4g}."
        return text


def sole_choices(decision: Decision) -> Ints:
    """Return each row's one solver, for a table that cannot score a schedule."""
    if ((decision.shares > 0).sum(axis=1) > 1).any():
        raise InputError("a schedule of solvers can be scored on expected run times only: choose one solver")
    return decision.options[np.arange(len(decision.options)), decision.shares.argmax(axis=1)]


def best_on_other_instances(table: Table) -> tuple[Ints, Ints]:
    """Return the table's rows whose problem has other rows too, and the solver that is best on those."""
    rows, costs = np.flatnonzero(table.scored), table.costs[table.scored]
    _, problem, counts = np.unique(table.scorable[list(PROBLEM)], return_inverse=True, return_counts=True)
    totals = np.zeros((len(counts), costs.shape[1]))
    np.add.at(totals, problem, costs)
    several = counts[problem] > 1
    # Rounded, so that the row's own cost cannot break a tie.
    return rows[several], (totals[problem] - costs).round(9).argmin(axis=1)[several]


class QualityPerformance(Performance):
    """A source of qualities at a fixed budget."""

    # There are no schedules, because a share of the budget does not buy that share of the quality.
    baselines = ("oracle", "single_best", "by_dimension")


def _regrets(runs: Floats, maximise: bool, unit: float) -> dict[str, Any]:
    """Return the fields of a `QualityTable` that follow from these qualities."""
    losses = -runs if maximise else runs
    finite = np.where(np.isfinite(losses), losses, np.nan)
    least, most = (pick.reduce(finite, axis=(1, 2), keepdims=True) for pick in (np.fmin, np.fmax))
    failure = np.where(most > least, most, most + (unit or np.maximum(1, np.abs(most))))
    losses = np.where(losses == np.inf, failure, losses)
    means = mean_of_runs(losses)
    best = means.min(axis=1, keepdims=True)
    span = np.full_like(best, unit) if unit else means.max(axis=1, keepdims=True) - best
    span[span == 0] = 1
    costs, run_costs = (means - best) / span * 100, (losses - best[..., None]) / span[..., None] * 100
    ceiling = float(np.nanmax(costs, initial=100))
    return {"values": mean_of_runs(runs), "costs": costs, "ceiling": ceiling, "run_costs": run_costs}
