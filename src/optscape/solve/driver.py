"""Calls a function for the requests of a run: one at a time, on several workers, or as whole batches."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.space import Space
from optscape.optimizers.base import whole
from optscape.solve.asynchronous import AsynchronousRun
from optscape.solve.calls import Call, RunningCalls, returned_by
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
    executor: Any = None,
    asynchronous: bool = False,
    callback: Callback | None = None,
    progress: bool | None = None,
    watch: Callable[[Minimization], object] | None = None,
    **settings: Any,
) -> "OptimizeResult":
    """Make a whole run. `minimize` describes the arguments, and `settings` are those of `Minimization`.

    `watch` gets the run itself after each round, and ends it by returning true.
    """
    if not callable(fun):
        raise InputError(f"fun={fun!r}: must be a function")
    if vectorized and (executor or asynchronous):
        raise InputError(
            "a vectorized function gets a whole round in one call: drop executor and asynchronous"
        )
    workers = count_workers(workers)
    if args := args if isinstance(args, tuple) else (args,):
        fun = partial(_with_arguments, fun, args)
    if hasattr(executor, "get_executor"):  # a Dask client
        executor = executor.get_executor()
    with ExitStack() as stack:
        kind = AsynchronousRun if asynchronous and workers > 1 else Minimization
        run = stack.enter_context(kind(bounds, budget, workers=workers, **settings))
        if executor is None and workers > 1 and not vectorized:
            executor = ThreadPoolExecutor(workers)
            stack.callback(executor.shutdown, wait=False, cancel_futures=True)
        _check_journal(fun, run, executor, vectorized)
        show_progress = _progress_bar(run, progress, stack)
        try:
            with ExitStack() as running:
                calls = running.enter_context(RunningCalls(fun, run, executor)) if executor else None
                while _evaluate_round(fun, run, calls, vectorized):
                    run.commit()
                    if show_progress:
                        show_progress()
                    if (watch and watch(run)) or (callback and _stops(callback, run)):
                        break
            run.commit()
        except BaseException as error:
            run.commit()
            vars(error)["partial_result"] = run.result(
                f"{type(error).__name__} ended the run", failed=True, last=True
            )
            if not isinstance(error, InputError):
                error.add_note(f"optscape kept {run.nfev} evaluations, in this error's `partial_result`.")
            raise
        return run.result("the callback ended the run", last=True)


def count_workers(workers: int) -> int:
    """The number of workers, where -1 stands for one for each core."""
    return (os.cpu_count() or 1) if workers == -1 else whole("workers", workers, least=1)


def _evaluate_round(fun: Function, run: Minimization, calls: RunningCalls | None, vectorized: bool) -> bool:
    """Answer a round of requests, or in an asynchronous run one request. False if none is left."""
    if isinstance(run, AsynchronousRun):
        assert calls is not None
        calls.start(run.startable())
        if not len(calls):
            return False
        calls.answer_next()
    elif not (requests := run.take(None if vectorized and run.workers == 1 else run.workers)):
        return False
    elif vectorized:
        _evaluate_as_batch(fun, requests, run)
    elif calls is not None:
        calls.start(requests)
        while len(calls):
            calls.answer_next()
    else:
        run.answer(requests[0], fun(run.space.argument(requests[0].x)))
    return True


def _with_arguments(fun: Function, args: tuple[Any, ...], x: Any) -> Any:
    return fun(x, *args)


def _check_journal(fun: Function, run: Minimization, executor: Executor | None, vectorized: bool) -> None:
    while (point := run.journal_check.point) is not None:
        if vectorized:
            [returned] = _call_with_batch(fun, [point], run.space)
        else:
            argument = run.space.argument(point)
            returned = returned_by(executor.submit(Call(fun, argument))) if executor else fun(argument)
        run.journal_check.tell(returned)


def _evaluate_as_batch(fun: Function, requests: list[Request], run: Minimization) -> None:
    # With as many points as variables or objectives, columns in place of rows would go unnoticed.
    square = run.goal.several or len(requests) == len(run.space.bounds)
    alone = run.goal.shape is None and square and len(requests) > 1
    for batch in (requests[:1], requests[1:]) if alone else (requests,):
        answers, faults = _call_with_batch(fun, [request.x for request in batch], run.space), []
        for request, returned in zip(batch, answers, strict=True):
            try:
                run.answer(request, returned)
            except InputError as fault:  # The other answers have been paid for too.
                faults.append(fault)
        if faults:
            raise faults[0]


def _call_with_batch(fun: Function, points: list[Floats], space: Space) -> list[Any]:
    arguments = [space.argument(x) for x in points]
    if space.named:
        answers = fun({name: _column([each[name] for each in arguments]) for name in space.named})
    else:
        answers = fun(np.array(arguments))
    if len(listed := each_returned(answers)) != len(points) or listed[0] is answers:
        raise InputError(
            "a vectorized function gets a row for each point, and must return a row, number or Outcome for "
            f"each, but it got {len(points)} and returned {type(answers).__name__} {np.shape(answers)}"
        )
    return listed


def _column(values: list[Any]) -> Any:
    """An array of the values, which keeps them as objects unless they are all numbers or all text."""
    plain = len(set(map(type, values))) == 1 and np.isscalar(values[0])
    return np.array(values) if plain else np.fromiter(values, dtype=object)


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
