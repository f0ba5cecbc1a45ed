"""The settings and helpers that fitness maps and clouds share."""

from itertools import combinations
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from optscape.core.arrays import Ints
from optscape.core.errors import InputError
from optscape.core.representation import Representation
from optscape.representations.array_module import array_module
from optscape.representations.colours import Colour


class Points(Representation):
    """The base class of representations that store each point's variables and colours, and render them.

    Parameters
    ----------
    colours : tuple of str
        What each point shows: a view of y (`linear`, `log`, `rank`), or its residual under a fitted model
        (`linear_misfit`, `separable_misfit`, `quadratic_misfit`).
    augment : bool
        Whether the variables are mirrored and permuted at random whenever a training row is read.
    variables : int
        The largest dimension, where the shape of the input depends on it.
    """

    colours: Annotated[tuple[Colour, ...], Field(min_length=1)] = ("linear",)
    augment: bool = False
    variables: Annotated[int, Field(ge=2, le=100)] = 10

    def varies(self) -> bool:
        return self.augment

    def check_dimension_fits(self, dimension: int) -> None:
        """Raise an `InputError` if the dimension exceeds `variables`."""
        if dimension > self.variables:
            raise InputError(f"representation.variables={self.variables} is too few for {dimension}-D")


def random_symmetry(x: Any, rng: np.random.Generator | None) -> Any:
    """Permute and mirror the variables of each sample in an array or tensor (B, n, D), if `rng` is given."""
    if rng is None:
        return x
    xp, (count, _, dimension) = array_module(x), x.shape
    order = xp.asarray(rng.permuted(np.tile(np.arange(dimension), (count, 1)), axis=1), device=x.device)
    mirrored = xp.asarray(rng.integers(2, size=(count, 1, dimension)), dtype=x.dtype, device=x.device)
    return abs(mirrored - x[xp.arange(count, device=x.device)[:, None], :, order].mT)


def variable_pairs(dimension: int) -> Ints:
    """Return all pairs of variables, in an order that gives a pair the same index in every dimension."""
    return np.array(sorted(combinations(range(dimension), 2), key=lambda pair: pair[::-1]))
