"""Views of y: increasing transformations, which keep the order of the points and so share one sort."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from optscape.core.arrays import Floats
from optscape.representations.scaling import unit_interval

View = Literal["linear", "log", "rank"]


def logarithm(ascending: Floats) -> Floats:
    """Return log(1 + gap / unit), scaled to [0, 1], where the gap is y - min y.

    The unit is the lowest decile of the positive gaps, so that the result is robust to outliers and does not
    depend on a shift or scale of y.
    """
    gaps = unit_interval(ascending)
    size = gaps.shape[-1]
    zeros = (gaps == 0).sum(-1, keepdims=True)
    unit = np.take_along_axis(gaps, np.minimum(zeros + (size - zeros) // 10, size - 1), -1)
    return unit_interval(np.log1p(gaps / np.maximum(unit, np.finfo(float).tiny)))


def ranks(ascending: Floats) -> Floats:
    """Return the ranks, scaled to [0, 1]. Tied values get their mean rank."""
    from scipy.stats import rankdata

    return unit_interval(rankdata(ascending, axis=-1))


#: Each view takes and returns values (B, n) that are sorted along the last axis.
VIEWS: dict[View, Callable[[Floats], Floats]] = {"linear": np.asarray, "log": logarithm, "rank": ranks}
