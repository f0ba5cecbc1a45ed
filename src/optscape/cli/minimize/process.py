"""The signals and the standard output of a process that runs a user's function."""

import atexit
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from threading import Event
from typing import NoReturn


def on_signals(end_calls: Callable[[], object], stack: ExitStack) -> Event:
    """Have Ctrl-C, a kill and a closed terminal all end the running calls, and then the run.

    The event tells of them too, since the function may catch the KeyboardInterrupt.
    """
    interrupted = Event()

    def interrupt(*_: object) -> NoReturn:
        interrupted.set()
        end_calls()
        raise KeyboardInterrupt

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        # `nohup` has the run ignore SIGHUP, and Windows has none.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) is not signal.SIG_IGN:
            stack.callback(signal.signal, number, signal.signal(number, interrupt))
    return interrupted


@contextmanager
def output_to_stderr() -> Iterator[None]:
    """Keep what the function, its C libraries and its children print out of the result."""
    sys.stdout.flush()
    saved = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(saved, 1)
        os.close(saved)
        # C and Fortran write out their buffers only at exit, when the result has been printed.
        atexit.register(os.dup2, 2, 1)
