"""Problems, their identity, and suites of them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike
from pydantic import PositiveInt, model_validator

from optscape.core.arrays import Array, Floats
from optscape.core.component import Component, SetOf
from optscape.core.errors import InputError
from optscape.core.isolation import isolate_overrides
from optscape.core.names import some
from optscape.core.outcome import FEASIBILITY, Outcome
from optscape.core.rows import FUNCTIONS_PER_SUITE, PROBLEM, Block
from optscape.core.space import Space


class ProblemId(NamedTuple):
    """What identifies a problem among those of all suites, logs and tables.

    Attributes
    ----------
    suite : str
        The suite's name, such as "bbob". It is empty for a file that does not state one.
    function : int or str
        The function's name if it has one, and otherwise its number in that suite.
    dimension : int
        The number of variables. It is 0 for a file that does not state it.
    instance : int or None
        None stands for all instances together, as in a performance table.

    Examples
    --------
    >>> print(ProblemId("bbob", 3, 10, instance=2))
    bbob f3 in 10-D, instance 2
    """

    suite: str
    function: int | str
    dimension: int
    instance: int | None = None

    def __str__(self) -> str:
        function = f"f{self.function}" if isinstance(self.function, int) else self.function
        dimension = f" in {self.dimension}-D" if self.dimension else ""
        instance = "" if self.instance is None else f", instance {self.instance}"
        return f"{self.suite} {function}{dimension}{instance}".lstrip()


class Problem(ABC):
    """A function to minimise over a box.

    A subclass sets `bounds` and implements `evaluate`. Call the problem with one point of shape (D,), or
    with a batch of shape (n, D).

    Attributes
    ----------
    bounds : ndarray of shape (D, 2)
        The lower and upper bound of each variable.
    optimum : float or None
        The least value, where it is known. Targets are distances from it.
    identity : ProblemId or None
        Which problem this is, if it came from a suite.
    space : Space or None
        The variables, if they are more than a box of reals. A point holds the index of each choice.
    x0 : ndarray of shape (D,), or None
        The start that the problem's authors give, which every solver is told.
    feasibility : float
        How far a constraint may be violated.

    Examples
    --------
    >>> class Bowl(Problem):
    ...     bounds = np.array([[-5.0, 5.0], [-5.0, 5.0]])
    ...     def evaluate(self, x):
    ...         return (x**2).sum(axis=1)
    >>> Bowl()([3, 4])
    25.0
    """

    objectives: int = 1
    _read_only_for_plugins = ("bounds",)

    bounds: Floats
    optimum: float | None = None
    identity: ProblemId | None = None
    space: Space | None = None
    x0: Floats | None = None
    feasibility: float = FEASIBILITY

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        isolate_overrides(cls)

    @property
    def dimension(self) -> int:
        """The number of variables."""
        return len(self.bounds)

    @abstractmethod
    def evaluate(self, x: Floats) -> Floats:
        """Evaluate a batch of points.

        Parameters
        ----------
        x : ndarray of shape (n, D)
            The points, as a C-contiguous array of floats. A plug-in gets its own copy.

        Returns
        -------
        ndarray of shape (n,)
            The value at each point.
        """

    def evaluate_point(self, x: Floats) -> float:
        """Evaluate one point of shape (D,). Solvers call this, so override it where a faster way exists."""
        return float(self.evaluate(x[None])[0])

    def outcome(self, x: Floats) -> Outcome:
        """Evaluate one point of shape (D,), with its constraints and residuals if the problem has any."""
        return Outcome(self.evaluate_point(x))

    def true_value(self, x: Floats) -> float | None:
        """The value of one point without its noise, or None if the problem has none. No solver sees this."""
        return None

    def __call__(self, x: ArrayLike) -> Any:
        """Evaluate one point or a batch, after checking its shape."""
        points = np.ascontiguousarray(x, dtype=np.float64)
        if points.ndim not in (1, 2) or points.shape[-1] != self.dimension:
            size = self.dimension
            raise InputError(f"expected a point ({size},) or a batch (n, {size}), got shape {points.shape}")
        return self.evaluate_point(points) if points.ndim == 1 else self.evaluate(points)


class OutcomeProblem(Problem):
    """A problem with constraints or residuals. A subclass implements `outcome`, in place of `evaluate`.

    A solver that reads only values finds infinity wherever a point is not feasible.
    """

    @abstractmethod
    def outcome(self, x: Floats) -> Outcome:
        """Evaluate one point of shape (D,)."""

    def evaluate(self, x: Floats) -> Floats:
        """Evaluate a batch of points, one by one."""
        return np.array([self.evaluate_point(point) for point in x])

    def evaluate_point(self, x: Floats) -> Any:
        """Return the value of one point, or infinity if it is not feasible."""
        return self.outcome(x).value_if_feasible(self.feasibility)


class BestKnown(NamedTuple):
    """A reference point, and the largest hypervolume that is known for it."""

    reference: tuple[float, float]
    hypervolume: float


class BiobjectiveProblem(Problem):
    """Two functions to minimise at once. A point gives values of shape (2,), and a batch (n, 2).

    Attributes
    ----------
    best_known : BestKnown or None
        What hypervolumes are measured against. If it is None, long runs of the solvers estimate it.
    """

    objectives = 2

    best_known: BestKnown | None = None

    def evaluate_point(self, x: Floats) -> Any:
        """Return both values at one point."""
        return self.evaluate(x[None])[0]


class Part(NamedTuple):
    """One of a study's suites, usually in one dimension, which is what one job runs solvers or probes on.

    A job numbers the functions as that suite does, so what it draws does not depend on the study's others.

    Attributes
    ----------
    name : str
        The suite's name, as in `ProblemId`.
    offset : int
        What the study adds to the numbers of this suite's functions.
    suite : Suite
        The problems.
    """

    name: str
    offset: int
    suite: "Suite"

    @property
    def block(self) -> Block:
        """Its problems, by the study's numbers."""
        functions = tuple(self.offset + function for function in self.suite.functions)
        return Block(functions, self.suite.dimensions[0], self.suite.instances)

    def renumbered(self, records: Array) -> Array:
        """Return an array with the study's numbers in its `function` field, if it has one."""
        if "function" in (records.dtype.names or ()):
            (records := records.copy())["function"] += self.offset
        return records


class Suite(Component):
    """The problems of a study: each function in each dimension, on each instance.

    A subclass implements `build`, and narrows the types of the parameters to the values that exist. A study
    refers to a function by its number in the suite, and `identify` turns that into a `ProblemId`.

    Parameters
    ----------
    functions : list of int or str
        The functions, by number or by name. A span such as "1-5" is a list too.
    dimensions : list of int
        The numbers of variables.
    instances : list of int, default (1,)
        The variants of each function, such as its shifts and rotations.
    """

    #: The name that logs give this benchmark, such as "bbob". Results of any other are then refused.
    benchmark_name: ClassVar[str] = ""
    #: The first function of each group, for scores by function group.
    group_starts: ClassVar[tuple[int, ...]] = (1,)
    group_names: ClassVar[tuple[str, ...]] = ()
    #: The names of functions 1, 2, ..., which then stand for the numbers in settings and reports.
    names: ClassVar[tuple[str, ...]] = ()
    #: Pairs of functions that are really the same. A split keeps each pair on one side.
    twins: ClassVar[tuple[tuple[int, int], ...]] = ()
    objectives: ClassVar[int] = 1
    #: True for a suite of recorded samples, whose functions cannot be called.
    replayed: ClassVar[bool] = False

    functions: SetOf[PositiveInt]
    dimensions: SetOf[PositiveInt]
    instances: SetOf[PositiveInt] = (1,)

    @model_validator(mode="before")
    @classmethod
    def _numbered(cls, settings: dict[str, Any]) -> dict[str, Any]:
        """Replace the names in `functions` by their numbers."""
        functions = settings.get("functions")
        if functions is None:
            # This lets a study ask for all the functions of whichever suite it is given.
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

    @model_validator(mode="after")
    def _has_its_functions(self) -> Self:
        if (names := self.names_in(dict(self))) and max(self.functions) > len(names):
            raise ValueError(
                f"there is no function {max(self.functions)}; valid choices: 1 to {len(names)}, or "
                f"{some(names, 30)}"
            )
        return self

    @classmethod
    def names_in(cls, settings: Mapping[str, Any]) -> Sequence[str]:
        """Return the functions' names. A suite whose names depend on its settings overrides this."""
        return cls.names

    @abstractmethod
    def build(self, function: int, dimension: int, instance: int) -> Problem:
        """Make one problem.

        Parameters
        ----------
        function : int
            The function's number, counted from 1.
        dimension : int
            The number of variables.
        instance : int
            The variant of the function. All three have passed the checks of the suite's parameters.

        Returns
        -------
        Problem
            The same arguments must always give the same function.
        """

    def identify(self, function: int, dimension: int, instance: int | None = None) -> ProblemId:
        """Return the identity of the problem that has these numbers in this suite."""
        suite, names = self.benchmark_name or type(self).__name__.lower(), self.names_in(dict(self))
        return ProblemId(suite, names[function - 1] if names else function, dimension, instance)

    def instantiate(self, function: int, dimension: int, instance: int) -> Problem:
        """Build a problem, and give it its identity."""
        problem = self.build(function, dimension, instance)
        # Plain assignment would fail on a problem that is a frozen dataclass.
        vars(problem)["identity"] = self.identify(function, dimension, instance)
        return problem

    def problem(self, function: int | str, dimension: int, instance: int = 1) -> Problem:
        """Check the arguments and build the problem, whether or not this suite's settings list it."""
        one = self.replace(functions=[function], dimensions=[dimension], instances=[instance])
        return one.instantiate(one.functions[0], one.dimensions[0], one.instances[0])

    def one_of_each(self) -> Iterator[Problem]:
        """Build each function once, in its lowest dimension and on its first instance."""
        for suite in self.each().values():
            for function, dimension in sorted(dict(suite.problems().tolist()[::-1]).items()):
                yield suite.instantiate(function, dimension, suite.instances[0])

    def recorded(self) -> tuple[tuple[int, int, int, int, int], ...]:
        """For a suite of samples, list what exists: function, dimension, first and last instance, repeats."""
        return ()

    def ingredients(self, function: int) -> tuple[str, ...]:
        """Name the functions that this one is mixed from, such as "bbob f3". A pure one may name itself.

        `split=function` never trains on a mixture while it tests one of its ingredients, or the reverse.
        """
        return ()

    def group(self, function: int) -> int:
        """Return the number of the function's group, counted from 1."""
        return sum(start <= function for start in self.group_starts)

    def problems(self) -> Array:
        """Return each function in each dimension, as records of their numbers."""
        pairs = list(product(self.functions, self.dimensions))
        return np.array(pairs, dtype=[(name, np.int32) for name in PROBLEM])

    def each(self) -> dict[str, "Suite"]:
        """Return each of the study's suites by name, which is this one alone unless it combines several."""
        return {self.identify(self.functions[0], 0).suite: self}

    def functions_by_suite(self) -> dict[str, tuple[int, ...]]:
        """Return the study's numbers of each suite's functions, which `split=suite` divides them by."""
        return {
            name: tuple(place * FUNCTIONS_PER_SUITE + function for function in suite.functions)
            for place, (name, suite) in enumerate(self.each().items())
        }

    def parts(self) -> Iterator[Part]:
        """Yield each of the study's suites in each of its dimensions."""
        for place, (name, suite) in enumerate(self.each().items()):
            for dimension in suite.dimensions:
                yield Part(name, place * FUNCTIONS_PER_SUITE, suite.replace(dimensions=dimension))

    def problem_ids(self) -> list[ProblemId]:
        """Return the identity of each of `problems()`, in that order."""
        return [self.identify(*problem) for problem in self.problems().tolist()]
