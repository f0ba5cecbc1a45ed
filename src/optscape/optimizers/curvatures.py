"""The factors by which a search's shape follows the curvatures of its model."""

import math

from optscape.core.arrays import Floats
from optscape.core.compiled import summing

#: The logarithm of the largest ratio between a curvature and their geometric mean that one update heeds.
MOST_LOG_RATIO = 2.0


@summing
def to_factors(curvatures: Floats, moot: float, power: float, limit: float) -> None:
    """Replace each |curvature| + `moot` by a power of its ratio to the geometric mean of them all.

    The logarithm of that ratio is first cut to ±`limit`.
    """
    mean = 0.0
    for k in range(len(curvatures)):
        curvatures[k] = log = math.log(abs(curvatures[k]) + moot)
        mean += log / len(curvatures)
    for k in range(len(curvatures)):
        log = curvatures[k] - mean
        curvatures[k] = math.exp(power * (limit if log > limit else -limit if log < -limit else log))
