"""Samples of evaluated points in a CSV file or a workbook."""

import sys

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.sheet import Cells, Sheet
from optscape.samples.columns import NUMBERED, choose_columns, plain_name
from optscape.samples.sample import Recording, Wanted

#: Columns that tell the samples of a file apart, and the iterations of a run.
KEYS = {
    "function": r"(function|func|problem)( ?(name|id))?|fid",
    "dimension": r"dimension|dim",
    "instance": r"instance( ?id)?|iid",
    "repetition": r"repetition|rep",
    "sample": r"sample( ?(id|no|number))?",
    "run": r"run( ?(id|no|number))?",
    "seed": r"seed",
    "iteration": r"iteration|iter|generation|gen",
}
_JOURNAL_TITLE = "# optscape journal"


def read_samples(sheet: Sheet, wanted: Wanted) -> list[Recording]:
    """The samples of a table with a row for each point. The `KEYS` tell them apart."""
    keys = _keys(sheet, wanted.objective)
    labels = {key: sheet.labels(column) for key, column in keys.items() if key != "iteration"}
    if not wanted.failures:
        sheet.require_rows()
    groups = _groups(list(labels.values()), len(sheet))
    # An index may start anew with each sample, so one sample shows what the columns are.
    largest = sheet.select(max(groups, key=len)) if len(groups) > 1 else sheet
    columns = choose_columns(largest, set(keys.values()), wanted.objective, wanted.variables)

    is_journal = any(title.startswith(_JOURNAL_TITLE) for title in sheet.titles)
    values = sheet.numbers(columns, failures=wanted.failures or is_journal)
    all_finite = np.isfinite(values).all()
    whole = {
        key: sheet.whole_numbers(keys[key]) for key in keys.keys() & {"instance", "iteration", "dimension"}
    }
    samples = []
    for rows in groups:
        if len(rows) == 1 and len(groups) > 1 and not wanted.failures:
            raise sheet.error("this line would be a sample of its own", sheet.lines[rows[0]])
        own = {key: cells.at(rows[0]) for key, cells in labels.items()}
        # A slice is far quicker than a list of rows.
        part = (
            values[rows[0] : rows[-1] + 1] if len(rows) and rows[-1] - rows[0] < len(rows) else values[rows]
        )
        x, y = part[:, :-1], part[:, -1]
        if not all_finite:
            x = _checked(sheet.select(rows), columns, part, len(groups) > 1, wanted.failures or is_journal)
            if is_journal and not wanted.failures:
                x, y = _without_failures(sheet, x, y)
        if "dimension" in whole and whole["dimension"][rows[0]] != x.shape[1]:
            cause = f"the dimension is {own['dimension']}, but there are {x.shape[1]} variables"
            raise sheet.error(cause, sheet.lines[rows[0]])
        place = ";".join(f"{key}={label}" for key, label in own.items())
        samples.append(
            Recording(
                f"{sheet.origin}[{place}]" if len(groups) > 1 else str(sheet.origin),
                x.copy(),
                y.copy(),
                own.get("function"),
                int(whole["instance"][rows[0]]) if "instance" in keys else None,
                "repetition" in keys,
                whole["iteration"][rows] if "iteration" in keys else None,
            )
        )
    return samples


def _keys(sheet: Sheet, objective: str | None) -> dict[str, int]:
    """A key repeats: a column that does not is an index or a variable, whatever its name."""
    keys, names = {}, list(map(plain_name, sheet.header or ()))
    for key, column in sheet.find(KEYS).items():
        values = sheet.rough_numbers(column)
        fractions = key != "function" and (values != values.round())[~np.isnan(values)].any()
        named = (objective or "").strip().lower() == names[column]
        if not (fractions or named) and 0 < 2 * len(sheet.cells(column).texts) <= len(sheet):
            keys[key] = column
    if "dimension" in keys and "function" not in keys and not any(map(NUMBERED.fullmatch, names)):
        del keys["dimension"]
    return keys


def _groups(labels: list[Cells], size: int) -> list[Ints]:
    """The rows that agree in all labels, in the order in which they first appear."""
    if not labels:
        return [np.arange(size)]
    order = np.lexsort([cells.codes for cells in labels])
    starts = np.flatnonzero(np.any([np.diff(cells.codes[order]) for cells in labels], axis=0)) + 1
    return sorted(np.split(order, starts), key=lambda rows: rows[0])


def _checked(sheet: Sheet, columns: list[int], values: Floats, ragged: bool, failures: bool) -> Floats:
    """The variables. In a `ragged` file, a sample in fewer dimensions leaves the last ones empty."""
    filled = np.flatnonzero(~np.isnan(values[:, :-1]).all(axis=0))
    variables = list(range(filled[-1] + 1 if ragged and len(filled) else len(columns) - 1))
    needed = variables if failures else [*variables, -1]
    for row, place in np.argwhere(~np.isfinite(values[:, needed]))[:1]:
        column = columns[needed[place]]
        cell = repr(text) if (text := sheet.cells(column).at(row)) else "empty"
        cause = f"{sheet.describe(column)} is {cell}; give a finite number or drop the row"
        raise sheet.error(cause, sheet.lines[row])
    return values[:, variables]


def _without_failures(sheet: Sheet, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """A journal records the evaluations that failed too, but they are no part of a sample."""
    succeeded = np.isfinite(y)
    if not succeeded.any():
        raise sheet.error("every evaluation in this journal failed")
    print(f"note: {sheet.origin}: left out {(~succeeded).sum()} failed evaluations", file=sys.stderr)
    return x[succeeded], y[succeeded]
