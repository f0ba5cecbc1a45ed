"""A plain Python function as a problem."""

import math
import reprlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.problem import Problem
from optscape.core.space import checked_bounds


class FunctionProblem(Problem):
    """A problem that calls a plain function for each point.

    Parameters
    ----------
    function : callable
        Takes one point (D,), and returns a number for each objective.
    bounds : array_like of shape (D, 2)
        A (low, high) pair for each variable.
    objectives : int, optional
        How many numbers the function returns, if that is not what the class declares.
    """

    def __init__(self, function: Callable[[Floats], Any], bounds: ArrayLike, objectives: int = 0) -> None:
        self.function = function
        self.bounds = checked_bounds(bounds)
        self.objectives = objectives or self.objectives

    def evaluate(self, x: Floats) -> Floats:
        return np.array([self.evaluate_point(point) for point in x])

    def evaluate_point(self, x: Floats) -> Any:
        answer = self.function(x.copy())  # It may write to its argument.
        if self.objectives == 1:
            return one_number(answer)
        with suppress(InputError):
            if len(values := numbers(answer)) == self.objectives:
                return np.array(values)
        count = "two" if self.objectives == 2 else self.objectives
        raise InputError(f"the function must return {count} numbers, but returned {reprlib.repr(answer)}")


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
