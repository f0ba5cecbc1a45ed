"""Samples of evaluated points in a CSV file or a workbook."""

import sys
from collections.abc import Iterator

import numpy as np

from optscape.core.arrays import Bools, Floats
from optscape.core.sheets.sheet import Sheet, sheet_of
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


def read_samples(sheet: Sheet, wanted: Wanted) -> Iterator[Recording]:
    """The samples of a table with a row for each point. The `KEYS` tell them apart."""
    if is_journal := any(title.startswith(_JOURNAL_TITLE) for title in sheet.titles):
        sheet = _whole_lines(sheet)
    if not (len(sheet) or wanted.failures):
        raise sheet.error("found no rows of numbers")
    keys = _keys(sheet, wanted.objective)
    labels = {key: sheet.labels(column) for key, column in keys.items() if key != "iteration"}
    groups = sheet.groups(labels.values())
    several = len(groups) > 1
    # An index may start anew with each sample, so one sample shows what the columns are.
    largest = sheet.select(max(groups, key=len)) if several else sheet
    columns = choose_columns(largest, set(keys.values()), wanted.objective, wanted.variables)
    values = sheet.numbers(columns, failures=wanted.failures or is_journal)
    whole = {
        key: sheet.whole_numbers(keys[key]) for key in keys.keys() & {"instance", "iteration", "dimension"}
    }
    for rows in groups:
        if len(rows) == 1 and several and not wanted.failures:
            raise sheet.error("this line would be a sample of its own", sheet.lines[rows[0]])
        # A slice is far quicker than a list of rows.
        part = (
            values[rows[0] : rows[-1] + 1] if len(rows) and rows[-1] - rows[0] < len(rows) else values[rows]
        )
        if not np.isfinite(part).all():
            part = _checked(sheet.select(rows), columns, several, wanted.failures or is_journal)
            if is_journal and not wanted.failures:
                part, rows = part[succeeded := _successes(sheet, part[:, -1])], rows[succeeded]
        x, y = part[:, :-1].copy(), part[:, -1].copy()
        own = {key: cells.at(rows[0]) for key, cells in labels.items()}
        if "dimension" in own and whole["dimension"][rows[0]] != x.shape[1]:
            cause = f"the dimension is {own['dimension']}, but there are {x.shape[1]} variables"
            raise sheet.error(cause, sheet.lines[rows[0]])
        place = ";".join(f"{key}={label}" for key, label in own.items())
        name = f"{sheet.text.name}[{place}]" if several else sheet.text.name
        instance = int(whole["instance"][rows[0]]) if "instance" in keys else None
        iteration = whole["iteration"][rows] if "iteration" in keys else None
        yield Recording(name, x, y, own.get("function"), instance, "repetition" in keys, iteration)


def _whole_lines(journal: Sheet) -> Sheet:
    """A journal's last line was cut short, perhaps within a number, if it has no line end."""
    with journal.text.open() as file:
        whole, end, cut = file.read().rpartition("\n")
    return sheet_of(journal.text.path, whole + end) if cut else journal


def _keys(sheet: Sheet, objective: str | None) -> dict[str, int]:
    """A key repeats: a column that does not is an index or a variable, whatever its name."""
    keys, names = {}, list(map(plain_name, sheet.header))
    for key, column in sheet.find(KEYS).items():
        values = sheet.values[:, column]
        fractions = key != "function" and (values > np.floor(values)).any()
        named = (objective or "").strip().lower() == names[column]
        if not (fractions or named) and 0 < 2 * len(sheet.cells(column).texts) <= len(sheet):
            keys[key] = column
    if "dimension" in keys and "function" not in keys and not any(map(NUMBERED.fullmatch, names)):
        del keys["dimension"]
    return keys


def _checked(sample: Sheet, columns: list[int], ragged: bool, failures: bool) -> Floats:
    """The variables and y. In a `ragged` file, a sample in fewer dimensions leaves the last ones empty."""
    *variables, target = columns
    while ragged and variables[1:] and not sample.has_numbers(variables[-1]):
        variables.pop()
    needed = variables if failures else [*variables, target]
    advice = "give a finite number or drop the row"
    sample.refuse(~np.isfinite(sample.values[:, needed]), needed, advice, "{1} is {0}; {2}")
    return sample.values[:, [*variables, target]]


def _successes(journal: Sheet, y: Floats) -> Bools:
    """A journal records the evaluations that failed too, but they are no part of a sample."""
    if not (succeeded := np.isfinite(y)).any():
        raise journal.error("every evaluation in this journal failed")
    print(f"note: {journal.text.name}: left out {(~succeeded).sum()} failed evaluations", file=sys.stderr)
    return succeeded
