"""`nbc`: each point's nearest neighbour against its nearest better one (Kerschke et al., 2015)."""

import math

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.compiled import kernel
from optscape.representations.ela.distances import closest, select, squared_distances
from optscape.representations.ela.moments import correlation, deviation, mean
from optscape.representations.ela.samples import Columns, Samples


def compute(samples: Samples) -> Columns:
    size = samples.size
    found = _neighbours(samples.x, samples.fitness, np.arange(size), math.ceil(0.05 * size))
    nearest, better, followers = np.sqrt(found[0]), np.sqrt(found[1]), found[2]

    # Two copies of a point give 0 / 0, which is left out.
    ratios = nearest / better
    known = ~np.isnan(ratios)
    count = known.sum(-1)
    centre = np.where(known, ratios, 0).sum(-1) / count
    variance = np.square(np.where(known, ratios - centre[..., None], 0)).sum(-1) / (count - 1)
    return {
        "nn_nb.sd_ratio": deviation(nearest) / deviation(better),
        "nn_nb.mean_ratio": mean(nearest) / mean(better),
        "nn_nb.cor": correlation(nearest, better),
        "dist_ratio.coeff_var": np.sqrt(variance) / centre,
        "nb_fitness.cor": correlation(followers, samples.y),
    }


@kernel
def _neighbours(x: Floats, fitness: Floats, labels: Ints, neighbourhood: int) -> Floats:
    """Three arrays (B, 1, n): the squared distances to the nearest and to the nearest better point, and
    the number of points whose nearest better point this is.
    """
    batch, _, size = x.shape
    found = np.zeros((3, batch, 1, size))
    squares, spare = np.empty(size), np.empty(size)
    for b in range(batch):
        points, y = x[b], fitness[b]
        nearest, better, followers = found[0, b, 0], found[1, b, 0], found[2, b, 0]
        nearest[0] = np.inf
        # The first `ahead` points are strictly better than point i, and the first `best` tie for best.
        ahead, best = 0, 1
        for i in range(1, size):
            if y[i] > y[i - 1]:
                ahead = i
            squared_distances(points, i, i, squares)
            for j in range(i):
                nearest[j] = min(nearest[j], squares[j])
            leader = closest(squares, labels, i)
            nearest[i] = squares[leader]
            if ahead:
                if leader >= ahead:
                    leader = closest(squares, labels, ahead)
                better[i] = squares[leader]
                followers[leader] += 1
            else:
                best += 1

        for i in range(best):
            # Where y is constant, nothing is better than anything.
            better[i] = nearest[i] if best < size else np.nan
            if 1 < best < size:
                # As in flacco, a tied best point follows the nearest of its equals outside its neighbourhood.
                squared_distances(points, i, size, squares)
                for j in range(size):
                    spare[j] = squares[j]
                radius = select(spare, neighbourhood - 1)
                for j in range(best):
                    if squares[j] <= radius:
                        squares[j] = np.inf
                leader = closest(squares, labels, best)
                if squares[leader] < np.inf:
                    better[i] = squares[leader]
                    followers[leader] += 1
    return found
