"""`minimize`: run the portfolio on a function, with one worker or several."""

import os
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from optscape.core.errors import InputError
from optscape.core.outcome import one_number
from optscape.core.space import Log
from optscape.optimizers.base import require_objectives, whole
from optscape.solve.advice import SelectorLike
from optscape.solve.minimization import Minimization
from optscape.solve.portfolio import Portfolio
from optscape.solve.proposer import Request

if TYPE_CHECKING:
    from scipy.optimize import OptimizeResult

Function = Callable[[Any], Any]


def minimize(
    fun: Function,
    bounds: Any,
    budget: int,
    *,
    seed: int | None = 0,
    target: float | None = None,
    tol: float | None = None,
    x0: Any = None,
    log: Log = False,
    callback: Callable[["OptimizeResult"], object] | None = None,
    evaluations: tuple[Any, Any] | None = None,
    journal: str | Path | None = None,
    retry_failures: bool = False,
    workers: int = 1,
    executor: Executor | None = None,
    selector: SelectorLike | Literal[False] | None = None,
    portfolio: Portfolio | None = None,
) -> "OptimizeResult":
    """Find the least value of a function within a budget of evaluations.

    Parameters
    ----------
    fun : callable
        Takes a point (D,), or a dict if the variables have names, and returns a number. NaN and infinity
        count as failures.
    bounds : sequence, mapping, scipy.optimize.Bounds or None
        A (low, high) pair for each variable, or a mapping of names to pairs, `Real`, `Integer` or `Choice`.
        Equal bounds hold a variable fixed. A variable may be unbounded if there is an `x0`.
    budget : int
        The number of evaluations, those that probe the function or confirm the answer included.
    seed : int or None
        With `workers`, it decides the run. None draws one.
    target : float, optional
        Stop at a value this low, once repeating the point has borne it out.
    tol : float, optional
        Stop once 20·(D + 2) rounds have lowered the best value by less than `tol` · max(1, its size).
    x0 : array_like or dict, optional
        The first point to evaluate. By default the search starts from the middle of the box.
    log : bool or sequence
        The variables to search on a logarithmic scale: True for all, their indices, or a flag for each.
    callback : callable, optional
        Gets `x`, `fun` and `nfev` so far, after each round of evaluations. It ends the run by returning
        True or by raising StopIteration.
    evaluations : tuple of array_like, optional
        Earlier points (n, D) and their values (n,). The best is evaluated again, and the others are free.
    journal : path, optional
        A file that keeps every evaluation. If it exists, it is checked, and the run resumes from it.
    retry_failures : bool
        Forget the journal's failed evaluations, so that they are tried again and are not charged.
    workers : int
        How many points to evaluate at once, in threads or on `executor`. -1 is one for each core.
    executor : concurrent.futures.Executor, optional
    selector : path or False, optional
        A file from `optscape export`, in place of the shipped selector. False probes nothing.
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
    if not callable(fun):
        raise InputError(f"fun={fun!r}: must be a function")
    require_objectives(fun)
    workers = count_workers(workers)
    settings: dict[str, Any] = {"seed": seed, "target": target, "tol": tol, "x0": x0, "log": log}
    settings |= {"evaluations": evaluations, "journal": journal, "retry_failures": retry_failures}
    with ExitStack() as stack:
        run = stack.enter_context(
            Minimization(bounds, budget, selector=selector, portfolio=portfolio, **settings)
        )
        if executor is None and workers > 1:
            executor = ThreadPoolExecutor(workers)
            stack.callback(executor.shutdown, wait=False, cancel_futures=True)
        while (point := run.journal_check.point) is not None:
            argument = run.space.argument(point)
            run.journal_check.tell(
                one_number(executor.submit(fun, argument).result() if executor else fun(argument))
            )
        try:
            while requests := run.take(workers):
                if executor:
                    _evaluate_together(fun, requests, run, executor)
                else:
                    run.answer(requests[0], one_number(fun(run.space.argument(requests[0].x))))
                run.commit()
                if callback and _stops(callback, run):
                    break
        except BaseException as error:
            run.commit()
            vars(error)["partial_result"] = run.result(f"{type(error).__name__} ended the run", failed=True)
            if not isinstance(error, InputError):
                error.add_note(f"optscape kept {run.nfev} evaluations, in this error's `partial_result`.")
            raise
        return run.result("the callback ended the run")


def count_workers(workers: int) -> int:
    """The number of workers, where -1 stands for one for each core."""
    return (os.cpu_count() or 1) if workers == -1 else whole("workers", workers, least=1)


def _evaluate_together(fun: Function, requests: list[Request], run: Minimization, executor: Executor) -> None:
    """Keep each value as it comes.

    An error or an interrupt waits for the calls that have begun, since those are already being paid for. A
    second interrupt abandons them.
    """
    futures: dict[Future[Any], Request] = {}
    errors: list[BaseException] = []

    def collect() -> None:
        for future in as_completed(list(futures)):
            request = futures.pop(future)
            try:
                run.answer(request, one_number(future.result()))
            except Exception as error:
                errors.append(error)

    try:
        for request in requests:
            futures[executor.submit(fun, run.space.argument(request.x))] = request
        collect()
    except BaseException:
        futures = {future: request for future, request in futures.items() if not future.cancel()}
        collect()
        raise
    if errors:
        raise errors[0]


def _stops(callback: Callable[["OptimizeResult"], object], run: Minimization) -> bool:
    from scipy.optimize import OptimizeResult

    try:
        answer = callback(OptimizeResult(x=run.x, fun=run.fun, nfev=run.nfev))
    except StopIteration:
        return True
    return answer is True or answer is np.True_
