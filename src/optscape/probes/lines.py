"""The `lines` probe: line segments through the box, each sampled at several scales."""

from typing import Annotated

import numpy as np
from pydantic import Field

from optscape.core.arrays import Floats
from optscape.core.probe import SequentialProbe

# Small offsets from a line's middle, in steps of a quarter of its length.
FINEST = 1e-4
FINE = 5e-3
COARSE = 0.12
#: The offset of each point of a line. Points 4 and 5 are then moved to the corners of a rectangle.
OFFSETS = np.array([-2, -1, 0, 1, 0, 0, -FINE, FINE, 2, -COARSE, COARSE, FINEST])
POINTS_PER_LINE = len(OFFSETS)
#: The first line is evaluated in blocks of this size, since four points reveal a plane or a quadratic.
FIRST_BLOCK_SIZE = 4
# The lengths of successive local lines, relative to a line across the box.
_LOCAL_LENGTHS = (0.4, 0.15, 0.05)
# A local line is centred on the mean of the three best points, with these weights.
_BEST_POINT_WEIGHTS = np.array([0.5, 0.3, 0.2])


class Lines(SequentialProbe):
    """A sequential probe that evaluates 12 points on and beside each of several lines.

    Five points are evenly spaced along the line, and five lie at small offsets from its middle. Two complete
    a rectangle, which shows whether variables interact. The first two lines cross the box at random. After
    that, every other line is a short one near the best points so far.

    Parameters
    ----------
    lines : int
        The largest number of lines.
    """

    gives = draws = "lines"

    stored: bool = False
    lines: Annotated[int, Field(ge=1, le=200)] = 16

    def next(self, unit: Floats, y: Floats, seed: int) -> Floats:
        index, done = divmod(len(y), POINTS_PER_LINE)
        if index >= self.lines:
            return unit[:0]
        dimension = unit.shape[1]
        start, length, order = np.random.default_rng([seed, index]).random((3, dimension))
        span = (start + 0.25 + 0.5 * length) % 1 - start
        middle = start + span / 2
        if index and index % 2 == 0:
            span *= _LOCAL_LENGTHS[(index // 2 - 1) % len(_LOCAL_LENGTHS)]
            best = _BEST_POINT_WEIGHTS @ unit[np.argsort(y, kind="stable")[: len(_BEST_POINT_WEIGHTS)]]
            middle = np.minimum(np.maximum(best, abs(span) / 2), 1 - abs(span) / 2)
        points = middle + OFFSETS[:, None] * (span / 4)
        # The rectangle's diagonal joins points 0 and 3. Its sides split off half the variables, or one.
        side = order.argsort() < (1 if index % 4 > 1 else dimension // 2)
        points[4], points[5] = np.where(side, points[3], points[0]), np.where(side, points[0], points[3])
        return (points if index else points[done : done + FIRST_BLOCK_SIZE]).clip(0, 1)
