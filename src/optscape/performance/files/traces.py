"""The .dat files of COCO and IOHprofiler, which hold a header and then lines of numbers for each run."""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Floats
from optscape.performance.files.folder import Folder

#: How C libraries print what is not a finite number, such as `1.#INF00e+000`, `-nan(ind)` or, rounded to one
#: decimal, `1.$e+000`. ioh writes `None` for infinity.
NOT_FINITE = r"(?i:[+-]?(?:1\.[#$][\w+]*|inf(?:inity)?|nan[qs]?(?:\(\w*\))?|none))"


class Trace(NamedTuple):
    """The lines of one run."""

    evaluations: Floats
    values: Floats
    #: The calls of the constraints so far, which are zero in a log that has no such column.
    constraint_calls: Floats

    def hit(self, target: float) -> float:
        """Return the calls that were spent when a value first reached the target, or infinity."""
        first = (self.values <= target).argmax()
        return self.spent(int(first)) if self.values[first] <= target else np.inf

    def spent(self, line: int = -1) -> float:
        """Return the calls of the function and of its constraints up to this line, as cocopp counts them."""
        return float(self.evaluations[line] + self.constraint_calls[line])


def parse_number(word: str) -> float:
    """Read a number as any platform prints it.

    >>> [parse_number(word) for word in ("1e-003", "-1.#INF00e+000", "1.#QNAN", "-nan(ind)")]
    [0.001, -inf, nan, nan]
    """
    if not re.fullmatch(NOT_FINITE, word):
        return float(word)
    return np.nan if "inf" not in word.lower() else -np.inf if word[0] == "-" else np.inf


def read_traces(folder: Folder, name: str, header: bytes, columns: tuple[int, ...]) -> list[Trace]:
    """Read every run of a file. Each opens with `header`, and `columns` hold the fields of `Trace`."""
    data = b"\n" + folder.read(name)
    headers = [match.span() for match in re.finditer(b"\n" + header + b"[^\n]*", data)]
    if data[: headers[0][0] if headers else None].strip():
        raise folder.error(name, f"a run should open with a line that starts with '{header.decode()}'", 1)
    if data.rstrip(b" \t\r")[-1:] != b"\n":
        raise folder.error(name, "the file ends in the middle of a line", data.count(b"\n"))

    def error(cause: str, line_in_run: int) -> Exception:
        return folder.error(name, cause, data.count(b"\n", 0, start) + line_in_run)

    traces = []
    for (_, start), (end, _) in zip(headers, [*headers[1:], (len(data), 0)], strict=False):
        # Some loggers write several lines of comment, with nothing between them.
        if (text := data[start:end].decode("latin-1")).strip():
            traces.append(_trace(text, columns, error))
    return traces


def _trace(text: str, columns: tuple[int, ...], error: Callable[[str, int], Exception]) -> Trace:
    """Read the lines of one run. `error` makes the exception for a cause and a line."""
    lines = {number: words for number, line in enumerate(text.split("\n")) if (words := line.split())}
    width = max(len(next(iter(lines.values()))), max(columns) + 1)
    table = np.zeros((len(Trace._fields), len(lines)))
    for number, words in lines.items():
        if len(words) != width:
            raise error(f"{len(words)} numbers where the run's lines have {width}", number)
    try:
        table[: len(columns)] = [[float(words[column]) for words in lines.values()] for column in columns]
    except ValueError:
        # This is far slower, so it is kept for the few runs that need it.
        for index, (number, words) in enumerate(lines.items()):
            try:
                table[: len(columns), index] = [parse_number(words[column]) for column in columns]
            except ValueError:
                raise error("it holds something that is not a number", number) from None
    counts, whole = np.append(1, table[0]), np.isfinite(table) & (table == np.abs(table).round())
    for index in np.flatnonzero(~((counts[1:] >= counts[:-1]) & whole[0] & whole[2]))[:1]:
        cause = f"evaluation {counts[index + 1]:g} cannot follow evaluation {counts[index]:g}"
        raise error(cause, list(lines)[index])
    return Trace(*table)
