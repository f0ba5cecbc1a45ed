"""Keeps the huge values that a function returns in place of a failure from ruining the solvers' models."""

import math
import re

import numpy as np

#: From this size on, a power of ten or a row of nines is taken for a penalty.
HUGE = 1e9
#: It is a true value all the same if it is at most so many times an ordinary one.
WITHIN_REACH = 10
#: Solvers see a value on a logarithmic scale above this size, and above so many times the lowest value.
TOWERING = 1e20
TOWERING_RATIO = 1e15
_LARGEST = (np.finfo(np.float64).max, float(np.finfo(np.float32).max), 2.0**31 - 1, 2.0**63)


def is_penalty(value: float, highest: float = -math.inf) -> bool:
    """Whether a person would have typed this value to mean "as bad as can be".

    `highest` is the highest of the function's ordinary values, where that is known.

    >>> [is_penalty(value) for value in (1e99, 9.999e30, 1.7976931348623157e308, 4e99, 100.0)]
    [True, True, True, False, False]
    >>> is_penalty(1e9, highest=2e6), is_penalty(1e9, highest=7e8)
    (True, False)
    """
    if not value >= HUGE or value / WITHIN_REACH <= highest:
        return False
    return value in _LARGEST or bool(re.match(r"(1\.0*|9\.9+0*)e", f"{value:.14e}"))


def for_solvers(value: float, lowest: float) -> float:
    """The value as solvers see it: +inf for a failure or a penalty, and damped if it is towering."""
    if -math.inf < value < HUGE:
        return value
    if not math.isfinite(value) or is_penalty(value):
        return math.inf
    ceiling = max(TOWERING, TOWERING_RATIO * abs(lowest))
    return value if value <= ceiling else ceiling * (1 + math.log(value / ceiling))
