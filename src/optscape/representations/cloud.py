"""Fitness clouds: each point joined with its nearest neighbours (Prager et al., 2022, section 2.3)."""

import numpy as np
from pydantic import PositiveFloat, PositiveInt

from optscape.core.arrays import Floats
from optscape.core.probe import Batch
from optscape.representations.array_module import array_module
from optscape.representations.colours import coloured_points
from optscape.representations.maps import FitnessMap
from optscape.representations.points import Points, random_symmetry


class Cloud(Points):
    """A sample as a set of tokens, each describing one point and its nearest neighbours.

    A token holds a 1, then the point's variables and colours, then each neighbour's differences from those.
    Variables and colours span [-1, 1], and absent variables are 0. A token of zeros is padding. It also has
    the settings of `Points`.

    Parameters
    ----------
    k : int
        The number of neighbours.
    p : float
        Neighbours are nearest under the L_p distance in the unit cube.
    delta_max : float, optional
        The largest distance of a neighbour. The point itself stands in for missing ones.
    tokens : int, optional
        Keep only this many tokens, evenly spread from the best point to the worst.
    """

    gives = "cloud"

    k: PositiveInt = 5
    p: PositiveFloat = 2.0
    delta_max: PositiveFloat | None = None
    tokens: PositiveInt | None = None

    def check(self, dimension: int) -> None:
        self.check_dimension_fits(dimension)

    def transform(self, batch: Batch) -> Floats:
        from optscape.representations.point_kernels import neighbours

        x, colours = coloured_points(batch, self.colours)
        nearest = neighbours(x, self.k, self.p, self.delta_max or np.inf)
        return np.concatenate([x, colours, nearest], axis=2, dtype=np.float32)

    def render(self, values: Floats, rng: np.random.Generator | None = None) -> Floats:
        xp, device, (count, size, width) = array_module(values), values.device, values.shape
        dimension = width - len(self.colours) - self.k
        points = xp.zeros((count, size, self.variables + len(self.colours)), dtype=xp.float32, device=device)
        points[..., :dimension] = 2 * random_symmetry(values[..., :dimension], rng) - 1
        points[..., self.variables :] = 2 * values[..., dimension : -self.k] - 1
        kept = np.linspace(0, size - 1, min(size, self.tokens or size)).round().astype(int).tolist()
        centres, nearest = points[:, kept], xp.asarray(values[:, kept, -self.k :], dtype=xp.int64)
        offsets = points[xp.arange(count, device=device)[:, None, None], nearest] - centres[:, :, None]
        parts = [xp.ones_like(centres[..., :1]), centres, offsets.reshape(count, len(kept), -1)]
        return xp.concat(parts, axis=2)

    render_on_device = render

    def picture(self, row: Floats) -> Floats:
        """Draw the first two variables as a fitness map."""
        shown = row[row[:, 0] > 0][:, [1, 2, 1 + self.variables]]
        return FitnessMap(pixels=48).render(shown[None] / 2 + 0.5)[0, 0]
