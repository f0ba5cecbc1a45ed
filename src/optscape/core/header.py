"""Tells the titles and the header of a table from its data."""

import re
from collections.abc import Callable
from statistics import mode
from typing import NamedTuple

from optscape.core.delimited import COMMENT, DelimitedText
from optscape.core.errors import InputError
from optscape.core.numerals import MISSING, is_number

#: A cell of a row of units.
_UNIT = re.compile(r"|-|[(\[].*[)\]]|.*[/%°].*|[mcµk]?[mgsNJWVA]|[kMG]?(Pa|Hz)|K|deg|rad|rpm|bar|min|h")

_Fault = Callable[[str, int], InputError]


class _Row(NamedTuple):
    line: int
    #: Without the empty cells at its end.
    cells: list[str]


class Top(NamedTuple):
    """What stands above the data of a table."""

    #: The first cell of each line above the data.
    titles: list[str]
    header: list[str] | None
    header_line: int | None
    #: The line at which the data start.
    first_line: int
    #: The number of cells in most rows, and in the longest of the first rows with its empty ones.
    width: int
    most_cells: int


def find_top(text: DelimitedText, error: _Fault) -> Top:
    """Read down to the first row of data. `error` makes the error for a cause and a line."""
    width = mode([len(_trimmed(cells)) for cells in reversed(text.typical_rows)] or [0])
    above: list[_Row] = []
    data: list[_Row] = []
    most_cells, line = width, 0
    for line, cells in text.top_rows():
        most_cells = max(most_cells, len(cells))
        if (row := _Row(line, _trimmed(cells))).cells:
            (data if data or _is_data(row.cells, width, above) else above).append(row)
        if len(data) == 2:
            break
    header = _choose_header(above, width, text.delimiter, error)
    if not header and len(data) == 2 and _is_numbered_header(data[0], data[1], error):
        header = data.pop(0)
    titles, first_line = [row.cells[0] for row in above], data[0].line if data else line + 1
    return Top(
        titles,
        header.cells if header else None,
        header.line if header else None,
        first_line,
        width,
        most_cells,
    )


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


def _choose_header(above: list[_Row], width: int, delimiter: str | None, error: _Fault) -> _Row | None:
    """Among the lines above the data, the one that names its columns."""
    plain = [row for row in above if not COMMENT.match(row.cells[0])]
    full = [row for row in plain if len(row.cells) >= width]
    if len(full) > 1 and full[-2].line + 1 == full[-1].line:
        # Beside the header may stand a row of units or of groups, which has fewer names.
        upper, lower = (len({cell for cell in row.cells if not _UNIT.fullmatch(cell)}) for row in full[-2:])
        if len(full[-2].cells) == len(full[-1].cells) and delimiter != " ":
            if upper == lower:
                raise error(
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
        if first.startswith("#") and len(cells) == width:
            return _Row(line, cells)
    return None


def _is_numbered_header(row: _Row, below: _Row, error: _Fault) -> bool:
    """Whether the first row is the header that pandas gives an array: 0, 1, 2, and maybe names."""
    cells = [cell for cell in row.cells if cell]
    count = sum(map(is_number, cells))
    if cells[:count] != [str(index) for index in range(count)]:
        return False
    if (below.cells[0] and not row.cells[0]) or not all(MISSING.fullmatch(c.lower()) for c in cells[count:]):
        return True
    if count == len(cells) > 2 and not any(cell.lstrip("+-").isdigit() for cell in below.cells[1:]):
        raise error("this could be a header or a row of data; give the columns names", row.line)
    return False
