"""The base of the components that wrap a plain function or a third-party class."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from optscape.core.component import Component
from optscape.core.targets import resolve

#: Replaces the key `_target_` inside `arguments`, so that the object is built on use and not when planning.
CALL = "_call_"


class Foreign(Component):
    """A component that wraps a callable which is not itself a component.

    Parameters
    ----------
    call : str
        The callable's full name, such as `my_module.my_function`.
    arguments : dict
        Its keyword arguments. A nested dict with the key `_call_` is replaced by the result of that call.
    """

    call: str
    arguments: dict[str, Any] = {}  # noqa: RUF012

    def bound(self) -> Callable[..., Any]:
        """Import the callable, and return it with its `arguments` bound."""
        return partial(resolve(self.call), **_instantiate(self.arguments))

    def modules(self) -> tuple[str, ...]:
        return tuple(name.rpartition(".")[0] for name in (self.call, *_nested_calls(self.arguments)))


def _instantiate(value: Any) -> Any:
    """Replace every nested `_call_` dict in `value` by the object that it describes."""
    if not isinstance(value, dict):
        return list(map(_instantiate, value)) if isinstance(value, list) else value
    parts = {key: _instantiate(part) for key, part in value.items()}
    return resolve(parts.pop(CALL))(**parts) if CALL in parts else parts


def _nested_calls(value: Any) -> Iterator[str]:
    """Yield the name in every nested `_call_` dict of `value`."""
    if isinstance(value, dict) and CALL in value:
        yield value[CALL]
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _nested_calls(part)
