"""The `ela_level` set: how well discriminant analysis separates the best points (Mersmann et al., 2011).

The points are assigned to ten folds in turn, from best to worst, which stratifies every level at once. Each
class's moments are summed once per fold, and a training set's moments are the total less one fold's.
"""

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.compiled import in_place, subroutine, summing
from optscape.representations.ela.moments import quantiles
from optscape.representations.ela.names import LEVEL_PERCENTS
from optscape.representations.ela.samples import Columns, Samples

FOLDS = 10
#: A variable adds nothing once the ones before it explain all but this share of its variance.
COLLINEARITY_TOLERANCE = 1e-10


def compute(samples: Samples) -> Columns:
    """Return the cross-validated error rates of LDA and QDA, and their ratio, at each level."""
    levels = quantiles(samples.fitness, LEVEL_PERCENTS)
    errors = _errors(samples.x_standard, (samples.fitness[:, None] < levels[..., None]).sum(-1))
    columns = {}
    for index, percent in enumerate(LEVEL_PERCENTS):
        linear, quadratic = errors[:, index, :1], errors[:, index, 1:]
        columns[f"mmce_lda_{percent}"] = linear
        columns[f"mmce_qda_{percent}"] = quadratic
        columns[f"lda_qda_{percent}"] = linear / quadratic
    return columns


def _errors(x: Floats, below: Ints) -> Floats:
    """Return the error rates (B, levels, 2) of LDA and QDA at telling the first `below` points apart."""
    batch, dimension, size = x.shape
    longest = _in_fold(size, 0)
    errors = np.full((*below.shape, 2), np.nan)
    if size - longest - 2 < dimension:
        return errors
    padded = np.zeros((batch, dimension, longest * FOLDS))
    padded[..., :size] = x
    folds = padded.reshape(batch, dimension, longest, FOLDS).transpose(0, 3, 1, 2).copy()
    # Class 0 is the points below the level, class 1 the rest. The third scatter matrix pools both, for LDA.
    origins, means = np.empty((2, 2, dimension))
    moments = np.empty((2, FOLDS + 1, dimension + 1, dimension + 1))
    work, squares = np.empty((dimension + 1, longest)), np.empty((4, longest))
    training = np.empty(2), means, np.empty((3, dimension, dimension))
    for b, counts in enumerate(below.tolist()):
        for level, count in enumerate(counts):
            if count >= FOLDS:
                classes = folds[b], count, size, origins, moments, work
                _moments(*classes)
                errors[b, level] = _cross_validate(*classes, *training, squares)
    return errors


@summing
def _moments(folds: Floats, below: int, size: int, origins: Floats, moments: Floats, work: Floats) -> None:
    """Sum the outer products of (x - origin, 1) for each class and fold. One more fold holds the total.

    The origin is a member of the class, so that the moments do not cancel in a tight cluster.
    """
    dimension = folds.shape[1]
    for c in range(2):
        for d in range(dimension):
            origins[c, d] = folds[c * below % FOLDS, d, c * below // FOLDS]
        for fold in range(FOLDS):
            start = c * _in_fold(below, fold)
            count = _in_fold(size if c else below, fold) - start
            for i in range(dimension + 1):
                for k in range(count):
                    column = np.uint64(start + k)  # Being unsigned, it needs no test for a negative index.
                    work[i, k] = folds[fold, i, column] - origins[c, i] if i < dimension else 1.0
                for j in range(i + 1):
                    total = 0.0
                    for k in range(count):
                        total += work[i, k] * work[j, k]
                    moments[c, fold, i, j] = total
                    moments[c, FOLDS, i, j] = total + moments[c, FOLDS, i, j] if fold else total


@in_place
def _cross_validate(
    folds: Floats,
    below: int,
    size: int,
    origins: Floats,
    moments: Floats,
    work: Floats,
    members: Floats,
    means: Floats,
    scatter: Floats,
    squares: Floats,
) -> tuple[float, float]:
    """Return the mean error rates of LDA and QDA over `folds`, which is (FOLDS, D, points per fold).

    The arguments from `work` on are room to work in.
    """
    linear = quadratic = 0.0
    for fold in range(FOLDS):
        for c in range(2):
            members[c] = _training_scatter(moments[c], fold, origins[c], means[c], scatter[c])
        for i in range(folds.shape[1]):
            for j in range(i + 1):
                scatter[2, i, j] = scatter[0, i, j] + scatter[1, i, j]
        good_rank, good_log_det = _factorise(scatter[0], members[0] - 1)
        rest_rank, rest_log_det = _factorise(scatter[1], members[1] - 1)
        rank, _ = _factorise(scatter[2], members[0] + members[1] - 2)
        good, count = _in_fold(below, fold), _in_fold(size, fold)
        for c in range(4):
            _mahalanobis(folds[fold], count, means[c % 2], scatter[2 if c < 2 else c - 2], work, squares[c])

        prior = 2 * np.log(members[0] / members[1])
        linear += _error_rate(squares[0], squares[1], prior, good, count) if rank else np.nan
        # A class that lies in a subspace has no density outside it, so the other class always wins.
        good_log_det += np.inf if good_rank < rank else 0.0
        rest_log_det += np.inf if rest_rank < rank else 0.0
        margin = prior + rest_log_det - good_log_det if rank else np.nan
        quadratic += _error_rate(squares[2], squares[3], margin, good, count)
    return linear / FOLDS, quadratic / FOLDS


@subroutine
def _in_fold(points: int, fold: int) -> int:
    """Return how many of the first `points` are assigned to this fold."""
    return (points - fold + FOLDS - 1) // FOLDS


@subroutine
def _training_scatter(moments: Floats, fold: int, origin: Floats, mean: Floats, scatter: Floats) -> float:
    """Fill in the mean and the scatter's lower triangle without one fold. Return the number of points."""
    last = len(origin)
    members = moments[FOLDS, last, last] - moments[fold, last, last]
    for i in range(last):
        mean[i] = (moments[FOLDS, last, i] - moments[fold, last, i]) / members
        for j in range(i + 1):
            scatter[i, j] = moments[FOLDS, i, j] - moments[fold, i, j] - members * mean[i] * mean[j]
        if scatter[i, i] < 1e-14 * moments[FOLDS, i, i]:
            scatter[i, i] = 0.0  # All that is left is the rounding of the subtraction.
    for i in range(last):
        mean[i] += origin[i]
    return members


@subroutine
def _factorise(scatter: Floats, dof: float) -> tuple[int, float]:
    """Overwrite a scatter matrix with its covariance's Cholesky factor, with the diagonal inverted.

    A collinear variable gets a zero on the diagonal, which leaves it out. It returns the rank and the
    log-determinant.
    """
    rank, log_det = 0, 0.0
    for i in range(len(scatter)):
        variance = residual = scatter[i, i] / dof
        for j in range(i):
            value = scatter[i, j] / dof
            for k in range(j):
                value -= scatter[i, k] * scatter[j, k]
            scatter[i, j] = value * scatter[j, j]
            residual -= scatter[i, j] * scatter[i, j]
        scatter[i, i] = 0.0
        if residual > COLLINEARITY_TOLERANCE * variance and rank < dof:
            scatter[i, i] = 1 / np.sqrt(residual)
            rank += 1
            log_det += np.log(residual)
    return rank, log_det


@subroutine
def _mahalanobis(x: Floats, count: int, mean: Floats, factor: Floats, work: Floats, squares: Floats) -> None:
    """Fill `squares` with the first `count` points' squared distances from `mean`, under that factor."""
    for k in range(count):
        squares[k] = 0.0
    for i in range(len(x)):
        centre, scale = mean[i], factor[i, i]
        for k in range(count):
            work[i, k] = x[i, k] - centre
        for j in range(i):
            weight = factor[i, j]
            for k in range(count):
                work[i, k] -= weight * work[j, k]
        for k in range(count):
            work[i, k] *= scale
            squares[k] += work[i, k] * work[i, k]


@subroutine
def _error_rate(to_good: Floats, to_rest: Floats, margin: float, good: int, count: int) -> float:
    """Return the fraction of `count` points that are misclassified, where the first `good` are good."""
    wrong = 0
    for k in range(count):
        wrong += (to_good[k] - to_rest[k] < margin) != (k < good)
    return np.nan if np.isnan(margin) else wrong / count
