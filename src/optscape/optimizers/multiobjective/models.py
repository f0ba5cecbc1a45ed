"""Gaussian processes for the objectives and the constraints in one part of the space."""

import numpy as np

from optscape.core.arrays import Floats, Ints
from optscape.core.space import Space
from optscape.optimizers.constraint_models import ConstraintModels
from optscape.optimizers.gaussian_process import GaussianProcess
from optscape.optimizers.multiobjective.archive import FrontArchive

#: The steps of Newton's method that move a point onto the equalities.
PROJECTION_STEPS = 6


class FrontModels:
    """A model of each objective, and of each constraint that matters near some points of an archive.

    Parameters
    ----------
    space : Space
    archive : FrontArchive
    optimism : float
        An objective is predicted so many deviations below its mean.
    caution : float
        A constraint is predicted so many deviations above its mean.
    """

    def __init__(self, space: Space, archive: FrontArchive, optimism: float, caution: float) -> None:
        self._space, self._archive, self._optimism, self._caution = space, archive, optimism, caution
        self._objectives = [GaussianProcess(space) for _ in range(archive.y.shape[1])]
        self._constraints = ConstraintModels(space)
        self._inequalities, self._equalities = dict[int, GaussianProcess](), list[GaussianProcess]()

    def fit(self, rows: Ints) -> None:
        """Learn from these rows of the archive, of which at least one has not failed."""
        archive = self._archive
        x, y, g = archive.x[rows], archive.y[rows], archive.constraints[rows]
        for model, values in zip(self._objectives, y.T, strict=True):
            model.fit(x, values)
        usable = np.isfinite(y[:, 0])
        violated = (g > 0).sum(axis=0)
        violated[archive.inequalities :] += len(g)
        # One that no neighbour violates matters too if it is closer to zero than it varies.
        urgency = violated + (g[usable].max(axis=0) > -np.ptp(g[usable], axis=0))
        chosen = self._constraints.fit(x[usable], g[usable], urgency)
        self._inequalities = {k: model for k, model in chosen.items() if k < archive.inequalities}
        self._equalities = [model for k, model in chosen.items() if k >= archive.inequalities]

    def predict(self, x: Floats) -> tuple[Floats, Floats]:
        """The objectives at each point, and its violation of the inequalities."""

        def shifted(model: GaussianProcess, deviations: float) -> Floats:
            mean, deviation = model.predict(x)
            return model.unwarp((mean + deviations * deviation).clip(-200, 200))

        g = np.zeros((len(x), self._archive.constraints.shape[1]))
        for k, model in self._inequalities.items():
            g[:, k] = shifted(model, self._caution)
        y = np.column_stack([shifted(model, -self._optimism) for model in self._objectives])
        return y, self._archive.total_violation(g)

    def on_equalities(self, x: Floats, reach: Floats) -> Floats:
        """Move points to where the models of the equalities are zero, with one Jacobian for all."""
        if not self._equalities:
            return x

        def predicted(points: Floats) -> Floats:
            return np.column_stack([model.predict(points)[0] for model in self._equalities])

        steps = np.diag(1e-3 * reach * ~self._space.discrete)
        inverse = np.linalg.pinv(predicted(x[0] + steps) - predicted(x[:1])) @ steps
        for _ in range(PROJECTION_STEPS):
            x = (x - predicted(x) @ inverse).clip(0, 1)
        return x
