"""Calls a function for the requests of a run: one at a time, on several workers, or as whole batches."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.space import Space
from optscape.optimizers.base import whole
from optscape.solve.goal import each_returned
from optscape.solve.minimization import UNLIMITED, Minimization
from optscape.solve.proposer import Request

if TYPE_CHECKING:
    from scipy.optimize import OptimizeResult

Function = Callable[..., Any]
Callback = Callable[["OptimizeResult"], object]

#: Unless it is asked for, a progress bar appears only on a terminal, and after so many seconds.
PROGRESS_DELAY = 3


def drive(
    fun: Function,
    bounds: Any,
    budget: int | None,
    *,
    args: Any = (),
    vectorized: bool = False,
    workers: int = 1,
    executor: Executor | None = None,
    callback: Callback | None = None,
    progress: bool | None = None,
    **settings: Any,
) -> "OptimizeResult":
    """Make a whole run. `minimize` describes the arguments, and `settings` are those of `Minimization`."""
    if not callable(fun):
        raise InputError(f"fun={fun!r}: must be a function")
    if vectorized and executor:
        raise InputError(
            "a vectorized function gets all points of a round in one call, so it takes no executor"
        )
    workers = count_workers(workers)
    if args := args if isinstance(args, tuple) else (args,):
        fun = partial(_with_arguments, fun, args)
    with ExitStack() as stack:
        run = stack.enter_context(Minimization(bounds, budget, workers=workers, **settings))
        if executor is None and workers > 1 and not vectorized:
            executor = ThreadPoolExecutor(workers)
            stack.callback(executor.shutdown, wait=False, cancel_futures=True)
        _check_journal(fun, run, executor, vectorized)
        show = _progress_bar(run, progress, stack)
        try:
            while requests := run.take(None if vectorized and workers == 1 else workers):
                if vectorized:
                    _evaluate_as_batch(fun, requests, run)
                elif executor:
                    _evaluate_together(fun, requests, run, executor)
                else:
                    run.answer(requests[0], fun(run.space.argument(requests[0].x)))
                run.commit()
                if show:
                    show()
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


def _with_arguments(fun: Function, args: tuple[Any, ...], x: Any) -> Any:
    return fun(x, *args)


def _check_journal(fun: Function, run: Minimization, executor: Executor | None, vectorized: bool) -> None:
    while (point := run.journal_check.point) is not None:
        if vectorized:
            [returned] = _call_with_batch(fun, [point], run.space)
        else:
            argument = run.space.argument(point)
            returned = executor.submit(fun, argument).result() if executor else fun(argument)
        run.journal_check.tell(returned)


def _evaluate_as_batch(fun: Function, requests: list[Request], run: Minimization) -> None:
    # With as many points as variables, a function that takes its points as columns would go unnoticed.
    alone = run.goal.shape is None and len(requests) == len(run.space.bounds) > 1
    for batch in (requests[:1], requests[1:]) if alone else (requests,):
        answers = _call_with_batch(fun, [request.x for request in batch], run.space)
        for request, returned in zip(batch, answers, strict=True):
            run.answer(request, returned)


def _call_with_batch(fun: Function, points: list[Floats], space: Space) -> list[Any]:
    arguments = [space.argument(x) for x in points]
    if space.named:
        answers = fun({name: _column([each[name] for each in arguments]) for name in space.named})
    else:
        answers = fun(np.array(arguments))
    if len(listed := each_returned(answers)) != len(points) or listed[0] is answers:
        raise InputError(
            "a vectorized function gets a row for each point, and must return a number or an Outcome for "
            f"each, but it got {len(points)} and returned {type(answers).__name__} {np.shape(answers)}"
        )
    return listed


def _column(values: list[Any]) -> Any:
    """An array of the values, which keeps them as objects unless they are all numbers or all text."""
    plain = len(set(map(type, values))) == 1 and np.isscalar(values[0])
    return np.array(values) if plain else np.fromiter(values, dtype=object)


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
                run.answer(request, future.result())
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


def _progress_bar(run: Minimization, wanted: bool | None, stack: ExitStack) -> Callable[[], None] | None:
    """Open a bar on standard error, and give what brings it up to date."""
    terminal = bool(sys.stderr) and sys.stderr.isatty()
    if not (terminal if wanted is None else wanted):
        return None
    from tqdm import tqdm

    total, delay = None if run.budget == UNLIMITED else run.budget, 0 if wanted else PROGRESS_DELAY
    bar = tqdm(
        total=total, initial=run.nfev, unit=" evaluations", delay=delay, mininterval=0.1 if terminal else 30
    )
    stack.enter_context(bar)

    def show() -> None:
        if not run.goal.several:
            bar.set_postfix_str(f"best {run.fun:.8g}", refresh=False)
        bar.update(run.nfev - bar.n)

    return show


def _stops(callback: Callback, run: Minimization) -> bool:
    from scipy.optimize import OptimizeResult

    try:
        answer = callback(OptimizeResult(x=run.x, fun=run.fun, nfev=run.nfev))
    except StopIteration:
        return True
    return answer is True or answer is np.True_
