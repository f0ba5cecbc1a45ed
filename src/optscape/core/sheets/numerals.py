"""What a cell may hold: a number with a decimal point or comma, a missing value, or a comment."""

import re
from collections.abc import Iterable
from unicodedata import normalize

from optscape.core.arrays import Floats

#: What stands for a missing value.
MISSING = re.compile(r"|na|n/a|#n/a|[+-]?nan|null|none|-", re.IGNORECASE)
#: A spreadsheet's error values, such as #N/A and #DIV/0!.
SPREADSHEET_ERROR = r"#(?:N/A|DIV/0!|[A-Z]+[!?]|NV|#{2,})"
#: The first cell of a comment.
COMMENT = re.compile(rf"(?!{SPREADSHEET_ERROR}$)#.*", re.DOTALL)
#: In 1.234 or 1,234 the mark may be a decimal one, or may group thousands.
AMBIGUOUS = re.compile(r"[+\u2212-]?[1-9]\d{0,2}[.,]\d{3}")

#: Whether a cell looks like a number with either decimal mark.
is_number = re.compile(r"(?i)[+\u2212-]?([.,]?\d[\d.,'\u2019\s]*(e[+\u2212-]?\d+)?|inf|infinity)").fullmatch

_GROUPED_THOUSANDS = re.compile(r"\n[+-]?[1-9]\d{0,2}([,' ]\d{3})+(?=[.\n])")
#: For each decimal mark, what turns a number into one with a decimal point and plain signs.
_PLAIN = {".": str.maketrans("\u2212\u2019", "-'"), ",": str.maketrans("\u2212\u2019,.", "-'.,")}


def parse_numbers(cells: Iterable[str], decimal_mark: str) -> Floats:
    """The value of each cell, or NaN where it holds no number with this decimal mark.

    >>> parse_numbers(["1.234,5", "-2,5e-3", "Inf", "1.5"], ",").tolist()
    [1234.5, -0.0025, inf, nan]
    """
    import pandas as pd

    # As one text with a line for each cell, since a call for each is slow.
    text = normalize("NFKC", "\n".join(["", *(cell.replace("\n", "?") for cell in cells), ""]))
    text = text.translate(_PLAIN[decimal_mark]).replace("\0", "?")
    text = _GROUPED_THOUSANDS.sub(lambda whole: re.sub("[,' ]", "", whole[0]), text)
    return pd.to_numeric(text.split("\n")[1:-1], errors="coerce").astype(float)


def decimal_mark_of(cells: Iterable[str]) -> str | None:
    """The decimal mark of the first number that can be read in only one way.

    >>> decimal_mark_of(["7", "1.234", "0,5"]), decimal_mark_of(["1.234.567"]), decimal_mark_of(["1.234"])
    (',', ',', None)
    """
    for cell in cells:
        if ("." in cell or "," in cell) and is_number(cell) and not AMBIGUOUS.fullmatch(cell):
            other, last = sorted(".,", key=cell.rfind)
            return last if cell.count(last) == 1 else other
    return None
