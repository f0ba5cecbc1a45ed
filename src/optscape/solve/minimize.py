"""`minimize`: find the best point of a function."""

from concurrent.futures import Executor
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from optscape.core.outcome import FEASIBILITY
from optscape.core.space import Log
from optscape.optimizers.base import require_objectives
from optscape.solve.advice import SelectorLike
from optscape.solve.driver import Callback, Function, drive
from optscape.solve.strategy import Strategy

if TYPE_CHECKING:
    from scipy.optimize import OptimizeResult


def minimize(
    fun: Function,
    bounds: Any,
    budget: int | None = None,
    *,
    args: Any = (),
    seed: int | None = 0,
    x0: Any = None,
    step: Any = None,
    log: Log = False,
    integrality: Log = False,
    maximize: bool = False,
    constraints: Any = (),
    feasibility: float = FEASIBILITY,
    noise: bool | float | None = None,
    target: float | None = None,
    tol: float | None = None,
    time_limit: float | None = None,
    callback: Callback | None = None,
    progress: bool | None = None,
    evaluations: tuple[Any, Any] | None = None,
    journal: str | Path | None = None,
    retry_failures: bool = False,
    vectorized: bool = False,
    workers: int = 1,
    executor: Executor | None = None,
    asynchronous: bool = False,
    selector: SelectorLike | Literal[False] | None = None,
    portfolio: Strategy | None = None,
) -> "OptimizeResult":
    """Find the least value of a function within a budget of evaluations.

    The kind of the problem decides which solvers run: its variables, its constraints or residuals, its noise
    and its budget.

    Parameters
    ----------
    fun : callable
        Takes a point (D,), or a dict if the variables have names, and returns a number or an `Outcome`. NaN
        and infinity count as failures.
    bounds : sequence or mapping or scipy.optimize.Bounds or None
        A (low, high) pair for each variable, or a mapping of names to pairs, `Real`, `Integer` or `Choice`.
        Equal bounds hold a variable fixed. A variable may be unbounded if there is an `x0`.
    budget : int
        The number of evaluations, those that probe the function or confirm the answer included. It may be
        left out if there is a `time_limit`.
    args : tuple
        Further arguments of `fun`.
    seed : int or None
        The same seed and number of `workers` give the same run. None draws a seed.
    x0 : array_like or dict, optional
        The first point to evaluate. By default the search starts from the middle of the box.
    step : float or array_like or dict, optional
        The first scale of the unbounded variables. By default it comes from their size at `x0`.
    log, integrality : bool or sequence
        The variables to search on a logarithmic scale, and those that take only whole numbers: True for all,
        a flag for each, or their indices.
    maximize : bool
        Find the greatest value instead. The result, `target` and the journal keep the function's own sign.
    constraints : dict, LinearConstraint, NonlinearConstraint, or a list of them
        Cheap constraints in SciPy's forms. Their calls are not counted. Return costly ones in an `Outcome`.
    feasibility : float, default 1e-6
        How far a constraint may be violated, in its own units.
    noise : bool or float, optional
        Whether one point can give different values, or their standard deviation. None finds out.
    target : float, optional
        Stop at a value this good, once repeating the point has borne it out.
    tol : float, optional
        Stop once 20·(D + 2) rounds have improved the best value by less than `tol` · max(1, its size).
    time_limit : float, optional
        Begin no evaluation that is likely to end more than so many seconds after the run began.
    callback : callable, optional
        Gets `x`, `fun` and `nfev` so far, after each round of evaluations. It ends the run by returning
        True or by raising StopIteration.
    progress : bool, optional
        Whether to show a progress bar. By default one appears on a terminal, after three seconds.
    evaluations : tuple, optional
        Earlier points (n, D), and what each returned. The best is evaluated again, and the others are free.
    journal : path, optional
        A file that keeps every evaluation. If it exists, it is checked, and the run resumes from it.
    retry_failures : bool
        Forget the journal's failed evaluations, so that they are tried again and are not charged.
    vectorized : bool
        Call `fun` with several points, as rows (n, D) or a dict of arrays (n,), for n answers. A call has as
        many points as a solver can use at once, or `workers` if that is above 1.
    workers : int
        How many points to evaluate at once, in threads or on `executor`. -1 is one for each core.
    executor : concurrent.futures.Executor or distributed.Client, optional
        Where the calls run, such as a pool of processes or a Dask cluster.
    asynchronous : bool
        Hand out a point whenever a worker is free, and not in rounds. The run then depends on the timing.
    selector : path or False, optional
        A policy from `study=portfolio` or a file from `optscape export`, in place of the shipped policy.
        False divides the budget by fixed rules.
    portfolio : Portfolio, optional
        Other solvers or another allocation, from ``optscape.optimizer("portfolio", ...)``.

    Returns
    -------
    scipy.optimize.OptimizeResult
        `x` and `fun` are the answer, and `xs` and `ys` all evaluations. An exception from `fun` reaches
        the caller, with the result so far as its `partial_result`.

    Examples
    --------
    >>> result = minimize(lambda x: abs(x[0] - 1) + (x[1] + 2) ** 2, [(-5, 5), (-5, 5)], budget=300)
    >>> result.x.round(3), result.nfev
    (array([ 1., -2.]), 300)
    """
    arguments = locals()
    require_objectives(fun)
    return drive(**arguments)
