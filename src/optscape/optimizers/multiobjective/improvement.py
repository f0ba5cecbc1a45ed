"""How much hypervolume a point would add to a front."""

import numpy as np

from optscape.core.arrays import Floats

#: How many of the front's points set the grid, by the number of objectives. Its cells number that to the m.
GRID_POINTS = {2: 40, 3: 14, 4: 7}
#: The reference point, where the front's best and worst values are 0 and 1.
REFERENCE = 1.2


class Improvement:
    """The hypervolume improvement near one point of a front, on a grid through its neighbours.

    A cell counts as dominated if any part of it is. So the result is a lower bound, which is exact if the
    whole front is among the neighbours.

    Parameters
    ----------
    front : ndarray of shape (n, m)
        The normalised objectives of the points that are known.
    centre : ndarray of shape (m,)
    reference : float or ndarray of shape (m,)
        The point from which the hypervolume is measured.

    Examples
    --------
    >>> improvement = Improvement(np.array([[0.0, 1.0], [1.0, 0.0]]), centre=np.zeros(2))
    >>> improvement(np.array([[0.5, 0.5], [0.25, 1.125]]))
    array([ 0.25 , -0.125])
    """

    def __init__(self, front: Floats, centre: Floats, reference: float | Floats = REFERENCE) -> None:
        size, self._reference = front.shape[1], reference
        self._near = front[((front - centre) ** 2).sum(axis=1).argsort()[: GRID_POINTS[size]]]
        inner = np.sort(np.minimum(self._near, reference), axis=0).T
        self._edges = np.column_stack([np.full(size, -np.inf), inner, np.full(size, reference)])
        dominated = np.zeros((len(self._near) + 2,) * size, dtype=bool)
        cells = tuple(np.searchsorted(self._edges[k, 1:], front[:, k], "right") for k in range(size))
        dominated[cells] = True
        for axis in range(size):
            dominated = np.logical_or.accumulate(dominated, axis=axis)
        self._free = 1.0 - dominated[(slice(-1),) * size]

    def __call__(self, y: Floats) -> Floats:
        """The improvement of each point (n, m). Where there is none, minus how far the point is from any."""
        # How much of each cell's side lies above the point: (m, n, cells).
        sides = np.maximum(
            self._edges[:, None, 1:] - np.maximum(self._edges[:, None, :-1], y.T[..., None]), 0
        )
        volume = sides[0] @ self._free.reshape(len(self._free), -1)
        for side in sides[1:]:
            volume = (side[:, None] @ volume.reshape(len(y), len(self._free), -1))[:, 0]
        behind = (y[:, None] - self._near).min(axis=2).max(axis=1)
        behind = np.maximum(behind, (y - self._reference).max(axis=1))
        return np.where(volume[:, 0] > 0, volume[:, 0], -np.maximum(behind, 0))
