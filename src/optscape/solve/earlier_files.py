"""Reads earlier evaluations from a journal or a sample file. Named variables are found by their names."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.sheets.files import TABLE_SUFFIXES
from optscape.core.sheets.sheet import Sheet, read_sheets
from optscape.core.space import Choice
from optscape.core.space_file import option_from
from optscape.samples.columns import OBJECTIVE
from optscape.samples.reading import read_evaluations
from optscape.solve.description import Description, label
from optscape.solve.journal_file import NotAJournal, read_journal

#: It stands for an option that the space does not have, and puts the point outside the bounds.
NO_OPTION = -1


def read_earlier(path: Path, bounds: Any, objective: str | None) -> tuple[Any, Any]:
    """The `evaluations` in a sample file or a journal. Only a journal holds constraints and residuals."""
    named = bounds if isinstance(bounds, Mapping) else {}
    with suppress(NotAJournal):
        if not objective and path.suffix.lower() == ".csv" and (journal := read_journal(path)).rows:
            x = np.array([row.x for row in journal.rows])
            return _rearranged(x, journal.description, named), [row.answer for row in journal.rows]
    if named and path.is_file() and path.suffix.lower() in TABLE_SUFFIXES:
        names = Counter(map(str.lower, named))
        sheets = [sheet for sheet in read_sheets(path) if names <= Counter(map(str.lower, sheet.header))]
        if len(sheets) == 1:
            return _by_name(sheets[0], named, objective)
    return read_evaluations(path, len(bounds), objective)


def _rearranged(x: Floats, description: Description | None, named: Mapping[str, Any]) -> Floats:
    """A journal's points, with its variables and options in the order of these."""
    recorded = {each["name"]: (k, each) for k, each in enumerate((description or {}).get("variables", ()))}
    if not named or recorded.keys() != named.keys():
        return x
    columns = []
    for name, kind in named.items():
        k, before = recorded[name]
        if ("options" in before) != isinstance(kind, Choice):
            raise InputError(f"{name} has options in one of the journal and the space, but not in the other")
        column = x[:, k]
        if isinstance(kind, Choice) and before["options"] != [*map(label, kind.options)]:
            column = _indices(before["options"], kind)[column.astype(int)]
        columns.append(column)
    return np.column_stack(columns)


def _by_name(sheet: Sheet, named: Mapping[str, Any], objective: str | None) -> tuple[Floats, Floats]:
    variables = {*map(sheet.named, named)}
    others = [name for column, name in enumerate(sheet.header) if name and column not in variables]
    candidates = [objective] if objective else [n for n in others if OBJECTIVE.fullmatch(n.lower())] or others
    if len(candidates) != 1:
        raise sheet.header_error("name the column that holds the values with --objective")
    columns = [
        _indices(sheet.cells(sheet.named(name), exact=True).tolist(), kind)
        if isinstance(kind, Choice)
        else sheet.numbers([sheet.named(name)])[:, 0]
        for name, kind in named.items()
    ]
    return np.column_stack(columns), sheet.numbers([sheet.named(candidates[0])], failures=True)[:, 0]


def _indices(texts: Iterable[str], choice: Choice) -> Floats:
    """The index of the option that each text spells."""
    labels = [*map(label, choice.options)]

    def index(text: str) -> int:
        # A spreadsheet writes TRUE, and text from a page may have no-break spaces.
        for spelling in (text, " ".join(text.split()), text.title() if text in ("TRUE", "FALSE") else text):
            with suppress(ValueError):
                return labels.index(spelling) if spelling in labels else choice.index(option_from(spelling))
        return NO_OPTION

    return np.array([*map(index, texts)], dtype=float)
