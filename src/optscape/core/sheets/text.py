"""The text of a table, and the call of pandas that turns it into columns."""

import csv
import io
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate, groupby, islice, pairwise
from pathlib import Path
from typing import Any

from optscape.core.arrays import Array
from optscape.core.errors import InputError
from optscape.core.sheets.files import BLOCK_SIZE, Opener, tables_in_file
from optscape.core.sheets.layout import find_layout, split

#: The most small tables that share a call of pandas.
_BATCH_SIZE = 32


class SheetText:
    """A table before it is parsed. `tab` is the name of its sheet, in a workbook with several tables."""

    def __init__(self, path: Path, opener: Opener, tab: str = "") -> None:
        self.path, self.open, self.tab = path, opener, tab
        self.name = f"{path}[{tab}]" if tab else str(path)
        with opener() as file:
            self.top = file.read(BLOCK_SIZE)
        self.layout = layout = find_layout(self.top, self.error)
        self.options = {
            "sep": r"\s+" if layout.delimiter == " " else layout.delimiter,
            "decimal": layout.decimal_mark or ".",
            # Where commas do not divide the cells, 1.234 may be a thousand, and its text is needed to tell.
            "dtype": None if layout.decimal_mark or layout.delimiter == "," else str,
            # This lets a quote follow a space, and costs time.
            "skipinitialspace": '"' in self.top,
        }

    def error(self, cause: str, line: int | None = None) -> InputError:
        """An error that names the file and, if it is given, the line."""
        return InputError(f"{self.name}{f', line {line}' if line else ''}: {cause}")

    def columns(self, **options: Any) -> list[Array]:
        """The columns, with a row for each line from the first of the data on, blank or not."""
        try:
            with self.open() as file, suppress(ValueError):
                return _read_csv(file, self.layout.first_line - 1, self.options | options)
            # pandas takes the width from the first row, and has to be told if another is longer.
            with self.open() as file:
                names = range(max(map(len, split(file, self.layout.delimiter))))
                file.seek(0)
                return _read_csv(file, self.layout.first_line - 1, self.options | options | {"names": names})
        except (csv.Error, ValueError) as error:
            raise self.error(f"cannot be read ({str(error).strip()})") from None


def texts_in(path: Path) -> list[SheetText]:
    """The table of a text file, or the table on each sheet of a workbook that has one."""
    try:
        return [SheetText(path, opener, tab) for tab, opener in tables_in_file(path).items()]
    except InputError:
        raise
    except (OSError, csv.Error, ValueError) as error:
        raise InputError(f"{path}: cannot be read ({getattr(error, 'strerror', None) or error})") from None


def with_columns(texts: Iterable[SheetText]) -> Iterator[tuple[SheetText, list[Array]]]:
    """Each table with its columns. Small ones share a call of pandas, which costs as much as 300 rows."""
    for _, alike in groupby(texts, lambda text: (text.options, text.layout.width)):
        while batch := list(islice(alike, _BATCH_SIZE)):
            yield from zip(batch, _together(batch) or map(SheetText.columns, batch), strict=True)


def _together(texts: list[SheetText]) -> list[list[Array]] | None:
    """The columns of each, or None if one is large, has a longer row, or has a cell of several lines."""
    if all(len(text.top) < BLOCK_SIZE for text in texts):
        bodies = [f"{text.top}\n".split("\n", text.layout.first_line - 1)[-1] for text in texts]
        bodies = [body.removeprefix("\ufeff").rstrip("\n") + "\n" for body in bodies]
        ends = list(accumulate((body.count("\n") for body in bodies), initial=0))
        with suppress(ValueError):
            columns = _read_csv(io.BytesIO("".join(bodies).encode()), 0, texts[0].options)
            if len(columns[0]) == ends[-1]:
                return [[column[start:end] for column in columns] for start, end in pairwise(ends)]
    return None


def _read_csv(file: Any, skipped_lines: int, options: dict[str, Any]) -> list[Array]:
    """A column is numeric if all its cells are plain numbers. An empty cell is NaN."""
    import pandas as pd

    # pandas' own `skiprows` counts rows, and a title in quotes may span several lines.
    for _ in range(skipped_lines):
        file.readline()
    with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
        frame = pd.read_csv(
            file, header=None, keep_default_na=False, na_values=[""], skip_blank_lines=False, **options
        )
    return [column.to_numpy() for _, column in frame.items()]
