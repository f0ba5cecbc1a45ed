"""COCO's bbob-mixint suite (Tušar, Brockhoff and Hansen, 2019): BBOB with mostly integer variables."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.core.component import SetOf
from optscape.core.problem import Problem, Suite
from optscape.core.space import Space
from optscape.problems.bbob import Bbob
from optscape.problems.rebuilt import RebuiltProblem

#: COCO multiplies each function by ten to this power, and does not give out the least value that results.
EXPONENTS = (0, -3, -1, -1, 0, -2, 0, -2, -2, -3, -2, -4, -1, 0, -1, 0, 1, 0, 1, -1, 0, 0, 1, -1)


class MixintProblem(RebuiltProblem):
    """One instance of a bbob-mixint function, computed by COCO, which rounds the integers."""

    def __init__(self, function: int, dimension: int, instance: int) -> None:
        import cocoex

        self._arguments = function, dimension, instance
        selection = f"dimensions: {dimension} function_indices: {function}"
        self._function = coco = cocoex.Suite("bbob-mixint", f"instances: {instance}", selection)[0]
        self.bounds = np.column_stack([coco.lower_bounds, coco.upper_bounds])
        self.space = Space(self.bounds, integrality=np.arange(dimension) < coco.number_of_integer_variables)
        least = cocoex.BareProblem("bbob", function, 2, instance).best_value()
        self.optimum = 10.0 ** EXPONENTS[function - 1] * least

    def evaluate(self, x: Floats) -> Floats:
        return np.array([self._function(point) for point in x], dtype=np.float64)


class BbobMixint(Suite):
    """The bbob-mixint suite, `suite=bbob_mixint`.

    A fifth of the variables each take 2, 4, 8 and 16 whole values from 0 up. The last fifth lie in [-5, 5].

    Parameters
    ----------
    functions : int or list of int
        From 1 to 24, as in BBOB. The default is all of them.
    dimensions : int or list of int
        Any of 5, 10, 20, 40, 80 and 160.
    instances : int or list of int
        COCO's instance numbers, from 1 to 200,000.

    Examples
    --------
    >>> sphere = BbobMixint().problem(function=1, dimension=5, instance=1)
    >>> sphere.space.levels, round(sphere([1, 2, 4, 8, 0]) - sphere.optimum, 2)
    (array([ 2.,  4.,  8., 16., inf]), 14.08)
    """

    benchmark_name = "bbob-mixint"
    group_starts = Bbob.group_starts

    functions: SetOf[Annotated[int, Field(ge=1, le=24)]] = tuple(range(1, 25))
    dimensions: SetOf[Literal[5, 10, 20, 40, 80, 160]] = (5, 10)
    instances: SetOf[Annotated[int, Field(ge=1, le=200_000)]] = (1, 2, 3, 4, 5)

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        return MixintProblem(function, dimension, instance)
