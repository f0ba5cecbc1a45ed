"""Finds the objective's value in what a program prints."""

import math
import re
from collections.abc import Collection, Sequence
from enum import IntEnum
from itertools import product

from optscape.core.errors import InputError
from optscape.solve.penalties import is_penalty

#: The name that stands for the last line, whatever that calls its number.
LAST = "last"
QUOTED_LINES = 5
#: A number that stays the same over so many first calls is suspected of being no objective.
IDLE_CALLS = 5

# Fortran writes 1.5D+03, and has no room for the letter in 1.5+103.
_NUMBER = r"[+-]?(?:\d*\.\d+[+-][123]\d\d|(?:\d+(?:\.\d*)?|\.\d+)(?:[ed][+-]?\d+)?|inf(?:inity)?|nan)"
# What Fortran and Microsoft's C print in place of a number. An earlier one of that name must not pass for it.
_OVERFLOW = r"\*{3,}|[+-]?1\.#\w+"
# Outside brackets a comma needs a space, or it may be a decimal mark.
_LIST = (
    rf"[\[(]\s*{_NUMBER}(?:[\s,;]+{_NUMBER})*[\s,]*[\])]|{_NUMBER}(?:(?:[,;]?[ \t]+|;){_NUMBER})+(?=[ \t]*$)"
)
# A line of JSON that has broken off is no value.
_VALUE_LINE = re.compile(rf"(?!{{)(?:([^\s=:]+)\s*[=:]\s*)?({_NUMBER})", re.IGNORECASE)
_NAMED_NUMBER = re.compile(rf"([^\s=:,;]+)\s*[=:]\s*({_NUMBER})(?!\w)", re.IGNORECASE)
_VECTOR = re.compile(rf"\[?\s*{_NUMBER}(?:[\s,;]+{_NUMBER})+\s*\]?", re.IGNORECASE)


class Role(IntEnum):
    """What a name says of its number. The higher the role, the likelier that number is the objective."""

    DIAGNOSTIC = 0
    UNKNOWN = 1
    RESULT = 2
    OBJECTIVE = 3


_WORDS = {
    Role.DIAGNOSTIC: "elapsed time runtime walltime wall cpu real user sys duration took seconds secs sec ms "
    "date iter iters iteration iterations niter nit step steps epoch epochs evals evaluations nfev calls "
    "count memory mem rss mb threads cores seed pid status exit code rc warnings errors progress version "
    "residual done finished converged run trial job id",
    Role.OBJECTIVE: "cost objective obj loss fitness f fx fun fval",
    Role.RESULT: "y value result score output",
}


class NoValue(Exception):
    """The output holds no value. That is a failure of one call, and the run goes on."""


class OutputReader:
    """Reads the value from each call's output.

    Parameters
    ----------
    last : bool
        Take the last line's number, whatever its name. By default it is an error if another line is as
        likely to be meant.

    Examples
    --------
    >>> OutputReader().read("iter: 17\\ncost = 2.5D-01", [])
    0.25
    """

    def __init__(self, last: bool = False) -> None:
        self._last = last
        self._roles: set[Role] = set()
        self._first_calls: list[tuple[float, tuple[float, ...]]] = []

    def read(self, output: str, x: Sequence[float]) -> float:
        """The value for the point x."""
        lines, quoted = _lines(output), _quoted(output)
        if not (last := _VALUE_LINE.fullmatch(lines[-1])):
            if _VECTOR.fullmatch(lines[-1]) and not self._roles:
                raise InputError(
                    f"the command must print one number, with a decimal point, but printed {lines[-1]!r}. "
                    "If those are several objectives, give their number as --objectives"
                )
            raise NoValue(
                f"its last line is not NUMBER or NAME = NUMBER, and there is no --value NAME: {quoted!r}"
            )
        name, value = last[1] or "", _number(last[2])
        if self._last or not math.isfinite(value):
            return value
        if (role := _role(name)) is Role.DIAGNOSTIC and self._roles - {role}:
            raise NoValue(f"its output ended before the value: {quoted!r}")
        self._roles.add(role)
        broke_off_before = Role.DIAGNOSTIC in self._roles and len(self._roles) > 1
        if (
            broke_off_before
            or _has_rival(name, value, lines[:-1], x)
            or self._is_idle(role, value, lines[:-1], x)
        ):
            raise InputError(
                f"it is unclear which number the command means to be minimised, in {quoted!r}. Pass --value "
                f"NAME for the one that follows that name, or --value {LAST} for the last line"
            )
        return value

    def _is_idle(self, role: Role, value: float, earlier: list[str], x: Sequence[float]) -> bool:
        """Whether the last number has stayed the same over the first calls, while another one has varied."""
        if role <= Role.UNKNOWN and not is_penalty(value) and len(self._first_calls) < IDLE_CALLS:
            lines = (line for line in earlier if _role(line) is not Role.DIAGNOSTIC)
            others = map(_number, re.findall(rf"(?<![\w.]){_NUMBER}(?!\w)", "\n".join(lines), re.IGNORECASE))
            self._first_calls.append((value, tuple(number for number in others if not _is_echo(number, x))))
            values, rest = map(set, zip(*self._first_calls, strict=True))
            return len(self._first_calls) == IDLE_CALLS and len(values) == 1 and len(rest) > 2
        return False


def named_numbers(name: str, output: str, lists: bool = False) -> list[list[float]]:
    """What follows a name, each time that the output has it: a number or, with `lists`, any list of them.

    >>> named_numbers("drag", "drag: 3\\nlift: 9\\nmean drag = 4")
    [[3.0]]
    """
    # A row of numbers on the next line belongs to a table, of which the name heads the last column.
    gap = rf"[\"']?(?:\s*[=:]\s*(?=({_OVERFLOW})?)|[ \t]+|\s+(?={_NUMBER}[ \t]*$))"
    numbers = rf"(?(1)\1|({f'{_LIST}|' if lists else ''}{_NUMBER}(?!\w|[.,:]\d)))"
    # "cost = 1" goes before "best cost = 2", and for the name T, "T = 1" goes before "t = 2".
    for start, case in product((r"^[ \t]*", r"(?<!\w)"), ("-i", "i")):
        named = rf"{start}(?{case}:{re.escape(name)}){gap}{numbers}"
        if found := re.findall(named, output, re.IGNORECASE | re.MULTILINE):
            return [[math.nan] if overflow else _listed(text) for overflow, text in found]
    raise NoValue(f"it printed no '{name} = NUMBER', but {_quoted(output)!r}")


def last_list(output: str) -> list[float] | None:
    """The list of numbers that the last line holds, with or without a name. None if it holds none."""
    found = re.fullmatch(rf"(?:[^\s=:]+\s*[=:]\s*)?({_LIST})", _lines(output)[-1], re.IGNORECASE)
    return _listed(found[1]) if found else None


def without_lines_of(names: Collection[str], output: str) -> str:
    """The output but for the lines that start with these names, unless those are all that it has."""
    named = rf"^[ \t]*(?:{'|'.join(map(re.escape, names))})[ \t]*[=: \t].*"
    rest = re.sub(named, "", output, flags=re.MULTILINE) if names else output
    return rest if rest.strip() else output


def numbers_in(text: str) -> list[float] | None:
    """The numbers of a text that holds nothing else. A comma needs a space, or it may be a decimal mark."""
    words = re.split(r"[,;]?\s+|;", text.strip())
    return [*map(_number, words)] if all(re.fullmatch(_NUMBER, w, re.IGNORECASE) for w in words) else None


def _lines(output: str) -> list[str]:
    return [line.strip() for line in output.splitlines() if line.strip()] or [""]


def _quoted(output: str) -> str:
    return " | ".join(_lines(output[-1000:])[-QUOTED_LINES:])


def _has_rival(name: str, value: float, earlier: list[str], x: Sequence[float]) -> bool:
    """Whether something in the earlier lines may be the objective, and not the last line's number."""
    role = _role(name)
    if role is Role.DIAGNOSTIC:
        return name.isdigit() or any(re.search(r"\d", line) for line in earlier)
    alone = [(line[1] or "", _number(line[2])) for line in map(_VALUE_LINE.fullmatch, earlier) if line]
    named = {other: _number(number) for other, number in _NAMED_NUMBER.findall("\n".join(earlier))}
    for other, number in (dict(alone) | named).items():
        if other == name or math.isclose(number, value, rel_tol=1e-3):
            continue
        if not name:  # A bare number is the result, unless one line, and no log of many, says otherwise.
            rival = other.lower() in ("cost", "objective") and [each for each, _ in alone].count(other) == 1
        elif _role(other) is not Role.OBJECTIVE and _is_echo(number, x):
            rival = False
        elif role is Role.UNKNOWN is _role(other):
            rival = other in dict(alone) and (value.is_integer() or not number.is_integer())
        else:
            rival = _role(other) > role
        if rival:
            return True
    return False


def _is_echo(number: float, x: Sequence[float]) -> bool:
    return any(math.isclose(number, variable, rel_tol=1e-2, abs_tol=1e-6) for variable in x)


def _role(name: str) -> Role:
    words = set(re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name.partition("(")[0]))
    roles = (role for role, known in _WORDS.items() if {word.lower() for word in words} & set(known.split()))
    return next(roles, Role.DIAGNOSTIC if name.isdigit() else Role.UNKNOWN)


def _listed(text: str) -> list[float]:
    return [*map(_number, re.findall(_NUMBER, text, re.IGNORECASE))]


def _number(text: str) -> float:
    return float(re.sub(r"d|(?<=\d)(?=[+-])", "e", text.lower()))
