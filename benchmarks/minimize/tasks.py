"""A problem on a plain box, and the suite of such problems."""

import csv
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from optscape.core.arrays import Floats
from optscape.core.problem import Problem
from optscape.core.seeds import stream
from optscape.optimizers.function import FunctionProblem
from optscape.problems.fixed import FixedDimensions

BEST_KNOWN = Path(__file__).with_name("best_known.csv")


@dataclass
class Task:
    name: str
    kind: str
    fun: Callable[[Floats], float]
    box: ArrayLike
    #: The least value where theory gives it. The others are in best_known.csv.
    optimum: float | None = None

    @cached_property
    def bounds(self) -> Floats:
        return np.array(self.box, dtype=float)


class Tasks(FixedDimensions):
    """The suite of the tasks that a subclass has `listed`. Each kind of task is a function group."""

    listed: ClassVar[Sequence[Task]]

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        kinds = [task.kind for task in cls.listed]
        cls.names = tuple(task.name for task in cls.listed)
        cls.sizes = {number: len(task.bounds) for number, task in enumerate(cls.listed, start=1)}
        cls.group_names = tuple(dict.fromkeys(kinds))
        cls.group_starts = tuple(kinds.index(kind) + 1 for kind in cls.group_names)

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        task = self.listed[function - 1]
        problem = FunctionProblem(task.fun, task.bounds)
        problem.optimum = best_known()[task.name] if task.optimum is None else task.optimum
        return problem


@cache
def best_known() -> dict[str, float]:
    with BEST_KNOWN.open() as file:
        return {row["problem"]: float(row["value"]) for row in csv.DictReader(file)}


def shifted(name: str, fun: Callable[[Floats], float], half_width: float, dimension: int) -> Task:
    """A function whose least value, 0, is at or near the origin, in a box that is not centred there."""
    centre = stream(0, "shift", name).uniform(-0.7, 0.7, dimension) * half_width
    return Task(name, "classic", fun, np.c_[centre - half_width, centre + half_width], 0.0)


def noisy(name: str, values: Floats, deviation: float) -> Floats:
    """Made-up measurements."""
    return values + deviation * stream(0, "data", name).normal(size=values.shape)


def squares(residuals: Floats) -> float:
    return float(np.vdot(residuals, residuals).real)


@cache
def _pairs(count: int) -> tuple[np.ndarray, ...]:
    return np.triu_indices(count, 1)


def distances(points: Floats) -> Floats:
    first, second = _pairs(len(points))
    gaps = points[first] - points[second]
    return np.sqrt((gaps * gaps).sum(axis=1)) + 1e-12
