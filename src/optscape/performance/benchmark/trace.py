"""The trace of one run, from which any target, budget or measure can be scored."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np

from optscape.core.arrays import Floats, State
from optscape.core.problem import ProblemId

#: What an error is divided by: nothing, the error at the start or at the median, or the optimum's size.
RelativeTo = Literal["none", "start", "median", "optimum"]

_NUMBERS = ("repetition", "budget", "optimum", "start", "median")
_ARRAYS = ("evaluations", "values", "corners")


class RunTrace(NamedTuple):
    """One run of a solver on one problem instance.

    Attributes
    ----------
    problem : ProblemId
    repetition : int
        Which of the solver's runs on that instance it is.
    budget : float
        The evaluations that it was allowed. It is infinite for a log, which does not say.
    evaluations : ndarray of shape (k,)
        When the solver's answer changed, counted from 1.
    values : ndarray of shape (k, m)
        With one objective, the value of the answer from then on: the best feasible point, or under noise the
        true value of the recommended one. With several, each feasible point that no earlier one dominates.
    optimum, start, median : float
        The problem's least value, that at the start, and the median over the box. NaN stands for unknown.
    corners : ndarray of shape (2, m), or empty
        The ideal and the nadir point, if the problem states them.
    """

    problem: ProblemId
    repetition: int
    budget: float
    evaluations: Floats
    values: Floats
    optimum: float = math.nan
    start: float = math.nan
    median: float = math.nan
    corners: Floats = np.empty(0)

    def scale(self, relative_to: RelativeTo, optimum: float) -> float:
        """Return what the distance to `optimum` is divided by.

        The optimum's size, of at least 1, stands in for a start or a median that has no finite distance.
        """
        if relative_to == "none":
            return 1.0
        distance = 0.0 if relative_to == "optimum" else abs(getattr(self, relative_to) - optimum)
        return distance if 0 < distance < math.inf else max(1.0, abs(optimum))


def packed(traces: Sequence[RunTrace]) -> State:
    """Return the traces as a few named arrays, which the store can hold."""
    state = {name: np.array([getattr(trace, name) for trace in traces]) for name in _NUMBERS}
    for name in ProblemId._fields:
        state[name] = np.array([getattr(trace.problem, name) for trace in traces])
    for name in _ARRAYS:
        state[name] = np.concatenate([getattr(trace, name).ravel() for trace in traces])
    state["objectives"] = np.array([trace.values.shape[1] for trace in traces])
    state["sizes"] = np.array([[getattr(trace, name).size for name in _ARRAYS] for trace in traces])
    return state


def unpacked(state: State) -> Iterator[RunTrace]:
    """Undo `packed`."""
    ends = np.cumsum(state["sizes"], axis=0)[:-1].T
    arrays = zip(*(np.split(state[name], end) for name, end in zip(_ARRAYS, ends, strict=True)), strict=True)
    for run, (evaluations, values, corners) in enumerate(arrays):
        suite, function, dimension, instance = (state[name][run].item() for name in ProblemId._fields)
        objectives = state["objectives"][run]
        yield RunTrace(
            problem=ProblemId(
                suite, int(function) if str(function).isdecimal() else function, dimension, instance
            ),
            evaluations=evaluations,
            values=values.reshape(-1, objectives),
            corners=corners.reshape(-1, objectives),
            **{name: state[name][run].item() for name in _NUMBERS},
        )
