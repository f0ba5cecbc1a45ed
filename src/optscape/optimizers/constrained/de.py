"""Differential evolution under constraints, by Takahama and Sakai's ε-constrained comparison."""

import numpy as np

from optscape.core.arrays import Floats
from optscape.optimizers.constrained.chart import random_points
from optscape.optimizers.constrained.outputs import Layout, outputs_of
from optscape.optimizers.constrained.sqp import first_guess, polish
from optscape.optimizers.lshade import Lshade, evolve
from optscape.optimizers.objective import Objective

#: At first ε lets this share of the population count as feasible.
FIRST_SHARE = 0.2
#: It falls to 0 by this share of the planned evaluations, as a power of the time that is left.
TOLERANT_UNTIL = 0.8
EPSILON_POWER = 5
#: A score above that of any value: asinh of the largest float is 710.
INFEASIBLE = 1e3


class ConstrainedDe(Lshade):
    """L-SHADE, in which a violation up to a falling level ε counts as none. A local SQP ends each run.

    It suits rugged problems, and those with integers. Its settings are those of `Lshade`.
    """

    def _run(self, objective: Objective, rng: np.random.Generator, planned: int) -> None:
        best, comparison = objective.history.best, EpsilonComparison(objective)
        size = self.first_size(objective.dimension)
        members = random_points(objective, best.x if best else first_guess(objective), size, rng)
        winner = evolve(members, comparison.measure, comparison.scores, rng, planned)
        polish(objective, objective.evaluate(objective.from_unit(winner[None])), rng)


class EpsilonComparison:
    """Scores the members of one run. Each constraint is divided by its typical violation in the first."""

    def __init__(self, objective: Objective) -> None:
        self._objective, self._epsilon = objective, 0.0
        self._scales: Floats | None = None

    def measure(self, members: Floats) -> Floats:
        """Evaluate points of the unit cube, and give the value and the total violation of each, as (n, 2)."""
        found = self._objective.evaluate(self._objective.from_unit(members))
        measured, usable = np.full((len(found), 2), np.inf), [not each.failed for each in found]
        if not any(usable):
            return measured
        found = [each for each in found if not each.failed]
        layout = Layout.of(found[0])
        violations = np.array([layout.violations(outputs_of(each)) * bool(each.violation) for each in found])
        if first := self._scales is None:
            medians = np.ma.median(np.ma.masked_equal(violations, 0), axis=0) if violations.size else []
            self._scales = np.ma.filled(medians, 1.0)
        measured[usable] = np.column_stack(
            [[each.y for each in found], (violations / self._scales).sum(axis=1)]
        )
        if first:
            self._epsilon = float(np.quantile(measured[usable, 1], FIRST_SHARE))
        return measured

    def scores(self, measured: Floats, progress: float) -> Floats:
        """One number for each member, which orders the ε-feasible by value before the rest by violation."""
        values, violations = measured.T
        epsilon = self._epsilon * max(1 - progress / TOLERANT_UNTIL, 0) ** EPSILON_POWER
        return np.where(violations <= epsilon, np.arcsinh(values), INFEASIBLE + violations)
