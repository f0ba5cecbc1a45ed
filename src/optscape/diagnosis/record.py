"""All the evaluations of one run as arrays, whether they come from a result or from a journal."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Array, Bools, Floats
from optscape.diagnosis.matches import Matches
from optscape.diagnosis.variables import Variable
from optscape.optimizers.constrained.outputs import without_ample_slack

#: More constraints than this are examined as one.
_MOST_SEPARATE_CONSTRAINTS = 4


class Output(NamedTuple):
    """One number that the function returns. It is NaN where an evaluation failed."""

    name: str
    #: An objective's values have the sign with which lower is better.
    values: Floats
    is_objective: bool = True
    #: Whether it is a mixture of several constraints, so that only its changes mean anything.
    is_mixture: bool = False


@dataclass(frozen=True)
class Record:
    """The n evaluations of a run, in order.

    Attributes
    ----------
    variables : list of Variable
    x : ndarray of shape (n, D)
    y : ndarray of shape (n, m)
        The objectives as the function gave them, with NaN in each row that failed or holds a penalty.
    maximize : ndarray of shape (m,)
    constraints, equalities : ndarray of shape (n, G) and (n, H)
    violations : ndarray of shape (n,)
        0 where a point is feasible.
    sources : ndarray of shape (n,)
        Who asked for each point, or an empty text.
    """

    variables: list[Variable]
    x: Floats
    y: Floats
    maximize: Bools
    constraints: Floats
    equalities: Floats
    violations: Floats
    sources: Array

    def __len__(self) -> int:
        return len(self.x)

    @cached_property
    def positions(self) -> Floats:
        """The points, with each variable on its scale from 0 to 1."""
        return np.column_stack([each.positions(x) for each, x in zip(self.variables, self.x.T, strict=True)])

    @cached_property
    def matches(self) -> Matches:
        """Finds the evaluations that agree in some variables."""
        return Matches(self.x)

    @cached_property
    def failed(self) -> Bools:
        """Which evaluations gave no usable value."""
        return np.isnan(self.y[:, 0])

    @cached_property
    def feasible(self) -> Bools:
        """Which evaluations worked and satisfy the constraints."""
        return ~self.failed & (self.violations == 0)

    @cached_property
    def infeasible(self) -> Bools:
        """Which evaluations worked, but violate a constraint."""
        return ~self.failed & ~self.feasible

    @cached_property
    def losses(self) -> Floats:
        """The objectives, each with the sign with which lower is better."""
        return np.where(self.maximize, -self.y, self.y)

    @cached_property
    def named_constraints(self) -> dict[str, Floats]:
        """The values of each constraint and equality, under the name of its column in a journal."""
        columns = {"g": self.constraints.T, "h": self.equalities.T}
        return {f"{letter}{k}": each for letter in columns for k, each in enumerate(columns[letter], 1)}

    @cached_property
    def outputs(self) -> list[Output]:
        """The objectives, and then the constraints."""
        several = self.y.shape[1] > 1
        outputs = [Output(f"y{k}" if several else "the value", y) for k, y in enumerate(self.losses.T, 1)]
        named = {
            name: np.where(self.failed, np.nan, without_ample_slack(g))
            for name, g in self.named_constraints.items()
        }
        if len(named) <= _MOST_SEPARATE_CONSTRAINTS:
            return outputs + [Output(name, values, False) for name, values in named.items()]
        # The weights are irrational, so that no two changes cancel.
        mixture = sum(
            values / (np.fmax.reduce(np.abs(values)) or 1) / np.sqrt(k + np.pi)
            for k, values in enumerate(named.values())
        )
        return [*outputs, Output("the constraints", np.asarray(mixture), False, True)]
