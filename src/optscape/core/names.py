"""Parsing, quoting and sorting of the names that users give to functions, solvers and files."""

import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

#: A spreadsheet treats a cell that starts with one of these as a formula.
_FORMULA_PREFIXES = tuple("=+-@\t\r")


@cache
def function_number(label: str) -> int | str:
    """Return the function number that a label stands for, or the label itself if it is a name.

    Examples
    --------
    >>> [function_number(label) for label in ("3", "F03", "3.0", "wing")]
    [3, 3, 3, 'wing']
    """
    match = re.fullmatch(r"[fF]?0*([1-9]\d{0,8})([.,]0+)?", label)
    return int(match[1]) if match else label


def as_text(name: str) -> str:
    """Escape a name for a CSV cell, so that a spreadsheet does not run it as a formula."""
    return f"'{name}" if name.startswith(_FORMULA_PREFIXES) else name


def from_text(cell: str) -> str:
    """Undo `as_text`."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_PREFIXES) else cell


def some(names: Sequence[str], most: int = 6) -> str:
    """Join the first few names for a message, and count the rest.

    Examples
    --------
    >>> some("abcd", most=2)
    'a, b and 2 more'
    """
    return ", ".join(names[:most]) + f" and {len(names) - most:,} more" * (len(names) > most)


def files_within(folder: Path, endings: tuple[str, ...]) -> list[Path]:
    """Find the files with these endings at any depth, in natural order, skipping hidden ones."""
    found = []
    for parent, folders, names in os.walk(folder, followlinks=True):
        here = Path(parent).resolve()
        # Follow a link to results on another disk, but not one that loops back to a parent.
        folders[:] = [
            name for name in folders if name[0] != "." and not here.is_relative_to((here / name).resolve())
        ]
        found += [Path(parent, name) for name in names if name[0] != "." and name.lower().endswith(endings)]
    return sorted(found, key=lambda path: natural(str(path)))


def natural(name: str) -> list[tuple[str, int]]:
    """Return a sort key that orders the numbers within names by value: `run2` before `run10`."""
    return [(text, int(digits or -1)) for text, digits in re.findall(r"(\D*)(\d{0,18})", name)]
