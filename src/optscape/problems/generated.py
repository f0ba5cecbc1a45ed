"""Random functions, as expression trees in the manner of Tian et al. (2020)."""

from collections.abc import Callable
from typing import Any

import numpy as np

from optscape.core.arrays import Bools, Floats

#: A subtree. It maps points (n, D) in [-5, 5] to an array that broadcasts to (n, D).
Node = Callable[[Floats], Any]

_UNARY: tuple[Node, ...] = (
    np.negative,
    np.square,
    np.square,
    np.abs,
    np.sin,
    np.round,
    lambda v: np.cos(2 * np.pi * v),
    lambda v: np.sqrt(np.abs(v)),
    lambda v: np.log1p(np.abs(v)),
    lambda v: np.exp(-np.abs(v)),
    lambda v: np.cumsum(v, axis=1),
    lambda v: np.sum(v, axis=1, keepdims=True),
    lambda v: np.max(v, axis=1, keepdims=True),
)
_BINARY: tuple[Callable[[Floats, Floats], Floats], ...] = (
    np.add,
    np.add,
    np.subtract,
    np.multiply,
    np.minimum,
    lambda a, b: a / (1 + np.abs(b)),
)
# `random_values` grows trees of this depth, which have ten operators on average.
_ROUNDS = 5
_LEAST_TREES = 16


def random_function(dimension: int, rng: np.random.Generator) -> Callable[[Floats], Floats]:
    """Draw a tree of 4 to 16 operators. It may be constant or overflow, so check its values with `usable`."""
    tree = _grow(int(rng.integers(4, 17)), dimension, rng)

    def function(x: Floats) -> Floats:
        with np.errstate(all="ignore"):
            return np.broadcast_to(tree(x), x.shape).mean(axis=1)

    return function


def random_values(count: int, x: Floats, rng: np.random.Generator) -> Floats:
    """Return the values (count, n) of `count` usable random functions at the points x (n, D).

    It is many times as fast as drawing each `random_function`. The trees grow side by side, one operator a
    round. The second operand of a binary one is another of the trees, so no subtree is evaluated twice.
    """
    found = np.empty((0, len(x)), x.dtype)
    while len(found) < count:
        # In float32, numpy's elementary functions are vectorised. Axis 1 holds the variables, as in a `Node`.
        trees = _leaves(max(_LEAST_TREES, (count - len(found)) * 4 // 3), x, rng)
        with np.errstate(all="ignore"):
            for _ in range(_ROUNDS):
                trees = _grow_all(trees, rng)
            values = trees.mean(axis=1)
            found = np.concatenate([found, rng.permutation(values[usable(values)])])
    return found[:count]


def usable(values: Floats) -> Bools:
    """Tell whether each function with these sampled values (..., n) is neither huge nor nearly constant."""
    return (np.abs(values).max(axis=-1) < 1e7) & (values.std(axis=-1) > 0.1)


def _grow(operators: int, dimension: int, rng: np.random.Generator) -> Node:
    if not operators:
        return _leaf(dimension, rng)
    if rng.random() < 0.6:
        unary, inner = _UNARY[rng.integers(len(_UNARY))], _grow(operators - 1, dimension, rng)
        return lambda x: unary(inner(x))
    binary, share = _BINARY[rng.integers(len(_BINARY))], int(rng.integers(operators))
    left, right = _grow(share, dimension, rng), _grow(operators - 1 - share, dimension, rng)
    return lambda x: binary(left(x), right(x))


def _leaf(dimension: int, rng: np.random.Generator) -> Node:
    """Draw constant weights, the shifted variables, or a random linear map of the shifted variables."""
    kind = rng.random()
    if kind < 0.2:
        weights = 10 ** (rng.uniform(0, 2) * rng.random((1, dimension)))
        return lambda x: weights
    shift = rng.uniform(-4, 4, dimension)
    if kind < 0.65:
        return lambda x: x - shift
    mixing = rng.normal(size=(dimension, dimension)) / np.sqrt(dimension)
    return lambda x: (x - shift) @ mixing


def _leaves(count: int, x: Floats, rng: np.random.Generator) -> Floats:
    """Draw `count` leaves (count, D, n): the shifted variables, weighted, or under a random linear map."""
    dimension = x.shape[1]
    weights = 10 ** (rng.uniform(0, 2, (count, 1, 1)) * (rng.random((count, dimension, 1)) - 0.5))
    mixing = rng.normal(size=(count, dimension, dimension)) / np.sqrt(dimension)
    maps = np.where(rng.random((count, 1, 1)) < 0.5, np.eye(dimension), mixing)
    maps = np.where(rng.random((count, 1, 1)) < 0.3, weights * maps, maps).astype(x.dtype)
    return maps @ x.T - maps @ rng.uniform(-4, 4, (count, dimension, 1)).astype(x.dtype)


def _grow_all(trees: Floats, rng: np.random.Generator) -> Floats:
    """Put a random operator on top of each of the trees (count, D, n)."""
    grown, operators = np.empty_like(trees), rng.integers(len(_UNARY) + len(_BINARY), size=len(trees))
    for number, unary in enumerate(_UNARY):
        grown[operators == number] = unary(trees[operators == number])
    for number, binary in enumerate(_BINARY, start=len(_UNARY)):
        own = np.flatnonzero(operators == number)
        grown[own] = binary(trees[own], trees[rng.integers(len(trees), size=len(own))])
    return grown
