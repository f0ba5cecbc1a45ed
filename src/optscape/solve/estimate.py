"""What repeated evaluations of one point say of it."""

from statistics import fmean
from typing import NamedTuple

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.history import Evaluation
from optscape.core.outcome import Outcome


class Estimate(NamedTuple):
    """The answer to a noisy problem, from evaluations that played no part in choosing it."""

    mean: Evaluation
    standard_error: float
    #: Whether those evaluations bear the target out.
    reached: bool


def mean_of(evaluations: list[Evaluation], feasibility: float) -> Evaluation:
    """The mean of one point's evaluations. It is feasible if the mean of each constraint is."""
    if len(evaluations) == 1:
        return evaluations[0]

    def mean(name: str) -> Floats | None:
        vectors = [vector for each in evaluations if (vector := getattr(each, name)) is not None]
        return np.mean(vectors, axis=0) if vectors else None

    outcome = Outcome(fmean(each.y for each in evaluations), mean("constraints"), mean("equalities"))
    evaluation = Evaluation.of(evaluations[0].x, outcome, feasibility)
    evaluation.residuals = mean("residuals")
    return evaluation
