"""Compile a function with numba, and keep its machine code on disk."""

import hashlib
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, overload

import numba

from optscape.core.fingerprint import fingerprint

F = TypeVar("F", bound=Callable[..., Any])


@overload
def kernel(function: F, /) -> F: ...
@overload
def kernel(**options: Any) -> Callable[[F], F]: ...
def kernel(function: Any = None, /, **options: Any) -> Any:
    """`numba.njit`, cached, without the GIL, and dividing by zero as numpy does.

    Use it bare or with numba's options: `@kernel`, `@kernel(inline="always")`.
    """

    def decorate(function: F) -> F:
        # numba checks only the kernel's own file for changes, though it bakes in callees and constants
        # from other files. It names cache files after __qualname__, so a new suffix means a fresh cache.
        function.__qualname__ += f"_{_fingerprint(function.__module__)}"
        return numba.njit(**{"cache": True, "nogil": True, "error_model": "numpy", **options})(function)

    return decorate if function is None else decorate(function)


@cache
def _fingerprint(module: str) -> str:
    sources, _ = fingerprint([module])
    return hashlib.blake2b(str(sources).encode(), digest_size=6).hexdigest()
