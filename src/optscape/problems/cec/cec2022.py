"""The CEC 2022 suite (Kumar, Price, Mohamed, Hadi and Suganthan, 2021)."""

from typing import Annotated

from pydantic import Field, PositiveInt

from optscape.core.component import SetOf
from optscape.problems.cec.compiled_suite import CompiledSuite
from optscape.problems.cec.definitions import FUNCTIONS


class Cec2022(CompiledSuite):
    """The CEC 2022 suite, `suite=cec2022`. Its box is [-100, 100] in every variable.

    Parameters
    ----------
    functions : int or list of int
        From 1 to 12. The default is all of them.
    dimensions : int or list of int, default 10
        Any of 2, 10 and 20. Functions 6 to 8 do not exist in 2-D.
    instances : int or list of int
        Instance 1 has the official shifts, rotations and shuffles. Each further one draws its own.

    Examples
    --------
    >>> levy = Cec2022().problem(function=5, dimension=20)
    >>> levy.optimum, levy(levy.solution)
    (900.0, 900.0)
    """

    benchmark_name = "cec2022"
    group_starts = (1, 2, 6, 9)
    year = 2022

    functions: SetOf[Annotated[int, Field(ge=1, le=12)]] = tuple(FUNCTIONS[2022])
    dimensions: SetOf[PositiveInt] = (10,)
