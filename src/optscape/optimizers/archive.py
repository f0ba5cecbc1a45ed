"""Evaluations as arrays, ranked so that constraints need neither weights nor scaling."""

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.history import Evaluation
from optscape.optimizers.constrained.outputs import Layout, constraints_of, violations_of
from optscape.optimizers.objective import Objective

#: Constraints are clipped to this size, so that sums of them do not overflow.
LARGEST = 1e100


class Archive:
    """Some evaluations of an objective, with their points in the unit cube.

    Attributes
    ----------
    x : ndarray of shape (n, D)
    y : ndarray of shape (n,), or (n, m) for m objectives
        The values, with infinity for a failure.
    constraints : ndarray of shape (n, k)
        The inequalities, followed by the equalities. A failed evaluation has zeros.
    inequalities : int
        How many of those columns are inequalities.
    feasible : ndarray of shape (n,)
    """

    def __init__(self, objective: Objective) -> None:
        self._objective, size = objective, objective.problem.objectives
        self.x, self.y = np.empty((0, objective.dimension)), np.empty((0, size) if size > 1 else 0)
        self.constraints, self.inequalities, self.feasible = np.empty((0, 0)), 0, np.empty(0, bool)
        self._known: set[bytes] = set()

    def __len__(self) -> int:
        return len(self.y)

    def __contains__(self, point: Floats) -> bool:
        return point.round(13).tobytes() in self._known

    def add(self, evaluations: list[Evaluation], points: Floats | None = None) -> None:
        """Append evaluations, at their own points or else at these of the unit cube."""
        if not evaluations:
            return
        x = self._objective.to_unit(np.array([each.x for each in evaluations])) if points is None else points
        self._known.update(point.tobytes() for point in x.round(13))
        y, rows = np.full((len(x), *self.y.shape[1:]), np.inf), np.zeros((len(x), self.constraints.shape[1]))
        for k, each in enumerate(evaluations):
            if not each.failed:
                if len(row := constraints_of(each)) and not rows.size:
                    rows, self.constraints = np.zeros((len(x), len(row))), np.zeros((len(self), len(row)))
                    self.inequalities = Layout.of(each).inequalities
                y[k], rows[k] = each.y, row
        self.x, self.y = np.vstack([self.x, x]), np.concatenate([self.y, y])
        self.constraints = np.vstack([self.constraints, rows.clip(-LARGEST, LARGEST)])
        self.feasible = np.append(self.feasible, [each.status == "ok" for each in evaluations])

    def keep(self, rows: Ints) -> None:
        """Forget all rows but these."""
        self.x, self.y, self.constraints, self.feasible = (
            array[rows] for array in (self.x, self.y, self.constraints, self.feasible)
        )

    def violations(self) -> Floats:
        """By how much each point violates each constraint, (n, k)."""
        return violations_of(self.constraints, self.inequalities)

    def ranking(self) -> Ints:
        """The rows from best to worst: feasible ones by value, the others by violation, then failures."""
        if not self.constraints.size:
            return self.y.argsort(kind="stable")
        scaled = self.violations() / (np.median(np.abs(self.constraints), axis=0) + 1e-100)
        return np.lexsort([self.y, np.where(self.feasible, 0, scaled.sum(axis=1)), np.isinf(self.y)])
