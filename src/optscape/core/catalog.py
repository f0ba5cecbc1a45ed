"""Looks up the components that ship in conf/, by group and name. It needs neither Hydra nor OmegaConf."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from inspect import isabstract
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_args, get_origin

import yaml

from optscape.core.bundle import BUNDLE
from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.targets import describe, name_of, resolve

#: The folders of conf/ that hold components. Each is named after the base class of its components.
GROUPS = ("suite", "optimizer", "performance", "probe", "representation", "model", "split")
# Deeper nesting than this comes from a file that names itself.
_MAX_NESTING = 12


class Slot(NamedTuple):
    """A setting that holds one component, or a mapping of names to components."""

    kind: type[Component]
    many: bool = False

    @property
    def group(self) -> str:
        """The folder of conf/ whose files can fill it, or "" if there is none."""
        return next((name for base in self.kind.__mro__ if (name := base.__name__.lower()) in GROUPS), "")


class ShippedCatalog:
    """The YAML files that ship with optscape.

    Examples
    --------
    A setting whose type is a component, or a mapping of components, can be given by name:

    >>> live = ShippedCatalog().component("performance", "live", solvers=["de", "pso"])
    >>> list(live["solvers"]), live["solvers"]["de"]["strategy"]
    (['de', 'pso'], 'best/2/bin')
    """

    #: The conf/ folders, of which the first to have a file wins.
    folders: tuple[Path, ...] = (BUNDLE / "conf",)

    def files(self, group: str) -> dict[str, Path]:
        """Return a group's files by name."""
        found = {path.stem: path for conf in self.folders[::-1] for path in (conf / group).glob("*.yaml")}
        return dict(sorted(found.items()))

    def file(self, group: str, name: Any) -> Path:
        """Return the file of this name, or raise an `InputError` that lists the valid names."""
        if not (path := self.files(group).get(str(name))):
            raise InputError(f"unknown {group} '{name}'; valid choices: {', '.join(self.files(group))}")
        return path

    def read(self, *paths: Path) -> list[dict[str, Any]]:
        """Return the keys and values of each file."""
        return [yaml.safe_load(path.read_bytes()) for path in paths]

    def component(self, group: str, name: str, /, **settings: Any) -> dict[str, Any]:
        """Return all the settings of a named component, as `core.targets.build` takes them."""
        return self.completed(self._read_components(self.file(group, name))[0] | settings, group)

    def components(self, group: str, names: Iterable[str]) -> list[dict[str, Any]]:
        """Return `component` for each of these names, reading their files at once."""
        files = self._read_components(*(self.file(group, name) for name in names))
        return [self.completed(file, group) for file in files]

    def completed(self, settings: Mapping[str, Any], group: str = "", depth: int = 0) -> dict[str, Any]:
        """Add the defaults of a component's class, and replace the names in its slots by their settings."""
        target = settings["_target_"]
        if depth > _MAX_NESTING:
            raise InputError(f"{target} is nested within itself: a file of conf/{group} names itself")
        whole = {"_target_": target} | self._defaults(group, target) | dict(settings)
        # YAML has made 1.1 of 1.10 by now, which as a path or a name would be another one.
        for key in (key for key, value in whole.items() if isinstance(value, float)):
            if is_text(declared_types(resolve(target), key)):
                raise InputError(f"{group}.{key} is text, but its file has the number {whole[key]}: quote it")
        places = list(_places(whole, slots(resolve(target))))
        named = [(node, key, slot) for node, key, slot in places if _is_name(node[key], slot)]
        files = self._read_components(*(self.file(slot.group, node[key]) for node, key, slot in named))
        for (node, key, _), file in zip(named, files, strict=True):
            node[key] = file
        for node, key, slot in places:
            if isinstance(part := node[key], dict):
                node[key] = self.completed({"_target_": name_of(slot.kind)} | part, slot.group, depth + 1)
        return whole

    def _read_components(self, *paths: Path) -> list[dict[str, Any]]:
        for path, settings in zip(paths, files := self.read(*paths), strict=True):
            if "_target_" not in settings:
                raise InputError(f"{path} has no _target_")
        return files

    def _defaults(self, group: str, target: str) -> dict[str, Any]:
        return defaults(resolve(target))


def defaults(kind: type[Component]) -> dict[str, Any]:
    """Return every key of a component with its default, or with None where it has no default."""
    return {
        key: None if field.is_required() else describe(field.get_default(call_default_factory=True))
        for key, field in kind.model_fields.items()
    }


def declared_types(kind: Any, key: str) -> list[Any]:
    """Return the types in the annotation of a component's setting or a function's argument, flattened."""
    if field := getattr(kind, "model_fields", {}).get(key):
        return _flattened(field.annotation)
    return _flattened(getattr(kind, "__annotations__", {}).get(key))


@cache
def slots(kind: Any) -> dict[str, Slot]:
    """Return the settings of a class that hold components, by key."""
    types = {key: declared_types(kind, key) for key in getattr(kind, "model_fields", ())}
    return {
        key: Slot(part, Mapping in types[key])
        for key in types
        for part in types[key]
        if is_component(part) and list not in types[key] and tuple not in types[key]
    }


def is_text(types: list[Any]) -> bool:
    """Return whether a setting of these types takes text and no number."""
    return (str in types or Path in types) and not (int in types or float in types)


def is_component(kind: Any) -> bool:
    """Return whether this is a subclass of `Component`."""
    return isinstance(kind, type) and issubclass(kind, Component)


def _flattened(annotation: Any) -> list[Any]:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin in (dict, Mapping) and parts:
        return [Mapping, *_flattened(parts[1])]
    inner = parts[:1] if origin is Annotated else parts
    return [origin or annotation, *(leaf for part in inner for leaf in _flattened(part))]


def _places(settings: dict[str, Any], own: dict[str, Slot]) -> Iterator[tuple[dict[str, Any], str, Slot]]:
    """The mapping and key that hold each inner component. A list of names becomes such a mapping."""
    for key, slot in own.items():
        if (value := settings[key]) is not None and slot.many:
            names = map(str, value if isinstance(value, list | tuple) else [value])
            settings[key] = dict(value) if isinstance(value, Mapping) else {name: name for name in names}
            yield from ((settings[key], name, slot) for name in settings[key])
        elif value is not None:
            yield settings, key, slot


def _is_name(value: Any, slot: Slot) -> bool:
    described = isinstance(value, dict) and ("_target_" in value or not isabstract(slot.kind))
    return bool(slot.group) and not (described or isinstance(value, Component))
