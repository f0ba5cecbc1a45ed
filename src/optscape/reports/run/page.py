"""Puts a run's cards, tables and figures together as one page, which needs no other file."""

import json
import warnings
from collections.abc import Iterator
from datetime import datetime
from itertools import combinations
from typing import Any

import matplotlib as mpl
import numpy as np
from jinja2 import ChoiceLoader, PackageLoader
from matplotlib.figure import Figure

from optscape.diagnosis.influence import Verdict
from optscape.diagnosis.record import Record
from optscape.reports.page import TEMPLATES, Answer, Plot, Section, encoded_svg
from optscape.reports.plots import STYLE
from optscape.reports.run import figures, tables, words
from optscape.reports.run.findings import Findings
from optscape.reports.run.slices import Slices
from optscape.reports.table import ReportTable

#: Every page holds this near its start.
MARK = '<meta name="generator" content="optscape report">'
_MOST_SLICES = 12
_STYLE: Any = {"font.size": 8.5, "svg.fonttype": "none", "savefig.dpi": 170, "axes.axisbelow": True}


def answers(record: Record, found: Findings | None) -> list[Answer]:
    """The cards at the top of the page. There are no findings if every evaluation failed."""
    cards = [words.result(found), words.trend(found), words.variables(found)] if found else []
    if record.failed.any():
        cards.append(words.failures(record, found.influence.regions if found else []))
    return cards


def render(title: str, notes: list[str], record: Record, found: Findings | None) -> str:
    """Return the page as HTML. `notes` are sentences on where the evaluations come from."""
    loaders = [PackageLoader("optscape.reports.run"), PackageLoader("optscape.reports")]
    template = TEMPLATES.overlay(loader=ChoiceLoader(loaders)).get_template("run.html")
    colours = figures.colours(record)
    with mpl.rc_context(_STYLE, STYLE), warnings.catch_warnings():
        # The browser draws the text, with fonts of its own.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        rows = tables.variables(found) if found else []
        return template.render(
            mark=MARK,
            title=title,
            notes=notes,
            written=f"{datetime.now().astimezone():%Y-%m-%d %H:%M %Z}",
            evaluations=words.counted(len(record), "evaluation"),
            size=words.counted(len(record.variables), "variable"),
            answers=answers(record, found),
            found=found,
            variables=rows,
            point=_point(found) if found else "",
            models=" ".join(words.models(found)) if found else "",
            slices=list(_slices(found, rows)) if found else [],
            front=_front(found) if found and found.several and found.best.feasible else None,
            sections=list(_sections(record, found, colours)),
            colours=colours,
            svg=encoded_svg,
            percent=words.percent,
        )


def _front(found: Findings) -> Section:
    caption = "Blue points are on the front, and the star is the compromise."
    caption += " Crosses are infeasible." * bool(found.record.infeasible.any())
    pairs = combinations(range(len(found.objectives)), 2)
    plots = [Plot(f"y{b + 1} against y{a + 1}", caption, figures.front(found, a, b)) for a, b in pairs]
    caption = "The volume that the front dominates, up to a little beyond its last ends."
    plots.append(Plot("Hypervolume", caption, figures.hypervolume(found)))
    text = "No evaluation beats these in every objective. The compromise is nearest to the best of each."
    return Section("The front", text, [*plots, tables.front(found)])


def _sections(record: Record, found: Findings | None, colours: dict[str, str]) -> Iterator[Section]:
    yield _progress(record, found, colours)
    infeasible = record.infeasible
    if found and (record.named_constraints or infeasible.any()):
        blocks: list[ReportTable | Plot] = [tables.constraints(found)] if record.named_constraints else []
        if infeasible.any():
            caption = "The largest violation at each point. Green points are feasible."
            blocks.append(Plot("Violations", caption, figures.violations(record)))
        text = f"{record.feasible.sum():,} of {words.counted(len(record), 'evaluation')} were feasible"
        text += (
            f", the first at evaluation {record.feasible.argmax() + 1:,}." if record.feasible.any() else "."
        )
        yield Section("Constraints", text, blocks)
    if record.failed.any():
        text = "A failure is NaN, infinity, a penalty such as 1e9, or a failed call."
        yield Section("Failures", text, [tables.failures(record)])


def _progress(record: Record, found: Findings | None, colours: dict[str, str]) -> Section:
    blocks: list[ReportTable | Plot] = []
    notable = found.notable if found else np.empty(0, int)
    marks = "the points of the front" if record.y.shape[1] > 1 else "improvements"
    if found and not found.several:
        caption = "Each point has the colour of its source, and the line is the best so far."
        caption += " Crosses are infeasible." * bool(record.infeasible.any())
        caption += " The axis is finest near the best value."
        blocks.append(Plot("Values", caption, figures.progress(found)))
    caption = f"Each stroke is an evaluation, and triangles mark {marks}."
    blocks.append(Plot("Who asked when", caption, figures.timeline(record, notable)))
    if any(colours):
        return Section("Progress", "", [*blocks, tables.solvers(record, notable, colours)])
    return Section("Progress", "The evaluations do not say which solver asked for them.", blocks)


def _slices(found: Findings, rows: list[tables.VariableRow]) -> Iterator[tuple[tables.VariableRow, Figure]]:
    slices = Slices(found)
    for row in [row for row in rows if row.verdict != Verdict.FIXED][:_MOST_SLICES]:
        yield row, slices.figure(row.column)


def _point(found: Findings) -> str:
    """The best point in full precision, as JSON."""
    point: dict[str, Any] = {
        each.name: each.option(x) if each.options else int(x) if each.integer else x
        for each, x in zip(found.record.variables, found.record.x[found.best.row].tolist(), strict=True)
    }
    return json.dumps(point, ensure_ascii=False)
