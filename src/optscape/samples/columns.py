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

_NAME_IT = "name the objective with --objective (in a study, suite.objective)"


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
        # The variables are known, so a column of text cannot be one that was left out by mistake.
        others = [c for c in others if OBJECTIVE.fullmatch(names[c]) or sheet.has_numbers(c)] or others
    if numbers:
        counters = [c for c in others if not _is_outcome(names[c]) and counts_rows(sheet.rough_numbers(c))]
        others = [column for column in others if column not in counters] or others[-1:]
    if objective is None:
        target = _objective(sheet, names, others, None if count is None else count - len(numbers))
    elif (wanted := objective.strip().lower()) in names and wanted not in lowered:
        target = names.index(wanted)
    else:
        target = sheet.named(objective.strip())
    numbers.pop(target, None)
    others = [column for column in others if column != target]
    if not numbers:
        return [*_without_counter(sheet, _named_variables(names, others, target, count), count), target]

    unknown = [column for column in others if not _DURATION.fullmatch(names[column])]
    # In x1, y1, x2, y2, f the y are coordinates too.
    paired = {f"y{number}" for number in numbers.values()} <= {names[column] for column in unknown}
    if count is None and paired and not _ONE_OF_SEVERAL.fullmatch(names[target]):
        count = len(numbers) + len(unknown)
    for further in (unknown, others):
        if further and count == len(numbers) + len(further):
            return [*sorted([*numbers, *further]), target]
    if unknown and objective is None and count != len(numbers):
        cause = f"{sheet.describe(unknown[0])} is neither a numbered variable nor the objective"
        raise sheet.error(f"{cause}; rename it or, to have it ignored, {_NAME_IT}", sheet.header_line)
    return [*sorted(numbers, key=numbers.__getitem__), target]


def counts_rows(values: Floats) -> bool:
    """Whether these are row numbers, perhaps with rows removed or else shuffled."""
    if len(values) < 2 or not float(values[0]).is_integer() or not _are_whole(values):
        return False
    return bool((np.diff(values) > 0).all() or (np.diff(np.sort(values)) == 1).all())


def _are_whole(values: Floats) -> bool:
    return bool((np.isfinite(values) & (values >= 0) & (values == values.round())).all())


def _is_outcome(name: str) -> bool:
    return bool(OBJECTIVE.fullmatch(name) or _RESULT.fullmatch(name))


def _objective(sheet: Sheet, names: list[str], columns: list[int], count: int | None) -> int:
    """Which of these columns is the objective, if `count` of them are variables."""
    if not columns:
        raise sheet.error("no column holds the objective; add one named y", sheet.header_line)
    columns = columns.copy()
    while count is not None and len(columns) > max(count, 0) + 1 and _DURATION.fullmatch(names[columns[-1]]):
        columns.pop()
    choices, last = _possible_objectives(names, columns), columns[-1]
    # If every other column is needed as a variable, the usual order decides.
    in_order = count == len(columns) - 1 and last in choices and names[last] != "y"
    if len(choices) == 1 or (in_order and (_is_outcome(names[last]) or _has_coordinates(names))):
        return max(choices)
    either = " or ".join(map(sheet.describe, sorted(choices)))
    raise sheet.error(f"the objective could be {either}; {_NAME_IT}", sheet.header_line)


def _possible_objectives(names: list[str], columns: list[int]) -> set[int]:
    """The columns that a reader could take for the objective."""
    last = columns[-1]
    before_durations = next((c for c in reversed(columns) if not _DURATION.fullmatch(names[c])), last)
    # In a, b, c, d, e, f the f is one more letter.
    usual = {c for c in columns if OBJECTIVE.fullmatch(names[c]) and not (names[c] == "f" and "e" in names)}
    results = {c for c in columns if _RESULT.fullmatch(names[c])} - usual
    if _ONE_OF_SEVERAL.fullmatch(names[last]):
        usual |= {column for column in columns if _ONE_OF_SEVERAL.fullmatch(names[column])}
    further = [column for column in columns if names[column] not in ("x", "y")]
    if _has_coordinates(names) and further and not (usual := usual.intersection(further)):
        # After x and y, a column named error may hold the error bars of y.
        if before_durations in results and names[before_durations] != "error":
            return {before_durations}
        if _HEIGHT.fullmatch(names[last]):
            return {last}
        # In t, x, y, nothing but y looks like a result.
        if names[last] == "y" and all(len(names[column]) == 1 and names[column] != "z" for column in further):
            return {last}
        return {names.index("y"), *further[-2:]}
    if usual:
        return usual | (results & {before_durations})
    return {last} if last in results else results | {last}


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
    # With x and y as coordinates, a result that was not chosen as the objective is a variable.
    keep_results = names[target] == "y" and _has_coordinates(names)
    after = [c for c in columns if c > target and (keep_results or not _is_outcome(names[c]))]
    return before + [column for column in after if not _DURATION.fullmatch(names[column])]


def _without_counter(sheet: Sheet, variables: list[int], count: int | None) -> list[int]:
    """A first column that counts upwards is an index or a variable, and only `count` can say which."""
    if not variables:
        cause = "a sample needs a column for each variable and one for y"
        raise sheet.error(cause, sheet.header_line or sheet.lines[0])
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
        return _are_whole(sheet.rough_numbers(column))
    return bool(_COUNTER.fullmatch(name)) and counts_rows(sheet.rough_numbers(column))
