"""The ids by which tables are joined: which columns hold them, and how an id such as `10_1` is split."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from optscape.core.arrays import Array, Bools
from optscape.core.component import Component, SetOf
from optscape.core.errors import InputError
from optscape.core.names import function_number, some
from optscape.core.problem import ProblemId
from optscape.core.provenance.fingerprint import digest
from optscape.core.sheets.sheet import Cells, Sheet, read_sheets
from optscape.performance.files.table_file import KEYS, Known, other_columns

if TYPE_CHECKING:
    from pandas import DataFrame

IdPart = Literal["suite", "function", "dimension", "instance", "repetition"]
#: The parts of an id that say which problem instance it is.
INSTANCE_KEY = ("suite", "function", "dimension", "instance")
#: In place of a column's name, this numbers the rows of each problem in the order of the file.
ORDER = "order"

_PATTERNS = {key: KEYS[key] for key in INSTANCE_KEY} | {"repetition": f"{KEYS['run']}|sample"}
_ID = r"(.* )?id|name|key"
_SEPARATOR = r"[_\-/:. ]"
# A number in an id may carry a label, as in `i01` or `5D`.
_NUMBER = r"[A-Za-z]*(?P<{}>\d{{1,9}})[A-Za-z]*"
_LABELS = {"f": "function", "i": "instance", "d": "dimension"}
# The labels of ids that are split unasked, such as COCO's `bbob_f010_i01_d05`. A suite may come first.
_LABELLED = ("fid", "fdi", "fi", "fd")


class Columns(Component):
    """The names of the columns that hold ids, where they are not the usual ones.

    Each is a name, or a list if the files differ. A file that has none of them is read by the usual names.

    Parameters
    ----------
    function : str or list of str, optional
        The function, or the whole id.
    suite, dimension, solver : str or list of str, optional
    instance, repetition : str or list of str, optional
        For a file that has no such column, "order" numbers the rows of each problem.
    """

    suite: SetOf[str] | None = None
    function: SetOf[str] | None = None
    dimension: SetOf[str] | None = None
    instance: SetOf[str] | None = None
    repetition: SetOf[str] | None = None
    solver: SetOf[str] | None = None


class IdColumns(NamedTuple):
    """A table whose columns of ids have been found."""

    sheet: Sheet
    #: The column of each part of an id, and of whatever else was looked for.
    known: Known
    #: The remaining columns, without an index and without further ids.
    others: list[int]


def existing(path: str) -> Path:
    """Return the path of a file, or raise an `InputError` if there is none."""
    if not (file := Path(path).expanduser()).is_file():
        raise InputError(
            f"{path}: {'give a file, not a folder' if file.is_dir() else 'there is no such file'}"
        )
    return file


def read_table(path: str) -> Sheet:
    """Return the one table in a file. It is kept for as long as the file is unchanged."""
    return _read_table(file := existing(path), digest(file))


@lru_cache(maxsize=8)
def _read_table(path: Path, _digest: str) -> Sheet:
    sheet, *others = read_sheets(path)
    if others:
        raise InputError(f"{path} has {len(others) + 1} sheets with tables; save each as a file of its own")
    if not sheet.header:
        raise sheet.error("the table needs a header that names its columns, by words and not by numbers")
    if not len(sheet):
        raise sheet.error("found no rows of numbers")
    return sheet


def find_columns(sheet: Sheet, columns: Columns, further: Mapping[str, str]) -> IdColumns:
    """Find the columns of ids, and those that match `further` patterns, as `Sheet.find` takes them."""
    header, patterns = [name.lower() for name in sheet.header], {**_PATTERNS, **further}
    # Among columns a, b, c, a column d is no dimension. Nor is f the function beside an id.
    lettered = not {"a", "b", "c", "e"}.isdisjoint(header)
    for key in patterns if lettered else ["function"] * ("id" in header):
        patterns[key] = f"(?!.$)(?:{patterns[key]})"
    named = {
        key: header.index(name.lower())
        for key, names in columns
        for name in names or ()
        if key in patterns and name.lower() in header
    }
    try:
        usual = sheet.find({key: pattern for key, pattern in patterns.items() if key not in named})
    except InputError as error:
        raise InputError(f"{error}, or name it in suite.columns") from None
    known = {key: column for key, column in usual.items() if column not in named.values()} | named
    ids = [column for column in sheet.matching(_ID) if column not in known.values()]
    if "function" not in known:
        known["function"] = _id_column(sheet, known, ids)
    spare = {*ids, *sheet.matching("|".join(patterns[key] for key in _PATTERNS))}
    return IdColumns(sheet, known, [column for column in other_columns(sheet, known) if column not in spare])


def _id_column(sheet: Sheet, known: Known, ids: list[int]) -> int:
    """The column of ids in a table that has none of functions."""
    if len(ids) == 1:
        return ids[0]
    if not ids and "instance" in known:
        return known.pop("instance")
    first = sheet.columns[0]
    if ids or first in known.values() or (sheet.header[first] and sheet.has_numbers(first)):
        cause = f"the id could be {sheet.describe(*ids)}" if ids else "no column is named id or function"
        raise sheet.header_error(f"{cause}; name it, as in suite.columns.function=NAME")
    return first


def read_ids(table: IdColumns, columns: Columns, parts: Sequence[IdPart] | None) -> "DataFrame":
    """Return the parts of each row's id that the table states, and any solver, indexed by the row's line."""
    import pandas as pd

    sheet, known, _ = table
    ids = _split(sheet, known, parts)
    for key in (key for key in (*_PATTERNS, "solver") if key in known and key != "function"):
        if key in ("dimension", "instance"):
            values = sheet.whole_numbers(known[key], least=int(key == "dimension"))
        else:
            cells = sheet.labels(known[key], exact=key == "solver")
            values = _values(key, cells.texts)[cells.codes]
        cause = f"is not the {key} in the id; say what the id's parts are in suite.id_parts"
        sheet.refuse(ids.setdefault(key, values) != values, [known[key]], cause)
    frame = pd.DataFrame(ids, index=sheet.lines)
    for key in ("instance", "repetition"):
        if key not in frame and ORDER in (getattr(columns, key) or ()):
            frame[key] = frame.groupby(list(frame.columns)).cumcount() + 1
    if (repeated := frame.duplicated()).any():
        row = frame[repeated].iloc[0]
        first = frame.index[(frame == row).all(axis=1)][0]
        raise sheet.error(
            f"the id {describe(frame[repeated][:1])} is repeated from line {first}. If another column tells "
            "them apart, name it in suite.columns; if they are repeated measurements, set "
            f"suite.columns.repetition={ORDER}",
            row.name,
        )
    return frame


def _split(sheet: Sheet, known: Known, stated: Sequence[IdPart] | None) -> dict[str, Array]:
    """The parts of the ids in the column of functions."""
    cells = sheet.cells(column := known["function"])
    sheet.refuse(cells.where(""), [column], "", "the id in {1} is missing")
    parts = stated or _usual_parts(cells, known)
    text = {"suite": "(?P<suite>.+?)", "function": "(?P<function>.+)"}
    pattern = re.compile(_SEPARATOR.join(text.get(part) or _NUMBER.format(part) for part in parts), re.DOTALL)
    matches = list(map(pattern.fullmatch, cells.texts))
    unmatched = np.array([match is None for match in matches])[cells.codes]
    sheet.refuse(unmatched, [column], f"does not have the parts {', '.join(parts)} of suite.id_parts")
    return {part: _values(part, [match[part] for match in matches if match])[cells.codes] for part in parts}


def _usual_parts(cells: Cells, known: Known) -> Sequence[str]:
    """The parts of ids that all look like `10_1`, or all have one of the `_LABELLED` forms."""
    if "instance" not in known and cells.where(r"\d+_\d+").all():
        return ["function", "instance"]
    for letters, suite in product(_LABELLED, (False, True)):
        pattern = ".+_" * suite + "_".join(rf"{letter}\d{{1,9}}" for letter in letters)
        if re.fullmatch(pattern, cells.texts[0], re.IGNORECASE) and cells.where(pattern).all():
            return ["suite"] * suite + [_LABELS[letter] for letter in letters]
    return ["function"]


def _values(part: str, texts: list[str]) -> Array:
    """One part of some ids, in the form in which files are joined: `F03` is `3`, and `BBOB` is `bbob`."""
    if part in ("dimension", "instance"):
        return np.array(list(map(int, texts)))
    if part == "suite":
        return np.array(list(map(str.lower, texts)), dtype=object)
    return np.array(
        texts if part == "solver" else [str(function_number(text)) for text in texts], dtype=object
    )


def require_same_id_column(table: IdColumns, own: "DataFrame", other: IdColumns) -> None:
    """Refuse to join a table's whole ids to the other's functions, if the other has such ids as well."""
    name = table.sheet.header[table.known["function"]].lower()
    was_split = not set(own) <= set(table.known)
    for column in other.sheet.matching(_ID):
        if was_split or other.sheet.header[column].lower() != name or column in other.known.values():
            continue
        ours, theirs = (
            _values("function", cells.texts)[cells.codes]
            for cells in map(other.sheet.cells, (column, other.known["function"]))
        )
        if (ours != theirs).any():
            raise table.sheet.header_error(
                f"its {other.sheet.describe(column)} would be joined to the functions of "
                f"{other.sheet.text.name}, in {other.sheet.describe(other.known['function'])}, and not to "
                "that file's ids. Give both files the same columns of function, instance and dimension"
            )


def describe(ids: "DataFrame") -> str:
    """Name the first few of some ids for a message, and count the rest."""

    def name(row: Mapping[str, str]) -> str:
        function, dimension = function_number(row["function"]), int(row.get("dimension", 0))
        problem = ProblemId(row.get("suite", ""), function, dimension, row.get("instance"))  # type: ignore[arg-type]
        return f"'{problem}'" + (f" for {row['solver']}" if "solver" in row else "")

    return some([*map(name, ids[:3].to_dict("records")), *[""] * (len(ids) - 3)], 3)


def shared_key(first: "DataFrame", second: "DataFrame") -> list[str]:
    """Return the parts of an id that both state."""
    return [key for key in _PATTERNS if key in first and key in second]


def is_in(ids: "DataFrame", others: "DataFrame") -> Bools:
    """Return whether each id agrees with one of the others in all the parts that both state."""
    key = shared_key(ids, others)
    return (
        ids[key]
        .merge(others[key].drop_duplicates(), how="left", indicator=True)["_merge"]
        .eq("both")
        .to_numpy()
    )


def require_in(
    ids: "DataFrame", path: object, others: "DataFrame", other_path: object, advice: str = ""
) -> None:
    """Raise an `InputError` that names the ids of one file which another lacks."""
    if len(unmatched := ids[~is_in(ids, others)]):
        distinct = unmatched[[key for key in _PATTERNS if key in ids]].drop_duplicates()
        raise InputError(f"{other_path} has no row for {describe(distinct)} of {path}{advice}")
