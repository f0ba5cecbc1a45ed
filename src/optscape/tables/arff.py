"""Reads and writes the dense form of Weka's ARFF format. SciPy's reader cannot read strings."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from optscape.core.errors import InputError

if TYPE_CHECKING:
    from pandas import DataFrame

_NAME = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[^\s{]+"""
_ATTRIBUTE = re.compile(rf"^[ \t]*@attribute\s+({_NAME})\s*(\S.*)", re.IGNORECASE | re.MULTILINE)
_DATA = re.compile(r"^[ \t]*@data\b.*", re.IGNORECASE | re.MULTILINE)
_COMMENT = re.compile(r"^[ \t]*%.*", re.MULTILINE)
_OPENING_QUOTE = re.compile(r"""(?:^|,)[ \t]*(['"])""", re.MULTILINE)
_NUMERIC = ("numeric", "real", "integer")


def read_arff(path: Path, text_columns: Sequence[str] = ()) -> "DataFrame":
    """Read a file as a frame that is indexed by line. The `text_columns` are text whatever their type."""
    import pandas as pd

    try:
        text = _COMMENT.sub("", path.read_text(encoding="utf-8-sig", errors="replace"))
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror})") from None
    if not (start := _DATA.search(text)):
        raise InputError(f"{path} has no line @DATA, so it is no ARFF file")
    attributes = [(_unquoted(name), kind) for name, kind in _ATTRIBUTE.findall(text, 0, start.start())]
    data, quote = text[start.end() :], _OPENING_QUOTE.search(text, start.end())
    rows = csv.reader(
        io.StringIO(data), quotechar=quote[1] if quote else "'", escapechar="\\", skipinitialspace=True
    )
    first_line = text.count("\n", 0, start.end()) + 1
    cells = {line: row for line, row in enumerate(rows, first_line) if row[1:] or "".join(row).strip()}
    for line in (line for line, row in cells.items() if len(row) != len(attributes)):
        raise InputError(f"{path}, line {line}: {len(cells[line])} values for {len(attributes)} attributes")
    if not cells or len(dict(attributes)) < len(attributes):
        raise InputError(f"{path} has {'two attributes of one name' if cells else 'no data'}")
    written, columns = pd.DataFrame(cells.values(), index=list(cells), dtype=str), {}
    for place, (name, kind) in enumerate(attributes):
        stripped = written[place].str.strip()
        columns[name] = column = stripped.mask(stripped == "?")
        if kind.lower().startswith(_NUMERIC) and name not in text_columns:
            columns[name] = pd.to_numeric(column, errors="coerce")
            wrong = columns[name].isna() & column.notna() & ~column.str.lower().isin(["na", "nan"])
            for line, cell in column[wrong].items():
                raise InputError(f"{path}, line {line}: '{cell}' in '{name}' is not a number")
    return pd.DataFrame(columns)


def write_arff(path: Path, relation: str, frame: "DataFrame", levels: Mapping[str, Sequence[str]]) -> None:
    """Write a frame. The columns in `levels` are nominal, and the others numbers or strings."""
    import pandas as pd

    texts = [name for name, column in frame.items() if not pd.api.types.is_numeric_dtype(column)]
    with path.open("w", encoding="utf-8", newline="\n") as file:
        print(f"@RELATION {_quoted(relation)}\n", file=file)
        for name in frame:
            kind = (
                f"{{{', '.join(levels[name])}}}"
                if name in levels
                else "STRING"
                if name in texts
                else "NUMERIC"
            )
            print(f"@ATTRIBUTE {_quoted(name)} {kind}", file=file)
        print("\n@DATA", file=file)
        columns = [map(_quoted if name in texts else _number, frame[name].tolist()) for name in frame]
        file.writelines(",".join(row) + "\n" for row in zip(*columns, strict=True))


def _number(value: float) -> str:
    return repr(value) if abs(value) < float("inf") else "?"


def _quoted(name: str) -> str:
    """
    >>> print(_quoted("a.cnf"), _quoted("Hooke's, 2"))
    a.cnf 'Hooke\\'s, 2'
    """
    if re.fullmatch(r"[\w./][\w./+:-]*", name, re.ASCII):
        return name
    return "'" + re.sub(r"(['\\])", r"\\\1", " ".join(name.splitlines())) + "'"


def _unquoted(name: str) -> str:
    return re.sub(r"\\(.)", r"\1", name[1:-1]) if name[0] in "'\"" else name
