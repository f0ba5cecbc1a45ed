"""The CEC 2014 suite."""

from typing import Annotated

from pydantic import Field, PositiveInt

from optscape.core.component import SetOf
from optscape.problems.cec.compiled_suite import CompiledSuite
from optscape.problems.cec.definitions import FUNCTIONS


class Cec2014(CompiledSuite):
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
    year = 2014

    functions: SetOf[Annotated[int, Field(ge=1, le=30)]] = tuple(FUNCTIONS[2014])
    dimensions: SetOf[PositiveInt] = (10, 30, 50)
