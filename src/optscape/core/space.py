"""The variables of a problem, and their map to the unit cube, in which the solvers work."""

import math
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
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
    """A real variable from `low` to `high`, searched on a logarithmic scale if `log` is true."""

    low: float = -math.inf
    high: float = math.inf
    log: bool = False


@dataclass(frozen=True)
class Integer(Real):
    """A whole number from `low` to `high`, both included."""


@dataclass(frozen=True)
class Choice:
    """One of several options, of any type. A point holds the option's index."""

    options: Sequence[Any]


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

    Examples
    --------
    >>> Space([(0, 4), (7, 7), (1, 100)], log=[2]).from_unit(np.array([0.5, 0.5]))
    array([ 2.,  7., 10.])
    >>> space = Space({"depth": Integer(1, 4), "loss": Choice(["l1", "l2"])})
    >>> space.argument(space.from_unit(np.array([0.6, 0.2])))
    {'depth': 3, 'loss': 'l1'}
    """

    def __init__(self, variables: Any, log: Log = False, x0: Any = None) -> None:
        if hasattr(variables, "lb") and hasattr(variables, "ub"):
            variables = np.column_stack([variables.lb, variables.ub])
        #: The variables by name. Empty if they have none.
        self.named: dict[str, Any] = dict(variables) if isinstance(variables, Mapping) else {}
        kinds = list(self.named.values())
        self.bounds = checked_bounds([*map(_range, kinds)] or variables, list(self.named), x0 is None)
        logged = _flags(log, len(self.bounds)) | ([getattr(kind, "log", False) for kind in kinds] or False)
        self._whole = np.flatnonzero([isinstance(kind, Integer | Choice) for kind in kinds])
        self._low, self._high = self.bounds.T.copy()
        #: The indices of the variables that are not fixed, and their number.
        self.free = np.flatnonzero(self._low < self._high)
        self._ranges = np.array([high - low for low, high in self.bounds.tolist()])
        self.dimension = len(self.free)
        if self.dimension > MOST_VARIABLES:
            raise InputError(f"{self.dimension:,} free variables: the most is {MOST_VARIABLES:,}")
        for k in np.flatnonzero(logged & ~((self._low > 0) & (self._high < math.inf)))[:1]:
            raise InputError(f"{self._bounds_of(k)} must be finite and above 0 for a log scale")
        for k in (k for k in self._whole if not all(map(float.is_integer, self.bounds[k]))):
            raise InputError(f"{self._bounds_of(k)} must be whole numbers")
        self._centres = np.zeros(len(self.bounds))
        self._x0 = self._centres if x0 is None else self.point("x0", x0)
        self._logged = np.flatnonzero(logged[self.free])
        self._stretch(np.isinf(self._ranges))

    def from_unit(self, unit: Floats) -> Floats:
        """The point (D,) that a point of the unit cube stands for."""
        point = self._width * unit
        point += self._start
        if self._plain:  # This is on the path of every evaluation.
            return np.minimum(point, self._high, out=point) if self._overshoots else point
        point[self._logged] = np.exp(point[self._logged])
        point[self._stretched] = self._shifts + self._scales * np.sinh(point[self._stretched])
        point, free = self._low.copy(), point
        point[self.free] = free
        point[self._whole] = point[self._whole].round() + 0.0  # which turns -0.0 into 0.0
        return np.minimum(np.maximum(point, self._low), self._high)

    def to_unit(self, points: Floats) -> Floats:
        """The points (n, dimension) of the unit cube that stand for these points (n, D)."""
        return ((self._searched(points) - self._start) / np.maximum(self._width, 1e-300)).clip(0, 1)

    def too_wide(self, x: Floats, ratio: float) -> Bools:
        """The variables on a linear scale whose range is `ratio` times their size at x and at `x0`."""
        wide = self._ranges > ratio * np.maximum(np.abs(x), np.where(self._x0, np.abs(self._x0), 1))
        wide[self.free[self._logged]] = wide[self._whole] = False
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
            name: kind.options[int(x)] if isinstance(kind, Choice) else int(x) if k in self._whole else x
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
        valid[:, self._whole] &= points[:, self._whole] == points[:, self._whole].round()
        return valid

    def inside(self, name: str, points: Floats) -> Floats:
        """The same points (n, D). One that is not in the space is an error."""
        for row, k in np.argwhere(~self.holds(points))[:1]:
            fault = "no whole number within" if k in self._whole else "outside"
            raise InputError(f"{name}: {points[row, k]} is {fault} {self._bounds_of(k)}")
        return points

    def _stretch(self, variables: Bools) -> None:
        #: Which variables are searched on an asinh scale.
        self.on_asinh_scale = variables
        sizes = np.where(self._x0, np.abs(self._x0), 1)
        self._stretched, self._shifts = np.flatnonzero(variables[self.free]), self._centres[variables]
        self._scales = np.minimum(sizes, 1)[variables]
        reach = UNBOUNDED_REACH * sizes
        ends = np.where(np.isinf(self.bounds.T), [-reach, reach], self.bounds.T)
        ends[:, self._whole] += [[-0.5], [0.5]]  # so that the end values are as likely as the others
        #: The range (dimension, 2) of the free variables, each on the scale on which it is searched.
        self.box = self._searched(ends).T
        self._start, self._width = self.box[:, 0].copy(), self.box[:, 1] - self.box[:, 0]
        special = len(self._logged) + len(self._stretched) + len(self._whole)
        self._plain = self.dimension == len(self.bounds) and not special
        self._overshoots = bool((self._start + self._width > self.box[:, 1]).any())  # by rounding

    def _searched(self, points: Floats) -> Floats:
        free = points[:, self.free]
        free[:, self._logged] = np.log(free[:, self._logged])
        free[:, self._stretched] = np.arcsinh((free[:, self._stretched] - self._shifts) / self._scales)
        return free

    def _numbers(self, argument: Mapping[str, Any]) -> list[float]:
        return [
            list(kind.options).index(argument[name]) if isinstance(kind, Choice) else argument[name]
            for name, kind in self.named.items()
        ]

    def _bounds_of(self, k: Any) -> str:
        return f"bounds[{list(self.named)[k] if self.named else int(k)!r}] = {tuple(self.bounds[k].tolist())}"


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


def _range(variable: Any) -> Any:
    if isinstance(variable, Choice):
        return 0, len(variable.options) - 1
    return (variable.low, variable.high) if isinstance(variable, Real) else variable


def _flags(log: Log, size: int) -> Bools:
    chosen = np.asarray(list(log) if isinstance(log, Iterable) else log)
    if chosen.dtype == bool and chosen.shape in ((), (size,)):
        return np.broadcast_to(chosen, size)
    if chosen.size and (chosen.dtype.kind not in "iu" or not 0 <= chosen.min() <= chosen.max() < size):
        raise InputError(f"log={log!r}: must be True, a flag for each variable, or indices below {size}")
    return np.isin(np.arange(size), chosen)
