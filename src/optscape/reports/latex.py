"""The report's tables as LaTeX. Each fits the page of the article class, and has a label."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from optscape.reports import layout
from optscape.reports.page import TEMPLATES, Section, numbered
from optscape.reports.table import Cell, ReportTable

# The text block is 345 pt by 550 pt. In tables.tex a digit is 4.25 pt wide, and a line 9.5 pt high.
_ROOM = 80
_GAP = 1.45
_LINES = 52
# A caption is in larger type, and a table's rules take about two lines.
_CAPTION_CHARACTERS_PER_LINE = 45
_RULE_LINES = 2
_MOST_LINES_IN_A_CELL = 20

# pdflatex stops at a Greek letter, and solvers have them in their names, as the (μ,λ)-ES does.
_GREEK_LETTERS = "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΥΦΨΩ"
_GREEK_COMMANDS = (
    "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon "
    "varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"
)
_ESCAPES = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "\n": " ", "\r": " ", "–": "--", "−": "$-$"}
    | {"≤": r"$\le$", "≥": r"$\ge$", "→": r"$\to$", "±": r"$\pm$", "×": r"$\times$", "·": r"$\cdot$"}
    | {letter: f"$\\{name}$" for letter, name in zip(_GREEK_LETTERS, _GREEK_COMMANDS.split(), strict=True)}
    # At the start of a line, these would be read as arguments of the command before them.
    | {"[": "{[}", "]": "{]}", "*": "{*}"}
)
_ACRONYMS = "bipop cnn de direct ela iela mc mlp mogsa mole pca pct pso rf rmc slsqp sms emoa svm"
_SPELLINGS = {word: word.upper() for word in _ACRONYMS.split()} | {
    "cmaes": "CMA-ES",
    "knn": "kNN",
    "lbfgsb": "L-BFGS-B",
    "lshade": "L-SHADE",
    "mead": "Mead",
    "moead": "MOEA/D",
    "nelder": "Nelder",
    "nsga2": "NSGA-II",
    "scipy": "SciPy",
}


class _Text(NamedTuple):
    """A cell's lines. Its aside follows on the last, or on lines of its own if the table is stacked."""

    lines: list[str]
    asides: list[str]
    style: str


class _Tabular(NamedTuple):
    alignment: str
    header: list[_Text]
    #: Each row's cells, after whether it is a total.
    rows: list[tuple[bool, list[_Text]]]
    stacked: bool

    def height(self) -> float:
        rows = [self.header, *(cells for _, cells in self.rows)]
        lines = sum(max(len(c.lines) + len(c.asides) * self.stacked for c in cells) for cells in rows)
        return lines + _RULE_LINES + 0.6 * sum(total for total, _ in self.rows)


def escape(text: str) -> str:
    r"""Escape text so that LaTeX prints it literally.

    Examples
    --------
    >>> print(escape(r"\input{a_b} <5%"))
    \textbackslash{}input\{a\_b\} \textless{}5\%
    >>> print(escape("(μ,λ)-ES"))
    ($\mu$,$\lambda$)-ES
    """
    return text.translate(_ESCAPES)


def readable(name: str) -> str:
    """Spell a method's or solver's name as a paper would. One that is not in snake case stays as it is.

    Examples
    --------
    >>> readable("ela_mlp[lr=0.01,batch_size=8]"), readable("single_best"), readable("MCS_v2")
    ('ELA MLP (lr = 0.01, batch size = 8)', 'Single best', 'MCS_v2')
    """
    if not (match := re.fullmatch(r"([a-z][a-z0-9]*(?:_[a-z0-9]+)*)(?:\[(.*)\])?", name)):
        return name
    first, *rest = match[1].split("_")
    words = [_SPELLINGS.get(first, first.capitalize()), *(_SPELLINGS.get(word, word) for word in rest)]
    if match[2]:
        words.append(f"({match[2].replace('_', ' ').replace('=', ' = ').replace(',', ', ')})")
    return " ".join(words)


def write_tables(study: str, sections: Sequence[Section], names: Collection[str], folder: Path) -> str:
    """Write all the sections' tables to tables.tex, with these `names` made `readable`. Return its name."""
    floats: list[tuple[str, str, list[_Tabular]]] = []
    for section in sections:
        for table in (block for block in section.blocks if isinstance(block, ReportTable)):
            title = f"{section.title}. {table.title}"
            label = "tab:" + re.sub(r"[^a-z0-9]+", "-", f"{study} {title}".lower()).strip("-")
            caption = _renamed(f"{title}. {table.caption}".strip(), names)
            room = _LINES - len(caption) / _CAPTION_CHARACTERS_PER_LINE
            for number, page in enumerate(_pages(_with_names(table, names), room)):
                floats.append((label, f"{_renamed(title, names)}, continued." if number else caption, page))
    labels = numbered([label for label, _, _ in floats], "{}:{}")
    # Every value is escaped, and stands between << and >> because LaTeX is full of braces.
    templates = TEMPLATES.overlay(variable_start_string="<<", variable_end_string=">>", finalize=escape)
    text = templates.get_template("tables.tex").render(floats=zip(labels, floats, strict=True))
    (folder / "tables.tex").write_text(text, encoding="utf-8")
    return "tables.tex"


def _renamed(text: str, names: Collection[str]) -> str:
    """Make readable a text that is a name. Within a longer text, a name without `_` may be a plain word."""
    if text in names:
        return readable(text)
    return re.sub(r"\b\w+_\w+", lambda word: readable(word[0]) if word[0] in names else word[0], text)


def _with_names(table: ReportTable, names: Collection[str]) -> ReportTable:
    rows = [[replace(cell, text=_renamed(cell.text, names)) for cell in row] for row in table.cells]
    return replace(table, header=[_renamed(name, names) for name in table.header], rows=rows)


def _pages(table: ReportTable, room: float) -> list[list[_Tabular]]:
    """Put the table's pieces on as many pages as they need, each of `room` lines."""
    pages: list[list[_Tabular]] = [[]]
    for piece in _pieces(table, room):
        if pages[-1] and sum(each.height() for each in (*pages[-1], piece)) > room:
            pages.append([])
        pages[-1].append(piece)
    return pages


def _pieces(table: ReportTable, room: float) -> Iterator[_Tabular]:
    """Cut a table into pieces that are at most a page wide and `room` lines high."""
    fitted = layout.fit(table, _ROOM, _GAP)

    def text(cell: Cell, column: int) -> _Text:
        lines = layout.wrapped(cell.text, fitted.widths[column], cell.style == "best")
        if len(lines) > _MOST_LINES_IN_A_CELL:
            lines[_MOST_LINES_IN_A_CELL:] = ["..."]
        asides = layout.wrapped(cell.aside, fitted.widths[column]) if cell.aside else []
        return _Text(lines, asides, "" if cell.style == "muted" and column else cell.style)

    for columns in fitted.parts:
        alignment = "l" * table.labels + "r" * (len(columns) - table.labels)
        piece = _Tabular(alignment, [text(Cell(table.header[c]), c) for c in columns], [], fitted.stacked)
        for number, cells in enumerate(table.cells):
            row = number in table.totals, [text(cells[c], c) for c in columns]
            if piece.rows and piece._replace(rows=[*piece.rows, row]).height() > room:
                yield piece
                piece = piece._replace(rows=[])
            piece.rows.append(row)
        yield piece
