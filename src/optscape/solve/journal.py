"""A file with a line for each evaluation, from which a run resumes."""

import math
import shutil
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from weakref import WeakValueDictionary

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.atomic import replacing
from optscape.core.errors import InputError
from optscape.core.history import Evaluation, History
from optscape.core.space import Space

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

    def __init__(self, path: str | Path, space: Space, yielding: bool = False) -> None:
        from optscape.core import locks

        # Resolved now, since the function may change the working directory.
        self.name, self.path = str(path), Path(path).resolve()
        self._header = ",".join([*(f"x{k + 1}" for k in range(len(space.bounds))), "y"])
        self._opening = f"{_TITLE}\n{self._header}\n".encode()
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

    def add(self, x: Floats, value: float) -> None:
        """Append an evaluation."""
        if self._file.closed:
            raise InputError(f"{self.name} is closed, or a later run has taken it over")
        self._write(_line(x, value))

    def mark_finished_stepwise(self) -> None:
        """Note that a script which makes one step at a time has finished, and needs no check."""
        self._write(f"{_STEPWISE}\n".encode())

    def drop_failures(self) -> None:
        """Forget the failed evaluations, so that they are tried again and do not count toward the budget."""
        kept = [each for each in self.recorded.evaluations if each.status == "ok"]
        if len(kept) < len(self.recorded):
            self._rewrite(kept)

    def correct_best(self, value: float) -> None:
        """Give the best point its exact value in place of a rounded one, which no other may then undercut."""
        assert self.recorded.best is not None
        best, above = self.recorded.best.x, math.nextafter(value, math.inf)
        for each in self.recorded.evaluations:
            each.y = value if np.array_equal(each.x, best) else max(each.y, above)
        self.recorded = History.of(self.recorded.evaluations)

    def undo_additions(self) -> None:
        """Put the file back as it was when it was opened."""
        if self.path.stat().st_size > self._size_at_start:
            self._rewrite(self.recorded.evaluations)

    def close(self) -> None:
        """Close the file, and let other runs use it."""
        self._file.close()
        self._opened.close()

    def _read(self, space: Space) -> None:
        self._file.seek(0)
        if self._opening.startswith(content := self._file.read()):
            self._write(self._opening[len(content) :])
            content = self._opening
        # A last line without its end was cut short, perhaps within a number.
        whole = content[: content.rfind(b"\n") + 1]
        lines = whole.decode(errors="replace").split("\n")
        self.finished_stepwise = lines[-2:-1] == [_STEPWISE]
        as_written = lines[0].startswith(_TITLE) and lines[1:2] == [self._header] and '"' not in lines[-2]
        table = self._parsed(lines) if as_written else self._saved_by_another_program()
        points, nearest = table[:, :-1], table[:, :-1].clip(*space.bounds.T)
        # Rounding may have taken a point just past a bound.
        points = np.where(np.isclose(points, nearest, rtol=1e-5, atol=0), nearest, points)
        space.inside(f"{self.name} is the journal of another problem", points)
        evaluations = [Evaluation(x, y, SOURCE) for x, y in zip(points, table[:, -1].tolist(), strict=True)]
        if as_written:
            self._file.truncate(len(whole))
            self._hold(evaluations)
        else:
            self._rewrite(evaluations)

    def _parsed(self, lines: list[str]) -> Floats:
        rows, size = [], self._header.count(",") + 1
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

        sheet, names = read_sheets(self.path)[0], self._header.split(",")
        if not any(title.startswith(_TITLE) for title in sheet.titles):
            raise InputError(f"{self.name} is not a journal; hand in other evaluations as `evaluations`")
        header = [name.lower() for name in sheet.header]
        if not {*names} <= {*header} or f"x{len(names)}" in header:
            raise InputError(f"{self.name} lacks the header '{self._header}' for {len(names) - 1} variables")
        return sheet.numbers([header.index(name) for name in names], failures=True)

    def _rewrite(self, evaluations: list[Evaluation]) -> None:
        self._file.close()
        shutil.copy2(self.path, _unused_name(self.path))
        with replacing(self.path) as partial:
            lines = (_line(each.x, each.y) for each in evaluations)
            partial.write_bytes(b"".join([self._opening, *lines]))
        self._file = self.path.open("ab", buffering=0)
        self._hold(evaluations)

    def _hold(self, evaluations: list[Evaluation]) -> None:
        self.recorded, self._size_at_start = History.of(evaluations), self.path.stat().st_size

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


def _line(x: Floats, value: float) -> bytes:
    return f"{','.join(map(repr, x.tolist()))},{value!r}\n".encode()
