"""The 30 noisy BBOB functions (Hansen, Finck, Ros and Auger, 2009).

COCO draws their noise from one generator for the whole process, and does not give out the true values. So
the noise is drawn here, by the suite's three formulas, and only the functions beneath it are COCO's.
"""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.core.component import SetOf
from optscape.core.problem import Problem, Suite
from optscape.core.seeds import stream
from optscape.problems.rebuilt import RebuiltProblem

FIRST_FUNCTION = 101
#: The functions come in threes: with Gaussian, uniform and Cauchy noise. Each three has the least value of
#: this noiseless function. The first two threes have moderate noise, and the others severe noise.
NOISELESS = (1, 8, 1, 8, 7, 10, 14, 17, 19, 21)
MODERATE_THREES = 2
#: Noise never takes a value nearer to the optimum than this, and spares values that are within 1e-8 of it.
OFFSET = 1.01e-8
CAUCHY_SHIFT = 1000


class NoisyBbobProblem(RebuiltProblem):
    """One instance of a noisy BBOB function. It draws its noise from `rng`, which a benchmark seeds anew."""

    optimum: float

    def __init__(self, function: int, dimension: int, instance: int) -> None:
        import cocoex

        self._arguments = function, dimension, instance
        three, self._kind = divmod(function - FIRST_FUNCTION, 3)
        self._severe = three >= MODERATE_THREES
        # This selects the same function with severe Cauchy noise.
        index = 3 * (three if self._severe else three + MODERATE_THREES) + 3
        selection = f"dimensions: {dimension} function_indices: {index}"
        self._function = cocoex.Suite("bbob-noisy", f"instances: {instance}", selection)[0]
        self.bounds = np.tile([-5.0, 5.0], (dimension, 1))
        self.optimum = cocoex.BareProblem("bbob", NOISELESS[three], 2, instance).best_value()
        self.rng = stream(0, "bbob-noisy", *self._arguments)

    def true_value(self, x: Floats) -> float:
        # Cauchy noise merely shifts four values in five, so the first value to come twice is one of those.
        seen = set()
        while (value := float(self._function(x))) not in seen and not np.isnan(value):
            seen.add(value)
        return value - CAUCHY_SHIFT - OFFSET

    def evaluate(self, x: Floats) -> Floats:
        return np.array([self.optimum + self._noisy(self.true_value(point) - self.optimum) for point in x])

    def _noisy(self, gap: float) -> float:
        rng, strength = self.rng, 1 if self._severe else 0.01
        if gap < 1e-8:
            return gap
        if self._kind == 0:
            return gap * np.exp(strength * rng.normal()) + OFFSET
        if self._kind == 1:
            alpha = strength * (0.49 + 1 / self.dimension)
            return gap * rng.random() ** strength * max(1, (1e9 / gap) ** (alpha * rng.random())) + OFFSET
        outlier = rng.standard_cauchy() * (rng.random() < (0.2 if self._severe else 0.05))
        return gap + strength * max(0, CAUCHY_SHIFT + outlier) + OFFSET


class BbobNoisy(Suite):
    """The bbob-noisy suite, `suite=bbob_noisy`. Its box is [-5, 5] in every variable.

    Parameters
    ----------
    functions : int or list of int
        From 101 to 130. The default is all of them.
    dimensions : int or list of int
        Any of 2, 3, 5, 10, 20 and 40.
    instances : int or list of int
        COCO's instance numbers, from 1 to 200,000.

    Examples
    --------
    >>> sphere = BbobNoisy().problem(function=101, dimension=2, instance=1)
    >>> round(sphere.true_value(np.zeros(2)), 2), sphere([0, 0]) == sphere([0, 0])
    (80.88, False)
    """

    benchmark_name = "bbob-noisy"
    group_starts = (101, 107, 122)
    group_names = ("moderate noise", "severe noise", "multimodal, severe noise")

    functions: SetOf[Annotated[int, Field(ge=101, le=130)]] = tuple(range(101, 131))
    dimensions: SetOf[Literal[2, 3, 5, 10, 20, 40]] = (2, 3, 5, 10)
    instances: SetOf[Annotated[int, Field(ge=1, le=200_000)]] = (1, 2, 3, 4, 5)

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        return NoisyBbobProblem(function, dimension, instance)
