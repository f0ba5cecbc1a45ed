"""A table as people save it: which of its rows are titles, the header, data and summaries."""

import csv
import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from functools import cache, lru_cache, partial
from itertools import chain, groupby, islice, zip_longest
from pathlib import Path
from typing import NamedTuple, Self
from unicodedata import normalize

import numpy as np

from optscape.core.arrays import Array, Bools, Floats, Ints
from optscape.core.delimited import (
    SPREADSHEET_ERROR,
    DelimitedText,
    columns_together,
    read_text,
    read_workbook,
)
from optscape.core.errors import InputError
from optscape.core.names import files_within, from_text
from optscape.core.numerals import AMBIGUOUS, MISSING, decimal_mark_of, is_number, parse_numbers
from optscape.core.sheet_layout import Layout, Origin, find_layout

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
#: The files of a folder that are taken for tables.
TABLE_SUFFIXES = (".csv", ".tsv", *WORKBOOK_SUFFIXES)

#: The labels of rows and columns that sum up the others, in lower case.
SUMMARY = re.compile(
    r"(overall |grand |sub-?|geo(metric )?)?"
    r"(totals?|totale?|sum|summe?|suma|soma|somm[ae]|gesamt|σ|∑|overall|count|range"
    r"|mean|average|avg|mittelwert|durchschnitt|moyenne|media|promedio|median"
    r"|min|minimum|max|maximum|std|sd|stdev|std\.? ?dev|standard deviation|variance)"
    r"( (ert|rank|score|value|time)s?| of .*| ?\(.*\))?[.: ]*"
)
#: Those that sum up wherever they stand. A function or solver may be called "max", but not "wing Total".
_TOTAL = re.compile(r"(.* |sub-?)?totals?[.: ]*|average[.: ]*")
_SUMMARY_LABEL = re.compile(f"{SUMMARY.pattern}|{_TOTAL.pattern}")
#: What a program or a person leaves in place of the value of a failed evaluation.
_FAILURE = re.compile(rf"(?i){SPREADSHEET_ERROR}|fail(ed|ure)?|error|crash(ed)?|time(d )?out")
#: A note below a table: several words, or the end of a Markdown code block.
_FOOTNOTE = re.compile(r"```|[^\W\d].*[ :].*")
_EXPONENT = re.compile(r"\d(\.\d+)?[eE]\+\d\d")
#: With fewer rows, a last row may equal the sum of the others by chance.
_LEAST_SUMMED_ROWS = 5
#: The most small files that are parsed in one call.
_BATCH_SIZE = 32


class Cells(NamedTuple):
    """The text of a column: its distinct `texts`, and for each row the index of its own."""

    codes: Ints
    texts: list[str]

    def at(self, row: int) -> str:
        """The text in one row."""
        return self.texts[self.codes[row]]

    def where(self, test: Callable[[str], object]) -> Bools:
        """Which rows pass a test of their text in lower case."""
        return np.array([bool(test(text.lower())) for text in self.texts], dtype=bool)[self.codes]

    def tolist(self) -> list[str]:
        """The text in every row."""
        return np.array(self.texts, dtype=object)[self.codes].tolist()


class Sheet:
    """The data rows of a table, without titles, comments, summaries and empty rows and columns.

    Rows and columns are counted from 0, and lines from 1, as an editor does. Whatever is ambiguous raises
    an `InputError` that names its line.

    Attributes
    ----------
    origin : Origin
        The file and, in a workbook with several tables, the sheet.
    titles : list of str
        The first cell of each line above the data.
    header : list of str or None
        The names of the columns.
    lines : ndarray
        The line of each row.
    """

    def __init__(self, layout: Layout, columns: list[Array] | None = None) -> None:
        self.origin, self.error, self.titles = layout.origin, layout.origin.error, layout.titles
        self.header, self.header_line = layout.header, layout.header_line
        self._layout, self._columns = layout, columns or layout.body.columns()
        #: For each row and column, its place in the text.
        self._rows, self._places = np.arange(len(self._columns[0])), list(range(len(self._columns)))
        self._cells: dict[int, Cells] = {}
        self._as_text = cache(partial(layout.body.columns, as_text=True))
        self._drop_other_rows()
        self._fit_header(layout.width)

    def __len__(self) -> int:
        return len(self._rows)

    @property
    def width(self) -> int:
        """The number of columns."""
        return len(self._columns)

    @property
    def lines(self) -> Ints:
        """The line of each row."""
        return self._rows + self._layout.first_line

    def select(self, rows: Bools | Ints) -> Self:
        """A sheet of just these rows."""
        part = copy(self)
        part._keep(rows)
        return part

    def refuse(self, wrong: Bools, columns: Sequence[int], cause: str) -> None:
        """Raise an error that quotes the first cell of these columns that is `wrong`, if there is one."""
        if wrong.any():
            row, place = np.argwhere(wrong.reshape(len(self), -1))[0]
            cell = self.cells(columns[place]).at(row)
            raise self.error(f"'{cell}' in {self.describe(columns[place])} {cause}", self.lines[row])

    def require_rows(self) -> None:
        """Refuse a table without data."""
        if not len(self):
            raise self.error("found no rows of numbers")

    def describe(self, column: int) -> str:
        """What to call a column in a message."""
        name = self.header[column] if self.header else ""
        return f"column '{name}'" if name else f"column {column + 1}"

    def named(self, name: str) -> int:
        """The column of this name, in any case."""
        names = list(map(from_text, self.header or ()))
        if name.lower() not in (lowered := [name.lower() for name in names]):
            cause = f"no column is named '{name}'; the header has: {', '.join(names)}"
            raise self.error(cause, self.header_line)
        return lowered.index(name.lower())

    def find(self, patterns: Mapping[str, str]) -> dict[str, int]:
        """The column whose name matches each pattern, in lower case and with spaces between its words."""
        found: dict[str, int] = {}
        for key, column in _matches(tuple(self.header or ()), tuple(patterns.items())):
            if found.setdefault(key, column) != column:
                both = f"{self.describe(found[key])} and {self.describe(column)}"
                raise self.error(f"{both} could both be the {key}; keep one", self.header_line)
        return found

    def cells(self, column: int) -> Cells:
        """The text of a column."""
        import pandas as pd

        if column not in self._cells:
            codes, distinct = pd.factorize(self._columns[column])
            # Only the file knows whether a name was written 1.1 or 1.10.
            if not all(isinstance(cell, str | np.integer) for cell in distinct):
                codes, distinct = pd.factorize(self._as_text()[self._places[column]][self._rows])
            stripped = [normalize("NFC", str(cell).strip().strip("\ufeff\0")) for cell in distinct.tolist()]
            # The code of an empty cell is -1.
            merged, texts = pd.factorize(np.array(stripped + [""] * bool((codes < 0).any()), dtype=object))
            self._cells[column] = Cells(merged[codes], texts.tolist())
        return self._cells[column]

    def labels(self, column: int, exact: bool = False) -> Cells:
        """A column of names. Unless they are `exact`, two that nearly agree are taken for a slip."""
        cells = self.cells(column)

        def line_of(text: str) -> int:
            return int(self.lines[np.argmax(cells.codes == cells.texts.index(text))])

        spellings: dict[str, str] = {}
        for text in cells.texts:
            missing = MISSING.fullmatch(text.lower()) or re.fullmatch(SPREADSHEET_ERROR, text)
            if not text or (missing and not exact):
                cause = f"{self.describe(column)} is {repr(text) if text else 'empty'}"
                raise self.error(cause, line_of(text))
            first = spellings.setdefault(normalize("NFKC", text).casefold().rstrip("."), text)
            if first != text and not exact:
                cause = f"'{text}' is written '{first}' in line {line_of(first)}; use one spelling"
                raise self.error(cause, line_of(text))
        # numpy's savetxt writes function 3 as 3.000e+00.
        names = [f"{float(t):.15g}" if _EXPONENT.fullmatch(t) else from_text(t) for t in cells.texts]
        return Cells(cells.codes, names)

    def has_numbers(self, column: int) -> bool:
        """Whether any cell of a column holds a number."""
        if self._is_parsed(column):
            return not self._is_empty(column).all()
        return any(map(is_number, self.cells(column).texts))

    def rough_numbers(self, column: int, decimal_mark: str | None = None) -> Floats:
        """A column with NaN for whatever is not a number."""
        if self._is_parsed(column) and not decimal_mark:
            return self._columns[column]
        codes, texts = self.cells(column)
        return parse_numbers(texts, decimal_mark or decimal_mark_of(texts) or ".")[codes]

    def numbers(self, columns: Sequence[int], failures: bool = False) -> Floats:
        """These columns as an array (rows, columns), with NaN for an empty cell, `NA` and the like.

        With `failures`, a spreadsheet's error value or a word such as `failed` is NaN too.
        """
        unparsed = [column for column in columns if not self._is_parsed(column)]
        if not self._layout.decimal_mark and (unparsed or self._layout.body.delimiter == ";"):
            unparsed = list(columns)
        values = {column: self._columns[column] for column in columns}
        mark = self._settle_decimal_mark(unparsed) if unparsed else "."
        for column in unparsed:
            values[column] = self.rough_numbers(column, mark)
            for row in np.flatnonzero(np.isnan(values[column])).tolist():
                cell = self.cells(column).at(row)
                if not (MISSING.fullmatch(cell.lower()) or (failures and _FAILURE.fullmatch(cell))):
                    hint = f" with this file's decimal mark '{mark}'" if is_number(cell) else ""
                    self.refuse(np.arange(len(self)) == row, [column], f"is not a number{hint}")
        return np.array([values[column] for column in columns], dtype=float).T

    def whole_numbers(self, column: int, least: int = 0) -> Ints:
        """A column of integers, none of them below `least`."""
        values = self.numbers([column])[:, 0]
        whole = (values >= least) & (values < 2**31) & (values == values.round())
        self.refuse(~whole, [column], f"should be a whole number from {least}")
        return values.astype(int)

    def _is_parsed(self, column: int) -> bool:
        return self._columns[column].dtype.kind in "fiu"

    def _is_empty(self, column: int) -> Bools:
        if self._is_parsed(column):
            return np.isnan(self._columns[column])
        codes, texts = self.cells(column)
        return codes == (texts.index("") if "" in texts else -1)

    def _keep(self, rows: Bools | Ints) -> None:
        self._rows, self._cells = self._rows[rows], {}
        self._columns = [column[rows] for column in self._columns]

    def _settle_decimal_mark(self, columns: list[int]) -> str:
        """The decimal mark. The other mark groups thousands only where some number shows that it does."""
        texts = [text for column in columns for text in self.cells(column).texts]
        mark = self._layout.decimal_mark or decimal_mark_of(texts)
        doubtful = {".": ",", ",": ".", None: ".," if self._layout.body.delimiter == ";" else ","}[mark]
        suspects = list(filter(re.compile(f"[{doubtful}]").search, texts))
        if suspects and all(map(AMBIGUOUS.fullmatch, suspects)):
            readings = f"{suspects[0].replace(',', '.')} or {re.sub('[.,]', '', suspects[0])}"
            wrong = np.column_stack([self.cells(column).where(suspects[0].__eq__) for column in columns])
            self.refuse(wrong, columns, f"could be {readings}; save numbers with a decimal point only")
        return mark or "."

    def _fit_header(self, width: int) -> None:
        """Refuse cells beyond the last column, and drop the columns that hold nothing."""
        names = self.header or [""] * width
        # R leaves its row names out of the header.
        if len(names) == width - 1 and all(t.isdigit() or not is_number(t) for t in self.cells(0).texts):
            names = ["", *names]
        used = [c for c in range(self.width) if any(names[c : c + 1]) or not self._is_empty(c).all()]
        if used and used[-1] >= len(names):
            hint = "; a decimal comma needs another delimiter" if self._layout.body.delimiter == "," else ""
            line = self.lines[np.argmin(self._is_empty(used[-1]))]
            raise self.error(f"{used[-1] + 1} cells, but the table has {len(names)} columns{hint}", line)
        self.header = [names[column] for column in used] if self.header else None
        self._columns, self._places, self._cells = [self._columns[column] for column in used], used, {}

    def _drop_other_rows(self) -> None:
        """Drop empty rows, repeats of the header, footnotes, and summaries such as a row of totals."""
        blank, other = np.ones(len(self), dtype=bool), np.zeros(len(self), dtype=bool)
        for column in range(self.width):
            if not blank.any():
                break
            if not self._is_parsed(column):
                other |= blank & (self._is_summary(column) | self._is_footnote(column))
            blank &= self._is_empty(column)
        # Files that were joined end to end repeat their header.
        names = [(column, name.lower()) for column, name in enumerate(self.header or ()) if name.strip("#")]
        if names and not self._is_parsed(names[-1][0]):
            other |= np.all([self.cells(column).where(name.__eq__) for column, name in names], axis=0)
        if (other := other | blank).any():
            self._keep(~other)
        if len(self) > _LEAST_SUMMED_ROWS and self._ends_in_sums():
            self._keep(np.arange(len(self) - 1))

    def _is_summary(self, column: int) -> Bools:
        """Which rows this column labels as summaries."""
        cells = self.cells(column)
        if not (labelled := cells.where(_SUMMARY_LABEL.fullmatch)).any():
            return labelled
        has_names = (~labelled & np.isnan(self.rough_numbers(column)) & ~self._is_empty(column)).any()
        if has_names or 2 * labelled.sum() > len(self):
            # Among names, a word such as "max" sums up only if it stands once, below all the others.
            last = np.flatnonzero(~labelled & ~self._is_empty(column)).max(initial=0)
            alone = (np.bincount(cells.codes)[cells.codes] == 1) & (np.arange(len(self)) > last)
            labelled &= alone | cells.where(_TOTAL.fullmatch)
        return labelled

    def _is_footnote(self, column: int) -> Bools:
        """Which rows hold nothing but a note in this column, and stand below all the data."""
        notes = np.ones(len(self), dtype=bool)
        for later in range(column + 1, self.width):
            notes[: np.flatnonzero(~self._is_empty(later)).max(initial=-1) + 1] = False
            if not notes.any():
                return notes
        return notes & self.cells(column).where(_FOOTNOTE.fullmatch)

    def _ends_in_sums(self) -> bool:
        """Whether the last row holds the sum of every column of numbers, whatever its label."""
        summed = 0
        for values in map(self.rough_numbers, reversed(range(self.width))):
            if values[-1] and math.isfinite(values[-1]):
                if not math.isclose(np.nansum(values[:-1]), values[-1], rel_tol=1e-4):
                    return False
                summed += 1
        return summed > 1


def read_sheets(path: str | Path) -> list[Sheet]:
    """The table of a text file, or the table on each sheet of a workbook that has one."""
    return list(sheets_of([Path(path)]))


def sheets_of(paths: Iterable[Path]) -> Iterator[Sheet]:
    """The tables of many files, in their order. Small files of one form are parsed together."""
    layouts = chain.from_iterable(map(_layouts, paths))
    for _, alike in groupby(layouts, lambda layout: layout.body._replace(source="")):
        while batch := list(islice(alike, _BATCH_SIZE)):
            together = columns_together([layout.body for layout in batch])
            for layout, columns in zip_longest(batch, together or ()):
                with _naming_faults(layout.origin):
                    sheet = Sheet(layout, columns)
                yield sheet


def tables_within(folder: Path, further_suffixes: tuple[str, ...] = ()) -> list[Path]:
    """The tables in a folder, at any depth.

    A workbook or NPY file beside a CSV file of the same name is taken for a copy of it, and is left out.
    So is the lock file of a workbook that is open in Excel.
    """
    files = files_within(folder, TABLE_SUFFIXES + further_suffixes)
    copies = [file for file in files if file.suffix.lower() in (*WORKBOOK_SUFFIXES, ".npy")]
    skipped = {file for file in copies if file.name.startswith("~$") or file.with_suffix(".csv").exists()}
    return [file for file in files if file not in skipped]


def _layouts(path: Path) -> list[Layout]:
    with _naming_faults(Origin(path)):
        if path.suffix.lower() not in WORKBOOK_SUFFIXES:
            return [find_layout(Origin(path), read_text(path))]
        texts = read_workbook(path)
        tabs = [tab for tab, text in texts.items() if not _holds_notes(text)] or list(texts)[:1]
        return [find_layout(Origin(path, tab if len(tabs) > 1 else ""), texts[tab]) for tab in tabs]


def _holds_notes(text: DelimitedText) -> bool:
    """Whether a sheet has fewer than two numbers, and so cannot be a table of samples or results."""
    numbers = (cell for _, cells in text.top_rows() for cell in cells if is_number(cell))
    return len(list(islice(numbers, 2))) < 2


@contextmanager
def _naming_faults(origin: Origin) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except OSError as error:
        raise origin.error(f"cannot be read ({error.strerror or error})") from None
    except (csv.Error, ValueError) as error:
        raise origin.error(f"cannot be read as a table ({str(error).strip()})") from None


@lru_cache(maxsize=64)
def _matches(header: tuple[str, ...], patterns: tuple[tuple[str, str], ...]) -> list[tuple[str, int]]:
    words = [re.sub(r"[_.\s-]+", " ", name.lower()) for name in header]
    return [
        (key, c) for c, name in enumerate(words) for key, pattern in patterns if re.fullmatch(pattern, name)
    ]
