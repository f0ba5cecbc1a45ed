"""Many-affine BBOB (Vermetten, Ye, Bäck and Doerr): mixtures of the BBOB functions, computed by ioh."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Self

import numpy as np
from pydantic import Field, PositiveInt, model_validator

from optscape.core.arrays import Floats
from optscape.core.component import SetOf
from optscape.core.names import some
from optscape.core.problem import Problem, Suite
from optscape.core.seeds import stream
from optscape.problems.bbob import as_ingredients
from optscape.problems.mixture_files import LAST_INSTANCE, N_BBOB, Recipe, mixture_files, read_recipes
from optscape.problems.rebuilt import RebuiltProblem

DEFAULT_COUNT = 100
# ioh draws a mixture's optimum within this distance of the centre, in each variable.
OPTIMUM_LIMIT = 4


class Mixture(RebuiltProblem):
    """ioh's `ManyAffine`: a weighted mean of the scaled log precisions of 24 BBOB functions."""

    def __init__(self, weights: Sequence[float], instances: Sequence[int], solution: Sequence[float]) -> None:
        import ioh

        self._arguments = weights, instances, solution
        self.bounds = np.tile([-5.0, 5.0], (len(solution), 1))
        self.solution = np.array(solution)
        self._function = ioh.problem.ManyAffine(solution, weights, instances, len(solution))
        self.optimum = self._function.optimum.y

    def evaluate(self, x: Floats) -> Floats:
        return np.asarray(self._function(x), dtype=np.float64).reshape(len(x)) if len(x) else np.empty(0)

    def evaluate_point(self, x: Floats) -> float:
        return self._function(x)


class Mabbob(Suite):
    """The MA-BBOB suite, `suite=mabbob`. Its box is [-5, 5] in every variable.

    Function k is the mixture that ioh, published files and logs number k - 1, since they count from 0.

    Parameters
    ----------
    path : str, optional
        A folder of published mixtures: `weights.csv`, `iids.csv` and `opt_locs.csv`. Without it, the
        mixtures are those that `ioh.problem.ManyAffine(k - 1, dimension)` draws.
    functions : int or list of int
        By default, all of the folder's, or else the first 100.
    dimensions : int or list of int, default (2, 5)
        From 2 to 640, or to the number of coordinates in `opt_locs.csv`.
    instances : int or list of int
        Instance 1 is the mixture as drawn or published. Each further one keeps its weights, and draws a new
        optimum and new instances of its ingredients.

    Examples
    --------
    >>> Mabbob().ingredients(4)
    ('bbob f1', 'bbob f3')
    >>> mixture = Mabbob().problem(function=4, dimension=5)
    >>> mixture(mixture.solution) < 1e-8
    True
    """

    benchmark_name = "mabbob"

    functions: SetOf[Annotated[int, Field(ge=1, le=LAST_INSTANCE)]] | None = None  # type: ignore[assignment]
    dimensions: SetOf[Annotated[int, Field(ge=2, le=640)]] = (2, 5)
    instances: SetOf[PositiveInt] = (1,)
    path: str | None = None

    @model_validator(mode="after")
    def _has_its_functions(self) -> Self:
        published = read_recipes(self.path) if self.path else {}
        functions = self.functions or tuple(published or range(1, DEFAULT_COUNT + 1))
        # A component is frozen, so plain assignment would fail.
        vars(self)["functions"] = functions
        if not published:
            return self
        if absent := [str(function) for function in functions if function not in published]:
            raise ValueError(
                f"{self.path} lacks function {some(absent)}: it has {len(published):,}, from "
                f"{min(published)} to {max(published)}"
            )
        if max(self.dimensions) > (most := len(published[min(published)].solution)):
            raise ValueError(f"the optima in {self.path} have {most} coordinates: lower suite.dimensions")
        return self

    def files(self) -> tuple[Path, ...]:
        return mixture_files(self.path) if self.path else ()

    def build(self, function: int, dimension: int, instance: int) -> Problem:
        weights, instances, solution = self._recipe(function, dimension)
        if instance > 1:
            rng = stream(instance, "mabbob", function, dimension)
            instances = rng.integers(1, LAST_INSTANCE, N_BBOB, endpoint=True).tolist()
            solution = rng.uniform(-OPTIMUM_LIMIT, OPTIMUM_LIMIT, dimension).tolist()
        return Mixture(weights, instances, solution[:dimension])

    def ingredients(self, function: int) -> tuple[str, ...]:
        # The weights are the same in every dimension.
        weights = self._recipe(function, dimension=2).weights
        return as_ingredients(number for number, weight in enumerate(weights, start=1) if weight)

    def _recipe(self, function: int, dimension: int) -> Recipe:
        return read_recipes(self.path)[function] if self.path else _drawn(function, dimension)


@cache
def _drawn(function: int, dimension: int) -> Recipe:
    import ioh

    drawn = ioh.problem.ManyAffine(function - 1, dimension)
    return Recipe(*(np.asarray(part).tolist() for part in (drawn.weights, drawn.instances, drawn.optimum.x)))
