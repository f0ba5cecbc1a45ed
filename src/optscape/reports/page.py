"""The building blocks of a report, and the self-contained HTML page that they make."""

import base64
import io
import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from matplotlib.figure import Figure

from optscape.reports import layout
from optscape.reports.results import Overview
from optscape.reports.table import ReportTable

# The width of the page in a window of 1,024 pixels, and the padding of a cell, in bold digits.
_ROOM = 104
_GAP = 1.7

TEMPLATES = Environment(
    loader=PackageLoader("optscape.reports"),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


@dataclass(frozen=True)
class Plot:
    """A figure on the page, which a study also saves as a PDF file whose name comes from `name`."""

    title: str
    caption: str
    figure: Figure
    name: str = ""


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
    """A part of the page: a heading, a paragraph, and then tables and figures.

    Attributes
    ----------
    data : mapping of str to DataFrame
        The numbers behind it, by the name of the CSV file that they are added to.
    """

    title: str
    text: str
    blocks: Sequence[ReportTable | Plot] = ()
    data: Mapping[str, pd.DataFrame] = field(default_factory=dict)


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


def numbered(names: Iterable[str], form: str = "{} ({})") -> list[str]:
    """Tell equal names apart, by a number on each but the first.

    Examples
    --------
    >>> numbered("aba")
    ['a', 'b', 'a (2)']
    """
    seen, distinct = Counter[str](), []
    for name in names:
        seen[name] += 1
        distinct.append(form.format(name, seen[name]) if seen[name] > 1 else name)
    return distinct


def encoded_svg(figure: Figure) -> str:
    """Lay a figure out for good, and return it as SVG in base 64."""
    # With any layout engine, even "none", each save would draw it twice.
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    figure.set_layout_engine(None)
    figure.savefig(picture := io.BytesIO(), format="svg", metadata={"Date": None})
    return base64.b64encode(picture.getvalue()).decode()


def write_page(overview: Overview, answers: list[Answer], sections: list[Section], folder: Path) -> list[str]:
    """Write report.html and a PDF of each plot, and return the names of the files."""
    names = ["report.html"]

    def save(plot: Plot) -> dict[str, str]:
        stem = re.sub(r"[^\w.]+", "-", plot.name)[:100].strip("-")
        names.append(f"{stem}.pdf" if f"{stem}.pdf" not in names else f"{stem}-{len(names)}.pdf")
        svg = encoded_svg(plot.figure)
        plot.figure.savefig(folder / names[-1], metadata={"CreationDate": None})
        return {"pdf": names[-1], "svg": svg}

    template = TEMPLATES.get_template("report.html")
    helpers = {"save": save, "fit": lambda table: layout.fit(table, _ROOM, _GAP), "width": layout.width}
    page = template.render(
        overview=overview, answers=answers, sections=_distinctly_headed(sections), **helpers
    )
    (folder / "report.html").write_text(page, encoding="utf-8")
    return names


def _distinctly_headed(sections: list[Section]) -> list[Section]:
    """Add its section's title to each heading that several have, and number any that are still the same."""
    uses = Counter(part.title for section in sections for part in (section, *section.blocks))
    titles = []
    for section in sections:
        within = f" · {section.title[:1].lower()}{section.title[1:]}"
        titles += [section.title, *(part.title + within * (uses[part.title] > 1) for part in section.blocks)]
    title = iter(numbered(titles))
    return [
        replace(section, title=next(title), blocks=[replace(b, title=next(title)) for b in section.blocks])
        for section in sections
    ]
