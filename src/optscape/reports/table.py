"""A table of a report, which goes both on the page and into tables.tex."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Cell:
    """A table cell with more than plain text.

    Attributes
    ----------
    text : str
        The content.
    aside : str
        An addition in smaller type, such as an interval or a published figure.
    style : str
        A CSS class of report.css.
    """

    text: str
    aside: str = ""
    style: str = ""


Row = list[Cell | str]


@dataclass(frozen=True)
class ReportTable:
    """A table of text, with its title and caption.

    Attributes
    ----------
    labels : int
        The number of columns on the left that hold words, and so are aligned left.
    totals : sequence of int
        The indices of the rows that summarise those above them.
    """

    title: str
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell | str]]
    labels: int = 1
    totals: Sequence[int] = ()

    @cached_property
    def cells(self) -> list[list[Cell]]:
        """The rows, with plain text as cells too."""
        return [[Cell(cell) if isinstance(cell, str) else cell for cell in row] for row in self.rows]
