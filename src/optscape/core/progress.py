"""Progress bars."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def progress(items: Iterable[T], what: str, total: int | None = None) -> Iterable[T]:
    """Wrap `items` in a progress bar that appears after 10 seconds, and updates rarely in a log file."""
    interval = 1 if sys.stderr.isatty() else 30
    return tqdm(items, what, total, leave=False, delay=10, mininterval=interval, maxinterval=interval)
