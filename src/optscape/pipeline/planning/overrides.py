"""Reads `key=value` overrides in Hydra's grammar, in which commas sweep."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.errors import HydraException

from optscape.core.catalog import is_text
from optscape.core.errors import InputError

_PARSER = OverridesParser.create()
# An override within Snakemake's `set`: spaces part them, except within quotes and brackets.
_OVERRIDE = re.compile(r"""(?:'[^']*'|"[^"]*"|\[[^\]]*\]|\([^)]*\)|\{[^}]*\}|\S)+""")
# A bare word that is a whole value or item. The alternatives before it skip what has a grammar of its own.
_BARE_WORD = re.compile(r"""'[^']*'|"[^"]*"|\\.|\{.*\}|\(.*\)|([=,\[]\s*)([\w.+-]+)(?=\s*(?:[,\]]|$))""")


class Value(NamedTuple):
    """One value of an override. Whether `1.10` is a number or text depends on the setting that takes it."""

    parsed: Any
    #: The same value, with each of its words as it was typed.
    text: Any

    def as_one_of(self, types: list[Any]) -> Any:
        """Return the text for a setting of these types if it takes text, and otherwise the parsed value."""
        takes_parsed = self.parsed is None or (isinstance(self.parsed, bool) and bool in types)
        return self.text if is_text(types) and not takes_parsed else self.parsed


#: Each key's values: one, or those of a sweep.
Overrides = dict[str, list[Value]]


def parse(texts: Iterable[str]) -> Overrides:
    """Parse overrides. The last one for a key wins.

    >>> parse(["name=1.10", "optimizer.f=0.7,1e-1"])  # doctest: +NORMALIZE_WHITESPACE
    {'name': [Value(parsed=1.1, text='1.10')],
     'probe.optimizer.f': [Value(parsed=0.7, text='0.7'), Value(parsed=0.1, text='1e-1')]}
    """
    overrides: Overrides = {}
    for text in map(str, texts):
        key, values = _parse(text)
        _, words = _parse(_BARE_WORD.sub(lambda m: f"{m[1]}'{m[2]}'" if m[2] else m[0], text))
        overrides[re.sub(r"^optimizer\b", "probe.optimizer", key)] = list(map(Value, values, words))
    return overrides


def from_snakemake(config: Mapping[str, Any], typed: Iterable[str] = ()) -> list[str]:
    """Return the overrides in Snakemake's `config`, which cannot take dotted keys from the command line.

    `typed` holds the words after `--config`, from which Snakemake has made numbers where it could.

    >>> from_snakemake({"name": 1.1, "methods": ["a", "b"], "set": "a.b=[1, 2] c.d='x y'"}, ["name=1.10"])
    ['name=1.10', 'methods=[a,b]', 'a.b=[1, 2]', "c.d='x y'"]
    """
    numbers = {key: text for key, _, text in (word.partition("=") for word in typed)}
    plain = [
        f"{key}={numbers.get(key, value) if isinstance(value, int | float) else show(value)}"
        for key, value in config.items()
        if key not in ("overrides", "set") and value is not None
    ]
    return [*config.get("overrides", []), *plain, *_OVERRIDE.findall(str(config.get("set", "")))]


def show(value: Any) -> str:
    """Write a value as one would type it."""
    if isinstance(value, list | tuple):
        return f"[{','.join(map(show, value))}]"
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


@cache
def _parse(text: str) -> tuple[str, list[Any]]:
    try:
        [parsed] = _PARSER.parse_overrides([text])
        sweep = list(parsed.sweep_string_iterator()) if parsed.is_sweep_override() else None
        points = [parsed] if sweep is None else _PARSER.parse_overrides([f"key={value}" for value in sweep])
    except HydraException:
        raise InputError(
            f"cannot read '{text}': write key=value, key=[a,b] for a list or key=a,b for a sweep, and "
            "put quotes around a value with spaces or accents"
        ) from None
    if parsed.is_delete() or not points:
        raise InputError(f"'{text}' leaves the key without a value")
    return parsed.key_or_group, [point.value() for point in points]
