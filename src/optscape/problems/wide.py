"""The suite of `study=solver`: BBOB, mixtures of it, and generated families."""

from typing import Annotated

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.core.component import SetOf
from optscape.core.problem import Problem, Suite
from optscape.core.seeds import stream
from optscape.problems.bbob import BbobProblem, as_ingredients
from optscape.problems.families import N_FAMILIES, SHAPES, VARIANTS, FamilyProblem
from optscape.problems.mabbob import Mixture
from optscape.problems.mixture_files import N_BBOB

N_MIXTURES = 12
FIRST_FAMILY = N_BBOB + N_MIXTURES + 1
FUNCTIONS = N_BBOB + N_MIXTURES + N_FAMILIES


def _mixture(first: int, dimension: int, instance: int) -> Mixture:
    """An equal mixture of the BBOB functions `first` and `first` + 12."""
    weights = [0.5 * (function % N_MIXTURES == first - 1) for function in range(N_BBOB)]
    centre = stream(instance, "mixture", first, dimension).uniform(-4, 4, dimension)
    return Mixture(weights, [instance] * N_BBOB, centre.tolist())


class Slice(Problem):
    """A 2-D problem with its second variable fixed at 0, since BBOB has no 1-D functions."""

    def __init__(self, problem: Problem) -> None:
        self._problem, self.bounds = problem, problem.bounds[:1]

    def evaluate(self, x: Floats) -> Floats:
        return self._problem.evaluate(np.hstack([x, np.zeros_like(x)]))


class Wide(Suite):
    """A broad suite for training selectors, `suite=wide`. Its box is [-5, 5] in every variable.

    Parameters
    ----------
    functions : int or list of int
        1 to 24 are BBOB's functions, 25 to 36 are mixtures of two of them, and 37 to 72 are generated
        families with the difficulties of practical problems. The default is all of them.
    dimensions : int or list of int
        From 1 to 40.
    instances : int or list of int
        From 1 to 200,000.

    Examples
    --------
    >>> Wide().problem(function=43, dimension=1).optimum
    1.0
    """

    benchmark_name = "wide"
    group_starts = (1, N_BBOB + 1, FIRST_FAMILY)
    group_names = ("BBOB", "ManyAffine", "generated")
    # A function stays in one fold with its mixtures and variants, which would otherwise leak it.
    twins = (
        *((first, first + step) for first in range(1, N_MIXTURES + 1) for step in (N_MIXTURES, N_BBOB)),
        *(
            (first, first + step)
            for first in range(FIRST_FAMILY, FIRST_FAMILY + len(SHAPES) * len(VARIANTS), len(VARIANTS))
            for step in range(1, len(VARIANTS))
        ),
    )

    functions: SetOf[Annotated[int, Field(ge=1, le=FUNCTIONS)]] = tuple(range(1, FUNCTIONS + 1))
    dimensions: SetOf[Annotated[int, Field(ge=1, le=40)]] = (1, 2, 3, 5, 10, 20, 40)
    instances: SetOf[Annotated[int, Field(ge=1, le=200_000)]] = (1,)

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        if function >= FIRST_FAMILY:
            return FamilyProblem(function - FIRST_FAMILY, dimension, instance)
        if dimension == 1:
            return Slice(self.build(function, 2, instance))
        if function > N_BBOB:
            return _mixture(function - N_BBOB, dimension, instance)
        return BbobProblem(function, dimension, instance)

    def ingredients(self, function: int) -> tuple[str, ...]:
        if function >= FIRST_FAMILY:
            return ()
        first = function - N_BBOB
        return as_ingredients((first, first + N_MIXTURES) if first > 0 else (function,))
