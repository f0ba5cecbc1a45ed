"""The `nbc` set: each point's nearest neighbour against its nearest better one (Kerschke et al., 2015)."""

import math

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.compiled import in_place
from optscape.representations.ela.distances import closest, quickselect, squared_distances
from optscape.representations.ela.moments import correlation, mean, sample_std
from optscape.representations.ela.samples import Columns, Samples


def compute(samples: Samples) -> Columns:
    """Return the nearest-better clustering features."""
    found = _neighbours(samples.x, samples.fitness)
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


def _neighbours(x: Floats, fitness: Floats) -> Floats:
    """Return three arrays (B, 1, n) that describe the nearest-better graph.

    They hold each point's squared distance to its nearest neighbour, the same to its nearest better one, and
    its indegree: the number of points whose nearest better neighbour it is.
    """
    batch, _, size = x.shape
    nearest, better, indegree = found = np.zeros((3, batch, size))
    squares = np.empty(size)
    work = np.arange(size), squares, squares.view(np.int64)
    _link_to_better(x, fitness, nearest, better, indegree, *work)
    best = (fitness == fitness[:, :1]).sum(-1)
    for b in np.flatnonzero((best > 1) | (best == size)):
        # Where y is constant, nothing is better than anything.
        better[b, : best[b]] = nearest[b, : best[b]] if best[b] < size else np.nan
        if best[b] < size:
            _link_tied(x[b], best[b], math.ceil(0.05 * size), better[b], indegree[b], np.empty(size), *work)
    return found[:, :, None]


@in_place
def _link_to_better(
    x: Floats,
    fitness: Floats,
    nearest: Floats,
    better: Floats,
    indegree: Floats,
    labels: Ints,
    squares: Floats,
    bits: Ints,
) -> None:
    """Fill in the graph's three arrays (B, n), but for the points that tie for best."""
    batch, size = fitness.shape
    for b in range(batch):
        nearest[b, 0] = np.inf
        ahead = 0  # So many points are strictly better than point i.
        for i in range(1, size):
            if fitness[b, i] > fitness[b, i - 1]:
                ahead = i
            squared_distances(x[b], i, i, squares)
            for j in range(i):
                nearest[b, j] = min(nearest[b, j], squares[j])
            neighbour = closest(bits, labels, i)
            nearest[b, i] = squares[neighbour]
            if ahead:
                if neighbour >= ahead:
                    neighbour = closest(bits, labels, ahead)
                better[b, i] = squares[neighbour]
                indegree[b, neighbour] += 1
        better[b, 0] = nearest[b, 0]


@in_place
def _link_tied(
    x: Floats,
    best: int,
    neighbourhood: int,
    better: Floats,
    indegree: Floats,
    spare: Floats,
    labels: Ints,
    squares: Floats,
    bits: Ints,
) -> None:
    """As in flacco, link each of the `best` tied points to its nearest equal outside its neighbourhood."""
    for i in range(best):
        squared_distances(x, i, len(squares), squares)
        for j in range(len(squares)):
            spare[j] = squares[j]
        radius = quickselect(spare, len(spare), neighbourhood - 1)
        for j in range(best):
            if squares[j] <= radius:
                squares[j] = np.inf
        neighbour = closest(bits, labels, best)
        if squares[neighbour] < np.inf:
            better[i] = squares[neighbour]
            indegree[neighbour] += 1
