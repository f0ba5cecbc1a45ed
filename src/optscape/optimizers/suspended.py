"""Suspend any solver between evaluations."""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np
from greenlet import getcurrent, greenlet

from optscape.core.arrays import Floats
from optscape.core.problem import Problem
from optscape.optimizers.objective import Stop


class Waiting(Problem):
    """Stands in for a problem inside a `Suspended` loop, which waits at each call for the answer."""

    def __init__(self, bounds: Floats) -> None:
        self.bounds = bounds

    def evaluate(self, x: Floats) -> Floats:
        caller: Any = getcurrent().parent
        return caller.switch(x)


class Suspended:
    """Turns a loop that calls a `Waiting` problem inside out, and hands out its points one by one.

    >>> problem = Waiting(np.array([[0.0, 1.0]]))
    >>> loop = Suspended(lambda: print("got", problem([0.5])))
    >>> loop.hand_out(), loop.points
    (0, array([[0.5]]))
    >>> loop.values[0] = 3.0
    >>> loop.resume()
    got 3.0
    """

    def __init__(self, loop: Callable[[], object]) -> None:
        def run() -> None:
            # Each greenlet has its own error state, so the function's warnings are left alone.
            with suppress(Stop), np.errstate(all="ignore"):
                loop()

        self._loop = greenlet(run)
        #: Whether the loop goes on only when its next point is wanted, as it does at first.
        self._paused = True
        #: The batch (n, D) that it waits for. None before the loop starts, and once it has ended.
        self.points: Floats | None = None
        #: One for each point that is out, to be filled in.
        self.values: list[Any] = []
        #: Whether it has a point to hand out, or is yet to start.
        self.ready = True

    def hand_out(self) -> int | None:
        """Give the index of the next point in `points`, or None if the loop has ended."""
        if self._paused:
            self._paused = False
            self._switch()
        if self.points is None:
            return None
        self.values.append(math.inf)
        self.ready = len(self.values) < len(self.points)
        return len(self.values) - 1

    def resume(self) -> None:
        """Let the loop go on. Call this once the whole batch has its values."""
        values, self.values = np.array(self.values), []
        self._switch(values)

    @staticmethod
    def yield_turn() -> None:
        """From within a loop: hand out nothing, as if it had ended."""
        caller: Any = getcurrent().parent
        caller.switch(None)

    def close(self) -> None:
        """Unwind the loop, since a waiting one is never garbage collected."""
        if self._loop:
            self._loop.parent = getcurrent()
            self._loop.throw(Stop)

    def _switch(self, *values: Floats) -> None:
        self._loop.parent = getcurrent()
        self.points = points = self._loop.switch(*values)
        self.ready = points is not None and len(points) > 0
