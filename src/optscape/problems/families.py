"""Families of generated functions with the difficulties of practical ones, such as kinks and plateaus."""

from collections.abc import Callable
from functools import partial

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.seeds import stream
from optscape.problems.generated import random_function, usable
from optscape.problems.rebuilt import RebuiltProblem

#: A function of points z (n, D) whose coordinates are about 1 in size. Its minimum is 0, at the origin.
Shape = Callable[[Floats], Floats]


def _squares(z: Floats) -> Floats:
    return (z * z).sum(axis=1)


def _wells(dimension: int, rng: np.random.Generator) -> Shape:
    """Draw eight Gaussian wells, of which the deepest is at the origin."""
    centres = np.vstack([np.zeros(dimension), rng.normal(0, 0.5, (7, dimension))])
    depths, sharpness = np.r_[1, rng.uniform(0.4, 0.9, 7)], rng.uniform(2, 20, 8) / dimension
    return lambda z: 1 - (depths * np.exp(-sharpness * ((z[:, None] - centres) ** 2).sum(axis=2))).max(axis=1)


def _least_squares(activation: Callable[[Floats], Floats], dimension: int, rng: np.random.Generator) -> Shape:
    """Draw a least-squares fit, whose model applies `activation` to weighted sums of the variables."""
    weights = rng.normal(0, 2 / dimension**0.5, (dimension, 3 * dimension))
    offsets = rng.normal(size=3 * dimension)
    return lambda z: _squares(activation(z @ weights + offsets) - activation(offsets))


def _penalised(dimension: int, rng: np.random.Generator) -> Shape:
    """Draw a slope that ends at linear constraints, which a steep penalty enforces."""
    normals = rng.normal(size=(dimension, dimension // 2 + 1))
    return lambda z: 0.1 * _squares(z) + np.maximum(30 * (distances := z @ normals), -distances).sum(axis=1)


def _tree(dimension: int, rng: np.random.Generator) -> Shape:
    """Draw expression trees until one is of moderate size and takes many different values."""
    while True:
        tree = random_function(dimension, rng)
        if usable(values := tree(rng.uniform(-5, 5, (50, dimension)))) and len(np.unique(values)) > 25:
            return tree


def _fixed(shape: Shape) -> Callable[[int, np.random.Generator], Shape]:
    return lambda dimension, rng: shape


SHAPES: dict[str, Callable[[int, np.random.Generator], Shape]] = {
    "bowl": _fixed(lambda z: _squares(z) + _squares(z) ** 2),
    "valley": _fixed(lambda z: _squares(z[:, :1]) + 100 * _squares(z[:, 1:] - z[:, :-1] ** 2)),
    "kinks": _fixed(lambda z: np.abs(z).sum(axis=1)),
    "worst_case": _fixed(lambda z: np.abs(z).max(axis=1)),
    "plateaus": _fixed(lambda z: _squares(np.round(20 * z))),
    "ripples": _fixed(lambda z: _squares(z) + 0.1 * _squares(np.sin(9 * z))),
    "double_wells": _fixed(lambda z: (z * z * ((z - 0.8) ** 2 + 0.02)).sum(axis=1)),
    "wells": _wells,
    "saturating_fit": partial(_least_squares, np.tanh),
    "periodic_fit": partial(_least_squares, lambda v: np.sin(2 * v)),
    "penalised": _penalised,
}
#: The variables are badly scaled. In "mixed" they are also rotated, and "flawed" adds one of `FLAWS`.
VARIANTS = ("scaled", "mixed", "flawed")
FLAWS = ("on_the_boundary", "rounded", "noisy")
N_TREES = 3
N_FAMILIES = len(SHAPES) * len(VARIANTS) + N_TREES


class FamilyProblem(RebuiltProblem):
    """One instance of a generated family.

    `family` counts from 0: first each shape in each of its variants, and then the random expression trees.
    """

    def __init__(self, family: int, dimension: int, instance: int) -> None:
        self._arguments = family, dimension, instance
        self.bounds = np.tile([-5.0, 5.0], (dimension, 1))
        self._rng = rng = stream(instance, "family", family, dimension)
        shape, variant = divmod(family, len(VARIANTS))
        self._flaw = FLAWS[shape % len(FLAWS)] if VARIANTS[variant] == "flawed" else None
        self._centre, self._matrix = rng.uniform(-4, 4, dimension), np.eye(dimension)
        if shape >= len(SHAPES):
            # All instances of the family share one tree, and differ only in its shift.
            self._function, self._flaw = _tree(dimension, stream(0, "tree", family)), None
            self._centre /= 4
            return
        self.optimum = None if self._flaw == "noisy" else 1.0
        self._function = list(SHAPES.values())[shape](dimension, rng)
        self._matrix *= 10 ** rng.uniform(-1, 0.5, dimension) / 5
        if variant:
            self._matrix = self._matrix @ np.linalg.qr(rng.normal(size=(dimension, dimension)))[0]
        self._active_bounds = np.sign(self._centre) * (np.arange(dimension) % 2 == 0)
        if self._flaw == "on_the_boundary":
            self._centre = np.where(self._active_bounds, 5 * self._active_bounds, self._centre)

    def evaluate(self, x: Floats) -> Floats:
        values = 1 + self._function((x - self._centre) @ self._matrix)
        if self._flaw == "on_the_boundary":
            return values + 0.1 * (self._centre - x) @ self._active_bounds
        if self._flaw == "rounded":
            return np.array([float(f"{value:.6g}") for value in values])
        return values * (1 + 1e-3 * self._rng.standard_normal(len(x))) if self._flaw else values
