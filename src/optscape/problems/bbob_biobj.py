"""COCO's bbob-biobj suite (Brockhoff, Auger, Hansen and Tušar, 2022): 55 pairs of BBOB functions."""

import re
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.core.component import SetOf
from optscape.core.problem import BiobjectiveProblem, Problem, Suite
from optscape.problems.rebuilt import RebuiltProblem


class BiobjProblem(RebuiltProblem, BiobjectiveProblem):
    """One instance of a bbob-biobj function, computed by COCO, with its `ideal` and `nadir` points."""

    def __init__(self, function: int, dimension: int, instance: int) -> None:
        import cocoex

        self._arguments = function, dimension, instance
        selection = f"dimensions: {dimension} function_indices: {function}"
        self._function = coco = cocoex.Suite("bbob-biobj", f"instances: {instance}", selection)[0]
        self.bounds = np.tile([-5.0, 5.0], (dimension, 1))
        pair = re.findall(r"bbob_f(\d+)_i(\d+)", coco.name)
        self.ideal = np.array(
            [cocoex.BareProblem("bbob", int(f), dimension, int(i)).best_value() for f, i in pair]
        )
        self.nadir = np.array(coco.largest_fvalues_of_interest)

    def evaluate(self, x: Floats) -> Floats:
        return np.array([self._function(point) for point in x], dtype=np.float64)


class BbobBiobj(Suite):
    """The bbob-biobj suite, `suite=bbob_biobj`, on the box [-5, 5], which holds each objective's optimum.

    Parameters
    ----------
    functions : int or list of int
        From 1 to 55. The default is all of them.
    dimensions : int or list of int
        Any of 2, 3, 5, 10, 20 and 40.
    instances : int or list of int
        From 1 to 15.

    Examples
    --------
    >>> two_spheres = BbobBiobj().problem(function=1, dimension=2, instance=1)
    >>> two_spheres.ideal, bool((two_spheres.ideal < two_spheres.nadir).all())
    (array([ 394.48, -152.04]), True)
    """

    benchmark_name = "bbob-biobj"
    objectives = 2

    functions: SetOf[Annotated[int, Field(ge=1, le=55)]] = tuple(range(1, 56))
    dimensions: SetOf[Literal[2, 3, 5, 10, 20, 40]] = (2, 5, 10)
    instances: SetOf[Annotated[int, Field(ge=1, le=15)]] = (1, 2, 3, 4, 5)

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        return BiobjProblem(function, dimension, instance)
