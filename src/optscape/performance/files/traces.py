"""The .dat files of COCO and IOHprofiler, which hold a header and then lines of numbers for each run."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Floats
from optscape.performance.files.folder import Folder
from optscape.performance.measures import ErrorCurve

#: How C libraries print what is not a finite number, such as `1.#INF00e+000`, `-nan(ind)` or, rounded to one
#: decimal, `1.$e+000`. ioh writes `None` for infinity.
NOT_FINITE = r"(?i:[+-]?(?:1\.[#$][\w+]*|inf(?:inity)?|nan[qs]?(?:\(\w*\))?|none))"


class Trace(NamedTuple):
    """The lines of one run."""

    evaluations: Floats
    values: Floats
    #: The calls of the constraints so far, which are zero in a log that has no such column.
    constraint_calls: Floats

    def curve(self) -> ErrorCurve:
        """Return the least value so far against the calls that were spent."""
        return ErrorCurve.of_best(self.evaluations + self.constraint_calls, self.values)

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


def read_traces(folder: Folder, name: str, header: str, columns: tuple[int, ...]) -> list[Trace]:
    """Read every run of a file. Each opens with `header`, and `columns` hold the fields of `Trace`."""
    text = "\n" + folder.read(name).decode("latin-1")
    before, *blocks = re.split(f"\n{header}.*", text)
    if before.strip():
        raise folder.error(name, f"a run should open with a line that starts with '{header}'", 1)
    if not text.rstrip(" \t\r").endswith("\n"):
        raise folder.error(name, "the file ends in the middle of a line", text.count("\n"))
    # Some loggers write several lines of comment, with nothing between them.
    runs = [lines for block in blocks if (lines := list(filter(str.strip, block.split("\n"))))]

    def error(cause: str, row: int) -> Exception:
        numbered = enumerate(text.split("\n"))
        numbers = [number for number, line in numbered if line.strip() and not line.startswith(header)]
        return folder.error(name, cause, numbers[row])

    starts = np.cumsum([0, *map(len, runs)])
    table = np.zeros((len(Trace._fields), starts[-1]))
    try:
        table[: len(columns)] = np.loadtxt(chain(*runs), comments=None, ndmin=2)[:, columns].T if runs else 0
    except (ValueError, IndexError):
        table[: len(columns)] = np.transpose(list(_line_by_line(runs, columns, error)))
    previous, whole = np.roll(table[0], 1), np.isfinite(table) & (table == np.abs(table).round())
    previous[starts[:-1]] = 1
    for row in np.flatnonzero(~((table[0] >= previous) & whole[0] & whole[2]))[:1]:
        raise error(f"evaluation {table[0, row]:g} cannot follow evaluation {previous[row]:g}", row)
    return [Trace(*table[:, start:end]) for start, end in pairwise(starts)]


def _line_by_line(
    runs: list[list[str]], columns: tuple[int, ...], error: Callable[[str, int], Exception]
) -> Iterator[list[float]]:
    """Read what numpy cannot: runs of different widths, and odd spellings. `error` makes an exception."""
    lines = ((lines[0], line) for lines in runs for line in lines)
    for row, (first, line) in enumerate(lines):
        words, width = line.split(), max(len(first.split()), max(columns) + 1)
        if len(words) != width:
            raise error(f"{len(words)} numbers where the run's lines have {width}", row)
        try:
            yield [parse_number(words[column]) for column in columns]
        except ValueError:
            raise error("it holds something that is not a number", row) from None
