"""Compile a function with numba, and keep its machine code on disk."""

import ast
import hashlib
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, overload

import numba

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
    """A hash of a module's source, and of all that it imports from its own top-level package."""
    package = module.partition(".")[0]
    digests: dict[str, bytes] = {}
    pending = [module]
    while pending:
        name = pending.pop()
        # What a kernel refers to is imported before the kernel is defined, so it is in sys.modules.
        file = getattr(sys.modules.get(name), "__file__", None)
        if file and name not in digests and name.partition(".")[0] == package:
            digests[name], imports = _scan(file, sys.modules[name].__package__ or "")
            pending += imports
    return hashlib.blake2b(b"".join(sorted(digests.values())), digest_size=6).hexdigest()


@cache
def _scan(file: str, package: str) -> tuple[bytes, list[str]]:
    """A file's hash, and every name that its top-level imports could mean as a module."""
    source = Path(file).read_bytes()
    imports = []
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import):
            imports += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            anchor = package.rsplit(".", node.level - 1)[0] if node.level else None
            base = ".".join(filter(None, (anchor, node.module)))
            imports += [base, *(f"{base}.{alias.name}" for alias in node.names)]
    return hashlib.blake2b(source).digest(), imports
