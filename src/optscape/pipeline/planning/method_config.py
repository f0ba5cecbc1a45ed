"""A method's configuration: the files that it names, with overrides applied and sweeps expanded."""

import re
from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy
from functools import cache
from itertools import groupby
from operator import methodcaller
from typing import Any, NamedTuple, get_args

from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from optscape.core.catalog import GROUPS, declared_types, defaults, slots
from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.targets import import_path, name_of, resolve
from optscape.pipeline.planning.catalog import Catalog
from optscape.pipeline.planning.experiment import Experiment, Scale
from optscape.pipeline.planning.overrides import Overrides, Value, show

_depth = methodcaller("count", ".")
SCALES = get_args(Scale.model_fields["sizes"].annotation)
_PLAIN_SCALED = re.compile(r"\$\{scaled:[^${}]*\}")
_COMBINED = "suite/combined"

#: Pairs of a suite's name and a key such as `suite.dimensions`, which does not apply to that suite.
Spared = Collection[tuple[str, str]]

OmegaConf.register_new_resolver(
    "scaled", lambda *sizes, _root_: sizes[SCALES.index(_root_.scale.sizes)], replace=True
)


class MethodConfig(NamedTuple):
    """The settings of one method at one point of its sweeps."""

    name: str
    #: The settings of an `Experiment` as plain data, whose interpolations are still unresolved.
    tree: dict[str, Any]
    #: The overrides that it has taken, and the keys of those that were sweeps.
    applied: dict[str, Any]
    swept: tuple[str, ...] = ()

    @property
    def suites(self) -> dict[str, dict[str, Any]]:
        """The settings of each suite, by the name of its file."""
        suite = self.tree["suite"]
        several = import_path(suite["_target_"]) == import_path(_COMBINED)
        return suite["members"] if several else {show(_suite(self.applied.get("suite"))): suite}

    def parents(self, key: str, spared: Spared = ()) -> list[tuple[dict[str, Any], str]]:
        """Return the deepest mappings along a dotted key, each with the rest of the key.

        There is one, but for `suite.KEY`, which leads into each suite. `suite.NAME.KEY` leads into one.
        """
        group, _, rest = key.partition(".")
        if group != "suite" or not rest:
            return [_deepest(self.tree, key)]
        name, _, own = rest.partition(".")
        if own and name in self.suites:
            return [_deepest(self.suites[name], own)]
        return [_deepest(suite, rest) for name, suite in self.suites.items() if (name, key) not in spared]

    def keys_beside(self, key: str) -> list[str]:
        """Return the keys that exist where `key` stops matching."""
        keys = [key.removesuffix(rest) + name for node, rest in self.parents(key) for name in _keys(node)]
        if key.startswith("suite.") and len(self.suites) > 1:
            keys += [f"suite.{name}.KEY" for name in self.suites]
        return keys

    def overridden(self, key: str, values: list[Value], spared: Spared = ()) -> Iterator["MethodConfig"]:
        """Yield a copy for each value, or this configuration itself if it lacks the key."""

        def places(config: MethodConfig) -> list[tuple[dict[str, Any], str]]:
            return [(node, last) for node, last in config.parents(key, spared) if last in _keys(node)]

        if not places(self):
            yield self
            return
        node, last = places(self)[0]
        kind = resolve(node["_target_"]) if "_target_" in node else None
        types = [str] if last in slots(kind) else declared_types(kind, last)
        # Seeds and splits have columns of their own, so their sweeps stay out of the name.
        swept = (*self.swept, key) if len(values) > 1 and key not in ("seed", "split") else self.swept
        for value in (value.text if key in GROUPS else value.as_one_of(types) for value in values):
            copy = MethodConfig(self.name, deepcopy(self.tree), self.applied | {key: value}, swept)
            for node, last in places(copy):
                node[last] = _suite(value) if key == "suite" else value
                # A setting that is given is no longer searched for.
                if isinstance(search := node.get("search"), dict):
                    node["search"] = {name: tried for name, tried in search.items() if name != last} or None
            yield copy


def _keys(node: dict[str, Any]) -> list[str]:
    return [key for key in node if key != "_target_"]


def _deepest(node: dict[str, Any], key: str) -> tuple[dict[str, Any], str]:
    while "." in key and isinstance(inner := node.get(key.partition(".")[0]), dict):
        node, key = inner, key.partition(".")[2]
    return node, key


def _suite(value: Any) -> Any:
    """A list of names stands for the suite that combines them."""
    if not isinstance(value, list):
        return value
    if not (names := sorted(set(map(show, value)))):
        raise InputError("suite=[] names no suite")
    return {"_target_": _COMBINED, "members": names} if len(names) > 1 else names[0]


def expand(
    name: str, overrides: Overrides, catalog: Catalog, spared: Spared = (), kind: type[Component] = Experiment
) -> list[MethodConfig]:
    """Return a method's configuration at each point of its sweeps, whose values join its name."""
    configs = [MethodConfig(name, {"_target_": name_of(kind), **defaults(kind)}, {})]
    # Level by level, because a component's file has to be chosen and composed before its keys are set.
    for _, keys in groupby(sorted(overrides, key=_depth), key=_depth):
        for key in keys:
            configs = [new for config in configs for new in config.overridden(key, overrides[key], spared)]
        configs = [config._replace(tree=catalog.completed(config.tree)) for config in configs]
    return [c._replace(name=name + label({key: c.applied[key] for key in c.swept})) for c in configs]


def label(overrides: Mapping[str, Any]) -> str:
    """Return a suffix for a name, such as `[lr=0.01]`."""
    ends = [key.rpartition(".")[2] for key in overrides]
    names = [end if ends.count(end) == 1 else key for key, end in zip(overrides, ends, strict=True)]
    parts = [f"{name}={show(value)}" for name, value in zip(names, overrides.values(), strict=True)]
    return f"[{','.join(parts)}]" if parts else ""


def resolved(tree: dict[str, Any], scale: Scale) -> dict[str, Any]:
    """Return settings with their interpolations resolved, such as `${scaled:...}` and `${probe.side}`."""
    tree = _sized(tree, scale)
    return _interpolated(tree, scale) if "${" in str(tree) else tree


def as_typed(text: str) -> str:
    """Return a text with the keys of several suites in the form that overrides take: `suite.NAME.KEY`."""
    return text.replace("suite.members.", "suite.")


def flattened(tree: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Return nested settings by their dotted keys."""
    flat: dict[str, Any] = {}
    for key, value in tree.items():
        inner = as_typed(f"{prefix}{key}.")
        flat |= flattened(value, inner) if isinstance(value, dict) else {f"{prefix}{key}": value}
    return flat


def _interpolated(tree: dict[str, Any], scale: Scale) -> dict[str, Any]:
    try:
        whole: Any = OmegaConf.to_container(OmegaConf.create(tree | {"scale": dict(scale)}), resolve=True)
    except OmegaConfBaseException as error:
        raise InputError(f"{error.full_key}: {str(error).splitlines()[0]}") from None
    return {key: whole[key] for key in tree}


def _sized(value: Any, scale: Scale) -> Any:
    """Resolve each plain `${scaled:...}` just once. Methods share them, and OmegaConf takes 3 ms for each."""
    if isinstance(value, dict):
        return {key: _sized(part, scale) for key, part in value.items()}
    return _size(value, scale) if isinstance(value, str) and _PLAIN_SCALED.fullmatch(value) else value


@cache
def _size(text: str, scale: Scale) -> Any:
    return _interpolated({text[2:-1]: text}, scale).popitem()[1]
