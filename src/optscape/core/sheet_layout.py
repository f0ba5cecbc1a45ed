"""Tells the titles and the header of a table from its data."""

import re
from pathlib import Path
from typing import NamedTuple

from optscape.core.delimited import COMMENT, Body, DelimitedText
from optscape.core.errors import InputError
from optscape.core.numerals import MISSING, decimal_mark_of, is_number

#: A cell of a row of units.
_UNIT = re.compile(r"|-|[(\[].*[)\]]|.*[/%°].*|[mcµk]?[mgsNJWVA]|[kMG]?(Pa|Hz)|K|deg|rad|rpm|bar|min|h")


class Origin(NamedTuple):
    """Where a table is stored."""

    path: Path
    #: The name of its sheet, in a workbook with several tables.
    tab: str = ""

    def __str__(self) -> str:
        return f"{self.path}[{self.tab}]" if self.tab else str(self.path)

    def error(self, cause: str, line: int | None = None) -> InputError:
        """An error that names the file and, if it is given, the line."""
        return InputError(f"{self}{f', line {line}' if line else ''}: {cause}")


class _Row(NamedTuple):
    line: int
    #: Without the empty cells at its end.
    cells: list[str]


class Layout(NamedTuple):
    """What the first lines of a table show."""

    origin: Origin
    #: The first cell of each line above the data.
    titles: list[str]
    header: list[str] | None
    header_line: int | None
    #: The line at which the data start.
    first_line: int
    #: The number of cells in most rows.
    width: int
    #: None if no number in these lines shows it.
    decimal_mark: str | None
    body: Body


def find_layout(origin: Origin, text: DelimitedText) -> Layout:
    """Read a table down to its first rows of data."""
    if not text.delimiter:
        expected = "found no table: expected columns divided by commas, semicolons, tabs or spaces"
        raise origin.error("the file is empty" if text.is_empty else expected)
    widths = [len(_trimmed(cells)) for cells in reversed(text.typical_rows)]
    most_cells = width = max(widths, key=widths.count, default=1)
    above: list[_Row] = []
    data: list[_Row] = []
    for line, cells in text.top_rows():
        most_cells = max(most_cells, len(cells))
        if (row := _Row(line, _trimmed(cells))).cells:
            (data if data or _is_data(row.cells, width, above) else above).append(row)
        if len(data) == 2:
            break
    header = _choose_header(origin, above, width, text)
    if not header and len(data) == 2 and _is_numbered_header(origin, *data):
        header = data.pop(0)
    header_line, names = header or (None, None)
    titles, first_line = [row.cells[0] for row in above], data[0].line if data else line + 1
    # A row may start with a name that looks like a number.
    mark = decimal_mark_of(cell.strip() for row in text.typical_rows for cell in row[:0:-1])
    body = text.body(first_line, most_cells, mark or ".")
    return Layout(origin, titles, names, header_line, first_line, width, mark, body)


def _trimmed(cells: list[str]) -> list[str]:
    end = len(cells)
    while end and not cells[end - 1]:
        end -= 1
    return cells[:end]


def _is_data(cells: list[str], width: int, above: list[_Row]) -> bool:
    if COMMENT.match(cells[0]):
        return False
    if is_number(next(filter(None, cells))):
        return True
    # A title may hold a number (`seed, 42`), but it does not fill the table's width.
    if len(cells) >= width and any(map(is_number, cells)):
        return True
    # Below a header, a row that starts with a name is data even if its last cells are missing.
    headed = any(
        len(names) >= width and all(names[1:]) and not (COMMENT.match(names[0]) or _has_values(names))
        for _, names in above
    )
    return headed and _has_values(cells)


def _has_values(cells: list[str]) -> bool:
    return any(is_number(cell) or (len(cell) > 1 and MISSING.fullmatch(cell.lower())) for cell in cells[1:])


def _choose_header(origin: Origin, above: list[_Row], width: int, text: DelimitedText) -> _Row | None:
    """Among the lines above the data, the one that names its columns."""
    plain = [row for row in above if not COMMENT.match(row.cells[0])]
    full = [row for row in plain if len(row.cells) >= width]
    if len(full) > 1 and full[-2].line + 1 == full[-1].line:
        # Beside the header may stand a row of units or of groups, which has fewer names.
        upper, lower = (len({cell for cell in row.cells if not _UNIT.fullmatch(cell)}) for row in full[-2:])
        if len(full[-2].cells) == len(full[-1].cells) and text.delimiter != " ":
            if upper == lower:
                raise origin.error(
                    f"this and line {full[-2].line} both look like the header; keep one", full[-1].line
                )
            return full[-2 if upper > lower else -1]
    if full or (plain and len(plain[-1].cells) > 1):
        return (full or plain)[-1]
    # numpy's savetxt writes the header as a comment.
    for line, (first, *rest) in above[-1:]:
        cells = [first.lstrip("# "), *rest]
        if len(cells) == width + 1 and not cells[0]:
            del cells[0]
        if first.startswith("#") and len(cells) in (width, *map(len, text.typical_rows)):
            return _Row(line, cells)
    return None


def _is_numbered_header(origin: Origin, row: _Row, below: _Row) -> bool:
    """Whether the first row is the header that pandas gives an array: 0, 1, 2, and maybe names."""
    cells = [cell for cell in row.cells if cell]
    count = sum(map(is_number, cells))
    if cells[:count] != [str(index) for index in range(count)]:
        return False
    if (below.cells[0] and not row.cells[0]) or not all(MISSING.fullmatch(c.lower()) for c in cells[count:]):
        return True
    if count == len(cells) > 2 and not any(cell.lstrip("+-").isdigit() for cell in below.cells[1:]):
        raise origin.error("this could be a header or a row of data; give the columns names", row.line)
    return False
