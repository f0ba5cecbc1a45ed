"""Increasing transformations of y. Each keeps the order of the points, so they share most of the work."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from optscape.core.arrays import Floats
from optscape.representations.scaling import unit_interval

View = Literal["linear", "log", "rank"]


def logarithm(ascending: Floats) -> Floats:
    """log(1 + gap / unit) on [0, 1]: `gap` is y - min y, and `unit` the lowest decile of the positive gaps.

    Neither a shift nor a scale of y changes it, and no outlier sets its unit.
    """
    gaps = unit_interval(ascending)
    size = gaps.shape[-1]
    zeros = (gaps == 0).sum(-1, keepdims=True)
    unit = np.take_along_axis(gaps, np.minimum(zeros + (size - zeros) // 10, size - 1), -1)
    return unit_interval(np.log1p(gaps / np.maximum(unit, np.finfo(float).tiny)))


def ranks(ascending: Floats) -> Floats:
    """Ranks on [0, 1]. Equal values share the mean of theirs."""
    size = ascending.shape[-1]
    rises = ascending[:, 1:] > ascending[:, :-1]
    first, last = np.zeros(ascending.shape), np.full(ascending.shape, size - 1.0)
    first[:, 1:] = np.maximum.accumulate(np.where(rises, np.arange(1, size), 0), -1)
    last[:, -2::-1] = np.minimum.accumulate(np.where(rises, np.arange(size - 1), size - 1)[:, ::-1], -1)
    return unit_interval(first + last)


#: Each takes and gives sorted rows (B, n).
VIEWS: dict[View, Callable[[Floats], Floats]] = {"linear": np.asarray, "log": logarithm, "rank": ranks}
