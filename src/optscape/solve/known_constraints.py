"""Constraints in SciPy's forms. They are cheap, so no evaluation is spent on learning them."""

import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Self

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.outcome import Outcome
from optscape.core.space import Space

#: A point is moved until its violation is this share of what counts as feasible.
PROJECTION_TOLERANCE = 1e-3


class Between(NamedTuple):
    """The constraint low ≤ function(point) ≤ high, which is an equality where the two are the same."""

    function: Callable[[Floats], Any]
    low: Any
    high: Any


class KnownConstraints:
    """Evaluates the constraints at a point, and moves points to where they hold."""

    def __init__(self, parts: list[Between], feasibility: float, x: Floats) -> None:
        """They are evaluated at x, so that a fault shows before anything is paid for."""
        self._parts, self._feasibility = parts, feasibility
        #: How many numbers each part gives, and the parts that have shown it. One NaN does not show it.
        self._sizes, self._settled = (
            [max(np.size(part.low), np.size(part.high)) for part in parts],
            set[int](),
        )
        self._lay_out()
        self._values(x)

    @classmethod
    def of(cls, constraints: Any, space: Space, feasibility: float, x0: Floats | None = None) -> Self | None:
        """Read the `constraints` of `minimize`, and try them at the run's start. None if it is empty."""
        listed = constraints if isinstance(constraints, list | tuple) else [constraints]
        parts = [_between(each, space) for each in listed if each is not None]
        start = space.from_unit(np.full(space.dimension, 0.5)) if x0 is None else x0
        return cls(parts, feasibility, start) if parts else None

    def __call__(self, x: Floats) -> Outcome:
        """The constraints and equalities at a point, beside a value of 0."""
        values, count = self._values(x), self._inequalities
        return Outcome(
            0.0, values[:count] if count else None, values[count:] if count < len(values) else None
        )

    def hold_at(self, x: Floats) -> bool:
        """Whether a point satisfies them all."""
        return self(x).violation <= self._feasibility

    def added_to(self, outcome: Outcome, x: Floats) -> Outcome:
        """The outcome, with these constraints after its own."""
        known = self(x)
        return Outcome(
            outcome.value if outcome.residuals is None else None,
            _joined(outcome.constraints, known.constraints),
            _joined(outcome.equalities, known.equalities),
            outcome.residuals,
        )

    def projected(self, unit: Floats, space: Space) -> Floats:
        """A feasible point near a point of the unit cube. The search is local, so it may find none."""
        if self.hold_at(x := space.from_unit(unit)):
            return x
        from optscape.solve.projection import project

        def two_sided(x: Floats) -> Floats:
            return np.append(values := self._values(x), -values[self._inequalities :])

        return project(two_sided, unit, space, PROJECTION_TOLERANCE * self._feasibility)

    def _values(self, x: Floats) -> Floats:
        """The inequalities, which hold up to 0, and then the equalities."""
        parts = [self._numbers(number, x) for number in range(len(self._parts))]
        return self._signs * (np.concatenate(parts)[self._rows] - self._offsets)

    def _numbers(self, number: int, x: Floats) -> Floats:
        if (returned := self._parts[number].function(x)) is None:
            raise InputError(f"constraints[{number}] must return numbers, but returned None")
        values, size = Outcome(0.0, returned).constraints, self._sizes[number]
        values = np.empty(0) if values is None else values
        if len(values) == 1 and math.isnan(values[0]):
            return values.repeat(size)
        if len(values) != size:
            if number in self._settled:
                raise InputError(f"constraints[{number}] gave {size} numbers before, and now {len(values)}")
            self._sizes[number] = len(values)
            self._lay_out()
        self._settled.add(number)
        return values

    def _lay_out(self) -> None:
        """Find which of the numbers give the inequalities and the equalities."""
        low, high = np.hstack(
            [_limits(number, self._parts[number], size) for number, size in enumerate(self._sizes)]
        )
        equal = low == high
        rows = [np.flatnonzero(np.isfinite(limit) & ~equal) for limit in (low, high)] + [
            np.flatnonzero(equal)
        ]
        self._rows, self._inequalities = np.concatenate(rows), len(rows[0]) + len(rows[1])
        self._signs = np.where(np.arange(len(self._rows)) < len(rows[0]), -1.0, 1.0)
        self._offsets = np.where(self._signs < 0, low[self._rows], high[self._rows])


def _limits(number: int, part: Between, size: int) -> Floats:
    """The lower and the upper limits (2, size) of a constraint's numbers."""
    try:
        return np.array([np.broadcast_to(part.low, size), np.broadcast_to(part.high, size)], dtype=float)
    except ValueError:
        raise InputError(f"constraints[{number}] has bounds for other than {size} numbers") from None


def _between(constraint: Any, space: Space) -> Between:
    if isinstance(constraint, Mapping):
        kind, function = str(constraint.get("type")).lower(), constraint.get("fun")
        if kind in ("eq", "ineq") and callable(function):
            args = constraint.get("args", ())
            args = args if np.iterable(args) else (args,)
            return Between(lambda x: function(space.argument(x), *args), 0.0, 0.0 if kind == "eq" else np.inf)
    elif hasattr(constraint, "A"):
        if constraint.A.shape[1] != len(space.bounds):
            raise InputError(
                f"a LinearConstraint has {constraint.A.shape[1]} columns, for {len(space.bounds)} variables"
            )
        return Between(lambda x: constraint.A @ x, constraint.lb, constraint.ub)
    elif hasattr(constraint, "fun") and hasattr(constraint, "lb"):
        return Between(lambda x: constraint.fun(space.argument(x)), constraint.lb, constraint.ub)
    raise InputError(
        "a constraint must be SciPy's LinearConstraint or NonlinearConstraint, or a dict with 'type' "
        f"('eq' or 'ineq') and 'fun', but got {constraint!r}"
    )


def _joined(first: Floats | None, second: Floats | None) -> Floats | None:
    return first if second is None else second if first is None else np.concatenate([first, second])
