"""Makes optscape's own processes start and end faster. For short jobs, that is much of their time."""

import atexit
import gc
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_shortcuts: list[Callable[[], object]] = []


def collect_less_garbage() -> None:
    """Run the garbage collector less often, and not at all at exit.

    Imports make a million lasting objects, which it would otherwise search again and again.
    """
    gc.set_threshold(50_000)
    _shortcuts.append(atexit.register(gc.freeze))


@contextmanager
def quick_exit() -> Iterator[None]:
    """If the block succeeds, let the process end without freeing the libraries' objects one by one.

    Enter it before importing the libraries, so that their exit handlers still run.
    """
    _shortcuts.append(atexit.register(_exit_at_once))
    try:
        yield
    except BaseException as error:
        if not (isinstance(error, SystemExit) and not error.code):
            exit_in_full()
        raise


def exit_in_full() -> None:
    """Call this before importing a user's module. Only a full exit flushes the files that it leaves open."""
    while _shortcuts:
        atexit.unregister(_shortcuts.pop())


def _exit_at_once() -> None:
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(0)
