"""A function's outputs as one vector, and how points are compared by them."""

import math
from dataclasses import dataclass
from typing import NamedTuple, Protocol, Self

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.history import Evaluation
from optscape.core.outcome import Outcome

#: An inequality this far below zero, as at minus infinity, says only that it holds.
AMPLE_SLACK = 1e20


def outputs_of(found: Evaluation) -> Floats:
    """The value or the residuals, then the inequalities, and then the equalities."""
    return np.append(found.y if found.residuals is None else found.residuals, constraints_of(found))


def constraints_of(found: Evaluation | Outcome) -> Floats:
    """The inequalities, and then the equalities, as models can take them."""
    g, h = found.constraints, found.equalities
    return np.concatenate([() if g is None else without_ample_slack(g), () if h is None else h])


def without_ample_slack(inequalities: Floats) -> Floats:
    """The inequalities, with -1 in place of a slack so large that it would ruin a model."""
    return np.where(inequalities <= -AMPLE_SLACK, -1.0, inequalities)


def violations_of(constraints: Floats, inequalities: int) -> Floats:
    """By how much each constraint is violated, where the first so many of a row are inequalities."""
    violations = np.abs(constraints)
    np.maximum(constraints[..., :inequalities], 0, out=violations[..., :inequalities])
    return violations


def rank(found: Evaluation) -> tuple[float, float]:
    """Orders evaluations: the feasible by value, then the others by violation, and then the failed."""
    return (math.inf, math.inf) if found.failed else (found.violation, found.y)


class Layout(NamedTuple):
    """How many outputs of each kind there are."""

    residuals: int
    inequalities: int
    equalities: int

    @classmethod
    def of(cls, found: Evaluation | Outcome) -> Self:
        parts = found.residuals, found.constraints, found.equalities
        return cls(*(0 if part is None else len(part) for part in parts))

    @property
    def first(self) -> int:
        """The index of the first constraint."""
        return self.residuals or 1

    def value(self, outputs: Floats) -> float:
        """The objective."""
        return float(outputs[: self.residuals] @ outputs[: self.residuals] if self.residuals else outputs[0])

    def violations(self, outputs: Floats) -> Floats:
        """By how much each constraint is violated, for one vector of outputs or for rows of them."""
        return violations_of(outputs[..., self.first :], self.inequalities)


class Model(Protocol):
    """A smooth model of the outputs around a centre."""

    def at(self, step: Floats) -> tuple[Floats, Floats]:
        """The outputs and their Jacobian, a step away from the centre."""

    def curvature(self, weights: Floats) -> Floats:
        """The weighted sum of the outputs' Hessians."""


@dataclass
class Merit:
    """Compares outputs by their value plus `penalty` times their distance from feasibility.

    Each violation is divided by its constraint's slope, so the constraints' units do not matter. With an
    infinite penalty, only the distance counts.
    """

    layout: Layout
    slopes: Floats
    penalty: float

    def distance(self, outputs: Floats) -> float:
        """How far the feasible set is, in radii of the trust region."""
        if not len(self.slopes):
            return 0.0
        distances = self.layout.violations(outputs) / self.slopes
        return math.sqrt(distances @ distances)

    def __call__(self, outputs: Floats) -> float:
        if self.penalty == math.inf:
            return self.distance(outputs)
        return self.layout.value(outputs) + self.penalty * self.distance(outputs)
