"""Evaluations as arrays, ranked so that constraints need neither weights nor scaling."""

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.history import Evaluation
from optscape.optimizers.constrained.outputs import Layout, constraints_of
from optscape.optimizers.objective import Objective


class Archive:
    """Some evaluations of an objective, with their points in the unit cube.

    Attributes
    ----------
    x, y : ndarray of shapes (n, D) and (n,)
        The points and their values, with infinity for a failure.
    constraints : ndarray of shape (n, m)
        The inequalities, followed by the equalities. A failed evaluation has zeros.
    inequalities : int
        How many of those columns are inequalities.
    feasible : ndarray of shape (n,)
    """

    def __init__(self, objective: Objective) -> None:
        self._objective = objective
        self.x, self.y = np.empty((0, objective.dimension)), np.empty(0)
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
        rows = np.zeros((len(x), self.constraints.shape[1]))
        for k, each in enumerate(evaluations):
            if not (each.failed or (each.constraints is None and each.equalities is None)):
                row = constraints_of(each)
                if not rows.size:
                    rows, self.constraints = np.zeros((len(x), len(row))), np.zeros((len(self), len(row)))
                    self.inequalities = Layout.of(each).inequalities
                rows[k] = row
        self.x, self.constraints = np.vstack([self.x, x]), np.vstack([self.constraints, rows])
        self.y = np.append(self.y, [np.inf if each.failed else each.y for each in evaluations])
        self.feasible = np.append(self.feasible, [each.status == "ok" for each in evaluations])

    def keep(self, rows: Ints) -> None:
        """Forget all rows but these."""
        self.x, self.y, self.constraints, self.feasible = (
            array[rows] for array in (self.x, self.y, self.constraints, self.feasible)
        )

    def violations(self) -> Floats:
        """By how much each point violates each constraint, (n, m)."""
        split = self.inequalities
        return np.hstack([np.maximum(self.constraints[:, :split], 0), np.abs(self.constraints[:, split:])])

    def ranking(self) -> Ints:
        """The rows from best to worst: feasible ones by value, the others by violation, then failures."""
        if not self.constraints.size:
            return self.y.argsort(kind="stable")
        scaled = self.violations() / (np.median(np.abs(self.constraints), axis=0) + 1e-100)
        return np.lexsort([self.y, np.where(self.feasible, 0, scaled.sum(axis=1)), np.isinf(self.y)])
