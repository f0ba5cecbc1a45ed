"""The rules that end a run before its budget does: `tol` and `time_limit`."""

import math
from time import perf_counter
from typing import NamedTuple


class Ending(NamedTuple):
    """Why a run should end, and the most evaluations that may still confirm its answer."""

    reason: str
    reserve: int


class StoppingRules:
    """Looks at a run after each round. `minimize` describes `tol` and `time_limit`."""

    def __init__(self, tol: float | None, time_limit: float | None, dimension: int) -> None:
        self._tol, self._patience = tol, 20 * (dimension + 2)
        self._deadline = None if time_limit is None else perf_counter() + time_limit
        self._last_gain, self._rounds_since_gain = math.inf, 0

    def check(self, lowest: float, reserve: int, seconds: float) -> Ending | None:
        """Whether to end, given the best value, the evaluations kept for the end, and what one takes."""
        if self._deadline is not None and (left := self._deadline - perf_counter()) < (reserve + 1) * seconds:
            return Ending("the time limit was reached", int(left / seconds) if left > 0 else 0)
        if self._tol is not None:
            self._rounds_since_gain += 1
            if not self._last_gain - lowest <= self._tol * max(1, abs(lowest)):
                self._last_gain, self._rounds_since_gain = lowest, 0
            if self._rounds_since_gain == self._patience:
                return Ending(f"the best value improved by less than tol in {self._patience} rounds", reserve)
        return None
