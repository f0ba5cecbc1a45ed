"""What a solver is, and what a run of it returns."""

import warnings
from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any, NoReturn, Self

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.problem import Problem
from optscape.optimizers.function import FunctionProblem
from optscape.optimizers.objective import Objective, Stop

#: T whole iterations of n points each: x (T, n, D) and y (T, n).
Iterations = tuple[Floats, Floats]

#: A population has converged once its values differ by less than this share of their size.
CONVERGED = 1e-12


@dataclass(frozen=True)
class Run:
    x: Floats
    fun: float
    nfev: int
    #: The evaluation at which each of `objective.TARGETS` was first reached; inf where it never was.
    hits: Floats


class Optimizer(Component):
    """A solver with its settings. Call it to minimise a problem, or a function within `bounds`.

    It spends `budget` evaluations, or stops sooner once within `target` of a known optimum.
    """

    def __call__(
        self,
        problem: Problem | Callable[[Floats], float],
        *,
        budget: int,
        seed: int = 0,
        target: float | None = 1e-8,
        bounds: ArrayLike | None = None,
    ) -> Run:
        problem = as_problem(problem, bounds, FunctionProblem)
        require_one_objective(problem)
        objective = Objective(problem, whole("budget", budget, least=1), target)
        spend(objective, self.solve, seed)
        return Run(objective.x, objective.fun, objective.nfev, objective.hits)

    @abstractmethod
    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        """Call `objective` until it raises `Stop`, restarting on convergence."""


class PopulationOptimizer(Optimizer):
    """A solver that evaluates one population per iteration, which a probe can record."""

    #: Points per iteration. None leaves it to the solver, which chooses by dimension.
    population: Annotated[int, Field(ge=2)] | None = None

    @abstractmethod
    def iterate(self, objective: Objective, rng: np.random.Generator) -> Iterator[Iterations]:
        """What one run evaluates, without restarts. The first iteration is the initial population."""

    @abstractmethod
    def randomized(self, rng: np.random.Generator) -> Self:
        """The same solver and population, with its other settings drawn at random."""


def as_problem(function: Any, bounds: ArrayLike | None, wrap: Callable[[Any, ArrayLike], Problem]) -> Problem:
    if bounds is not None:
        return wrap(function, bounds)
    if not isinstance(function, Problem):
        raise InputError("a plain function needs bounds=[(low, high), ...]")
    return function


def spend(objective: Objective, solve: Callable[[Any, np.random.Generator], object], seed: int) -> None:
    """Run a solver until the objective stops it."""
    rng = np.random.default_rng(whole("seed", seed, least=0))
    with quietly():
        try:
            solve(objective, rng)
        except Stop:
            if objective.remaining:  # It belongs to an outer run, whose objective this one calls.
                raise


@contextmanager
def quietly() -> Iterator[None]:
    """Infinite values make a solver's arithmetic warn. The function's own warnings still show."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module=r"scipy\.optimize\.|optscape\.(optimizers|solve)\.")
        yield


def require_one_objective(problem: object) -> None:
    if isinstance(problem, Problem) and problem.objectives != 1:
        raise InputError(
            "this solver minimises one objective; "
            "for two, use nsga2, sms_emoa, moead, omni, mole, mogsa or higa_mo"
        )


def whole(name: str, value: object, least: int) -> int:
    if isinstance(value, int | float | np.number) and value >= least and float(value).is_integer():
        return int(value)
    raise InputError(f"{name}={value!r}: must be a whole number, at least {least}")
