"""Reads named variables from a YAML file."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from optscape.core.errors import InputError
from optscape.core.space import Choice, Integer, Real

_KEYS = ("low", "high", "log", "integer", "options")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = r"[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?"
#: Two numbers as people write a range, such as (0, 5), 0..5, 0:5, 0-5 or 0 to 5.
_RANGE = re.compile(rf"\(?{_NUMBER}\s*(?:[,;:\s–-]|\.\.+|to)\s*{_NUMBER}\)?", re.IGNORECASE)


def read_space(path: Path, as_written: bool = False) -> dict[str, Real | Choice]:
    """Read a file in which each variable is `{low, high, log, integer}`, a list of options, or one value.

    Options are read as in JSON, so `no` and `010` stay text. With `as_written`, so does a number such as
    `1.10` that would be written back in another way.
    """
    try:
        root = yaml.compose(path.read_bytes(), yaml.BaseLoader)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}") from None
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not YAML: {' '.join(str(error).split())}") from None
    if not isinstance(root, yaml.MappingNode) or not root.value:
        raise InputError(f"{path} should have a line for each variable, such as `kp: {{low: 0, high: 5}}`")
    variables = {}
    for key, node in root.value:
        try:
            if not isinstance(key, yaml.ScalarNode) or key.value in variables:
                raise InputError("each variable needs a name of its own")
            variables[key.value] = _variable(node, as_written)
        except InputError as error:
            raise InputError(f"{path}, line {key.start_mark.line + 1}: {error}") from None
    return variables


def option_from(text: str, as_written: bool = False) -> Any:
    """The number, truth value or null that a text spells, or else the text."""
    with suppress(ValueError):
        value = json.loads(text if as_written else {"True": "true", "False": "false"}.get(text, text))
        if not isinstance(value, str | list | dict) and (not as_written or json.dumps(value) == text):
            return value
    return text


def _variable(node: yaml.Node, as_written: bool) -> Real | Choice:
    if isinstance(node, yaml.ScalarNode):
        if not node.value:
            raise InputError("the variable has neither a range nor options")
        if not node.style and (_RANGE.fullmatch(node.value) or "," in node.value):
            raise InputError(
                f"{node.value} would be one fixed text. Write {{low: A, high: B}} for a range, [A, B] for "
                "options, a number with a decimal point, or the text in quotes"
            )
        return Choice(_options([node], as_written))
    if isinstance(node, yaml.SequenceNode):
        pair = _options(node.value, as_written=False)
        if len(pair) == 2 and {*map(type, pair)} in ({float}, {int, float}):
            raise InputError(
                "a list holds options. Write {low: A, high: B} for a range, or {options: [A, B]}"
            )
        return Choice(_options(node.value, as_written))
    settings = {str(key.value).lower(): value for key, value in node.value}
    if settings.keys() - _KEYS or len(settings) < len(node.value):
        raise InputError(
            f"the keys are {', '.join(key.value for key, _ in node.value)}; valid: {', '.join(_KEYS)}"
        )
    if "options" in settings:
        if len(settings) > 1 or not isinstance(settings["options"], yaml.SequenceNode):
            raise InputError("`options` must be a list, and the only key")
        return Choice(_options(settings["options"].value, as_written))
    read: dict[str, Any] = {}
    for key, value in settings.items():
        try:
            read[key] = (
                float(value.value.replace(".inf", "inf")) if key in _KEYS[:2] else _FLAGS[value.value.lower()]
            )
        except (AttributeError, KeyError, ValueError):
            expected = "a number" if key in _KEYS[:2] else "true or false"
            raise InputError(f"`{key}` must be {expected}") from None
    return (Integer if read.pop("integer", False) else Real)(**read)


def _options(nodes: list[yaml.Node], as_written: bool) -> list[Any]:
    if not all(isinstance(node, yaml.ScalarNode) for node in nodes):
        raise InputError("each option must be a single word, number or quoted text")
    return [
        node.value if getattr(node, "style", None) else option_from(node.value, as_written) for node in nodes
    ]
