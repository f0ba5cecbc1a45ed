"""Random functions, as expression trees in the manner of Tian et al. (2020)."""

from collections.abc import Callable
from typing import Any

import numpy as np

from optscape.core.arrays import Floats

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
_BINARY = (np.add, np.add, np.subtract, np.multiply, np.minimum, lambda a, b: a / (1 + np.abs(b)))


def random_function(dimension: int, rng: np.random.Generator) -> Callable[[Floats], Floats]:
    """Draw a tree of 4 to 16 operators. It may be constant or overflow, so check its values with `usable`."""
    tree = _grow(int(rng.integers(4, 17)), dimension, rng)

    def function(x: Floats) -> Floats:
        with np.errstate(all="ignore"):
            return np.broadcast_to(tree(x), x.shape).mean(axis=1)

    return function


def usable(values: Floats) -> bool:
    """Tell whether a function with these sampled values is neither huge nor nearly constant."""
    return bool(np.abs(values).max() < 1e7 and values.std() > 0.1)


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
