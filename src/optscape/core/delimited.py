"""Turns a text file or a workbook into cells. Libraries decode, split and parse."""

import csv
import io
import math
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from statistics import mode
from typing import Any

from optscape.core.arrays import Array
from optscape.core.errors import InputError

#: The encodings that a file may have, by precedence. Any bytes are valid Latin-1.
ENCODINGS = ("utf_32", "utf_16", "utf_8", "cp1252", "latin_1")
#: By precedence. A comma comes late, because it may be a decimal mark. A space stands for any run of blanks.
DELIMITERS = "\t;|, "
#: A spreadsheet's error values, such as #N/A and #DIV/0!.
SPREADSHEET_ERROR = r"#(?:N/A|DIV/0!|[A-Z]+[!?]|NV|#{2,})"
#: A line or cell that starts with # is a comment, unless it is an error value.
COMMENT = re.compile(rf'[ \t"]*(?!{SPREADSHEET_ERROR}(?:["\t;|,]|$))#.*', re.MULTILINE)

#: The characters at the top of a file that show its layout, and the bytes that are scanned at a time.
_BLOCK_SIZE = 2**16
#: The most lines that vote on the delimiter and the number of columns.
_VOTERS = 5
_CELL = re.compile(r'"[^"]*"|[^\t;|, "]+')
_COMMENT_LINE = re.compile(rf"\n{COMMENT.pattern}", re.MULTILINE)


class DelimitedText:
    """Text whose lines are divided into cells.

    The first lines are split one by one, so that a caller can find where the table starts. pandas then
    reads the rest in one call.
    """

    def __init__(self, top: str, file: Path | None = None, encoding: str = "utf-8", hashes: int = 0) -> None:
        """`top` is all of the text, or else the first lines of `file`, which holds so many # characters."""
        self._file, self._encoding, self._hashes = file, encoding, hashes
        self._lines = top.lstrip("\ufeff").rstrip().split("\n")
        # Titles are at the top, so later lines show the table's form.
        voters: list[str] = []
        for line in reversed(self._lines[len(self._lines) // 2 :]):
            if line.strip(DELIMITERS + '"') and not COMMENT.match(line):
                voters.append(line)
                if len(voters) == _VOTERS:
                    break
        found = [_sniff(_CELL.sub("a", line.strip(" "))) for line in voters or self._lines]
        #: None if the lines are not divided.
        self.delimiter = mode(filter(None, found)) if any(found) else None
        #: The rows of a few lines that are unlikely to be titles.
        self.typical_rows = [cells for line in voters[::-1] for _, cells in self._split([line])]

    def is_empty(self) -> bool:
        """Whether there is nothing but white space."""
        return self._lines == [""]

    def top_rows(self) -> Iterator[tuple[int, list[str]]]:
        """The number of each of the first lines, counted from 1, with its cells."""
        return self._split(self._lines)

    def columns(self, first_line: int, width: int, decimal_mark: str, as_text: bool = False) -> list[Array]:
        """At least `width` columns, from a line to the end. A blank line or a comment gives an empty row.

        A column holds numbers if all its cells are plain numbers, and else objects. An empty cell is NaN.
        """
        import pandas as pd

        above = "\n".join(self._lines[: first_line - 1])
        text = None
        if self._file is None:
            text = "\n".join(self._lines[first_line - 1 :])
        elif self._hashes > above.count("#") or '"' in "".join(self._lines[: first_line - 2]):
            text = self._file.read_text(self._encoding).split("\n", first_line - 1)[-1]
        if text and "#" in text:
            # pandas' own `comment` would also cut a line at #N/A, or at a name such as run #2.
            text = _COMMENT_LINE.sub("\n", text)

        def read(count: int) -> Any:
            return pd.read_csv(
                self._file if text is None else io.BytesIO(text.encode()),
                encoding=self._encoding if text is None else None,
                skiprows=first_line - 1 if text is None else None,
                sep=r"\s+" if self.delimiter == " " else self.delimiter,
                decimal=decimal_mark,
                header=None,
                names=range(count),
                dtype=object if as_text else None,
                keep_default_na=False,
                na_values=[""] if as_text else ["", "nan", "NaN"],
                skipinitialspace=True,
                skip_blank_lines=False,
                low_memory=self._file is not None,
            )

        with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
            try:
                frame = read(width)
            except pd.errors.ParserError:
                # Some line is longer. The caller sees whether its further cells hold anything.
                lines = (text or self._file.read_text(self._encoding)).split("\n")  # type: ignore[union-attr]
                frame = read(max(len(cells) for _, cells in self._split(lines)))
        return [column.to_numpy() for _, column in frame.items()]

    def _split(self, lines: Iterable[str]) -> Iterator[tuple[int, list[str]]]:
        if self.delimiter == " ":
            lines = (line.replace("\t", " ") for line in lines)
        reader = csv.reader(lines, delimiter=self.delimiter or ",", skipinitialspace=True)
        number = 1
        for cells in reader:
            yield number, list(map(str.strip, cells))
            number = reader.line_num + 1


def read_text(path: Path) -> DelimitedText:
    """The text of a file in any of the `ENCODINGS`."""
    from charset_normalizer import from_bytes

    # Plain ASCII tells nothing about the encoding, and leaving it out keeps a large file quick.
    with path.open("rb", buffering=0) as file:
        blocks = iter(partial(file.read, _BLOCK_SIZE), b"")
        telling = b"".join(block for block in blocks if not block.isascii() or b"#" in block)
    # How natural the text looks is no guide in a table of numbers, so whatever decodes it is a match.
    matches = from_bytes(telling, 1, 8, math.inf, list(ENCODINGS), preemptive_behaviour=False)
    encoding = min((match.encoding for match in matches), key=ENCODINGS.index)
    with path.open(encoding=encoding) as text:
        top = text.read(_BLOCK_SIZE) + "".join(islice(text, 2 * _VOTERS))
        return DelimitedText(top, path if text.read(1) else None, encoding, telling.count(b"#"))


def read_workbook(path: Path) -> dict[str, DelimitedText]:
    """The visible sheets of an Excel or OpenDocument workbook, by name."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        with CalamineWorkbook.from_path(path) as book:
            return {
                sheet.name: from_rows(book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False))
                for sheet in book.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible
            }
    except CalamineError as error:
        raise InputError(f"{path}: cannot be read as a workbook ({error})") from None


def from_rows(rows: Iterable[Sequence[object]]) -> DelimitedText:
    """Rows of values as text, with every digit of their numbers."""
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(
        [repr(cell).removesuffix(".0") if isinstance(cell, float) else cell for cell in row] for row in rows
    )
    return DelimitedText(text.getvalue())


@lru_cache(maxsize=64)
def _sniff(line: str) -> str | None:
    """The delimiter of a line. Its cells are masked, so that one answer serves all files of one form."""
    sniffer = csv.Sniffer()
    sniffer.preferred = list(DELIMITERS)
    try:
        return sniffer.sniff(line, DELIMITERS).delimiter
    except csv.Error:
        return None
