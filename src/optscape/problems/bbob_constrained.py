"""COCO's suite bbob-constrained: nine BBOB functions, each under six sets of inequalities."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.core.component import SetOf
from optscape.core.outcome import Outcome
from optscape.core.problem import OutcomeProblem, Problem, Suite
from optscape.problems.rebuilt import RebuiltProblem

# COCO's uniform numbers come from Park and Miller's generator, shuffled through a table.
_MULTIPLIER = 16807
_MODULUS = 2**31 - 1
_TABLE_SIZE = 32
_WARM_UP = 8


class BbobConstrainedProblem(RebuiltProblem, OutcomeProblem):
    """One instance of a function of bbob-constrained, computed by COCO. `x0` is its feasible start."""

    def __init__(self, function: int, dimension: int, instance: int) -> None:
        import cocoex

        self._arguments = function, dimension, instance
        options = f"dimensions:{dimension} function_indices:{function}"
        self._function = cocoex.Suite("bbob-constrained", f"instances:{instance}", options).get_problem(0)
        self.bounds = np.tile([-5.0, 5.0], (dimension, 1))
        self.x0 = np.array(self._function.initial_solution)
        self.optimum = float(self._function(_minimiser(function + 10_000 * instance, dimension)))

    def outcome(self, x: Floats) -> Outcome:
        return Outcome(float(self._function(x)), constraints=self._function.constraint(x))


class BbobConstrained(Suite):
    """COCO's constrained suite, `suite=bbob_constrained`. Its box is [-5, 5] in every variable.

    Each group of six functions shares an objective, and has from 1 to 9 + ⌊9·D/2⌋ constraints.

    Parameters
    ----------
    functions : int or list of int
        From 1 to 54. The default is all of them.
    dimensions : int or list of int
        Any of 2, 3, 5, 10, 20 and 40.
    instances : int or list of int
        COCO's instance numbers, from 1 to 100,000.

    Examples
    --------
    >>> sphere = BbobConstrained().problem(function=2, dimension=5)
    >>> start = sphere.outcome(sphere.x0)
    >>> len(start.constraints), start.violation
    (3, 0.0)
    """

    benchmark_name = "bbob-constrained"
    group_starts = (1, 19, 43)
    group_names = ("separable", "ill-conditioned", "multimodal")

    functions: SetOf[Annotated[int, Field(ge=1, le=54)]] = tuple(range(1, 55))
    dimensions: SetOf[Literal[2, 3, 5, 10, 20, 40]] = (2, 3, 5, 10)
    # One of an instance's seeds is 20,000 times its number, which has to fit a 32-bit integer.
    instances: SetOf[Annotated[int, Field(ge=1, le=100_000)]] = (1, 2, 3, 4, 5)

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        return BbobConstrainedProblem(function, dimension, instance)


def _minimiser(seed: int, dimension: int) -> Floats:
    """Draw the optimal point as COCO does. Its Python interface tells it only by writing a file."""
    states = [seed := seed * _MULTIPLIER % _MODULUS for _ in range(_WARM_UP + _TABLE_SIZE + dimension)]
    table = states[_WARM_UP : _WARM_UP + _TABLE_SIZE][::-1]
    drawn = [table[0]]
    for state in states[-dimension:]:
        slot = drawn[-1] // (2**26 + 1)
        drawn.append(table[slot])
        table[slot] = state
    point = 8 * np.floor(1e4 * (np.array(drawn[1:]) / _MODULUS)) / 1e4 - 4
    return np.where(point == 0, -1e-5, point)
