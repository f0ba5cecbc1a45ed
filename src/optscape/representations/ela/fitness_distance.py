"""The `fitness_distance` set: y against the distance to the best point, in the best tenth of the sample."""

import numpy as np

from optscape.representations.ela.moments import centred, correlation, mean, sample_std
from optscape.representations.ela.names import SETS
from optscape.representations.ela.samples import Columns, Samples


def compute(samples: Samples) -> Columns:
    """Return the fitness-distance features, which are NaN if the best tenth has fewer than two points."""
    best = round(samples.size * 0.1)
    if best < 2:
        return dict.fromkeys(SETS["fitness_distance"], np.full(samples.x_unit.shape, np.nan))
    x, y = samples.x[..., :best], samples.y[..., :best]
    distances = np.sqrt(np.square(x - x[..., :1]).sum(1, keepdims=True))
    return {
        "fd_correlation": correlation(distances, y),
        "fd_cov": mean(centred(distances) * centred(y)) * samples.x_unit * samples.y_unit,
        "distance_mean": mean(distances) * samples.x_unit,
        "distance_std": sample_std(distances) * samples.x_unit,
        "fitness_mean": mean(y) * samples.y_unit,
        "fitness_std": sample_std(y) * samples.y_unit,
    }
