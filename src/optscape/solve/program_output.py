"""Finds the objective's value in what a program prints."""

import math
import re
from collections.abc import Sequence
from enum import IntEnum

from optscape.core.errors import InputError

#: The name that stands for the last line, whatever that calls its number.
LAST = "last"
QUOTED_LINES = 5

# Fortran writes 1.5D+03.
_NUMBER = r"[+-]?(?:(?:\d+\.?\d*|\.\d+)(?:[ed][+-]?\d+)?|inf(?:inity)?|nan)"
_VALUE_LINE = re.compile(rf"(?:([^\s=:]+)\s*[=:]\s*)?({_NUMBER})", re.IGNORECASE)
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
    name : str, optional
        The name that the program prints before the value, or "last". By default the value is the last line,
        and it is an error if another line is as likely to be meant.

    Examples
    --------
    >>> OutputReader().read("iter: 17\\ncost = 2.5D-01", [])
    0.25
    >>> OutputReader("drag").read("drag: 3\\nlift: 9", [])
    3.0
    """

    def __init__(self, name: str | None = None) -> None:
        self._name = name
        self._names_accepted: set[str] = set()

    def read(self, output: str, x: Sequence[float]) -> float:
        """The value for the point x."""
        lines = [line.strip() for line in output.splitlines() if line.strip()] or [""]
        quoted = " | ".join(lines[-QUOTED_LINES:])
        if self._name and self._name != LAST:
            named = rf"{re.escape(self._name)}[\"']?\s*[=:\s]\s*({_NUMBER})(?!\w|[.,:]\d)"
            for start in (r"^[ \t]*", r"(?<!\w)"):  # "cost = 1" goes before "best cost = 2".
                if found := re.findall(start + named, output, re.IGNORECASE | re.MULTILINE):
                    return _number(found[-1])
            raise NoValue(f"it printed no '{self._name} = NUMBER', but {quoted!r}")
        if not (last := _VALUE_LINE.fullmatch(lines[-1])):
            if _VECTOR.fullmatch(lines[-1]):
                raise InputError(
                    f"the command must print one number, with a decimal point, but printed {lines[-1]!r}"
                )
            raise NoValue(
                f"its last line is not NUMBER or NAME = NUMBER, and there is no --value NAME: {quoted!r}"
            )
        name, value = last[1] or "", _number(last[2])
        if self._name or not _has_rival(name, value, lines[:-1], x):
            self._names_accepted.add(name)
            return value
        if self._names_accepted and not any(earlier in output for earlier in self._names_accepted if earlier):
            raise NoValue(f"its output ended before the value: {quoted!r}")
        raise InputError(
            f"it is unclear which number the command means to be minimised, in {quoted!r}. Pass --value NAME "
            f"for the one that follows that name, or --value {LAST} for the last line"
        )


def _has_rival(name: str, value: float, earlier: list[str], x: Sequence[float]) -> bool:
    """Whether something in the earlier lines may be the objective, and not the last line's number."""
    role = _role(name)
    if role is Role.DIAGNOSTIC:
        return name.isdigit() or any(re.search(r"\d", line) for line in earlier)
    alone = {line[1] or "": _number(line[2]) for line in map(_VALUE_LINE.fullmatch, earlier) if line}
    named = {other: _number(number) for other, number in _NAMED_NUMBER.findall("\n".join(earlier))}
    for other, number in (alone | named).items():
        if other == name or math.isclose(number, value, rel_tol=1e-3):
            continue
        if not name:  # A bare number is the result, unless a line says that another one is.
            rival = other.lower() in ("cost", "objective") and math.isfinite(value)
        elif role is Role.UNKNOWN is _role(other):
            echo = any(math.isclose(number, variable, rel_tol=1e-2, abs_tol=1e-6) for variable in x)
            rival = other in alone and not echo and (value.is_integer() or not number.is_integer())
        else:
            rival = _role(other) > role
        if rival:
            return True
    return False


def _role(name: str) -> Role:
    words = set(re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name.partition("(")[0]))
    roles = (role for role, known in _WORDS.items() if {word.lower() for word in words} & set(known.split()))
    return next(roles, Role.DIAGNOSTIC if name.isdigit() else Role.UNKNOWN)


def _number(text: str) -> float:
    return float(text.lower().replace("d", "e"))
