"""The base of everything that a YAML file can name."""

from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from optscape.core.errors import InputError

T = TypeVar("T")


def _sorted_set(values: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(sorted(set(values)))


#: A non-empty list whose order and repeats mean nothing.
SetOf = Annotated[tuple[T, ...], Field(min_length=1), AfterValidator(_sorted_set)]


class Component(BaseModel):
    """Frozen, checked settings plus the behaviour that they configure.

    Planning builds every component of a study, so a module that defines one keeps its heavy
    imports (torch, numba, scipy, scikit-learn) inside the methods that use them.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    def __init__(self, /, **settings: Any) -> None:
        try:
            super().__init__(**settings)
        except ValidationError as error:
            raise InputError(self._explain(error.errors()[0])) from None

    @classmethod
    def _explain(cls, fault: Any) -> str:
        key = ".".join(part for part in fault["loc"] if isinstance(part, str))
        if fault["type"] == "extra_forbidden":
            return f"unknown key '{key}'; valid keys: {', '.join(cls.model_fields) or 'none'}"
        if fault["type"] == "missing":
            return f"'{key}' needs a value"
        reason = fault["msg"].removeprefix("Value error, ")
        return f"{key}={fault['input']!r}: {reason}" if key else reason
