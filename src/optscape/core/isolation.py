"""Keeps plug-ins and optscape from writing into each other's arrays.

A plug-in may change its arguments in place, as in `x -= centre`, or return a buffer that it fills again on
the next call. So each method that it overrides gets copies of the arrays, and its result is copied too.
optscape's own classes do neither, and pay nothing.
"""

import copy
import inspect
from collections.abc import Callable, Generator
from dataclasses import is_dataclass
from functools import wraps
from typing import Any

import numpy as np


def isolate_overrides(cls: type) -> None:
    """Make every public method that `cls` overrides outside optscape work on copies of arrays."""
    interface = {name for base in cls.__mro__ if _is_shipped(base) for name in vars(base) if name[0] != "_"}
    for name in interface:
        owner = next(base for base in cls.__mro__ if name in vars(base))
        method = vars(owner)[name]
        wanted = inspect.isfunction(method) or isinstance(method, staticmethod)
        if wanted and not _is_shipped(owner) and not hasattr(method, "isolated"):
            setattr(cls, name, _isolated(method))


def _isolated(method: Any) -> Callable[..., Any]:
    @wraps(method)
    def call(self: object, /, *args: Any, **kwargs: Any) -> Any:
        for argument in args:
            _protect(argument)
        return _copied(method.__get__(self)(*map(_copied, args), **_copied(kwargs)))

    vars(call)["isolated"] = True
    return call


def _protect(value: Any) -> None:
    """Make read-only the arrays of an object that cannot be copied, such as a problem's bounds."""
    if isinstance(value, np.ndarray):
        return
    for name in getattr(value, "_read_only_for_plugins", ()):
        if isinstance(part := getattr(value, name), np.ndarray):
            part.flags.writeable = False
        else:
            _protect(part)


def _copied(value: Any) -> Any:
    """Return the value with new arrays, at any depth of containers, generators and optscape's records."""
    if isinstance(value, np.ndarray):
        return value.copy(order="K")
    if type(value) is dict:
        return {key: _copied(part) for key, part in value.items()}
    if type(value) in (list, tuple):
        return type(value)(map(_copied, value))
    if isinstance(value, Generator):
        return (_copied(part) for part in value)
    if is_dataclass(value) and _is_shipped(type(value)):
        value = copy.copy(value)
        vars(value).update(_copied(vars(value)))
    return value


def _is_shipped(cls: type) -> bool:
    return cls.__module__.partition(".")[0] == "optscape"
