"""Reads the three tables in which MA-BBOB's mixtures are published."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.errors import InputError
from optscape.core.sheets.sheet import Sheet, read_sheets

N_BBOB = 24
# The largest instance of a BBOB function, whose seed has to fit a 32-bit integer.
LAST_INSTANCE = 200_000
FILES = "weights.csv", "iids.csv", "opt_locs.csv"


class Recipe(NamedTuple):
    """The arguments of one mixture."""

    #: The weight and the instance of each BBOB function.
    weights: list[float]
    instances: list[int]
    #: The location of the optimum. A mixture in D dimensions takes the first D coordinates.
    solution: list[float]


def mixture_files(folder: str) -> tuple[Path, ...]:
    """Return the paths of a folder's three tables."""
    paths = tuple(Path(folder).expanduser() / name for name in FILES)
    if absent := [path.name for path in paths if not path.is_file()]:
        raise InputError(f"{folder} should be a folder with {', '.join(FILES)}, but has no {absent[0]}")
    return paths


def read_recipes(folder: str) -> dict[int, Recipe]:
    """Return a folder's mixtures by function number, which is one more than the number of their row."""
    paths = mixture_files(folder)
    return _read(paths, tuple((stat.st_ino, stat.st_ctime_ns) for stat in map(Path.stat, paths)))


@lru_cache(maxsize=4)
def _read(paths: tuple[Path, ...], _stamps: object) -> dict[int, Recipe]:
    """Planning asks for every function, so the recipes are kept for as long as the files are unchanged."""
    sheets = [read_sheets(path)[0] for path in paths]
    labelled = len(sheets[0].columns) > N_BBOB
    labels, values = zip(*(_rows(sheet, labelled) for sheet in sheets), strict=True)
    for sheet, own in zip(sheets[1:], labels[1:], strict=True):
        if len(unmatched := np.setxor1d(labels[0], own)):
            raise sheet.error(f"only one of this file and {FILES[0]} has the row numbered {unmatched[0]}")
    for sheet, own in zip(sheets[:2], values, strict=False):
        if own.shape[1] != N_BBOB:
            raise sheet.error(f"it has {own.shape[1]} values a row, in place of one for each of BBOB's 24")
    weights, instances, solutions = values
    valid = {
        "should be a weight from 0 to 1": (weights >= 0) & (weights <= 1),
        f"should be a whole number from 0 to {LAST_INSTANCE:,}": np.isin(instances, range(LAST_INSTANCE + 1)),
        "should be a coordinate from -5 to 5": np.abs(solutions) <= 5,
    }
    for sheet, (cause, cells) in zip(sheets, valid.items(), strict=True):
        sheet.refuse(~cells, sheet.columns[labelled:], cause)
    if (empty := ~weights.any(axis=1)).any():
        raise sheets[0].error("all weights are 0", sheets[0].lines[empty][0])
    tables = zip(labels, (weights, instances.astype(int), solutions), strict=True)
    rows = zip(*(table[own.argsort()].tolist() for own, table in tables), strict=True)
    return {label + 1: Recipe(*row) for label, row in zip(sorted(labels[0].tolist()), rows, strict=True)}


def _rows(sheet: Sheet, labelled: bool) -> tuple[Ints, Floats]:
    """Each row's number and its values. The first column holds the numbers if the rows are `labelled`."""
    if not labelled:
        return np.arange(len(sheet)), sheet.numbers(sheet.columns)
    first, *rest = sheet.columns
    labels = sheet.whole_numbers(first)
    sheet.refuse(
        ~np.isin(range(len(labels)), np.unique(labels, return_index=True)[1]), [first], "is repeated"
    )
    return labels, sheet.numbers(rest)
