"""Cross-validation that holds out whole instances, problems or functions."""

import re
from abc import abstractmethod
from typing import Annotated, ClassVar

import numpy as np
from pydantic import Field

from optscape.core.arrays import Array
from optscape.core.errors import InputError
from optscape.core.rows import FUNCTIONS_PER_SUITE, Request
from optscape.core.seeds import stream
from optscape.core.split import Fold, Split

# A fold that tests more units than this has a number for its name.
_MOST_NAMED = 32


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
    parts_mixtures : bool
        Whether a fold leaves out the ingredients of the mixtures that it tests, and the mixtures that hold a
        function that it tests.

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
    parts_mixtures: ClassVar[bool] = False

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
        cases = study.cases()
        units = self.units(study.distinct(cases))
        names, first, unit = np.unique(units, return_index=True, return_inverse=True)
        order = self.fold_order(np.argsort(first), seed)
        count = min(self.folds or len(names), len(names))
        if len(names) - len(order[::count]) < 2:
            raise InputError(
                f"split={self.unit} needs two {self.unit}s besides those that a fold tests, to train and "
                f"to validate on; the suite has {len(names)} in all"
            )
        folds, suite_of = [], study.suite_of()
        for index in range(count):
            test = order[index::count]
            tested = np.isin(unit, test)
            fitted = ~tested & ~study.related(cases, cases[tested]) if self.parts_mixtures else ~tested
            rest = np.roll(order, -index)
            rest = rest[np.isin(rest, unit[fitted])]
            validated = fitted & np.isin(unit, rest[:: self.validate_every])
            # A model for one dimension needs validation cases in that dimension.
            for dimension in study.dimensions if self.scope == "per_dimension" else ():
                available = (cases["dimension"] == dimension) & fitted
                if available.any() and not (available & validated).any():
                    validated |= fitted & (unit == rest[np.isin(rest, unit[available])][0])
            name = (
                _with_suites("+".join(names[test]), suite_of)
                if len(test) <= _MOST_NAMED
                else f"fold{index + 1}"
            )
            folds.append(Fold(name, cases[fitted & ~validated], cases[validated], cases[tested]))
        return folds


def _with_suites(name: str, suite_of: dict[int, str]) -> str:
    """Write each function in a fold's name with its suite and its own number there, as in `bbob.f3`."""

    def named(match: re.Match[str]) -> str:
        function = int(match[1])
        return f"{suite_of[function]}.f{function % FUNCTIONS_PER_SUITE}" if function in suite_of else match[0]

    return re.sub(r"\bf(\d+)", named, name)


class ByInstance(LeaveOut):
    """Holds out each instance of all functions in turn: new instances of known functions."""

    unit = "instance"

    def units(self, cases: Array) -> Array:
        return "i" + cases["instance"].astype(str)


class ByFunction(LeaveOut):
    """Holds out each function in all its dimensions in turn: functions that training never saw."""

    unit = "function"
    parts_mixtures = True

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
