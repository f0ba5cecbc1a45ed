"""Finds the files that hold tables, and opens each as text. Libraries decode them."""

import csv
import io
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TextIO, TypeAlias

from optscape.core.names import files_within
from optscape.core.sheets.numerals import is_number

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
TABLE_SUFFIXES = (".csv", ".tsv", *WORKBOOK_SUFFIXES)
#: By precedence. Any bytes are valid Latin-1.
ENCODINGS = ["utf_32", "utf_16", "utf_8", "cp1252", "latin_1"]
BLOCK_SIZE = 2**16

#: Opens a text at its start, as often as it is called.
Opener: TypeAlias = Callable[[], TextIO]


def tables_within(folder: Path, further_suffixes: tuple[str, ...] = ()) -> list[Path]:
    """The tables in a folder, at any depth.

    A workbook or NPY file beside a CSV file of the same name is taken for a copy of it, and is left out.
    So is the lock file of a workbook that is open in Excel.
    """
    files = files_within(folder, TABLE_SUFFIXES + further_suffixes)
    copies = [file for file in files if file.suffix.lower() in (*WORKBOOK_SUFFIXES, ".npy")]
    skipped = {file for file in copies if file.name.startswith("~$") or file.with_suffix(".csv").exists()}
    return [file for file in files if file not in skipped]


def tables_in_file(path: Path) -> dict[str, Opener]:
    """The text of each table in a file. Several come with the names of their sheets."""
    if path.suffix.lower() not in WORKBOOK_SUFFIXES:
        return {"": _file_text(path)}
    sheets = dict(_workbook_rows(path))
    # A sheet with fewer than two numbers holds notes.
    tabs = [tab for tab, rows in sheets.items() if sum(1 for r in rows for c in r if is_number(str(c))) > 1]
    return {
        tab if tabs[1:] else "": partial(io.StringIO, rows_text(sheets[tab])) for tab in tabs or [*sheets][:1]
    }


def _file_text(path: Path) -> Opener:
    """The text of a file in any of the `ENCODINGS`."""
    from charset_normalizer import from_bytes

    # A pipe, which can be read only once, has the size 0.
    is_small = path.stat().st_size <= BLOCK_SIZE
    binary: Any = partial(io.BytesIO, path.read_bytes()) if is_small else partial(path.open, "rb")
    # Plain ASCII tells nothing about the encoding, and leaving it out keeps a large file quick.
    with binary() as file:
        data = b"".join(block for block in iter(partial(file.read, BLOCK_SIZE), b"") if not block.isascii())
    # How natural the text looks is no guide in a table of numbers, so whatever decodes it is a match.
    matches = from_bytes(data, steps=1, threshold=math.inf, cp_isolation=ENCODINGS, enable_fallback=False)
    encoding = min((match.encoding for match in matches), key=ENCODINGS.index)
    return lambda: io.TextIOWrapper(binary(), encoding)


def rows_text(rows: Iterable[Sequence[object]]) -> str:
    """Rows of values as text, with every digit of their numbers."""
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(
        [repr(cell).removesuffix(".0") if isinstance(cell, float) else cell for cell in row] for row in rows
    )
    return text.getvalue()


def _workbook_rows(path: Path) -> Iterator[tuple[str, list[list[Any]]]]:
    """The name and the rows of each visible sheet. A cell that is merged over several rows counts in each."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        with CalamineWorkbook.from_path(path) as book:
            for name in [tab.name for tab in book.sheets_metadata if tab.visible == SheetVisibleEnum.Visible]:
                sheet = book.get_sheet_by_name(name, load_merged_cells=path.suffix.lower() != ".ods")
                rows = sheet.to_python(skip_empty_area=False)
                for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
                    for row in rows[top + 1 : bottom + 1]:
                        row[left : left + 1] = rows[top][left : left + 1]
                yield name, rows
    except CalamineError as error:
        raise ValueError(f"it is not a valid workbook: {error}") from None
