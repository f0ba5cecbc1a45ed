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
    """The base class of splits that hold out each unit, such as an instance or a function, in turn.

    Other units are held out for validation, so that validation is as hard as the test. Subclasses set `unit`
    and implement `units`.

    Parameters
    ----------
    folds : int, optional
        The number of folds among which the units are divided. By default each unit has its own.
    validate_every : int
        Of the units that a fold does not test, one in this many is used for validation.

    Attributes
    ----------
    unit : str
        What a unit is called in messages.

    Examples
    --------
    >>> class ByParity(LeaveOut):
    ...     unit = "pair"
    ...
    ...     def units(self, cases):
    ...         return np.array(["a", "b", "c"])[(cases["function"] - 1) // 2]
    >>> study = Request(functions=(1, 2, 3, 4, 5, 6), dimensions=(2,), instances=(1,))
    >>> [(fold.name, fold.test["function"].tolist()) for fold in ByParity().plan(study, seed=0)]
    [('a', [1, 2]), ('b', [3, 4]), ('c', [5, 6])]
    """

    unit: ClassVar[str]

    folds: Annotated[int, Field(ge=2)] | None = None
    validate_every: Annotated[int, Field(ge=2)] = 6

    @abstractmethod
    def units(self, cases: Array) -> Array:
        """Name the unit that each case belongs to.

        Parameters
        ----------
        cases : structured ndarray of `optscape.core.rows.CASE`, shape (N,)
            The study's cases.

        Returns
        -------
        ndarray of str, shape (N,)
            The names. Cases with the same name are always in the same part of a fold.
        """

    def fold_order(self, units: Array, seed: int) -> Array:
        """Return the units in the order in which they are assigned to the folds, round robin.

        The default order spreads each group of functions over the folds.
        """
        return units

    def plan(self, study: Request, seed: int) -> list[Fold]:
        distinct = (cases := study.cases()).copy()
        # Twins are the same function under two numbers, so they must fall in the same unit.
        for function, twin in study.twins:
            if function in study.functions:
                distinct["function"][cases["function"] == twin] = function
        names, first, unit = np.unique(self.units(distinct), return_index=True, return_inverse=True)
        order = self.fold_order(np.argsort(first), seed)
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
            # A model for one dimension needs validation cases in that dimension.
            for dimension in study.dimensions if self.scope == "per_dimension" else ():
                available = (cases["dimension"] == dimension) & ~tested
                if available.any() and not (available & validated).any():
                    validated |= unit == rest[np.isin(rest, unit[available])][0]
            name = "+".join(names[test])
            folds.append(Fold(name, cases[~tested & ~validated], cases[validated], cases[tested]))
        return folds


class ByInstance(LeaveOut):
    """Holds out each instance of all functions in turn: new instances of known functions."""

    unit = "instance"

    def units(self, cases: Array) -> Array:
        return "i" + cases["instance"].astype(str)


class ByFunction(LeaveOut):
    """Holds out each function in all its dimensions in turn: functions that training never saw."""

    unit = "function"

    def units(self, cases: Array) -> Array:
        return "f" + cases["function"].astype(str)


class ByProblem(LeaveOut):
    """Holds out each function in one dimension in turn: known functions in a new dimension."""

    unit = "problem"

    def fold_order(self, units: Array, seed: int) -> Array:
        # Unshuffled, four folds over four dimensions would each test one whole dimension.
        return stream(seed, "problems").permutation(units)

    def units(self, cases: Array) -> Array:
        return "f" + cases["function"].astype(str) + "d" + cases["dimension"].astype(str)
