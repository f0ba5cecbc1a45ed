"""Turns a text file or a workbook into cells. Libraries decode, split and parse."""

import csv
import io
import math
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import accumulate, islice, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from optscape.core.arrays import Array
from optscape.core.errors import InputError

#: The encodings that a file may have, by precedence. Any bytes are valid Latin-1.
ENCODINGS = ["utf_32", "utf_16", "utf_8", "cp1252", "latin_1"]
#: By precedence. A comma comes late, because it may be a decimal mark. A space stands for any run of blanks.
DELIMITERS = "\t;|, "
#: A spreadsheet's error values, such as #N/A and #DIV/0!.
SPREADSHEET_ERROR = r"#(?:N/A|DIV/0!|[A-Z]+[!?]|NV|#{2,})"
#: A line or cell that starts with # is a comment, unless it is an error value.
COMMENT = re.compile(rf'[ \t"]*(?!{SPREADSHEET_ERROR}(?:["\t;|,]|$))#.*', re.MULTILINE)

#: The characters at the top of a file that show its layout, and the bytes that are scanned at a time.
_BLOCK_SIZE = 2**16
#: The most lines that vote on the delimiter and the number of columns.
_VOTERS = 7
_QUOTED_OR_WORD = re.compile(r'"[^"]*"|[^\t;|, "]+')
_DIGIT = re.compile(r"\d")
_WITHOUT_NUMERALS = str.maketrans("", "", "0123456789.eE+-")
_COMMENT_LINE = re.compile(rf"\n{COMMENT.pattern}", re.MULTILINE)


class Body(NamedTuple):
    """The lines of a table from its first row of data on, and how to read them."""

    delimiter: str
    decimal_mark: str
    #: The most cells that a line is expected to have.
    width: int
    #: Whether a quote may follow a space. Allowing for that costs pandas time.
    has_quotes: bool
    #: The lines themselves, each with its line end, or a large file that holds them.
    source: str | Path
    #: The file's encoding, and the number of its lines that stand above the data.
    encoding: str = "utf-8"
    skipped_lines: int = 0

    def columns(self, as_text: bool = False) -> list[Array]:
        """At least `width` columns. One holds numbers if all its cells are plain numbers, and else objects.

        An empty cell is NaN, and a blank line is a row of them.
        """
        import pandas as pd

        source = self.source
        try:
            with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
                frame = pd.read_csv(
                    io.BytesIO(source.encode()) if isinstance(source, str) else source,
                    encoding=self.encoding,
                    skiprows=self.skipped_lines,
                    sep=r"\s+" if self.delimiter == " " else self.delimiter,
                    decimal=self.decimal_mark,
                    header=None,
                    names=range(self.width),
                    dtype=object if as_text else None,
                    keep_default_na=False,
                    na_values=[""] if as_text else ["", "nan", "NaN"],
                    skipinitialspace=self.has_quotes,
                    skip_blank_lines=False,
                )
        except pd.errors.ParserError:
            # Where a line is longer, the caller has to see whether its further cells hold anything.
            text = source if isinstance(source, str) else source.read_text(self.encoding)
            if (width := max(map(len, _split(text.split("\n"), self.delimiter)))) <= self.width:
                raise
            return self._replace(width=width).columns(as_text)
        return [column.to_numpy() for _, column in frame.items()]


class DelimitedText:
    """Text whose lines are divided into cells. Its first lines show a caller where the table starts."""

    def __init__(self, top: str, file: Path | None = None, encoding: str = "utf-8", hashes: int = 0) -> None:
        """`top` is all of the text, or else the first lines of `file`, which holds so many # characters."""
        self._file, self._encoding, self._hashes = file, encoding, hashes
        self._lines = top.lstrip("\ufeff").rstrip().split("\n")
        self.is_empty, self._has_quotes = self._lines == [""], '"' in top
        filled = (
            line for line in reversed(self._lines) if line.strip(DELIMITERS + '"') and not COMMENT.match(line)
        )
        last = list(islice(filled, 2 * _VOTERS))
        voters = list(filter(_DIGIT.search, last)) or last
        # Titles are at the top, so the later half of the lines shows the table's form.
        del voters[(len(voters) + 1) // 2 :]
        forms = (line.strip(" ").translate(_WITHOUT_NUMERALS) for line in voters or self._lines)
        votes = list(filter(None, map(_sniff, forms)))
        #: Empty if the lines are not divided.
        self.delimiter = max(votes, key=votes.count, default="")
        #: The cells of a few lines that are unlikely to be titles.
        self.typical_rows = [next(_split([line], self.delimiter)) for line in reversed(voters)]

    def top_rows(self) -> Iterator[tuple[int, list[str]]]:
        """The number of each of the first lines, counted from 1, with its cells."""
        reader, number = _split(self._lines, self.delimiter), 1
        for cells in reader:
            yield number, list(map(str.strip, cells))
            number = reader.line_num + 1

    def body(self, first_line: int, width: int, decimal_mark: str) -> Body:
        """The text from this line on, with a blank line in place of each comment."""
        above, form = self._lines[: first_line - 1], (self.delimiter, decimal_mark, width, self._has_quotes)
        if self._file is None:
            text = "\n".join([*self._lines[len(above) :], ""])
        # pandas skips rows, which are lines unless a quoted title spans several.
        elif self._hashes == "".join(above).count("#") and not any(line.count('"') % 2 for line in above):
            return Body(*form, self._file, self._encoding, len(above))
        else:
            text = self._file.read_text(self._encoding).split("\n", len(above))[-1]
        # pandas' own `comment` would also cut a line at #N/A, or at a name such as run #2.
        return Body(*form, _COMMENT_LINE.sub("\n", text) if "#" in text else text)


def columns_together(bodies: Sequence[Body]) -> list[list[Array]] | None:
    """The columns of several texts of one form, from one call of pandas, which has a high cost per call.

    The result is None if the texts cannot be read together, as when a cell spans several lines.
    """
    texts = [body.source for body in bodies if isinstance(body.source, str)]
    if len(texts) == len(bodies) > 1:
        with suppress(csv.Error, ValueError):
            columns = bodies[0]._replace(source="".join(texts)).columns()
            ends = list(accumulate((text.count("\n") for text in texts), initial=0))
            if len(columns[0]) == ends[-1]:
                return [[column[start:end] for column in columns] for start, end in pairwise(ends)]
    return None


def read_text(path: Path) -> DelimitedText:
    """The text of a file in any of the `ENCODINGS`."""
    # A pipe, which can be read only once, has the size 0.
    if path.stat().st_size <= _BLOCK_SIZE:
        data = path.read_bytes()
        return DelimitedText(io.TextIOWrapper(io.BytesIO(data), _encoding(data)).read())
    # Plain ASCII tells nothing about the encoding, and leaving it out keeps a large file quick.
    with path.open("rb", buffering=0) as file:
        blocks = iter(partial(file.read, _BLOCK_SIZE), b"")
        data = b"".join(block for block in blocks if not block.isascii() or b"#" in block)
    with path.open(encoding=_encoding(data)) as text:
        top = text.read(_BLOCK_SIZE) + "".join(islice(text, 2 * _VOTERS))
        return DelimitedText(top, path, text.encoding, data.count(b"#"))


def read_workbook(path: Path) -> dict[str, DelimitedText]:
    """The visible sheets of an Excel or OpenDocument workbook, by name."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        with CalamineWorkbook.from_path(path) as book:
            visible = [tab.name for tab in book.sheets_metadata if tab.visible == SheetVisibleEnum.Visible]
            return {name: from_rows(_cells(book, name, path.suffix.lower() != ".ods")) for name in visible}
    except CalamineError as error:
        raise InputError(f"{path}: cannot be read as a workbook ({error})") from None


def from_rows(rows: Iterable[Sequence[object]]) -> DelimitedText:
    """Rows of values as text, with every digit of their numbers."""
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(
        [repr(cell).removesuffix(".0") if isinstance(cell, float) else cell for cell in row] for row in rows
    )
    return DelimitedText(text.getvalue())


def _encoding(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # How natural the text looks is no guide in a table of numbers, so whatever decodes it is a match.
    matches = from_bytes(
        data, steps=1, chunk_size=8, threshold=math.inf, cp_isolation=ENCODINGS, preemptive_behaviour=False
    )
    return min((match.encoding for match in matches), key=ENCODINGS.index)


def _cells(book: Any, name: str, has_merged_cells: bool) -> list[list[object]]:
    """The rows of a sheet. A cell that is merged over several rows counts in each."""
    sheet = book.get_sheet_by_name(name, load_merged_cells=has_merged_cells)
    rows = sheet.to_python(skip_empty_area=False)
    for (top, left), (bottom, _) in sheet.merged_cell_ranges if has_merged_cells else ():
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    return rows


def _split(lines: Iterable[str], delimiter: str) -> Any:
    if delimiter == " ":
        lines = (line.replace("\t", " ") for line in lines)
    return csv.reader(lines, delimiter=delimiter or ",", skipinitialspace=True)


@lru_cache(maxsize=64)
def _sniff(line: str) -> str | None:
    """The delimiter of a line. Without their digits most lines are alike, so the answer is kept."""
    sniffer = csv.Sniffer()
    sniffer.preferred = list(DELIMITERS)
    try:
        return sniffer.sniff(_QUOTED_OR_WORD.sub("a", line), DELIMITERS).delimiter
    except csv.Error:
        return None
