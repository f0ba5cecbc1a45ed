"""The 24 noiseless BBOB functions (Hansen, Finck, Ros and Auger, 2009)."""

from collections.abc import Iterable
from importlib.util import find_spec
from typing import Annotated

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.core.component import SetOf
from optscape.core.problem import Problem, Suite
from optscape.problems.rebuilt import RebuiltProblem

# COCO draws a rotation into a buffer of 3,000 numbers, and crashes the process on a larger one.
LARGEST_COCO_DIMENSION = 54


class BbobProblem(RebuiltProblem):
    """One instance of a BBOB function, computed by COCO.

    ioh, which gives the same values, takes over in high dimensions and where COCO has no wheel.
    """

    def __init__(self, function: int, dimension: int, instance: int) -> None:
        self._arguments = function, dimension, instance
        self.bounds = np.tile([-5.0, 5.0], (dimension, 1))
        if dimension <= LARGEST_COCO_DIMENSION and find_spec("cocoex"):
            import cocoex

            self._function = cocoex.BareProblem("bbob", function, dimension, instance)
            self.optimum = self._function.best_value()
        else:
            import ioh

            self._function = ioh.get_problem(function, instance, dimension, ioh.ProblemClass.BBOB)
            self.optimum = self._function.optimum.y

    def evaluate(self, x: Floats) -> Floats:
        return np.asarray(self._function(x), dtype=np.float64).reshape(len(x)) if len(x) else np.empty(0)

    def evaluate_point(self, x: Floats) -> float:
        return self._function(x)


class Bbob(Suite):
    """The BBOB suite, `suite=bbob`. Its box is [-5, 5] in every variable.

    Parameters
    ----------
    functions : int or list of int
        From 1 to 24. The default is all of them.
    dimensions : int or list of int
        From 2 to 640.
    instances : int or list of int
        COCO's instance numbers, from 1 to 200,000. Each shifts and rotates the function differently.

    Examples
    --------
    >>> sphere = Bbob().problem(function=1, dimension=2, instance=1)
    >>> sphere.optimum, round(sphere([0, 0]), 2)
    (79.48, 80.88)
    """

    benchmark_name = "bbob"
    group_starts = (1, 6, 10, 15, 20)

    functions: SetOf[Annotated[int, Field(ge=1, le=24)]] = tuple(range(1, 25))
    # Several functions divide by D - 1.
    dimensions: SetOf[Annotated[int, Field(ge=2, le=640)]] = (2, 3, 5, 10)
    # An instance's seed is 10,000 times its number, which has to fit a 32-bit integer.
    instances: SetOf[Annotated[int, Field(ge=1, le=200_000)]] = (1, 2, 3, 4, 5)

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        return BbobProblem(function, dimension, instance)

    def ingredients(self, function: int) -> tuple[str, ...]:
        return as_ingredients([function])


def as_ingredients(functions: Iterable[int]) -> tuple[str, ...]:
    """Name some BBOB functions, for `Suite.ingredients`."""
    return tuple(f"bbob f{function}" for function in functions)
