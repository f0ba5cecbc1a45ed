"""MOLE's archive of locally efficient sets, each a curve that is known by points along it."""

import numpy as np
from numpy.linalg import norm

from optscape.core.arrays import Bools, Floats, Ints


class EfficientSets:
    """The points of all sets in one array, with each set sorted by the first objective.

    A *gap* is the segment between a point and the next one of its set, and has the index of the former.
    Points closer than `tolerance` count as the same.
    """

    def __init__(self, dimension: int, tolerance: float) -> None:
        self._tolerance = tolerance
        self._x, self._y = np.empty((0, dimension)), np.empty((0, 2))
        #: Whether a gap follows the member, and whether that is still worth filling.
        self._linked, self._open = np.empty(0, dtype=bool), np.empty(0, dtype=bool)

    def add(self, x: Floats, y: Floats) -> None:
        """Add a new set, from its points in order."""
        self._insert(np.full(len(x), len(self._x)), x, y, np.arange(len(x)) < len(x) - 1)

    def absorb(self, x: Floats, y: Floats) -> bool:
        """Return whether the point lies on a known set. If it lies in a gap, insert it there."""
        ends = ~(self._linked & np.roll(self._linked, 1))
        if (norm(self._x[ends] - x, axis=1) < self._tolerance).any():
            return True
        gaps = np.flatnonzero(self._linked[:-1] & _between(self._y[:-1], y, self._y[1:]))
        before, after = self._x[gaps], self._x[gaps + 1]
        distances = norm([before - x, after - x], axis=2)
        near = (distances < self._tolerance).any(axis=0)
        near |= (distances < norm(after - before, axis=1)).all(axis=0)
        if near.any():
            self._insert(gaps[near][:1] + 1, x[None], y[None], np.ones(1, dtype=bool))
        return bool(near.any())

    def largest_gaps(self, share: float) -> Ints:
        """Return the gaps that could add at least half as much hypervolume as the best one, best first.

        The result is empty once all gaps together could add at most `share` of the front's bounding box.
        """
        import moocore

        gaps = np.flatnonzero(self._open)
        if not len(gaps):
            return gaps
        front = moocore.filter_dominated(self._y)
        front = front[np.argsort(front[:, 0])]
        before, after = self._y[gaps], self._y[gaps + 1]
        # A gap can add nothing if its best corner is dominated.
        dominator = front[np.searchsorted(front[:, 0], before[:, 0], side="right") - 1]
        gains = np.abs((after - before).prod(axis=1)) * (dominator[:, 1] > after[:, 1])
        if gains.sum() <= share * np.ptp(front, axis=0).prod():
            return gaps[:0]
        order = np.argsort(-gains)
        return gaps[order[gains[order] >= gains.max() / 2]]

    def midpoints(self, gaps: Ints) -> tuple[Floats, Floats, Floats]:
        """Return each gap's midpoint, its width, and how far the curve may deviate from the straight line."""
        before, after = self._x[gaps], self._x[gaps + 1]
        chord, inner = after - before, self._linked[gaps - 1] & self._linked[gaps + 1]
        sides = np.array([before - self._x[gaps - 1], self._x[(gaps + 2) % len(self._x)] - after])
        widths = norm(chord, axis=1)
        with np.errstate(all="ignore"):
            along, beside = chord / widths[:, None], sides / norm(sides, axis=2, keepdims=True)
            # The tangent of half the sharper turn, exact even for the slightest.
            tangent = (norm(beside - along, axis=2) / norm(beside + along, axis=2)).max(axis=0)
            return (before + after) / 2, widths, np.where(inner, widths / 2 * tangent, np.inf)

    def fill(self, gaps: Ints, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        """Insert a point into each gap, and return those that fit. A gap whose point does not is closed."""
        before, after = self._y[gaps], self._y[gaps + 1]
        fits = _between(before, y, after) & (y != before).any(axis=1) & (y != after).any(axis=1)
        self._open[gaps[~fits]] = False
        self._insert(gaps[fits] + 1, x[fits], y[fits], np.ones(fits.sum(), dtype=bool))
        return x[fits], y[fits]

    def _insert(self, places: Ints, x: Floats, y: Floats, linked: Bools) -> None:
        self._x, self._y = np.insert(self._x, places, x, axis=0), np.insert(self._y, places, y, axis=0)
        self._linked, self._open = (np.insert(flags, places, linked) for flags in (self._linked, self._open))


def _between(before: Floats, y: Floats, after: Floats) -> Bools:
    """Return whether y lies in the rectangle that two neighbours span in objective space."""
    first = (before[:, 0] <= y[..., 0]) & (y[..., 0] <= after[:, 0])
    return first & (after[:, 1] <= y[..., 1]) & (y[..., 1] <= before[:, 1])
