"""The CEC 2014 suite."""

from typing import Annotated, Self

from pydantic import Field, PositiveInt, model_validator

from optscape.core.component import SetOf
from optscape.core.problem import Problem, Suite
from optscape.problems.cec2014.definitions import DIMENSIONS, FUNCTIONS


class Cec2014(Suite):
    """The CEC 2014 suite, `suite=cec2014`. Its box is [-100, 100] in every variable.

    Parameters
    ----------
    functions : int or list of int
        From 1 to 30. The default is all of them.
    dimensions : int or list of int
        Any of 2, 10, 20, 30, 50 and 100. Functions 17 to 22, 29 and 30 do not exist in 2-D.
    instances : int or list of int
        Instance 1 has the official shifts, rotations and shuffles. Each further one draws its own.

    Examples
    --------
    >>> rastrigin = Cec2014().problem(function=9, dimension=30)
    >>> rastrigin.optimum, rastrigin(rastrigin.solution)
    (900.0, 900.0)
    """

    benchmark_name = "cec2014"
    group_starts = (1, 4, 17, 23)

    functions: SetOf[Annotated[int, Field(ge=1, le=30)]] = tuple(FUNCTIONS)
    dimensions: SetOf[PositiveInt] = (10, 30, 50)

    @model_validator(mode="after")
    def _check_dimensions(self) -> Self:
        for dimension in self.dimensions:
            if dimension not in DIMENSIONS:
                valid = ", ".join(map(str, DIMENSIONS))
                raise ValueError(f"CEC 2014 has no data for dimension {dimension}; valid dimensions: {valid}")
        hybrids = [str(function) for function in self.functions if FUNCTIONS[function][0].hybrid]
        if hybrids and 2 in self.dimensions:
            raise ValueError(f"CEC 2014 has no data in dimension 2 for function {', '.join(hybrids)}")
        return self

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        from optscape.problems.cec2014.problem import Cec2014Problem

        return Cec2014Problem(function, dimension, instance)
