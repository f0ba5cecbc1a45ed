"""All that decides what a component computes, as far as that is known before it runs."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import zip_longest
from pathlib import Path
from typing import Any

from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.foreign import Foreign
from optscape.core.provenance import fingerprint
from optscape.core.targets import components, describe, import_path, resolve

# Environment variables that say where or for whom a job runs. They differ between runs of one study.
_INCIDENTAL = re.compile(
    r"_|PATH|HOME|(OLD)?PWD|USER|LOGNAME|HOST(NAME)?|TE?MP(DIR)?|TERM|COLUMNS|DISPLAY|\w+_NUM_THREADS"
    r"|(SLURM|PBS|LSB|CUDA|XDG|SSH|OPTSCAPE)_\w+|\w*(TOKEN|KEY|SECRET|PASSWORD)"
)

Description = tuple[dict[str, Any], dict[str, Any]]


def code(modules: frozenset[str], used: frozenset[str], settings: frozenset[str]) -> Description:
    """The parts of an origin and its checks that concern code. The first two arguments are `fingerprint`'s.

    `settings` are the strings in the settings of the user's components.
    """
    sources, libraries = fingerprint.fingerprint(modules, used)
    files = fingerprint.user_files(sources)
    identifiers, strings = fingerprint.mentions(files, settings)
    strings |= settings
    if "optscape" in sources:  # Its functions, and the components that they name, are imported on first use.
        named = (import_path(f"{group}/{text}") for group in ("optimizer", "suite") for text in strings)
        modules |= {path.rpartition(".")[0] for path in named if path.startswith("optscape.")}
        modules |= {module for name, module in resolve("optscape._MODULE_OF").items() if name in identifiers}
        sources, libraries = fingerprint.fingerprint(modules, used)
    pattern = r"\w+" if identifiers & {"environ", "getenv"} else r"\$\{?(\w+)"
    names = sorted(os.environ.keys() & re.findall(pattern, " ".join(strings)))
    variables = {n: fingerprint.short_digest(os.environ[n]) for n in names if not _INCIDENTAL.fullmatch(n)}
    return {"sources": sources, "libraries": libraries, "variables": variables}, {
        # Bytes are far quicker to check than a normal form.
        "source_bytes": _digests(sources, files),
        # A job cannot look these up, since the import path may need a plug-in to extend it first.
        "user_files": list(map(str, files)),
        "settings": sorted(settings | {f"${name}" for name in variables}),
    }


def of(component: Component, identify: Callable[..., Description] = code) -> Description:
    """Describe a component and those within it. `identify` is `code`, which a caller may cache.

    Returns
    -------
    origin
        The settings, the code, and the digests of the declared files and of the environment variables that
        a user's code names. Equal origins give equal results.
    checks
        What `verify` and `reads.recording` need besides. None of it decides a result.
    """
    parts = list(components(component))
    foreign = [p for p in parts if isinstance(p, Foreign) or not type(p).__module__.startswith("optscape.")]
    settings = frozenset(_strings(describe(foreign)))
    modules = frozenset(module for part in parts for module in (type(part).__module__, *part.modules()))
    classes = frozenset(f"{type(part).__module__}.{type(part).__qualname__}" for part in parts)
    origin, checks = identify(modules, classes | settings, settings)
    files = [fingerprint.digest(path) for part in parts for path in part.files()]
    return origin | {"config": describe(component), "files": files}, checks


def verify(component: Component, origin: Mapping[str, Any], checks: Mapping[str, Any]) -> None:
    """Raise an `InputError` if the code or a declared file has changed since `of` described them."""
    for library, planned in origin["libraries"].items():
        if (found := fingerprint.library_version(library)) != planned:
            raise InputError(f"the run was planned with {library} {planned}, but this job finds {found}")
    paths = [path for part in components(component) for path in part.files()]
    edited = [path for path, planned in zip_longest(paths, origin["files"]) if _digest(path) != planned]
    if not edited and _digests(origin["sources"], checks["user_files"]) != checks["source_bytes"]:
        edited = sorted(dict(origin["sources"].items() - of(component)[0]["sources"].items()))
    if edited:
        raise InputError(
            f"{edited[0] or 'a file'} was edited after the run was planned: run the same command again"
        )


def _digests(modules: Iterable[str], user_files: Iterable[Path | str]) -> list[str | None]:
    own = (fingerprint.source_file(module) for module in modules if module.startswith("optscape."))
    return [*map(_digest, own), *map(_digest, map(Path, user_files))]


def _digest(path: Path | None) -> str | None:
    return fingerprint.digest(path) if path and path.is_file() else None


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)
