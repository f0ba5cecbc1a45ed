"""The models that a Bayesian search fits at each step."""

import numpy as np
from scipy.special import log_ndtr

from optscape.core.arrays import Floats, Ints
from optscape.core.space import Space
from optscape.optimizers.archive import Archive
from optscape.optimizers.constraint_models import ConstraintModels
from optscape.optimizers.gaussian_process import GaussianProcess


class Models:
    """Gaussian processes of the value and the constraints, fitted to some rows of an archive."""

    def __init__(self, space: Space, noisy: bool) -> None:
        self.value = GaussianProcess(space, noisy)
        self._of_constraints, self._of_failure = ConstraintModels(space, noisy), GaussianProcess(space)
        #: The models of the constraints that are violated most often, by their column.
        self.constraints: dict[int, GaussianProcess] = {}

    def fit(self, archive: Archive, rows: Ints) -> None:
        """Learn from these rows."""
        self.x, self.y, self._inequalities = archive.x[rows], archive.y[rows], archive.inequalities
        failed = np.isinf(self.y)
        self._fails = failed.any()
        # Failures have a model of their own, which can take a lone one for chance.
        if self._fails:
            self._of_failure.fit(self.x, np.where(failed, 1.0, -1.0), centre=0)
            if not failed.all():
                self.x, self.y = self.x[~failed], self.y[~failed]
        self.value.fit(self.x, self.y)
        rows = rows[~failed]
        violated = (archive.violations()[rows][~archive.feasible[rows]] > 0).sum(axis=0)
        values = archive.constraints[rows]
        # An integer at its limit gives exactly 0, which would leave its feasibility to chance.
        g = values[:, : self._inequalities]
        np.copyto(g, -g.min(axis=0, where=g > 0, initial=np.inf) / 2, where=g == 0)
        self.constraints = self._of_constraints.fit(archive.x[rows], values, violated)

    def log_feasible(self, points: Floats) -> Floats:
        """The logarithm of the chance that each point is feasible. An equality can only come close."""
        total = np.zeros(len(points))
        if self._fails:
            mean, deviation = self._of_failure.predict(points)
            total += log_ndtr(-mean / np.hypot(deviation, self._of_failure.noise))
        for k, model in self.constraints.items():
            mean, deviation = model.predict(points)
            total += log_ndtr(-(mean if k < self._inequalities else np.abs(mean)) / deviation)
        return total

    def assume(self, point: Floats) -> None:
        """Assume that a pending point gives what is predicted."""
        for model in (self.value, *self.constraints.values()):
            model.assume(point)
