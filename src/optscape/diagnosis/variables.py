"""A run's variables, and the scale from 0 to 1 on which each is modelled and drawn."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from optscape.core.arrays import Floats

#: Bounds that are this many times wider than a variable's size say nothing of where it matters.
_TOO_WIDE = 1e4


@dataclass(frozen=True)
class Variable:
    """One variable, as a run's description gives it.

    Examples
    --------
    >>> rate = Variable("rate", 1e-4, 1, log=True)
    >>> rate.positions(np.array([0.01])).round(9), rate.values(np.array([0.75])).round(9)
    (array([0.5]), array([0.1]))
    """

    name: str
    low: float = -math.inf
    high: float = math.inf
    log: bool = False
    integer: bool = False
    #: A choice's options. Its number in a point is an index into them.
    options: Sequence[str] = ()
    #: For a variable without useful bounds: the least and the greatest value that was tried.
    tried: tuple[float, float] | None = None
    #: Its typical size. Far beyond that, the scale of such a variable is logarithmic.
    size: float = 1.0

    @classmethod
    def of(cls, entry: Mapping[str, Any], values: Floats) -> Self:
        """The variable that an entry of a description stands for, and that took these values."""
        if options := entry.get("options"):
            return cls(str(entry["name"]), 0, len(options) - 1, options=[*map(str, options)])
        fields = {key: entry[key] for key in ("low", "high", "log", "integer") if key in entry}
        variable, size = cls(str(entry["name"]), **fields), float(np.median(np.abs(values))) or 1.0
        if variable.log or variable.high - variable.low <= _TOO_WIDE * max(size, 1):
            return variable
        return replace(variable, tried=(float(values.min()), float(values.max())), size=max(size, 1))

    @property
    def fixed(self) -> bool:
        """Whether it can take only one value."""
        return self.low == self.high

    def positions(self, values: Floats) -> Floats:
        """Where these values lie, from 0 to 1."""
        start, end = self._ends()
        return (self._scaled(values) - start) / ((end - start) or 1)

    def values(self, positions: Floats) -> Floats:
        """The values that it can take at these positions."""
        start, end = self._ends()
        scaled = start + (end - start) * positions
        values = np.exp(scaled) if self.log else self.size * np.sinh(scaled) if self.tried else scaled
        return (values.round() if self.integer or self.options else values).clip(self.low, self.high)

    def option(self, value: float) -> str:
        """The option of a choice that this number stands for."""
        return self.options[int(value)]

    def _ends(self) -> Floats:
        # As in a `Space`, each option has an equal part of the range.
        ends = (-0.5, self.high + 0.5) if self.options else self.tried or (self.low, self.high)
        return self._scaled(np.array(ends))

    def _scaled(self, values: Floats) -> Floats:
        return np.log(values) if self.log else np.arcsinh(values / self.size) if self.tried else values
