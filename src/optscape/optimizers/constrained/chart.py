"""The coordinates in which a local search builds its models, and the points from which it restarts."""

import numpy as np

from optscape.core.arrays import Bools, Floats
from optscape.optimizers.local_search import mirrored
from optscape.optimizers.objective import Objective

#: An unbounded variable is treated as if its range were so many times its size.
RANGE_PER_SIZE = 2.0


class Chart:
    """The `free` variables of the unit cube, with their asinh scales undone. The others stay as at `base`.

    On an asinh scale even a linear constraint would be curved. Here that scale only sets the steps' lengths.

    Attributes
    ----------
    bounds : ndarray of shape (2, n)
        The lower and the upper bounds.
    spacings : ndarray of shape (n,)
        The distance between the values of an integer, and 0 for a real variable.
    """

    def __init__(self, objective: Objective, base: Floats, free: Bools) -> None:
        space = objective.space
        self.objective, self._base, self._free = objective, objective.to_unit(base), free
        self._stretched = space.on_asinh_scale[space.free][free]
        box = np.where(self._stretched[:, None], space.box[free], [0.0, 1.0])
        self._start, self._width = box[:, 0], box[:, 1] - box[:, 0]
        self.bounds = np.where(self._stretched, np.sinh(box.T), box.T)
        self.spacings = np.where(self._stretched, space.discrete[free], 1 / space.levels[free])

    def of(self, x: Floats) -> Floats:
        """The coordinates of points of the objective's box."""
        searched = self._start + self._width * self.objective.to_unit(x)[..., self._free]
        return np.where(self._stretched, np.sinh(searched), searched)

    def points(self, v: Floats) -> Floats:
        """The points of the box, with whole integers, for coordinates (k, n)."""
        unit = np.tile(self._base, (len(v), 1))
        unit[:, self._free] = (np.where(self._stretched, np.arcsinh(v), v) - self._start) / self._width
        return self.objective.space.snap(self.objective.within(self.objective.from_unit(unit)))

    def ranges(self, v: Floats) -> Floats:
        """The lengths of which a trust region's radius is a share."""
        return np.where(self._stretched, RANGE_PER_SIZE * np.hypot(v, 1), 1)

    def inward(self, v: Floats, moves: Floats) -> Floats:
        """Each move (k, n) from v, or its opposite where that is cut less by bounds and known constraints."""
        both = v + np.stack([moves, -moves])
        cuts = np.abs((both - both.clip(*self.bounds)) / self.ranges(v)).sum(axis=2)
        if known := self.objective.known_constraints:
            # Where both ways break an equality alike, the first is as good.
            broken = np.array([[known(x).violation for x in self.points(side)] for side in both])
            cuts = np.where(cuts.any(axis=0), cuts, broken * [[1], [2]])
        return np.where((cuts[0] <= cuts[1])[:, None], both[0], both[1]).clip(*self.bounds)


def random_points(objective: Objective, near: Floats, count: int, rng: np.random.Generator) -> Floats:
    """Points of the unit cube: uniform in bounded variables, and about as large as `near` in the others."""
    space, shape = objective.space, (count, objective.dimension)
    spread = space.first_steps * np.exp(rng.uniform(-1.5, 1.2, (count, 1)))
    around = mirrored(objective.to_unit(near) + spread * rng.standard_normal(shape))
    return np.where(space.on_asinh_scale[space.free], around, rng.random(shape))
