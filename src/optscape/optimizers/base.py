"""The interface of a solver, for one or more objectives."""

import warnings
from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from pydantic import AfterValidator, Field

from optscape.core.arrays import Floats
from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.problem import Problem
from optscape.optimizers.function import FunctionProblem
from optscape.optimizers.objective import Objective, Result, Stop

#: T whole iterations of n points each: x (T, n, D) and y (T, n).
Iterations = tuple[Floats, Floats]

#: A population has converged once its values differ by less than this share of their size.
CONVERGED = 1e-12


class Optimizer(Component):
    """A solver with its settings. A subclass implements `solve`, and declares what it can handle."""

    #: The number of objectives that it minimises.
    objectives: ClassVar[int] = 1
    #: The most objectives that it minimises, if it takes more than `objectives` too.
    most_objectives: ClassVar[int] = 0

    def takes(self, objectives: int) -> bool:
        """Whether it minimises so many objectives."""
        return self.objectives <= objectives <= max(self.objectives, self.most_objectives)

    def __call__(
        self,
        problem: Problem | Callable[[Floats], Any],
        *,
        budget: int,
        seed: int = 0,
        target: float | None = 1e-8,
        bounds: ArrayLike | None = None,
    ) -> Result:
        """Minimise a problem, or a plain function within `bounds`.

        Parameters
        ----------
        problem : Problem or callable
            A plain function takes one point (D,), and returns a number for each objective.
        budget : int
            The number of evaluations, those for gradients included.
        seed : int
            It alone decides the run.
        target : float or None
            Stop sooner within this distance of the problem's optimum, if that is known.
        bounds : array_like of shape (D, 2), optional
            A (low, high) pair for each variable of a plain function.

        Returns
        -------
        Result
            The best point or the front, and when each target was reached.
        """
        if bounds is not None:
            problem = FunctionProblem(problem, bounds, self.objectives)
        if not isinstance(problem, Problem):
            raise InputError("a plain function needs bounds=[(low, high), ...]")
        if not self.takes(problem.objectives):
            require_objectives(problem, self.objectives)
        target = target if problem.objectives == 1 else None
        objective = Objective(problem, whole("budget", budget, least=1), target)
        with quietly():
            try:
                self.solve(objective, np.random.default_rng(whole("seed", seed, least=0)))
            except Stop:
                if objective.remaining:  # It belongs to an outer run, whose objective this one calls.
                    raise
        return objective.result()

    @abstractmethod
    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        """Spend the budget of `objective`, which raises `Stop` at its end. Restart on convergence.

        With several objectives, also pass the points of the result to `objective.keep`.
        """


class PopulationOptimizer(Optimizer):
    """A solver that evaluates one population per iteration, which a probe can record."""

    #: Points per iteration. None leaves it to the solver, which chooses by dimension.
    population: Annotated[int, Field(ge=2)] | None = None

    @abstractmethod
    def iterate(self, objective: Objective, rng: np.random.Generator) -> Iterator[Iterations]:
        """Yield what one run evaluates, without restarts. The first iteration is the initial population."""

    @abstractmethod
    def randomized(self, rng: np.random.Generator) -> Self:
        """The same solver and population, with its other settings drawn at random."""


def _taking(objectives: int) -> AfterValidator:
    def check(solver: Optimizer) -> Optimizer:
        if not solver.takes(objectives):
            raise ValueError(f"needs {counted(objectives)}, and this solver takes {solver.objectives}")
        return solver

    return AfterValidator(check)


#: The types of settings that hold a solver for so many objectives.
OneObjectiveSolver = Annotated[Optimizer, _taking(1)]
TwoObjectiveSolver = Annotated[Optimizer, _taking(2)]


def require_objectives(problem: object, count: int = 1) -> None:
    """Refuse a `Problem` that has another number of objectives than the solver."""
    if isinstance(problem, Problem) and problem.objectives != count:
        others = (
            "; use pareto, or for two nsga2, sms_emoa, moead, omni, mole, mogsa or higa_mo"
            if count == 1
            else ""
        )
        raise InputError(
            f"this solver minimises {counted(count)}, and the problem has {problem.objectives}{others}"
        )


@contextmanager
def quietly() -> Iterator[None]:
    """Hide the warnings that infinite values cause in a solver's arithmetic, but not the function's own."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module=r"scipy\.optimize\.|optscape\.(optimizers|solve)\.")
        yield


def whole(name: str, value: object, least: int) -> int:
    """The argument `name` as an int. Anything but a whole number from `least` up is an error."""
    if isinstance(value, int | float | np.number) and value >= least and float(value).is_integer():
        return int(value)
    raise InputError(f"{name}={value!r}: must be a whole number, at least {least}")


def counted(objectives: int) -> str:
    """So many objectives, in words."""
    return {1: "one objective", 2: "two objectives"}.get(objectives, f"{objectives} objectives")
