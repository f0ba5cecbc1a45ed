"""Reads objectives, constraints and residuals from a program's output: JSON, a pattern or named lines."""

import functools
import json
import math
import operator
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.outcome import Outcome
from optscape.solve.programs.text_output import (
    LAST,
    NoValue,
    OutputReader,
    last_list,
    named_numbers,
    numbers_in,
    without_lines_of,
)

#: The keys that hold the objectives, where the user has named none.
VALUE_KEYS = ("value", "objective", "objectives", "cost", "loss", "fun", "f")
VECTOR_KEYS = ("constraints", "equalities", "residuals")
#: Only so many of the last lines that start with a brace are tried as the start of a JSON object.
MOST_JSON_STARTS = 1000


class Limit(NamedTuple):
    """A constraint on a number of the output, such as `stress <= 250`."""

    name: str
    relation: str
    bound: float

    @classmethod
    def parse(cls, text: str) -> "Limit":
        """Read NAME<=BOUND, NAME>=BOUND or NAME==BOUND. A name alone stands for NAME<=0."""
        name, *rest = re.split(r"\s*([<>=]=?)\s*", text.strip(), maxsplit=1)
        with suppress(ValueError):
            if name and math.isfinite(bound := float(rest[1]) if rest else 0.0):
                return cls(name, rest[0][0] if rest else "<", bound)
        raise InputError(f"--constraint '{text}' should be like stress<=250, gain>=20 or balance==0")


class Readout:
    """Reads what the function returns from each call's output.

    Parameters
    ----------
    values, residuals : sequence of str
        The names of the objectives, or of the residuals. In JSON, `a.b` is the key b within a.
    limits : sequence of str
        Constraints, as `Limit` reads them.
    patterns : sequence of str
        Regular expressions, whose named groups take the place of JSON's keys. An unnamed group is the value.
    objectives : int
        How many objectives there are. If they have fewer names, they come as a list.

    Examples
    --------
    >>> Readout().read('meshing...\\n{"value": 3, "constraints": [-1]}', [])
    Outcome(value=3.0, constraints=array([-1.]))
    >>> Readout(["mass"], limits=["stress<=250"]).read("mass = 12\\nstress = 260 MPa", [])
    Outcome(value=12.0, constraints=array([10.]))
    >>> Readout(patterns=[r"drag of (\\S+) N"]).read("a drag of 0.5 N", [])
    Outcome(value=0.5)
    """

    def __init__(
        self,
        values: Sequence[str] = (),
        residuals: Sequence[str] = (),
        limits: Sequence[str] = (),
        patterns: Sequence[str] = (),
        objectives: int = 1,
    ) -> None:
        if values and residuals:
            raise InputError(
                "give --value or --residuals, but not both: the value is the residuals' sum of squares"
            )
        self._values, self._residuals, self._limits = values, residuals, [*map(Limit.parse, limits)]
        self._patterns, self._text = [*map(_compiled, patterns)], OutputReader(last=LAST in values)
        self._listed = objectives > max(1, len(values))

    def read(self, output: str, x: Sequence[float]) -> Outcome:
        """The outcome for the point x. `NoValue` is raised if a part of it is missing."""
        fields = self._matched(output) if self._patterns else _json_object(output, self._values)
        parts = {
            key: [self._find(name, fields, output) for name in fields if name.lower() == key]
            for key in VECTOR_KEYS
        }
        for name, relation, bound in self._limits:
            excess = self._find(name, fields, output) - bound
            parts["equalities" if relation == "=" else "constraints"].append(
                -excess if relation == ">" else excess
            )
        if self._values or self._residuals:
            parts["residuals"] = [self._find(name, fields, output) for name in self._residuals]
        vectors = {key: np.concatenate(found) for key, found in parts.items() if found}
        if "residuals" in vectors and (self._residuals or {*map(str.lower, fields)}.isdisjoint(VALUE_KEYS)):
            return Outcome(None, **vectors)
        vectors.pop("residuals", None)
        if LAST in self._values or not (names := self._values or self._value_keys(fields)):
            rest = without_lines_of([limit.name for limit in self._limits], output)
            return Outcome((self._listed and last_list(rest)) or self._text.read(rest, x), **vectors)
        return Outcome(np.concatenate([self._find(name, fields, output) for name in names]), **vectors)

    def _matched(self, output: str) -> dict[str, Any]:
        """Each group's text: that of its last match, or for residuals that of all its matches."""
        fields = {}
        for pattern in self._patterns:
            if not (matches := list(pattern.finditer(output))):
                raise NoValue(f"its output does not match the pattern {pattern.pattern!r}")
            for name, group in (pattern.groupindex or {"value": 1}).items():
                texts = [match[group] for match in matches if match[group] is not None]
                fields[name] = " ".join(texts if name in ("residuals", *self._residuals) else texts[-1:])
        return fields

    def _value_keys(self, fields: dict[str, Any]) -> list[str]:
        limited = {limit.name for limit in self._limits}
        others = [key for key in fields if key.lower() not in VECTOR_KEYS and key not in limited]
        # A program that reports an error in JSON has failed, and is not ambiguous.
        numeric = [key for key in others if self._patterns or not isinstance(fields[key], str | bool | None)]
        if len(keys := [key for key in others if key.lower() in VALUE_KEYS] or numeric) > 1:
            raise InputError(
                f"it is unclear which of {', '.join(keys)} is to be minimised: pass --value NAME"
            )
        return keys

    def _find(self, name: str, fields: dict[str, Any], output: str) -> Floats:
        try:
            found: Any = (
                fields[name]
                if name in fields
                else functools.reduce(operator.getitem, name.split("."), fields)
            )
        except (LookupError, TypeError):
            if name in self._residuals:
                return np.concatenate(named_numbers(name, output, lists=True))
            return np.array(named_numbers(name, output, lists=self._listed and name in self._values)[-1])
        with suppress(InputError):
            numbers = Outcome(0.0, numbers_in(found) if isinstance(found, str) else found).constraints
            if numbers is not None or (name.lower() in VECTOR_KEYS and found in ([], {})):
                return np.empty(0) if numbers is None else numbers
        raise NoValue(f"its '{name}' is {found!r}, which is not a number")


def _compiled(text: str) -> re.Pattern[str]:
    try:
        pattern = re.compile(text, re.MULTILINE)
    except re.error as error:
        raise InputError(f"--pattern '{text}': {error}") from None
    if not pattern.groupindex and pattern.groups != 1:
        raise InputError(
            f"--pattern '{text}' needs one (group) around the value, or (?P<name>groups) with names"
        )
    return pattern


def _json_object(output: str, values: Sequence[str]) -> dict[str, Any]:
    """The JSON object in which the output ends, if it does. It starts a line, and may take several.

    Text that does not mention the `values` may follow one that has them, lest its constraints be overlooked.
    """
    if (text := output.rstrip()).endswith("}") or values:
        starts = [found.end() for found in re.finditer(r"^[ \t]*(?=\{)", text, re.MULTILINE)]
        followed: dict[str, Any] = {}
        for start in reversed(starts[-MOST_JSON_STARTS:]):
            with suppress(ValueError):
                fields, end = json.JSONDecoder().raw_decode(text, start)
                if end == len(text):
                    return fields
                if not followed and {*map(str.lower, fields)} & {*VECTOR_KEYS}:
                    keys = [name if name in fields else name.partition(".")[0] for name in values]
                    if keys and all(key in fields and text.find(key, end) < 0 for key in keys):
                        followed = fields
        return followed
    return {}
