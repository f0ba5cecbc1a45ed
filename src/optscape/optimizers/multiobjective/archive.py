"""The evaluations that a search for a front keeps, and the choice of the one to search near."""

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.history import Evaluation
from optscape.optimizers.constrained.outputs import Layout, constraints_of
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


class FrontArchive:
    """Evaluations as arrays, with their points in the unit cube.

    Attributes
    ----------
    x, y, g : ndarray of shapes (n, D), (n, m) and (n, k)
        The points, their objectives with infinity for a failure, and their inequalities and equalities.
    is_equality : ndarray of shape (k,)
    feasible : ndarray of shape (n,)
    failures : ndarray of shape (n,)
        How many of each point's offspring have missed the front.
    front : ndarray of int
        The feasible rows that no other dominates.
    """

    def __init__(self, objective: Objective) -> None:
        self._objective, self._size = objective, objective.problem.objectives
        self.x, self.y, self.g = (
            np.empty((0, objective.dimension)),
            np.empty((0, self._size)),
            np.empty((0, 0)),
        )
        self.is_equality, self.feasible = np.empty(0, bool), np.empty(0, bool)
        self.failures, self.front = np.empty(0), np.empty(0, int)

    def add(self, evaluations: list[Evaluation]) -> None:
        """Append evaluations, and bring the front up to date."""
        import moocore

        if not evaluations:
            return
        for each in [each for each in evaluations if not each.failed][: not self.is_equality.size]:
            layout = Layout.of(each)
            sizes = [layout.inequalities, layout.equalities]
            self.is_equality, self.g = np.repeat([False, True], sizes), np.zeros((len(self.x), sum(sizes)))
        y, g = np.full((len(evaluations), self._size), np.inf), np.zeros((len(evaluations), self.g.shape[1]))
        for row, each in enumerate(evaluations):
            if not each.failed:
                y[row], g[row] = each.y, constraints_of(each)
        feasible = [each.status == "ok" for each in evaluations]
        rivals = np.append(self.front, len(self.x) + np.flatnonzero(feasible))
        self.x = np.vstack([self.x, self._objective.to_unit(np.array([each.x for each in evaluations]))])
        self.y, self.g = np.vstack([self.y, y]), np.vstack([self.g, g.clip(-1e100, 1e100)])
        self.feasible, self.failures = (
            np.append(self.feasible, feasible),
            np.append(self.failures, np.zeros(len(y))),
        )
        self.front = rivals[moocore.is_nondominated(self.y[rivals])] if len(rivals) else rivals

    def forget(self, rng: np.random.Generator) -> None:
        """Drop old points and thin out the front, so that the time of a step stays the same in a long run."""
        if len(self.x) > 2.5 * MOST_KEPT:
            front = np.union1d(rng.permutation(self.front)[:MOST_KEPT], self.ends())
            others = np.setdiff1d(np.arange(len(self.x)), self.front)
            spread = rng.permutation(others[self.first_in_each_cell(self.x[others], MAP_SPACING)])
            rows = np.unique(np.concatenate([front, others[-MOST_KEPT // 2 :], spread[: MOST_KEPT // 2]]))
            self.x, self.y, self.g = self.x[rows], self.y[rows], self.g[rows]
            self.feasible, self.failures = self.feasible[rows], self.failures[rows]
            self.front = np.searchsorted(rows, front)

    def scale(self) -> tuple[Floats, Floats]:
        """The front's best value in each objective, and its extent. A short front takes its rivals'."""
        usable = self.y[np.isfinite(self.y[:, 0])]
        y = self.y[self.front] if len(self.front) else usable
        ideal, extent = y.min(axis=0), np.ptp(y, axis=0)
        if len(y) <= 2 * self._size:
            gaps = np.sort(np.abs(usable - ideal), axis=0)
            extent = np.maximum(extent, gaps[min(2 * self._size, len(gaps) - 1)])
        return ideal, np.where(extent > 0, extent, 1.0)

    def violations(self, g: Floats) -> Floats:
        """The sum of the violations in each row of constraints, each relative to its typical size."""
        excess = np.where(self.is_equality, np.abs(g), np.maximum(g, 0))
        return excess @ (1 / (np.abs(self.g).mean(axis=0) + 1e-100))

    def parent(self, rng: np.random.Generator) -> int:
        """A row to search near: one that has much of the hypervolume to itself, or else a small violation."""
        import moocore

        if not len(self.front):
            rows: Ints = np.lexsort([self.violations(self.g), np.isinf(self.y[:, 0])])[:5]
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
