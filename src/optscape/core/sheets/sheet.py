"""A table as people save it, parsed by pandas and rid of the rows that are not data."""

import io
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import starmap
from pathlib import Path
from typing import NamedTuple, Self
from unicodedata import normalize

import numpy as np

from optscape.core.arrays import Array, Bools, Floats, Ints
from optscape.core.errors import InputError
from optscape.core.names import from_text
from optscape.core.sheets import numerals
from optscape.core.sheets.text import SheetText, texts_in, with_columns

#: The labels of rows and columns that sum up the others.
SUMMARY = (
    r"(overall |grand |sub-?|geo(metric )?)?"
    r"(totals?|totale?|sum|summe?|suma|soma|somm[ae]|gesamt|σ|∑|overall|count|range"
    r"|mean|average|avg|mittelwert|durchschnitt|moyenne|media|promedio|median"
    r"|min|minimum|max|maximum|std|sd|stdev|std\.? ?dev|standard deviation|variance)"
    r"( (ert|rank|score|value|time)s?| of .*| ?\(.*\))?[.: ]*"
)
#: Those that sum up wherever they stand. A function or solver may be called "max", but not "wing Total".
_TOTAL = r"(.* |sub-?)?totals?[.: ]*|average[.: ]*"
#: A note below a table: several words, or the end of a Markdown code block.
_FOOTNOTE = r"```|[^\W\d].*[ :].*"
#: A cell that runs on into the numbers of a later line.
_HIDDEN_ROW = r".*\n[^\n]*\d[\t;|, ]+[+.\d-].*"
_NO_VALUE = f"{numerals.MISSING.pattern}|{numerals.SPREADSHEET_ERROR}"
#: What a program or a person leaves in place of the value of a failed evaluation.
_FAILURE = f"{_NO_VALUE}|fail(ed|ure)?|error|crash(ed)?|time(d )?out"
#: With fewer rows, a last row may equal the sum of the others by chance.
_LEAST_SUMMED_ROWS = 5


def read_sheets(path: str | Path) -> list["Sheet"]:
    """The table of a text file, or the table on each sheet of a workbook that has one."""
    return list(sheets_of([Path(path)]))


def sheets_of(paths: Iterable[Path]) -> Iterator["Sheet"]:
    """The tables of many files, in their order."""
    return starmap(Sheet, with_columns(text for path in paths for text in texts_in(path)))


def sheet_of(path: Path, content: str) -> "Sheet":
    """The table in a text that was made from a file."""
    return Sheet(text := SheetText(path, lambda: io.StringIO(content)), text.columns())


def _words(name: str) -> str:
    return re.sub(r"[_.\s-]+", " ", name.lower())


class Cells(NamedTuple):
    """The text of a column: its distinct `texts`, and for each row the index of its own."""

    codes: Ints
    texts: list[str]

    def at(self, row: int) -> str:
        """The text in one row."""
        return self.texts[self.codes[row]]

    def where(self, pattern: str) -> Bools:
        """Which rows match a pattern, in any case."""
        matches = re.compile(pattern, re.IGNORECASE | re.DOTALL).fullmatch
        return np.array([bool(matches(text)) for text in self.texts], dtype=bool)[self.codes]

    def select(self, rows: Bools | Ints) -> "Cells":
        """The text in just these rows."""
        used, codes = np.unique(self.codes[rows], return_inverse=True)
        return Cells(codes, [self.texts[code] for code in used])

    def tolist(self) -> list[str]:
        """The text in every row."""
        return [self.texts[code] for code in self.codes.tolist()]


class Sheet:
    """The data rows of a table, without titles, comments, summaries and empty rows.

    Rows and columns are counted from 0, and lines from 1, as an editor does. Whatever is ambiguous raises
    an `InputError` that names its line.

    Attributes
    ----------
    text : SheetText
        Where the table is stored.
    titles : list of str
        The first cell of each line above the data.
    header : list of str
        The name of each column, or an empty list.
    columns : list of int
        The columns that have a name or hold anything.
    lines : ndarray of shape (rows,)
        The line of each row.
    values : ndarray of shape (rows, columns)
        The cells as numbers, with NaN for all that is not one. `numbers` also checks them.
    """

    def __init__(self, text: SheetText, parsed: list[Array]) -> None:
        self.text, self.error, self._layout = text, text.error, text.layout
        self.titles, self.lines = text.layout.titles, np.arange(len(parsed[0])) + text.layout.first_line
        self.header_line, self.header = text.layout.header or (text.layout.first_line, [])
        parsed = parsed + [np.full(len(self), np.nan)] * (len(self.header) - len(parsed))
        #: The columns that hold more than plain numbers.
        self._written = {c: self._cells(c, a) for c, a in enumerate(parsed) if a.dtype.kind not in "fiu"}
        texts = (text for cells in reversed(self._written.values()) for text in cells.texts)
        self._mark = text.layout.decimal_mark or numerals.decimal_mark_of(texts)
        for column, (codes, distinct) in self._written.items():
            parsed[column] = numerals.parse_numbers(distinct, self._mark or ".")[codes]
        self.values = np.array(parsed, dtype=float).T
        filled = ~np.isnan(self.values)
        for column, cells in self._written.items():
            filled[:, column] = np.array(list(map(bool, cells.texts)), dtype=bool)[cells.codes]
        if not (is_data := self._data_rows(filled)).all():
            filled = filled[is_data]
            self._keep(is_data)
        self._fit_header(filled)
        if len(self) > _LEAST_SUMMED_ROWS and self._ends_in_sums():
            self._keep(np.arange(len(self) - 1))

    def __len__(self) -> int:
        return len(self.lines)

    def select(self, rows: Bools | Ints) -> Self:
        """A sheet of just these rows."""
        part = copy(self)
        part._keep(rows)
        return part

    def header_error(self, cause: str) -> InputError:
        """An error that names the file and the line of its header."""
        return self.error(cause, self.header_line)

    def refuse(self, wrong: Bools, columns: Sequence[int], cause: str, form: str = "{0} in {1} {2}") -> None:
        """Raise an error for the first cell of these columns that is `wrong`, if there is one.

        The `form` of the message is filled in with the cell, its column and the cause.
        """
        if wrong.any():
            row, place = np.argwhere(wrong.reshape(len(self), -1))[0]
            cell = f"'{text}'" if (text := self.cells(columns[place]).at(row)) else "empty"
            raise self.error(form.format(cell, self.describe(columns[place]), cause), self.lines[row])

    def describe(self, *columns: int) -> str:
        """What to call a column, or any of several, in a message."""
        names = dict(enumerate(self.header))
        return " or ".join(f"column '{names[c]}'" if names.get(c) else f"column {c + 1}" for c in columns)

    def named(self, name: str) -> int:
        """The column of this name, or else of this name in another case."""
        if name in (names := list(map(from_text, self.header))):
            return names.index(name)
        if name.lower() not in (lowered := [name.lower() for name in names]):
            header = f"the header has: {', '.join(names)}" if names else "there is no header"
            raise self.header_error(f"no column is named '{name}'; {header}")
        return lowered.index(name.lower())

    def find(self, patterns: Mapping[str, str]) -> dict[str, int]:
        """The column whose name matches each pattern, in lower case and with spaces between its words."""
        found: dict[str, int] = {}
        pattern = re.compile("|".join(f"(?P<{key}>{pattern})" for key, pattern in patterns.items()))
        for column, name in enumerate(self.header):
            match = pattern.fullmatch(_words(name))
            if (key := match and match.lastgroup) and found.setdefault(key, column) != column:
                raise self.header_error(f"the {key} could be {self.describe(found[key], column)}; keep one")
        return found

    def matching(self, pattern: str) -> list[int]:
        """All the columns whose names match a pattern of `find`."""
        return [column for column, name in enumerate(self.header) if re.fullmatch(pattern, _words(name))]

    def cells(self, column: int, exact: bool = False) -> Cells:
        """The text of a column. Unless it is `exact`, whole numbers such as 03 and 3.0 may come as 3."""
        return self._written.get(column) or self._cells(column, None if exact else self.values[:, column])

    def has_numbers(self, column: int) -> bool:
        """Whether any cell of a column holds a number."""
        return not np.isnan(self.values[:, column]).all()

    def is_text(self, column: int) -> bool:
        """Whether a column holds words, and no number."""
        cells = self._written.get(column)
        return cells is not None and not self.has_numbers(column) and not cells.where(_FAILURE).all()

    def numbers(self, columns: Sequence[int], failures: bool = False) -> Floats:
        """These columns as an array (rows, columns), with NaN for an empty cell, `NA` and the like.

        With `failures`, a spreadsheet's error value or a word such as `failed` is NaN too.
        """
        if written := {column: self._written[column] for column in columns if column in self._written}:
            self._refuse_ambiguous(written)
        for column, cells in written.items():
            allowed = cells.where(_FAILURE if failures else numerals.MISSING.pattern)
            if (wrong := np.isnan(self.values[:, column]) & ~allowed).any():
                hint = f" with this file's decimal mark '{self._mark}'"
                is_number = numerals.is_number(cells.at(int(wrong.argmax())))
                self.refuse(wrong, [column], f"is not a number{hint if is_number else ''}")
        return self.values[:, columns]

    def whole_numbers(self, column: int, least: int = 0) -> Ints:
        """A column of integers, none of them below `least`."""
        values = self.numbers([column])[:, 0]
        whole = (values >= least) & (values < 2**31) & (values == values.round())
        self.refuse(~whole, [column], f"should be a whole number from {least}")
        return values.astype(int)

    def labels(self, column: int, exact: bool = False) -> Cells:
        """A column of names. Unless they are `exact`, two that nearly agree are taken for a slip."""
        cells = self.cells(column, exact)
        self.refuse(cells.where("" if exact else _NO_VALUE), [column], "", "{1} is {0}")
        spellings: dict[str, int] = {}
        for code, text in enumerate([] if exact else cells.texts):
            if (first := spellings.setdefault(normalize("NFKC", text).casefold().rstrip("."), code)) != code:
                cause = f"is written '{cells.texts[first]}' in line {self.lines[cells.codes == first][0]}"
                self.refuse(cells.codes == code, [column], cause, "{0} {2}; use one spelling")
        return cells

    def groups(self, labels: Iterable[Cells]) -> list[Ints]:
        """The rows that agree in all these labels, in the order in which they first appear."""
        if not (codes := [cells.codes for cells in labels]):
            return [np.arange(len(self))]
        order = np.lexsort(codes)
        starts = np.flatnonzero(np.any([np.diff(own[order]) for own in codes], axis=0)) + 1
        return sorted(np.split(order, starts), key=lambda rows: rows[0])

    def _cells(self, column: int, parsed: Array | None) -> Cells:
        """A column's text, from its `parsed` cells if those are all text or all whole numbers."""
        import pandas as pd

        codes, distinct = pd.factorize(np.array([math.inf]) if parsed is None else parsed)
        if distinct.dtype == float and ((distinct == distinct.round()) & (abs(distinct) < 2**53)).all():
            distinct = distinct.astype(np.int64)
        elif not all(isinstance(cell, str) for cell in distinct):
            # Only the file knows whether a name was written 1.1 or 1.10.
            written = self.text.columns(dtype={column: str})[column]
            codes, distinct = pd.factorize(written[self.lines - self._layout.first_line])
        texts = [
            from_text(normalize("NFC", str(cell).strip().strip("\ufeff\0"))) for cell in distinct.tolist()
        ]
        # The code of an empty cell is -1.
        merged, names = pd.factorize(np.array(texts + [""] * bool((codes < 0).any()), dtype=object))
        return Cells(merged[codes], names.tolist())

    def _keep(self, rows: Bools | Ints) -> None:
        self.lines, self.values = self.lines[rows], self.values[rows]
        self._written = {column: cells.select(rows) for column, cells in self._written.items()}

    def _data_rows(self, filled: Bools) -> Bools:
        """All rows but empty ones, comments, summaries, footnotes and repeats of the header."""
        other, comments = np.asarray(~filled.any(axis=1)), np.zeros(len(self), dtype=bool)
        for column, cells in self._written.items():
            if (leads := filled[:, column] & ~filled[:, :column].any(axis=1)).any():
                comments |= leads & cells.where(numerals.COMMENT.pattern)
                end = np.flatnonzero(filled[:, column + 1 :].any(axis=1)).max(initial=-1)
                below = np.arange(end + 1, len(self))
                other[below] |= leads[below] & cells.select(below).where(_FOOTNOTE)
                other |= comments
                other |= leads & self._summaries(column, filled[:, column] & ~other)
            if comments.any():
                self.refuse(comments & cells.where(_HIDDEN_ROW), [column], "", "a quote is left open")
        names = {column: re.escape(name) for column, name in enumerate(self.header) if name.strip("#")}
        if names and names.keys() <= self._written.keys():
            other |= np.all([self._written[column].where(name) for column, name in names.items()], axis=0)
        return ~other

    def _summaries(self, column: int, filled: Bools) -> Bools:
        """Which rows this column labels as summaries."""
        labelled = (cells := self._written[column]).where(f"{SUMMARY}|{_TOTAL}")
        others = np.flatnonzero(filled & ~labelled)
        if labelled.any() and (np.isnan(self.values[others, column]).any() or len(others) < labelled.sum()):
            # Among names, a word such as "max" sums up only if it stands once, below all the others.
            alone = (np.bincount(cells.codes)[cells.codes] == 1) & (
                np.arange(len(self)) > others.max(initial=0)
            )
            labelled &= alone | cells.where(_TOTAL)
        return labelled

    def _ends_in_sums(self) -> bool:
        """Whether the last row holds the sums of the last two columns of numbers, whatever its label."""
        columns = (values for values in self.values.T[::-1] if 0 < abs(values[-1]) < math.inf)
        sums = (math.isclose(np.nansum(values[:-1]), values[-1], rel_tol=1e-4) for values in columns)
        return next(sums, False) and next(sums, False)

    def _fit_header(self, filled: Bools) -> None:
        """Find the columns that are used, and refuse cells beyond the last."""
        # R leaves its row names out of the header.
        first = self.values[:, 0]
        if 0 < len(self.header) == self._layout.width - 1 and not (first > np.floor(first)).any():
            self.header = ["", *self.header]
        names, used = self.header or [""] * self._layout.width, np.flatnonzero(filled.any(axis=0)).tolist()
        if used and (last := used[-1]) >= len(names):
            hint = "; a decimal comma needs another delimiter" if self._layout.delimiter == "," else ""
            cause = f"{last + 1} cells, but the table has {len(names)} columns{hint}"
            raise self.error(cause, self.lines[filled[:, last]][0])
        self.columns = [column for column, name in enumerate(names) if name or column in used]

    def _refuse_ambiguous(self, written: dict[int, Cells]) -> None:
        """A point or comma groups thousands only where some number shows that it does."""
        marks = {".": ",", ",": ".", None: ".," if self._layout.delimiter == ";" else ","}[self._mark]
        texts = (text for cells in written.values() for text in cells.texts)
        suspects = list(filter(re.compile(f"[{marks}]").search, texts))
        if suspects and all(map(numerals.AMBIGUOUS.fullmatch, suspects)):
            readings = f"{suspects[0].replace(',', '.')} or {re.sub('[.,]', '', suspects[0])}"
            wrong = np.column_stack([cells.where(re.escape(suspects[0])) for cells in written.values()])
            self.refuse(wrong, [*written], f"could be {readings}; save numbers with a decimal point only")
