"""Suites in which each function has a dimension of its own, as practical problems do."""

from collections.abc import Mapping
from typing import ClassVar, Self

from pydantic import PositiveInt, model_validator

from optscape.core.arrays import Array
from optscape.core.component import SetOf
from optscape.core.problem import Suite


class FixedDimensions(Suite):
    """A suite whose subclass sets `sizes` and implements `build`.

    Parameters
    ----------
    functions, dimensions : list of int, optional
        The suite holds those of these functions that have one of these dimensions. By default it holds all.

    Examples
    --------
    >>> class Designs(FixedDimensions):
    ...     sizes = {1: 4, 2: 7, 3: 4}
    ...
    ...     def build(self, function, dimension, instance): ...
    >>> Designs().problems().tolist(), Designs(dimensions=4).functions
    ([(1, 4), (2, 7), (3, 4)], (1, 3))
    """

    #: The dimension of each function, by its number.
    sizes: ClassVar[Mapping[int, int]]

    functions: SetOf[PositiveInt] | None = None  # type: ignore[assignment]
    dimensions: SetOf[PositiveInt] | None = None  # type: ignore[assignment]

    @model_validator(mode="after")
    def _has_its_functions(self) -> Self:
        """Narrow both lists to the problems that exist."""
        wanted = self.functions or tuple(self.sizes)
        if unknown := [function for function in wanted if function not in self.sizes]:
            valid = ", ".join(map(str, self.sizes))
            raise ValueError(f"there is no function {unknown[0]}; valid choices: {valid}")
        if not (kept := [f for f in wanted if not self.dimensions or self.sizes[f] in self.dimensions]):
            valid = ", ".join(map(str, sorted({self.sizes[function] for function in wanted})))
            raise ValueError(
                f"no function has the dimensions {list(self.dimensions or ())}; valid choices: {valid}"
            )
        # A component is frozen, so plain assignment would fail.
        vars(self).update(functions=tuple(kept), dimensions=tuple(sorted({self.sizes[f] for f in kept})))
        return self

    def problems(self) -> Array:
        pairs = super().problems()
        return pairs[[self.sizes[function] == dimension for function, dimension in pairs.tolist()]]
