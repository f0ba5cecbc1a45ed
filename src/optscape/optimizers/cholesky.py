"""Compiled linear algebra for positive definite systems so small that a call to LAPACK would be slower.

It is for `summing` kernels to call.
"""

import math

from optscape.core.arrays import Floats
from optscape.core.compiled import subroutine


@subroutine
def dot(a: Floats, b: Floats) -> float:
    """Return the inner product of two vectors."""
    total = 0.0
    for i in range(len(a)):
        total += a[i] * b[i]
    return total


@subroutine
def quadratic_form(matrix: Floats, vector: Floats) -> float:
    """Return vᵀAv."""
    total = 0.0
    for i in range(len(vector)):
        row = 0.0
        for j in range(len(vector)):
            row += matrix[i, j] * vector[j]
        total += vector[i] * row
    return total


@subroutine
def factor(a: Floats, size: int) -> bool:
    """Overwrite the leading block's lower triangle with its Cholesky factor L, or return False."""
    for j in range(size):
        for i in range(j, size):  # These sums are independent, so the processor overlaps them.
            remainder = a[i, j]
            for k in range(j):
                remainder -= a[i, k] * a[j, k]
            a[i, j] = remainder
        if not a[j, j] > 0:
            return False
        a[j, j] = root = math.sqrt(a[j, j])
        for i in range(j + 1, size):
            a[i, j] /= root
    return True


@subroutine
def forward(lower: Floats, b: Floats, size: int) -> None:
    """Solve by forward substitution, in place: b ← L⁻¹ b."""
    for i in range(size):
        remainder = b[i]
        for k in range(i):
            remainder -= lower[i, k] * b[k]
        b[i] = remainder / lower[i, i]


@subroutine
def backward(lower: Floats, b: Floats, size: int) -> None:
    """Solve by back substitution, in place: b ← L⁻ᵀ b."""
    for i in range(size - 1, -1, -1):
        b[i] = solved = b[i] / lower[i, i]
        for k in range(i):
            b[k] -= lower[i, k] * solved
