"""Constraints in SciPy's forms. They are cheap, so no evaluation is spent on learning them."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Self

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.errors import InputError
from optscape.core.outcome import Outcome
from optscape.core.space import Space

#: The most iterations of one projection onto the feasible set.
PROJECTION_STEPS = 40


class Between(NamedTuple):
    """The constraint low ≤ function(point) ≤ high, which is an equality where the two are the same."""

    function: Callable[[Floats], Any]
    low: Any
    high: Any


class KnownConstraints:
    """Evaluates the constraints at a point, and moves points to where they hold."""

    def __init__(self, parts: list[Between], feasibility: float) -> None:
        self._parts, self._feasibility = parts, feasibility
        self._sizes: dict[int, int] = {}

    @classmethod
    def of(cls, constraints: Any, space: Space, feasibility: float) -> Self | None:
        """Read the `constraints` argument of `minimize`. None if it is empty."""
        listed = constraints if isinstance(constraints, list | tuple) else [constraints]
        parts = [_between(each, space) for each in listed if each is not None]
        if not parts:
            return None
        known = cls(parts, feasibility)
        known(space.from_unit(np.full(space.dimension, 0.5)))  # A fault shows before anything is paid for.
        return known

    def __call__(self, x: Floats) -> Outcome:
        """The constraints and equalities at a point, beside a value of 0."""
        constraints, equalities = [], []
        for number, (function, low, high) in enumerate(self._parts):
            values = Outcome(0.0, function(x)).constraints
            values = np.empty(0) if values is None else values
            if self._sizes.setdefault(number, len(values)) != len(values):
                raise InputError(
                    f"constraints[{number}] gave {self._sizes[number]} numbers before, and now {len(values)}"
                )
            try:
                low, high = np.broadcast_to(low, len(values)), np.broadcast_to(high, len(values))
            except ValueError:
                raise InputError(
                    f"constraints[{number}] has bounds for other than {len(values)} numbers"
                ) from None
            equal = low == high
            equalities.append((values - low)[equal])
            constraints += [
                (low - values)[np.isfinite(low) & ~equal],
                (values - high)[np.isfinite(high) & ~equal],
            ]
        return Outcome(0.0, np.concatenate(constraints), np.concatenate(equalities))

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
        """The feasible point that is nearest to a point of the unit cube.

        Only real variables move. The search is local, so its result may still be infeasible.
        """
        if self.hold_at(x := space.from_unit(unit)) or space.discrete.all():
            return x
        from scipy.optimize import minimize

        real, outcomes = ~space.discrete, dict[bytes, Outcome]()
        # On an asinh scale a step of the variable's own size is a small part of the cube.
        start, scale = unit[real], space.first_steps[real]

        def point(step: Floats) -> Floats:
            moved = unit.copy()
            moved[real] = (start + scale * step).clip(0, 1)
            return space.from_unit(moved)

        def at(step: Floats) -> Any:
            if (key := step.tobytes()) not in outcomes:
                outcomes[key] = self(point(step))
            return outcomes[key]

        first = at(origin := np.zeros(len(start)))
        forms = [{"type": "ineq", "fun": lambda step: -at(step).constraints}] * (
            first.constraints is not None
        )
        forms += [{"type": "eq", "fun": lambda step: at(step).equalities}] * (first.equalities is not None)
        step = minimize(
            lambda step: (step @ step / 2, step),
            origin,
            jac=True,
            method="SLSQP",
            bounds=np.column_stack([-start / scale, (1 - start) / scale]),
            constraints=forms,
            options={"maxiter": PROJECTION_STEPS, "ftol": max(self._feasibility / 1e3, 1e-14)},
        ).x
        return point(step) if np.isfinite(step).all() and at(step).violation < first.violation else x


def _between(constraint: Any, space: Space) -> Between:
    if isinstance(constraint, Mapping):
        kind, function = str(constraint.get("type")).lower(), constraint.get("fun")
        if kind in ("eq", "ineq") and callable(function):
            args = constraint.get("args", ())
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
