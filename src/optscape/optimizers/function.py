"""A plain Python function as a problem."""

import reprlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.outcome import Outcome
from optscape.core.problem import OutcomeProblem
from optscape.core.space import checked_bounds


class FunctionProblem(OutcomeProblem):
    """A problem that calls a plain function for each point.

    Parameters
    ----------
    function : callable
        Takes one point (D,), and returns a number for each objective, or an `Outcome`.
    bounds : array_like of shape (D, 2)
        A (low, high) pair for each variable.
    objectives : int, optional
        How many numbers the function returns, if that is not what the class declares.
    """

    def __init__(self, function: Callable[[Floats], Any], bounds: ArrayLike, objectives: int = 0) -> None:
        self.function = function
        self.bounds = checked_bounds(bounds)
        self.objectives = objectives or self.objectives

    def outcome(self, x: Floats) -> Outcome:
        answer = self.function(x.copy())  # It may write to its argument.
        if self.objectives == 1:
            return Outcome.of(answer)
        with suppress(InputError):
            outcome = answer if isinstance(answer, Outcome) else Outcome(answer)
            if np.size(outcome.value) == self.objectives:
                return outcome
        count = "two" if self.objectives == 2 else self.objectives
        raise InputError(f"the function must return {count} numbers, but returned {reprlib.repr(answer)}")
