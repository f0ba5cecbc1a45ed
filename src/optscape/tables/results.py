"""`performance=table`: each solver's result on each id of a table."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple, Self

import numpy as np
from pydantic import Field, PositiveFloat, model_validator

from optscape.core.arrays import Array, Floats, Ints, State
from optscape.core.component import SetOf
from optscape.core.errors import InputError
from optscape.core.names import from_text, natural, some
from optscape.core.problem import Suite
from optscape.core.provenance.fingerprint import digest
from optscape.core.rows import PROBLEM
from optscape.core.runs import NO_INSTANCE, no_runs, runs_of
from optscape.core.sheets.sheet import SUMMARY, Sheet
from optscape.core.table import Performance, Table
from optscape.performance.files.records import Reading
from optscape.performance.files.table_file import Known, failures, read_values
from optscape.performance.quality import AbsoluteTable, QualityPerformance, QualityTable
from optscape.performance.runtime import RuntimePerformance, RuntimeTable
from optscape.performance.timeouts import ParTable
from optscape.tables import ids
from optscape.tables.suite import ListedSuite, TableSuite

if TYPE_CHECKING:
    from pandas import DataFrame

# A column of a wide table that holds the best of the others, or says which that is.
_DERIVED = r"vbs|sbs|oracle|winner|label|((virtual|single).?)?best(.?(solver|algorithm|algo?|value))?"
# The column that says how a timed run ended, and what it may say. ASlib's statuses are among these.
_STATUS = r"(run ?)?status"
_FINISHED = r"ok|success(ful)?|solved|optimal|(un)?sat"
_UNFINISHED = r"time(d)?[ _]?out|mem[ _]?out|crash(ed)?|fail(ed|ure)?|error|unsolved|not_applicable|other"


class Runs(NamedTuple):
    """The runs of K solvers on P problems, or on P problem instances."""

    problems: Array
    solvers: list[str]
    #: Records of `optscape.core.runs.RUN`, of shape (P, K, most runs).
    runs: Array


def arranged(
    suite: ListedSuite,
    own: "DataFrame",
    solvers: Sequence[str],
    solver: Ints,
    values: Floats,
    spent: Floats | float = np.inf,
    per_instance: bool = False,
) -> Runs:
    """Arrange the cells of a file by problem and solver, and leave out those that the suite lacks.

    Parameters
    ----------
    suite : ListedSuite
        The study's problems.
    own : DataFrame
        The id of each of the file's N rows.
    solvers : list of str
        The names of the solvers.
    solver : ndarray of int, shape (N, 1) or (1, C)
        The index of each row's solver in a long table, or of each column's in a wide one.
    values, spent : ndarray of shape (N, C)
        As in `optscape.core.runs.RUN`.
    per_instance : bool
        Whether each instance gets a row of its own. If not, its runs are among those of its problem.
    """
    listing, fields = suite.listing(), [*PROBLEM, *["instance"] * per_instance]
    groups = listing.groupby(["number", *fields[1:]])
    problems = np.array(groups.size().index.tolist(), dtype=[(name, np.int32) for name in fields])
    key = [part for part in ids.INSTANCE_KEY if part in own]
    placed = own[key].merge(listing[key].assign(row=groups.ngroup()).drop_duplicates(), how="left")
    kept, solver = placed["row"].notna().to_numpy(), np.broadcast_to(solver, values.shape)
    placed["run"] = placed.groupby([placed["row"].fillna(-1), solver[:, 0]]).cumcount()
    row, run = (placed[name].to_numpy()[kept, None].astype(int) for name in ("row", "run"))
    instances = own["instance"].to_numpy()[:, None] if "instance" in own else NO_INSTANCE
    runs = runs_of(np.full((len(problems), len(solvers), run.max() + 1), np.nan))
    runs[row, solver[kept], run] = runs_of(values, spent, instances)[kept]
    return Runs(problems, list(solvers), runs)


def chosen_solvers(names: Sequence[str], only: Sequence[str] | None) -> list[str]:
    """Return the names that match one of `only`, in natural order."""
    kept = set() if only else set(names)
    for pattern in only or ():
        if not (matched := [name for name in names if name == pattern or fnmatchcase(name, pattern)]):
            raise InputError(f"performance.only: no solver is named '{pattern}'; there are {some(names, 30)}")
        kept.update(matched)
    if len(kept) < 2:
        raise InputError(f"there is nothing to choose: the only solver is {kept.pop()}")
    return sorted(kept, key=lambda name: (natural(name), name))


class ListedResults(Performance):
    """The base class of results for the problems of a `ListedSuite`.

    Parameters
    ----------
    path : str
        Where the results are.
    only : list of str, optional
        Keep only these solvers. In a name, * stands for anything.
    missing : {"refuse", "drop"}, default "refuse"
        "drop" leaves out the problems on which a solver has no result, and the report lists them.
    """

    path: str
    only: SetOf[str] | None = None
    missing: Literal["refuse", "drop"] = "refuse"

    def require_complete(self, suite: Suite, found: Runs) -> None:
        """Refuse results in which a solver has none on a problem, unless such problems are to be dropped."""
        cells = np.argwhere(np.isnan(found.runs["value"]).all(axis=2))
        if len(cells) and self.missing == "refuse":
            names = [
                f"{found.solvers[k]} on '{suite.identify(*found.problems[p].tolist())}'" for p, k in cells[:3]
            ]
            raise InputError(
                f"{self.path} has no result for {some(names + [''] * (len(cells) - 3), 3)}. Leave out "
                "the solver with performance.only, or the problems with performance.missing=drop"
            )

    def check(self, suite: Suite) -> None:
        """Refuse results of which no table can be made."""
        _check(self, suite, tuple(map(digest, self.files())))


@lru_cache(maxsize=4)
def _check(results: ListedResults, suite: Suite, _digests: object) -> None:
    """Planning asks once for each experiment."""
    results.table(suite, {})


class TableResults(ListedResults):
    """`performance=table`: a long or wide table of results, joined to the features by id.

    It also takes the parameters of `ListedResults`.

    Parameters
    ----------
    measure : {"minimise", "maximise", "time", "ert", "runs"}
        What the values are: a quality, a running time under `cutoff`, an ERT, or one run's evaluations.
    column : str, optional
        The column of values, in a long table that has several.
    cutoff : float, optional
        For times, the limit. A run that reaches it has timed out, and counts as ten times as much.
    regret : {"absolute", "relative"}, default "absolute"
        For qualities, whether a regret is in their own units, or a share of the problem's worst solver's.
    per_instance : bool, optional
        Whether each instance has costs of its own, or those of all its problem's instances in the same part
        of a fold. By default it has its own, but for `measure=runs`, where an ERT needs several runs.
    penalty : float, optional
        For ERTs and runs, the relERT of an unsolved problem.
    """

    measure: Literal["minimise", "maximise", "time", "ert", "runs"]
    column: str | None = None
    cutoff: PositiveFloat | None = None
    regret: Literal["absolute", "relative"] = "absolute"
    per_instance: bool | None = None
    penalty: Annotated[float, Field(gt=1)] | None = None

    @model_validator(mode="after")
    def _settings_apply(self) -> Self:
        if self.measure == "time" and self.cutoff is None:
            raise ValueError("measure=time needs performance.cutoff, the time limit of a run")
        if self.measure == "ert" and self.per_instance is False:
            raise ValueError("the ERTs of several instances cannot be merged: leave out per_instance")
        users = {"cutoff": ["time"], "regret": ["minimise", "maximise"], "penalty": ["ert", "runs"]}
        for key, measures in users.items():
            if self.measure not in measures and getattr(self, key) != TableResults.model_fields[key].default:
                raise ValueError(f"`{key}` has no effect: it is for measure={' or '.join(measures)}")
        return self

    @property
    def baselines(self) -> tuple[str, ...]:  # type: ignore[override]
        """The baselines that suit the measure."""
        return (RuntimePerformance if self.measure in ("ert", "runs") else QualityPerformance).baselines

    def files(self) -> tuple[Path, ...]:
        return (ids.existing(self.path),)

    def solvers(self, suite: TableSuite) -> list[str]:
        """Return the names of all the solvers in the file, whether or not `only` keeps them."""
        (sheet, _, others), own = suite.result_table(self.path)
        return (
            own["solver"].unique().tolist()
            if "solver" in own
            else [from_text(sheet.header[c]) for c in others]
        )

    def table(self, suite: Suite, runs: Mapping[str, list[State]]) -> Table:
        """Make the table that the measure calls for."""
        if not isinstance(suite, TableSuite):
            raise InputError("performance=table needs suite=tables; for another suite, use performance=files")
        self.require_complete(suite, found := self._runs(suite))
        problems, solvers, cells = found
        if self.cutoff:
            times = np.where(cells["value"] >= self.cutoff, np.inf, cells["value"])
            return ParTable.of(problems, solvers, runs_of(times, instances=cells["instance"]), self.cutoff)
        if self.measure in ("ert", "runs"):
            table = RuntimeTable.of_runs(problems, solvers, cells, self.penalty)
            return table if cells.shape[2] > 1 else replace(table, runs=no_runs())
        kind = AbsoluteTable if self.regret == "absolute" else QualityTable
        maximise = self.measure == "maximise"
        return kind.of(problems, solvers, cells["value"], maximise=maximise, instances=cells["instance"])

    def _require_only_solvers(self, sheet: Sheet, kept: list[str]) -> None:
        """Refuse a wide table's column that follows from the others, and a solver that is named as one."""
        for name in kept:
            if not self.only and re.fullmatch(_DERIVED, name, re.IGNORECASE):
                raise sheet.header_error(
                    f"column '{name}' may be no solver: list the solvers in performance.only"
                )
            if name in (self.only or ()) and re.fullmatch(SUMMARY, name.lower()):
                raise sheet.header_error(f"column '{name}' is taken for a summary of the others: rename it")

    def _runs(self, suite: TableSuite) -> Runs:
        (sheet, known, others), own = suite.result_table(self.path)
        if "solver" not in known:
            if self.column:
                raise sheet.header_error("no column is named solver; name it with suite.columns.solver")
            self._require_only_solvers(sheet, kept := chosen_solvers(self.solvers(suite), self.only))
            others = [column for column in others if from_text(sheet.header[column]) in kept]
        reading = Reading(measure="minimise" if self.measure == "time" else self.measure, column=self.column)
        _, columns, values, spent = read_values(sheet, known, others, reading)
        if self.cutoff:
            sheet.refuse(values < 0, columns, "is negative, and so no time")
            values = _with_failures(sheet, known, values) if "solver" in known else values
        elif self.measure in ("minimise", "maximise") and self.regret == "absolute":
            advice = "has no mean: replace it, or set performance.regret=relative"
            sheet.refuse(np.isinf(values), columns, advice)
        if self.measure == "ert" and "repetition" in own:
            raise sheet.header_error("the table has a row for each run, but an ERT sums up all runs")
        if "solver" in known:
            solvers = chosen_solvers(self.solvers(suite), self.only)
            solver = own["solver"].map({name: k for k, name in enumerate(solvers)}).to_numpy(float)[:, None]
            rows = ~np.isnan(solver[:, 0])
            own, solver, values, spent = own[rows], solver[rows].astype(int), values[rows], spent[rows]
        else:
            names = [from_text(sheet.header[column]) for column in columns]
            solvers = chosen_solvers(names, None)
            solver = np.array([list(map(solvers.index, names))])
        per_instance = self.measure != "runs" if self.per_instance is None else self.per_instance
        several = "instance" in own and len(suite.recorded()) > len(suite.problems())
        spent = spent if self.measure == "runs" else np.full_like(values, np.inf)
        return arranged(suite, own, solvers, solver, values, spent, per_instance and several)


def _with_failures(sheet: Sheet, known: Known, times: Floats) -> Floats:
    """The times of a long table, infinite where a column of successes or statuses says that a run failed."""
    failed = [
        failures(sheet, column, times, _FINISHED, _UNFINISHED, "ok, or a failure such as timeout or crash")
        for column in sheet.matching(_STATUS)
    ]
    if "success" in known:
        failed.append(failures(sheet, known["success"], times))
    return np.where(np.any(failed, axis=0), np.inf, times)
