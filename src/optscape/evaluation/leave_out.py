"""Cross-validation that holds out whole instances, problems or functions."""

from abc import abstractmethod
from typing import Annotated, ClassVar

import numpy as np
from pydantic import Field

from optscape.core.arrays import Array
from optscape.core.errors import InputError
from optscape.core.rows import Request
from optscape.core.seeds import stream
from optscape.core.split import Fold, Split


class LeaveOut(Split):
    """Each unit is tested once. Other units validate, so that validation is as hard as the test."""

    unit: ClassVar[str]

    #: Deals the units into this many folds. By default each has a fold of its own.
    folds: Annotated[int, Field(ge=2)] | None = None
    #: Of the units left for fitting, one in this many validates.
    validate_every: Annotated[int, Field(ge=2)] = 6

    @abstractmethod
    def units(self, cases: Array) -> Array:
        """The name of each case's unit."""

    def dealt(self, units: Array, seed: int) -> Array:
        """The order in which units go to folds. In turn, which spreads each function group over them."""
        return units

    def plan(self, study: Request, seed: int) -> list[Fold]:
        distinct = (cases := study.cases()).copy()
        for function, twin in study.twins:
            if function in study.functions:
                distinct["function"][cases["function"] == twin] = function
        names, first, unit = np.unique(self.units(distinct), return_index=True, return_inverse=True)
        order = self.dealt(np.argsort(first), seed)
        count = min(self.folds or len(names), len(names))
        if len(names) - len(order[::count]) < 2:
            raise InputError(
                f"split={self.unit} needs two {self.unit}s besides those that a fold tests, to train and "
                f"to validate on; the suite has {len(names)} in all"
            )
        folds = []
        for index in range(count):
            test = order[index::count]
            rest = np.roll(order, -index)
            validation = rest[~np.isin(rest, test)][:: self.validate_every]
            tested, validated = np.isin(unit, test), np.isin(unit, validation)
            for dimension in study.dimensions if self.scope == "per_dimension" else ():
                spare = (cases["dimension"] == dimension) & ~tested
                if spare.any() and not (spare & validated).any():
                    validated |= unit == rest[np.isin(rest, unit[spare])][0]
            name = "+".join(names[test])
            folds.append(Fold(name, cases[~tested & ~validated], cases[validated], cases[tested]))
        return folds


class ByInstance(LeaveOut):
    unit = "instance"

    def units(self, cases: Array) -> Array:
        return _named("i", cases["instance"])


class ByFunction(LeaveOut):
    unit = "function"

    def units(self, cases: Array) -> Array:
        return _named("f", cases["function"])


class ByProblem(LeaveOut):
    unit = "problem"

    def dealt(self, units: Array, seed: int) -> Array:
        # In turn, one of four folds would get every problem of one of four dimensions.
        return stream(seed, "problems").permutation(units)

    def units(self, cases: Array) -> Array:
        return _named("f", cases["function"]) + _named("d", cases["dimension"])


def _named(prefix: str, numbers: Array) -> Array:
    return np.strings.add(prefix, numbers.astype(str))
