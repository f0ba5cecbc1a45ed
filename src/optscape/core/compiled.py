"""Compile a function with numba, and keep its machine code on disk."""

import gc
import hashlib
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar, overload

import llvmlite.binding
import numba
from numba.core import caching, codegen, config, event, sigutils
from numba.extending import register_jitable

from optscape.core.provenance.fingerprint import fingerprint

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}
#: Without numba's allocator there are no reference counts to compile, and no array expressions.
_WITHOUT_ALLOCATOR = {"_nrt": False, "no_rewrites": True}


@overload
def kernel(function: F, /) -> F: ...
@overload
def kernel(**options: Any) -> Callable[[F], F]: ...
def kernel(function: Any = None, /, **options: Any) -> Any:
    """Compile a function with `numba.njit`, so that it releases the GIL and divides by zero as numpy does.

    Use it as `@kernel`, or with numba's options as `@kernel(inline="always")`. The machine code is cached
    on disk. Where no folder can be written, each process compiles anew.
    """

    def decorate(function: F) -> F:
        # numba names cache files after __qualname__, so each key gets files of its own.
        function.__qualname__ += f"_{_cache_key(function.__module__)}"
        dispatcher: Any = numba.njit(**{"nogil": True, **_OPTIONS, **options})(function)
        with suppress(RuntimeError):  # numba found no folder that it can write
            dispatcher._cache = _SharedCache(function)
        return dispatcher

    return decorate if function is None else decorate(function)


def subroutine(function: F) -> F:
    """Let kernels call a function that makes no arrays. It takes on their `fastmath`.

    It compiles quickly because it gets no wrapper for Python, which runs it uncompiled.
    """
    compilable: F = register_jitable(**_OPTIONS, **_WITHOUT_ALLOCATOR)(function)
    return compilable


def in_place(function: F) -> F:
    """Compile a kernel that fills the arrays that it is given, and makes none.

    That halves the time to compile, so use it wherever a newcomer has to wait. Let Python make the arrays and
    call such kernels one after another, since numba compiles a callee again within each of its callers.
    """
    return kernel(**_WITHOUT_ALLOCATOR)(function)


def summing(function: F) -> F:
    """Compile an `in_place` kernel whose sums may be reordered, and so vectorised. NaN keeps its meaning."""
    return kernel(**_WITHOUT_ALLOCATOR, fastmath={"reassoc", "contract"})(function)


@cache
def _cache_key(module: str) -> str:
    """Return a digest of all that the machine code of a module's kernels depends on.

    numba checks only the kernel's own file for changes, though it compiles in functions and constants from
    other files. It also numbers the files for all processors and versions in one unlocked sequence, so two
    machines that share a folder could be given each other's code.
    """
    sources, _ = fingerprint([module])
    processor = llvmlite.binding.get_host_cpu_name(), codegen.get_host_cpu_features()
    overrides = config.CPU_NAME, config.CPU_FEATURES  # type: ignore[attr-defined]
    key = sources, processor, overrides, numba.__version__
    return hashlib.blake2b(str(key).encode(), digest_size=6).hexdigest()


class _SharedCache(caching.FunctionCache):
    """What `cache=True` gives, made safe for parallel jobs and for a disk that fills up."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        # Two processes that compile for different argument types at once can write to the same file.
        code = super().load_overload(signature, context)
        return code if code and code.signature.args == sigutils.normalize_signature(signature)[0] else None

    def save_overload(self, signature: Any, code: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, code)


class _WhileCompiling(event.Listener):
    """Tells a user at a terminal, once, why the first call takes seconds, and pauses the garbage collector.

    The collector would spend a tenth of that time searching the compiler's objects.
    """

    def __init__(self) -> None:
        self._shown = False
        self._paused_for: object = None

    def on_start(self, compiling: Any) -> None:
        if not str(compiling.data["dispatcher"].py_func.__module__).startswith("optscape."):
            return
        if not self._shown and sys.stderr and sys.stderr.isatty():
            self._shown = True
            print("optscape is compiling for this processor, once after installing.", file=sys.stderr)
        if gc.isenabled():
            self._paused_for = compiling.data
            gc.disable()

    def on_end(self, compiling: Any) -> None:
        if compiling.data is self._paused_for:
            self._paused_for = None
            gc.enable()


event.register("numba:compile", _WhileCompiling())
