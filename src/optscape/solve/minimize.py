"""`minimize`, and the same as a method of `scipy.optimize.minimize`."""

import inspect
import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.space import Log
from optscape.optimizers.base import require_objectives, whole
from optscape.optimizers.function import one_number
from optscape.solve.probing import SelectorLike
from optscape.solve.search import Search

if TYPE_CHECKING:
    from scipy.optimize import OptimizeResult

Function = Callable[[Floats], Any]


def minimize(
    fun: Function,
    bounds: ArrayLike,
    budget: int,
    *,
    seed: int | None = 0,
    target: float | None = None,
    x0: ArrayLike | None = None,
    log: Log = False,
    callback: Callable[["OptimizeResult"], object] | None = None,
    evaluations: tuple[ArrayLike, ArrayLike] | None = None,
    journal: str | Path | None = None,
    workers: int = 1,
    executor: Executor | None = None,
    selector: SelectorLike | Literal[False] = None,
) -> "OptimizeResult":
    """Find the least value of `fun` in a box, with exactly `budget` evaluations.

    >>> result = minimize(lambda x: abs(x[0] - 1) + (x[1] + 2) ** 2, [(-5, 5), (-5, 5)], budget=300)
    >>> result.x.round(3), result.nfev
    (array([ 1., -2.]), 300)

    fun: takes a point (D,) and returns a number. NaN and infinity count as failures.
    bounds: a (low, high) pair for each variable. Equal bounds hold it fixed.
    seed: with `workers`, it decides the run. None draws one.
    target: stop at a value this low.
    x0: the first point to evaluate. The search starts from there, and not from the middle.
    log: the variables to search on a log scale: True for all, their indices, or a flag for each.
    callback: gets `x`, `fun` and `nfev` so far, after each round of evaluations. It ends the run by
        returning True or by raising StopIteration.
    evaluations: earlier points (n, D) and their values (n,). They cost nothing.
    journal: a file that keeps every evaluation. If it exists, the run resumes from it.
    workers: how many points to evaluate at once, in threads or on `executor`. -1 is one for each core.
    selector: one from `optscape export`, in place of the shipped one. False probes nothing.

    An exception from `fun` reaches the caller, with the result so far as its `partial_result`.
    """
    if not callable(fun):
        raise InputError(f"fun={fun!r}: must be a function")
    require_objectives(fun)
    workers = (os.cpu_count() or 1) if workers == -1 else whole("workers", workers, least=1)
    start: dict[str, Any] = {"x0": x0, "evaluations": evaluations, "journal": journal}
    start["version"] = _version(fun) if journal else ""
    with Search(bounds, budget, seed=seed, target=target, log=log, selector=selector, **start) as search:
        try:
            with _pool(workers, executor) as pool:
                while points := search.take(workers):
                    if pool:
                        _evaluate_together(fun, points, pool, search)
                    else:
                        search.give(points[0], one_number(fun(points[0].copy())))
                    if callback and _stops(callback, search):
                        break
        except BaseException as error:
            vars(error)["partial_result"] = search.result(f"{type(error).__name__} ended the run")
            if not isinstance(error, InputError):
                error.add_note(f"optscape kept {search.nfev} evaluations, in this error's `partial_result`.")
            raise
        return search.result("the callback ended the run")


def _version(fun: Function) -> str:
    """A digest of a plain function's own code. What it calls or reads may change unseen."""
    if (code := getattr(inspect.unwrap(fun), "__code__", None)) is None:
        return ""
    constants = [constant for constant in code.co_consts if isinstance(constant, int | float | str)]
    return blake2b(repr((code.co_code, code.co_names, constants)).encode(), digest_size=6).hexdigest()


@contextmanager
def _pool(workers: int, executor: Executor | None) -> Iterator[Executor | None]:
    if executor or workers == 1:
        yield executor
        return
    threads = ThreadPoolExecutor(workers)
    try:
        yield threads
    finally:
        threads.shutdown(wait=False, cancel_futures=True)


def _evaluate_together(fun: Function, points: list[Floats], pool: Executor, search: Search) -> None:
    """Each value is kept as it comes. An exception waits for the others, which are already being paid for."""
    futures = {pool.submit(fun, point.copy()): point for point in points}
    errors = []
    for future in as_completed(futures):
        try:
            search.give(futures[future], one_number(future.result()))
        except Exception as error:
            errors.append(error)
    if errors:
        raise errors[0]


def _stops(callback: Callable[["OptimizeResult"], object], search: Search) -> bool:
    from scipy.optimize import OptimizeResult

    try:
        answer = callback(OptimizeResult(x=search.x.copy(), fun=search.fun, nfev=search.nfev))
    except StopIteration:
        return True
    return answer is True or answer is np.True_


def scipy_method(
    fun: Callable[..., Any],
    x0: Floats,
    args: tuple[Any, ...] = (),
    *,
    bounds: Any = None,
    constraints: Any = (),
    callback: Callable[..., object] | None = None,
    budget: int | None = None,
    maxfev: int | None = None,
    **options: Any,
) -> "OptimizeResult":
    """`options` are those of `minimize`. The `budget`, or `maxfev`, is 1,000·D by default.

    >>> import scipy.optimize as so
    >>> so.minimize(so.rosen, [0, 0], method=scipy_method, bounds=[(-2, 2)] * 2, options={"budget": 200}).x
    array([1., 1.])
    """
    if bounds is None:
        raise InputError("optscape searches a box: pass bounds=[(low, high), ...]")
    if constraints:
        raise InputError("optscape takes no constraints but bounds: add a penalty to the function")
    for unused in ("jac", "hess", "hessp", "tol", "disp"):  # scipy passes these to every method.
        options.pop(unused, None)
    valid = [name for name in inspect.signature(minimize).parameters if name not in ("fun", "bounds", "x0")]
    for name in options.keys() - valid:
        raise InputError(f"unknown option '{name}'; valid options: maxfev, {', '.join(valid)}")
    if hasattr(bounds, "lb") and np.size(bounds.lb) == 1:
        bounds = np.tile(np.r_[bounds.lb, bounds.ub], (len(x0), 1))
    budget = next(count for count in (budget, maxfev, 1000 * len(x0)) if count is not None)
    function = _WithArguments(fun, args)
    return minimize(
        function, bounds, budget, x0=x0, callback=callback and _as_scipy_calls(callback), **options
    )


class _WithArguments:
    """Unlike a lambda, it can be sent to another process."""

    def __init__(self, fun: Callable[..., Any], args: tuple[Any, ...]) -> None:
        self.__wrapped__, self._args = fun, args

    def __call__(self, x: Floats) -> Any:
        return self.__wrapped__(x, *self._args)


def _as_scipy_calls(callback: Callable[..., object]) -> Callable[["OptimizeResult"], object]:
    if set(inspect.signature(callback).parameters) == {"intermediate_result"}:
        return lambda result: callback(intermediate_result=result)
    return lambda result: callback(result.x)
