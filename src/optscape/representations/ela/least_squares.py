"""Least squares for many small problems, with one factorisation for all views of y."""

import numpy as np
from scipy.linalg import lapack

from optscape.core.arrays import Floats

#: Normal equations square the condition number. They are trusted only while each term keeps this share
#: of its sum of squares once the terms before it are regressed out.
SAFE_PIVOT = 1e-6
#: Directions weaker than this, relative to the strongest, are rounding noise.
RANK_TOLERANCE = 1e-13


def fit(terms: Floats, y: Floats) -> tuple[Floats, Floats]:
    """Regress y (B, V, n) on terms (B, p, n). Return the coefficients (B, V, p) and residual sums (B, V).

    The residual sums are of squares. An underdetermined system gets the coefficients of least norm.
    """
    batch, count, size = terms.shape
    coefficients = y @ terms.mT
    solved = np.zeros(batch, dtype=bool)
    if count < size:
        gram = terms @ terms.mT
        squares = gram.diagonal(axis1=1, axis2=2).copy()
        for b in range(batch):
            # Transposes are in Fortran's order, so LAPACK works in place.
            solved[b] = not lapack.dposv(gram[b].T, coefficients[b].T, 1, 1, 1)[-1]
        solved &= (np.square(gram.diagonal(axis1=1, axis2=2)) > SAFE_PIVOT * squares).all(-1)
        del gram
    unsolved = np.flatnonzero(~solved).tolist()
    if unsolved:
        work = int(lapack.dgelsy_lwork(size, count, y.shape[1], RANK_TOLERANCE)[0])
        padded = np.zeros((*y.shape[:2], max(size, count)))
        padded[..., :size] = y
        for b in unsolved:
            pivots = np.zeros(count, dtype=np.int32)
            solution = lapack.dgelsy(terms[b].T, padded[b].T, pivots, RANK_TOLERANCE, work)[1]
            coefficients[b] = solution[:count].T
    return coefficients, np.square(y - coefficients @ terms).sum(-1)
