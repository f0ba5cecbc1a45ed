"""The development problems of plain boxes, with normal noise added."""

import numpy as np
from development import tasks
from tasks import best_known

from optscape.core.arrays import Floats
from optscape.core.problem import Problem
from optscape.core.seeds import stream
from optscape.problems.fixed import FixedDimensions

DEVELOPMENT = (
    *("rosenbrock_3", "ackley_6", "levy_8", "branin", "wells_5", "two_decays"),
    *("hill", "pid_with_delay", "cantilever", "least_deviations"),
)
TEST = (
    *("zakharov_6", "griewank_8", "goldstein_price", "styblinski_tang_6", "foxholes_4", "ringing"),
    *("cart_pole", "garch", "robot_arm", "logistic"),
)
TASKS = {task.name: task for task in tasks()}
#: The noise of instances 1 and 2, as a share of the gap from the least value to the best tenth of the box.
DEVIATIONS = (0.02, 0.2)


class NoisyTask(Problem):
    """Values are in units of that gap, above the least value."""

    optimum = 0.0

    def __init__(self, name: str, deviation: float) -> None:
        self._task, self._deviation = task, _ = TASKS[name], deviation
        self.bounds, self.rng = task.bounds, stream(0, "noise", name)
        points = stream(0, "gap", name).uniform(*self.bounds.T, (300, self.dimension))
        self._least = best_known()[name] if task.optimum is None else task.optimum
        self._gap = np.quantile([task.fun(point) for point in points], 0.1) - self._least

    def true_value(self, x: Floats) -> float:
        return float((self._task.fun(x) - self._least) / self._gap)

    def evaluate(self, x: Floats) -> Floats:
        return np.array([self.true_value(point) + self._deviation * self.rng.normal() for point in x])


class AddedNoise(FixedDimensions):
    """Functions 1 to 10 are for development, and 11 to 20 for the test."""

    names = DEVELOPMENT + TEST
    sizes = {k: len(TASKS[name].bounds) for k, name in enumerate(names, start=1)}  # noqa: RUF012

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        return NoisyTask(self.names[function - 1], DEVIATIONS[instance - 1])
