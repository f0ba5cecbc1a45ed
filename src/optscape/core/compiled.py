"""Compile a function with numba, and keep its machine code on disk."""

import hashlib
import sys
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, overload

import numba
from numba.core import event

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


class _Notice(event.Listener):
    """Tells a user at a terminal, once, why the first call takes seconds."""

    given = False

    def on_start(self, compiling: Any) -> None:
        ours = str(compiling.data["dispatcher"].py_func.__module__).startswith("optscape.")
        if ours and not self.given and sys.stderr and sys.stderr.isatty():
            self.given = True
            print("optscape is compiling for this processor, once after installing.", file=sys.stderr)

    def on_end(self, compiling: Any) -> None:
        pass


event.register("numba:compile", _Notice())
