"""A file with a line for each evaluation, from which a run resumes."""

import warnings
from pathlib import Path

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.space import Space

_TITLE = "# optscape journal"


class Journal:
    """A CSV file. Each line is written at once and in full precision, so a killed run loses none."""

    def __init__(self, path: str | Path, space: Space, version: str = "") -> None:
        self.path = Path(path)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._file = self.path.open("a+b", buffering=0)
        except OSError as error:
            raise InputError(f"{path}: cannot be written ({error.strerror})") from None
        try:
            #: What it held when it was opened: points (n, D) and values (n,).
            self.x, self.y = self._read(space, f"{_TITLE} {'-'.join(version.split())}".strip())
        except BaseException:
            self.close()
            raise

    def add(self, x: Floats, value: float) -> None:
        self._write(f"{','.join(map(repr, x.tolist()))},{value!r}\n".encode())

    def close(self) -> None:
        self._file.close()

    def _read(self, space: Space, title: str) -> tuple[Floats, Floats]:
        import fcntl  # Here, so that runs without a journal work on Windows.

        try:
            # Unlike flock's, this lock is not kept alive by a forked worker that outlives a killed run.
            fcntl.lockf(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise InputError(f"{self.path}: another run is writing to this journal") from None
        size = len(space.bounds)
        header = [title, ",".join([*(f"x{k + 1}" for k in range(size)), "y"])]
        self._file.seek(0)
        content, opening = self._file.read(), "\n".join([*header, ""]).encode()
        if opening.startswith(content):
            self._write(opening[len(content) :])
            return np.empty((0, size)), np.empty(0)
        # A last line without its end was cut short, perhaps within a number.
        whole = content[: content.rfind(b"\n") + 1]
        lines = whole.decode(errors="replace").splitlines()
        if not whole.startswith(_TITLE.encode()):
            raise InputError(f"{self.path} is not a journal; hand in other evaluations as `evaluations`")
        if lines[1:2] != header[1:]:
            raise InputError(
                f"{self.path} lacks the header '{header[1]}' for {size} variables: it is of another problem, "
                "or was saved by another program. In that case, hand it in as `evaluations`"
            )
        rows = [self._row(line, number, size) for number, line in enumerate(lines[2:], 3) if line.strip()]
        table = np.array(rows).reshape(-1, size + 1)
        points = space.inside(f"{self.path} is the journal of another problem", table[:, :-1])
        if rows and _TITLE != lines[0] != title != _TITLE:
            message = (
                f"{self.path} was begun with another function, or other code; its values are used as they are"
            )
            warnings.warn(message, stacklevel=5)
        self._file.truncate(len(whole))
        return points, table[:, -1]

    def _row(self, line: str, number: int, size: int) -> list[float]:
        try:
            if len(row := list(map(float, line.split(",")))) == size + 1:
                return row
        except ValueError:
            pass
        raise InputError(f"{self.path}, line {number}: expected {size + 1} numbers, divided by commas")

    def _write(self, data: bytes) -> None:
        while data:
            data = data[self._file.write(data) :]
