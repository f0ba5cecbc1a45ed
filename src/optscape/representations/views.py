"""Views of y: increasing transformations, which keep the order of the points and so share one sort."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from optscape.core.arrays import Floats
from optscape.representations.scaling import unit_interval

View = Literal["linear", "log", "rank"]


def logarithm(values: Floats) -> Floats:
    """Return log(1 + gap / unit), scaled to [0, 1], where the gap is y - min y.

    The unit is the lowest decile of the positive gaps, so that the result is robust to outliers and does not
    depend on a shift or scale of y.
    """
    gaps = unit_interval(values)
    size = gaps.shape[-1]
    zeros = (gaps == 0).sum(-1, keepdims=True)
    unit = np.take_along_axis(np.sort(gaps), np.minimum(zeros + (size - zeros) // 10, size - 1), -1)
    return unit_interval(np.log1p(gaps / np.maximum(unit, np.finfo(float).tiny)))


def ranks(values: Floats) -> Floats:
    """Return the ranks, scaled to [0, 1]. Tied values get their mean rank."""
    from scipy.stats import rankdata

    return unit_interval(rankdata(values, axis=-1))


#: Each view takes and returns the values (B, n) of B samples.
VIEWS: dict[View, Callable[[Floats], Floats]] = {"linear": np.asarray, "log": logarithm, "rank": ranks}
