"""The report's tables as LaTeX."""

from collections.abc import Sequence
from pathlib import Path

from optscape.report.page import TEMPLATES, Section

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
    # Every value is escaped, and stands between << and >> because LaTeX is full of braces.
    templates = TEMPLATES.overlay(variable_start_string="<<", variable_end_string=">>", finalize=escape)
    text = templates.get_template("tables.tex").render(sections=sections)
    (folder / "tables.tex").write_text(text, encoding="utf-8")
    return "tables.tex"
