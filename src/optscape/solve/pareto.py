"""`pareto`: find the best trade-offs between several objectives."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from optscape.solve.driver import Function, drive

if TYPE_CHECKING:
    from scipy.optimize import OptimizeResult


def pareto(
    fun: Function,
    bounds: Any,
    budget: int | None = None,
    *,
    maximize: bool | Sequence[bool] = False,
    **options: Any,
) -> "OptimizeResult":
    """Find the Pareto front of two to four objectives within a budget of evaluations.

    Parameters
    ----------
    fun : callable
        Takes a point as in `minimize`, and returns the objectives, alone or as an `Outcome`'s value.
    bounds : sequence or mapping
        The variables, in any form that `minimize` takes.
    budget : int
        The number of evaluations. It may be left out if there is a `time_limit`.
    maximize : bool or sequence of bool
        The objectives to maximise: True for all, or a flag for each.
    **options
        Any other argument of `minimize`, but for `target`, `tol`, `noise` and `selector`.

    Returns
    -------
    scipy.optimize.OptimizeResult
        `x` (n, D) and `fun` (n, m) are the feasible points that no other evaluation dominates, in order of
        the first objective. With named variables `x` is a list of dicts. `xs` and `ys` are all evaluations.

    Examples
    --------
    >>> result = pareto(lambda x: (x[0] ** 2, (x[0] - 2) ** 2), [(-5, 5)], budget=200)
    >>> bool(-0.2 < result.x.min() < 0.2 and 1.8 < result.x.max() < 2.2)
    True
    """
    options.setdefault("objectives", None)
    return drive(fun, bounds, budget, maximize=maximize, **options)
