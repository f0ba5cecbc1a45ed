"""A file with a line for each evaluation, from which a run resumes."""

import math
import shutil
from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from pathlib import Path
from weakref import WeakValueDictionary

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.atomic import replacing
from optscape.core.errors import InputError
from optscape.core.history import Evaluation, History
from optscape.core.space import Space
from optscape.solve.goal import ONE_NUMBER, Answer, Goal, Shape
from optscape.solve.journal_rows import Row, answer_in, columns, line_of, shape_in

SOURCE = "journal"
_TITLE = "# optscape journal"
_STEPWISE = "# finished one step at a time"
#: The open journals that give way if this process opens their file again.
_YIELDING: "WeakValueDictionary[Path, Journal]" = WeakValueDictionary()


class Journal:
    """A CSV file. Each line is written at once and in full precision, so a killed run loses none.

    No line is ever deleted: before the file is rewritten, a copy of it is set aside. With `yielding`, it
    is closed when this process opens the file again, as when a notebook's cell is run a second time.
    """

    #: What the file held when the run began.
    recorded: History

    def __init__(self, path: str | Path, space: Space, goal: Goal, yielding: bool = False) -> None:
        from optscape.core import locks

        # Resolved now, since the function may change the working directory.
        self.name, self.path = str(path), Path(path).resolve()
        self._variables, self._goal, self._shape = len(space.bounds), goal, ONE_NUMBER
        #: What has been added before the function's first usable answer, which settles the columns.
        self._early: list[Row] = []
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

    def add(self, x: Floats, answer: Answer) -> None:
        """Append an evaluation."""
        if self._file.closed:
            raise InputError(f"{self.name} is closed, or a later run has taken it over")
        if (shape := self._goal.shape) is None:
            self._early.append((x, answer))
        elif shape != self._shape:
            self._shape = shape
            self._replace([*self._rows, *self._early])
        self._write(line_of((x, answer), self._shape))

    def mark_finished_stepwise(self) -> None:
        """Note that a script which makes one step at a time has finished, and needs no check."""
        self._write(f"{_STEPWISE}\n".encode())

    def drop_failures(self) -> None:
        """Forget the failed evaluations, so that they are tried again and do not count toward the budget."""
        kept = [
            row for row, each in zip(self._rows, self.recorded.evaluations, strict=True) if not each.failed
        ]
        if len(kept) < len(self.recorded):
            usable = History.of(each for each in self.recorded.evaluations if not each.failed)
            self._rewrite(kept)
            self.recorded = usable

    def correct_best(self, exact: Evaluation) -> None:
        """Give the best point its exact values in place of rounded ones, which no other may then undercut.

        The file keeps what it holds.
        """

        def corrected(each: Evaluation) -> Evaluation:
            if np.array_equal(each.x, exact.x):
                return exact
            undercuts = each.status == exact.status == "ok" and not self._goal.several and each.y <= exact.y
            return replace(each, y=math.nextafter(exact.y, math.inf)) if undercuts else each

        self.recorded = History.of(map(corrected, self.recorded.evaluations))

    def undo_additions(self) -> None:
        """Put the file back as it was when it was opened."""
        if self.path.stat().st_size > self._size_at_start:
            self._rewrite(self._rows)

    def close(self) -> None:
        """Close the file, and let other runs use it."""
        self._file.close()
        self._opened.close()

    @property
    def _opening(self) -> bytes:
        return f"{_TITLE}\n{','.join(columns(self._variables, self._shape))}\n".encode()

    def _read(self, space: Space) -> None:
        self._file.seek(0)
        if self._opening.startswith(content := self._file.read()):
            self._write(self._opening[len(content) :])
            content = self._opening
        # A last line without its end was cut short, perhaps within a number.
        whole = content[: content.rfind(b"\n") + 1]
        lines = whole.decode(errors="replace").split("\n")
        self.finished_stepwise = lines[-2:-1] == [_STEPWISE]
        self._shape = shape_in(header := "".join(lines[1:2]).split(","))
        as_written = lines[0].startswith(_TITLE) and header == columns(self._variables, self._shape)
        as_written = as_written and '"' not in lines[-2]
        table = self._parsed(lines, len(header)) if as_written else self._saved_by_another_program()
        points, cells = np.hsplit(table, [self._variables])
        # Rounding may have taken a point just past a bound.
        nearest = points.clip(*space.bounds.T)
        points = np.where(np.isclose(points, nearest, rtol=1e-5, atol=0), nearest, points)
        space.inside(f"{self.name} is the journal of another problem", points)
        try:
            answers = [self._goal.read(answer_in(row, self._shape)) for row in cells]
        except InputError as error:
            raise InputError(f"{self.name} is the journal of another problem: {error}") from None
        self._rows = list(zip(points, answers, strict=True))
        self.recorded = History.of(self._goal.evaluation(x, answer, SOURCE) for x, answer in self._rows)
        if as_written:
            self._size_at_start = self._file.truncate(len(whole))
        else:
            self._rewrite(self._rows)

    def _parsed(self, lines: list[str], size: int) -> Floats:
        rows = []
        for number, line in enumerate(lines[2:], 3):
            try:
                if line.strip(", \r") and not line.startswith("#"):
                    rows.append(np.reshape([float(cell or "nan") for cell in line.split(",")], size))
            except ValueError:
                raise InputError(
                    f"{self.name}, line {number}: expected {size} numbers, with commas"
                ) from None
        return np.reshape(rows, (-1, size))

    def _saved_by_another_program(self) -> Floats:
        from optscape.core.sheets.sheet import read_sheets

        sheet = read_sheets(self.path)[0]
        if not any(title.startswith(_TITLE) for title in sheet.titles):
            raise InputError(f"{self.name} is not a journal; hand in other evaluations as `evaluations`")
        self._shape = shape_in(header := [name.lower() for name in sheet.header])
        names = columns(self._variables, self._shape)
        if not {*names} <= {*header} or f"x{self._variables + 1}" in header:
            expected = ",".join(columns(self._variables, Shape(self._shape.objectives)))
            raise InputError(f"{self.name} lacks the header '{expected}' for {self._variables} variables")
        return sheet.numbers([header.index(name) for name in names], failures=True)

    def _rewrite(self, rows: list[Row]) -> None:
        shutil.copy2(self.path, _unused_name(self.path))
        self._replace(rows)
        self._rows, self._early, self._size_at_start = rows, [], self.path.stat().st_size

    def _replace(self, rows: list[Row]) -> None:
        self._file.close()
        with replacing(self.path) as partial:
            partial.write_bytes(b"".join([self._opening, *(line_of(row, self._shape) for row in rows)]))
        self._file = self.path.open("ab", buffering=0)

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
