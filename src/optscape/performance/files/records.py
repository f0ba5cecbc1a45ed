"""What every reader of results returns, and the settings that the readers share."""

from collections.abc import Collection, Mapping
from typing import Any, Literal, NamedTuple

import numpy as np
from pydantic import NonNegativeInt, PositiveInt

from optscape.core.component import Component, SetOf
from optscape.core.problem import ProblemId
from optscape.performance.live import DEFAULT_BUDGET, DEFAULT_TARGET
from optscape.performance.measures import BUDGET_MEASURES, ErrorCurve

#: What a record's value is: an ERT, the evaluations of one run, or a quality at a fixed budget.
Measure = Literal["ert", "runs", "minimise", "maximise", "precision", "aocc"]

#: The suite of functions that a user wrapped for ioh. They may be those of any study's suite.
CUSTOM_SUITE = "custom"


class Reading(Component):
    """How to read results. A setting that applies to none of the files is refused.

    Parameters
    ----------
    suite : str, optional
        Keep only the results of this suite, as its logs name it. By default, all are read and kept apart.
    target : float, optional
        A logged run succeeds when it comes this close to the optimum, by default 0.01. In a table with a
        column of targets, this chooses the rows.
    instances : list of int, optional
        Keep only the runs on these instances.
    repeats : {"all", "first"}, default "all"
        Which of a solver's runs on one instance count.
    failed_runs : {"spent", "last-record"}, default "spent"
        Whether a failed COCO run costs all that it spent, or only as much as its .dat file records.
    measure : {"ert", "runs", "minimise", "maximise", "precision", "aocc"}, optional
        What a table's values are, if its header does not say. For logs, the last two replace run times.
    budget_per_dimension : int, default 1000
        The evaluations, for each variable, at which logs give `precision` and `aocc`.
    column : str, optional
        The column of values, in a long table that has several.
    only : list of str, optional
        Keep only these solvers, by their exact names.
    """

    suite: str | None = None
    target: float | None = None
    instances: SetOf[NonNegativeInt] | None = None
    repeats: Literal["all", "first"] = "all"
    failed_runs: Literal["spent", "last-record"] = "spent"
    measure: Measure | None = None
    budget_per_dimension: PositiveInt = DEFAULT_BUDGET
    column: str | None = None
    only: SetOf[str] | None = None

    @property
    def log_target(self) -> float:
        """The target that applies to logs."""
        return DEFAULT_TARGET if self.target is None else self.target

    @property
    def at_budget(self) -> bool:
        """Whether logs are measured at a fixed budget, and not by their run time to a target."""
        return self.measure in BUDGET_MEASURES

    def record(
        self, solver: str, problem: ProblemId, curve: ErrorCurve, spent: float, sign: int = 1
    ) -> "Record":
        """Measure a logged run. `sign` is -1 if it maximises, and its curve then holds the negated values."""
        if self.at_budget:
            value = getattr(curve, str(self.measure))(self.budget_per_dimension * problem.dimension)
            return Record(solver, problem, value, spent, curve)
        return Record(solver, problem, float(curve.hits(sign * self.log_target, np.inf)), spent)

    def log(self, name: str, records: list["Record"], *applied: str, **fields: Any) -> "Source":
        """Make the source of a log's runs. The target and the `applied` settings bear only on run times."""
        if self.at_budget:
            return Source(name, self.measure or "runs", records, **fields)
        return Source(name, "runs", records, ("target", *applied), **fields)


class Record(NamedTuple):
    """One value of one solver on one problem."""

    solver: str
    problem: ProblemId
    #: For a run, the evaluation that reached the target. It is infinite for a failure, and NaN if unknown.
    value: float
    #: What a run costs if it failed.
    spent: float = 0.0
    #: A logged run's errors over time, if it is measured at a budget.
    curve: ErrorCurve | None = None


class Source(NamedTuple):
    """The records of one file."""

    name: str
    measure: Measure
    records: list[Record]
    #: Which of the settings `target`, `failed_runs`, `measure` and `column` the reader applied.
    applied: Collection[str] = ()
    #: What a log says of its solver. Logs that say different things are not batches of one experiment.
    description: str | None = None
    #: What the user should know about these records or, if there are none, why they cannot be read.
    remark: str = ""
    #: Whether a log's values are known to be distances to the optimum.
    distances: bool = True
    #: For each mixture, a point and its logged error, which show whether a suite has that very mixture.
    samples: Mapping[ProblemId, tuple[list[float], float]] = {}
