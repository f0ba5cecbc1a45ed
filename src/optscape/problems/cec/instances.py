"""The shifts, rotations and shuffles of an instance: the official ones, or new ones drawn like them."""

from functools import cache
from typing import NamedTuple

import numpy as np

from optscape.core import seeds
from optscape.core.arrays import Bools, Floats, Ints
from optscape.problems.cec.data import data_folder
from optscape.problems.cec.definitions import FUNCTIONS

SHIFT_LIMIT = 80


class Instance(NamedTuple):
    """The data of a function's K terms. Each term is evaluated at z = (matrix @ (x - shift))[shuffle]."""

    shifts: Floats  # (K, D)
    matrices: Floats  # (K, D, D)
    shuffles: Ints  # (K, D)


def load(year: int, function: int, dimension: int, instance: int) -> Instance:
    """Return the official data for instance 1. Any other is drawn with its number as the seed."""
    if instance == 1:
        return _official(year, function, dimension)
    return _redrawn(year, function, dimension, seeds.stream(instance, f"cec{year}", function, dimension))


@cache
def _official(year: int, function: int, dimension: int) -> Instance:
    folder = data_folder(year)
    terms = FUNCTIONS[year][function]
    count = len(terms)
    shifts = np.loadtxt(folder / f"shift_data_{function}.txt", ndmin=2)[:count, :dimension]
    matrices = np.loadtxt(folder / f"M_{function}_D{dimension}.txt", max_rows=count * dimension)
    matrices = matrices.reshape(count, dimension, dimension)
    if terms[0].hybrid:
        shuffles = np.loadtxt(folder / f"shuffle_data_{function}_D{dimension}.txt", dtype=np.int64) - 1
    else:
        shuffles = np.tile(np.arange(dimension), count)
    return Instance(shifts, matrices, shuffles.reshape(-1, dimension)[:count])


def _redrawn(year: int, function: int, dimension: int, rng: np.random.Generator) -> Instance:
    """Assign the variables to the official blocks at random, and rotate each block on both sides."""
    official = _official(year, function, dimension)
    coupled, singular_values = _blocks(year, function, dimension)
    left, right = _rotations(coupled, rng), _rotations(coupled, rng)
    matrices = left * singular_values[:, None, :] @ right
    shuffles = official.shuffles.copy()
    for k, term in enumerate(FUNCTIONS[year][function]):
        order = rng.permutation(dimension)
        matrices[k] = matrices[k][order][:, order]
        if term.hybrid:  # Its shuffle follows the variables, so each part keeps its blocks.
            shuffles[k] = order.argsort()[shuffles[k]]
    shifts = rng.uniform(-SHIFT_LIMIT, SHIFT_LIMIT, official.shifts.shape)
    shifts[~official.shifts.any(axis=1)] = 0  # In 2014, a composition has a local optimum at the origin.
    return Instance(shifts, matrices, shuffles)


@cache
def _blocks(year: int, function: int, dimension: int) -> tuple[Bools, Floats]:
    """Return which variables share a dense block (K, D, D), and the blocks' singular values (K, D)."""
    matrices = _official(year, function, dimension).matrices
    coupled = matrices != 0
    singular_values = np.empty(matrices.shape[:2])
    for k, matrix in enumerate(matrices):
        for block in np.unique(coupled[k], axis=0):
            singular_values[k, block] = np.linalg.svdvals(matrix[block][:, block])
    return coupled, singular_values


def _rotations(coupled: Bools, rng: np.random.Generator) -> Floats:
    """Draw orthogonal matrices that are uniformly distributed within each block."""
    normal = np.zeros(coupled.shape)
    normal[coupled] = rng.standard_normal(np.count_nonzero(coupled))
    q, r = np.linalg.qr(normal)
    return q * np.sign(np.diagonal(r, axis1=1, axis2=2))[:, None, :] * coupled
