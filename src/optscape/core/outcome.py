"""What a function returns: a number, or an `Outcome` with constraints or residuals."""

import math
import reprlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from optscape.core.arrays import Floats
from optscape.core.errors import InputError

#: A constraint counts as satisfied if it is violated by no more than this.
FEASIBILITY = 1e-6


class Outcome:
    """What a function may return in place of a number. One call is one evaluation.

    Parameters
    ----------
    value : float or array_like of shape (m,), optional
        The objective, or for `pareto` each of the objectives.
    constraints : array_like, optional
        The point is feasible where none of these is above zero. They need no scaling.
    equalities : array_like, optional
        The point is feasible where all of these are zero.
    residuals : array_like, optional
        The errors of a fit, in place of `value`, which is then their sum of squares.

    Examples
    --------
    >>> Outcome(residuals=[3, 4]).value
    25.0
    >>> Outcome(1.5, constraints=[-2, 0.25], equalities=-0.5).violation
    0.5
    """

    __slots__ = ("constraints", "equalities", "residuals", "value")

    def __init__(
        self,
        value: Any = None,
        constraints: ArrayLike | None = None,
        equalities: ArrayLike | None = None,
        residuals: ArrayLike | None = None,
    ) -> None:
        self.constraints = _vector("constraints", constraints)
        self.equalities = _vector("equalities", equalities)
        self.residuals = _vector("residuals", residuals)
        if (value is None) == (self.residuals is None):
            raise InputError(
                "an Outcome needs either a value or residuals, whose sum of squares is the value"
            )
        if self.residuals is not None:
            with np.errstate(over="ignore"):
                value = float(self.residuals @ self.residuals)
        values = [float(value)] if isinstance(value, float) else numbers(value)
        self.value: Any = values[0] if len(values) == 1 else np.array(values)

    @classmethod
    def of(cls, returned: Any) -> "Outcome":
        """What a function of one objective returned, which is an `Outcome` or a number."""
        if not isinstance(returned, Outcome):
            return cls(one_number(returned))
        one_number(returned.value)
        return returned

    @property
    def violation(self) -> float:
        """By how much the worst constraint is violated: 0 if none is, and NaN if one is NaN."""
        worst = 0.0 if self.constraints is None else self.constraints.max(initial=0)
        return float(worst if self.equalities is None else np.abs(self.equalities).max(initial=worst))

    def value_if_feasible(self, feasibility: float = FEASIBILITY) -> Any:
        """The value, or infinity in its place if the point is not feasible."""
        return self.value if self.violation <= feasibility else self.value + math.inf

    def __repr__(self) -> str:
        parts = {name: getattr(self, name) for name in ("value", "constraints", "equalities", "residuals")}
        return f"Outcome({', '.join(f'{name}={part!r}' for name, part in parts.items() if part is not None)})"


def _vector(name: str, values: Any) -> Floats | None:
    """A new flat array of the values, or None if there are none."""
    if values is None:
        return None
    if type(values) is np.ndarray and values.dtype == np.float64 and values.size:
        return values.flatten()
    listed = values if type(values) in (list, tuple) else [values]
    if listed and all(isinstance(value, float) for value in listed):  # Masked arrays are slow to make.
        return np.array(listed)
    try:
        if isinstance(values, Mapping):
            values = list(values.values())
        if np.iscomplexobj(array := np.ma.asarray(values.tolist() if hasattr(values, "detach") else values)):
            raise InputError(f"{name} must be real: give the real and imaginary parts one after the other")
        if array.dtype.kind in "bSU":
            raise TypeError
        vector = np.ma.filled(array.astype(np.float64), np.nan).flatten()
    except InputError:
        raise
    except (TypeError, ValueError):
        raise InputError(f"{name} must be numbers, but are {reprlib.repr(values)}") from None
    return vector if len(vector) else None


def one_number(value: Any) -> float:
    """What a function returned, as a float. A masked or missing value becomes NaN, which is a failure.

    >>> one_number(np.array([[2]])), one_number(np.ma.masked), one_number(10**400)
    (2.0, nan, inf)
    """
    if isinstance(value, float):
        return float(value)
    count = len(value) if isinstance(value, list | tuple) else math.prod(getattr(value, "shape", ()))
    if count == 1:
        if isinstance(value, list | tuple):
            return one_number(value[0])
        if np.ma.is_masked(value) or type(value).__name__ == "NAType":
            return math.nan
        # `item` is how numpy, torch, JAX and pandas all give up a value, whatever its type or device.
        number = value.item() if hasattr(value, "item") else value
        with suppress(TypeError, ValueError):
            try:
                if not isinstance(number, str | bytes):
                    return float(number)
            except OverflowError:
                return math.inf
    kind = f"a vector of {count}: " if count > 1 else ""
    raise InputError(f"the function must return one number, but returned {kind}{reprlib.repr(value)}")


def numbers(values: Any) -> list[float]:
    """One value or a sequence of them, each read as by `one_number`."""
    if isinstance(values, np.ndarray):
        values = np.ma.ravel(values)
    several = isinstance(values, Sequence) or getattr(values, "ndim", 0) > 0
    return [one_number(value) for value in (values if several else [values])]
