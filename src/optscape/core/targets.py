"""Components to plain data and back. In plain data, `_target_` names the class."""

import dataclasses
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.startup import exit_in_full


def resolve(target: str) -> Any:
    module, _, name = target.rpartition(".")
    if not module.startswith("optscape."):
        exit_in_full()
    try:
        return getattr(import_module(module), name)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(f"cannot import _target_ '{target}': {error}") from error


def name_of(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


def build(data: Any, path: str = "", find: Callable[[str], Any] = resolve) -> Any:
    """`path` is where the data stands in the configuration, for messages."""
    if not isinstance(data, dict):
        return data
    parts = {key: build(value, f"{path}.{key}".lstrip("."), find) for key, value in data.items()}
    if "_target_" not in parts:
        return parts
    try:
        return find(parts.pop("_target_"))(**parts)
    except InputError as error:
        raise InputError(f"{path}: {error}" if path else str(error)) from None


def describe(value: Any) -> Any:
    """The inverse of `build`. Values have their checked types, so `0` and `0.0` come out the same."""
    if type(value) in (int, float, str, bool):
        return value
    if isinstance(value, Component):
        return {"_target_": name_of(type(value)), **describe(dict(value))}
    if dataclasses.is_dataclass(value):
        return describe(vars(value))
    if isinstance(value, dict):
        return {key: describe(part) for key, part in value.items()}
    return [describe(part) for part in value] if isinstance(value, list | tuple) else value


def components(value: Any) -> Iterator[Component]:
    """A component and all those within it."""
    if isinstance(value, Component):
        yield value
    if isinstance(value, Component | dict):
        for part in dict(value).values():
            yield from components(part)
