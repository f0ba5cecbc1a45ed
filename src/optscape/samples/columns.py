"""Which columns of a sample's table are the variables, and which is the objective."""

import re
from functools import cache

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.sheet import Sheet

#: The usual names of the objective.
OBJECTIVE = re.compile(r"y|f|fx|fval|fun|fitness|obj|(objective|function|f)?[ _]?value|objective|cost|loss")
#: Names that suggest a result, though a variable may have them too.
_RESULT = re.compile(
    r"(.*[ _])?(loss|cost|energy|error|score|accuracy|result|output|response|reward|yield|target"
    r"|r?mse|mae|residual|misfit|chi2|drag|lift|efficiency|profit)"
)
#: What is a function of the coordinates x and y.
_HEIGHT = re.compile(r"z|height|depth|elevation|altitude")
#: What a log notes after the objective. Elsewhere it may be a variable, or the objective itself.
_DURATION = re.compile(r"(wall|cpu|run|elapsed|eval)?[ _]?time([ _](s|ms))?|elapsed|duration|seconds|secs?")
#: What only annotates the rows.
_NOTE = re.compile(r"date(time)?([ _].*)?|time ?stamp|best[ _](so[ _]far|y|f|value)")
_TEXT_NOTE = re.compile(r"(name|label|note|comment|remark)s?|status|state|time")
_INDEX = re.compile(
    r"|#|unnamed: \d+|index|idx|id|no\.?|nr\.?"
    r"|(row|sample|point|trial|run|individual|member|particle)[ _]?(id|no\.?|number)?"
)
#: Names of an index that a variable may have too, so that their values must count upwards.
_COUNTER = re.compile(
    r"(eval|evaluation|iter|iteration|experiment|case|design)s?([ _]?(id|no\.?))?|number|nfev"
)
#: x1, X_2, x[3]: where a header has these, they are the variables.
NUMBERED = re.compile(r"x[ _.\[(-]?(\d+)[\])]?")
_UNIT = re.compile(r"\s*[(\[（][^\d].*[)\]）]$")

_NAME_IT = "name the objective with --objective (in a study, suite.objective)"
_TOO_FEW = "a sample needs a column for each variable and one for y"


@cache
def plain_name(cell: str) -> str:
    """A column's name in lower case, without its unit."""
    return _UNIT.sub("", cell.lower())


def choose_columns(sheet: Sheet, keys: set[int], objective: str | None, count: int | None) -> list[int]:
    """The columns of the variables, then that of the objective.

    `keys` are the columns that tell samples apart, and `count` is the number of variables if it is known.
    """
    if not sheet.header:
        if objective is not None:
            raise sheet.error(f"there is no header, so no column is named '{objective}'")
        *variables, target = list(range(0 if sheet.has_numbers(0) else 1, sheet.width)) or [0]
        return [*_without_counter(sheet, variables, count), target]
    lowered, names = list(map(str.lower, sheet.header)), list(map(plain_name, sheet.header))
    if repeated := [cell for cell in sheet.header if cell and lowered.count(cell.lower()) > 1]:
        raise sheet.error(f"two columns are named '{repeated[0]}'", sheet.header_line)

    columns = [c for c, name in enumerate(names) if c not in keys and not _is_label(sheet, c, name)]
    numbers = {c: int(match[1]) for c in columns if (match := NUMBERED.fullmatch(names[c]))}
    others = [column for column in columns if column not in numbers]
    if numbers or (count and len(columns) > count + 1):
        # These cannot be variables, and so a column of text or a running number is of no use.
        others = [
            column
            for column in others
            if OBJECTIVE.fullmatch(names[column])
            or (
                (sheet.has_numbers(column) or not len(sheet))
                and not (numbers and counts_rows(sheet.rough_numbers(column)))
            )
        ]
    if objective is None:
        target = _objective(sheet, names, others, None if count is None else count - len(numbers))
    else:
        wanted = objective.strip().lower()
        target = (
            names.index(wanted)
            if wanted in names and wanted not in lowered
            else sheet.named(objective.strip())
        )
    numbers.pop(target, None)
    others = [column for column in others if column != target]
    if not numbers:
        return [*_without_counter(sheet, _named_variables(names, others, target, count), count), target]

    # In x1, y1, x2, y2, f the y are coordinates too.
    paired = all(f"y{number}" in [names[column] for column in others] for number in numbers.values())
    if count == len(numbers) + len(others) > len(numbers) or (paired and count != len(numbers)):
        return [*sorted([*numbers, *others]), target]
    unknown = [column for column in others if not _DURATION.fullmatch(names[column])]
    if unknown and objective is None and count != len(numbers):
        cause = f"{sheet.describe(unknown[0])} is neither a numbered variable nor the objective"
        raise sheet.error(f"{cause}; rename it or, to have it ignored, {_NAME_IT}", sheet.header_line)
    return [*sorted(numbers, key=numbers.__getitem__), target]


def counts_rows(values: Floats) -> bool:
    """Whether these are row numbers, perhaps with rows removed or else shuffled."""
    if (
        len(values) < 2
        or not float(values[0]).is_integer()
        or not ((values >= 0) & (values == values.round())).all()
    ):
        return False
    return bool(
        np.isfinite(values).all() and ((np.diff(values) > 0).all() or (np.diff(np.sort(values)) == 1).all())
    )


def _objective(sheet: Sheet, names: list[str], columns: list[int], count: int | None) -> int:
    """Which of these columns is the objective, if `count` of them are variables."""
    if not columns:
        raise sheet.error("no column holds the objective; add one named y", sheet.header_line)
    # The last column, if durations at the end are set aside.
    last = next((c for c in reversed(columns) if not _DURATION.fullmatch(names[c])), columns[-1])
    if count is not None and len(columns) > count + 1:
        columns = columns[: columns.index(last) + 1]
    # In a, b, c, d, e, f the f is one more letter.
    usual = [c for c in columns if OBJECTIVE.fullmatch(names[c]) and not (names[c] == "f" and "e" in names)]
    results = [c for c in columns if c not in usual and _RESULT.fullmatch(names[c])]
    further = [column for column in columns if names[column] not in ("x", "y")]
    if _has_coordinates(names) and further:
        usual, y = [column for column in usual if column in further], names.index("y")
        clear = (last in results and names[last] != "error") or _HEIGHT.fullmatch(names[last])
        if last > y and clear and not usual:
            return last
        if not usual:
            usual = [y, further[-1]]
    # A usual name stands unless the table ends in a result. Without one, the last column is the objective.
    choices = {*usual, *(results if not usual and columns[-1] not in results else {last} & {*results})}
    choices = choices if usual else choices | {columns[-1]}
    named_last = columns[-1] in (*usual, *results) and names[columns[-1]] != "y"
    if len(choices) == 1 or (count == len(columns) - 1 and named_last):
        return max(choices)
    either = " or ".join(map(sheet.describe, sorted(choices)))
    raise sheet.error(f"the objective could be {either}; {_NAME_IT}", sheet.header_line)


def _has_coordinates(names: list[str]) -> bool:
    """Whether x and y stand side by side, so that y may be a variable."""
    return "x" in names and "y" in names and abs(names.index("x") - names.index("y")) == 1


def _named_variables(names: list[str], columns: list[int], target: int, count: int | None) -> list[int]:
    """These columns, but for durations and further results that follow the objective."""
    before = [column for column in columns if column < target]
    if not before or count == len(columns):
        return columns
    if count == len(before):
        return before
    logged = (
        (_DURATION,) if names[target] == "y" and _has_coordinates(names) else (_DURATION, _RESULT, OBJECTIVE)
    )
    return [c for c in columns if c < target or not any(pattern.fullmatch(names[c]) for pattern in logged)]


def _without_counter(sheet: Sheet, variables: list[int], count: int | None) -> list[int]:
    """A first column that counts upwards is an index or a variable, and only `count` can say which."""
    if not variables:
        raise sheet.error(_TOO_FEW, sheet.header_line or sheet.lines[0])
    if len(variables) in (1, count) or not counts_rows(sheet.rough_numbers(variables[0])):
        return variables
    if count is None:
        raise sheet.error(
            f"{sheet.describe(variables[0])} could be an index or a variable; "
            "give the table a header that calls it 'index', or calls the variables x1, x2...",
            sheet.lines[0],
        )
    return variables[1:]


def _is_label(sheet: Sheet, column: int, name: str) -> bool:
    """Whether a column only identifies or annotates the rows."""
    if NUMBERED.fullmatch(name) or OBJECTIVE.fullmatch(name):
        return False
    if _NOTE.fullmatch(name):
        return True
    if len(sheet) and not sheet.has_numbers(column):
        return column == 0 or bool(_INDEX.fullmatch(name) or _TEXT_NOTE.fullmatch(name))
    if _INDEX.fullmatch(name):
        values = sheet.rough_numbers(column)
        return bool(((values >= 0) & (values == values.round())).all())
    return bool(_COUNTER.fullmatch(name)) and counts_rows(sheet.rough_numbers(column))
