"""The practical problems of CEC 2011 (Das and Suganthan, 2010), computed by minionpy."""

from importlib.util import find_spec
from typing import Literal, Self

import numpy as np
from pydantic import model_validator

from optscape.core.arrays import Floats
from optscape.core.component import SetOf
from optscape.core.problem import Problem
from optscape.problems.cec import minion
from optscape.problems.fixed import FixedDimensions

# Problem 4 is left out. Its value is a sum over the steps of MATLAB's ode45, which no other code takes.
SIZES = {
    1: 6,  # frequency-modulated sound
    2: 30,  # Lennard-Jones cluster
    3: 1,  # catalyst blend
    5: 30,  # Tersoff potential, Si(B)
    6: 30,  # Tersoff potential, Si(C)
    7: 20,  # radar polyphase code
    8: 7,  # transmission network expansion
    9: 126,  # transmission pricing
    10: 12,  # circular antenna array
    11: 120,  # 11 and 12: dynamic economic dispatch
    12: 240,
    13: 6,  # 13 to 17: static economic dispatch
    14: 13,
    15: 15,
    16: 40,
    17: 140,
    18: 96,  # 18 to 20: hydrothermal scheduling
    19: 96,
    20: 96,
    21: 26,  # the spacecraft Messenger
    22: 22,  # the spacecraft Cassini
}
# The organisers' code states these bounds. minionpy's reach down to -0.6, where the model means nothing.
CATALYST_BOUNDS = 0.6, 0.9
# A perfect fit, and the least energy that is known for ten atoms.
OPTIMA = {1: 0.0, 2: -28.422532}


class Cec2011Problem(Problem):
    """One problem of CEC 2011. Constraints are part of its value, as penalties."""

    def __init__(self, function: int) -> None:
        self._number = function
        self.bounds = np.array([CATALYST_BOUNDS]) if function == 3 else minion.bounds(function)
        self.optimum = OPTIMA.get(function)

    def evaluate(self, x: Floats) -> Floats:
        return minion.values(self._number, x)


class Cec2011(FixedDimensions):
    """21 of the 22 problems of CEC 2011, `suite=cec2011`. Each has its own dimension and box.

    Only problems 1 and 2 have an `optimum`, so a study of the others needs a measure that does without,
    such as `performance=relative`.

    Parameters
    ----------
    functions : int or list of int
        From 1 to 22, except 4. The default is all of them.
    dimensions : int or list of int, optional
        Keeps only the problems of these dimensions.

    Examples
    --------
    >>> Cec2011(dimensions="6-12").functions
    (1, 8, 10, 13)
    """

    benchmark_name = "cec2011"
    sizes = SIZES
    # In minionpy, these two have the same value at every point.
    twins = ((18, 20),)

    instances: SetOf[Literal[1]] = (1,)

    @model_validator(mode="after")
    def _can_be_computed(self) -> Self:
        if not find_spec("minionpy"):
            raise ValueError("CEC 2011 is computed by minionpy, which is not installed: pip install minionpy")
        return self

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        return Cec2011Problem(function)
