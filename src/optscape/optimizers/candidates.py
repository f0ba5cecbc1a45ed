"""Maximises a cheap function, such as an acquisition function, over real, integer and unordered variables."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.space import Space
from optscape.optimizers.cells import cell_widths

#: For each generation, its size and its longest step as a share of the region's.
GENERATIONS = ((160, 0.4), (80, 0.25), (80, 0.16))
#: Steps are drawn on a logarithmic scale, down to this share of the longest.
SHORTEST_STEP = 0.025
PARENTS = 8
#: The share of the first generation that is drawn uniformly from the region.
UNIFORM_SHARE = 0.25
#: The share of steps that follow the difference of two parents, and so a valley that is not along an axis.
DIFFERENCE_SHARE = 0.25


class Region(NamedTuple):
    """A box within the unit cube, and the longest useful step along each variable. Choices ignore both."""

    low: Floats
    high: Floats
    steps: Floats


def ranked_candidates(
    score: Callable[[Floats], Floats], parents: Floats, region: Region, space: Space, rng: np.random.Generator
) -> Floats:
    """Breed a few hundred points from `parents`, and return them. Both are sorted from the best down."""
    points, scores = np.empty((0, space.dimension)), np.empty(0)
    least_steps = 0.7 * cell_widths(space, parents[0])
    for count, longest in GENERATIONS:
        sizes = np.maximum(region.steps * longest * SHORTEST_STEP ** rng.random((count, 1)), least_steps)
        new = _mutants(parents, sizes, space, rng)
        if not len(points):
            uniform = rng.random((int(UNIFORM_SHARE * count), space.dimension))
            within = region.low + uniform * (region.high - region.low)
            new[: len(uniform)] = np.where(space.unordered, uniform, within)
        new = space.snap(np.where(space.unordered, new, new.clip(region.low, region.high)))
        points, scores = np.vstack([points, new]), np.append(scores, score(new))
        # Equal scores mostly mean equal points, of which one is enough.
        order = np.unique(-scores, return_index=True)[1]
        parents = points[order[:PARENTS]]
    return points[order]


def _mutants(parents: Floats, sizes: Floats, space: Space, rng: np.random.Generator) -> Floats:
    """For each row of step sizes, a parent with some of its variables changed."""
    count = len(sizes)
    start = parents[(len(parents) * rng.random(count) ** 3).astype(int)]
    steps = sizes * rng.standard_normal(sizes.shape)
    changed = rng.random(sizes.shape) < rng.random((count, 1)) ** 2
    changed[np.arange(count), rng.integers(space.dimension, size=count)] = True
    along = int(DIFFERENCE_SHARE * count)
    first, second = parents[rng.integers(len(parents), size=(2, along))]
    steps[-along:] = 0.1 * steps[-along:] + rng.standard_normal((along, 1)) * (first - second)
    changed[-along:] |= ~space.unordered
    return np.where(changed, np.where(space.unordered, rng.random(sizes.shape), start + steps), start)
