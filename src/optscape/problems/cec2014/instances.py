"""Shifts, rotations and shuffles: the official ones, and new ones like them."""

from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

import numpy as np

from optscape.core import seeds
from optscape.core.arrays import Bools, Floats, Ints
from optscape.problems.cec2014.definitions import FUNCTIONS

SHIFT_LIMIT = 80


class Instance(NamedTuple):
    """For each of a function's K terms: z = (matrix @ (x - shift))[shuffle]."""

    shifts: Floats  # (K, D)
    matrices: Floats  # (K, D, D)
    shuffles: Ints  # (K, D)


def load(function: int, dimension: int, instance: int) -> Instance:
    if instance == 1:
        return _official(function, dimension)
    return _redrawn(function, dimension, seeds.stream(instance, "cec2014", function, dimension))


@cache
def _official(function: int, dimension: int) -> Instance:
    # Not imported: under Python 3.14 its binary breaks matplotlib's for the rest of the process.
    folder = Path(str(distribution("minionpy").locate_file("minionpy/cec_input_data/input_data_2014")))
    terms = FUNCTIONS[function]
    count = len(terms)
    shifts = np.loadtxt(folder / f"shift_data_{function}.txt", ndmin=2)[:count, :dimension]
    matrices = np.loadtxt(folder / f"M_{function}_D{dimension}.txt", max_rows=count * dimension)
    if terms[0].hybrid:
        shuffles = np.loadtxt(folder / f"shuffle_data_{function}_D{dimension}.txt", dtype=np.int64) - 1
    else:
        shuffles = np.tile(np.arange(dimension), count)
    return Instance(
        shifts, matrices.reshape(count, dimension, dimension), shuffles.reshape(-1, dimension)[:count]
    )


def _redrawn(function: int, dimension: int, rng: np.random.Generator) -> Instance:
    """Deal the variables to the official blocks anew, and turn each block at random on both sides."""
    official = _official(function, dimension)
    coupled, stretches = _blocks(function, dimension)
    left, right = _rotations(coupled, rng), _rotations(coupled, rng)
    matrices = left * stretches[:, None, :] @ right
    shuffles = official.shuffles.copy()
    for k, term in enumerate(FUNCTIONS[function]):
        order = rng.permutation(dimension)
        matrices[k] = matrices[k][order][:, order]
        if term.hybrid:  # Its shuffle follows the variables, so each part keeps its blocks.
            shuffles[k] = order.argsort()[shuffles[k]]
    shifts = rng.uniform(-SHIFT_LIMIT, SHIFT_LIMIT, official.shifts.shape)
    shifts[~official.shifts.any(axis=1)] = 0  # Each composition has a local optimum at the origin.
    return Instance(shifts, matrices, shuffles)


@cache
def _blocks(function: int, dimension: int) -> tuple[Bools, Floats]:
    """Which variables share a dense block (K, D, D), and each block's singular values (K, D)."""
    matrices = _official(function, dimension).matrices
    coupled = matrices != 0
    stretches = np.empty(matrices.shape[:2])
    for k, matrix in enumerate(matrices):
        for block in np.unique(coupled[k], axis=0):
            stretches[k, block] = np.linalg.svdvals(matrix[block][:, block])
    return coupled, stretches


def _rotations(coupled: Bools, rng: np.random.Generator) -> Floats:
    """Orthogonal matrices, uniformly distributed within each block."""
    normal = np.zeros(coupled.shape)
    normal[coupled] = rng.standard_normal(np.count_nonzero(coupled))
    q, r = np.linalg.qr(normal)
    return q * np.sign(np.diagonal(r, axis1=1, axis2=2))[:, None, :] * coupled
