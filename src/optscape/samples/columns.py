"""Which columns of a sample's table are the variables, and which is the objective."""

import re
from functools import cache

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.sheets.sheet import Sheet

#: The usual names of the objective.
OBJECTIVE = re.compile(r"y|f|fx|fval|fun|fitness|obj|(objective|function|f)?[ _]?value|objective|cost|loss")
#: Names that suggest a result, though a variable may have them too.
_RESULT = re.compile(
    r"(.*[ _])?(loss|cost|energy|error|score|accuracy|result|output|response|reward|yield|target"
    r"|r?mse|mae|residual|misfit|chi2|drag|lift|efficiency|profit)"
)
#: Several objectives, such as f1 and f2.
_ONE_OF_SEVERAL = re.compile(r"(y|f|obj|objective|values?)[ _]?\d+")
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

#: The plain names of some of a table's columns, by their place.
Names = dict[int, str]

_NAME_IT = "name the objective with --objective (in a study, suite.objective)"


@cache
def plain_name(cell: str) -> str:
    """A column's name in lower case, without its unit."""
    return _UNIT.sub("", cell.lower())


def choose_columns(sheet: Sheet, keys: set[int], objective: str | None, count: int | None) -> list[int]:
    """The columns of the variables, then that of the objective.

    `keys` are the columns that tell samples apart, and `count` is the number of variables if it is known.
    """
    lowered = list(map(str.lower, sheet.header))
    if repeated := [cell for cell in sheet.header if cell and lowered.count(cell.lower()) > 1]:
        raise sheet.header_error(f"two columns are named '{repeated[0]}'")
    plain = list(map(plain_name, lowered))
    names = {column: plain[column] if plain else "?" for column in sheet.columns if column not in keys}
    names = {column: name for column, name in names.items() if not _is_label(sheet, column, name)}
    numbers = {column: int(match[1]) for column, name in names.items() if (match := NUMBERED.fullmatch(name))}
    others = {column: name for column, name in names.items() if column not in numbers}
    if numbers or (count and len(names) > count + 1):
        # The variables are known, so a column of text cannot be one that was left out by mistake.
        others = {c: n for c, n in others.items() if OBJECTIVE.fullmatch(n) or sheet.has_numbers(c)} or others
    if numbers and len(others) > 1:
        others = {c: n for c, n in others.items() if _is_outcome(n) or not counts_rows(sheet.values[:, c])}
    if objective is None:
        target = _objective(sheet, others, None if count is None else count - len(numbers))
    elif (wanted := objective.strip().lower()) in plain and wanted not in lowered:
        target = plain.index(wanted)
    else:
        target = sheet.named(objective.strip())
    numbers.pop(target, None)
    if not numbers:
        return [*_without_counter(sheet, _named_variables(others, target, count), count), target]

    others.pop(target, None)
    unknown = [column for column, name in others.items() if not _DURATION.fullmatch(name)]
    # In x1, y1, x2, y2, f the y are coordinates too.
    paired = {f"y{number}" for number in numbers.values()} <= set(others.values())
    if count is None and paired and not _ONE_OF_SEVERAL.fullmatch(plain[target]):
        count = len(numbers) + len(unknown)
    for further in (unknown, list(others)):
        if further and count == len(numbers) + len(further):
            return [*sorted([*numbers, *further]), target]
    if unknown and objective is None and count != len(numbers):
        cause = f"{sheet.describe(unknown[0])} is neither a numbered variable nor the objective"
        raise sheet.header_error(f"{cause}; rename it or, to have it ignored, {_NAME_IT}")
    return [*sorted(numbers, key=numbers.__getitem__), target]


def counts_rows(values: Floats) -> bool:
    """Whether these are row numbers, perhaps with rows removed or else shuffled."""
    if len(values) < 2 or not values[0].is_integer() or not _are_whole(values):
        return False
    return bool((np.diff(values) > 0).all() or (np.diff(np.sort(values)) == 1).all())


def _are_whole(values: Floats) -> bool:
    return bool((np.isfinite(values) & (values >= 0) & (values == values.round())).all())


def _is_outcome(name: str) -> bool:
    return bool(OBJECTIVE.fullmatch(name) or _RESULT.fullmatch(name))


def _matching(pattern: re.Pattern[str], names: Names) -> set[int]:
    return {column for column, name in names.items() if pattern.fullmatch(name)}


def _objective(sheet: Sheet, names: Names, count: int | None) -> int:
    """Which of these columns is the objective, if `count` of them are variables."""
    if not (names := names.copy()):
        raise sheet.header_error("no column holds the objective; add one named y")
    while count is not None and len(names) > max(count, 0) + 1 and _DURATION.fullmatch(names[max(names)]):
        names.popitem()
    choices, last = _possible_objectives(names), max(names)
    # If every other column is needed as a variable, the usual order decides.
    in_order = count == len(names) - 1 and last in choices and names[last] != "y"
    if len(choices) == 1 or (in_order and (_is_outcome(names[last]) or _coordinates(names))):
        return max(choices)
    raise sheet.header_error(f"the objective could be {sheet.describe(*sorted(choices))}; {_NAME_IT}")


def _possible_objectives(names: Names) -> set[int]:
    """The columns that a reader could take for the objective."""
    last = max(names)
    before_durations = max(names.keys() - _matching(_DURATION, names), default=last)
    # In a, b, c, d, e, f the f is one more letter.
    usual = {c for c in _matching(OBJECTIVE, names) if not (names[c] == "f" and "e" in names.values())}
    results = _matching(_RESULT, names) - usual
    if _ONE_OF_SEVERAL.fullmatch(names[last]):
        usual |= _matching(_ONE_OF_SEVERAL, names)
    further = sorted(names.keys() - (xy := _coordinates(names)))
    if further and (y := usual & xy) and not (usual := usual - y):
        # After x and y, a column named error may hold the error bars of y.
        if before_durations in results and names[before_durations] != "error":
            return {before_durations}
        # In t, x, y, nothing but y looks like a result.
        only_y = last in y and all(len(names[column]) == 1 and names[column] != "z" for column in further)
        return {last} if only_y or _HEIGHT.fullmatch(names[last]) else {*y, *further[-2:]}
    if usual:
        return usual | (results & {before_durations})
    return {last} if last in results else results | {last}


def _coordinates(names: Names) -> set[int]:
    """The columns x and y if they stand side by side, so that y may be a variable."""
    xy = {column for column, name in names.items() if name in ("x", "y")}
    return xy if len(xy) == 2 and max(xy) - min(xy) == 1 else set()


def _named_variables(names: Names, target: int, count: int | None) -> list[int]:
    """The other columns, but for durations and further results that follow the objective."""
    before, after = [c for c in names if c < target], [c for c in names if c > target]
    if not before or count == len(before + after):
        return before + after
    # With x and y as coordinates, a result that was not chosen as the objective is a variable.
    after = [c for c in after if target in _coordinates(names) or not _is_outcome(names[c])]
    return before + [c for c in after if count != len(before) and not _DURATION.fullmatch(names[c])]


def _without_counter(sheet: Sheet, variables: list[int], count: int | None) -> list[int]:
    """A first column that counts upwards is an index or a variable, and only `count` can say which."""
    if not variables:
        raise sheet.header_error("a sample needs a column for each variable and one for y")
    if len(variables) in (1, count) or not counts_rows(sheet.values[:, variables[0]]):
        return variables
    if count is None:
        cause = f"{sheet.describe(variables[0])} could be an index or a variable"
        advice = "give the table a header that calls it 'index', or calls the variables x1, x2..."
        raise sheet.error(f"{cause}; {advice}", sheet.lines[0])
    return variables[1:]


def _is_label(sheet: Sheet, column: int, name: str) -> bool:
    """Whether a column only identifies or annotates the rows."""
    if NUMBERED.fullmatch(name) or OBJECTIVE.fullmatch(name):
        return False
    if _NOTE.fullmatch(name):
        return True
    if len(sheet) and not sheet.has_numbers(column):
        return column == sheet.columns[0] or bool(_INDEX.fullmatch(name) or _TEXT_NOTE.fullmatch(name))
    if _INDEX.fullmatch(name):
        return _are_whole(sheet.values[:, column])
    return bool(_COUNTER.fullmatch(name)) and counts_rows(sheet.values[:, column])
