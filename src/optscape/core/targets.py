"""Converts components to plain data and back. In plain data, the key `_target_` names the class.

A class of optscape's is named by its group and name, such as `model/mlp`, and any other by its import path.
`stored_names.toml` lists those names, and the paths and keys of older files, which are migrated here.
"""

import dataclasses
import sys
import tomllib
from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.startup import exit_in_full

_TABLES = tomllib.loads(Path(__file__).with_name("stored_names.toml").read_text(encoding="utf-8"))
_STORED_NAMES = {path: name for name, path in _TABLES["shipped"].items()}


def import_path(target: str) -> str:
    """Return the present import path of a class, from its stored name or from any path that it has had.

    >>> import_path("model/knn"), import_path("my_models.Logistic")
    ('optscape.models.knn.Knn', 'my_models.Logistic')
    """
    target = _TABLES["moved"].get(str(target), str(target))
    return str(_TABLES["shipped"].get(target, target))


def present_key(target: str, key: str) -> str:
    """Return the key that a setting of this class has now, given the key that an older file uses."""
    return str(_TABLES["renamed"].get(_STORED_NAMES.get(import_path(target)), {}).get(key, key))


def resolve(target: str) -> Any:
    """Import the class or function that a `_target_` names."""
    module, _, name = import_path(target).rpartition(".")
    if not module.startswith("optscape."):
        exit_in_full()
    try:
        return getattr(import_module(module), name)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(f"cannot import _target_ '{target}': {error}") from error


def use_project(folder: Path) -> None:
    """Let the modules in the user's folder be imported."""
    if str(folder.resolve()) not in sys.path:
        sys.path.append(str(folder.resolve()))


def name_of(kind: type) -> str:
    """Return the name under which files store a class."""
    path = f"{kind.__module__}.{kind.__qualname__}"
    return str(_STORED_NAMES.get(path, path))


def build(data: Any, path: str = "", find: Callable[[str], Any] = resolve) -> Any:
    """Make the components that plain data describes.

    Parameters
    ----------
    data
        Each dict that has a `_target_` becomes a component. Anything else stays as it is.
    path
        The dotted key of `data` in the configuration, with which error messages begin.
    find
        Gives the class for a `_target_`.
    """
    if not isinstance(data, dict):
        return data
    parts = {key: build(value, f"{path}.{key}".lstrip("."), find) for key, value in data.items()}
    if (target := parts.pop("_target_", None)) is None:
        return parts
    try:
        return find(target)(**{present_key(target, key): value for key, value in parts.items()})
    except InputError as error:
        raise InputError(f"{path}: {error}" if path else str(error)) from None


def describe(value: Any, declared: Any = None) -> Any:
    """Return the plain data from which `build` makes this value.

    Settings have their checked types, so `0` and `0.0` come out the same. A component whose class is exactly
    the `declared` type of its field needs no `_target_`.
    """
    if type(value) in (int, float, str, bool):
        return value
    if isinstance(value, Component):
        kind = type(value)
        settings = {key: describe(part, kind.model_fields[key].annotation) for key, part in value}
        return settings if kind is declared else {"_target_": name_of(kind), **settings}
    if dataclasses.is_dataclass(value):
        return describe(vars(value))
    if isinstance(value, Mapping):
        return {key: describe(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [describe(part) for part in value]
    return str(value) if isinstance(value, Path) else value


def components(value: Any) -> Iterator[Component]:
    """Yield a component and all the components within it."""
    if isinstance(value, Component):
        yield value
    if isinstance(value, Component | dict):
        for part in dict(value).values():
            yield from components(part)
