"""Problems and solvers by name, as conf/ defines them."""

from functools import cache
from typing import Any

from optscape.core.errors import InputError
from optscape.core.problem import Problem
from optscape.core.targets import build
from optscape.optimizers.base import Optimizer
from optscape.pipeline.planning.catalog import Catalog

_catalog = cache(Catalog)


def problem(suite: str, function: int | str, dimension: int | None = None, instance: int = 1) -> Problem:
    """A benchmark function. Call it with one point or a batch; `bounds` is (D, 2).

    >>> f = problem("bbob", function=8, dimension=3, instance=2)
    >>> f([[0, 0, 0], [1, 1, 1]]).shape, f.bounds.shape
    ((2,), (3, 2))

    A function that has a name can be given by it, and a suite with one dimension needs none.
    """
    known = _suite(suite)
    if dimension is None:
        if len(known.dimensions) > 1:
            raise InputError(f"suite {suite} needs a dimension")
        dimension = known.dimensions[0]
    for name, value in (("function", function), ("dimension", dimension), ("instance", instance)):
        named = name == "function" and isinstance(value, str) and not value[:1].isdigit() and known.names
        if isinstance(value, list | tuple | range | str | bool) and not named:
            raise InputError(f"{name}={value!r}: should be one integer")
    return known.problem(function, dimension, instance)


def optimizer(name: str, **settings: Any) -> Optimizer:
    """A solver of the portfolio. One of two objectives is a `BiobjectiveOptimizer`, and returns a `Front`.

    >>> run = optimizer("nelder_mead")(problem("bbob", function=8, dimension=3), budget=50, seed=0)
    >>> run.nfev
    50
    """
    return build(_catalog().component("optimizer", name) | settings, name)


@cache
def _suite(name: str) -> Any:
    return build(_catalog().component("suite", name), name)
