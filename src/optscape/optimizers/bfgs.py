"""Self-scaling BFGS on forward differences along conjugate directions.

In many variables it learns an ill-conditioned Hessian sooner than a quadratic model does.
It also follows kinks.
"""

import math

import numpy as np
from scipy.linalg.lapack import dpotrf, dtrtri, dtrtrs

from optscape.core.arrays import Floats
from optscape.optimizers.line_search import LineSearch
from optscape.optimizers.local_search import LocalSearch
from optscape.optimizers.trust_region import best_step

#: The length of a difference in the Hessian's metric, in square roots of the values' error.
DIFFERENCE_LENGTH = 3
#: Its limits in the unit cube. The longest is for values whose error is known.
SHORTEST_DIFFERENCE = 1e-14
LONGEST_EXACT_DIFFERENCE = 1e-6
LONGEST_DIFFERENCE = 1e-2
#: A variable so near a bound takes no part in the differences of the free ones.
AT_BOUND = 1e-7
#: The first trial of a line search expects at most this many times the last gain.
MOST_GAIN_GROWTH = 3
#: One step shrinks the whole Hessian by no more than this factor.
LEAST_SCALING = 0.01
#: Powell's damping: the curvature along a step falls by no more than this factor.
LEAST_CURVATURE = 0.2
#: Fewer steps than this may be luck.
LEAST_STEPS = 3


def follow_gradient(search: LocalSearch, metric: Floats, reach: float, steepest: float = math.inf) -> bool:
    """Continue a local search from its best point, until it converges or is unlikely to beat the incumbent.

    Parameters
    ----------
    search : LocalSearch
    metric : ndarray, shape (D, D)
        The shape of the first Hessian.
    reach : float
        The length of the first step in that metric.
    steepest : float
        A steeper first gradient is taken for noise, and is not followed.

    Returns
    -------
    bool
        Whether the gradients were of use. They are not under noise, or on a plateau.
    """
    x, value, size = search.x, search.value, len(search.x)
    gradient = _gradient(search, x, value, metric * max(abs(value), 1e-9), np.zeros(size))
    slope = math.sqrt(abs(gradient @ np.linalg.solve(metric, gradient)))
    if not 0 < slope < steepest:
        return False
    hessian, identity, direction = metric * (slope / reach), np.eye(size), np.empty(size)
    gain, retried, steps = math.inf, False, 0
    while not (search.hopeless(6 * size + 20) or search.converged(10 * size + 30)):
        best_step(gradient, hessian, identity, 1e9, x, 1e-9 * hessian.trace(), direction)
        if not -math.inf < (slope := float(gradient @ direction)) < 0:
            break
        if search.settled(-slope, 2 * size + 2):
            break
        line = LineSearch(search, x, value, direction, slope)
        if found := line.run(min(1, MOST_GAIN_GROWTH * gain / -slope)):
            slopes = _gradient(search, *found, hessian, gradient)
            hessian = _updated(hessian, found[0] - x, slopes - gradient)
            gain, (x, value), gradient, retried = value - found[1], found, slopes, False
            steps += 1
        elif retried:
            break
        else:  # The latest Hessian gives better differences than the one before it did.
            gradient, retried = _gradient(search, x, value, hessian, gradient), True
    return steps >= LEAST_STEPS


def _gradient(search: LocalSearch, x: Floats, value: float, hessian: Floats, earlier: Floats) -> Floats:
    """The gradient from one batch of D differences, or zeros. `earlier` is an estimate of it.

    The steps are conjugate, and equally long in the Hessian's metric. So a steep direction does not spoil the
    slopes along a narrow valley, as it does with differences along the variables.
    """
    objective, size = search.objective, len(x)
    order = np.argsort(np.minimum(x, 1 - x) < AT_BOUND, kind="stable")
    factor, failed = dpotrf(hessian[np.ix_(order, order)])
    if failed or not np.isfinite(factor).all():
        return np.zeros(size)
    # The rounding of the point adds to that of the value.
    error = search.resolution + math.ulp(1) * float(np.abs(earlier).sum())
    steps = dtrtri(factor)[0].T
    lengths = np.abs(steps).max(axis=1)
    longest = LONGEST_DIFFERENCE if objective.error else LONGEST_EXACT_DIFFERENCE
    wanted = (DIFFERENCE_LENGTH * math.sqrt(error) * lengths).clip(SHORTEST_DIFFERENCE, longest)
    # The steps form a triangular matrix. Its diagonal points inward, so it stays regular when clipped.
    steps *= (np.where(x[order] > 0.5, -wanted, wanted) / lengths)[:, None]
    points, gradient = np.empty((size, size)), np.empty(size)
    points[:, order] = (x[order] + steps).clip(0, 1)
    rises = objective.batch(objective.from_unit(points)) - value
    if (lost := rises == np.inf).any():  # The other side of x may not fail.
        opposite = 2 * x - points[lost]
        points[lost] = np.where(np.abs(opposite - 0.5) <= 0.5, opposite, points[lost])
        rises[lost] = objective.batch(objective.from_unit(points[lost])) - value
    search.count(size)
    gradient[order], failed = dtrtrs((points - x)[:, order], np.where(rises < np.inf, rises, 0), lower=1)
    return np.zeros(size) if failed else gradient


def _updated(hessian: Floats, s: Floats, y: Floats) -> Floats:
    """Return the BFGS update for step s and gradient change y.

    BFGS is slow to correct a Hessian that is too large, so such a one is scaled down first (Al-Baali, 1998).
    """
    Bs = hessian @ s
    sy, sBs = s @ y, s @ Bs
    if 0 < sy < sBs:
        tau = max(float(sy / sBs), LEAST_SCALING)
        hessian, Bs, sBs = tau * hessian, tau * Bs, tau * sBs
    if sy < LEAST_CURVATURE * sBs:
        theta = (1 - LEAST_CURVATURE) * sBs / (sBs - sy)
        y = theta * y + (1 - theta) * Bs
    return hessian + np.outer(y, y / (s @ y)) - np.outer(Bs, Bs / sBs)
