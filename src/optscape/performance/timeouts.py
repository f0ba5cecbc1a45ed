"""Tables of running times under a cutoff, scored by PAR10 as in ASlib (Bischl et al., 2016)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

import numpy as np

from optscape.core.arrays import Array, Bools, Floats
from optscape.core.decision import Decision
from optscape.core.errors import InputError
from optscape.core.metrics import Metric
from optscape.core.rows import was_presolved
from optscape.core.runs import mean_of_runs, no_runs
from optscape.core.table import Wording
from optscape.performance.quality import GapTable, sole_choices

#: A run that times out counts as this many times the cutoff.
PENALTY_FACTOR = 10


@dataclass(frozen=True)
class ParTable(GapTable):
    """A table whose `costs` are penalised average running times. `values` is infinite where all runs failed.

    >>> from optscape.core.runs import runs_of
    >>> problems = np.array([(1, 2)], dtype=[("function", "i4"), ("dimension", "i4")])
    >>> ParTable.of(problems, "ab", runs_of(np.array([[[4, 6], [8, np.inf]]])), cutoff=60).costs.tolist()
    [[5.0, 304.0]]
    """

    metrics: ClassVar[Mapping[str, Metric]] = {
        "par10": Metric.over_rows("par10", title="Mean PAR10", digits=1),
        "par10_uncharged": Metric.over_rows("par10_uncharged", title="Mean, uncharged", digits=1),
        "gap_closed": GapTable.metrics["gap_closed"],
        "unsolved": Metric.over_rows("unsolved", title="Unsolved", digits=1, share=True),
    }
    wording = Wording(
        headline="par10",
        cost="PAR10",
        explanation=(
            "PAR10 is the time of the features and of the chosen solver together, or ten times the cutoff if "
            "they do not solve the problem within it. Lower is better. Gap closed is 0 for the solver with "
            "the best mean over the whole table, and 1 for the oracle."
        ),
        left_out="a solver has no run on them",
        uncharged="par10_uncharged",
        probing="Time of the features",
    )

    #: The time of each of R runs, of shape (P, K, R). It is infinite for a failure, and NaN for no run.
    times: Floats = field(kw_only=True)

    @classmethod
    def of(cls, problems: Array, solvers: Sequence[str], runs: Array, cutoff: float) -> Self:
        """Make a table from runs of shape (P, K, R), whose values are times."""
        fields = _averages(runs["value"], ceiling := PENALTY_FACTOR * cutoff)
        if np.isnan(fields["costs"]).any(axis=1).all():
            raise InputError("no problem has a run of every solver")
        kept = runs if runs.shape[2] > 1 else no_runs()
        return cls(problems, tuple(solvers), ceiling=ceiling, runs=kept, **fields)

    def over(self, kept: Bools, ceiling: float | None = None) -> Self:
        """Return the table of some runs. The cutoff alone sets the penalty."""
        averages = _averages(np.where(kept, self.runs["value"], np.nan), self.ceiling)
        return replace(self, overall_best=self.single_best, **averages)

    def prices(self) -> Floats:
        """Return 1 for each problem, since features cost time as solvers do."""
        return np.ones(len(self.problems))

    def remark(self) -> str:
        """Give the cutoff, and how often it is reached."""
        times, cutoff = self.times[self.scored], self.ceiling / PENALTY_FACTOR
        failed, made = (times > cutoff).sum(), (~np.isnan(times)).sum()
        return f"{failed:,} of {made:,} runs fail or exceed the cutoff of {cutoff:,g}."

    def score(self, decision: Decision, rows: Array) -> dict[str, Array]:
        """Return each row's PAR10, with and without its features. A presolved row needs no solver."""
        index = self.index_of(rows)
        times, single = self.times[index, sole_choices(decision)], self.costs[index, self.single_best]
        times = np.where(was_presolved(rows)[:, None] & ~np.isnan(times), 0, times)
        charged = penalised(times + rows["evaluations"][:, None], self.ceiling)
        return {
            "par10": mean_of_runs(charged),
            "par10_uncharged": mean_of_runs(penalised(times, self.ceiling)),
            "gain": single - mean_of_runs(charged),
            "gap": single - self.costs[index].min(axis=1),
            "unsolved": mean_of_runs(np.where(np.isnan(charged), np.nan, charged == self.ceiling)),
        }


def penalised(times: Floats, ceiling: float) -> Floats:
    """Return the times, with the penalty `ceiling` in place of those beyond the cutoff."""
    return np.where(times > ceiling / PENALTY_FACTOR, ceiling, times)


def _averages(times: Floats, ceiling: float) -> dict[str, Any]:
    """Return the fields of a `ParTable` that follow from these times."""
    costs = mean_of_runs(penalised(times, ceiling))
    costs[np.isnan(costs).any(axis=1)] = np.nan
    return {"values": np.where(costs == ceiling, np.inf, costs), "costs": costs, "times": times}
