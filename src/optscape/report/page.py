"""The building blocks of a report, and the self-contained HTML page that they make."""

import base64
import io
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from matplotlib.figure import Figure

from optscape.report.results import Overview

TEMPLATES = Environment(
    loader=PackageLoader("optscape.report"),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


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
    """A table on the page, which also goes into tables.tex.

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
    rows: Sequence[Row]
    labels: int = 1
    totals: Sequence[int] = ()


@dataclass(frozen=True)
class Plot:
    """A figure on the page, which is also saved as a PDF file whose name comes from `name`."""

    title: str
    caption: str
    figure: Figure
    name: str


@dataclass(frozen=True)
class Answer:
    """A card at the top of the page that answers one question.

    Attributes
    ----------
    tone : {"good", "bad", "open"}
        Sets its colour.
    reasons : list of str
        The evidence for the verdict, a paragraph each.
    """

    question: str
    verdict: str
    tone: str
    reasons: list[str]


@dataclass(frozen=True)
class Section:
    """A part of the page: a heading, a paragraph, and then tables and figures."""

    title: str
    text: str
    blocks: Sequence[ReportTable | Plot] = ()


def number(value: float, digits: int = 2) -> str:
    """Format a number for a reader, with no decimals from 1,000 up and a dash for NaN.

    Examples
    --------
    >>> number(5.049), number(36690.32), number(float("nan"))
    ('5.05', '36,690', '–')
    """
    return "–" if math.isnan(value) else f"{value:,.{digits if abs(value) < 1000 else 0}f}".replace("-", "−")


def span(low: float, high: float, digits: int = 2) -> str:
    """Format an interval."""
    return f"{number(low, digits)} to {number(high, digits)}"


def write_page(overview: Overview, answers: list[Answer], sections: list[Section], folder: Path) -> list[str]:
    """Write report.html and a PDF of each plot, and return the names of the files."""
    names = ["report.html"]

    def save(plot: Plot) -> dict[str, str]:
        stem = re.sub(r"[^\w.]+", "-", plot.name)[:100].strip("-")
        names.append(f"{stem}.pdf" if f"{stem}.pdf" not in names else f"{stem}-{len(names)}.pdf")
        # Lay it out once, then drop the engine: with any engine, even "none", each save draws it twice.
        if engine := plot.figure.get_layout_engine():
            engine.execute(plot.figure)
        plot.figure.set_layout_engine(None)
        plot.figure.savefig(folder / names[-1], metadata={"CreationDate": None})
        plot.figure.savefig(picture := io.BytesIO(), format="svg", metadata={"Date": None})
        return {"pdf": names[-1], "svg": base64.b64encode(picture.getvalue()).decode()}

    template = TEMPLATES.get_template("report.html")
    page = template.render(overview=overview, answers=answers, sections=sections, save=save)
    (folder / "report.html").write_text(page, encoding="utf-8")
    return names
