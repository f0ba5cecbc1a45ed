"""The variables of a problem, and their map to the unit cube, in which the solvers work."""

import math
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from numbers import Number
from typing import Any, Self

import numpy as np

from optscape.core.arrays import Bools, Floats
from optscape.core.errors import InputError

MOST_VARIABLES = 1000
#: An unbounded variable is searched up to this many times its size at `x0`.
UNBOUNDED_REACH = 1e12

#: True for all variables, the indices of some, or a flag for each.
Log = bool | Iterable[int] | Iterable[bool]


@dataclass(frozen=True)
class Real:
    """A real variable. A plain pair `(low, high)` means the same, on a linear scale.

    Parameters
    ----------
    low, high : float
        The bounds, which may be infinite if the run has an `x0`. Equal bounds hold the variable fixed.
    log : bool
        Search on a logarithmic scale, which suits a positive variable that spans orders of magnitude.
    """

    low: float = -math.inf
    high: float = math.inf
    log: bool = False


@dataclass(frozen=True)
class Integer(Real):
    """A whole number from `low` to `high`, both included. It takes the arguments of `Real`.

    The solvers assume that neighbouring numbers give similar values. If they do not, use a `Choice`.
    """


@dataclass(frozen=True)
class Choice:
    """One of several options that have no order.

    Parameters
    ----------
    options : sequence
        Distinct objects of any type. The function gets the option itself, while a point, as in a result's
        `xs` or in a journal, holds its index.
    """

    options: Sequence[Any]

    def __post_init__(self) -> None:
        # A set has another order in each process, so a journal's indices would mean other options.
        if isinstance(self.options, str | bytes | Set) or not isinstance(self.options, Iterable):
            raise InputError(f"Choice({self.options!r}): give the options as a list")
        object.__setattr__(self, "options", list(self.options))
        if not self.options:
            raise InputError("a Choice needs at least one option")
        for k, option in enumerate(self.options):
            if self.index(option) != k:
                raise InputError(f"a Choice has the option {option!r} twice")

    def index(self, option: Any) -> int:
        """The place of an option. One of the same type goes before one that is only equal, as 1 and True."""
        equal = [k for k, other in enumerate(self.options) if _equal(other, option)]
        return min(equal, key=lambda k: type(self.options[k]) is not type(option))


class Space:
    """The variables that a function takes.

    A *point* is an array with a number for each variable. The function's *argument* is that array or, where
    the variables have names, a dict. Solvers see only the unit cube of the variables that are not fixed.

    Parameters
    ----------
    variables : sequence, mapping or scipy.optimize.Bounds
        A (low, high) pair for each variable. A mapping names the variables, and may also hold a `Real`, an
        `Integer` or a `Choice` for each. Equal bounds hold a variable fixed.
    log : bool or sequence
        The variables to search on a logarithmic scale: True for all, their indices, or a flag for each.
    x0 : array_like or mapping, optional
        A point that gives the variables' typical sizes, with 1 in place of 0. An infinite bound needs it.
    integrality : bool or sequence
        The variables that take only whole numbers, in the same forms as `log`.
    step : float, array_like or mapping, optional
        The typical change of each unbounded variable, in place of its size at `x0`.

    Examples
    --------
    >>> Space([(0, 4), (7, 7), (1, 100)], log=[2]).from_unit(np.array([0.5, 0.5]))
    array([ 2.,  7., 10.])
    >>> space = Space({"depth": Integer(1, 4), "loss": Choice(["l1", "l2"])})
    >>> space.argument(space.from_unit(np.array([0.6, 0.2])))
    {'depth': 3, 'loss': 'l1'}
    """

    def __init__(
        self, variables: Any, log: Log = False, x0: Any = None, integrality: Log = False, step: Any = None
    ) -> None:
        if hasattr(variables, "lb") and hasattr(variables, "ub"):
            variables = np.column_stack([variables.lb, variables.ub])
        #: The variables by name. Empty if they have none.
        self.named: dict[str, Any] = dict(variables) if isinstance(variables, Mapping) else {}
        kinds = list(self.named.values())
        if not self.named and isinstance(variables, list | tuple):
            kinds = list(variables)
        self.bounds = bounds_of(variables, finite=x0 is None)
        kinds = kinds or [None] * len(self.bounds)
        logged = _flags("log", log, len(kinds)) | [bool(getattr(kind, "log", False)) for kind in kinds]
        whole = _flags("integrality", integrality, len(kinds), numbers_are_flags=True)
        # As in SciPy, the bounds of a variable that is flagged need not be whole numbers.
        self.bounds[whole] = np.column_stack(
            [np.ceil(self.bounds[whole, 0]), np.floor(self.bounds[whole, 1])]
        )
        whole = whole | [isinstance(kind, Integer | Choice) for kind in kinds]
        #: The indices of the variables that take only whole numbers, choices among them.
        self.whole = np.flatnonzero(whole)
        self._low, self._high = self.bounds.T.copy()
        #: The indices of the variables that are not fixed, and their number.
        self.free = np.flatnonzero(self._low < self._high)
        self._ranges = np.array([high - low for low, high in self.bounds.tolist()])
        self.dimension = len(self.free)
        if self.dimension > MOST_VARIABLES:
            raise InputError(f"{self.dimension:,} free variables: the most is {MOST_VARIABLES:,}")
        for k in np.flatnonzero(logged & ~((self._low > 0) & (self._high < math.inf)))[:1]:
            raise InputError(f"{self._bounds_of(k)} must be finite and above 0 for a log scale")
        for k in np.flatnonzero(whole & (self.bounds != self.bounds.round()).any(axis=1))[:1]:
            raise InputError(f"{self._bounds_of(k)} must be whole numbers")
        for k in np.flatnonzero(self._low > self._high)[:1]:
            raise InputError(f"the bounds of {self._name_of(k)!r} hold no whole number")
        #: For each free variable, the number of values that it can take: infinity for a real one.
        self.levels = np.where(whole, self._ranges + 1, np.inf)[self.free]
        #: Which free variables are integers or choices, and which of those are choices.
        self.discrete, self.unordered = (
            whole[self.free],
            np.array([type(k) is Choice for k in kinds])[self.free],
        )
        self._centres: Floats = np.zeros(len(self.bounds))
        self._x0 = self._centres if x0 is None else self.point("x0", x0)
        self._sizes = np.where(self._x0, np.abs(self._x0), 1)
        self._steps = np.minimum(self._sizes, 1)
        if step is not None:
            self._centres, self._steps = self._x0, self._checked_steps(step)
        #: The places, among the free variables, of those on a logarithmic scale.
        self.logged = np.flatnonzero(logged[self.free])
        self._stretch(np.isinf(self._ranges))

    def from_unit(self, unit: Floats) -> Floats:
        """The points, (D,) or (n, D), that points of the unit cube stand for."""
        point = self._width * unit
        point += self._start
        if self._plain:  # This is on the path of every evaluation.
            return np.minimum(point, self._high, out=point) if self._overshoots else point
        if len(self.logged):
            point[..., self.logged] = np.exp(point[..., self.logged])
        if len(self._stretched):
            point[..., self._stretched] = self._shifts + self._scales * np.sinh(point[..., self._stretched])
        if self.dimension < len(self._low):
            point, free = np.full((*unit.shape[:-1], len(self._low)), self._low), point
            point[..., self.free] = free
        if len(self.whole):
            point[..., self.whole] = point[..., self.whole].round() + 0.0  # which turns -0.0 into 0.0
        return np.minimum(np.maximum(point, self._low), self._high)

    def to_unit(self, points: Floats) -> Floats:
        """The points (n, dimension) of the unit cube that stand for these points (n, D)."""
        return ((self._searched(points) - self._start) / np.maximum(self._width, 1e-300)).clip(0, 1)

    def snap(self, unit: Floats) -> Floats:
        """Move points (n, dimension) of the unit cube to where their integers and choices are whole."""
        return np.where(self.discrete, self.to_unit(self.from_unit(unit)), unit) if len(self.whole) else unit

    def too_wide(self, x: Floats, ratio: float) -> Bools:
        """The variables on a linear scale whose range is `ratio` times their size at x and at `x0`."""
        wide = self._ranges > ratio * np.maximum(np.abs(x), self._sizes)
        wide[self.free[self.logged]] = wide[self.whole] = False
        return wide & ~self.on_asinh_scale

    def stretched(self, variables: Bools, x: Floats) -> Self:
        """A copy in which these variables too are searched on an asinh scale.

        That scale is linear near its centre, and logarithmic far from it. The centre is zero, or `x0` for a
        variable whose value at x is close to that.
        """
        other = copy(self)
        other._centres = np.where(variables & np.isclose(x, self._x0, rtol=0.01), self._x0, self._centres)
        other._stretch(variables | self.on_asinh_scale)
        return other

    def argument(self, point: Floats) -> Any:
        """What the function is called with: a copy of the point, or a dict of the variables by name."""
        if not self.named:
            return point.copy()
        return {
            name: kind.options[int(x)] if isinstance(kind, Choice) else int(x) if k in self.whole else x
            for k, ((name, kind), x) in enumerate(zip(self.named.items(), point.tolist(), strict=True))
        }

    def points(self, name: str, arguments: Any) -> Floats:
        """One argument or several, as points (n, D). `name` stands for them in an error message."""
        size = len(self.bounds)
        try:
            if self.named and not isinstance(arguments, np.ndarray):
                several = [arguments] if isinstance(arguments, Mapping) else arguments
                arguments = np.reshape([self._numbers(each) for each in several], (-1, size))
            array = np.array(arguments, dtype=np.float64) + 0.0
        except InputError as error:
            raise InputError(f"{name} {error}") from None
        except (TypeError, ValueError, LookupError):
            expected = f"give valid values for {', '.join(self.named)}" if self.named else "be numbers"
            raise InputError(f"{name} must {expected}") from None
        if array.ndim > 2 or (array.size and array.shape[-1:] != (size,) and (size > 1 or array.ndim == 2)):
            raise InputError(f"{name} has shape {array.shape}, but the bounds are for {size} variables")
        return array.reshape(-1, size)

    def point(self, name: str, argument: Any) -> Floats:
        """One argument as a point (D,), which must lie in the space."""
        if len(points := self.inside(name, self.points(name, argument))) != 1:
            raise InputError(f"{name} must be one point, but is {len(points)}")
        return points[0]

    def holds(self, points: Floats) -> Bools:
        """Whether each number of the points (n, D) is one that its variable can take."""
        valid = (self._low <= points) & (points <= self._high) & np.isfinite(points)
        valid[:, self.whole] &= points[:, self.whole] == points[:, self.whole].round()
        return valid

    def inside(self, name: str, points: Floats) -> Floats:
        """The same points (n, D). One that is not in the space is an error."""
        for row, k in np.argwhere(~self.holds(points))[:1]:
            fault = "no whole number within" if k in self.whole else "outside"
            raise InputError(f"{name}: {points[row, k]} is {fault} {self._bounds_of(k)}")
        return points

    def _stretch(self, variables: Bools) -> None:
        #: Which variables are searched on an asinh scale.
        self.on_asinh_scale = variables
        self._stretched, self._shifts = np.flatnonzero(variables[self.free]), self._centres[variables]
        self._scales = self._steps[variables]
        reach = UNBOUNDED_REACH * np.maximum(self._sizes, self._steps)
        ends = np.where(np.isinf(self.bounds.T), [-reach, reach], self.bounds.T)
        ends[:, self.whole] += [[-0.5], [0.5]]  # so that the end values are as likely as the others
        #: The range (dimension, 2) of the free variables, each on the scale on which it is searched.
        self.box = self._searched(ends).T
        self._start, self._width = self.box[:, 0].copy(), self.box[:, 1] - self.box[:, 0]
        #: Each free variable's longest first step in the unit cube: about its size, if it is unbounded.
        self.first_steps = np.where(variables[self.free], 2 / np.maximum(self._width, 2), 1)
        special = len(self.logged) + len(self._stretched) + len(self.whole)
        self._plain = self.dimension == len(self.bounds) and not special
        self._overshoots = bool((self._start + self._width > self.box[:, 1]).any())  # by rounding

    def _searched(self, points: Floats) -> Floats:
        free = points[:, self.free]
        if len(self.logged):
            free[:, self.logged] = np.log(free[:, self.logged])
        if len(self._stretched):
            free[:, self._stretched] = np.arcsinh((free[:, self._stretched] - self._shifts) / self._scales)
        return free

    def _numbers(self, argument: Mapping[str, Any]) -> list[float]:
        numbers = []
        for name, kind in self.named.items():
            try:
                numbers.append(kind.index(argument[name]) if isinstance(kind, Choice) else argument[name])
            except KeyError:
                raise InputError(f"must give valid values for all variables, but lacks {name!r}") from None
            except ValueError:
                raise InputError(
                    f"has {name}={argument[name]!r}, but the options are {kind.options}"
                ) from None
        return numbers

    def _checked_steps(self, step: Any) -> Floats:
        if isinstance(step, Mapping) and step.keys() <= self.named.keys():
            step = [step.get(name, default) for name, default in zip(self.named, self._steps, strict=True)]
        with suppress(TypeError, ValueError):
            steps = np.broadcast_to(np.array(step, dtype=np.float64), len(self.bounds))
            if ((steps > 0) & (steps < math.inf)).all():
                return steps
        raise InputError(f"step={step!r}: must be a number above 0, or one for each variable")

    def _name_of(self, k: Any) -> str | int:
        return list(self.named)[k] if self.named else int(k)

    def _bounds_of(self, k: Any) -> str:
        return f"bounds[{self._name_of(k)!r}] = {tuple(self.bounds[k].tolist())}"


def bounds_of(variables: Any, finite: bool = True) -> Floats:
    """The bounds (D, 2) of variables that are given as pairs, `Real`s, `Integer`s or `Choice`s."""
    named = variables if isinstance(variables, Mapping) else {}
    kinds = named.items() or enumerate(variables if isinstance(variables, list | tuple) else ())
    return checked_bounds([_range(kind, name) for name, kind in kinds] or variables, list(named), finite)


def checked_bounds(bounds: Any, names: Sequence[str] = (), finite: bool = True) -> Floats:
    """Bounds as an array (D, 2). As in SciPy, None stands for no bound."""
    try:
        pairs = [(-np.inf if a is None else a, np.inf if b is None else b) for a, b in bounds]
        box = np.array(pairs, dtype=np.float64)
    except (TypeError, ValueError):
        box = np.empty(0)
    if box.ndim != 2:
        raise InputError(f"bounds must be one (low, high) pair of numbers per variable, got {bounds!r}")
    for name, (low, high) in zip(names or range(len(box)), box.tolist(), strict=True):
        if math.isnan(high - low) or (finite and math.isinf(high - low)):
            raise InputError(f"bounds[{name!r}] = ({low}, {high}) is not finite: give a box, or x0")
        if low > high:
            raise InputError(f"bounds[{name!r}] = ({low}, {high}) is reversed")
    return box


def _equal(first: Any, second: Any) -> bool:
    if isinstance(first, np.ndarray) or isinstance(second, np.ndarray):
        return np.array_equal(first, second)
    return first is second or (equal := first == second) is True or equal is np.True_


def _range(variable: Any, name: Any) -> Any:
    if isinstance(variable, Real):
        return variable.low, variable.high
    if isinstance(variable, Choice):
        if not isinstance(name, str):
            raise InputError(
                f"bounds[{name!r}] is a Choice, which needs a name: give the variables as a dict"
            )
        return 0, len(variable.options) - 1
    if isinstance(name, str):
        with suppress(TypeError, ValueError):
            low, high = variable
            numeric = all(end is None or isinstance(end, Number) for end in (low, high))
            if numeric and bool not in map(type, (low, high)):
                return low, high
        raise InputError(
            f"bounds[{name!r}] = {variable!r} must be (low, high), a Real, an Integer or a Choice"
        )
    return variable


def _flags(name: str, given: Log, size: int, numbers_are_flags: bool = False) -> Bools:
    chosen = np.asarray(list(given) if isinstance(given, Iterable) else given)
    if numbers_are_flags and chosen.shape in ((), (size,)) and np.isin(chosen, [0, 1]).all():
        chosen = chosen.astype(bool)  # SciPy writes them so.
    if chosen.dtype == bool and chosen.shape in ((), (size,)):
        return np.broadcast_to(chosen, size)
    if chosen.size and (chosen.dtype.kind not in "iu" or not 0 <= chosen.min() <= chosen.max() < size):
        raise InputError(f"{name}={given!r}: must be True, a flag for each variable, or indices below {size}")
    return np.isin(np.arange(size), chosen)
