"""A problem of a compiled suite: a record for each term, and a compiled function that evaluates them."""

import math
from typing import Any

import numpy as np
from numba import cfunc, types
from numba.np.numpy_support import carray

from optscape.core.arrays import Array, Floats
from optscape.core.compiled import kernel
from optscape.core.problem import Problem
from optscape.problems.cec import instances
from optscape.problems.cec.basics import FASTMATH, basic_value, inlined, lunacek
from optscape.problems.cec.definitions import FUNCTIONS, MAX_DIMENSION, Basic, Term
from optscape.problems.cec.intrinsics import LANES, combine_rows, stack_doubles

MAX_PARTS = 6
MAX_STRIPS = math.ceil(MAX_DIMENSION / LANES)
PADDED_DIMENSION = MAX_STRIPS * LANES

#: The record of one term.
TERM = np.dtype(
    [
        ("terms", np.int64),  # how many the whole function has
        ("dimension", np.int64),
        ("rotated", np.bool_),
        ("scale", np.float64),
        ("sigma", np.float64),
        ("bias", np.float64),
        ("parts", np.int64),
        ("basics", np.int64, MAX_PARTS),
        ("starts", np.int64, MAX_PARTS),
        ("ends", np.int64, MAX_PARTS),
        ("shift", np.float64, MAX_DIMENSION),
        # The shuffled matrix, transposed and cut into strips of LANES columns.
        ("strips", np.float64, (MAX_STRIPS, MAX_DIMENSION, LANES)),
    ],
    align=True,
)


@inlined
def _term_value(term: Any, offset: Floats, rotated: Floats) -> float:
    z = offset
    if term["rotated"]:
        z = rotated
        for strip in range((len(offset) + LANES - 1) // LANES):
            combine_rows(offset, term["strips"][strip], rotated[strip * LANES :])
    total = 0.0
    for part in range(term["parts"]):
        basic, own = term["basics"][part], z[term["starts"][part] : term["ends"][part]]
        if basic == Basic.LUNACEK:  # On its own, only its ripples are rotated.
            total += lunacek(offset if term["parts"] == 1 else own, own, term["shift"])
        else:
            total += basic_value(basic, own)
    return term["scale"] * total + term["bias"]


@inlined
def _value(x: Floats, terms: Array, offset: Floats, rotated: Floats) -> float:
    """Return the weighted mean of the terms at x. `offset` and `rotated` are scratch space."""
    weights = weighted = unweighted = 0.0
    for k in range(len(terms)):
        term = terms[k]
        shift, square = term["shift"], 0.0
        for i in range(len(x)):
            offset[i] = x[i] - shift[i]
            square += offset[i] * offset[i]
        value = _term_value(term, offset, rotated)
        if len(terms) == 1 or square == 0:
            return value
        weight = math.exp(-square / (2 * len(x) * term["sigma"] ** 2)) / math.sqrt(square)
        weights += weight
        weighted += weight * value
        unweighted += value
    # Far outside the box every weight underflows.
    return weighted / weights if weights > 0 else unweighted / len(terms)


@kernel
def _evaluate(x: Any, count: int, constants: Any, y: Any) -> None:
    first = carray(constants, 1, TERM)[0]
    terms, dimension = carray(constants, first["terms"], TERM), first["dimension"]
    points, values = carray(x, (count, dimension), np.float64), carray(y, count, np.float64)
    offset = carray(stack_doubles(PADDED_DIMENSION), dimension)
    rotated = carray(stack_doubles(PADDED_DIMENSION), PADDED_DIMENSION)
    for i in range(count):
        values[i] = _value(points[i], terms, offset, rotated)


# A compiled solver can call a C function, and so needs no compiling of its own for this suite.
# `kernel` has put the cache's key into the name of `py_func`.
_C_FUNCTION = cfunc(
    types.void(types.voidptr, types.int64, types.voidptr, types.voidptr),
    cache=_evaluate.stats.cache_path is not None,  # type: ignore[attr-defined]
    error_model="numpy",
    fastmath=FASTMATH,
)(_evaluate.py_func)  # type: ignore[attr-defined]


class CecProblem(Problem):
    """One instance of a function of CEC 2014, 2017 or 2022.

    Attributes
    ----------
    solution : ndarray of shape (D,)
        The point at which the function takes its `optimum`.
    function : ctypes function
        `function(x, n, constants, y)` evaluates n points. Compiled solvers call it without Python.
    constants : ndarray of bytes
        The records of the function's terms, which `function` reads.
    """

    function = _C_FUNCTION.ctypes

    def __init__(self, year: int, function: int, dimension: int, instance: int) -> None:
        terms, data = FUNCTIONS[year][function], instances.load(year, function, dimension, instance)
        self.bounds = np.tile([-100.0, 100.0], (dimension, 1))
        self.optimum = terms[0].bias
        records = _records(terms, data)
        self.solution = records["shift"][0, :dimension].copy()
        self.constants = records.view(np.uint8)

    def evaluate(self, x: Floats) -> Floats:
        x, y = np.ascontiguousarray(x, dtype=np.float64), np.empty(len(x))
        self.function(x.ctypes.data, x.size // self.dimension, self.constants.ctypes.data, y.ctypes.data)
        return y


def _records(terms: list[Term], data: instances.Instance) -> Array:
    count, dimension = data.shifts.shape
    records = np.zeros(count, dtype=TERM)
    records["terms"], records["dimension"] = count, dimension
    records["bias"] = [term.bias for term in terms]
    records["shift"][:, :dimension] = data.shifts
    for record, term, matrix, shuffle in zip(records, terms, data.matrices, data.shuffles, strict=True):
        record["rotated"], record["scale"], record["sigma"] = term.rotated, term.scale, term.sigma
        record["parts"] = parts = len(term.parts)
        record["basics"][:parts] = list(term.parts)
        sizes = np.array(list(term.parts.values())) * dimension // 10
        # In the organisers' code Schaffer's F7 reads the first variables, whichever part it is.
        record["starts"][:parts] = (sizes.cumsum() - sizes) * [b != Basic.SCHAFFER_F7 for b in term.parts]
        record["ends"][:parts] = record["starts"][:parts] + sizes
        if term.centre:
            record["shift"][:dimension] += np.linalg.solve(matrix, np.full(dimension, term.centre))
        # Lunacek's function mirrors the variables whose shift is negative, before it rotates them.
        signs = np.sign(record["shift"][:dimension]) if list(term.parts) == [Basic.LUNACEK] else 1
        for strip, start in enumerate(range(0, dimension, LANES)):
            rows = matrix[shuffle[start : start + LANES]] * signs
            record["strips"][strip, :dimension, : len(rows)] = rows.T
    return records
