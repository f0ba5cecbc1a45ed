"""`key=value` in Hydra's grammar, where commas sweep."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import QuotedString
from hydra.errors import HydraException

from optscape.core.errors import InputError

#: Each key's values: one, or those of a sweep.
Overrides = dict[str, list[Any]]

_WORD = re.compile(r"""(?:'[^']*'|"[^"]*"|\[[^\]]*\]|\([^)]*\)|\{[^}]*\}|\S)+""")


def parse(texts: Iterable[str]) -> Overrides:
    """
    >>> parse(["model.lr=0.01,1e-3", "suite.dimensions=[2,3]", "optimizer.f=0.7"])
    {'model.lr': [0.01, 0.001], 'suite.dimensions': [[2, 3]], 'probe.optimizer.f': [0.7]}
    """
    parser = OverridesParser.create()
    overrides: Overrides = {}
    for text in texts:
        try:
            [parsed] = parser.parse_overrides([str(text)])
            values = list(parsed.sweep_iterator()) if parsed.is_sweep_override() else [parsed.value()]
        except HydraException:
            raise InputError(
                f"cannot read '{text}': write key=value, key=[a,b] for a list or key=a,b for a sweep, and "
                "put quotes around a value with spaces or accents"
            ) from None
        if parsed.is_delete() or not values:
            raise InputError(f"'{text}' leaves the key without a value")
        key = re.sub(r"^optimizer\b", "probe.optimizer", parsed.key_or_group)
        overrides[key] = [_plain(value) for value in values]
    return overrides


def from_snakemake(config: Mapping[str, Any]) -> list[str]:
    """The overrides in Snakemake's `config`, which cannot take dotted keys from the command line.

    >>> from_snakemake({"model": "mlp,rf", "methods": ["a", "b"], "set": "a.b=[1, 2] c.d='x y'"})
    ['model=mlp,rf', 'methods=[a,b]', 'a.b=[1, 2]', "c.d='x y'"]
    """
    plain = [f"{key}={show(value)}" for key, value in config.items() if key not in ("overrides", "set")]
    return [*config.get("overrides", []), *plain, *_WORD.findall(str(config.get("set", "")))]


def show(value: Any) -> str:
    """A value as one would type it."""
    if isinstance(value, list | tuple):
        return f"[{','.join(map(show, value))}]"
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(part) for part in value]
    if isinstance(value, dict):
        return {key: _plain(part) for key, part in value.items()}
    return value.text if isinstance(value, QuotedString) else value
