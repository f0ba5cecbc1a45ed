"""The format of a journal: a title that describes the problem, a header, and a line for each evaluation.

The columns are x1, x2, ..., then y or y1, y2, ..., any constraints g1, ..., equalities h1, ... and residuals
r1, ..., the `violation` if there are constraints of any kind, and the `source`. The first format, which had
only the x and y and no description, is read as well.
"""

import json
import math
import re
from array import array
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.outcome import Outcome
from optscape.solve.description import Description
from optscape.solve.goal import ONE_NUMBER, Answer, Shape

TITLE = "# optscape journal"
STEPWISE = "# finished one step at a time"
#: It stands for JSON's comma, so that a spreadsheet keeps the title in one cell, and as text.
_SEPARATOR = " & "


class Row(NamedTuple):
    """A point, what the function gave there, who asked for it, and how far it is from feasible."""

    x: Floats
    answer: Answer
    source: str = ""
    violation: float = 0.0


class Layout(NamedTuple):
    """What decides a journal's columns."""

    variables: int
    shape: Shape = ONE_NUMBER
    has_violation: bool = False

    @classmethod
    def of(cls, header: Collection[str]) -> "Layout":
        """The layout that a header stands for."""
        names = set(header)
        x, y, *others = (next(k for k in count() if f"{letter}{k + 1}" not in names) for letter in "xyghr")
        return cls(x, Shape(max(y, 1), *others), "violation" in names)

    @property
    def numeric_columns(self) -> list[str]:
        """The names of all columns but the source."""
        sizes = zip("xyghr", (self.variables, *self.shape), strict=True)
        names = [f"{letter}{k + 1}" for letter, size in sizes for k in range(size)]
        names[self.variables] = "y" if self.shape.objectives == 1 else "y1"
        return names + ["violation"] * self.has_violation

    def opening(self, description: Description) -> bytes:
        """The title and the header."""
        text = json.dumps(description, separators=("\0", ": "))
        text = re.sub("[,;&|]", lambda found: f"\\u{ord(found[0]):04x}", text).replace("\0", _SEPARATOR)
        return f"{TITLE} {text}\n{','.join(self.numeric_columns)},source\n".encode()

    def line(self, row: Row) -> bytes:
        """A line in full precision. A failure that came as one number leaves the other cells empty."""
        if isinstance(answer := row.answer, float):
            cells = repr(answer) + "," * (sum(self.shape) - 1)
        else:
            parts = np.ravel(answer.value), answer.constraints, answer.equalities, answer.residuals
            cells = ",".join(repr(number) for part in parts if part is not None for number in part.tolist())
        violation = f",{row.violation!r}" if self.has_violation else ""
        source = row.source if row.source.isidentifier() else re.sub(r"\W", "_", row.source)
        return f"{','.join(map(repr, row.x.tolist()))},{cells}{violation},{source}\n".encode()

    def row(self, numbers: Floats, source: str) -> Row:
        """The row that a line's numbers stand for, with NaN for an empty cell."""
        x, cells = numbers[: self.variables], numbers[self.variables :][: sum(self.shape)]
        violation = float(numbers[-1]) if self.has_violation else 0.0
        if self.shape == ONE_NUMBER:
            return Row(x, float(cells[0]), source, violation)
        if all(map(math.isnan, cells[1:])):
            # A value without the other numbers would pass for an answer of another shape.
            return Row(x, float(cells[0]) if math.isinf(cells[0]) else math.nan, source, violation)
        value, g, h, r = np.split(cells, np.cumsum(self.shape[:-1]))
        return Row(x, Outcome(None if len(r) else value, g, h, r), source, violation)


@dataclass
class JournalFile:
    """What a journal holds."""

    description: Description | None
    layout: Layout
    #: The numeric columns, with NaN for an empty cell, and the source of each line.
    numbers: Floats
    sources: list[str]
    #: Its whole lines. None if no line can be added to it as it is, as when another program has saved it.
    content: bytes | None = None

    @cached_property
    def rows(self) -> list[Row]:
        """The evaluations."""
        return [*map(self.layout.row, self.numbers, self.sources)]


class NotAJournal(InputError):
    """The file lacks a journal's title."""


def read_journal(path: Path) -> JournalFile:
    """Read a journal, which a run may be writing, or which a spreadsheet may have saved."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise NotAJournal(f"{path} cannot be read: {error.strerror}") from None
    *whole, unended = content.decode(errors="replace").split("\n")
    title, header, *lines = [*whole, "", ""]
    layout = Layout.of(names := header.split(","))
    numeric = layout.numeric_columns
    as_written = title.startswith(TITLE) and names in (numeric, [*numeric, "source"])
    if not as_written or any('"' in line for line in lines):
        return _saved_by_another_program(path)
    # A last line without its end may be cut within a number, unless it has got as far as its source.
    if only_lacks_its_end := unended.count(",") == len(numeric):
        lines[-2] = unended
    numbers, sources = array("d"), []
    for number, line in enumerate(lines, 3):
        if line.strip(", \r") and not line.startswith("# "):
            cells = line.split(",")
            sources.append(cells.pop().strip() if len(numeric) < len(names) == len(cells) else "")
            try:
                numbers.extend([float(cell or "nan") for cell, _ in zip(cells, numeric, strict=True)])
            except ValueError:
                raise InputError(
                    f"{path}, line {number}: expected {len(numeric)} numbers, with commas"
                ) from None
    whole_lines = None if only_lacks_its_end else content[: content.rfind(b"\n") + 1]
    return JournalFile(
        _description_in(title), layout, np.reshape(numbers, (-1, len(numeric))), sources, whole_lines
    )


def _saved_by_another_program(path: Path) -> JournalFile:
    from optscape.core.sheets.sheet import read_sheets

    sheet = read_sheets(path)[0]
    if not (titles := [title for title in sheet.titles if title.startswith(TITLE)]):
        raise NotAJournal(f"{path} is not a journal; hand in other evaluations as `evaluations`")
    layout = Layout.of(header := [name.lower() for name in sheet.header])
    if not layout.variables or not {*layout.numeric_columns} <= {*header}:
        raise InputError(f"{path} lacks the header of a journal, such as 'x1,x2,y'")
    table = sheet.numbers([header.index(name) for name in layout.numeric_columns], failures=True)
    sources = sheet.cells(header.index("source")).tolist() if "source" in header else [""] * len(table)
    return JournalFile(_description_in(titles[0]), layout, table, sources)


def _description_in(title: str) -> Description | None:
    with suppress(ValueError):
        return json.loads(title.removeprefix(TITLE).rstrip(",; \r").replace(_SEPARATOR, ","))
    return None
