"""The code behind a result: the source of the modules that compute it, and their libraries' versions."""

import ast
import hashlib
import sys
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from importlib.util import find_spec, resolve_name
from pathlib import Path

_DISTRIBUTIONS = {"sklearn": "scikit-learn", "cocoex": "coco-experiment", "yaml": "PyYAML", "PIL": "pillow"}
# Plumbing decides no value, so upgrading it reruns nothing.
_PLUMBING = {"h5py", "pydantic", "tqdm", "pooch", "threadpoolctl", "uv"}


def fingerprint(modules: Iterable[str]) -> tuple[dict[str, str], dict[str, str]]:
    """Digests of these modules and all that they import, by name; and versions of the libraries met."""
    sources: dict[str, str] = {}
    libraries: dict[str, str] = {}
    pending = list(modules)
    own = {"optscape", *(module.partition(".")[0] for module in pending)}
    while pending:
        module = pending.pop()
        package = module.partition(".")[0]
        if module in sources or package in sys.stdlib_module_names or package in _PLUMBING:
            continue
        if package not in own and (version := library_version(package)):
            libraries[package] = version
        elif path := source_file(module):
            sources[module] = digest(path)
            pending += _imports(module, path, sources[module])
    return dict(sorted(sources.items())), dict(sorted(libraries.items()))


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digest(path: Path) -> str:
    """`sha256`, remembered while the file's size and time stay the same."""
    status = path.stat()
    return _digest(path, status.st_mtime_ns, status.st_size)


@cache
def source_file(module: str) -> Path | None:
    """Where a module is, without importing it. None for a name within a module."""
    package, *inner = module.split(".")
    spec = find_spec(package)
    if spec is None:
        return None
    if not spec.submodule_search_locations:
        return Path(spec.origin) if spec.origin and not inner else None
    folders = [Path(root, *inner) for root in spec.submodule_search_locations]
    candidates = (path for folder in folders for path in (folder / "__init__.py", folder.with_suffix(".py")))
    return next((path for path in candidates if path.is_file()), None)


@cache
def _digest(path: Path, *_version: int) -> str:
    return sha256(path)


@cache
def _imports(module: str, path: Path, _digest: str) -> list[str]:
    """Every name that the module may import, at the top or within a function."""
    package = module if path.name == "__init__.py" else module.rpartition(".")[0]
    names = []
    for node in ast.walk(ast.parse(path.read_bytes())) if path.suffix == ".py" else ():
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            parent = resolve_name("." * node.level + (node.module or ""), package)
            names += [parent, *(f"{parent}.{alias.name}" for alias in node.names)]
    return names


@cache
def library_version(package: str) -> str | None:
    try:
        return metadata.version(_DISTRIBUTIONS.get(package, package))
    except metadata.PackageNotFoundError:
        return None
