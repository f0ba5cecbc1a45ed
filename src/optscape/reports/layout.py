"""Fits a table to a given width, by wrapping its long cells and dealing its columns among several parts.

Widths are estimates, in units of one digit.
"""

import re
from typing import NamedTuple

from optscape.reports.table import Cell, ReportTable

_WIDTHS = dict.fromkeys(" .,:;()[]il|'", 0.65) | dict.fromkeys("%−+<>=&w", 1.6) | dict.fromkeys("MWm@", 2.05)
_CAPITAL_WIDTH = 1.6
_LETTER_WIDTH = 1.07
_BOLD = 1.16
# The shares of the whole width that the label columns together, and any one other column, may take.
_LABELS_SHARE = 0.5
_COLUMN_SHARE = 0.3
# A longer word of a heading is broken.
_LONGEST_WORD = 14


class Layout(NamedTuple):
    """How a table fits.

    Attributes
    ----------
    widths : list of float
        The width of each column. A wider cell wraps.
    parts : list of list of int
        The columns of each part. Every part starts with the label columns.
    stacked : bool
        Whether a cell's aside stands below its text, and not beside it.
    """

    widths: list[float]
    parts: list[list[int]]
    stacked: bool


def fit(table: ReportTable, room: float, gap: float) -> Layout:
    """Lay a table out within the width `room`, with a `gap` for each column."""
    stacked = sum(_natural_widths(table, stacked=False)) + gap * len(table.header) > room
    widths, labels = _natural_widths(table, stacked), table.labels
    others = [min(each, _COLUMN_SHARE * room) for each in widths[labels:]]
    left = max(_LABELS_SHARE * room, room - sum(others) - gap * len(others)) - gap * labels
    widths = _capped(widths[:labels], left) + others
    parts = [list(range(labels))]
    for column in range(labels, len(widths)):
        if sum(widths[each] + gap for each in (*parts[-1], column)) > room + 1e-6:
            parts.append(list(range(labels)))
        parts[-1].append(column)
    return Layout(widths, parts, stacked)


def width(text: str, bold: bool = False) -> float:
    """Estimate a text's width, rather too large than too small."""
    each = (_WIDTHS.get(c, _CAPITAL_WIDTH if c.isupper() or c > "⺀" else _LETTER_WIDTH) for c in text)
    return sum(each) * (_BOLD if bold else 1)


def wrapped(text: str, most: float, bold: bool = False) -> list[str]:
    """Break a text into lines of at most this width, between its words if that is enough.

    Examples
    --------
    >>> wrapped("ela_mlp[lr=0.01] on validation", 13)
    ['ela_mlp', '[lr=0.01] on', 'validation']
    """
    lines = [""]
    for word in _words(text):
        for piece in [word] if width(word.strip(), bold) <= most else word:
            if lines[-1] and width((lines[-1] + piece).strip(), bold) > most:
                lines.append("")
            lines[-1] += piece
    return [line.strip() for line in lines]


def _words(text: str) -> list[str]:
    return re.split(r"(?<=[ _/])|(?=\[)|(?<=,)(?!\d{3}| )", text)


def _natural_widths(table: ReportTable, stacked: bool) -> list[float]:
    """The width of each column if only its heading wraps."""

    def needed(cell: Cell) -> float:
        text = width(cell.text, cell.style == "best")
        return max(text, width(cell.aside)) if stacked else text + width(f" {cell.aside}".rstrip())

    return [
        max([min(_LONGEST_WORD, max(width(word.strip()) for word in _words(name))), *map(needed, cells)])
        for name, *cells in zip(table.header, *table.cells, strict=True)
    ]


def _capped(widths: list[float], total: float) -> list[float]:
    """Narrow the widest columns alike, until all fit in `total`."""
    cap = max((total - sum(sorted(widths)[:kept])) / (len(widths) - kept) for kept in range(len(widths)))
    return [min(each, cap) for each in widths]
