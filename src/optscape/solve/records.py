"""Turns a result or a journal into the `Record` that a run's report is made from."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from optscape.core.arrays import Bools, Floats
from optscape.core.errors import InputError
from optscape.diagnosis.record import Record
from optscape.diagnosis.variables import Variable
from optscape.solve.description import Description
from optscape.solve.journal_file import read_journal
from optscape.solve.penalties import HUGE, is_penalty

#: A larger number counts as infinite, since differences between such numbers overflow.
_LARGEST = 1e300


def from_result(result: Mapping[str, Any]) -> Record:
    """The evaluations that a result of `minimize`, `pareto` or `Search` lists."""
    others = {key: result.get(key) for key in ("gs", "hs", "violations", "sources")}
    return record_of(result["description"], result["xs"], result["ys"], **others)


def from_journal(path: Path) -> tuple[Record, list[str]]:
    """The evaluations in a journal, which a run may still be writing, and sentences on what it lacks."""
    journal = read_journal(path)
    layout, numbers = journal.layout, journal.numbers
    x, ys, gs, hs, _ = np.split(numbers, np.cumsum([layout.variables, *layout.shape[:3]]), axis=1)
    violations, sources = numbers[:, -1] if layout.has_violation else None, journal.sources
    description = journal.description or {"variables": [{"name": f"x{k + 1}"} for k in range(x.shape[1])]}
    try:
        record = record_of(description, x, ys, gs, hs, violations, sources)
    except InputError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError):
        raise InputError(f"the title of {path} does not describe its columns: was it edited?") from None
    lacks = []
    if not journal.description:
        lacks.append("This journal names neither its variables nor their bounds, and is read as minimising.")
    if layout.has_violation and not record.named_constraints:
        lacks.append("A journal holds no values of cheap constraints, so the verdicts leave those out.")
    return record, lacks


def record_of(
    description: Description,
    xs: Floats,
    ys: Floats,
    gs: Floats | None = None,
    hs: Floats | None = None,
    violations: Any = None,
    sources: Any = None,
) -> Record:
    """Put evaluations into a record. The arguments are named as the fields of a result."""
    if not (count := len(xs)):
        raise InputError("the run has no evaluation yet")
    variables = [Variable.of(entry, x) for entry, x in zip(description["variables"], xs.T, strict=True)]
    # A spreadsheet's rounding may have taken a point just past a bound.
    inside = xs.clip([each.low for each in variables], [each.high for each in variables])
    for row, k in np.argwhere(~(np.isfinite(xs) & np.isclose(xs, inside, rtol=1e-5, atol=0)))[:1]:
        raise InputError(
            f"evaluation {row + 1} has {variables[k].name} = {xs[row, k]}, which is outside its range"
        )
    y = np.array(ys, dtype=float).reshape(count, -1)
    maximize = np.broadcast_to(np.asarray(description.get("maximize", False), dtype=bool), y.shape[1])
    penalised = np.any([_penalties(losses) for losses in np.where(maximize, -y, y).T], axis=0)
    gs, hs = (np.empty((count, 0)) if each is None else each for each in (gs, hs))
    finite = (np.abs(np.hstack([y, gs.clip(min=0), hs])) < _LARGEST).all(axis=1)
    usable = finite & ~penalised
    y[~usable] = np.nan
    violations = np.zeros(count) if violations is None else np.asarray(violations, dtype=float)
    sources = np.full(count, "", dtype=object) if sources is None else np.asarray(sources, dtype=object)
    return Record(variables, inside, y, maximize, gs, hs, violations, sources)


def _penalties(losses: Floats) -> Bools:
    """Which of one objective's values are penalties."""
    suspects = [value for value in np.unique(losses[losses >= HUGE]).tolist() if is_penalty(value)]
    highest = losses[np.isfinite(losses) & ~np.isin(losses, suspects)].max(initial=-np.inf)
    return np.isin(losses, [value for value in suspects if is_penalty(value, highest)])
