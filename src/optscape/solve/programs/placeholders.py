"""Puts the variables' values where a command or a template has `{name}` or `${name}`."""

import codecs
import json
import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from optscape.core.errors import InputError
from optscape.core.space import Choice

_SHELLS = ("sh", "bash", "dash", "zsh", "ksh", "csh", "tcsh", "fish")


def as_written(value: Any) -> str:
    """A value as a program gets it. A real number has all its digits."""
    return value if isinstance(value, str) else json.dumps(value)


def filled(text: bytes, values: Mapping[str, Any]) -> bytes:
    """Replace each placeholder once, so a value is never searched for others. Other braces stay as they are.

    >>> filled(b"R1 {r} ${r} ${unknown} {{kind}}", {"r": 1e-5, "kind": "{r}"})
    b'R1 1e-05 1e-05 ${unknown} {{r}}'
    """
    code = _encoding(text)
    return _pattern(values, code).sub(
        lambda found: as_written(values[found[1].decode(code)]).encode(code), text
    )


def names_in(text: bytes, names: Iterable[str]) -> set[str]:
    """The variables for which the text has a placeholder."""
    code = _encoding(text)
    return {name.decode(code) for name in _pattern(names, code).findall(text)}


def refuse_choices_as_code(words: Sequence[str], variables: Mapping[str, Any]) -> None:
    """Refuse a command that hands a shell a script into which a choice would be written as code."""
    shell = next((k for k, word in enumerate(words) if Path(word).name in _SHELLS), len(words))
    flags = [k for k in range(shell + 1, len(words) - 1) if re.fullmatch(r"-[a-z]*c[a-z]*", words[k])]
    for name in names_in(words[flags[0] + 1].encode(), variables) if flags else ():
        options = variables[name].options if isinstance(variables[name], Choice) else ()
        for option in (text for text in map(as_written, options) if shlex.quote(text) != text):
            raise InputError(
                f"the shell would read the choice {option!r} as code. Pass it as an argument instead, as in "
                f"""sh -c 'program "$1"' sh {{{name}}}"""
            )


def _encoding(text: bytes) -> str:
    """UTF-16, as Windows programs save it, or else UTF-8, which has ASCII in common with the other kinds."""
    if text.startswith(codecs.BOM_UTF16_LE) or text[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if text.startswith(codecs.BOM_UTF16_BE) else "utf-8"


def _pattern(names: Iterable[str], encoding: str) -> re.Pattern[bytes]:
    dollar, left, right, *spelled = (re.escape(text.encode(encoding)) for text in (*"${}", *names))
    return re.compile(b"(?:%b)?%b(%b)%b" % (dollar, left, b"|".join(spelled) or b"(?!)", right))
