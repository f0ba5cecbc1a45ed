"""The evaluations that a search for a front keeps, and the choice of the one to search near."""

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.history import Evaluation
from optscape.optimizers.archive import Archive
from optscape.optimizers.constrained.outputs import violations_of
from optscape.optimizers.gaussian_process import distinct_rows
from optscape.optimizers.multiobjective.improvement import REFERENCE
from optscape.optimizers.objective import Objective

#: At most so many points of the front are kept, beside so many of the latest others.
MOST_KEPT = 600
#: Contributions are computed among at most so many points, since their cost grows fast with the objectives.
MOST_RANKED = {2: MOST_KEPT, 3: MOST_KEPT, 4: 40}
#: A point is chosen less often by this factor for each of its offspring that has missed the front.
FAILURE_DISCOUNT = 0.5
#: This share of the parents are the best points in one objective, so that the front grows longer.
END_SHARE = 0.15
#: Of the old points, one is kept in each cell of this width, as a map of the whole space.
MAP_SPACING = 0.1


class FrontArchive(Archive):
    """An archive of several objectives, which keeps track of its front.

    Attributes
    ----------
    failures : ndarray of shape (n,)
        How many of each point's offspring have missed the front.
    front : ndarray of int
        The feasible rows that no other dominates.
    """

    def __init__(self, objective: Objective) -> None:
        super().__init__(objective)
        self._size, self.failures, self.front = objective.problem.objectives, np.empty(0), np.empty(0, int)

    def add(self, evaluations: list[Evaluation], points: Floats | None = None) -> None:
        import moocore

        before = len(self)
        super().add(evaluations, points)
        self.failures = np.append(self.failures, np.zeros(len(evaluations)))
        if len(new := before + np.flatnonzero(self.feasible[before:])):
            rivals = np.append(self.front, new)
            self.front = rivals[moocore.is_nondominated(self.y[rivals])]

    def forget(self, rng: np.random.Generator) -> None:
        """Drop old points and thin out the front, so that the time of a step stays the same in a long run."""
        if len(self) > 2.5 * MOST_KEPT:
            front = np.union1d(rng.permutation(self.front)[:MOST_KEPT], self.ends())
            others = np.setdiff1d(np.arange(len(self)), self.front)
            spread = rng.permutation(others[self.first_in_each_cell(self.x[others], MAP_SPACING)])
            rows = np.unique(np.concatenate([front, others[-MOST_KEPT // 2 :], spread[: MOST_KEPT // 2]]))
            self.keep(rows)
            self.failures, self.front = self.failures[rows], np.searchsorted(rows, front)

    def scale(self) -> tuple[Floats, Floats]:
        """The front's best value in each objective, and its extent. A short front takes its rivals'."""
        usable = self.y[np.isfinite(self.y[:, 0])]
        y = self.y[self.front] if len(self.front) else usable
        ideal, extent = y.min(axis=0), np.ptp(y, axis=0)
        if len(y) <= 2 * self._size:
            gaps = np.sort(np.abs(usable - ideal), axis=0)
            extent = np.maximum(extent, gaps[min(2 * self._size, len(gaps) - 1)])
        return ideal, np.where(extent > 0, extent, 1.0)

    def total_violation(self, constraints: Floats) -> Floats:
        """The sum of the violations in each row of constraints, each relative to its typical size."""
        sizes = np.abs(self.constraints).mean(axis=0) + 1e-100
        return violations_of(constraints, self.inequalities) @ (1 / sizes)

    def parent(self, rng: np.random.Generator) -> int:
        """A row to search near: one that has much of the hypervolume to itself, or else a small violation."""
        import moocore

        if not len(self.front):
            rows: Ints = np.lexsort([self.total_violation(self.constraints), np.isinf(self.y[:, 0])])[:5]
            weights = 0.2 ** np.arange(len(rows)) * np.isfinite(self.y[rows, 0])
        elif rng.random() < END_SHARE:
            rows, weights = self.ends(), np.ones(self._size)
        else:
            rows, (ideal, extent) = rng.permutation(self.front)[: MOST_RANKED[self._size]], self.scale()
            weights = moocore.hv_contributions((self.y[rows] - ideal) / extent, REFERENCE) + 1e-100
        weights = weights * FAILURE_DISCOUNT ** np.minimum(
            self.failures[rows] - self.failures[rows].min(), 30
        )
        return int(rng.choice(rows, p=weights / weights.sum()))

    def neighbours(self, row: int, count: int, spacing: float) -> Ints:
        """The rows that are nearest to one, itself first, with at most one in each cell of that `spacing`."""
        steps = self.x - self.x[row]
        # Any two options of a choice are equally far apart.
        distances = (np.where(self._objective.space.unordered, 0.5 * (steps != 0), steps) ** 2).sum(axis=1)
        distances[row] = -1
        order = distances.argsort()
        return order[self.first_in_each_cell(self.x[order], spacing)[:count]]

    def first_in_each_cell(self, x: Floats, spacing: float) -> Ints:
        """The rows of `x`, in order, that have no earlier one in their cell of a grid around the first."""
        space = self._objective.space
        widths = np.where(space.unordered, 1 / space.levels, spacing)
        cells = ((x - x[:1]) / widths).round() + 0.0  # which turns -0.0 into 0.0
        return np.sort(distinct_rows(cells)[0])

    def ends(self) -> Ints:
        """The row of the front that is best in each objective. None while no point is feasible."""
        return self.front[self.y[self.front].argmin(axis=0)] if len(self.front) else self.front
