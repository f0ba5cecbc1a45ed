"""Tells the titles and the header of a table from its data, by its first lines."""

import csv
import io
import re
from collections.abc import Callable, Iterable
from itertools import islice, takewhile
from statistics import mode
from typing import Any, NamedTuple

from optscape.core.sheets.numerals import COMMENT, MISSING, decimal_mark_of, is_number

#: By precedence. A comma comes late, because it may be a decimal mark. A space stands for any run of blanks.
DELIMITERS = "\t;|, "

#: A line that starts with a number, or has three side by side. The head of a table ends after a few of them.
_NUMBERS = re.compile(r'(?m)(^"?[+-]?\d|([\t;|, ]+"?[+-]?\d[\d.eE+-]*"?){3}).*')
_HEAD_LINES = 8
#: So many rows at the end of the head, away from any titles, show the delimiter and the width.
_TYPICAL_ROWS = 7
_ID_NAME = re.compile(r"(?i)(.*[ _])?id|name|function|problem|instance")
_UNIT = re.compile(r"-?|[(\[].*[)\]]|.*[/%°].*|[mcµk]?[mgsNJWVAK]|[kMG]?(Pa|Hz)|deg|rad|rpm|bar|min|h")


class Row(NamedTuple):
    """The number of a line, from 1, and its cells without the empty ones at its end."""

    line: int
    cells: list[str]


class Layout(NamedTuple):
    """What the first lines of a table show."""

    delimiter: str
    #: None if no number in these lines shows it.
    decimal_mark: str | None
    #: The number of cells in a typical row.
    width: int
    #: The first cell of each row above the data.
    titles: list[str]
    header: Row | None
    #: The line at which the data start.
    first_line: int


def split(lines: Iterable[str], delimiter: str) -> Any:
    """A reader of the cells in each row of these lines."""
    lines = (line.replace("\t", " ") for line in lines) if delimiter == " " else lines
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def find_layout(top: str, error: Callable[..., Exception]) -> Layout:
    """The layout of the table that starts with this text. `error` takes a cause, and perhaps its line."""
    end = next(islice(_NUMBERS.finditer(top), _HEAD_LINES, None), None)
    head = top[: end.end() if end else None].lstrip("\ufeff")
    # The first delimiter that sets numbers apart in most rows. Titles and decimal commas mislead csv.Sniffer.
    divided = {delimiter: _rows(head, delimiter) for delimiter in DELIMITERS if delimiter in head}
    fits = {key: sum(any(map(is_number, cells)) for cells in _typical(rows)) for key, rows in divided.items()}
    delimiter = next((key for key in fits if 2 * fits[key] > max(fits.values())), ",")
    if not (typical := _typical(rows := divided.get(delimiter, []))):
        expected = "found no table: expected columns divided by commas, semicolons, tabs or spaces"
        raise error(expected if head.strip() else "the file is empty")
    width = mode(map(len, typical))

    above = list(takewhile(lambda row: not _is_data(row.cells, width), rows))
    data, header = rows[len(above) :], _header(above, typical, width)
    if header:
        # Below a header, a row that starts with a name is data even if its last cells are missing.
        data = [row for row in above if row.line > header.line and _has_values(row.cells)] + data
        header = _header_of_two(header, above, error) if delimiter != " " else header
    elif data[1:] and _is_numbered_header(data[0], data[1], error):
        header = data.pop(0)
    # A row may start with a name that looks like a number.
    mark = decimal_mark_of(cell for row in data for cell in row.cells[:0:-1])
    first_line = data[0].line if data else rows[-1].line + 1
    return Layout(delimiter, mark, width, [row.cells[0] for row in above], header, first_line)


def _rows(text: str, delimiter: str) -> list[Row]:
    reader, line, rows = split(io.StringIO(text), delimiter), 1, []
    for padded in reader:
        cells = list(map(str.strip, padded))
        while cells and not cells[-1]:
            cells.pop()
        rows.append(Row(line, cells))
        line = reader.line_num + 1
    return [row for row in rows if row.cells]


def _typical(rows: list[Row]) -> list[list[str]]:
    """The last few rows that are no comments, from the bottom up, if they have several cells."""
    plain = (cells for _, cells in reversed(rows) if not COMMENT.fullmatch(cells[0]))
    return [cells for cells in islice(plain, _TYPICAL_ROWS) if cells[1:]]


def _is_data(cells: list[str], width: int) -> bool:
    """A title may hold a number (`seed, 42`), but it neither starts with one nor fills the table's width."""
    numbers = [is_number(cell) for cell in cells if cell]
    return not COMMENT.fullmatch(cells[0]) and any(numbers if len(cells) >= width else numbers[:1])


def _has_values(cells: list[str]) -> bool:
    values = (is_number(cell) or (cell[1:] and MISSING.fullmatch(cell)) for cell in cells[1:])
    return not COMMENT.fullmatch(cells[0]) and any(values)


def _header(above: list[Row], typical: list[list[str]], width: int) -> Row | None:
    """The last row above the data that is as wide as they are, and if possible holds only names."""
    plain = [row for row in above if not COMMENT.fullmatch(row.cells[0])]
    if full := [row for row in plain if len(row.cells) >= width]:
        return max(full, key=lambda row: (not _has_values(row.cells), row.line))
    if plain and plain[-1].cells[1:] and not _has_values(plain[-1].cells):
        return plain[-1]
    # numpy's savetxt writes the header as a comment.
    for line, (first, *rest) in above[-1:]:
        cells = rest if first == "#" and len(rest) >= width else [first.lstrip("# "), *rest]
        if first.startswith("#") and len(cells) in map(len, typical):
            return Row(line, cells)
    return None


def _header_of_two(lower: Row, above: list[Row], error: Callable[..., Exception]) -> Row:
    """Beside the header may stand a row of units or of groups, which has fewer names."""
    pair = [row for row in above if 0 <= lower.line - row.line <= 1 and len(row.cells) == len(lower.cells)]
    if pair[0].cells == lower.cells or COMMENT.fullmatch(pair[0].cells[0]) or _has_values(pair[0].cells):
        return lower
    by_names = {len({cell for cell in row.cells if not _UNIT.fullmatch(cell)}): row for row in pair}
    if len(by_names) == 1:
        raise error(f"this and line {pair[0].line} both look like the header; keep one", lower.line)
    return by_names[max(by_names)]


def _is_numbered_header(row: Row, below: Row, error: Callable[..., Exception]) -> bool:
    """Whether the first row is the header that pandas gives an array: 0, 1, 2, and maybe names.

    After the name of an id, the numbers may also start at 1.
    """
    cells = [cell for cell in row.cells if cell]
    count = len(list(filter(is_number, cells)))
    if 1 < count < len(cells) and _ID_NAME.fullmatch(cells[0]):
        return any(cells[-count:] == [str(n) for n in range(first, first + count)] for first in (0, 1))
    if cells[:count] != [str(index) for index in range(count)]:
        return False
    if (below.cells[0] and not row.cells[0]) or not all(map(MISSING.fullmatch, cells[count:])):
        return True
    if count == len(cells) > 2 and not any(cell.lstrip("+-").isdigit() for cell in below.cells[1:]):
        raise error("this could be a header or a row of data; give the columns names", row.line)
    return False
