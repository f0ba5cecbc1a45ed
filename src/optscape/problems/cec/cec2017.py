"""The CEC 2017 suite (Awad, Ali, Liang, Qu and Suganthan, 2016)."""

from typing import Annotated

from pydantic import Field, PositiveInt

from optscape.core.component import SetOf
from optscape.problems.cec.compiled_suite import CompiledSuite
from optscape.problems.cec.definitions import FUNCTIONS


class Cec2017(CompiledSuite):
    """The CEC 2017 suite, `suite=cec2017`. Its box is [-100, 100] in every variable.

    Parameters
    ----------
    functions : int or list of int
        1, and from 3 to 30: the organisers withdrew function 2. The default is all of them.
    dimensions : int or list of int, default 10
        Any of 10, 30, 50 and 100.
    instances : int or list of int
        Instance 1 has the official shifts, rotations and shuffles. Each further one draws its own.

    Examples
    --------
    >>> lunacek = Cec2017().problem(function=7, dimension=30)
    >>> lunacek.optimum, lunacek(lunacek.solution)
    (700.0, 700.0)
    """

    benchmark_name = "cec2017"
    group_starts = (1, 4, 11, 21)
    year = 2017

    functions: SetOf[Annotated[int, Field(ge=1, le=30)]] = tuple(FUNCTIONS[2017])
    dimensions: SetOf[PositiveInt] = (10,)
