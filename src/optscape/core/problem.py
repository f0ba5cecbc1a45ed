"""A function to minimise over a box, and a suite of them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from pydantic import PositiveInt, model_validator

from optscape.core.arrays import Array, Floats
from optscape.core.component import Component, SetOf
from optscape.core.errors import InputError
from optscape.core.rows import PROBLEM


class Problem(ABC):
    """Call it with one point (D,) or a batch (n, D). `bounds` is (D, 2)."""

    objectives: int = 1

    bounds: Floats
    #: The least value, where it is known. Targets are distances from it.
    optimum: float | None = None

    @property
    def dimension(self) -> int:
        return len(self.bounds)

    @abstractmethod
    def evaluate(self, x: Floats) -> Floats:
        """The values of a checked, C-contiguous batch (n, D)."""

    def evaluate_point(self, x: Floats) -> float:
        """The value of one checked point. Solvers call this, so override it where a faster way exists."""
        return float(self.evaluate(x[None])[0])

    def __call__(self, x: ArrayLike) -> Any:
        points = np.ascontiguousarray(x, dtype=np.float64)
        if points.ndim not in (1, 2) or points.shape[-1] != self.dimension:
            size = self.dimension
            raise InputError(f"expected a point ({size},) or a batch (n, {size}), got shape {points.shape}")
        return self.evaluate_point(points) if points.ndim == 1 else self.evaluate(points)


class BestKnown(NamedTuple):
    """A reference point, and the largest hypervolume known at it."""

    reference: tuple[float, float]
    hypervolume: float


class BiobjectiveProblem(Problem):
    """Two functions to minimise at once. A point gives (2,), and a batch (n, 2)."""

    objectives = 2

    best_known: BestKnown | None = None

    def evaluate_point(self, x: Floats) -> Any:
        return self.evaluate(x[None])[0]


class Suite(Component):
    """The functions, dimensions and instances of a study. Subclasses narrow the fields to what exists."""

    #: The first function of each group, for scores by function group.
    group_starts: ClassVar[tuple[int, ...]] = (1,)
    group_names: ClassVar[tuple[str, ...]] = ()
    #: The names of functions 1, 2, ..., which then stand for the numbers in settings and reports.
    names: ClassVar[tuple[str, ...]] = ()
    #: Pairs of functions that are one and the same. A split never parts them.
    twins: ClassVar[tuple[tuple[int, int], ...]] = ()
    objectives: ClassVar[int] = 1
    #: True for a suite of recordings, whose functions cannot be called.
    replayed: ClassVar[bool] = False

    functions: SetOf[PositiveInt]
    dimensions: SetOf[PositiveInt]
    instances: SetOf[PositiveInt] = (1,)

    @model_validator(mode="before")
    @classmethod
    def _numbered(cls, settings: dict[str, Any]) -> dict[str, Any]:
        functions = settings.get("functions")
        if functions is None:
            # So that a study can ask for all the functions of whichever suite it is given.
            return {key: value for key, value in settings.items() if key != "functions"}
        listed = functions if isinstance(functions, list | tuple) else [functions]
        if not any(isinstance(function, str) for function in listed) or not (names := cls.names_in(settings)):
            return settings
        if isinstance(functions, str) and functions not in names and re.fullmatch(r"\d+-\d+", functions):
            return settings
        numbers = {name.casefold(): number for number, name in enumerate(names, start=1)}
        numbers |= {name: number for number, name in enumerate(names, start=1)}
        listed = [numbers.get(f, numbers.get(f.casefold(), f)) if isinstance(f, str) else f for f in listed]
        if unknown := [function for function in listed if isinstance(function, str)]:
            raise ValueError(f"unknown function '{unknown[0]}'; valid choices: {', '.join(names)}")
        return settings | {"functions": listed}

    @classmethod
    def names_in(cls, settings: Mapping[str, Any]) -> Sequence[str]:
        """`names`. A suite whose names depend on its settings overrides this."""
        return cls.names

    @abstractmethod
    def build(self, function: int, dimension: int, instance: int) -> Problem:
        """The problem, for values that have passed the fields' checks."""

    def problem(self, function: int | str, dimension: int, instance: int = 1) -> Problem:
        """Any problem of this kind of suite, whether or not the study lists it."""
        one = self.replace(functions=[function], dimensions=[dimension], instances=[instance])
        return one.build(one.functions[0], one.dimensions[0], one.instances[0])

    def recorded(self) -> tuple[tuple[int, int, int, int, int], ...]:
        """For a suite of samples: function, dimension, first and last instance, and repetitions of each."""
        return ()

    def group(self, function: int) -> int:
        return sum(start <= function for start in self.group_starts)

    def problems(self) -> Array:
        """Each function in each dimension, as records."""
        pairs = list(product(self.functions, self.dimensions))
        return np.array(pairs, dtype=[(name, np.int32) for name in PROBLEM])
