"""Groups of evaluations that agree in all variables but some. Within one, only those can change the value."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Array, Bools, Floats, Ints
from optscape.core.history import ROUNDING


class Groups(NamedTuple):
    """Groups of two or more evaluations: the rows of all of them in turn, and where each group starts."""

    rows: Ints
    starts: Ints

    @classmethod
    def by(cls, keys: Array, usable: Bools) -> "Groups":
        """Group the usable rows that have equal keys.

        >>> Groups.by(np.array([7, 3, 7, 3, 5, 3]), np.array([1, 1, 1, 1, 1, 0], bool))
        Groups(rows=array([1, 3, 0, 2]), starts=array([0, 2]))
        """
        rows = np.flatnonzero(usable)
        rows = rows[np.argsort(keys[rows], kind="stable")]
        equal = keys[rows[1:]] == keys[rows[:-1]]
        continues, is_continued = np.append(False, equal)[: len(rows)], np.append(equal, False)[: len(rows)]
        kept = continues | is_continued
        return cls(rows[kept], np.flatnonzero(~continues[kept]))

    @property
    def firsts(self) -> Ints:
        """The earliest row of each group."""
        return self.rows[self.starts]

    def least(self, values: Floats) -> Floats:
        """The least of the values, (n,) or (n, D), within each group."""
        return np.minimum.reduceat(values[self.rows], self.starts)

    def greatest(self, values: Floats) -> Floats:
        """The greatest of the values within each group."""
        return np.maximum.reduceat(values[self.rows], self.starts)

    def spans(self, values: Floats) -> Floats:
        """How far apart the values lie within each group."""
        return self.greatest(values) - self.least(values)

    def changes(self, values: Floats) -> Floats:
        """The same, but 0 where the order of floating-point arithmetic could explain it."""
        spans = self.spans(values)
        return np.where(spans > ROUNDING * self.greatest(np.abs(values)), spans, 0)

    def members(self, chosen: Bools) -> Ints:
        """The rows of some of the groups."""
        return self.rows[np.repeat(chosen, np.diff(self.starts, append=len(self.rows)))]


class Matches:
    """Groups points (n, D) by any set of their variables.

    A point's key is a sum of one hash for each variable, so leaving a variable out is a subtraction.
    """

    def __init__(self, x: Floats) -> None:
        hashes = np.add(x.T, 0.0, order="C").view(np.uint64)  # Adding 0 turns -0.0 into 0.0.
        for factors in np.random.default_rng(0).integers(2**63, size=(3, len(hashes), 1), dtype=np.uint64):
            hashes ^= hashes >> np.uint64(32)
            hashes *= 2 * factors + 1
        self._hashes, self._keys = hashes, hashes.sum(axis=0)

    def keys(self, ignored: Iterable[int] = ()) -> Array:
        """A number for each point, which two share if they differ in none but the ignored variables."""
        return self._keys - self._hashes[list(ignored)].sum(axis=0)

    def groups(self, usable: Bools, ignored: Iterable[int] = ()) -> Groups:
        """The groups of usable points that differ in none but the ignored variables."""
        return Groups.by(self.keys(ignored), usable)
