"""Measures of one run, from the errors of its answers over time."""

from typing import Literal, NamedTuple, Self, get_args

import numpy as np
from numpy.typing import ArrayLike

from optscape.core.arrays import Floats

#: The errors between which AOCC and precision are measured, as in the MA-BBOB competition.
ERROR_RANGE = (1e-8, 1e2)

#: The measures of a run at a fixed budget.
BudgetMeasure = Literal["precision", "aocc"]
BUDGET_MEASURES = get_args(BudgetMeasure)


class ErrorCurve(NamedTuple):
    """The error of a solver's answer as a step function of its evaluations. It is infinite at first.

    Attributes
    ----------
    evaluations : ndarray of shape (k,)
        When the answer changed, in order and counted from 1.
    errors : ndarray of shape (k,)
        Its error from then on. Under noise this can rise as well as fall.

    Examples
    --------
    >>> curve = ErrorCurve(np.array([1, 3, 9]), np.array([1e2, 1e-3, 1e-8]))
    >>> float(curve.at(4)), curve.hits([1, 1e-5], budget=4).tolist(), curve.aocc(budget=4)
    (0.001, [3.0, inf], 0.25)
    """

    evaluations: Floats
    errors: Floats

    @classmethod
    def of_best(cls, evaluations: Floats, errors: Floats) -> Self:
        """Make the curve of the least error so far, from the errors of some evaluations in any order."""
        order = np.argsort(evaluations, kind="stable")
        lowest = np.fmin.accumulate(np.append(np.inf, errors[order]))
        better = lowest[1:] < lowest[:-1]
        return cls(evaluations[order][better].astype(float), lowest[1:][better])

    def at(self, evaluations: ArrayLike) -> Floats:
        """Return the error after so many evaluations."""
        return np.append(np.inf, self.errors)[np.searchsorted(self.evaluations, evaluations, "right")]

    def hits(self, targets: ArrayLike, budget: float) -> Floats:
        """Return the evaluation from which the error stays within each target, or infinity."""
        count = np.searchsorted(self.evaluations, budget, "right")
        worst_after = np.maximum.accumulate(self.errors[:count][::-1])
        return np.append(np.inf, self.evaluations[:count][::-1])[worst_after.searchsorted(targets, "right")]

    def precision(self, budget: float) -> float:
        """Return log₁₀ of the error at the budget, which counts down to 1e-8."""
        return float(np.log10(np.maximum(self.at(budget), ERROR_RANGE[0])))

    def aocc(self, budget: float, error_range: tuple[float, float] = ERROR_RANGE) -> float:
        """Return the area over the convergence curve, from 0 for the worst to 1 for the best.

        It is the mean, over the budget, of how far the error's logarithm has fallen through `error_range`.
        """
        low, high = error_range
        durations = np.diff(np.minimum(np.append(self.evaluations, np.inf), budget + 1))
        return float(durations @ np.log(high / self.errors.clip(low, high)) / np.log(high / low) / budget)
