"""The sorted and scaled samples that every feature set reads."""

import numpy as np

from optscape.core.arrays import Array, Floats, Ints
from optscape.representations.ela.moments import centred, mean
from optscape.representations.views import VIEWS, View

#: The result of a feature set: an array (B, V) for each name, or (B, 1) where the view of y does not matter.
Columns = dict[str, Array]


class Samples:
    """B samples of n points in D dimensions, each with V views of its y.

    Points are sorted from best to worst, and by x where y ties. So the order of the caller's rows cannot
    matter, and "the best k points" or "the points better than this one" is always a prefix.

    x and y are divided by a power of two, their `unit`. That loses nothing, and keeps squares and
    fourth powers in range; a feature that has a unit multiplies it back in.
    """

    def __init__(self, x: Floats, y: Floats, views: tuple[View, ...]) -> None:
        """From x (B, n, D) and y (B, n)."""
        _, self.size, self.dimension = x.shape
        order = np.arange(len(x))[:, None], _best_first(x, y)
        x, y = np.ascontiguousarray(x[order].mT), y[order]

        self.x_unit = _unit(x.reshape(len(x), -1))  # (B, 1)
        self.x = x / self.x_unit[..., None]  # (B, D, n)
        #: y itself, whatever the views: it decides which points are better than which.
        self.fitness = y / _unit(y)  # (B, n)
        y = np.stack([VIEWS[view](y) for view in views], axis=1)
        self.y_unit = _unit(y)[..., 0]  # (B, V)
        self.y = y / self.y_unit[..., None]  # (B, V, n)

        self.x_centred, self.y_centred = centred(self.x), centred(self.y)
        spread = np.sqrt(mean(np.square(self.x_centred)))
        self.x_spread = np.where(spread > 0, spread, 1.0)  # (B, D)
        #: Mean 0 and variance 1 in each variable; a constant one is 0.
        self.x_standard = self.x_centred / self.x_spread[..., None]


def _best_first(x: Floats, y: Floats) -> Ints:
    """Return the order of each sample's points by y, with ties broken by x."""
    order = y.argsort()
    ascending = np.take_along_axis(y, order, -1)
    tied = (ascending[:, 1:] == ascending[:, :-1]).any(-1)
    if tied.any():
        order[tied] = np.lexsort((*np.moveaxis(x[tied], -1, 0)[::-1], y[tied]))
    return order


def _unit(values: Floats) -> Floats:
    """Return the largest power of two that does not exceed the largest magnitude along the last axis."""
    return np.ldexp(0.5, np.frexp(np.abs(values).max(-1, keepdims=True))[1])
