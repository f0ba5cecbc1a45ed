"""A file with a line for each evaluation, from which a run resumes."""

import math
import shutil
from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from pathlib import Path
from weakref import WeakValueDictionary

import numpy as np

from optscape.core.atomic import replacing
from optscape.core.errors import InputError
from optscape.core.history import Evaluation
from optscape.core.space import Space
from optscape.solve.description import describe, reordered, replaced_option
from optscape.solve.goal import Answer, Goal
from optscape.solve.journal_file import STEPWISE, JournalFile, Layout, Row, read_journal
from optscape.solve.judged_history import JudgedHistory

SOURCE = "journal"
#: The open journals that give way if this process opens their file again.
_YIELDING: "WeakValueDictionary[Path, Journal]" = WeakValueDictionary()


class Journal:
    """A CSV file. Each line is written at once and in full precision, so a killed run loses none.

    No line is ever deleted: before the file is rewritten, a copy of it is set aside. With `yielding`, it
    is closed when this process opens the file again, as when a notebook's cell is run a second time.
    """

    #: What the file held when the run began.
    recorded: JudgedHistory

    def __init__(self, path: str | Path, space: Space, goal: Goal, yielding: bool = False) -> None:
        from optscape.core import locks

        # Resolved now, since the function may change the working directory.
        self.name, self.path = str(path), Path(path).resolve()
        self._goal, self._description = goal, describe(space, goal)
        self._layout = Layout(len(space.bounds))
        #: What was added before the function's first usable answer, which settles the columns. Then None.
        self._early: list[Row] | None = []
        if earlier := _YIELDING.pop(self.path, None):
            earlier.close()
        with ExitStack() as opened:
            try:
                if not (lock := locks.attempt(self.path.with_name(f".{self.path.name}.lock"), remove=True)):
                    raise InputError(f"{path}: another run is writing to this journal")
                opened.enter_context(lock)
                self._file = self.path.open("a+b", buffering=0)
            except OSError as error:
                raise InputError(f"{path}: cannot be written ({error.strerror})") from None
            opened.callback(self._file.close)
            self._read(space)
            self._opened = opened.pop_all()
        if yielding:
            _YIELDING[self.path] = self

    def add(self, evaluation: Evaluation, answer: Answer) -> None:
        """Append an evaluation, as the function gave it."""
        if self._file.closed:
            raise InputError(f"{self.name} is closed, or a later run has taken it over")
        row = Row(evaluation.x, answer, evaluation.source, evaluation.violation)
        if self._early is not None:
            self._settle_opening(self._early, row)
        self._write(self._layout.line(row))

    def mark_finished_stepwise(self) -> None:
        """Note that a script which makes one step at a time has finished, and needs no check."""
        self._write(f"{STEPWISE}\n".encode())

    def drop_failures(self) -> None:
        """Forget the failed evaluations, so that they are tried again and do not count toward the budget."""
        kept = [
            row for row, each in zip(self._rows, self.recorded.evaluations, strict=True) if not each.failed
        ]
        if len(kept) < len(self.recorded):
            usable = [each for each in self.recorded.evaluations if not each.failed]
            self._rewrite(kept)
            self.recorded = JudgedHistory(self._goal, usable)

    def correct_best(self, exact: Evaluation) -> None:
        """Give the best point its exact values in place of rounded ones, which no other may then undercut.

        The file keeps what it holds.
        """

        def corrected(each: Evaluation) -> Evaluation:
            if np.array_equal(each.x, exact.x):
                return exact
            undercuts = each.status == exact.status == "ok" and not self._goal.several and each.y <= exact.y
            return replace(each, y=math.nextafter(exact.y, math.inf)) if undercuts else each

        self.recorded = JudgedHistory(self._goal, map(corrected, self.recorded.evaluations))

    def undo_additions(self) -> None:
        """Put the file back as it was when it was opened."""
        if self.path.stat().st_size != self._size_at_start:
            self._rewrite(self._rows)

    def close(self) -> None:
        """Close the file, and let other runs use it."""
        self._file.close()
        self._opened.close()

    def _read(self, space: Space) -> None:
        self._file.seek(0)
        opening = self._layout.opening(self._description)
        if opening.startswith(start := self._file.read(len(opening))):  # It is new, or was cut short.
            self._write(opening[len(start) :])
        found = read_journal(self.path)
        try:
            self._rows = self._checked_rows(found, space)
        except InputError as error:
            raise InputError(f"{self.name} is the journal of another problem: {error}") from None
        self._layout = found.layout
        evaluations = (self._goal.evaluation(row.x, row.answer, SOURCE) for row in self._rows)
        self.recorded = JudgedHistory(self._goal, evaluations)
        self.finished_stepwise = (found.content or b"").endswith(f"{STEPWISE}\n".encode())
        if found.content is None:
            self._rewrite(self._rows)
        else:
            self._size_at_start = self._file.truncate(len(found.content))

    def _checked_rows(self, found: JournalFile, space: Space) -> list[Row]:
        if found.layout.variables != self._layout.variables:
            raise InputError(f"it has {found.layout.variables} variables, and not {self._layout.variables}")
        if found.rows and found.description and (what := reordered(found.description, self._description)):
            raise InputError(f"it has {what} in another order")
        points = np.reshape([row.x for row in found.rows], (-1, found.layout.variables))
        if found.description and (what := replaced_option(found.description, self._description, points)):
            raise InputError(f"it has {what}. Add new options at the end")
        # Rounding may have taken a point just past a bound.
        nearest = points.clip(*space.bounds.T)
        points = space.inside("x", np.where(np.isclose(points, nearest, rtol=1e-5, atol=0), nearest, points))
        return [
            Row(x, self._goal.read(row.answer), *row[2:]) for x, row in zip(points, found.rows, strict=True)
        ]

    def _settle_opening(self, early: list[Row], row: Row) -> None:
        """Bring the title and the header up to date, before a row is added that may need other columns."""
        shape = self._goal.shape or self._layout.shape
        constrained = bool(shape.constraints or shape.equalities or self._goal.known)
        self._layout = Layout(self._layout.variables, shape, constrained)
        self._file.seek(0)
        if self._file.read(len(opening := self._layout.opening(self._description))) != opening:
            known = zip(self._rows, self.recorded.evaluations, strict=True)
            self._replace([*(old._replace(violation=each.violation) for old, each in known), *early])
        self._early = None if self._goal.shape else [*early, row]

    def _rewrite(self, rows: list[Row]) -> None:
        shutil.copy2(self.path, _unused_name(self.path))
        self._replace(rows)
        self._rows, self._early, self._size_at_start = rows, [], self.path.stat().st_size

    def _replace(self, rows: list[Row]) -> None:
        self._file.close()
        with replacing(self.path) as partial:
            partial.write_bytes(
                b"".join([self._layout.opening(self._description), *map(self._layout.line, rows)])
            )
        self._file = self.path.open("a+b", buffering=0)

    def _write(self, data: bytes) -> None:
        while data:
            data = data[self._file.write(data) :]


def set_aside(path: Path) -> Path:
    """Move a journal to an unused name beside it, and give its new path."""
    return path.rename(_unused_name(path))


def _unused_name(path: Path) -> Path:
    """The first of NAME-1.csv, NAME-2.csv and so on that does not exist."""
    names = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())
