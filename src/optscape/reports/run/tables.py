"""The tables of a run's page."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Ints
from optscape.diagnosis.influence import Verdict
from optscape.diagnosis.record import Record
from optscape.diagnosis.variables import Variable
from optscape.optimizers.constrained.outputs import without_ample_slack
from optscape.reports.run import words
from optscape.reports.run.axes import number
from optscape.reports.run.findings import Findings
from optscape.reports.table import Cell, ReportTable, Row

_MOST_CONSTRAINTS = 30
_MOST_FRONT_POINTS = 12
_MOST_FRONT_VARIABLES = 8
_MOST_FAILURES = 5
#: A constraint is active if it is this close to 0, as a share of its usual size.
_ACTIVE = 1e-3
#: What the sources that are no solvers do.
_PURPOSES = {
    "probe": "chooses the solvers",
    "confirmation": "repeats a point",
    "given": "your own points",
    "journal": "from before the run was resumed",
}


class VariableRow(NamedTuple):
    """One variable at the best point, and what the run shows of it."""

    column: int
    name: str
    value: str
    #: Its range in words, where its value lies in that from 0 to 1, and the bound that it is on.
    range: str
    position: float | None
    bound: str
    verdict: Verdict
    shares: list[float | None]
    evidence: str


def variables(found: Findings) -> list[VariableRow]:
    """A row for each variable, with those that matter most first."""
    record, row, rows = found.record, found.best.row, []
    for k in found.order:
        own = record.variables[k]
        position = None if own.options or own.tried or own.fixed else float(record.positions[row, k])
        described = _text(own, record.x[row, k]), _range(own), position, words.bound(found, k)
        verdict, evidence = found.influence.verdicts[k], words.evidence(found, k)
        rows.append(VariableRow(k, own.name, *described, verdict, found.shares(k), evidence))
    return rows


def solvers(record: Record, notable: Ints, sources: Iterable[str]) -> ReportTable:
    """What each source spent and found. The `notable` evaluations are the front, or the improvements."""
    several, rows = record.y.shape[1] > 1, list[Row]()
    losses = record.losses[notable, 0]
    gains = -np.diff(losses, prepend=losses[:1])
    for source in sources:
        own = record.sources == source
        found, feasible = notable[own[notable]], np.flatnonzero(own & record.feasible)
        row: Row = [
            Cell(source, _PURPOSES.get(source, "")),
            Cell(f"{own.sum():,}", words.percent(own.mean())),
        ]
        row += [f"{(own & record.failed).sum():,}", f"{len(found):,}"]
        row.append(f"{found.max() + 1:,}" if len(found) else "–")
        if not several:
            row.append(words.percent(abs(gains[own[notable]].sum()) / gains.sum()) if gains.any() else "–")
            best = record.y[feasible[record.losses[feasible, 0].argmin()], 0] if len(feasible) else None
            row.append("–" if best is None else number(best, 8))
        rows.append(row)
    header = ["Source", "Evaluations", "Failed", "On the front" if several else "Improvements", "The last at"]
    header += [] if several else ["Share of the gain", "Its best value"]
    return ReportTable("Which solver found what", "", header, rows)


def constraints(found: Findings) -> ReportTable:
    """Each constraint at the best point, with those that limit it first."""
    record, rows = found.record, list[Row]()
    # Under noise, the point's evaluations count by their mean.
    at_best = (record.matches.keys() == record.matches.keys()[found.best.row]) & ~record.failed
    for name, values in record.named_constraints.items():
        excess = np.abs(values) if name.startswith("h") else values
        value = values[at_best].mean()
        size = np.quantile(np.abs(without_ample_slack(values[~record.failed])), 0.9)
        violated = (excess > 0) & (excess >= record.violations[record.violations > 0].min(initial=np.inf))
        violated &= record.infeasible
        state = "holds" if name.startswith("h") else "active" if value >= -_ACTIVE * size else "has slack"
        cell = (
            Cell("violated", style="bad")
            if violated[found.best.row] and not found.best.feasible
            else Cell(state)
        )
        share = words.percent(violated.sum() / (~record.failed).sum())
        rows.append([f"{name} {'=' if name.startswith('h') else '≤'} 0", cell, number(value, 4), share])
    rows.sort(key=lambda row: row[1] == Cell("has slack"))
    caption = "An active constraint is at its limit, so relaxing it may give a better value."
    caption += f" These are {_MOST_CONSTRAINTS} of {len(rows):,}." * (len(rows) > _MOST_CONSTRAINTS)
    header = ["Constraint", "At the best point", "Its value there", "Evaluations that violate it"]
    return ReportTable("Each constraint", caption, header, rows[:_MOST_CONSTRAINTS], labels=2)


def front(found: Findings) -> ReportTable:
    """Some points that span the front, with its compromise and each objective's best."""
    record, every = found.record, found.notable
    spaced = every[np.linspace(0, len(every) - 1, _MOST_FRONT_POINTS).round().astype(int)]
    extremes = every[record.losses[every].argmin(axis=0)]
    shown, columns = (
        every[np.isin(every, [*spaced, *extremes, found.best.row])],
        sorted(found.order[:_MOST_FRONT_VARIABLES]),
    )
    rows: list[Row] = [
        [
            Cell(f"{row + 1:,}", "compromise" * bool(row == found.best.row)),
            *(Cell(number(y, 5), style="best") for y in record.y[row]),
            *(_text(record.variables[k], record.x[row, k], 4) for k in columns),
        ]
        for row in shown
    ]
    header = [
        "Evaluation",
        *(each.output.name for each in found.objectives),
        *(record.variables[k].name for k in columns),
    ]
    return ReportTable("Points of the front", f"These are {len(shown):,} of {len(every):,}.", header, rows)


def failures(record: Record) -> ReportTable:
    """The latest failed points, so that they can be tried by hand."""
    shown = range(min(len(record.variables), _MOST_FRONT_VARIABLES))
    rows: list[Row] = [
        [f"{row + 1:,}", *(_text(record.variables[k], record.x[row, k]) for k in shown)]
        for row in np.flatnonzero(record.failed)[-_MOST_FAILURES:]
    ]
    caption = f"These are the first {len(shown)} variables." * (len(shown) < len(record.variables))
    return ReportTable(
        "The latest failures", caption, ["Evaluation", *(record.variables[k].name for k in shown)], rows
    )


def _text(variable: Variable, value: float, digits: int = 6) -> str:
    return variable.option(value) if variable.options else number(value, 16 if variable.integer else digits)


def _range(variable: Variable) -> str:
    if variable.options or variable.fixed:
        return f"of {words.counted(len(variable.options), 'option')}" if variable.options else ""
    low, high = variable.tried or (variable.low, variable.high)
    return "tried " * bool(variable.tried) + f"{number(low, 5)} to {number(high, 5)}" + ", log" * variable.log
