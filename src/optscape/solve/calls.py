"""Calls of a function that are running on an executor."""

import math
import os
import secrets
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any

from optscape.solve.minimization import Minimization
from optscape.solve.proposer import Request


@dataclass
class Call:
    """A function with its argument. No two are equal, so Dask cannot answer a repeat from its memory."""

    function: Callable[[Any], Any]
    argument: Any
    token: str = field(default_factory=secrets.token_hex)

    def __call__(self) -> Any:
        return self.function(self.argument)


def returned_by(future: Future[Any]) -> Any:
    """What a call returned. It has failed if it has killed each worker that Dask tried it on."""
    return math.nan if type(future.exception()).__name__ == "KilledWorker" else future.result()


class RunningCalls:
    """Starts calls for a run's requests, and gives the run each answer as it comes.

    As a context manager, it waits at its end for the calls that have begun, even after an error or an
    interrupt, since those are already being paid for. A second interrupt abandons them.
    """

    def __init__(self, fun: Callable[[Any], Any], run: Minimization, executor: Executor) -> None:
        self._fun, self._run, self._executor = fun, run, executor
        self._requests: dict[Future[Any], Request] = {}
        self._finished: SimpleQueue[Future[Any]] = SimpleQueue()

    def __len__(self) -> int:
        return len(self._requests)

    def start(self, requests: list[Request]) -> None:
        """Submit a call for each request."""
        for request in requests:
            with _interrupt_deferred():
                future = self._executor.submit(Call(self._fun, self._run.space.argument(request.x)))
                self._requests[future] = request
            future.add_done_callback(self._finished.put)

    def answer_next(self) -> None:
        """Wait for any call to end, and answer its request."""
        while (future := self._finished.get()) not in self._requests:
            pass
        with _interrupt_deferred():
            self._run.answer(self._requests.pop(future), returned_by(future))

    def __enter__(self) -> "RunningCalls":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if error and not isinstance(error, Exception):
            self._requests = {future: each for future, each in self._requests.items() if not future.cancel()}
        for future in self._requests:  # An interrupt may have come before it was queued, or just after.
            future.add_done_callback(self._finished.put)
        errors = []
        while self._requests:
            try:
                self.answer_next()
            except Exception as later:
                errors.append(later)
        if errors and not error:
            raise errors[0]


@contextmanager
def _interrupt_deferred() -> Iterator[None]:
    """Hold back a first Ctrl-C until the block ends, so that no call is paid for and then forgotten."""
    handler, owner, held = signal.getsignal(signal.SIGINT), os.getpid(), list[int]()
    if threading.current_thread() is not threading.main_thread() or not callable(handler):
        yield
        return

    def hold(number: int, frame: Any) -> None:
        held.append(number)
        if len(held) > 1 or os.getpid() != owner:  # A pool may fork its workers within the block.
            handler(number, frame)

    signal.signal(signal.SIGINT, hold)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
    if held:
        handler(signal.SIGINT, None)
