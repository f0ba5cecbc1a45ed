"""Benchmark problems by the name of their suite in conf/suite."""

from functools import cache
from typing import Any

from optscape.core.catalog import ShippedCatalog
from optscape.core.errors import InputError
from optscape.core.problem import Problem
from optscape.core.targets import build


def problem(suite: str, function: int | str, dimension: int | None = None, instance: int = 1) -> Problem:
    """Return a benchmark problem.

    Parameters
    ----------
    suite : str
        The name of a suite, as `optscape list suite` shows it.
    function : int or str
        The function's number, or its name if the suite names its functions.
    dimension : int, optional
        The number of variables. A function with only one dimension in the suite's file needs none.
    instance : int, default 1
        The instance's number.

    Returns
    -------
    Problem
        Call it with one point (D,) or a batch (n, D). Its `bounds` is (D, 2). It can be pickled, so a
        process pool can evaluate it.

    Examples
    --------
    >>> f = problem("bbob", function=8, dimension=3, instance=2)
    >>> f([[0, 0, 0], [1, 1, 1]]).shape, f.bounds.shape
    ((2,), (3, 2))
    """
    known = _suite(suite)
    for name, value in (("function", function), ("dimension", dimension), ("instance", instance)):
        named = name == "function" and isinstance(value, str) and not value[:1].isdigit() and known.names
        if isinstance(value, list | tuple | range | str | bool) and not named:
            raise InputError(f"{name}={value!r}: should be one integer")
    if dimension is None:
        dimension, *others = known.replace(functions=[function]).dimensions
        if others:
            raise InputError(f"suite {suite} needs a dimension")
    return known.problem(function, dimension, instance)


@cache
def _suite(name: str) -> Any:
    return build(ShippedCatalog().component("suite", name), name)
