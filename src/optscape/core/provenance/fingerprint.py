"""The code behind a result: digests of the modules that compute it, and the versions of their libraries.

A module's digest covers its normal form (see `syntax`), so it changes with what the module
computes and not with its comments or messages. Modules are found and read without being imported.
"""

import hashlib
import json
import sys
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from importlib import metadata
from importlib.util import find_spec, resolve_name
from itertools import chain
from pathlib import Path
from typing import Any

from optscape.core.provenance.syntax import effective, parse, reachable

#: Modules that decide no stored value, so editing or upgrading them reruns nothing. Settings pass through
#: some of them, but the checked settings are hashed themselves.
PLUMBING = {
    *("filelock", "h5py", "pooch", "pydantic", "threadpoolctl", "tqdm", "uv"),
    "optscape.core.atomic",
    "optscape.core.bundle",
    "optscape.core.checkpoints",
    "optscape.core.component",
    "optscape.core.errors",
    "optscape.core.provenance.fingerprint",
    "optscape.core.installation",
    "optscape.core.locks",
    "optscape.core.progress",
    "optscape.core.startup",
    "optscape.core.targets",
    "optscape.pipeline.running",
    "optscape.pipeline.store.job",
    "optscape.training.gpus",
    "optscape.training.leases",
}
_DISTRIBUTIONS = {"sklearn": "scikit-learn", "cocoex": "coco-experiment", "yaml": "PyYAML", "PIL": "pillow"}
# Code that mentions one of these may reach a definition without naming it.
_REFLECTION = {
    *("globals", "locals", "eval", "exec", "modules", "import_module", "__import__", "__name__"),
    *("__subclasses__", "__init_subclass__", "metaclass", "resolve", "locate", "instantiate", "get_method"),
    *("vars", "__globals__", "pickle", "dill", "joblib", "allow_pickle", "read_pickle", "weights_only"),
}


def fingerprint(
    modules: Collection[str], used: Collection[str] = ()
) -> tuple[dict[str, str], dict[str, str]]:
    """Identify these modules and all that they import, at the top or within a function.

    Parameters
    ----------
    modules
        Their full names.
    used
        The full names of the classes and functions that the caller uses. A module that holds some of them,
        and that no other imports, counts without the definitions that they never refer to.

    Returns
    -------
    sources, libraries
        The digest of each module of optscape or of the user, and the version of each installed library.
    """
    sources: dict[str, str] = {}
    libraries: dict[str, str] = {}
    pending = [(module, _names_within(module, used)) for module in modules]
    own = {module.partition(".")[0] for module in modules}
    whole: set[str] = set()
    mentioned: set[str] = set()
    while pending:
        module, entries = pending.pop()
        package = module.partition(".")[0]
        if module in whole or _is_ignored(module):
            continue
        if not entries:
            whole.add(module)
        if package != "optscape" and (version := library_version(package)):
            libraries[package] = version
        if (package in own or package not in libraries) and (path := source_file(module)):
            sources[module], imports, identifiers = _summary(module, path, path.read_bytes(), entries)
            pending += [(name, frozenset()) for name in imports]
            mentioned |= identifiers if package != "optscape" else set()
    if used and mentioned & _REFLECTION:
        return fingerprint(modules)
    if "redirect_stdout" in mentioned:  # What this code prints is a result, not a message.
        sources |= {name: digest(path) for name in sources for path in user_files([name])}
    return dict(sorted(sources.items())), dict(sorted(libraries.items()))


def user_files(modules: Iterable[str]) -> list[Path]:
    """The files of those among these modules that are not optscape's own."""
    return [path for name in modules if name.partition(".")[0] != "optscape" and (path := source_file(name))]


def mentions(files: Iterable[Path], used: Iterable[str] = ()) -> tuple[set[str], set[str]]:
    """The identifiers and strings in these files: in the code that `used` can reach, or else in all."""
    code = [statement for path in files if not is_installed(path) for statement in parse(path.read_bytes())]
    names = {name.rpartition(".")[2] for name in used}
    found = reachable(code, (s for s in code if not names or s.name in (None, *names)))
    return {name for s in found for name in s.identifiers}, {text for s in found for text in s.strings}


def sha256(path: Path) -> str:
    """The digest of a file's bytes."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def short_digest(*content: Any) -> str:
    """A digest of plain data, in 16 hexadecimal digits."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def stamp(path: Path) -> str:
    """A file's size and times, which change whenever its bytes do."""
    status = path.stat()
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def digest(path: Path) -> str:
    """`sha256`, remembered for as long as the file's `stamp` stays the same."""
    return _digest(path, stamp(path))


def code_digest(path: Path) -> str:
    """The digest of one Python file's normal form, and of the versions of the libraries that it imports."""
    own, imports, _ = _summary("", path, path.read_bytes(), frozenset())
    packages = {name.partition(".")[0] for name in imports if not _is_ignored(name)} - {"optscape"}
    return short_digest(own, *map(library_version, sorted(packages)))


@cache
def source_file(module: str) -> Path | None:
    """The file of a module, or None if the name is not a module's."""
    package, *inner = module.split(".")
    if (spec := find_spec(package)) is None:
        return None
    if not spec.submodule_search_locations:
        return Path(spec.origin) if spec.origin and not inner else None
    folders = [Path(root, *inner) for root in spec.submodule_search_locations]
    candidates = (path for folder in folders for path in (folder / "__init__.py", folder.with_suffix(".py")))
    return next((path for path in candidates if path.is_file()), None)


@cache
def library_version(package: str) -> str | None:
    """The version of an installed library. None for source that can be edited, as in an editable install."""
    path, found = source_file(package), metadata.distributions(name=_DISTRIBUTIONS.get(package, package))
    if path and is_installed(path):
        found = chain(found, _distributions_of(package))
    elif path:  # `pip install --target` puts a library elsewhere, with its list of files beside it.
        found = (d for d in found if d.read_text("RECORD") and path.is_relative_to(str(d.locate_file(""))))
    for distribution in found:
        # A package from a folder or a repository is often installed again under the same version.
        files = distribution.read_text("direct_url.json") and distribution.read_text("RECORD")
        return distribution.version + (f"+{short_digest(files)[:8]}" if files else "")
    return None


def is_installed(path: Path) -> bool:
    """Whether a file lies in a folder of installed libraries."""
    return not {"site-packages", "dist-packages"}.isdisjoint(path.parts)


def _distributions_of(package: str) -> Iterator[metadata.Distribution]:
    """Those that provide a package under another name. The search is slow, so it waits until it is needed."""
    yield from map(metadata.distribution, metadata.packages_distributions().get(package, ()))


def _names_within(module: str, names: Iterable[str]) -> frozenset[str]:
    inner = (name.removeprefix(f"{module}.") for name in names if name.startswith(f"{module}."))
    return frozenset(name.partition(".")[0] for name in inner)


@cache
def _is_ignored(module: str) -> bool:
    parent = module.rpartition(".")[0]
    standard = module in sys.stdlib_module_names or module == "__main__"
    return standard or module in PLUMBING or (bool(parent) and _is_ignored(parent))


@cache
def _digest(path: Path, _stamp: str) -> str:
    return sha256(path)


@cache
def _summary(
    module: str, path: Path, source: bytes, entries: frozenset[str]
) -> tuple[str, set[str], set[str]]:
    """A module's digest, the modules that it may import, and the identifiers in it."""
    kept = effective(parse(source), entries)
    package = module if path.name == "__init__.py" else module.rpartition(".")[0]
    imports = set()
    for name in (name for statement in kept for name in statement.imports):
        if len(name) - len(name.lstrip(".")) <= (package.count(".") + 1 if package else 0):
            imports.add(full := resolve_name(name, package))
            if not _is_ignored(full) and not (full.startswith("optscape.") and source_file(full)):
                imports.add(full.rpartition(".")[0])
    if not module.startswith("optscape."):
        imports.add(module.rpartition(".")[0])  # Importing a module runs its package's __init__.py.
    identifiers = set[str]().union(*(statement.identifiers for statement in kept))
    return short_digest(*(statement.text for statement in kept)), imports - {""}, identifiers
