"""The `nbc` set: each point's nearest neighbour against its nearest better one (Kerschke et al., 2015)."""

import math

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.compiled import kernel
from optscape.representations.ela.distances import closest, quickselect, squared_distances
from optscape.representations.ela.moments import correlation, mean, sample_std
from optscape.representations.ela.samples import Columns, Samples


def compute(samples: Samples) -> Columns:
    """Return the nearest-better clustering features."""
    size = samples.size
    found = _neighbours(samples.x, samples.fitness, np.arange(size), math.ceil(0.05 * size))
    nearest, better, indegree = np.sqrt(found[0]), np.sqrt(found[1]), found[2]

    # Two copies of a point give 0 / 0, which is left out.
    ratios = nearest / better
    known = ~np.isnan(ratios)
    count = known.sum(-1)
    centre = np.where(known, ratios, 0).sum(-1) / count
    variance = np.square(np.where(known, ratios - centre[..., None], 0)).sum(-1) / (count - 1)
    return {
        "nn_nb.sd_ratio": sample_std(nearest) / sample_std(better),
        "nn_nb.mean_ratio": mean(nearest) / mean(better),
        "nn_nb.cor": correlation(nearest, better),
        "dist_ratio.coeff_var": np.sqrt(variance) / centre,
        "nb_fitness.cor": correlation(indegree, samples.y),
    }


@kernel
def _neighbours(x: Floats, fitness: Floats, labels: Ints, neighbourhood: int) -> Floats:
    """Return three arrays (B, 1, n) that describe the nearest-better graph.

    They hold each point's squared distance to its nearest neighbour, the same to its nearest better one, and
    its indegree: the number of points whose nearest better neighbour it is.
    """
    batch, _, size = x.shape
    found = np.zeros((3, batch, 1, size))
    squares, spare = np.empty(size), np.empty(size)
    for b in range(batch):
        points, y = x[b], fitness[b]
        nearest, better, indegree = found[0, b, 0], found[1, b, 0], found[2, b, 0]
        nearest[0] = np.inf
        # The first `ahead` points are strictly better than point i, and the first `best` tie for best.
        ahead, best = 0, 1
        for i in range(1, size):
            if y[i] > y[i - 1]:
                ahead = i
            squared_distances(points, i, i, squares)
            for j in range(i):
                nearest[j] = min(nearest[j], squares[j])
            neighbour = closest(squares, labels, i)
            nearest[i] = squares[neighbour]
            if ahead:
                if neighbour >= ahead:
                    neighbour = closest(squares, labels, ahead)
                better[i] = squares[neighbour]
                indegree[neighbour] += 1
            else:
                best += 1

        for i in range(best):
            # Where y is constant, nothing is better than anything.
            better[i] = nearest[i] if best < size else np.nan
            if 1 < best < size:
                # As in flacco, a tied best point links to its nearest equal outside its neighbourhood.
                squared_distances(points, i, size, squares)
                for j in range(size):
                    spare[j] = squares[j]
                radius = quickselect(spare, neighbourhood - 1)
                for j in range(best):
                    if squares[j] <= radius:
                        squares[j] = np.inf
                neighbour = closest(squares, labels, best)
                if squares[neighbour] < np.inf:
                    better[i] = squares[neighbour]
                    indegree[neighbour] += 1
    return found
