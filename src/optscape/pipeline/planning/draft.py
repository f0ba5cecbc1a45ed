"""A method's configuration while overrides are applied to it."""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from optscape.core.errors import InputError
from optscape.pipeline.planning.catalog import SLOTS, Catalog
from optscape.pipeline.planning.overrides import Overrides, show

SCALES = ("smoke", "laptop", "paper")
_PLAIN_SCALED = re.compile(r"\$\{scaled:[^${}]*\}")

OmegaConf.register_new_resolver(
    "scaled", lambda *sizes, _root_: sizes[SCALES.index(_root_.scale.sizes)], replace=True
)


@dataclass
class Draft:
    tree: dict[str, Any]
    #: The overrides that it has taken, and which of those were sweeps.
    applied: dict[str, Any] = field(default_factory=dict)
    swept: list[str] = field(default_factory=list)

    def expanded(self, overrides: Overrides, catalog: Catalog) -> list["Draft"]:
        """One draft per point of the sweeps. A key that a draft lacks leaves it as it is."""
        drafts = [self]
        # Shallow keys first: a group's file has to be chosen before its keys are set.
        for key in sorted(overrides, key=lambda key: key.count(".")):
            drafts = [new for draft in drafts for new in draft._set(key, overrides[key], catalog)]
        return drafts

    def siblings(self, key: str) -> list[str]:
        """The keys that exist where `key` stops matching."""
        node, prefix = self.tree, ""
        for part in key.split(".")[:-1]:
            if not isinstance(node.get(part), dict):
                break
            node, prefix = node[part], f"{prefix}{part}."
        return [prefix + name for name in node if name != "_target_"]

    def resolved(self, scale: Mapping[str, Any]) -> dict[str, Any]:
        tree = _sized(self.tree, scale["sizes"])
        return _interpolated(tree, scale) if "${" in str(tree) else tree

    def _set(self, key: str, values: list[Any], catalog: Catalog) -> Iterator["Draft"]:
        if key not in self.siblings(key):
            yield self
            return
        *parents, last = key.split(".")
        for value in values:
            node = tree = deepcopy(self.tree)
            for parent in parents:
                node = node[parent]
            node[last] = catalog.fill(key, value) if key in SLOTS else value
            # A setting that is given is no longer searched for.
            if isinstance(node.get("search"), dict):
                node["search"] = {
                    name: tried for name, tried in node["search"].items() if name != last
                } or None
            yield Draft(tree, self.applied | {key: value}, self.swept + [key] * (len(values) > 1))


def label(overrides: Mapping[str, Any]) -> str:
    """A suffix for a name, such as `[lr=0.01]`."""
    ends = [key.rpartition(".")[2] for key in overrides]
    names = [end if ends.count(end) == 1 else key for key, end in zip(overrides, ends, strict=True)]
    parts = [f"{name}={show(value)}" for name, value in zip(names, overrides.values(), strict=True)]
    return f"[{','.join(parts)}]" if parts else ""


def flattened(tree: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in tree.items():
        flat |= flattened(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat


def _interpolated(tree: dict[str, Any], scale: Mapping[str, Any]) -> dict[str, Any]:
    try:
        resolved: Any = OmegaConf.to_container(OmegaConf.create(tree | {"scale": scale}), resolve=True)
    except OmegaConfBaseException as error:
        raise InputError(f"{error.full_key}: {str(error).splitlines()[0]}") from None
    del resolved["scale"]
    return resolved


def _sized(value: Any, sizes: str) -> Any:
    """With each plain `${scaled:...}` resolved. Methods share them, and OmegaConf takes 3 ms for each."""
    if isinstance(value, dict):
        return {key: _sized(part, sizes) for key, part in value.items()}
    return _size(value, sizes) if isinstance(value, str) and _PLAIN_SCALED.fullmatch(value) else value


@cache
def _size(text: str, sizes: str) -> Any:
    return _interpolated({text[2:-1]: text}, {"sizes": sizes}).popitem()[1]
