"""For a process of optscape's own, of which starting and ending are a large part."""

import atexit
import gc
from collections.abc import Callable

_shortcuts: list[Callable[[], object]] = []


def collect_less_garbage() -> None:
    """Imports make a million lasting objects, which Python would search for garbage again and again, and
    once more at exit."""
    gc.set_threshold(50_000)
    shorten_exit(gc.freeze)


def shorten_exit(shortcut: Callable[[], object]) -> None:
    _shortcuts.append(atexit.register(shortcut))


def exit_in_full() -> None:
    """Call this before importing a user's module. Only a full exit flushes the files that it leaves open."""
    while _shortcuts:
        atexit.unregister(_shortcuts.pop())
