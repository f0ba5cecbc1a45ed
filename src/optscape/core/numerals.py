"""Numbers as people write them: with a decimal point or comma, and perhaps with grouped thousands."""

import re
from collections.abc import Iterable, Sequence
from unicodedata import normalize

import numpy as np

from optscape.core.arrays import Floats

#: What stands for a missing value, in lower case.
MISSING = re.compile(r"|na|n/a|#n/a|[+-]?nan|null|none|-")

_NUMERAL = re.compile(r"[+\u2212-]?([.,]?\d[\d.,'\u2019\s]*(e[+\u2212-]?\d+)?|inf|infinity)", re.IGNORECASE)
#: In 1.234 or 1,234 the mark may be a decimal one, or may group thousands.
AMBIGUOUS = re.compile(r"[+\u2212-]?[1-9]\d{0,2}[.,]\d{3}")
#: For each decimal mark, the whole part of a number whose thousands are grouped. NUL divides the cells.
_GROUPED = {
    ".": re.compile(r"\0[+-]?[1-9]\d{0,2}([,' ]\d{3})+(?=[.\0])"),
    ",": re.compile(r"\0[+-]?[1-9]\d{0,2}([.' ]\d{3})+(?=[,\0])"),
}
_TYPOGRAPHY = str.maketrans("\u2212\u2019", "-'")
_SWAP_MARKS = str.maketrans(",.", ".,")


def is_number(cell: str) -> bool:
    """Whether a cell looks like a number with either decimal mark."""
    return bool(_NUMERAL.fullmatch(cell))


def parse_numbers(cells: Sequence[str], decimal_mark: str) -> Floats:
    """The value of each cell, or NaN where it holds no number with this decimal mark.

    >>> parse_numbers(["1.234,5", "-2,5e-3", "Inf", "1.5"], ",").tolist()
    [1234.5, -0.0025, inf, nan]
    """
    import pandas as pd

    # As one text, since a call for each cell is slow.
    text = "\0".join([cell.replace("\0", "?") for cell in cells])
    if not text.isascii():
        text = normalize("NFKC", text).translate(_TYPOGRAPHY)
    text = _GROUPED[decimal_mark].sub(lambda whole: re.sub("[.,' ]", "", whole[0]), f"\0{text}\0")
    plain = (text.translate(_SWAP_MARKS) if decimal_mark == "," else text).split("\0")[1 : len(cells) + 1]
    return pd.to_numeric(np.array(plain, dtype=object), errors="coerce").astype(float)


def decimal_mark_of(cells: Iterable[str]) -> str | None:
    """The decimal mark of the first number that can be read in only one way.

    >>> decimal_mark_of(["7", "1.234", "0,5"]), decimal_mark_of(["1.234.567"]), decimal_mark_of(["1.234"])
    (',', ',', None)
    """
    for cell in cells:
        if ("." in cell or "," in cell) and is_number(cell) and not AMBIGUOUS.fullmatch(cell):
            last = max(".,", key=cell.rfind)
            return last if cell.count(last) == 1 else last.translate(_SWAP_MARKS)
    return None
