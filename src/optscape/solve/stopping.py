"""The rules that end a run before its budget does: `tol` and `time_limit`."""

import math
from collections import deque
from statistics import median
from time import perf_counter
from typing import NamedTuple

from optscape.core.history import Evaluation


class Ending(NamedTuple):
    """Why a run should end, and the most evaluations that may still confirm its answer."""

    reason: str
    reserve: int


class StoppingRules:
    """Looks at a run whenever answers come in. `minimize` describes `tol` and `time_limit`."""

    def __init__(self, tol: float | None, time_limit: float | None, dimension: int, workers: int) -> None:
        self._tol, self._patience, self._workers = tol, 20 * (dimension + 2), workers
        self._deadline = None if time_limit is None else perf_counter() + time_limit
        self._durations: deque[float] = deque(maxlen=5 * workers)
        self._last_gain, self._rounds_since_gain = math.inf, 0.0

    def check(self, answers: list[Evaluation], lowest: float, reserve: int) -> Ending | None:
        """Whether to end, given the latest answers, the best value, and the evaluations kept for the end."""
        self._durations += (each.seconds for each in answers if each.seconds > 0)
        if self._deadline is not None and self._durations:
            rounds_left = int((self._deadline - perf_counter()) / median(self._durations))
            if rounds_left <= math.ceil(reserve / self._workers):
                return Ending("the time limit was reached", max(0, min(reserve, rounds_left * self._workers)))
        if self._tol is not None:
            self._rounds_since_gain += min(1, len(answers) / self._workers)
            if not self._last_gain - lowest <= self._tol * max(1, abs(lowest)):
                self._last_gain, self._rounds_since_gain = lowest, 0
            if self._rounds_since_gain >= self._patience:
                return Ending(f"the best value improved by less than tol in {self._patience} rounds", reserve)
        return None
