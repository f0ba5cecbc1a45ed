"""The hypervolume that solvers of two objectives reach within a budget (Yuan et al., section III-A)."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

import numpy as np
from pydantic import Field, PositiveInt

from optscape.core.arrays import Array, Floats, State
from optscape.core.decision import Decision
from optscape.core.metrics import Metric, mean_of_groups
from optscape.core.problem import BestKnown, BiobjectiveProblem, Suite
from optscape.core.table import Table
from optscape.optimizers.base import TwoObjectiveSolver
from optscape.performance.front_runs import FrontRuns
from optscape.performance.quality import GAP_CLOSED, QualityPerformance, QualityTable
from optscape.performance.solver_runs import SolverPerformance

# The paper adds this above and below in relHV, so that a gap of zero can be divided by.
_EPSILON = 1e-8

#: Each solver's fronts on one problem instance.
Fronts = list[list[Floats]]


@dataclass(frozen=True)
class HypervolumeTable(QualityTable):
    """A table whose `values` are hypervolumes, as shares of the best known."""

    metrics: ClassVar[Mapping[str, Metric]] = {
        **QualityTable.metrics,
        "relhv": Metric.over_rows(
            ("relhv", "family"), mean_of_groups, title="relHV", digits=3, higher_is_better=True
        ),
        "hv": Metric.over_rows("hv", title="Normalised HV", digits=5, higher_is_better=True),
    }
    wording = replace(
        QualityTable.wording,
        explanation=(
            "Regret is the chosen solver's shortfall in hypervolume (HV) from the problem's best solver, as "
            f"a share of the best known HV. {GAP_CLOSED} relHV is the same share taken on each row, then "
            "averaged by family and over the families. Where that solver is itself the best, relHV is 1 for "
            "choosing it and far below 0 for any other."
        ),
    )

    #: The reference point on each problem's first instance, of shape (P, 2).
    references: Floats
    #: The scored points of each solver's median run there, of shape (P, K, points, 2) and padded with NaN.
    fronts: Floats

    def score(self, decision: Decision, rows: Array) -> dict[str, Array]:
        """Add each row's hypervolume and relHV to its regret."""
        columns, index = super().score(decision, rows), self.index_of(rows)
        gain, gap, regret = (columns[name] / 100 for name in ("gain", "gap", "regret"))
        families = np.unique(self.families, return_inverse=True)[1]
        return columns | {
            "relhv": (gain + _EPSILON) / (gap + _EPSILON),
            "family": families[index] if len(families) else np.zeros(len(rows), dtype=int),
            "hv": self.values.max(axis=1)[index] - regret,
        }

    def remark(self) -> str:
        """Say how many runs have no hypervolume at all."""
        empty = (self.run_costs >= 100 * self.values.max(axis=1)[:, None, None]).sum()
        return f"{empty} of {self.run_costs.size:,} runs found no point in the reference box, and score 0."


class Hypervolume(QualityPerformance, SolverPerformance):
    """`performance=hypervolume`: the hypervolume that each solver of two objectives reaches in live runs.

    Parameters
    ----------
    solvers : dict of str to Optimizer
        At least two solvers, by name.
    budget : int, default 20000
        The evaluations of one run.
    runs : int, default 5
        The runs on each instance, each with its own seed.
    long_budget : int, default 100000
        The evaluations of the runs that estimate the best hypervolume of a problem for which none is known.
    points : int, default 100
        A run is scored on this many of its points, or a solver would win merely by returning more.
    """

    benchmark = FrontRuns

    solvers: Annotated[dict[str, TwoObjectiveSolver], Field(min_length=2)]
    budget: PositiveInt = 20_000
    runs: PositiveInt = 5
    long_budget: PositiveInt = 100_000
    points: Annotated[int, Field(ge=1, le=2000)] = 100

    def table(self, suite: Suite, runs: Mapping[str, list[State]]) -> Table:
        """Make the table of hypervolumes."""
        from moocore import hypervolume

        from optscape.performance.subset import best_subset

        problems, solvers = suite.problems(), sorted(self.solvers)
        found = _by_instance(list(self.by_solver(runs).values()))
        values = np.zeros((len(problems), len(solvers), len(suite.instances), self.runs))
        references = np.empty((len(problems), 2))
        shown = np.full((len(problems), len(solvers), self.points, 2), np.nan)
        for row, (function, dimension) in enumerate(problems.tolist()):
            for place, instance in enumerate(suite.instances):
                built = suite.build(function, dimension, instance)
                fronts, long = (found[function, dimension, instance, long] for long in (False, True))
                assert isinstance(built, BiobjectiveProblem)
                known = built.best_known or _estimate_best_known(fronts, long)
                for column, own in enumerate(fronts):
                    subsets = [best_subset(front, np.array(known.reference), self.points) for front in own]
                    volumes = np.array([hypervolume(y, known.reference) if len(y) else 0 for y in subsets])
                    values[row, column, place] = volumes / known.hypervolume
                    if instance == suite.instances[0]:
                        median = subsets[np.argsort(volumes)[len(volumes) // 2]]
                        references[row], shown[row, column, : len(median)] = known.reference, median
        return HypervolumeTable.of(
            problems,
            solvers,
            values.reshape(len(problems), len(solvers), -1),
            maximise=True,
            unit=1,
            instances=np.repeat(suite.instances, self.runs),
            references=references,
            fronts=shown,
        )


def _by_instance(runs: list[State]) -> dict[tuple[int, ...], Fronts]:
    """Group the fronts by function, dimension, instance, and whether the runs are long ones."""
    found: dict[tuple[int, ...], Fronts] = defaultdict(lambda: [[] for _ in runs])
    for column, own in enumerate(runs):
        fronts = np.split(own["fronts"], np.cumsum(own["sizes"])[:-1])
        for case, long, front in zip(own["cases"].tolist(), own["long"].tolist(), fronts, strict=True):
            found[*case[:3], long][column].append(front)
    return found


def _estimate_best_known(fronts: Fronts, long: Fronts) -> BestKnown:
    """Take the worst of each objective in any scored front as the reference, and find the best volume."""
    from moocore import hypervolume

    scored, further = ([front for own in part for front in own if len(front)] for part in (fronts, long))
    if not scored:
        return BestKnown((np.nan, np.nan), 1)
    reference = np.concatenate(scored).max(axis=0)
    # With no volume at all, every run scores 0.
    return BestKnown(tuple(reference), max(hypervolume(front, reference) for front in scored + further) or 1)
