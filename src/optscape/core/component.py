"""The base of everything that a YAML file can name."""

import re
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from optscape.core.errors import InputError
from optscape.core.isolation import isolate_overrides

T = TypeVar("T")


def listed(value: Any) -> Any:
    """Return one value as a list of it, a span such as "1-5" as its numbers, and anything else as it is."""
    if isinstance(value, str) and (span := re.fullmatch(r"(\d{1,7})-(\d{1,7})", value)):
        return range(int(span[1]), int(span[2]) + 1)
    return [value] if isinstance(value, str | int | float) else value


def _sorted_set(values: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(sorted(set(values)))


#: A non-empty list whose order and repeats mean nothing. One value, or a span such as 1-5, will do.
SetOf = Annotated[
    tuple[T, ...], Field(min_length=1, fail_fast=True), BeforeValidator(listed), AfterValidator(_sorted_set)
]


class Component(BaseModel):
    """Frozen, checked settings plus the behaviour that they configure.

    Planning builds every component of a study, so a module that defines one keeps its heavy
    imports (torch, numba, scipy, scikit-learn) inside the methods that use them.

    Parameters
    ----------
    **settings
        A value for each annotated field of the subclass. A bad key or value raises an `InputError`.

    Examples
    --------
    >>> class Walk(Component):
    ...     steps: int = 10
    >>> Walk().replace(steps="3")
    Walk(steps=3)
    """

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        isolate_overrides(cls)

    def __init__(self, /, **settings: Any) -> None:
        try:
            super().__init__(**settings)
        except ValidationError as error:
            raise InputError(self._explain(error.errors()[0])) from None

    def replace(self, **settings: Any) -> Self:
        """Return a copy with other settings, checked like the original."""
        return type(self)(**dict(self) | settings)

    def files(self) -> tuple[Path, ...]:
        """What it reads besides the modules that it imports. A change in one reruns its jobs."""
        return ()

    def modules(self) -> tuple[str, ...]:
        """Return the modules that its settings name, and that it imports when it is used."""
        return ()

    @classmethod
    def _explain(cls, fault: Any) -> str:
        key = ".".join(part for part in fault["loc"] if isinstance(part, str))
        if fault["type"] == "extra_forbidden":
            return f"unknown key '{key}'; valid keys: {', '.join(cls.model_fields) or 'none'}"
        # Planning fills a required setting that nobody gave with None.
        if fault["type"] == "missing" or (key and fault["input"] is None and fault["type"] != "value_error"):
            choices = fault.get("ctx", {}).get("expected")
            return f"'{key}' needs a value" + (f": {choices}" if choices else "")
        reason = fault["msg"].removeprefix("Value error, ")
        return f"{key}={fault['input']!r}: {reason}" if key else reason
