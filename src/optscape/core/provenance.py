"""All that decides what a component computes, as far as that is known before it runs."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.fingerprint import digest, fingerprint, library_version, source_file, user_files
from optscape.core.foreign import Foreign
from optscape.core.names import some
from optscape.core.targets import components, describe

_AGAIN = "run the same command again"


def code(modules: frozenset[str], used: frozenset[str]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The parts of an origin and its checks that concern code. The arguments are those of `fingerprint`."""
    sources, libraries = fingerprint(modules, used)
    # Bytes are far quicker to check than a normal form.
    checks: dict[str, Any] = {"source_bytes": {module: _bytes_digest(module) for module in sources}}
    return {"sources": sources, "libraries": libraries}, checks | {
        "user_files": list(map(str, user_files(sources).values()))
    }


def of(component: Component, identify: Callable[..., Any] = code) -> tuple[dict[str, Any], dict[str, Any]]:
    """Describe a component and those within it. `identify` is `code`, which a caller may cache.

    Returns
    -------
    origin
        The settings, the code, and the digests of the declared files. Equal origins give equal results.
    checks
        What `verify` and `optscape.core.reads.recording` need besides. None of it decides a result.
    """
    parts = list(components(component))
    foreign = [p for p in parts if isinstance(p, Foreign) or not type(p).__module__.startswith("optscape.")]
    strings = {*map(_class_path, foreign), *_strings(describe(foreign))}
    modules = frozenset(module for part in parts for module in (type(part).__module__, *part.modules()))
    origin, checks = identify(
        modules, frozenset({*map(_class_path, parts), *(s for s in strings if "." in s)})
    )
    files = [digest(path) for part in parts for path in part.files()]
    return origin | {"config": describe(component), "files": files}, checks | {"strings": sorted(strings)}


def verify(component: Component, origin: Mapping[str, Any], checks: Mapping[str, Any]) -> None:
    """Raise an `InputError` if the code or a declared file has changed since `of` described them."""
    for library, planned in origin["libraries"].items():
        if (found := library_version(library)) != planned:
            raise InputError(f"the run was planned with {library} {planned}, but this job finds {found}")
    if any(_bytes_digest(module) != planned for module, planned in checks["source_bytes"].items()):
        sources = of(component)[0]["sources"]
        for module, planned in origin["sources"].items():
            if sources.get(module) != planned:
                raise InputError(f"{module} was edited after the run was planned: {_AGAIN}")
    paths = [path for part in components(component) for path in part.files()]
    if [digest(path) if path.is_file() else None for path in paths] != origin["files"]:
        names = some(list(map(str, paths)), 3)
        raise InputError(f"a file was edited after the run was planned ({names}): {_AGAIN}")


def _bytes_digest(module: str) -> str | None:
    return digest(path) if (path := source_file(module)) else None


def _class_path(part: Component) -> str:
    return f"{type(part).__module__}.{type(part).__qualname__}"


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)
