"""The report's tables as LaTeX."""

from collections.abc import Sequence
from pathlib import Path

from optscape.report.page import Cell, ReportTable, Section

_ESCAPES = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "\n": " ", "\r": " ", "–": "--", "−": "$-$"}
    | {"≤": r"$\le$", "≥": r"$\ge$", "→": r"$\to$"}
    # At the start of a line, these would be read as arguments of the command before them.
    | {"[": "{[}", "]": "{]}", "*": "{*}"}
)


def escape(text: str) -> str:
    r"""Escape text so that LaTeX prints it literally.

    Examples
    --------
    >>> print(escape(r"\input{a_b} <5%"))
    \textbackslash{}input\{a\_b\} \textless{}5\%
    """
    return text.translate(_ESCAPES)


def write_tables(sections: Sequence[Section], folder: Path) -> str:
    """Write all the sections' tables to tables.tex, and return the file's name."""
    parts = [r"% The tables of report.html. They need \usepackage{booktabs}."]
    for section in sections:
        tables = [block for block in section.blocks if isinstance(block, ReportTable)]
        parts += [_tabular(section.title, table) for table in tables]
    (folder / "tables.tex").write_text("\n\n".join(parts) + "\n", encoding="utf-8")
    return "tables.tex"


def _tabular(section: str, table: ReportTable) -> str:
    columns = "l" * table.labels + "r" * (len(table.header) - table.labels)
    body = [r"\midrule " * (index in table.totals) + _row(row) for index, row in enumerate(table.rows)]
    caption = escape(f"{section}. {table.title}.")
    opening = [r"\begin{table}", r"\centering", rf"\caption{{{caption}}}", rf"\begin{{tabular}}{{{columns}}}"]
    closing = [r"\bottomrule", r"\end{tabular}", r"\end{table}"]
    return "\n".join(
        [
            f"% {escape(table.caption)}",
            *opening,
            r"\toprule",
            _row(table.header),
            r"\midrule",
            *body,
            *closing,
        ]
    )


def _row(cells: Sequence[Cell | str]) -> str:
    return " & ".join(_cell(Cell(cell) if isinstance(cell, str) else cell) for cell in cells) + r" \\"


def _cell(cell: Cell) -> str:
    text = rf"\textbf{{{escape(cell.text)}}}" if "best" in cell.style.split() else escape(cell.text)
    return text + (rf" {{\footnotesize {escape(cell.aside)}}}" if cell.aside else "")
