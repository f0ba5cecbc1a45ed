"""How much of the unit cube one whole number takes up."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.space import Space


def cell_widths(space: Space, unit: Floats) -> Floats:
    """For each variable, the width of the range that rounds to its value at this point. A real has 0.

    >>> from optscape import Integer
    >>> space = Space({"trees": Integer(1, 100, log=True), "depth": Integer(1, 4), "rate": (0, 1)})
    >>> cell_widths(space, np.zeros(3)).round(2), cell_widths(space, np.ones(3)).round(3)
    (array([0.21, 0.25, 0.  ]), array([0.002, 0.25 , 0.   ]))
    """
    ends = np.tile(space.from_unit(unit), (2, 1))
    ends[:, space.free[space.discrete]] += [[-0.5], [0.5]]
    return np.diff(space.to_unit(ends), axis=0)[0]
